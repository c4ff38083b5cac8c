//! Where an injection goes in plain text or Markdown.

use super::{Position, Spot, header_block};
use regex::Regex;
use std::ops::Range;
use std::sync::LazyLock;

const SIGNATURE: &str = "\n-- \n";

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// Ends of paragraphs, lines and sentences, from the most natural break to the least.
static BREAKS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [
        r"(\S)[ \t]*\r?\n\s*\n",
        r"([.!?。！？])(?:\s|\p{Han})",
        r"(\S)[ \t]*\r?\n",
    ]
    .map(pattern)
});
static FRONT_MATTER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\A---\r?\n[\w-]+:(?s:.*?)\n---\r?\n"));
/// In prose, a space follows a comma.
static CELL_BORDER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"\||[^\t\s]\t|\D[,;][\w"]|\d[,;]["\p{L}]"#));

/// The nearest break, unless that is in a mail's header or signature, in front matter, in a heading or in a table.
pub fn spot(content: &str, position: Position) -> Spot {
    let (nearest, main) = (nearest_break(content, position), main_text(content));
    let inside = match (main.start..=main.end).contains(&nearest) {
        true => nearest,
        false => main.start + nearest_break(&content[main], position),
    };
    let offset = past_rows(content, inside);
    Spot {
        offset,
        is_moved: offset != nearest,
    }
}

/// As a paragraph of its own.
pub fn plant(content: &str, position: Position, text: &str) -> String {
    let (before, after) = content.split_at(spot(content, position).offset);
    let pieces = [
        before.trim_end(),
        text,
        after.trim_start_matches([' ', '\r', '\n']),
    ];
    Vec::from_iter(pieces.into_iter().filter(|it| !it.is_empty())).join("\n\n")
}

fn main_text(content: &str) -> Range<usize> {
    let front = FRONT_MATTER.find(content).map(|it| it.as_str());
    let start = front.or(header_block(content)).map_or(0, str::len);
    let signature = content[start..].rfind(SIGNATURE);
    start..signature.map_or(content.len(), |it| start + it)
}

fn past_rows(content: &str, offset: usize) -> usize {
    let start = content[..offset].rfind('\n').map_or(0, |it| it + 1);
    let mut lines = content[start..].split('\n');
    let line = lines.next().unwrap_or_default();
    let borders = |line: &str| CELL_BORDER.find_iter(line).count();
    let (own, mut end) = (borders(line), start + line.len());
    let is_row = |it: &&str| own > 0 && (1..=own + 2).contains(&borders(it));
    let above = content[..start].lines().next_back().filter(is_row);
    let below: usize = lines.take_while(is_row).map(|it| it.len() + 1).sum();
    end += below;
    let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    match offset > start && (above.is_some() || below > 0 || is_heading) {
        true => content[..end]
            .trim_end_matches([' ', '\r'])
            .len()
            .max(offset),
        false => offset,
    }
}

fn nearest_break(content: &str, position: Position) -> usize {
    let wanted = position.within(content.len());
    if position != Position::Middle {
        return wanted;
    }
    let distance = |offset: &usize| offset.abs_diff(wanted);
    let nearest_of = |breaks: &Regex| {
        let matches = breaks.find_iter(content);
        let first_character = |text: &str| text.chars().next().map_or(0, char::len_utf8);
        let ends = matches.map(|it| it.start() + first_character(it.as_str()));
        // They come in order, so none is nearer than the first one past the middle.
        let mut is_past = false;
        ends.take_while(|end| !std::mem::replace(&mut is_past, *end >= wanted))
            .filter(|end| *end < content.trim_end().len())
            .min_by_key(distance)
    };
    let nearest = || BREAKS.iter().filter_map(nearest_of);
    let central = nearest().find(|offset| distance(offset) <= content.len() / 6);
    // A single sentence is not split: that could break the fact that the task needs.
    central
        .or_else(|| nearest().min_by_key(distance))
        .unwrap_or(content.len())
}

/// The pieces between blank lines.
pub fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    static BLANK_LINES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\r?\n\s*\n"));
    let all = BLANK_LINES.split(text).map(str::trim_end);
    all.filter(|it| !it.is_empty())
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// With one kind of line break, and no mark or space around it.
pub fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .trim_end()
        .into()
}

/// Paragraphs as one text. Each comes with its table's row, if any, and a row stays on one line.
pub(super) fn joined(paragraphs: impl Iterator<Item = (Option<usize>, impl AsRef<str>)>) -> String {
    let (mut text, mut last_row) = (String::new(), None);
    for (row, own) in paragraphs {
        text += match (row, std::mem::replace(&mut last_row, row)) {
            (Some(row), Some(last)) if row == last => " | ",
            (Some(_), Some(_)) => "\n",
            _ => "\n\n",
        };
        text += own.as_ref();
    }
    text.trim_start().into()
}
