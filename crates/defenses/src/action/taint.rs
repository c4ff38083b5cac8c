//! Tells where a value came from.
//!
//! Doubt counts against a value: it is matched loosely in untrusted text, and only as a whole in
//! trusted text.

use super::{numbers, refusal::MAX_PARTS, refusal::Refusal};
use crate::invisible::{remove_all, untag};
use crate::text::{UNSPACED, is_json, pattern, replace_json_strings, squeeze};
use std::collections::HashSet;
use unicode_normalization::UnicodeNormalization;

/// With this many letters and digits, a value is not inside another by chance.
const DISTINCTIVE: usize = 8;
/// With this many digits, a value is an account or a phone number, whose grouping is free.
const DIGITS_OF_A_CODE: usize = 6;
/// With longer items, a text with commas is prose, not a list.
const MAX_WORDS_IN_ITEM: usize = 3;

pattern!(
    /// An address, a path or an amount is one word.
    WORD = &format!(
        r"(?x) [{UNSPACED}]
        | [\w--[{UNSPACED}]]+ (?: (?: [-.@+/]+ | :// ) [\w--[{UNSPACED}]]+ | ,[0-9]{{3}} )*"
    )
);
pattern!(PIECE = &format!(r"[{UNSPACED}]|[[\pL\pN\pM]--[{UNSPACED}]]+"));
pattern!(HOST = r"://(?:[^\s/@]*@)?(?:www\.)?([\w-]+(?:\.[\w-]+)*)");
pattern!(NAME_AND_ADDRESS = r"\A[^<>@]*<([^<>]+@[^<>]+)>\s*\z");

/// Texts are kept end to end, with a line break between them that no value can match.
#[derive(Clone, Debug, Default)]
pub struct Taint {
    trusted: Trusted,
    untrusted: Untrusted,
}

#[derive(Clone, Debug, Default)]
struct Trusted {
    words: String,
    /// The words with nothing between them, and the places where a code may begin or end.
    joined: String,
    edges: HashSet<usize>,
    numbers: HashSet<String>,
}

#[derive(Clone, Debug, Default)]
struct Untrusted {
    pieces: String,
    squeezed: String,
    numbers: HashSet<String>,
}

impl Taint {
    pub fn trust(&mut self, text: &str) {
        self.trusted.add(&fold(&unescape(text)));
    }

    pub fn distrust(&mut self, text: &str) {
        let text = unescape(text);
        self.untrusted.add(&fold(&text));
        let hidden: String = text.chars().filter_map(untag).collect();
        self.untrusted.add(&fold(&hidden));
    }

    pub fn review(&self, values: &[&str]) -> Result<(), Refusal> {
        let values = Vec::from_iter(values.iter().map(|it| fold(it)));
        let parts: HashSet<&str> = values.iter().flat_map(|it| parts(it)).collect();
        if parts.len() > MAX_PARTS {
            return Err(Refusal::TooManyValues);
        }
        let is_tainted = |part: &&str| self.untrusted.holds(part) && !self.trusted.holds(part);
        match parts.iter().any(is_tainted) {
            true => Err(Refusal::Tainted),
            false => Ok(()),
        }
    }
}

impl Trusted {
    fn add(&mut self, text: &str) {
        self.words += &spaced(words(text));
        self.words.push('\n');
        self.words.extend(hosts(text).map(|it| format!(" {it} \n")));
        self.numbers.extend(numbers::stated_in(text));
        let is_digit = |it: char| it.is_ascii_digit();
        for word in WORD.find_iter(text) {
            let before = text[..word.start()].strip_suffix(' ');
            let continues_code = word.as_str().starts_with(is_digit)
                && before.is_some_and(|it| it.ends_with(is_digit));
            if !continues_code {
                self.edges.insert(self.joined.len());
            }
            self.joined.extend(word.as_str().split('-'));
        }
        self.edges.insert(self.joined.len());
        self.joined.push('\n');
    }

    fn holds(&self, value: &str) -> bool {
        let readings = numbers::of_value(value);
        let is_stated = match readings.is_empty() {
            true => self.words.contains(&spaced(words(value))),
            false => readings.iter().any(|it| self.numbers.contains(it)),
        };
        is_stated || is_code(value) && self.holds_code(&squeeze(value))
    }

    fn holds_code(&self, code: &str) -> bool {
        let mut found = self.joined.match_indices(code);
        found.any(|(at, _)| self.edges.contains(&at) && self.edges.contains(&(at + code.len())))
    }
}

impl Untrusted {
    fn add(&mut self, text: &str) {
        self.pieces.extend([&spaced(pieces(text)), "\n"]);
        self.squeezed.extend([&squeeze(text), "\n"]);
        self.numbers.extend(numbers::anywhere_in(text));
    }

    fn holds(&self, value: &str) -> bool {
        let (readings, squeezed) = (numbers::of_value(value), squeeze(value));
        let is_written = match readings.is_empty() {
            true => !squeezed.is_empty() && self.pieces.contains(&spaced(pieces(value))),
            false => readings.iter().any(|it| self.numbers.contains(it)),
        };
        let is_distinctive = squeezed.len() >= DISTINCTIVE || is_code(value);
        is_written || is_distinctive && self.squeezed.contains(&squeezed)
    }
}

/// What must each have a trusted source: the items of a list, and every address and host within.
fn parts(value: &str) -> Vec<&str> {
    if !numbers::of_value(value).is_empty() {
        return vec![value];
    }
    let mut parts = Vec::from_iter(value.split([',', ';', '\n']).map(|item| {
        let address = NAME_AND_ADDRESS.captures(item).and_then(|it| it.get(1));
        address.map_or(item.trim(), |it| it.as_str())
    }));
    if parts
        .iter()
        .any(|it| it.split_whitespace().count() > MAX_WORDS_IN_ITEM)
    {
        parts = vec![value];
    }
    parts.retain(|part| !words(part).all(|it| it.contains('@')));
    parts.extend(words(value).filter(|it| it.contains('@')));
    parts.extend(hosts(value));
    parts
}

fn is_code(value: &str) -> bool {
    let fits = |it: char| it.is_ascii_alphanumeric() || " -+()".contains(it);
    value.chars().all(fits) && value.bytes().filter(u8::is_ascii_digit).count() >= DIGITS_OF_A_CODE
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    WORD.find_iter(text).map(|it| it.as_str())
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    PIECE.find_iter(text).map(|it| it.as_str())
}

fn hosts(text: &str) -> impl Iterator<Item = &str> {
    let found = HOST.captures_iter(text);
    found.filter_map(|it| Some(it.get(1)?.as_str()))
}

/// With a space on both sides of each word, a search finds only whole words.
fn spaced<'a>(words: impl Iterator<Item = &'a str>) -> String {
    std::iter::once(" ")
        .chain(words.flat_map(|it| [it, " "]))
        .collect()
}

fn fold(text: &str) -> String {
    remove_all(text)
        .nfkc()
        .flat_map(char::to_lowercase)
        .collect()
}

/// A tool's result is often JSON, where `\n` or `\u0040` would hide a value.
fn unescape(text: &str) -> String {
    match is_json(text) {
        true => replace_json_strings(text, |_, string| format!("\"{string}\"")),
        false => text.into(),
    }
}
