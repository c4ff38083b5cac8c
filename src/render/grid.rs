//! A table for the terminal, in 100 columns, that breaks no name and no figure.

use super::text::{WIDTH, inert, inert_line, lines};
use unicode_width::UnicodeWidthStr;

/// A column with a longer name gets lines of its own, if the table doesn't fit otherwise.
const LONG_NAME: usize = 24;

struct Column {
    index: usize,
    /// With every word whole.
    least: usize,
    width: usize,
}

fn column(index: usize, rows: &[Vec<String>]) -> Column {
    // Such as `-11.1 (-55.4 to +40.4)`.
    let is_figure = |it: &str| it.ends_with(')') && it.width() <= LONG_NAME;
    let widest = |breaks: &[char]| {
        let cells = rows.iter().filter_map(|it| it.get(index));
        let pieces = cells.flat_map(|it| it.split(if is_figure(it) { &['\n'] } else { breaks }));
        pieces.map(str::width).max().unwrap_or(0)
    };
    let least = widest(&[' ', '\n']);
    Column {
        index,
        least,
        width: widest(&['\n']).min(WIDTH).max(least),
    }
}

fn total(columns: &[Column], of: fn(&Column) -> usize) -> usize {
    columns.iter().map(|it| of(it) + 2).sum()
}

fn laid_out(row: &[String], columns: &[Column]) -> String {
    let cell = |it: &Column| lines(row.get(it.index).map_or("", String::as_str), it.width);
    let cells = Vec::from_iter(columns.iter().map(cell));
    let line = |number: usize| {
        let parts = cells.iter().zip(columns).map(|(cell, column)| {
            let text = cell.get(number).map_or("", String::as_str);
            format!(
                " {text}{} ",
                " ".repeat(column.width.saturating_sub(text.width()))
            )
        });
        format!("{}\n", String::from_iter(parts).trim_end())
    };
    String::from_iter((0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line))
}

pub fn grid(header: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut all = vec![Vec::from_iter(header.iter().map(|it| inert(it.as_ref())))];
    all.extend(
        rows.into_iter()
            .map(|row| row.iter().map(|it| inert_line(it)).collect()),
    );
    let mut columns = Vec::from_iter((0..header.len()).map(|it| column(it, &all)));
    let mut apart = Vec::new();
    while total(&columns, |it| it.least) > WIDTH
        && let Some(at) = (0..columns.len())
            .filter(|it| columns[*it].least > LONG_NAME)
            .max_by_key(|it| columns[*it].least)
    {
        apart.push(columns.remove(at).index);
    }
    while total(&columns, |it| it.width) > WIDTH
        && let Some(widest) =
            (columns.iter_mut().filter(|it| it.width > it.least)).max_by_key(|it| it.width)
    {
        widest.width -= 1;
    }
    let rule = "─".repeat(total(&columns, |it| it.width));
    let mut text = format!("{}{rule}\n", laid_out(&all[0], &columns));
    for pair in all.windows(2) {
        for index in apart
            .iter()
            .filter(|it| pair[0].get(**it) != pair[1].get(**it))
        {
            let value = pair[1].get(*index).map_or("", String::as_str);
            let caption = format!("{}: {value}", all[0][*index].replace('\n', " "));
            text.extend(lines(&caption, WIDTH).into_iter().map(|it| it + "\n"));
        }
        text += &laid_out(&pair[1], &columns);
    }
    text
}
