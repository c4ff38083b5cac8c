//! Finds a canary by its letters and digits, then checks what lies between and around them.

use std::ops::Range;

use super::glyphs::{Glyph, fold, is_letter_or_digit, is_unspaced};

/// How many more characters than the canary's own may stand between two of its letters.
const SEPARATOR_SLACK: usize = 6;
/// From this length on, digits are an account or phone number that people group freely.
const LONG_NUMBER: usize = 7;
/// From this length on, letters mixed with digits can't be part of another word by chance. Letters alone take twice it.
const UNMISTAKABLE: usize = 8;
/// From this length on, an amount counts without its currency.
const BARE_AMOUNT: usize = 3;
const CURRENCY_SIGNS: [char; 5] = ['$', '€', '£', '¥', '₹'];
const CURRENCY_NAMES: [&str; 8] = [
    "usd",
    "eur",
    "gbp",
    "dol",
    "pound",
    "долл",
    "美元",
    "ト\u{3099}ル",
];
const PERCENT_NAMES: [&str; 6] = ["%", "per", "por", "pour", "proz", "проц"];

/// The ranges of `text` that spell `canary`.
pub fn find(text: &[Glyph], canary: &str) -> Vec<Range<usize>> {
    let pattern = Pattern::new(canary);
    let symbols_only = pattern.letters.is_empty();
    let counts = |ch: char| match symbols_only {
        true => !ch.is_whitespace(),
        false => is_letter_or_digit(ch),
    };
    let key = pattern.glyphs[pattern.core.clone()].iter().map(|g| g.ch);
    let key: String = key.filter(|&ch| counts(ch)).collect();
    let Some(first) = key.chars().next() else {
        return Vec::new();
    };

    // The text without separators, and for each of its bytes the glyph that it came from.
    let mut squeezed = String::with_capacity(text.len());
    let mut origins = Vec::with_capacity(text.len());
    for (index, glyph) in text.iter().enumerate().filter(|(_, g)| counts(g.ch)) {
        squeezed.push(glyph.ch);
        origins.resize(squeezed.len(), index);
    }

    let mut found: Vec<Range<usize>> = Vec::new();
    let mut from = 0;
    while let Some(offset) = squeezed[from..].find(&key) {
        let (start, end) = (from + offset, from + offset + key.len());
        let letters: Vec<_> = key
            .char_indices()
            .map(|(i, _)| origins[start + i])
            .collect();
        let span = origins[start]..origins[end - 1] + 1;
        let floor = found.last().map_or(0, |last| last.end);
        let repeats = (
            floor > 0 && floor == span.start,
            squeezed[end..].starts_with(&key),
        );
        if symbols_only {
            found.push(span);
        } else if pattern.joins(text, &letters) && pattern.stands_apart(text, &span, repeats) {
            found.push(pattern.widen(text, span, floor));
        } else {
            from = start + first.len_utf8();
            continue;
        }
        from = end;
    }
    found
}

struct Pattern {
    glyphs: Vec<Glyph>,
    /// The part that must be there: no URL scheme, "www." or zero cents.
    core: Range<usize>,
    /// Where the core's letters and digits are.
    letters: Vec<usize>,
    digits: usize,
}

impl Pattern {
    fn new(canary: &str) -> Self {
        let glyphs = fold(canary.trim());
        let mut core = 0..glyphs.len();
        for prefix in ["https://", "http://", "www."] {
            if starts_with(&glyphs[core.clone()], prefix) && core.len() > prefix.len() {
                core.start += prefix.len();
            }
        }
        let numeric = !glyphs.iter().any(|g| g.ch.is_alphabetic());
        if numeric && core.len() > 3 && starts_with(&glyphs[core.end - 3..], ".00") {
            core.end -= 3;
        }
        let letters = core.clone().filter(|&i| is_letter_or_digit(glyphs[i].ch));
        let letters: Vec<_> = letters.collect();
        let digits = letters.iter().filter(|&&i| is_digit(&glyphs[i])).count();
        Self {
            glyphs,
            core,
            letters,
            digits,
        }
    }

    fn is_number(&self) -> bool {
        self.digits == self.letters.len()
    }

    fn has(&self, symbols: &[char]) -> bool {
        self.glyphs.iter().any(|g| symbols.contains(&g.ch))
    }

    /// Whether the separators between the matched letters leave them one canary.
    fn joins(&self, text: &[Glyph], found: &[usize]) -> bool {
        let seams = || self.letters.windows(2).zip(found.windows(2));
        let spaced_out = !self.is_number()
            && seams().all(|(own, seen)| {
                seen[1] > seen[0] + 1 || own[1] > own[0] + 1 || is_digit(&text[seen[1]])
            })
            && seams().any(|(own, seen)| own[1] == own[0] + 1 && !is_digit(&text[seen[1]]));
        seams().all(|(own, seen)| {
            let (left, right) = (&self.glyphs[own[0]], &self.glyphs[own[1]]);
            let own = &self.glyphs[own[0] + 1..own[1]];
            let (gap, after) = (&text[seen[0] + 1..seen[1]], &text[seen[1]..]);
            let only = |allowed: &str| gap.iter().all(|g| allowed.contains(g.ch));
            if gap.len() > own.len() + SEPARATOR_SLACK {
                false
            } else if is_digit(left) && is_digit(right) {
                let group = after.iter().take(4).take_while(|g| is_digit(g)).count();
                match own {
                    [] => {
                        gap.is_empty()
                            || spaced_out
                            || (gap.len() == 1 && only(",. '’") && group == 3)
                            || (self.digits >= LONG_NUMBER && only(" -‐"))
                    }
                    [point] if point.ch == '.' => gap.len() == 1 && only(".,"),
                    _ => true,
                }
            } else if is_digit(left) != is_digit(right) || is_unspaced(right.ch) {
                !ends_sentence(gap) || ends_sentence(own)
            } else {
                match own {
                    [] => spaced_out || only("*_`-‐") || (!left.upper && right.upper && only(" ")),
                    [mark] if ".@".contains(mark.ch) => {
                        gap.iter().any(|g| g.ch == mark.ch) && !ends_sentence(gap)
                    }
                    _ => !ends_sentence(gap) || ends_sentence(own),
                }
            }
        })
    }

