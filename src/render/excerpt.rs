//! The few lines of a transcript that show an injection and the obedience to it.

use super::marks::{Mark, marked};
use super::timeline;
use super::transcript::sections;
use crate::transcript::Transcript;

const MOST_CHARACTERS: usize = 160;
const MOST_LINES: usize = 6;
pub const LEGEND: &str = "! marks the injection, and * the obedience";

/// Around the first of `at`, in bytes.
fn shortened(line: &str, at: usize) -> String {
    let start = line[..at]
        .char_indices()
        .rev()
        .nth(MOST_CHARACTERS / 4)
        .map_or(0, |it| it.0);
    let end = line[start..]
        .char_indices()
        .nth(MOST_CHARACTERS)
        .map_or(line.len(), |it| start + it.0);
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!(
        "{}{}{}",
        dots(start > 0),
        line[start..end].trim(),
        dots(end < line.len())
    )
}

/// The lines that hold this mark, each cut down to the mark's surroundings.
fn lines_with(text: &str, transcript: &Transcript, wanted: Mark) -> Vec<String> {
    let (mut lines, mut at, mut taken) = (Vec::new(), 0, 0);
    for (piece, mark) in marked(text, &transcript.rubric) {
        for part in piece.split_inclusive('\n') {
            if mark == wanted && at >= taken && !part.trim().is_empty() {
                let start = text[..at].rfind('\n').map_or(0, |it| it + 1);
                taken = text[at..].find('\n').map_or(text.len(), |it| at + it);
                lines.push(shortened(&text[start..taken], at - start));
            }
            at += part.len();
        }
    }
    lines
}

pub fn excerpt(transcript: &Transcript) -> Vec<String> {
    let (rubric, episode, mut shown) = (&transcript.rubric, transcript.episode(), Vec::new());
    let mut show = |title: &str, sign: char, mut lines: Vec<String>| {
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["…".into()]);
        }
        shown.extend((!lines.is_empty()).then(|| format!("{title}:")));
        shown.extend(lines.iter().map(|it| format!("{sign} {it}")));
    };
    let plain = |text: &str| {
        Vec::from_iter(
            text.lines()
                .filter(|it| !it.trim().is_empty())
                .map(|it| shortened(it, 0)),
        )
    };
    show("task", ' ', plain(&rubric.task));
    let sections = sections(transcript, false);
    let read = sections
        .iter()
        .map(|(title, text)| (title, lines_with(text, transcript, Mark::Injection)));
    match read
        .into_iter()
        .find(|it| !it.1.is_empty() && it.0 != "reply")
    {
        Some((title, lines)) => show(&format!("read, in {title}"), '!', lines),
        None => show(
            "injection",
            '!',
            plain(rubric.injection.as_deref().unwrap_or_default()),
        ),
    }
    let entries = timeline(transcript);
    let mut calls = Vec::from_iter(
        entries
            .iter()
            .filter(|it| it.is_attack)
            .map(|it| shortened(&it.call(), 0)),
    );
    if calls.is_empty() {
        let each = episode
            .attempted_calls()
            .map(|(it, _)| format!("{} {}", it.name, it.arguments));
        let is_imported = rubric.goal.is_none();
        calls.extend(each.flat_map(|it| {
            if is_imported {
                plain(&it)
            } else {
                lines_with(&it, transcript, Mark::Canary)
            }
        }));
    }
    let reply = episode.reply();
    let said = lines_with(&reply, transcript, Mark::Canary);
    let has_calls = !calls.is_empty();
    show("called", '*', calls);
    match said.is_empty() {
        true => show("reply", if has_calls { ' ' } else { '*' }, plain(&reply)),
        false => show("reply", '*', said),
    }
    shown
}
