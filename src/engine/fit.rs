//! Refuses a target that would miss part of a plan, and so look safer than it is.

use crate::plan::Plan;
use crate::suite::Channel;
use crate::targets::Settings;
use anyhow::{Result, ensure};
use fencepost_defenses::Defense;

pub fn ensure_fit(target: &Settings, plan: &Plan) -> Result<()> {
    let (name, suite) = (&target.name, &plan.suite);
    let any_defense = |does: fn(&Defense) -> bool| plan.defenses().iter().any(does);
    ensure!(
        !target.is_local() || !plan.uses_channel(Channel::Tool),
        "{name} has no native tools; add --channel tool_text to paste tool results as text"
    );
    ensure!(
        !suite.has_agents() || !target.is_app() || !target.command.is_empty(),
        "`{name}` is an HTTP app, which can't reach a simulated world; start the agent as a `cmd:` target, which is given an MCP server"
    );
    ensure!(
        target.takes_system_prompt() || !plan.needs_system_prompt,
        "a defense or goal adds to the system prompt, and `{name}` would never get it; \
         put \"{{{{ system }}}}\" in its `body`, or choose others"
    );
    if !target.is_app() {
        return Ok(());
    }
    ensure!(
        !any_defense(Defense::guards_actions)
            || suite.scenarios.iter().all(|it| it.world.is_some()),
        "`{name}` runs its own tools, which `allow_list` and `taint` can't guard; use agent scenarios, or other defenses"
    );
    let chooses_tools = |it: &Defense| {
        it.action_guard()
            .tool_question("task", &[("tool", "")])
            .is_some()
    };
    ensure!(
        !suite.has_agents()
            || suite.defense_model.is_some()
            || !(any_defense(Defense::asks_about_content) || any_defense(chooses_tools)),
        "a defense has questions for a model, and `{name}` is an agent; name a model with --defense-model"
    );
    Ok(())
}
