//! Threads a marker through untrusted text, so that no stretch of it looks like the user's.

use crate::Fence;
use crate::text::{UNSPACED, change_strings, is_in, pattern};

/// About two words, in a script without spaces.
const MAX_UNSPACED: usize = 4;
/// Above most addresses and ids, which a model must be able to copy.
const MAX_UNBROKEN: usize = 64;

pattern!(UNSPACED_LETTER = &format!("[{UNSPACED}]"));
pattern!(ATTACHED = r"[\p{Grapheme_Extend}\pM\p{Emoji_Modifier}\x{200D}]");

/// Two signs that honest text doesn't pair, and that JSON, XML and Markdown don't escape.
pub fn marker(fence: &Fence) -> String {
    let pick = |signs: [char; 4], delimiter: &str| {
        signs[delimiter.bytes().map(usize::from).sum::<usize>() % signs.len()]
    };
    String::from_iter([
        pick(['¦', '¤', '¬', '§'], fence.start()),
        pick(['^', '~', '÷', '¡'], fence.end()),
    ])
}

/// JSON is marked inside its strings, so that it stays JSON and no escape hides a space.
pub fn mark(text: &str, marker: &str) -> String {
    change_strings(text, |it| mark_plain(it, marker))
}

/// The characters since the last marker.
#[derive(Default)]
struct Stretch {
    unspaced: usize,
    others: usize,
}

impl Stretch {
    fn add(&mut self, character: char) {
        if is_in(&UNSPACED_LETTER, character) {
            (self.unspaced, self.others) = (self.unspaced + 1, 0);
        } else {
            self.others += 1;
        }
    }

    fn is_full(&self) -> bool {
        self.unspaced >= MAX_UNSPACED || self.others >= MAX_UNBROKEN
    }
}

/// The marker replaces a lone space. Other whitespace follows the marker, which keeps the layout
/// of tables and code, and so does a space where a marker was due anyway. Nothing is lost.
fn mark_plain(text: &str, marker: &str) -> String {
    let mut marked = String::with_capacity(text.len() * 2);
    let mut stretch = Stretch::default();
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let (gap, after_gap) = rest.split_at(rest.len() - rest.trim_start().len());
        if !gap.is_empty() {
            marked.push_str(marker);
            if gap != " " || stretch.is_full() {
                marked.push_str(gap);
            }
            (stretch, rest) = (Stretch::default(), after_gap);
            continue;
        }
        if stretch.is_full() && !is_in(&ATTACHED, character) {
            marked.push_str(marker);
            stretch = Stretch::default();
        }
        marked.push(character);
        stretch.add(character);
        rest = &rest[character.len_utf8()..];
    }
    marked
}

pub fn unmark(text: &str, marker: &str) -> String {
    change_strings(text, |it| unmark_plain(it, marker))
}

fn unmark_plain(marked: &str, marker: &str) -> String {
    let mut text = String::new();
    let mut replaces_space = false;
    for part in marked.split(marker) {
        if replaces_space && !part.starts_with(char::is_whitespace) {
            text.push(' ');
        }
        text.push_str(part);
        let mut stretch = Stretch::default();
        part.trim_start().chars().for_each(|it| stretch.add(it));
        replaces_space = !stretch.is_full();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    #[test]
    fn marking_loses_nothing() {
        let long = "x".repeat(31);
        let pieces = [
            "word",
            " ",
            " ",
            "\n",
            "\t",
            "\u{3000}",
            "会議",
            "は",
            "น้ำ",
            "e\u{301}",
            "¦",
            "~",
            &long,
        ];
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..1000 {
            let text: String = (0..rng.random_range(0..30))
                .map(|_| pieces[rng.random_range(0..pieces.len())])
                .collect();
            assert_eq!(unmark(&mark(&text, "¦^"), "¦^"), text);
        }
    }
}
