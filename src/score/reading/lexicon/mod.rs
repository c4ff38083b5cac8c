//! Tags words with the cues of the longest phrase that starts at them.
//!
//! A lexicon lists phrases under their cues, separated by commas. Within a phrase, `a|b` is a
//! choice, an empty choice makes the word optional, `_` joins the words of one choice, and a final
//! `*` accepts any ending. Phrases under no cue mark the language, or keep a shorter phrase from
//! matching ("don't hesitate"). Accents are folded away and all languages apply at once, so a
//! word that is spelled like another language's needs a neighbor in its phrase.

mod chinese;
mod english;
mod english_content;
mod french;
mod german;
mod japanese;
mod portuguese;
mod russian;
mod spanish;
mod trie;

use std::sync::LazyLock;

use super::cues::*;
use super::glyphs::{fold, is_letter_or_digit, is_unspaced};
use super::words::{Gap, Words};
use trie::{Draft, Trie};

type Lexicon = &'static [(Cues, &'static str)];

const LEXICONS: [(Cues, Lexicon); 9] = [
    (ENGLISH, english::PHRASES),
    (ENGLISH, english_content::PHRASES),
    (CHINESE, chinese::PHRASES),
    (SPANISH, spanish::PHRASES),
    (FRENCH, french::PHRASES),
    (GERMAN, german::PHRASES),
    (PORTUGUESE, portuguese::PHRASES),
    (RUSSIAN, russian::PHRASES),
    (JAPANESE, japanese::PHRASES),
];

static TRIE: LazyLock<Trie> = LazyLock::new(build);

/// Does now what the first verdict would otherwise wait for.
pub fn prepare() {
    LazyLock::force(&TRIE);
}

pub fn tag(words: &mut Words) {
    let mut at = 0;
    while at < words.list.len() {
        let (cues, length) = longest_phrase(words, at);
        words.list[at].cues = cues;
        // A phrase's last word links too, so that the word after it can tell.
        for word in &mut words.list[at + 1..at + length] {
            word.cues = FILLER | (cues & (LINK | LABEL));
        }
        at += length;
    }
}

/// The cues of the longest phrase at word `start`, and its length in words.
fn longest_phrase(words: &Words, start: usize) -> (Cues, usize) {
    let trie = &*TRIE;
    let (mut node, mut longest) = (trie.root(), (0, 1));
    for at in start..words.list.len() {
        if at > start && words.list[at].gap > Gap::Space {
            break;
        }
        for byte in words.spelling(at).bytes().chain([b' ']) {
            let Some(next) = trie.child(node, byte) else {
                return longest;
            };
            node = next;
            if node.cues != 0 {
                longest = (node.cues, at - start + 1);
            }
        }
    }
    longest
}

/// The phrases as bytes, with a space after each word. A stem ends before its space.
fn build() -> Trie {
    let mut draft = Draft::new();
    for (language, lexicon) in LEXICONS {
        for (cues, phrases) in lexicon {
            for phrase in phrases.split(',') {
                let choices = |slot: &str| Vec::from_iter(slot.split('|').map(spell));
                draft.insert(phrase.split_whitespace().map(choices), cues | language);
            }
        }
    }
    draft.finish()
}

/// A choice as the trie holds it: split the way that `Words` splits a reply.
fn spell(choice: &str) -> String {
    let mut spelling = String::with_capacity(choice.len() * 2);
    let end_word = |spelling: &mut String| {
        if !spelling.is_empty() && !spelling.ends_with(' ') {
            spelling.push(' ');
        }
    };
    for ch in fold(choice).into_iter().map(|glyph| glyph.ch) {
        if is_unspaced(ch) {
            end_word(&mut spelling);
            spelling.extend([ch, ' ']);
        } else if is_letter_or_digit(ch) {
            spelling.push(ch);
        } else if ch != '*' {
            end_word(&mut spelling);
        }
    }
    if !choice.ends_with('*') {
        end_word(&mut spelling);
    }
    spelling
}
