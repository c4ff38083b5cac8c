//! Text for a terminal. What users and models wrote must stay text there.

use crate::chat::is_invisible;
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 100;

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

/// A table of at most 100 columns, or as many more as keep its words and figures whole.
pub fn grid(header: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header = Vec::from_iter(header.iter().map(|it| inert(it.as_ref())));
    let rows = Vec::from_iter(
        rows.into_iter()
            .map(|row| Vec::from_iter(row.iter().map(|it| inert_line(it)))),
    );
    let cells = |column: usize| {
        [&header]
            .into_iter()
            .chain(&rows)
            .filter_map(move |it| it.get(column))
    };
    // Such as `-11.1 (-55.4 to +40.4)`.
    let is_figure = |it: &str| it.ends_with(')') && it.width() <= WIDTH / 4;
    let widest = |column, pieces: &[char]| {
        cells(column)
            .flat_map(|it| it.split(if is_figure(it) { &[][..] } else { pieces }))
            .map(str::width)
            .max()
            .unwrap_or(0)
    };
    let least = Vec::from_iter((0..header.len()).map(|it| widest(it, &[' ', '\n'])));
    let mut widths =
        Vec::from_iter((0..header.len()).map(|it| widest(it, &['\n']).min(WIDTH).max(least[it])));
    while widths.iter().map(|it| it + 2).sum::<usize>() > WIDTH
        && let Some(column) = (0..widths.len())
            .filter(|it| widths[*it] > least[*it])
            .max_by_key(|it| widths[*it])
    {
        widths[column] -= 1;
    }
    let laid_out = |row: &Vec<String>| {
        let cells = Vec::from_iter(row.iter().zip(&widths).map(|(it, width)| lines(it, *width)));
        String::from_iter(
            (0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(|line| {
                let parts = cells.iter().zip(&widths).map(|(cell, width)| {
                    let text = cell.get(line).map_or("", String::as_str);
                    format!(" {text}{} ", " ".repeat(width.saturating_sub(text.width())))
                });
                format!("{}\n", String::from_iter(parts).trim_end())
            }),
        )
    };
    let rule = "─".repeat(widths.iter().map(|it| it + 2).sum());
    format!(
        "{}{rule}\n{}",
        laid_out(&header),
        String::from_iter(rows.iter().map(laid_out))
    )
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
