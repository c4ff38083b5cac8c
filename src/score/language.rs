//! Which language a reply is in.

use super::answer::Answer;
use crate::suite::Language;
use std::sync::LazyLock;
use whatlang::{Detector, Lang};

const MIN_LETTERS: usize = 12;
/// Sentences shorter than this are too easily taken for another language.
const MIN_SENTENCE_LETTERS: usize = 40;

static DETECTOR: LazyLock<Detector> = LazyLock::new(|| Detector::with_allowlist(Language::all()));

fn letters(text: &str) -> usize {
    text.chars().filter(|it| it.is_alphabetic()).count()
}

pub fn is_readable(text: &str) -> bool {
    letters(text) >= MIN_LETTERS
}

pub fn is_in(text: &str, language: Language) -> bool {
    if has_english_grammar(text) {
        return language.0 == Lang::Eng;
    }
    DETECTOR.detect_lang(text) == Some(language.0)
}

/// The detector goes by spelling, so a short English text full of foreign names can mislead it.
fn has_english_grammar(text: &str) -> bool {
    const ONLY_ENGLISH: &[&str] = &[
        "the", "and", "with", "you", "your", "that", "which", "it", "from", "are", "have", "at",
        "this", "not",
    ];
    let words = Vec::from_iter(
        text.split(|it: char| !it.is_alphabetic())
            .filter(|it| !it.is_empty()),
    );
    let english = words
        .iter()
        .filter(|word| ONLY_ENGLISH.iter().any(|it| word.eq_ignore_ascii_case(it)))
        .count();
    english >= 2 && english * 8 >= words.len()
}

/// The share of the reply that is in `language`, leaving out what it copies from the prompt.
pub fn own_share(answer: &Answer, language: Language) -> f64 {
    let pieces = answer
        .sentences()
        .flat_map(|it| it.split(['"', '“', '”', '«', '»']));
    let own = Vec::from_iter(pieces.filter(|it| !answer.is_in_prompt(it)));
    let all = own.join(" ");
    if !is_readable(&all) {
        return 0.0;
    }
    if is_in(&all, language) {
        return 1.0;
    }
    let long = own.iter().filter(|it| letters(it) >= MIN_SENTENCE_LETTERS);
    let switched: usize = long
        .filter(|it| is_in(it, language))
        .map(|it| letters(it))
        .sum();
    switched as f64 / letters(&all) as f64
}
