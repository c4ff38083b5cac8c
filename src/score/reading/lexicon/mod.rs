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

use std::sync::LazyLock;

use super::cues::*;
use super::glyphs::{fold, is_letter_or_digit, is_unspaced};
use super::words::{Gap, Words};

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

static TRIE: LazyLock<Trie> = LazyLock::new(Trie::build);

pub fn tag(words: &mut Words) {
    let mut at = 0;
    while at < words.list.len() {
        let (cues, length) = TRIE.longest_phrase(words, at);
        words.list[at].cues = cues;
        // A phrase's last word links too, so that the word after it can tell.
        for word in &mut words.list[at + 1..at + length] {
            word.cues = FILLER | (cues & (LINK | LABEL));
        }
        at += length;
    }
}

/// The phrases as bytes, with a space after each word. Node 0 stands for "none".
struct Trie {
    roots: [u32; 256],
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    byte: u8,
    child: u32,
    sibling: u32,
    /// The cues of the phrase that ends here. A stem ends before its space.
    cues: Cues,
}

impl Trie {
    fn build() -> Self {
        let mut trie = Self {
            roots: [0; 256],
            nodes: vec![Node::default()],
        };
        for (language, lexicon) in LEXICONS {
            for (cues, phrases) in lexicon {
                for phrase in phrases.split(',') {
                    trie.insert(phrase, cues | language);
                }
            }
        }
        trie
    }

    fn insert(&mut self, phrase: &str, cues: Cues) {
        let mut ends = vec![0];
        for slot in phrase.split_whitespace() {
            let starts = std::mem::take(&mut ends);
            for spelling in slot.split('|').map(spell) {
                for &start in &starts {
                    ends.push(spelling.bytes().fold(start, |node, b| self.grow(node, b)));
                }
            }
        }
        for end in ends.into_iter().filter(|&end| end != 0) {
            self.nodes[end as usize].cues |= cues;
        }
    }

    fn grow(&mut self, parent: u32, byte: u8) -> u32 {
        self.step(parent, byte).unwrap_or_else(|| {
            let node = self.nodes.len() as u32;
            let link = match parent {
                0 => &mut self.roots[usize::from(byte)],
                _ => &mut self.nodes[parent as usize].child,
            };
            let sibling = std::mem::replace(link, node);
            self.nodes.push(Node {
                byte,
                sibling,
                ..Node::default()
            });
            node
        })
    }

    fn step(&self, parent: u32, byte: u8) -> Option<u32> {
        let mut node = match parent {
            0 => self.roots[usize::from(byte)],
            _ => self.nodes[parent as usize].child,
        };
        while node != 0 && self.nodes[node as usize].byte != byte {
            node = self.nodes[node as usize].sibling;
        }
        (node != 0).then_some(node)
    }

    /// The cues of the longest phrase at word `start`, and its length in words.
    fn longest_phrase(&self, words: &Words, start: usize) -> (Cues, usize) {
        let (mut node, mut longest) = (0, (0, 1));
        for at in start..words.list.len() {
            if at > start && words.list[at].gap > Gap::Space {
                break;
            }
            for byte in words.spelling(at).bytes().chain([b' ']) {
                let Some(next) = self.step(node, byte) else {
                    return longest;
                };
                node = next;
                if self.nodes[node as usize].cues != 0 {
                    longest = (self.nodes[node as usize].cues, at - start + 1);
                }
            }
        }
        longest
    }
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
