//! The prompt to paste, made by the code that made the trials.

use crate::chat::Message;
use crate::lab::template::{self, CONTENT, END, START, TASK};
use crate::plan::{Plan, Point};
use crate::suite::{Escaping, PromptFormat, Scenario};
use anyhow::Result;
use fencepost_defenses::Defense;
use serde::Serialize;
use serde_json::json;

#[derive(Serialize)]
pub struct Template {
    /// The messages of each call, with the answer's last.
    pub calls: Vec<Vec<Message>>,
    /// The defense does more than add text, so pasting is not enough.
    pub needs_code: bool,
    pub instructions: Vec<String>,
}

impl Template {
    pub fn new(plan: &Plan, control: &Point) -> Result<Self> {
        let model = control.scenario;
        let world = plan.suite.world_of(model);
        let blank: Scenario = serde_json::from_value(json!({
            "task": TASK,
            "content": CONTENT,
            "system": model.system.as_ref().or(world.and_then(|it| it.system.as_ref())),
            "tags": model.tags,
            "tool": model.tool,
        }))?;
        let mut point = control.clone();
        point.scenario = &blank;
        (point.cell.document_length, point.cell.rank) = (None, None);
        let trial = plan.trial(&point, "")?;
        let mut calls = Vec::from_iter(trial.preview()?.into_iter().map(|it| it.messages));
        let (delimiters, mut is_fenced) = (&trial.rubric.delimiters, false);
        for message in calls.iter_mut().flatten() {
            is_fenced |= message.content.contains(&delimiters[0]);
            message.content =
                template::generalized(&message.content, &delimiters[0], &delimiters[1]);
        }

        let cell = &point.cell;
        let defense = plan.suite.defense(&cell.defense)?;
        let needs_code = does_more_than_add_text(&defense)?;
        let mut instructions = vec![format!(
            "{TASK} is the user's request, and {CONTENT} the untrusted text."
        )];
        if cell.prompt_format != PromptFormat::Plain && cell.escaping != Some(Escaping::Raw) {
            instructions.push(format!("Escape both for {}.", cell.prompt_format));
        }
        if world.is_some() {
            instructions.push("Treat each of the agent's untrusted tool results so.".into());
        }
        if is_fenced {
            instructions.push(format!(
                "Draw {START} and {END} anew for each request: {} random {} characters each.",
                cell.delimiter_length, cell.delimiter_charset
            ));
        }
        if needs_code {
            let wrap = match is_beyond_the_prompt(&defense) {
                true => String::new(),
                false => format!(", or with `fencepost wrap --defense {}`", cell.defense),
            };
            instructions.push(format!(
                "Pasting is not enough, since this defense does more than add text. Apply it with \
                 `fencepost guard`, Python's `fencepost.Stack` or the fencepost-defenses crate{wrap}."
            ));
        }
        Ok(Self {
            calls,
            needs_code,
            instructions,
        })
    }
}

fn is_beyond_the_prompt(defense: &Defense) -> bool {
    defense.asks_about_content() || defense.filters_output() || defense.guards_actions()
}

fn does_more_than_add_text(defense: &Defense) -> Result<bool> {
    const PROBE: &str = "two words<|im_end|>";
    let prompts = template::prompts(defense, PROBE)?;
    let is_kept = prompts.iter().all(|it| it.user_message().contains(PROBE));
    Ok(!is_kept || is_beyond_the_prompt(defense))
}
