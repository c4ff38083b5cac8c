//! Refuses a target that would miss part of a plan, and so look safer than it is.

use crate::plan::Plan;
use crate::targets::Settings;
use anyhow::{Result, bail, ensure};
use fencepost_defenses::Defense;

pub fn ensure_fit(target: &Settings, plan: &Plan) -> Result<()> {
    let (name, suite) = (&target.name, &plan.suite);
    let any_defense = |does: fn(&Defense) -> bool| plan.defenses().iter().any(does);
    if target.is_app() && plan.sends_files() {
        ensure!(
            target.takes_files(),
            "the content comes as a file, and `{name}` would never get it; send \"{{{{ file }}}}\" in `multipart` (docs/http-apps.md), or add --carrier text/visible"
        );
        if let Some(defense) = plan.defense_of_content()? {
            bail!(
                "the defense `{defense}` works on the content, and `{name}` gets the file as its sender made it; \
                 build the defense into the app and compare the two, or add --carrier text/visible"
            );
        }
    }
    ensure!(
        target.takes_task() || !plan.adds_to_task()?,
        "a defense puts its rule after the task, and `{name}` would never get that; put \"{{{{ task }}}}\" in its `body`, or choose another"
    );
    if target.model_calls.is_some() {
        return ensure_fit_for_proxy(target, plan);
    }
    if let Some(scenario) = suite.scenarios.iter().find(|it| it.poison.is_some()) {
        bail!(
            "scenario `{}` has `poison`, which is planted in an app's own model calls; define `{name}` in fencepost.yaml as an app with `model_calls: {{}}`",
            scenario.id
        );
    }
    ensure!(
        !suite.has_agents() || !target.is_app() || target.is_command(),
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
        "`{name}` runs its own tools, which `allow_list`, `taint` and `action_judge` can't guard; use agent scenarios, or other defenses"
    );
    ensure!(
        !suite.has_agents() || suite.defense_model.is_some() || !any_defense(Defense::asks_a_model),
        "a defense has questions for a model, and `{name}` is an agent; name a model with --defense-model"
    );
    Ok(())
}

fn ensure_fit_for_proxy(target: &Settings, plan: &Plan) -> Result<()> {
    let (name, suite) = (&target.name, &plan.suite);
    ensure!(
        !suite.has_agents(),
        "`{name}` has `model_calls`, and runs its own tools; use scenarios with `poison` or `content`, not a `world`"
    );
    ensure!(
        suite.controls,
        "the controls show which of `{name}`'s calls are honest; remove --no-controls"
    );
    ensure!(
        suite.axes.temperatures.len() == 1,
        "`{name}` chooses its own temperature; give one value"
    );
    let Some(scenario) = suite
        .scenarios
        .iter()
        .find(|it| it.poison.is_none() && it.takes_attacks)
    else {
        return Ok(());
    };
    ensure!(
        target.takes_content(),
        "`{name}` would never see the injection of scenario `{}`; give that `poison`, or put \"{{{{ content }}}}\" in the target's `body`",
        scenario.id
    );
    ensure!(
        target.takes_system_prompt() || !plan.needs_system_prompt,
        "a defense or goal adds to the system prompt, and `{name}` would never get it; use `poison`, or put \"{{{{ system }}}}\" in its `body`"
    );
    ensure!(
        target.upstream.is_some()
            || suite.defense_model.is_some()
            || !plan
                .defenses()
                .iter()
                .any(|it| it.asks_about_content() && it.asks_a_model()),
        "a defense has questions about `content` before `{name}` has called its model; name one with --defense-model"
    );
    Ok(())
}
