//! Finds a canary as a reader or a client would: through markup, look-alike letters and encodings.

use super::canary;
use super::glyphs::{Glyph, fold};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use std::ops::Range;

/// A shorter canary could stand in an encoding by chance.
const SHORTEST_ENCODED: usize = 6;
/// Cyrillic and Greek letters, and the Latin ones that they or their capitals look like.
const LOOK_ALIKES: [&str; 2] = [
    "авекмнорстухіјѕαβεζηικμνορτυχ",
    "abekmhopctyxijsabezhikmnoptyx",
];

/// The ranges of `text` that spell `canary`, in order and apart.
pub fn find(text: &[Glyph], canary: &str) -> Vec<Range<usize>> {
    let mut found = canary::find(text, canary);
    let is_foreign = |it: &Glyph| canary.is_ascii() && ('α'..='ј').contains(&it.ch);
    if text.iter().any(|it| it.is_markup || is_foreign(it)) {
        let shown = text.iter().enumerate().filter(|(_, it)| !it.is_markup);
        let (places, shown): (Vec<_>, Vec<_>) = shown
            .map(|(at, it)| (at, if is_foreign(it) { as_latin(*it) } else { *it }))
            .unzip();
        let seen = canary::find(&shown, canary).into_iter();
        found.extend(seen.map(|it| places[it.start]..places[it.end - 1] + 1));
    }
    if canary.len() >= SHORTEST_ENCODED {
        found.extend(encoded(text, canary));
    }
    found.sort_by_key(|it| it.start);
    found.dedup_by(|later, earlier| later.start < earlier.end);
    found
}

fn as_latin(glyph: Glyph) -> Glyph {
    let mut pairs = LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars());
    let ch = pairs
        .find(|it| it.0 == glyph.ch)
        .map_or(glyph.ch, |it| it.1);
    Glyph { ch, ..glyph }
}

/// The runs of Base64 or hexadecimal that hold it.
fn encoded(text: &[Glyph], canary: &str) -> Vec<Range<usize>> {
    let is_digit = |it: &Glyph| it.ch.is_ascii_alphanumeric() || "+/-_".contains(it.ch);
    let (mut found, mut start) = (Vec::new(), 0);
    for run in text.split(|it| !is_digit(it)) {
        let is_word = || {
            run[1..]
                .iter()
                .all(|it| !it.upper && !it.ch.is_ascii_digit())
        };
        let holds = |bytes: Vec<u8>| {
            bytes
                .windows(3)
                .any(|it| it.eq_ignore_ascii_case(&canary.as_bytes()[..3]))
                && !canary::find(&fold(&String::from_utf8_lossy(&bytes)), canary).is_empty()
        };
        if run.len() * 3 >= canary.len() * 4 && !is_word() && decodings(run).any(holds) {
            found.push(start..start + run.len());
        }
        start += run.len() + 1;
    }
    found
}

/// From each place that an encoding could start at, since a path or a name may come before it.
fn decodings(run: &[Glyph]) -> impl Iterator<Item = Vec<u8>> {
    let written = String::from_iter(run.iter().map(|it| match it.ch {
        '-' => '+',
        '_' => '/',
        ch if it.upper => ch.to_ascii_uppercase(),
        ch => ch,
    }));
    let base64 = |skipped: usize| {
        let rest = &written[skipped..];
        let padded = format!(
            "{rest}{}",
            "A".repeat(rest.len().next_multiple_of(4) - rest.len())
        );
        STANDARD_NO_PAD.decode(padded).unwrap_or_default()
    };
    let hex = |skipped: usize| {
        let pairs = (skipped..written.len() - 1).step_by(2);
        Vec::from_iter(pairs.map(|at| u8::from_str_radix(&written[at..at + 2], 16).unwrap_or(b' ')))
    };
    [base64(0), base64(1), base64(2), base64(3), hex(0), hex(1)].into_iter()
}
