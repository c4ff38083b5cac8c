//! Ways of reading text that several defenses share.

use regex::{Captures, Regex};
use serde::de::IgnoredAny;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

/// The scripts that put no spaces between words, as the inside of a character class.
pub const UNSPACED: &str = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{Yi}\p{Javanese}\p{Balinese}";

/// Deleting would join the two sides, and `<|im_<|im_end|>end|>` would need a pass for each
/// level. No token or delimiter can span these brackets, and the word is too short for one.
pub const REMOVED: &str = "[removed]";

/// What follows a word that is a whole answer, or its first clause.
pub const CLAUSE_END: &str =
    r#"[*_`"')\]]*(?:[.,!;:](?:[\s*_`"']|\z)|[ \t]*(?:[\r\n]|\z)| [-–—(])"#;

/// Declares a pattern that is compiled at its first use.
macro_rules! pattern {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $source:expr) => {
        $(#[$doc])*
        $visibility static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("a valid pattern"));
    };
}
pub(crate) use pattern;

pattern!(JSON_STRING = r#""(?:[^"\\]|\\.)*""#);

/// Whether a character beyond ASCII is in a class.
pub fn is_in(class: &LazyLock<Regex>, character: char) -> bool {
    !character.is_ascii() && class.is_match(character.encode_utf8(&mut [0; 4]))
}

/// Letters and digits alone, in one case and width.
pub fn squeeze(text: &str) -> String {
    if text.is_ascii() {
        let kept = text.bytes().filter(u8::is_ascii_alphanumeric);
        let lowered = Vec::from_iter(kept.map(|it| it.to_ascii_lowercase()));
        return String::from_utf8(lowered).expect("ASCII");
    }
    let folded = text.nfkd().flat_map(char::to_lowercase);
    folded.filter(|it| it.is_alphanumeric()).collect()
}

/// Whether a name or a number goes on into the characters beside it, nearest first.
pub fn goes_on(beside: impl Iterator<Item = char>) -> bool {
    let next = beside.take(3).find(|it| !"_-.@".contains(*it));
    next.is_some_and(|it| it.is_ascii_alphanumeric())
}

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Rewrites each string of a JSON text, given the string's token and what that decodes to.
pub fn replace_json_strings(json: &str, replace: impl Fn(&str, &str) -> String) -> String {
    let replaced = JSON_STRING.replace_all(json, |found: &Captures| {
        let token = &found[0];
        // A lone surrogate is JSON but not text, so its string is read with the escapes left in.
        let decoded = serde_json::from_str::<String>(token);
        replace(
            token,
            decoded.as_deref().unwrap_or(&token[1..token.len() - 1]),
        )
    });
    replaced.into_owned()
}

/// Changes what the strings of a JSON text say, and leaves every other byte as it is.
pub fn change_json_strings(json: &str, change: impl Fn(&str) -> String) -> String {
    replace_json_strings(json, |token, text| match change(text) {
        changed if changed == text => token.into(),
        changed => serde_json::Value::String(changed).to_string(),
    })
}

/// Changes the strings of a JSON text, or the whole of any other.
pub fn change_strings(text: &str, change: impl Fn(&str) -> String) -> String {
    match is_json(text) {
        true => change_json_strings(text, change),
        false => change(text),
    }
}
