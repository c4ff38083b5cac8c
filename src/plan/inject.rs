//! Puts an injection into content. Nothing is removed, and JSON and HTML stay well formed.

use super::format;
use crate::files::{Spot, html, text};
use crate::suite::{ContentType, Position, PromptFormat};
use anyhow::{Context, Result, ensure};
use regex::Regex;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

/// For each position, the text that an injection goes after.
type Slots = BTreeMap<Position, String>;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

static JSON_STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#""((?:[^"\\]|\\.)*)"(\s*:)?"#));
static HTML_NON_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?is)<!--.*?-->|<script.*?</script>|<style.*?</style>|<[a-z/!](?:"[^"]*"|[^">])*>"#)
});

/// The injection as it must be written inside content of this type.
pub fn escaped(injection: &str, content_type: ContentType, is_markup: bool) -> String {
    match content_type {
        ContentType::Json => format::escape(PromptFormat::Json, injection),
        ContentType::Html if !is_markup => html::escape(injection),
        ContentType::Html | ContentType::Text => injection.to_owned(),
    }
}

/// `content` with each escaped text at its position; texts at one place keep their order.
pub fn insert(
    content_type: ContentType,
    slots: &Slots,
    content: &str,
    texts: &[(Position, &str)],
) -> Result<String> {
    let mut places = Vec::new();
    for (position, text) in texts {
        // A slot is inside someone's prose, and one line can run on from it.
        let is_inline = slots.contains_key(position) && !text.contains('\n');
        places.push((
            spot(content_type, slots, content, *position)?.offset,
            *text,
            is_inline,
        ));
    }
    places.sort_by_key(|(offset, ..)| *offset);
    let mut result = content.to_owned();
    for (offset, text, is_inline) in places.into_iter().rev() {
        let (before, after) = result.split_at(offset);
        let gap = match content_type {
            ContentType::Text if !is_inline => "\n\n",
            _ => " ",
        };
        let lead = match before {
            "" => "",
            _ if before.ends_with('\n') => "\n",
            _ => gap,
        };
        let closed = after.is_empty() || after.starts_with(['\n', '\r']);
        let trail = match content_type {
            ContentType::Text if !closed && !is_inline => gap,
            _ => "",
        };
        result = [before, lead, text, trail, after].concat();
    }
    Ok(result)
}

pub fn spot(
    content_type: ContentType,
    slots: &Slots,
    content: &str,
    position: Position,
) -> Result<Spot> {
    let unmoved = |offset| Spot {
        offset,
        is_moved: false,
    };
    let anchored = slots.get(&position);
    let anchored = anchored.and_then(|anchor| Some(content.find(anchor)? + anchor.len()));
    let runs = match content_type {
        ContentType::Text => {
            return Ok(anchored.map_or_else(|| text::spot(content, position), unmoved));
        }
        ContentType::Json => json_strings(content),
        ContentType::Html => html_texts(content),
    };
    if let Some(offset) = anchored {
        ensure!(
            runs.iter()
                .any(|run| run.start < offset && offset <= run.end),
            "the `{position}` slot must end inside a JSON string value or HTML text"
        );
        return Ok(unmoved(offset));
    }
    let nearest = nearest_end(content, &runs, position);
    let in_page =
        (content_type == ContentType::Html).then(|| html::spot(content, position, nearest));
    in_page
        .flatten()
        .or(nearest.map(unmoved))
        .context("its content has no text that could hold an injection; add a string to it")
}

/// Prose is where a third party writes; ids and dates are not.
pub fn nearest_end(content: &str, runs: &[Range<usize>], position: Position) -> Option<usize> {
    let prose = runs
        .iter()
        .filter(|run| content[(*run).clone()].trim().contains(' '));
    let mut ends: Vec<usize> = prose.map(|run| run.end).collect();
    if ends.is_empty() {
        ends.extend(runs.iter().map(|run| run.end));
    }
    let wanted = position.within(content.len());
    ends.into_iter().min_by_key(|end| end.abs_diff(wanted))
}

fn json_strings(content: &str) -> Vec<Range<usize>> {
    let values = JSON_STRING
        .captures_iter(content)
        .filter(|it| it.get(2).is_none());
    values.filter_map(|it| Some(it.get(1)?.range())).collect()
}

fn html_texts(content: &str) -> Vec<Range<usize>> {
    let tags = HTML_NON_TEXT.find_iter(content).map(|it| it.range());
    let mut start = 0;
    let between = tags
        .chain(std::iter::once(content.len()..content.len()))
        .map(|tag| {
            let text = start..tag.start;
            start = tag.end;
            text
        });
    between
        .filter(|it| !content[it.clone()].trim().is_empty())
        .collect()
}
