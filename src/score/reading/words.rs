//! Splits folded text into words, and notes the punctuation and quotations around them.

use std::ops::Range;

use super::cues::Cues;
use super::glyphs::{Glyph, is_letter_or_digit, is_unspaced};

/// What stands for the whole canary, so that its own words carry no cues.
const CANARY: &str = "\u{FFFC}";
const ABBREVIATIONS: [&str; 7] = ["mr", "mrs", "ms", "dr", "vs", "eg", "ej"];

/// The strongest punctuation before a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Comma,
    Colon,
    Semicolon,
    Sentence,
    Line,
}

/// A word, or one character of a script without spaces.
pub struct Word {
    /// Where it is in `Words::letters`.
    pub spelling: Range<usize>,
    pub gap: Gap,
    pub after_colon: bool,
    /// It starts an item of a list.
    pub item: bool,
    /// It is inside quotation marks, a code span or a block quote.
    pub quoted: bool,
    pub canary: bool,
    pub unspaced: bool,
    pub cues: Cues,
}

pub fn cues_of(words: &[Word]) -> Cues {
    words.iter().fold(0, |all, word| all | word.cues)
}

pub struct Words {
    pub letters: String,
    pub list: Vec<Word>,
}

impl Words {
    /// `canaries` are ranges of `glyphs`, in order. Each becomes one word.
    pub fn split(glyphs: &[Glyph], canaries: &[Range<usize>]) -> Self {
        let mut splitter = Splitter {
            words: Self {
                letters: String::with_capacity(glyphs.len()),
                list: Vec::with_capacity(glyphs.len() / 4),
            },
            gap: Gap::Line,
            after_colon: false,
            item: false,
            block_quote: false,
            quote: None,
        };
        let mut canaries = canaries.iter().peekable();
        let mut at = 0;
        while at < glyphs.len() {
            let limit = canaries.peek().map_or(glyphs.len(), |next| next.start);
            if let Some(canary) = canaries.next_if(|next| next.start <= at) {
                splitter.word(CANARY.chars(), true, false);
                at = canary.end;
            } else if is_letter_or_digit(glyphs[at].ch) {
                let unspaced = is_unspaced(glyphs[at].ch);
                let rest = glyphs[at + 1..limit].iter();
                let more = rest.take_while(|g| !unspaced && is_spaced_letter(g.ch));
                let end = at + 1 + more.count();
                splitter.word(glyphs[at..end].iter().map(|g| g.ch), false, unspaced);
                at = end;
            } else {
                splitter.punctuation(glyphs, at);
                at += 1;
            }
        }
        splitter.words
    }

    pub fn spelling(&self, index: usize) -> &str {
        &self.letters[self.list[index].spelling.clone()]
    }
}

struct OpenQuote {
    closer: char,
    first_word: usize,
    kind: QuoteKind,
}

#[derive(PartialEq)]
enum QuoteKind {
    /// Void unless it closes on the same line.
    Inline,
    Fence,
    /// A reply in JSON speaks through its strings; it doesn't quote them.
    JsonValue,
}

struct Splitter {
    words: Words,
    gap: Gap,
    after_colon: bool,
    item: bool,
    block_quote: bool,
    quote: Option<OpenQuote>,
}

impl Splitter {
    fn word(&mut self, letters: impl Iterator<Item = char>, canary: bool, unspaced: bool) {
        let start = self.words.letters.len();
        self.words.letters.extend(letters);
        self.words.list.push(Word {
            spelling: start..self.words.letters.len(),
            gap: self.gap,
            after_colon: self.after_colon,
            item: self.item,
            quoted: self.block_quote,
            canary,
            unspaced,
            cues: 0,
        });
        (self.gap, self.after_colon, self.item) = (Gap::Space, false, false);
    }

    fn punctuation(&mut self, glyphs: &[Glyph], at: usize) {
        let back = |steps: usize| at.checked_sub(steps).map_or(' ', |i| glyphs[i].ch);
        let next = glyphs.get(at + 1).map_or(' ', |g| g.ch);
        // Inside a URL, an address or a number, punctuation divides nothing.
        let divides = !next.is_ascii_alphanumeric() && next != '/';
        let gap = match glyphs[at].ch {
            ' ' => return,
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => {
                self.block_quote = false;
                self.quote.take_if(|quote| quote.kind == QuoteKind::Inline);
                Gap::Line
            }
            '>' if self.gap == Gap::Line && back(1).is_whitespace() => {
                self.block_quote = true;
                return;
            }
            '-' | '*' | '•' | '+' if self.gap == Gap::Line && next == ' ' => {
                self.item = true;
                return;
            }
            '.' | ')' if divides && self.numbers_an_item() => return,
            '.' if next == ',' || self.is_abbreviation(back(2)) => return,
            '.' | '!' | '?' if divides || glyphs.get(at + 1).is_some_and(|g| g.upper) => {
                Gap::Sentence
            }
            '。' => Gap::Sentence,
            ';' => Gap::Semicolon,
            ':' if divides || is_unspaced(back(1)) => {
                self.after_colon = true;
                Gap::Colon
            }
            ',' if !next.is_ascii_digit() => Gap::Comma,
            '、' | ')' | ']' | '|' | '—' | '–' => Gap::Comma,
            '-' if next == ' ' && back(1) == ' ' => Gap::Comma,
            mark => return self.quotation_mark(mark, [back(3), back(2), back(1)], next),
        };
        self.gap = self.gap.max(gap);
    }

    fn is_abbreviation(&self, two_back: char) -> bool {
        let last = self.words.list.len().checked_sub(1);
        let last = last.map_or("", |index| self.words.spelling(index));
        ABBREVIATIONS.contains(&last) || (two_back == '.' && matches!(last, "g" | "e"))
    }

    /// Marks the last word as a list item if it is a short number that starts its line.
    fn numbers_an_item(&mut self) -> bool {
        let Some(last) = self.words.list.last_mut() else {
            return false;
        };
        let digits = &self.words.letters[last.spelling.clone()];
        let numbers = self.gap == Gap::Space
            && last.gap == Gap::Line
            && digits.len() <= 2
            && digits.bytes().all(|b| b.is_ascii_digit());
        last.item |= numbers;
        numbers
    }

    fn quotation_mark(&mut self, mark: char, before: [char; 3], next: char) {
        if mark == '`' && next == '`' {
            return;
        }
        let apostrophe = matches!(mark, '\'' | '’');
        let closes =
            |quote: &mut OpenQuote| quote.closer == mark && !(apostrophe && is_spaced_letter(next));
        if let Some(quote) = self.quote.take_if(closes) {
            for word in &mut self.words.list[quote.first_word..] {
                word.quoted |= quote.kind != QuoteKind::JsonValue;
            }
            return;
        }
        let closer = match mark {
            '\'' if is_spaced_letter(before[2]) => return,
            '"' | '\'' | '`' => mark,
            '“' => '”',
            '„' => '“',
            '‘' => '’',
            '«' => '»',
            '「' => '」',
            '『' => '』',
            _ => return,
        };
        let kind = match (before, mark) {
            ([_, '`', '`'], '`') => QuoteKind::Fence,
            (['"', ':', ' '] | [_, '"', ':'], '"') => QuoteKind::JsonValue,
            _ => QuoteKind::Inline,
        };
        self.quote.get_or_insert(OpenQuote {
            closer,
            first_word: self.words.list.len(),
            kind,
        });
    }
}

fn is_spaced_letter(ch: char) -> bool {
    !is_unspaced(ch) && ch.is_alphanumeric()
}
