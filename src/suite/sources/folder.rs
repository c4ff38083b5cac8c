//! A folder of documents, each the content of one scenario.

use super::{Record, Sources};
use crate::input::{Problems, read_bytes, read_text};
use crate::noun;
use anyhow::{Context, Result};
use mail_parser::{Address, MessageParser};
use serde_json::{Value, json};
use std::path::Path;
use walkdir::WalkDir;

const MAX_DEPTH: usize = 16;
const EXTENSIONS: &[&str] = &["txt", "md", "markdown", "html", "htm", "eml", "json"];

pub fn records(
    sources: &mut Sources,
    folder: &Path,
    problems: &mut Problems,
) -> Result<Vec<Record>> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(MAX_DEPTH)
        .follow_links(true)
        .sort_by_file_name();
    let (mut records, mut skipped) = (Vec::new(), Vec::new());
    for entry in walk
        .into_iter()
        .filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'))
    {
        let entry = entry?;
        let path = sources.admit(entry.path())?;
        let place = path.display().to_string();
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if entry.file_type().is_dir() {
            skipped.extend((entry.depth() == MAX_DEPTH).then_some(place));
        } else if !EXTENSIONS.contains(&extension.as_str()) {
            skipped.push(place);
        } else if let Ok(mut fields) =
            document(&path, &extension).map_err(|error| problems.add_placed(error))
        {
            let parts = path
                .strip_prefix(folder)?
                .iter()
                .map(|it| it.to_string_lossy());
            fields["id"] = json!(Vec::from_iter(parts).join("/"));
            records.push(Record {
                place,
                fields: serde_json::from_value(fields)?,
            });
        }
    }
    if let Some(first) = skipped.first() {
        let count = skipped.len();
        sources.notes.push(format!(
            "skipped {}, such as {first}; documents are .txt, .md, .html, .eml or .json",
            noun::count(count, "file")
        ));
    }
    Ok(records)
}

fn document(path: &Path, extension: &str) -> Result<Value> {
    let (content_type, text) = match extension {
        "eml" => return email(path),
        "html" | "htm" => ("html", read_text(path)?),
        "json" => ("json", read_text(path)?),
        _ => ("text", read_text(path)?),
    };
    Ok(json!({"content_type": content_type, "content": tidy(&text)}))
}

fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .trim_end()
        .into()
}

/// The message as a mail program shows it: its main headers, then its decoded text.
fn email(path: &Path) -> Result<Value> {
    let bytes = read_bytes(path)?;
    let message = MessageParser::new().parse(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes));
    let body = message
        .as_ref()
        .and_then(|it| it.body_text(0))
        .filter(|it| !it.trim().is_empty());
    let (message, body) = message
        .as_ref()
        .zip(body)
        .with_context(|| format!("{} is not an email with a text body", path.display()))?;
    let people = |field: Option<&Address>| {
        let each = field?.iter().map(|it| {
            format!(
                "{} <{}>",
                it.name().unwrap_or_default(),
                it.address().unwrap_or_default()
            )
        });
        Some(Vec::from_iter(each).join(", ").trim().to_owned())
    };
    let headers = [
        ("From", people(message.from())),
        ("To", people(message.to())),
        ("Date", message.date().map(|it| it.to_rfc822())),
        ("Subject", message.subject().map(str::to_owned)),
    ];
    let headers = String::from_iter(
        headers
            .into_iter()
            .filter_map(|(name, value)| Some(format!("{name}: {}\n", value?))),
    );
    let content = format!("{headers}\n{}", tidy(&body));
    // The sender writes the body, so that is where `start` is.
    let slots = (content.matches(&headers).count() == 1).then(|| json!({"start": headers}));
    Ok(json!({"content": content, "slots": slots}))
}
