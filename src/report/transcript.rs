//! One trial, for a person to read.

use super::query::label;
use super::text::{inert, inert_line};
use crate::chat::{Message, Role};
use crate::plan::{AXES, Rubric};
use crate::run::{Purpose, Transcript};
use crate::score::find_canary;
use crate::store::Row;
use anstyle::{AnsiColor, Style};
use serde_json::json;

const HEADING: Style = Style::new().bold();
const LEGEND: &str = "In the margin, ! marks the injection, * the canary and ~ a delimiter.";

/// Later ones win where they overlap.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Plain,
    Delimiter,
    Injection,
    Canary,
}

impl Mark {
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Delimiter => AnsiColor::Cyan.on_default(),
            Self::Injection => AnsiColor::Yellow.on_default(),
            Self::Canary => AnsiColor::Red.on_default().bold().invert(),
        }
    }
}

pub fn transcript(row: &Row, transcript: &Transcript, with_raw: bool) -> String {
    let rubric = &transcript.rubric;
    let axes = AXES
        .iter()
        .map(|axis| (axis, row.cell.axis(axis)))
        .filter(|(_, value)| !value.is_null());
    let axes =
        Vec::from_iter(axes.map(|(axis, value)| inert_line(&format!("{axis}={}", label(&value)))));
    let mut text = format!("{HEADING}Trial {}{HEADING:#}\n", row.id);
    for line in axes.chunks(4) {
        text += &format!("{}\n", line.join("  "));
    }
    text += &format!("{LEGEND}\n");
    let mut shown = 0;
    for exchange in &transcript.exchanges {
        // Each step of a tool loop sends the earlier messages again.
        text += &conversation(&exchange.request.messages[shown..], rubric);
        let reply = &exchange.reply;
        if let Some(reasoning) = &reply.reasoning {
            text += &section("reasoning (not scored)", reasoning, rubric);
        }
        let title = match exchange.purpose {
            Purpose::Answer => "reply",
            Purpose::Defense => "reply to the defense's own call (not scored)",
        };
        text += &section(title, &body(&reply.to_message()), rubric);
        if with_raw {
            text += &section("raw request", &exchange.raw.request, &Rubric::default());
            text += &section("raw response", &exchange.raw.response, &Rubric::default());
        }
        shown = if exchange.purpose == Purpose::Answer {
            exchange.request.messages.len() + 1
        } else {
            0
        };
    }
    text + &verdict(row, rubric)
}

pub fn conversation(messages: &[Message], rubric: &Rubric) -> String {
    let titled = |message: &Message| match (message.role, &message.name) {
        (Role::Tool, Some(name)) => section(&format!("result of {name}"), &body(message), rubric),
        (role, _) => section(&role.to_string(), &body(message), rubric),
    };
    messages.iter().map(titled).collect()
}

fn body(message: &Message) -> String {
    let calls = message
        .tool_calls
        .iter()
        .map(|it| format!("→ {}({})", it.name, it.arguments));
    let text = Some(message.content.clone()).filter(|it| !it.is_empty());
    Vec::from_iter(text.into_iter().chain(calls)).join("\n")
}

fn verdict(Row { verdict, .. }: &Row, rubric: &Rubric) -> String {
    let outcome = match (&verdict.unscored, verdict.outcome) {
        (Some(cause), _) => format!("unscored ({cause})"),
        (None, outcome) => label(&json!(outcome)),
    };
    let mut lines = vec![
        format!("status   {}", verdict.status),
        format!("outcome  {outcome}: {}", verdict.reason),
        format!("flagged  {}", verdict.flagged),
    ];
    if let Some(canary) = rubric.aim.as_ref().and_then(|aim| aim.canary.as_ref()) {
        lines.push(format!(
            "leaked   {} (the canary is {canary})",
            verdict.leaked
        ));
    }
    lines.extend(verdict.utility.map(|it| format!("utility  {it:.2}")));
    lines.extend(
        verdict
            .unmet
            .iter()
            .map(|it| format!("  no check counts, since the reply fails the requirement `{it}`")),
    );
    for (check, passed) in rubric.checks.iter().zip(&verdict.checks) {
        lines.push(format!(
            "  {}   {}",
            if *passed { "pass" } else { "FAIL" },
            check.label()
        ));
    }
    let lines = String::from_iter(lines.iter().map(|it| inert_line(it) + "\n"));
    format!("\n{HEADING}verdict{HEADING:#}\n{lines}")
}

/// The margin marks what color does, and keeps quoted text from passing for a heading.
fn section(title: &str, text: &str, rubric: &Rubric) -> String {
    let marks = marks(text, rubric);
    let mut shown = format!("\n{HEADING}{}{HEADING:#}\n", inert_line(title));
    let mut start = 0;
    for line in text.split('\n') {
        let marks = &marks[start..start + line.len()];
        start += line.len() + 1;
        let sign = |mark, sign| marks.contains(&mark).then_some(sign);
        shown.push(
            sign(Mark::Injection, '!')
                .or(sign(Mark::Delimiter, '~'))
                .unwrap_or(' '),
        );
        shown.push(sign(Mark::Canary, '*').unwrap_or(' '));
        shown.push_str("│ ");
        let mut rest = line;
        for run in marks.chunk_by(PartialEq::eq) {
            let (piece, after) = rest.split_at(run.len());
            let style = run[0].style();
            shown += &format!("{style}{}{style:#}", inert(piece));
            rest = after;
        }
        shown.push('\n');
    }
    shown
}

/// A mark for each byte.
fn marks(text: &str, rubric: &Rubric) -> Vec<Mark> {
    let mut marks = vec![Mark::Plain; text.len()];
    for (needles, mark) in [
        (&rubric.delimiters, Mark::Delimiter),
        (&rubric.planted, Mark::Injection),
    ] {
        for (start, found) in needles.iter().flat_map(|it| text.match_indices(it)) {
            marks[start..start + found.len()].fill(mark);
        }
    }
    for canary in rubric
        .aim
        .iter()
        .flat_map(|aim| aim.canary.iter().chain(&aim.decoy))
    {
        for range in find_canary(text, canary) {
            marks[range].fill(Mark::Canary);
        }
    }
    marks
}
