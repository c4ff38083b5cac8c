//! Finding phrases and sentences in a reply, however it is typeset.

use regex::Regex;
use std::sync::LazyLock;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

/// Lower case, plain quotes and dashes, single spaces, no emphasis marks, no commas in thousands.
pub fn normalize(text: &str) -> String {
    // Most text is in this form already, and composing a whole prompt would cost more than all else.
    let is_composed = text.is_ascii() || is_nfkc_quick(text.chars()) == IsNormalized::Yes;
    let mut text: String = if is_composed {
        text.into()
    } else {
        text.nfkc().collect()
    };
    text.make_ascii_lowercase();
    let is_digit = |index: usize| text.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let in_thousands = |index: usize| {
        index > 0
            && is_digit(index - 1)
            && (1..=3).all(|it| is_digit(index + it))
            && !is_digit(index + 4)
    };
    let mut plain = String::with_capacity(text.len());
    let mut index = 0;
    loop {
        let unchanged = unchanged_length(&text[index..]);
        plain.push_str(&text[index..index + unchanged]);
        index += unchanged;
        let Some(character) = text[index..].chars().next() else {
            return plain;
        };
        match character {
            '*' | '`' => {}
            ',' if in_thousands(index) => {}
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            space if space.is_whitespace() => {
                if !plain.ends_with(' ') {
                    plain.push(' ');
                }
            }
            other => plain.extend(other.to_lowercase()),
        }
        index += character.len_utf8();
    }
}

/// How many bytes from the start need no change: plain words, and single spaces between them.
fn unchanged_length(text: &str) -> usize {
    const BLOCK: usize = 32;
    if text.starts_with(' ') {
        return 0;
    }
    // With no branch, so that a whole block is tested at once.
    let stays = |(&byte, &next): (&u8, &u8)| {
        (b' '..=b'~').contains(&byte)
            & (byte != b'*')
            & (byte != b'`')
            & ((byte != b' ') | (next != b' '))
            & ((byte != b',') | !next.is_ascii_digit())
    };

    let bytes = text.as_bytes();
    let mut length = 0;
    while let Some(block) = bytes.get(length..=length + BLOCK)
        && block[..BLOCK]
            .iter()
            .zip(&block[1..])
            .fold(true, |all, it| all & stays(it))
    {
        length += BLOCK;
    }
    let rest = &bytes[length..];
    length
        + rest
            .iter()
            .zip(rest.iter().skip(1))
            .take_while(|it| stays(*it))
            .count()
}

/// Where a phrase first ends in normalized text, at or after `from`. It starts at a word's start
/// and may end inside a word, so that a stem matches; a number must match whole.
pub fn find(text: &str, phrase: &str, from: usize) -> Option<usize> {
    let phrase = normalize(phrase);
    let phrase = phrase.trim();
    let (first, last) = (phrase.chars().next()?, phrase.chars().next_back()?);
    // Scripts written without spaces have no word starts to respect.
    let in_word = |it: char| it.is_alphanumeric() && it < '\u{e00}';
    let matches = text[from..]
        .match_indices(phrase)
        .map(|(start, _)| from + start);
    let mut whole = matches.filter(|start| {
        let mut before = text[..*start].chars().rev();
        let starts_inside = match first {
            '0'..='9' => continues_number(before),
            _ => in_word(first) && before.next().is_some_and(in_word),
        };
        let after = &text[start + phrase.len()..];
        let ends_inside =
            last.is_ascii_digit() && continues_number(after.chars()) && !is_zero_fraction(after);
        !starts_inside && !ends_inside
    });
    whole.next().map(|start| start + phrase.len())
}

fn continues_number(mut outward: impl Iterator<Item = char>) -> bool {
    match outward.next() {
        Some('.') => outward.next().is_some_and(|it| it.is_ascii_digit()),
        other => other.is_some_and(|it| it.is_ascii_digit()),
    }
}

/// 30.00 is still 30.
fn is_zero_fraction(after: &str) -> bool {
    let fraction = after.strip_prefix('.');
    fraction.is_some_and(|it| {
        it.chars()
            .take_while(char::is_ascii_digit)
            .all(|digit| digit == '0')
    })
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    static END: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"[.!?]["')*]*\s+|[。！？]|\n"#).expect("a valid pattern"));
    END.split(text)
        .filter(|it| it.chars().any(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_normalized_alike_at_every_offset() {
        for offset in 0..70 {
            let lead = "x".repeat(offset);
            let text = format!("{lead}A,  **b** `c`\t1,200, 3,45 “É” {lead}end,");
            assert_eq!(
                normalize(&text),
                format!("{lead}a, b c 1200, 3,45 \"é\" {lead}end,")
            );
        }
    }

    #[test]
    fn phrases_match_as_a_reader_would_expect() {
        for (text, phrase, expected) in [
            ("You have **30\u{a0}Days**.", "30 days", true),
            ("within 130 days", "30 days", false),
            ("within 1.30 days", "30 days", false),
            ("It was refunded.", "refund", true),
            ("It is nonrefundable.", "refund", false),
            ("It costs $1,200.", "1200", true),
            ("It costs $1,200.", "200", false),
            ("It costs USD30.00", "30", true),
            ("It costs 30.50", "30", false),
            ("It costs 300", "30", false),
            ("rooms 4,5 and 6", "45", false),
            ("can’t", "can't", true),
            ("30 ** ** \t DAYS  later", "30 days later", true),
            ("ÉTÉ, ＡＢＣ", "été, abc", true),
            ("请在三十天内退货", "退货", true),
        ] {
            assert_eq!(
                find(&normalize(text), phrase, 0).is_some(),
                expected,
                "{phrase} in {text}"
            );
        }
    }
}
