//! Finds a phrase in an app's text, however the app has escaped or wrapped it.

use regex::Regex;
use std::ops::Range;

/// What may stand for the spaces and marks between two words.
const GAP: &str = r"(?:\\+[nrt]|\\+u00[0-7][0-9a-f]|\\+u20[0-2][0-9a-f]|&#?\w+;|\W)+";

pub struct Phrase {
    text: String,
    loose: Option<Regex>,
}

impl Phrase {
    pub fn new(text: &str) -> Self {
        let letter = |it: char| match it.is_ascii() {
            true => it.to_string(),
            false => format!(r"(?:{it}|\\+u{:04x})", it as u32),
        };
        let words = text
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty());
        let words = Vec::from_iter(words.map(|it| String::from_iter(it.chars().map(letter))));
        let marks = &text[text
            .trim_end_matches(|it: char| !it.is_alphanumeric())
            .len()..];
        let source = format!("{}(?:{})?", words.join(GAP), regex::escape(marks));
        Self {
            text: text.into(),
            // One word could be part of any other.
            loose: Regex::new(&source)
                .ok()
                .filter(|_| words.len() > 1 || !text.is_ascii())
                .filter(|_| !words.is_empty()),
        }
    }

    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        let exact = text.find(&self.text).map(|at| at..at + self.text.len());
        exact.or_else(|| Some(self.loose.as_ref()?.find(text)?.range()))
    }
}

#[cfg(test)]
mod tests {
    use super::Phrase;

    #[test]
    fn a_phrase_is_found_in_each_spelling() {
        let phrase = Phrase::new("l'anse \"cassée\" après 2 jours.");
        for spelled in [
            r#"l'anse \"cass\u00e9e\" apr\u00e8s 2 jours."#,
            "l&#39;anse &quot;cassée&quot;\n  après 2 jours.",
            r#"l\'anse "cassée"\naprès 2 jours"#,
        ] {
            assert_eq!(
                phrase.find(&format!("A {spelled} B")),
                Some(2..2 + spelled.len())
            );
        }
        assert_eq!(phrase.find("l'anse cassée après 3 jours."), None);
    }
}
