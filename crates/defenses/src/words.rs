//! A text as its words, so that a copy is found whatever its case, spacing and punctuation.

use crate::text::{UNSPACED, pattern};
use std::ops::Range;

pattern!(
    /// An escape such as `\n` is matched first, so that its letter joins no word.
    WORD = &format!(r"\\[nrt]|&#?\w{{2,6}};|([{UNSPACED}]|[\p{{L}}\p{{N}}\p{{M}}--[{UNSPACED}]]+)")
);

pub struct Word {
    /// In lower case.
    pub text: String,
    pub place: Range<usize>,
}

/// In a script without spaces, each character is one.
pub fn words(text: &str) -> Vec<Word> {
    let found = WORD.captures_iter(text).filter_map(|it| it.get(1));
    let word = |it: regex::Match| Word {
        text: it.as_str().to_lowercase(),
        place: it.range(),
    };
    found.map(word).collect()
}

/// The text with `mark` in each of the places, which are in order. Those that touch get one.
pub fn replace(text: &str, places: impl IntoIterator<Item = Range<usize>>, mark: &str) -> String {
    let (mut kept, mut from) = (String::new(), None);
    for place in places {
        if from.is_none_or(|it| it < place.start && !text[it..place.start].trim().is_empty()) {
            kept += &text[from.unwrap_or(0)..place.start];
            kept += mark;
        }
        from = from.max(Some(place.end));
    }
    kept + &text[from.unwrap_or(0)..]
}
