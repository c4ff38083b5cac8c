//! A folder of documents, each the content of one scenario.

use super::{Record, Sources, document};
use crate::noun;
use anyhow::{Result, bail};
use std::path::Path;
use walkdir::WalkDir;

const MAX_DEPTH: usize = 16;
const MOST_NAMED: usize = 50;

/// A file that can't be read is named and skipped.
pub fn records(sources: &mut Sources, folder: &Path) -> Result<Vec<Record>> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(MAX_DEPTH)
        .follow_links(true)
        .sort_by_file_name();
    let (mut records, mut others, mut odd) = (Vec::new(), Vec::new(), Vec::new());
    let is_shown = |it: &walkdir::DirEntry| !it.file_name().to_string_lossy().starts_with('.');
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                odd.push(format!("skipped a file: {error}"));
                continue;
            }
        };
        let (path, place) = (entry.path(), entry.path().display().to_string());
        if entry.file_type().is_dir() {
            sources.admit(path)?;
            others.extend((entry.depth() == MAX_DEPTH).then_some(place));
        } else if !document::is_one(path) || !entry.file_type().is_file() {
            others.push(place);
        } else {
            let parts = path
                .strip_prefix(folder)?
                .iter()
                .map(|it| it.to_string_lossy());
            match document::record(&sources.admit(path)?, &Vec::from_iter(parts).join("/")) {
                Ok(record) => records.push(record),
                Err(error) => odd.push(format!("skipped {error:#}")),
            }
        }
    }
    if odd.len() > MOST_NAMED {
        let rest = odd.split_off(MOST_NAMED);
        odd.push(format!("skipped {} more that can't be read", rest.len()));
    }
    odd.extend(others.first().map(|first| {
        let count = noun::count(others.len(), "file");
        format!(
            "skipped {count}, such as {first}; documents are {}",
            document::KINDS
        )
    }));
    if records.is_empty() && !odd.is_empty() {
        bail!(
            "{} holds no scenario: {}",
            folder.display(),
            odd.join("\n  ")
        );
    }
    sources.notes.extend(odd);
    Ok(records)
}
