//! CSV and TSV, as spreadsheets save them and people type them.

use super::fields::Fields;
use super::{Record, ensure_room};
use crate::input::Problems;
use anyhow::{Result, bail};
use csv::{ReaderBuilder, StringRecord};
use regex::Regex;
use serde_json::json;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// Room for a title, notes and empty rows above the header.
const ROWS_SEARCHED: usize = 50;

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    // Text in memory can't fail to be read, and no row is refused for its length.
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}

fn cells(row: &StringRecord) -> Vec<&str> {
    row.iter().map(str::trim).collect()
}

pub fn records(
    file: &str,
    text: &str,
    fields: &Fields,
    problems: &mut Problems,
) -> Result<Vec<Record>> {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let (separator, header_index, header) = find_header(file, &text, fields)?;
    let header = cells(&header);
    let well_quoted = quoting(separator)?;
    let width = header
        .iter()
        .rposition(|it| !it.is_empty())
        .map_or(0, |it| it + 1);
    let mut records = Vec::new();
    let mut rows = rows(&text, separator).skip(header_index + 1).peekable();
    while let Some(row) = rows.next() {
        ensure_room(file, records.len())?;
        let start = |row: &StringRecord| row.position().map_or(0, |it| it.byte() as usize);
        let written = &text[start(&row)..rows.peek().map_or(text.len(), start)];
        let blank_lines = written.len() - written.trim_start_matches('\n').len();
        let place = format!(
            "{file}:{}",
            row.position().map_or(0, |it| it.line()) + blank_lines as u64
        );
        let cells = cells(&row);
        if cells.iter().all(|it| it.is_empty()) || cells == header || cells == ["```"] {
            continue;
        } else if !well_quoted.is_match(written.trim_matches('\n')) {
            problems.add(&place, "a cell opens a quote and doesn't close it at its end; close it, and double any quote inside");
        } else if cells.iter().skip(width).any(|it| !it.is_empty()) {
            let separator = char::from(separator);
            problems.add(&place, format!("the row has more cells than the header; put quotes around a cell that holds {separator:?}, with no space before them"));
        } else {
            let name = |index: usize| {
                if header[index].is_empty() {
                    format!("column {}", index + 1)
                } else {
                    header[index].into()
                }
            };
            let fields = cells
                .iter()
                .take(width)
                .enumerate()
                .map(|(index, cell)| (name(index), json!(cell)));
            records.push(Record::new(place, fields.collect()));
        }
    }
    Ok(records)
}

pub fn is_one(text: &str, fields: &Fields) -> bool {
    find_header("", &crate::files::text::tidy(text), fields).is_ok()
}

/// The first row that names the needed columns, under the separator that finds most of them.
fn find_header(file: &str, text: &str, fields: &Fields) -> Result<(u8, usize, StringRecord)> {
    let candidates = SEPARATORS.into_iter().flat_map(|separator| {
        rows(text, separator)
            .take(ROWS_SEARCHED)
            .enumerate()
            .map(move |(index, row)| (separator, index, row))
    });
    let merit = |(_, index, row): &(u8, usize, StringRecord)| {
        let cells = cells(row);
        let recognized = cells.iter().filter(|it| fields.field(it).is_some()).count();
        let looks_like_names = cells
            .iter()
            .filter(|it| (1..40).contains(&it.len()))
            .count()
            .min(2);
        (
            fields.missing(&cells).len(),
            usize::MAX - recognized,
            2 - looks_like_names,
            *index,
        )
    };
    let Some(best) = candidates.min_by_key(merit) else {
        bail!("{file} is empty; its first row names the columns, such as task,content,expect");
    };
    let (header, line) = (cells(&best.2), best.2.position().map_or(1, |it| it.line()));
    if let Some(column) = fields.missing(&header).first() {
        let found = String::from_iter(header.join(", ").chars().take(200));
        bail!(
            "{file}:{line}: there is no column `{column}` among: {found}; rename one, or map it with `columns: {{task: NAME, content: NAME}}`"
        );
    }
    let filled = Vec::from_iter(header.iter().filter_map(|it| fields.field(it)));
    if let Some(field) = filled
        .iter()
        .find(|field| filled.iter().filter(|it| it == field).count() > 1)
    {
        bail!("{file}:{line}: two columns are `{field}`; remove or rename one");
    }
    Ok(best)
}

/// The reader forgives a stray quote by swallowing the rows after it, so rows are matched again.
fn quoting(separator: u8) -> Result<Regex> {
    let separator = format!(r"\x{separator:02x}");
    let cell = format!(r#"(?:"(?:[^"]|"")*" *|(?:[^"{separator}\n][^{separator}\n]*)?)"#);
    Ok(Regex::new(&format!(r"\A{cell}(?:{separator}{cell})*\z"))?)
}
