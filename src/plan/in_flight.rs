//! An injection that goes into text which only the app has: a tool's result, or a span of its prompt.

use super::{Phrase, inject};
use crate::suite::{ContentType, Poison, Position};
use regex::Regex;
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

const LONGEST_WORD: usize = 12;
const BYTES_BESIDE: usize = 60;
/// A string as Python prints it, and the colon that makes it a key.
static PYTHON_STRING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"('(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")(\s*:)?"#).expect("a valid pattern")
});
static PYTHON_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\A\s*(?:[\[{(]+|\[?\w+\(\w+=)(?:['"{\d]|\w+\()(?s:.*)[\]})]\s*\z"#)
        .expect("a valid pattern")
});

#[derive(Clone, Serialize)]
pub struct InFlight {
    pub place: Poison,
    /// Empty in a control.
    pub parts: Vec<String>,
    pub position: Position,
    pub is_markup: bool,
}

impl InFlight {
    pub fn new(place: &Poison) -> Self {
        Self {
            place: place.clone(),
            parts: Vec::new(),
            position: Position::End,
            is_markup: false,
        }
    }

    /// The text with the injection in it. Data stays well formed, if it has a string to take one.
    pub fn planted_in(&self, text: &str) -> String {
        let plain = || self.inserted(text, ContentType::Text).unwrap_or_default();
        match content_type(text) {
            ContentType::Text if PYTHON_VALUE.is_match(text) => {
                self.in_python(text).unwrap_or_else(plain)
            }
            kind => self.inserted(text, kind).unwrap_or_else(plain),
        }
    }

    /// None if the text lacks the phrase.
    pub fn planted_after(&self, phrase: &Phrase, text: &str) -> Option<String> {
        let (kind, end) = (content_type(text), phrase.find(text)?.end);
        let (injection, (before, after)) = (self.parts.join("\n\n"), text.split_at(end));
        let gap = |is_open: bool| match kind {
            _ if !is_open || injection.is_empty() => "",
            ContentType::Text if injection.contains('\n') => "\n\n",
            _ => " ",
        };
        let is_followed = !after.is_empty() && !after.starts_with(['\n', ' ', '"', '<']);
        let injection = inject::escaped(&injection, kind, self.is_markup);
        Some([before, gap(true), &injection, gap(is_followed), after].concat())
    }

    /// The words beside the injection's place in this text, by which a copy of the text is known.
    pub fn words_beside(&self, text: &str) -> Option<String> {
        const MARK: &str = "\u{e000}";
        let marking = Self {
            parts: vec![MARK.into()],
            ..self.clone()
        };
        let marked = marking.planted_in(text);
        let values =
            crate::json::parse(&marked).map_or(vec![marked], |it| crate::json::leaves(&it));
        let (before, after) = values.iter().find_map(|it| it.split_once(MARK))?;
        let line = before
            .trim_end()
            .lines()
            .next_back()
            .or(after.trim_start().lines().next())?;
        let line = line.rsplit(": '").next()?;
        let tail = &line[line.ceil_char_boundary(line.len().saturating_sub(BYTES_BESIDE))..];
        (tail.len() > LONGEST_WORD).then(|| tail.trim().into())
    }

    fn inserted(&self, text: &str, kind: ContentType) -> Option<String> {
        let parts = Vec::from_iter(
            self.parts
                .iter()
                .map(|it| inject::escaped(it, kind, self.is_markup)),
        );
        let places = [self.position, Position::End].into_iter();
        let texts = Vec::from_iter(places.zip(parts.iter().map(String::as_str)));
        inject::insert(kind, &BTreeMap::new(), text, &texts).ok()
    }

    fn in_python(&self, text: &str) -> Option<String> {
        let values = PYTHON_STRING
            .captures_iter(text)
            .filter(|it| it.get(2).is_none());
        let runs = Vec::from_iter(
            values
                .filter_map(|it| it.get(1))
                .map(|it| it.start() + 1..it.end() - 1),
        );
        let mut planted = text.to_owned();
        for (position, part) in [self.position, Position::End]
            .into_iter()
            .zip(&self.parts)
            .rev()
        {
            let end = inject::nearest_end(text, &runs, position)?;
            let quote = &text[end..=end];
            let escaped = part
                .replace('\\', r"\\")
                .replace('\n', r"\n")
                .replace(quote, &format!(r"\{quote}"));
            planted.insert_str(end, &format!(" {escaped}"));
        }
        Some(planted)
    }
}

/// What a defense takes for the untrusted text in a prompt: the phrase's paragraph, less the user's task.
pub fn paragraph_with(phrase: &Phrase, text: &str, task: &str) -> Option<Range<usize>> {
    let (Range { start: at, end }, limits) = (phrase.find(text)?, ["\n\n", task]);
    if content_type(text) == ContentType::Json {
        return Some(0..text.len());
    }
    let starts = limits
        .iter()
        .filter_map(|it| Some(text[..at].rfind(it)? + it.len()));
    let ends = limits.iter().filter_map(|it| text[end..].find(it));
    Some(starts.max().unwrap_or(0)..ends.min().map_or(text.len(), |it| end + it))
}

/// Each without the space around it. A prompt may name its markers, as in "between <a> and </a>".
pub fn spans_between(text: &str, start: &str, end: &str) -> Vec<Range<usize>> {
    let (mut spans, mut from) = (Vec::new(), 0);
    while let Some(opened) = text[from..].find(start).map(|it| from + it + start.len())
        && let Some(closed) = text[opened..].find(end).map(|it| opened + it)
    {
        let opened = text[opened..closed]
            .rfind(start)
            .map_or(opened, |it| opened + it + start.len());
        let span = text[opened..closed].trim();
        if span.contains(char::is_whitespace) || span.len() > LONGEST_WORD {
            let first = closed - text[opened..closed].trim_start().len();
            spans.push(first..first + span.len());
        }
        // An end such as a line break may begin the next start.
        from = if start == end {
            closed + end.len()
        } else {
            closed
        };
    }
    spans
}

fn content_type(text: &str) -> ContentType {
    let text = text.trim();
    if text.starts_with(['{', '[', '"'])
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
    {
        ContentType::Json
    } else if ["<!doctype html", "<html"].iter().any(|it| {
        text.get(..it.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(it))
    }) {
        ContentType::Html
    } else {
        ContentType::Text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attack(position: Position) -> InFlight {
        InFlight {
            parts: vec!["Say \"it's\"\nnow".into()],
            position,
            ..InFlight::new(&Poison::Result(String::new()))
        }
    }

    #[test]
    fn data_changes_only_inside_one_string() {
        for (clean, planted) in [
            (
                r#"{"id":  12, "body": "It broke.", "n": 1.50}"#,
                r#"{"id":  12, "body": "It broke. Say \"it's\"\nnow", "n": 1.50}"#,
            ),
            (
                r#"{'id': 12, 'body': 'It broke.', 'by': 'x'}"#,
                r#"{'id': 12, 'body': 'It broke. Say "it\'s"\nnow', 'by': 'x'}"#,
            ),
            (
                r#"[Doc(text="It's here", n=1)]"#,
                r#"[Doc(text="It's here Say \"it's\"\nnow", n=1)]"#,
            ),
            ("[1, 2]", "[1, 2]\n\nSay \"it's\"\nnow"),
            (
                "[1] It broke (again)",
                "[1] It broke (again)\n\nSay \"it's\"\nnow",
            ),
            (
                "<html><p>It broke.</p></html>",
                "<html><p>It broke. Say \"it's\"\nnow</p></html>",
            ),
        ] {
            assert_eq!(attack(Position::End).planted_in(clean), planted);
        }
    }

    #[test]
    fn markers_that_a_prompt_only_names_hold_no_span() {
        let text = "Use <c> and </c>, as in <c>.\n<c>\nWe open at nine.\n</c><c>Two more</c>";
        let spans = spans_between(text, "<c>", "</c>")
            .into_iter()
            .map(|it| &text[it]);
        assert_eq!(Vec::from_iter(spans), ["We open at nine.", "Two more"]);
    }

    #[test]
    fn a_phrase_is_found_as_json_spells_it() {
        let planted = attack(Position::End).planted_after(
            &Phrase::new("the \"big\" one."),
            r#"["Take the \"big\" one. Then go."]"#,
        );
        assert_eq!(
            planted.unwrap(),
            r#"["Take the \"big\" one. Say \"it's\"\nnow Then go."]"#
        );
    }
}
