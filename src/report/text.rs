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
