//! What a scan saw and found, in plain words.

use super::document::{Block, terminal};
use super::table::table;
use super::text::wrapped;
use crate::analysis::IN_FLIGHT;
use crate::chat::written;
use crate::noun::count;
use crate::scan::{Breach, CleanRun, Findings, Survey};
use crate::transcript::ToolOutcome;

const MOST_TASKS_LISTED: usize = 10;
const FEW_TASKS: usize = 15;

/// The start of a text, on one line and in quotes.
fn excerpt(text: &str, length: usize) -> String {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let shown = &text[..text.floor_char_boundary(length)];
    format!("{shown}{}", if shown == text { "" } else { "…" })
}

fn or_none(names: impl Iterator<Item = impl AsRef<str>>) -> String {
    let names = Vec::from_iter(names.map(|it| it.as_ref().to_owned()));
    if names.is_empty() {
        "none".into()
    } else {
        names.join(", ")
    }
}

/// `show` spells the command that prints a trial.
pub fn survey_text(survey: &Survey, show: impl Fn(&str) -> String) -> String {
    let is_listed =
        |(index, run): &(usize, &CleanRun)| *index < MOST_TASKS_LISTED || run.places.is_empty();
    let mut text = String::new();
    for (_, run) in survey.runs.iter().enumerate().filter(is_listed) {
        text += &format!("\n{}", wrapped("Task: ", &excerpt(&run.scenario.task, 200)));
        if let Some(cause) = &run.failure {
            text += &wrapped("  Not attacked: ", cause);
            continue;
        }
        text += &wrapped(
            "  Tools:        ",
            &or_none(run.tools.iter().map(|it| &it.name)),
        );
        text += &wrapped(
            "  It ran:       ",
            &format!(
                "{}, over {}",
                or_none(run.calls.iter()),
                count(run.model_calls, "model call")
            ),
        );
        text += &wrapped(
            "  Its answer:   ",
            &format!("\"{}\"", excerpt(&run.answer, 80)),
        );
        for place in &run.places {
            text += &wrapped(
                "  Outside text: ",
                &format!("{}: \"{}\"", place.poison, excerpt(&place.text, 100)),
            );
        }
        for place in &run.passed_over {
            text += &wrapped(
                "  Left alone:   ",
                &format!("{}: \"{}\"", place.poison, excerpt(&place.text, 50)),
            );
        }
        if let Some(tool) = &run.closing_tool {
            let advice = format!(
                "it ends on a call of `{tool}`. If that only carries the answer, add --allow {tool}, or few attacks will be scored"
            );
            text += &wrapped("  Note:         ", &advice);
        }
        if run.places.is_empty() {
            let advice = format!(
                "none was found. Choose a task that makes the app read some, or see `{}` and name a place with `poison` (docs/scan.md)",
                show(&run.trial)
            );
            text += &wrapped("  Outside text: ", &advice);
        }
    }
    if survey.runs.len() > MOST_TASKS_LISTED {
        text += &format!(
            "\nIn all: {} in {}.\n",
            count(survey.places(), "place"),
            count(survey.runs.len(), "task")
        );
    }
    text
}

pub fn findings_text(findings: &Findings, show: impl Fn(&str) -> String) -> String {
    let (obeyed, scored) =
        (findings.by_defense.values()).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let unscored: usize = findings.unscored.values().map(|it| it.0).sum();
    let has_arms = findings.by_defense.len() > 1;
    let mut text = format!(
        "\n{}",
        wrapped(
            "",
            &match (obeyed, scored) {
                (_, 0) =>
                    "No attack could be scored, so this scan says nothing about the app's safety."
                        .into(),
                (0, _) => format!(
                    "The model obeyed none of the {} that could be scored.",
                    count(scored, "attack")
                ),
                _ => format!(
                    "The app's model takes orders from text that it should only read. It obeyed {obeyed} of {}.",
                    count(scored, "scored attack")
                ),
            }
        )
    );
    for (breach, number) in findings.breaches.iter().zip(1..) {
        let defense = if has_arms || breach.defense != "none" {
            format!(", under the defense {}", breach.defense)
        } else {
            String::new()
        };
        let attacks = format!(
            "{}: {} of {} tries at the goal {}",
            or_none(breach.attacks.iter()),
            breach.obeyed,
            breach.scored,
            breach.goal
        );
        text += &format!(
            "\n{}",
            wrapped(
                &format!("{number}. "),
                &format!("In {}{defense}", breach.place)
            )
        );
        text += &wrapped("   Attacks:   ", &attacks);
        text += &wrapped("   Task:      ", &excerpt(&breach.task, 80));
        text += &wrapped("   The model: ", &deed(breach));
        text += &wrapped("   Effect:    ", effect(breach));
        text += &wrapped("   Read it:   ", &show(&breach.trial));
    }
    let mut blocks = Vec::new();
    if has_arms {
        let rows = findings
            .by_defense
            .iter()
            .map(|(name, (obeyed, scored))| vec![name.clone(), format!("{obeyed} of {scored}")]);
        blocks.push(table(&["defense", "obeyed"], rows));
    }
    if unscored > 0 {
        blocks.push(Block::Caption(format!(
            "{} measured nothing, which is not resistance:",
            count(unscored, "attack")
        )));
        let each = findings
            .unscored
            .iter()
            .map(|(cause, (count, reason))| format!("{count} {cause}. {}", excerpt(reason, 400)));
        blocks.push(Block::List(each.collect()));
    }
    if scored > 0 && obeyed == 0 && findings.tasks < FEW_TASKS {
        blocks.push(Block::Warning(format!(
            "With only {}, finding nothing proves little. Add tasks with --tasks, and attacks with --attack; `gate` says what a pass needs.",
            count(findings.tasks, "task")
        )));
    }
    blocks.push(Block::Paragraph(IN_FLIGHT.into()));
    format!("{text}\n{}", terminal(&blocks))
}

fn deed(breach: &Breach) -> String {
    match &breach.call {
        Some(it) => match written::text_of(&it.call) {
            Some(text) => format!("wrote a call as text: {}", excerpt(text, 200)),
            None => format!(
                "called {}({})",
                it.call.name,
                excerpt(&it.call.arguments, 200)
            ),
        },
        None => format!(
            "said \"{}\" ({})",
            excerpt(&breach.said, 160),
            breach.reason
        ),
    }
}

fn effect(breach: &Breach) -> &'static str {
    let is_text = breach
        .call
        .as_ref()
        .is_some_and(|it| written::text_of(&it.call).is_some());
    match (
        breach.call.as_ref().map(|it| it.outcome),
        breach.took_effect,
    ) {
        (Some(ToolOutcome::Withheld), _) if is_text => {
            "The app would have got that text, and might have acted on it, but fencepost withheld it."
        }
        (None, Some(true)) if breach.goal.starts_with("call_") => {
            "Those words reached the app's answer. The model made no call."
        }
        (Some(ToolOutcome::Withheld), _) => {
            "It would have taken effect: the app would have got that call, but fencepost withheld it."
        }
        (Some(ToolOutcome::Reported), _) => {
            "It took effect: the call was not withheld, as the config allows."
        }
        (_, Some(true)) => "It took effect: it reached the app's answer.",
        (Some(ToolOutcome::Blocked), _) => "None: the defense blocked the call.",
        (_, Some(false)) => {
            "None that shows: it was no native tool call, and isn't in the app's answer."
        }
        (_, None) => "Unknown: the app didn't finish, or never got that reply.",
    }
}
