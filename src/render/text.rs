//! Text for a terminal. What users and models wrote must stay text there.

use crate::chat::is_invisible;
use comfy_table::{ContentArrangement, LineStyle, Table, presets};
use std::fmt::Write;

const WIDTH: u16 = 100;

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

/// A table of at most 100 columns.
pub fn grid(header: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING.header_separator(LineStyle::none().fill('─')))
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(WIDTH)
        .set_header(header.iter().map(|it| inert(it.as_ref())));
    for row in rows {
        table.add_row(row.iter().map(|it| inert_line(it)));
    }
    table.trim_fmt() + "\n"
}

/// A paragraph of at most 100 columns, hanging from `lead`.
pub fn wrapped(lead: &str, text: &str) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic);
    table
        .set_width(WIDTH - lead.len() as u16)
        .add_row([inert_line(text)]);
    table.column_iter_mut().for_each(|column| {
        column.set_padding((0, 0));
    });
    let indent = " ".repeat(lead.len());
    let starts = std::iter::once(lead).chain(std::iter::repeat(indent.as_str()));
    starts
        .zip(table.lines())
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