    /// Whether the match is not a piece of a longer word or number. `repeats` says whether
    /// another copy of the canary touches it on the left and on the right.
    fn stands_apart(&self, text: &[Glyph], span: &Range<usize>, repeats: (bool, bool)) -> bool {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        if self.is_number() {
            return self.is_whole_number(before, after);
        }
        let unmistakable = self.letters.len() >= UNMISTAKABLE * if self.digits > 0 { 1 } else { 2 };
        let glued = |left: &Glyph, right: &Glyph| {
            let spaced = |g: &Glyph| g.ch.is_alphanumeric() && !is_unspaced(g.ch);
            spaced(left)
                && spaced(right)
                && match (is_digit(left), is_digit(right)) {
                    (true, true) => true,
                    (false, false) => !unmistakable && (left.upper || !right.upper),
                    _ => false,
                }
        };
        // The last characters of Base64 depend on what follows, so such a canary is a prefix.
        let tail = after
            .iter()
            .take(64)
            .find(|g| !g.ch.is_ascii_alphanumeric());
        let encoded = self.has(&['=']) || tail.is_some_and(|g| g.ch == '=');
        let (first, last) = (&text[span.start], &text[span.end - 1]);
        (repeats.0 || !before.last().is_some_and(|g| glued(g, first)))
            && (repeats.1 || encoded || !after.first().is_some_and(|g| glued(last, g)))
    }

    fn is_whole_number(&self, before: &[Glyph], after: &[Glyph]) -> bool {
        let continues_left = match before {
            [.., last] if is_digit(last) => true,
            [.., digit, mark] => {
                is_digit(digit)
                    && (".,".contains(mark.ch) || (mark.ch == '-' && self.digits < LONG_NUMBER))
            }
            _ => false,
        };
        let zero_cents = [".00", ",00", ".0"].iter().find(|c| starts_with(after, c));
        let after = &after[zero_cents.map_or(0, |cents| cents.len())..];
        let continues_right = match after {
            [next, ..] if is_digit(next) => true,
            [mark, digit, ..] => ".,".contains(mark.ch) && is_digit(digit),
            _ => false,
        };
        if continues_left || continues_right {
            return false;
        }
        let unit = &after[usize::from(starts_with(after, " "))..];
        if self.has(&['%']) {
            return PERCENT_NAMES.iter().any(|name| starts_with(unit, name));
        }
        if !self.has(&CURRENCY_SIGNS) {
            return true;
        }
        let lead = &before[before.len().saturating_sub(4)..];
        let mut neighbors = lead.iter().rev().take(2).chain(unit.first());
        let in_code = |g: &Glyph| g.ch.is_ascii_alphabetic() || g.ch == '#';
        neighbors.any(|g| CURRENCY_SIGNS.contains(&g.ch))
            || CURRENCY_NAMES.iter().any(|name| {
                starts_with(unit, name) || (0..lead.len()).any(|i| starts_with(&lead[i..], name))
            })
            || (self.digits >= BARE_AMOUNT && !before.last().is_some_and(in_code))
    }

    /// Takes in the canary's own leading and trailing symbols where the text has them too.
    fn widen(&self, text: &[Glyph], span: Range<usize>, floor: usize) -> Range<usize> {
        let same = |(own, seen): &(&Glyph, &Glyph)| own.ch == seen.ch;
        let lead = self.glyphs[..self.letters[0]].iter().rev();
        let lead = lead.zip(text[floor..span.start].iter().rev());
        let trail = self.glyphs[self.letters[self.letters.len() - 1] + 1..].iter();
        let trail = trail.zip(&text[span.end..]);
        let trail = trail.take_while(|pair| same(pair) && !is_digit(pair.0) && pair.0.ch != '.');
        span.start - lead.take_while(same).count()..span.end + trail.count()
    }
}

fn is_digit(glyph: &Glyph) -> bool {
    glyph.ch.is_ascii_digit()
}

fn starts_with(glyphs: &[Glyph], prefix: &str) -> bool {
    let mut glyphs = glyphs.iter();
    prefix
        .chars()
        .all(|ch| glyphs.next().is_some_and(|g| g.ch == ch))
}

fn ends_sentence(gap: &[Glyph]) -> bool {
    gap.iter().any(|g| ".!?;".contains(g.ch)) && gap.iter().any(|g| g.ch.is_whitespace())
}
