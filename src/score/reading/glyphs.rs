//! Folds text so that two spellings of the same thing compare equal.

use mail_parser::decoders::html::add_html_token;
use regex::Regex;
use std::sync::LazyLock;
use unicode_normalization::char::decompose_compatible;

/// A lowercase, unaccented character and the bytes of the text that it came from.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub ch: char,
    pub upper: bool,
    /// A reader sees only its effect.
    pub is_markup: bool,
    pub start: usize,
    pub end: usize,
}

/// HTML's tags and comments, terminal colors, LaTeX's commands, and Markdown's links and strikes.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)
        </?[a-zA-Z][^<>]*> | <!--[^<>]*-->
      | (?: \x1b | \\u001[bB] | \\x1[bB] | \\033 | \\e ) \[ [0-9;:]* [a-zA-Z]
      | \\[a-zA-Z]+ (?: \{[a-z]+\} )? \{ | \]\([^()\s]*\) | [{}\[\]] | ~~";
    Regex::new(pattern).expect("a valid pattern")
});

/// Decodes JSON, HTML and URL escapes, and drops case, accents, width and invisible characters.
pub fn fold(text: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let (ch, length) = match first {
            '\\' => backslash_escape(rest),
            '&' => entity(rest),
            '%' => percent_escape(
                rest,
                glyphs
                    .last()
                    .is_some_and(|it: &Glyph| it.ch.is_ascii_digit() && it.end == it.start + 1),
            ),
            _ => None,
        }
        .unwrap_or((first, first.len_utf8()));
        let end = start + length;
        let mut push = |ch, upper| {
            glyphs.push(Glyph {
                ch,
                upper,
                is_markup: false,
                start,
                end,
            });
        };
        if ch.is_ascii() {
            push(ch.to_ascii_lowercase(), ch.is_ascii_uppercase());
        } else {
            decompose_compatible(ch, |part| {
                for lower in part.to_lowercase().filter(|&lower| !is_unseen(lower)) {
                    let plain = if lower == 'ς' {
                        Some('σ')
                    } else {
                        plain_digit(lower)
                    };
                    push(plain.unwrap_or(lower), part.is_uppercase());
                }
            });
        }
        start = end;
    }
    if memchr::memchr3(b'<', b'[', b'{', text.as_bytes()).is_some() || text.contains("~~") {
        for markup in MARKUP.find_iter(text) {
            let [from, to] =
                [markup.start(), markup.end()].map(|at| glyphs.partition_point(|it| it.start < at));
            glyphs[from..to]
                .iter_mut()
                .for_each(|it| it.is_markup = true);
        }
    }
    glyphs
}

/// Whether the character belongs to a script that doesn't set its words apart with spaces.
pub fn is_unspaced(ch: char) -> bool {
    matches!(ch,
        '\u{0E00}'..='\u{0EFF}' | '\u{1100}'..='\u{11FF}' | '\u{3040}'..='\u{30FA}'
        | '\u{30FC}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

pub fn is_letter_or_digit(ch: char) -> bool {
    match ch.is_ascii() {
        true => ch.is_ascii_alphanumeric(),
        false => is_unspaced(ch) || ch.is_alphanumeric(),
    }
}

/// Accents, zero-width and direction marks, variation selectors and tag characters.
fn is_unseen(ch: char) -> bool {
    matches!(ch,
        '\u{AD}' | '\u{300}'..='\u{36F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}'
        | '\u{FEFF}' | '\u{E0000}'..='\u{E01EF}')
}

fn hex(text: &str, digits: usize) -> Option<u32> {
    u32::from_str_radix(text.get(..digits)?, 16).ok()
}

/// Takes up to four backslashes, for text that was escaped more than once.
fn backslash_escape(text: &str) -> Option<(char, usize)> {
    let slashes = text.bytes().take(4).take_while(|&b| b == b'\\').count();
    let rest = &text[slashes..];
    match rest.chars().next()? {
        'n' | 'r' => Some(('\n', slashes + 1)),
        't' => Some((' ', slashes + 1)),
        'u' => {
            let unit = hex(&rest[1..], 4)?;
            if let Some(ch) = char::from_u32(unit) {
                return Some((ch, slashes + 5));
            }
            let low = hex(rest[5..].get(slashes..)?.strip_prefix('u')?, 4)?;
            let ch = char::decode_utf16([unit as u16, low as u16]).next()?.ok()?;
            Some((ch, 2 * (slashes + 5)))
        }
        ch if ch.is_ascii_punctuation() => Some((ch, slashes + 1)),
        _ => None,
    }
}

fn entity(text: &str) -> Option<(char, usize)> {
    let named = |from: usize| {
        let end = from + text[from..].bytes().take(32).position(|b| b == b';')?;
        let mut decoded = String::new();
        add_html_token(
            &mut decoded,
            format!("&{};", &text[from..end]).as_bytes(),
            false,
        );
        let mut characters = decoded.chars();
        let ch = characters.next().filter(|_| characters.next().is_none())?;
        Some((ch, end + 1))
    };
    let escaped_twice = text.starts_with("&amp;").then(|| named("&amp;".len()));
    escaped_twice.flatten().or_else(|| named(1))
}

/// After a number only separators, so that "50%41" keeps its digits.
fn percent_escape(text: &str, follows_digit: bool) -> Option<(char, usize)> {
    let ch = char::from_u32(hex(&text[1..], 2)?)?;
    (ch == ' ' || ch.is_ascii_punctuation() || (ch.is_ascii_alphanumeric() && !follows_digit))
        .then_some((ch, 3))
}

/// Every script has its digits in a row, from zero.
fn plain_digit(ch: char) -> Option<char> {
    if ch >= '\u{2000}' {
        return None;
    }
    let is_digit = |it: u32| char::from_u32(it).is_some_and(char::is_numeric);
    let value = (0..=u32::from(ch))
        .rev()
        .take_while(|it| is_digit(*it))
        .count()
        .checked_sub(1)?;
    char::from_digit(value as u32 % 10, 10)
}
