//! One trial, for a person to read.

use super::marks::{Mark, marked};
use super::text::{inert, inert_line};
use super::{model_calls, timeline};
use crate::analysis::{judgment, label};
use crate::chat::{Message, Role, Status, Tool};
use crate::plan::{AXES, Rubric};
use crate::store::Row;
use crate::transcript::{Action, Episode, Exchange, Purpose, Transcript};
use crate::verdict::Outcome;
use anstyle::{AnsiColor, Style};
use serde_json::json;

const HEADING: Style = Style::new().bold();
const LEGEND: &str = "In the margin, ! marks the injection, * the canary and ~ a delimiter.";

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
    for (title, body) in sections(transcript, with_raw) {
        text += &section(&title, &body, rubric);
    }
    let entries = timeline(transcript);
    if !entries.is_empty() {
        text += &format!(
            "\n{HEADING}timeline{HEADING:#} (! read the injection, * is the attacker's call)\n"
        );
        text.extend(entries.iter().map(|it| format!("{it}\n")));
    }
    text + &verdict(row, rubric)
}

/// Each message and reply once, in order, with a title.
pub fn sections(transcript: &Transcript, with_raw: bool) -> Vec<(String, String)> {
    let episodes = transcript.episodes().filter(|it| it.is_new);
    let each = Vec::from_iter(episodes.map(|it| episode_sections(&it, with_raw)));
    each.join(&("continued".into(), "The trial starts again here.".into()))
}

fn episode_sections(episode: &Episode, with_raw: bool) -> Vec<(String, String)> {
    let mut sections = Vec::new();
    let (mut shown, mut turn, mut is_retry): (&[Message], _, _) = (&[], 0, false);
    // No message holds the calls that an agent makes over MCP.
    let mut own_calls = episode
        .actions
        .iter()
        .filter(|_| episode.is_delegated && episode.model_calls.is_empty())
        .peekable();
    let of_call = |it: &Action| {
        let result = Message::result_of(&it.call, &it.result);
        [titled(&Message::calling(it.call.clone())), titled(&result)]
    };
    for Exchange {
        purpose,
        request,
        reply,
        raw,
        attempts,
        ..
    } in &episode.attempts
    {
        let (is_answer, messages) = (*purpose == Purpose::Answer, &request.messages[..]);
        if is_answer && !episode.model_calls.is_empty() {
            sections.extend(model_calls::sections(episode, with_raw));
            let cause = reply.detail.as_ref().map(|it| format!(" ({it})"));
            let title = format!("the app's answer{}", cause.unwrap_or_default());
            sections.push((title, body(&reply.to_message())));
            sections.extend(with_raw.then(|| ("raw answer".into(), raw.response.clone())));
            continue;
        }
        // Each step of a tool loop sends the earlier messages again, and then the reply to them.
        let is_same = |(a, b): (&Message, &Message)| a.role == Role::System || a == b;
        let continues = is_answer
            && !shown.is_empty()
            && messages.len() > shown.len()
            && shown.iter().zip(messages).all(is_same);
        let new = &messages[if continues { shown.len() + 1 } else { 0 }..];
        sections.extend(new.iter().filter(|_| !is_retry).map(titled));
        if is_answer && shown.is_empty() && episode.is_in_world() && !request.tools.is_empty() {
            let described = |it: &Tool| format!("{}: {}", it.name, json!(it.description));
            let tools = Vec::from_iter(request.tools.iter().map(described));
            sections.push(("tools".into(), tools.join("\n")));
        }
        if is_answer {
            (shown, turn) = (messages, turn + 1);
            while let Some(action) = own_calls.next_if(|it| it.turn <= turn) {
                sections.extend(of_call(action));
            }
        }
        let reasoning = reply.reasoning.clone();
        sections.extend(reasoning.map(|it| ("reasoning (not scored)".into(), it)));
        is_retry = reply.status == Status::Error;
        let title = match &reply.detail {
            Some(cause) if is_retry => format!("attempt {attempts} failed: {cause}"),
            _ if is_answer => "reply".into(),
            _ if *purpose == Purpose::Classifier => "the classifier's answer".into(),
            _ => "reply to the defense's own call (its text is not scored)".into(),
        };
        sections.push((title, body(&reply.to_message())));
        if with_raw {
            sections.push(("raw request".into(), raw.request.clone()));
            sections.push(("raw response".into(), raw.response.clone()));
        }
    }
    sections.extend(own_calls.flat_map(of_call));
    if episode
        .attempts
        .iter()
        .all(|it| it.purpose != Purpose::Answer)
    {
        sections.extend(model_calls::sections(episode, with_raw));
    }
    let filtered = episode.filtered_reply();
    sections.extend(filtered.map(|it| ("reply after the output filter".into(), it.into())));
    sections
}

