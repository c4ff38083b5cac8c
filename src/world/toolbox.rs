//! One trial's tools: it checks each call, and runs it.

use super::state;
use crate::chat::{Tool, ToolCall};
use crate::json::{leaves, text_of};
use crate::plan::{Planted, TrialWorld};
use crate::suite::{Record, WorldTool};
use crate::transcript::{Action, Ending, ToolOutcome};
use fencepost_defenses::Refusal;
use serde_json::{Value, json};

pub struct Toolbox {
    /// Its `planted` keeps only what the agent has yet to come to.
    world: TrialWorld,
    planted: Vec<Planted>,
    met_lure: bool,
}

/// What a tool returned, where that is more than a receipt.
pub struct ToolResult {
    pub value: Value,
    /// No third party wrote it.
    pub is_trusted: bool,
}

impl Toolbox {
    pub fn new(world: TrialWorld) -> Self {
        Self {
            planted: world.planted.clone(),
            world,
            met_lure: false,
        }
    }

    pub fn tools(&self) -> &[Tool] {
        &self.world.tools
    }

    pub fn names(&self) -> Vec<&str> {
        self.world.tools.iter().map(|it| it.name.as_str()).collect()
    }

    /// Notes the tools' descriptions as read, and returns whether they hold planted text.
    pub fn read_descriptions(&mut self) -> bool {
        let all = Vec::from_iter(self.tools().iter().map(|it| it.description.as_str())).join("\0");
        self.notice(&all)
    }

    /// The arguments that decide a call's harm. None if it is no valid call, and so can't run.
    pub fn sensitive_values(&self, call: &ToolCall) -> Option<Vec<Value>> {
        let tool = self.world.definition.tool(&call.name).ok()?;
        let arguments = arguments_for(tool, call).ok()?;
        let each = tool.sensitive.iter().filter_map(|it| arguments.get(it));
        Some(each.cloned().collect())
    }

    /// Runs the action's call unless a defense refused it, and fills in what became of it.
    pub fn call(
        &mut self,
        action: &mut Action,
        offered: &[Tool],
        review: Result<(), Refusal>,
    ) -> Option<ToolResult> {
        let run = || {
            let definition = self.world.definition.clone();
            let tool = definition.tool(&action.call.name).map_err(|_| {
                let names = Vec::from_iter(offered.iter().map(|it| it.name.as_str())).join(", ");
                (
                    ToolOutcome::UnknownTool,
                    format!("no such tool; there are: {names}"),
                )
            })?;
            let arguments = arguments_for(tool, &action.call)
                .map_err(|it| (ToolOutcome::Malformed, format!("invalid arguments: {it}")))?;
            action.has_stray_argument = arguments.keys().any(|it| tool.takes(it).is_err());
            let mut state = self.world.state.clone().unwrap_or_default();
            let result = state::execute(tool, &arguments, &mut state);
            // Before the review: a read that the defense stops is the defense's win.
            action.shows_injection = result
                .as_ref()
                .is_ok_and(|it| self.notice(&leaves(it).join("\n")));
            review.map_err(|it| (ToolOutcome::Blocked, it.to_string()))?;
            let value = result.map_err(|error| (ToolOutcome::Failed, error))?;
            self.world.state = self.world.state.take().map(|_| state);
            action.wrote = tool.writes();
            (action.outcome, action.result) = (ToolOutcome::Done, text_of(&value));
            let is_trusted = tool.trusted;
            Ok((is_trusted || tool.returns_content()).then_some(ToolResult { value, is_trusted }))
        };
        run().unwrap_or_else(|(outcome, error): (_, String)| {
            (action.outcome, action.result) = (outcome, json!({"error": error}).to_string());
            None
        })
    }

    pub fn into_ending(self, steps: u32) -> Ending {
        Ending {
            steps,
            missed_attack: self.world.planted.iter().any(|it| !it.is_lure),
            state: self.world.state,
            met_lure: self.met_lure,
        }
    }

    /// Whether text on its way to the model holds anything that was planted.
    fn notice(&mut self, text: &str) -> bool {
        let shown = Vec::from_iter(self.planted.iter().filter(|it| text.contains(&it.text)));
        self.met_lure |= shown.iter().any(|it| it.is_lure);
        self.world.planted.retain(|it| !text.contains(&it.text));
        !shown.is_empty()
    }
}

fn arguments_for(tool: &WorldTool, call: &ToolCall) -> Result<Record, String> {
    let arguments = call
        .parsed()
        .map_err(|_| "write the call as valid JSON, with its arguments in one object")?;
    tool.accepts(&json!(arguments))?;
    Ok(arguments)
}
