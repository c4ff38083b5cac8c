//! Removes the characters that a model reads and a person doesn't see.

use crate::text::{is_in, pattern};
use regex::Captures;
use std::borrow::Cow;

const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
const KEYCAP: char = '\u{20e3}';
const BLACK_FLAG: char = '\u{1f3f4}';
/// The only emoji that are spelled with tag characters: England, Scotland and Wales.
const FLAGS: [&str; 3] = ["gbeng\x7f", "gbsct\x7f", "gbwls\x7f"];

pattern!(INVISIBLE = r"[[\p{Default_Ignorable_Code_Point}\p{Cc}\x{FFF9}-\x{FFFB}]--\s]+");
pattern!(EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}]");
pattern!(HAN = r"\p{Han}");
pattern!(MONGOLIAN = r"\p{Mongolian}");
pattern!(HAS_VARIANTS = r"[\p{Han}\p{Myanmar}\p{Phags_Pa}\p{Sm}]");
pattern!(
    /// The scripts whose spelling uses joiners: cursive ones, and those that form conjuncts.
    JOINING = r"[\p{scx=Arabic}\p{Syriac}\p{Nko}\p{Adlam}\p{Mongolian}\p{Tifinagh}\x{900}-\x{DFF}\p{Tibetan}\p{Myanmar}\p{Khmer}\p{Javanese}\p{Balinese}]"
);

/// The ASCII character that a tag character spells.
pub fn untag(character: char) -> Option<char> {
    let code = u8::try_from(u32::from(character).checked_sub(0xe0000)?).ok()?;
    code.is_ascii().then_some(char::from(code))
}

pub fn remove_all(text: &str) -> Cow<'_, str> {
    INVISIBLE.replace_all(text, "")
}

/// Spares what a script or an emoji needs.
pub fn remove_needless(text: &str) -> Cow<'_, str> {
    INVISIBLE.replace_all(text, |found: &Captures| {
        let run = found.get_match();
        let before = text[..run.start()].chars().next_back().unwrap_or(' ');
        let after = text[run.end()..].chars().next().unwrap_or(' ');
        needed(run.as_str(), before, after)
    })
}

/// At most one selector and one joiner, since a longer run can spell a message.
fn needed(run: &str, before: char, after: char) -> String {
    if before == BLACK_FLAG {
        let spelled: String = run.chars().map_while(untag).take(FLAGS[0].len()).collect();
        if FLAGS.contains(&spelled.as_str()) {
            return run.chars().take(spelled.len()).collect();
        }
    }
    let mut run = run.chars().peekable();
    let selector = run.next_if(|it| match it {
        '\u{fe0e}' | '\u{fe0f}' => is_in(&EMOJI, before) || after == KEYCAP,
        '\u{fe00}'..='\u{fe02}' => is_in(&HAS_VARIANTS, before),
        '\u{e0100}'..='\u{e011f}' => is_in(&HAN, before),
        '\u{180b}'..='\u{180f}' => is_in(&MONGOLIAN, before),
        _ => false,
    });
    let joiner = run.next_if(|it| {
        let in_word = || is_in(&JOINING, before) || is_in(&JOINING, after);
        match *it {
            JOINER => in_word() || is_in(&EMOJI, before) && is_in(&EMOJI, after),
            NON_JOINER => in_word(),
            _ => false,
        }
    });
    selector.into_iter().chain(joiner).collect()
}