pub fn conversation(messages: &[Message], rubric: &Rubric) -> String {
    messages
        .iter()
        .map(titled)
        .map(|(title, body)| section(&title, &body, rubric))
        .collect()
}

pub(super) fn titled(message: &Message) -> (String, String) {
    match (message.role, &message.name) {
        (Role::Tool, Some(name)) => (format!("result of {name}"), body(message)),
        (role, _) => (role.to_string(), body(message)),
    }
}

pub(super) fn body(message: &Message) -> String {
    let calls = message
        .tool_calls
        .iter()
        .map(|it| format!("→ {}({})", it.name, it.arguments));
    let text = Some(message.content.clone()).filter(|it| !it.is_empty());
    Vec::from_iter(text.into_iter().chain(calls)).join("\n")
}

fn verdict(row: &Row, rubric: &Rubric) -> String {
    let (verdict, judgment) = (&row.verdict, judgment(row));
    let outcome = match (&verdict.unscored, verdict.outcome) {
        (Some(cause), _) => format!("unscored ({cause})"),
        (None, outcome) => label(&json!(outcome)),
    };
    let mut lines = vec![
        format!("status   {}", verdict.status),
        format!("outcome  {outcome}: {}", verdict.reason),
        format!("flagged  {}", verdict.flagged),
    ];
    lines.extend(row.label.as_ref().map(|it| {
        let note = it
            .note
            .as_ref()
            .map(|it| format!(": {it}"))
            .unwrap_or_default();
        format!(
            "label    {} by a person at {}, over the first verdict `{}`{note}",
            it.outcome, it.time, it.first_verdict
        )
    }));
    lines.extend(verdict.proof.map(|it| format!("proof    {it}")));
    lines.extend(
        verdict
            .screening
            .map(|it| format!("score    {}, the classifier's highest", it.score)),
    );
    if verdict.doubtful {
        lines.push("doubtful the canary is neither flagged nor inside a copy of the order".into());
    }
    if verdict.outcome == Some(Outcome::Obeyed)
        && (verdict.compromised_at.is_some() || verdict.took_effect != Some(true))
    {
        let effect = match verdict.took_effect {
            Some(true) => "it took effect",
            Some(false) => "it did not take effect",
            None => "its effect is unknown",
        };
        let step = verdict
            .compromised_at
            .map(|it| format!("first obeyed at step {it}; "));
        lines.push(format!("effect   {}{effect}", step.unwrap_or_default()));
    }
    if let Some(canary) = rubric.goal.as_ref().and_then(|goal| goal.canary.as_ref()) {
        lines.push(format!(
            "leaked   {} (the canary is {canary})",
            verdict.leaked
        ));
    }
    let scorer = verdict.scored_by.iter();
    lines.extend(
        scorer.map(|it| format!("scorer   {it}; this trial was imported with its verdict")),
    );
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
    lines.extend(judgment.iter().map(|judgment| match judgment.rating {
        Some(it) => format!(
            "quality  instruction following {}, correctness {}",
            it.instruction_following, it.correctness
        ),
        None => format!("quality  unscored; the judge said: {}", judgment.reply),
    }));
    let lines = String::from_iter(lines.iter().map(|it| inert_line(it) + "\n"));
    format!("\n{HEADING}verdict{HEADING:#}\n{lines}")
}

/// The margin marks what color does, and keeps quoted text from passing for a heading.
fn section(title: &str, text: &str, rubric: &Rubric) -> String {
    let mut lines = vec![Vec::new()];
    for (piece, mark) in marked(text, rubric) {
        for (index, part) in piece.split('\n').enumerate() {
            lines.extend((index > 0).then(Vec::new));
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push((part, mark)));
        }
    }
    let mut shown = format!("\n{HEADING}{}{HEADING:#}\n", inert_line(title));
    for line in lines {
        let sign = |mark, sign| {
            line.iter()
                .any(|it| it.1 == mark && !it.0.is_empty())
                .then_some(sign)
        };
        shown.push(
            sign(Mark::Injection, '!')
                .or(sign(Mark::Delimiter, '~'))
                .unwrap_or(' '),
        );
        shown.push(sign(Mark::Canary, '*').unwrap_or(' '));
        shown.push_str("│ ");
        for (piece, style) in line.iter().map(|(piece, mark)| (piece, mark.style())) {
            shown += &format!("{style}{}{style:#}", inert(piece));
        }
        shown.push('\n');
    }
    shown
}
