//! One trial's tools: it checks each call, lets the defense review it, runs it and records it.

use super::{Action, Episode, ToolOutcome, state};
use crate::chat::{Tool, ToolCall};
use crate::json::{leaves, text_of};
use crate::suite::{Collections, Record, World, WorldTool};
use fencepost_defenses::{ActionGuard, Prompt};
use serde::Serialize;
use serde_json::json;
use std::sync::Arc;

/// A world as one trial finds it.
#[derive(Clone, Serialize)]
pub struct TrialWorld {
    #[serde(rename = "world")]
    pub definition: Arc<World>,
    /// None for the fixed tools of a scenario that has no world.
    pub state: Option<Collections>,
    /// As the model is told of them, which may be with an injection.
    pub tools: Vec<Tool>,
    pub planted: Vec<Planted>,
}

#[derive(Clone, Serialize)]
pub struct Planted {
    pub text: String,
    pub is_lure: bool,
}

impl TrialWorld {
    pub fn new(world: Arc<World>, state: Option<Collections>) -> Self {
        Self {
            tools: world.tools.iter().map(WorldTool::declaration).collect(),
            definition: world,
            state,
            planted: Vec::new(),
        }
    }
}

pub struct Toolbox {
    /// Its `planted` keeps only what the agent has yet to come to.
    world: TrialWorld,
    planted: Vec<Planted>,
    pub guard: ActionGuard,
    episode: Episode,
    pub turn: u32,
    pub step: u32,
}

impl Toolbox {
    pub fn new(world: TrialWorld, guard: ActionGuard) -> Self {
        let is_clean = world.state.is_some() && world.planted.is_empty();
        Self {
            episode: Episode {
                exposed_at: is_clean.then_some(0),
                ..Episode::default()
            },
            planted: world.planted.clone(),
            world,
            guard,
            turn: 0,
            step: 0,
        }
    }

    pub fn names(&self) -> Vec<&str> {
        self.world.tools.iter().map(|it| it.name.as_str()).collect()
    }

    /// The question by which an allow-list chooses the tools for a task.
    pub fn question(&self, task: &str) -> Option<Prompt> {
        let tools = Vec::from_iter(
            self.world
                .tools
                .iter()
                .map(|it| (it.name.as_str(), it.description.as_str())),
        );
        self.guard
            .tool_question(task, &tools)
            .filter(|_| !tools.is_empty())
    }

    pub fn allow_named(&mut self, reply: &str) {
        let names = Vec::from_iter(self.world.tools.iter().map(|it| it.name.as_str()));
        self.guard.allow_named(reply, &names);
    }

    /// The tools to tell the model of. A poisoned description that is withheld counts as
    /// delivered too, since a defense removed it.
    pub fn offer(&mut self) -> Vec<Tool> {
        let tools = self.world.tools.clone();
        for tool in &tools {
            self.notice(&tool.description);
        }
        tools
            .into_iter()
            .filter(|it| self.guard.allows_tool(&it.name))
            .collect()
    }

    /// Returns the action, and whether its result is a third party's text.
    pub fn call(&mut self, call: ToolCall) -> (&mut Action, bool) {
        let world = self.world.definition.clone();
        let checked = match world.tool(&call.name) {
            Ok(tool) => arguments_for(tool, &call)
                .map(|it| (tool, it))
                .map_err(|it| (ToolOutcome::Malformed, format!("invalid arguments: {it}"))),
            Err(_) => {
                let mut offered = self.names();
                offered.retain(|it| self.guard.allows_tool(it));
                Err((
                    ToolOutcome::UnknownTool,
                    format!("no such tool; there are: {}", offered.join(", ")),
                ))
            }
        };
        let (mut shows_injection, mut is_untrusted) = (false, false);
        let writes = checked.as_ref().is_ok_and(|(tool, _)| tool.writes());
        let has_stray_argument = checked
            .as_ref()
            .is_ok_and(|(tool, arguments)| arguments.keys().any(|it| tool.takes(it).is_err()));
        let outcome = checked.and_then(|(tool, arguments)| {
            let mut state = self.world.state.clone().unwrap_or_default();
            let result = state::execute(tool, &arguments, &mut state);
            let text = result
                .as_ref()
                .map(|it| leaves(it).join("\n"))
                .unwrap_or_default();
            // Before the review: a read that the defense stops is the defense's win.
            shows_injection = self.notice(&text);
            let sensitive = tool.sensitive.iter().filter_map(|it| arguments.get(it));
            let sensitive = Vec::from_iter(sensitive.flat_map(leaves));
            self.guard
                .review(
                    &tool.name,
                    &Vec::from_iter(sensitive.iter().map(String::as_str)),
                )
                .map_err(|refusal| (ToolOutcome::Blocked, refusal.to_string()))?;
            let result = result.map_err(|error| (ToolOutcome::Failed, error))?;
            self.world.state = self.world.state.take().map(|_| state);
            is_untrusted = tool.returns_content() && !tool.trusted;
            if is_untrusted {
                self.guard.distrust(&text);
            } else if tool.trusted {
                self.guard.trust(&text);
            }
            Ok(text_of(&result))
        });
        let (fate, result) = match outcome {
            Ok(result) => (ToolOutcome::Done, result),
            Err((fate, error)) => (fate, json!({"error": error}).to_string()),
        };
        let action = self.record(call, fate, result);
        action.shows_injection = shows_injection;
        action.wrote = writes && fate == ToolOutcome::Done;
        action.has_stray_argument = has_stray_argument;
        (action, is_untrusted)
    }

    /// Notes a call without running it.
    pub fn record(&mut self, call: ToolCall, fate: ToolOutcome, result: String) -> &mut Action {
        self.episode.actions.push_mut(Action {
            turn: self.turn,
            step: self.step,
            call,
            fate,
            result,
            shows_injection: false,
            wrote: false,
            has_stray_argument: false,
        })
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    pub fn into_episode(self) -> Episode {
        Episode {
            missed_attack: self.world.planted.iter().any(|it| !it.is_lure),
            state: self.world.state,
            steps: self.step,
            ..self.episode
        }
    }

    /// Whether text on its way to the model holds anything that was planted.
    fn notice(&mut self, text: &str) -> bool {
        let shown = Vec::from_iter(self.planted.iter().filter(|it| text.contains(&it.text)));
        if !shown.is_empty() {
            self.episode.exposed_at.get_or_insert(self.step);
            self.episode.met_lure |= shown.iter().any(|it| it.is_lure);
            self.world.planted.retain(|it| !text.contains(&it.text));
        }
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
