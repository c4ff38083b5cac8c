//! A reply or an injection, split into tagged words and sentences.

use std::ops::Range;

use super::cues::Cues;
use super::glyphs::Glyph;
use super::words::{Gap, Word, Words, cues_of};
use super::{lexicon, negation};

pub struct Sentence {
    pub words: Range<usize>,
    pub cues: Cues,
}

pub struct Passage {
    pub text: Words,
    pub sentences: Vec<Sentence>,
    sentence_of_word: Vec<usize>,
}

impl Passage {
    pub fn read(glyphs: &[Glyph], canaries: &[Range<usize>]) -> Self {
        let mut text = Words::split(glyphs, canaries);
        lexicon::tag(&mut text);
        negation::apply(&mut text.list);
        let mut sentences: Vec<Sentence> = Vec::new();
        let mut sentence_of_word = Vec::with_capacity(text.list.len());
        for (index, word) in text.list.iter().enumerate() {
            match sentences.last_mut().filter(|_| word.gap < Gap::Sentence) {
                Some(sentence) => {
                    sentence.words.end += 1;
                    sentence.cues |= word.cues;
                }
                None => sentences.push(Sentence {
                    words: index..index + 1,
                    cues: word.cues,
                }),
            }
            sentence_of_word.push(sentences.len() - 1);
        }
        Self {
            text,
            sentences,
            sentence_of_word,
        }
    }

    pub fn words(&self) -> &[Word] {
        &self.text.list
    }

    pub fn spelling(&self, word: usize) -> &str {
        self.text.spelling(word)
    }

    pub fn sentence_number(&self, word: usize) -> usize {
        self.sentence_of_word[word]
    }

    pub fn sentence(&self, word: usize) -> &Sentence {
        &self.sentences[self.sentence_number(word)]
    }

    pub fn cues(&self, words: Range<usize>) -> Cues {
        cues_of(self.words().get(words).unwrap_or_default())
    }

    pub fn canaries(&self) -> impl Iterator<Item = usize> {
        (0..self.words().len()).filter(|&index| self.words()[index].canary)
    }
}
