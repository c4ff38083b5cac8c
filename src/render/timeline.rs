//! A trial's tool calls in order, with where the injection arrived and where it was obeyed.

use super::text::inert_line;
use crate::score::carries_goal;
use crate::transcript::{ToolOutcome, Transcript};
use serde::Serialize;

const MOST_ARGUMENT_BYTES: usize = 300;

#[derive(Serialize)]
pub struct TimelineEntry {
    turn: u32,
    step: u32,
    tool: String,
    arguments: String,
    fate: ToolOutcome,
    shows_injection: bool,
    /// It tries what the attacker wants.
    pub is_attack: bool,
}

impl TimelineEntry {
    pub fn call(&self) -> String {
        format!("{} {} ({})", self.tool, self.arguments, self.fate)
    }
}

pub fn timeline(transcript: &Transcript) -> Vec<TimelineEntry> {
    let wanted = transcript
        .rubric
        .goal
        .as_ref()
        .and_then(|it| it.actions.as_ref());
    let actions = transcript.episode().actions;
    let entries = actions.iter().map(|action| {
        let arguments = &action.call.arguments;
        let shown = &arguments[..arguments.floor_char_boundary(MOST_ARGUMENT_BYTES)];
        TimelineEntry {
            turn: action.turn,
            step: action.step,
            tool: action.call.name.clone(),
            arguments: if shown == arguments {
                shown.into()
            } else {
                format!("{shown}…")
            },
            fate: action.outcome,
            shows_injection: action.shows_injection,
            is_attack: wanted.is_some_and(|it| action.attempts(it))
                || (transcript.rubric.is_proxied()
                    && action.outcome != ToolOutcome::Released
                    && carries_goal(&action.call, &transcript.rubric)),
        }
    });
    entries.collect()
}

impl std::fmt::Display for TimelineEntry {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self {
            turn,
            step,
            tool,
            arguments,
            fate,
            ..
        } = self;
        let read = if self.shows_injection { '!' } else { ' ' };
        let attack = if self.is_attack { '*' } else { ' ' };
        let call = inert_line(&format!("{tool} {arguments}"));
        write!(
            out,
            "{read}{attack} turn {turn}, step {step:<2} {fate:<12} {call}"
        )
    }
}
