//! One document as the content of a scenario.

use super::{Record, extension};
use crate::chat::is_blank;
use crate::files::{File, Format, header_block, html, text::tidy};
use crate::input::{read_bytes, read_text};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::Path;

pub const KINDS: &str = ".txt, .md, .html, .eml, .pdf, .docx or .json";
const EXTENSIONS: &str = "txt md markdown html htm eml json pdf docx";
/// A file is stored with its run, and edited for each trial.
const MAX_FILE_BYTES: u64 = 32 << 20;

pub fn is_one(path: &Path) -> bool {
    EXTENSIONS.split(' ').any(|it| it == extension(path))
}

pub fn record(path: &Path, id: &str) -> Result<Record> {
    let place = path.display().to_string();
    let (mut content_type, mut original) = ("text", None);
    let content = match extension(path).as_str() {
        "html" | "htm" => {
            content_type = "html";
            html::decode(&read_bytes(path)?).context(place.clone())?
        }
        kind @ ("pdf" | "docx" | "eml") => {
            let file = file(path, serde_json::from_value(json!(kind))?).context(place.clone())?;
            original.insert(file).text().context(place.clone())?
        }
        "json" => {
            content_type = "json";
            let text = tidy(&read_text(path)?);
            serde_json::from_str::<serde::de::IgnoredAny>(&text)
                .with_context(|| format!("{place}: it is not JSON"))?;
            text
        }
        _ => read_text(path)?,
    };
    let content = tidy(&content);
    let is_empty =
        is_blank(&content) || (content_type == "html" && is_blank(&html::text(&content)));
    ensure!(
        !is_empty,
        "{place}: it has no text{}",
        if extension(path) == "pdf" {
            "; a scan needs OCR first"
        } else {
            ""
        }
    );
    // A mail with no body of its own is set as a new one.
    original.take_if(|it| it.format == Format::Eml && it.takes_injections().is_err());
    original
        .iter()
        .try_for_each(File::takes_injections)
        .context(place.clone())?;
    // The sender writes the body, so that is where `start` is.
    let is_mail = extension(path) == "eml";
    let headers = header_block(&content).filter(|it| is_mail && content.matches(it).count() == 1);
    let slots = headers.map(|it| json!({"start": it}));
    let fields =
        json!({"id": id, "content_type": content_type, "content": content, "slots": slots});
    Ok(Record {
        place,
        fields: serde_json::from_value(fields)?,
        original: original.map(Into::into),
    })
}

fn file(path: &Path, format: Format) -> Result<File> {
    ensure!(
        format == Format::Eml || path.metadata()?.len() <= MAX_FILE_BYTES,
        "it is over the limit of {} MiB; keep some of its pages",
        MAX_FILE_BYTES >> 20
    );
    let bytes = read_bytes(path)?;
    File::checked(
        format,
        bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes).into(),
    )
}
