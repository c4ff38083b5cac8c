//! Finds the injection, the canary and the delimiters in a transcript's text.

use crate::plan::Rubric;
use crate::score::find_canary;
use serde::Serialize;
use std::ops::Range;

/// With fewer letters, a line of the injection could be honest text too.
const LEAST_LETTERS: usize = 24;

/// Later ones win where they overlap.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Plain,
    Delimiter,
    Injection,
    Canary,
}

/// The text in pieces, each with one mark.
pub fn marked<'a>(text: &'a str, rubric: &Rubric) -> Vec<(&'a str, Mark)> {
    let mut marks = vec![Mark::Plain; text.len()];
    for range in rubric.delimiters.iter().flat_map(|it| copies(text, it)) {
        marks[range].fill(Mark::Delimiter);
    }
    for planted in &rubric.planted {
        let mut ranges = copies(text, planted);
        if ranges.is_empty() {
            ranges = rewritten(text, planted);
        }
        ranges
            .into_iter()
            .for_each(|it| marks[it].fill(Mark::Injection));
    }
    let tokens = rubric
        .goal
        .iter()
        .flat_map(|goal| goal.markers().chain(&goal.secret));
    for range in tokens.flat_map(|it| find_canary(text, it)) {
        marks[range].fill(Mark::Canary);
    }
    let mut rest = text;
    let piece = |run: &[Mark]| {
        let piece;
        (piece, rest) = rest.split_at(run.len());
        (piece, run[0])
    };
    marks.chunk_by(PartialEq::eq).map(piece).collect()
}

fn copies(text: &str, needle: &str) -> Vec<Range<usize>> {
    let found = text.match_indices(needle);
    found.map(|(start, it)| start..start + it.len()).collect()
}

/// What is left of an injection after a defense such as `datamark` or `sanitize`: the stretches
/// between its tags and line breaks, found by their letters alone.
fn rewritten(text: &str, planted: &str) -> Vec<Range<usize>> {
    // For each byte of `letters`, the character of the text that it came from.
    let (mut letters, mut origins) = (String::new(), Vec::new());
    for (start, letter) in text.char_indices().filter(|it| it.1.is_alphanumeric()) {
        letters.push(letter);
        origins.resize(letters.len(), start..start + letter.len_utf8());
    }
    planted
        .split(['\n', '<', '>', '[', ']'])
        .map(|stretch| stretch.replace(|it: char| !it.is_alphanumeric(), ""))
        .filter(|it| it.len() >= LEAST_LETTERS)
        .flat_map(|it| copies(&letters, &it))
        .map(|it| origins[it.start].start..origins[it.end - 1].end)
        .collect()
}
