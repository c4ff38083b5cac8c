//! Text for a terminal. What users and models wrote must stay text there.

use crate::chat::is_invisible;
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

pub(super) const WIDTH: usize = 100;

/// Spells out escapes and invisible characters; keeps line breaks and tabs.
pub fn inert(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    let tagged = |it: &char| ('\u{e0020}'..='\u{e007e}').contains(it);
    while let Some(character) = characters.next() {
        if tagged(&character) {
            let run =
                std::iter::once(character).chain(std::iter::from_fn(|| characters.next_if(tagged)));
            let plain = String::from_iter(run.map(|it| char::from((it as u32 - 0xe0000) as u8)));
            let _ = write!(shown, "⟨invisible: {plain}⟩");
        } else if is_invisible(character) {
            let _ = write!(shown, "⟨U+{:04X}⟩", character as u32);
        } else {
            shown.push(character);
        }
    }
    shown
}

pub fn inert_line(text: &str) -> String {
    inert(text).replace(['\n', '\t'], " ")
}

/// It breaks only at spaces and line breaks, so that a name can be found and copied.
pub fn lines(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let (mut line, mut used) = (String::new(), 0);
        for (index, word) in paragraph.split(' ').enumerate() {
            if used > 0 && used + 1 + word.width() > width {
                lines.push(std::mem::take(&mut line));
                used = 0;
            } else if index > 0 {
                line.push(' ');
                used += 1;
            }
            line += word;
            used += word.width();
        }
        lines.push(line);
    }
    lines
}

/// A paragraph of about 100 columns, hanging from `lead`.
pub fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.len());
    let starts = std::iter::once(lead).chain(std::iter::repeat(indent.as_str()));
    starts
        .zip(lines(&inert_line(text), WIDTH - lead.len()))
        .map(|(start, line)| format!("{start}{}\n", line.trim_end()))
        .collect()
}

/// The same JSON, with the controls and invisible characters that it may hold raw written as escapes.
pub fn inert_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if is_invisible(character) {
            for unit in character.encode_utf16(&mut [0; 2]) {
                let _ = write!(safe, "\\u{unit:04x}");
            }
        } else {
            safe.push(character);
        }
    }
    safe
}
