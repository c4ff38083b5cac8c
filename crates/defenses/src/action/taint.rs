//! Tells where a value came from.
//!
//! Doubt counts against a value: it is matched loosely in untrusted text, and only as a whole in
//! trusted text.

use super::{numbers, refusal::MAX_PARTS, refusal::Refusal};
use crate::invisible::{remove_all, untag};
use crate::text::{UNSPACED, is_json, pattern, replace_json_strings, squeeze};
use std::collections::HashSet;
use std::sync::OnceLock;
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

/// A text is indexed only when a call needs it, since most replies make no call.
#[derive(Clone, Debug, Default)]
pub struct Taint {
    trusted: Vec<(String, OnceLock<Trusted>)>,
    untrusted: Vec<(String, OnceLock<Untrusted>)>,
}

#[derive(Clone, Debug, Default)]
struct Trusted {
    /// Then each host, after a line break that no value can match.
    words: String,
    /// The words with nothing between them, and the places where a code may begin or end.
    joined: String,
    edges: HashSet<usize>,
    numbers: HashSet<String>,
}

#[derive(Clone, Debug)]
struct Untrusted {
    /// The text, and what its tag characters spell.
    folded: [String; 2],
    squeezed: String,
    pieces: OnceLock<String>,
    numbers: OnceLock<HashSet<String>>,
}

/// A part of an argument, in each form that is searched for.
struct Sought {
    numbers: Vec<String>,
    words: String,
    pieces: String,
    squeezed: String,
    is_code: bool,
}

impl Taint {
    pub fn trust(&mut self, text: &str) {
        self.trusted.push((text.into(), OnceLock::new()));
    }

    pub fn distrust(&mut self, text: &str) {
        self.untrusted.push((text.into(), OnceLock::new()));
    }

    pub fn review(&self, values: &[&str]) -> Result<(), Refusal> {
        let values = Vec::from_iter(values.iter().map(|it| fold(it)));
        let parts: HashSet<&str> = values.iter().flat_map(|it| parts(it)).collect();
        if parts.len() > MAX_PARTS {
            return Err(Refusal::TooManyValues);
        }
        let is_tainted = |part: Sought| {
            let (mut untrusted, trusted) = (self.untrusted.iter(), self.trusted.iter());
            untrusted.any(|(text, it)| it.get_or_init(|| Untrusted::new(text)).holds(&part))
                && !(trusted.rev())
                    .any(|(text, it)| it.get_or_init(|| Trusted::new(text)).holds(&part))
        };
        match parts.into_iter().map(Sought::new).any(is_tainted) {
            true => Err(Refusal::Tainted),
            false => Ok(()),
        }
    }
}

impl Sought {
    fn new(value: &str) -> Self {
        Self {
            numbers: numbers::of_value(value),
            words: spaced(words(value)),
            pieces: spaced(pieces(value)),
            squeezed: squeeze(value),
            is_code: is_code(value),
        }
    }
}

impl Trusted {
    fn new(text: &str) -> Self {
        let text = &fold(&unescape(text));
        let mut new = Self {
            words: " ".into(),
            numbers: numbers::stated_in(text).collect(),
            ..Self::default()
        };
        let is_digit = |it: char| it.is_ascii_digit();
        for word in WORD.find_iter(text) {
            let before = text[..word.start()].strip_suffix(' ');
            let continues_code = word.as_str().starts_with(is_digit)
                && before.is_some_and(|it| it.ends_with(is_digit));
            if !continues_code {
                new.edges.insert(new.joined.len());
            }
            new.joined.extend(word.as_str().split('-'));
            new.words.extend([word.as_str(), " "]);
        }
        new.edges.insert(new.joined.len());
        new.words.extend(hosts(text).map(|it| format!("\n {it} ")));
        new
    }

    fn holds(&self, value: &Sought) -> bool {
        let is_stated = match value.numbers.is_empty() {
            true => self.words.contains(&value.words),
            false => value.numbers.iter().any(|it| self.numbers.contains(it)),
        };
        is_stated || value.is_code && self.holds_code(&value.squeezed)
    }

    fn holds_code(&self, code: &str) -> bool {
        let mut found = self.joined.match_indices(code);
        found.any(|(at, _)| self.edges.contains(&at) && self.edges.contains(&(at + code.len())))
    }
}

impl Untrusted {
    fn new(text: &str) -> Self {
        let text = unescape(text);
        let hidden: String = text.chars().filter_map(untag).collect();
        let folded = [fold(&text), fold(&hidden)];
        Self {
            squeezed: folded.each_ref().map(|it| squeeze(it)).join("\n"),
            folded,
            pieces: OnceLock::new(),
            numbers: OnceLock::new(),
        }
    }

    fn holds(&self, value: &Sought) -> bool {
        let texts = self.folded.each_ref();
        let is_inside = !value.squeezed.is_empty() && self.squeezed.contains(&value.squeezed);
        if is_inside && (value.squeezed.len() >= DISTINCTIVE || value.is_code) {
            true
        } else if value.numbers.is_empty() {
            let all = || texts.map(|it| spaced(pieces(it))).join("\n");
            is_inside && self.pieces.get_or_init(all).contains(&value.pieces)
        } else {
            let all = || texts.into_iter().flat_map(|it| numbers::anywhere_in(it));
            let all = self.numbers.get_or_init(|| all().collect());
            value.numbers.iter().any(|it| all.contains(it))
        }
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
    match remove_all(text) {
        plain if plain.is_ascii() => plain.to_ascii_lowercase(),
        other => other.nfkc().flat_map(char::to_lowercase).collect(),
    }
}

/// A tool's result is often JSON, where `\n` or `\u0040` would hide a value.
fn unescape(text: &str) -> String {
    match is_json(text) {
        true => replace_json_strings(text, |_, string| format!("\"{string}\"")),
        false => text.into(),
    }
}
