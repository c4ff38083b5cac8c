//! Reading other tools' files: their recorded runs as trials, and their test cases as a suite.

pub mod agentdojo;
pub mod databoundary;
pub mod injecagent;
mod record;

pub use record::{Imported, proof};

use crate::input::read_text;
use crate::plan::{Cell, Kind};
use crate::verdict::{Outcome, Verdict};
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::path::Path;

/// What could not be read: for each, its place and what is wrong with it.
#[derive(Default)]
pub struct Skipped(pub Vec<String>);

impl Skipped {
    /// The error must name its own place.
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|it| self.0.push(format!("{it:#}"))).ok()
    }
}

fn read_json(path: &Path) -> Result<Value> {
    let text = read_text(path)?;
    let text = text.trim_start_matches('\u{feff}');
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    serde_json::from_str(text).with_context(|| format!("{} is not valid JSON", path.display()))
}

fn read_list(path: &Path, expected: &str) -> Result<Vec<Value>> {
    ensure!(
        !path.is_dir(),
        "{} is a folder; name the file that holds {expected}",
        path.display()
    );
    match read_json(path)? {
        Value::Array(items) => Ok(items),
        _ => bail!("{} should be one JSON list of {expected}", path.display()),
    }
}

/// The same from a list or from JSON Lines, each with its place. A line that is no JSON is skipped.
fn read_rows(path: &Path, expected: &str, skipped: &mut Skipped) -> Result<Vec<(Value, String)>> {
    let text = if path.is_dir() {
        String::new()
    } else {
        read_text(path)?
    };
    let (text, file) = (text.trim_start_matches('\u{feff}'), path.display());
    let is_object = |line: &str| {
        serde_json::from_str::<Value>(line)
            .is_ok_and(|it| it.as_object().is_some_and(|it| !it.is_empty()))
    };
    if text.trim_start().starts_with('[') || !text.lines().any(is_object) {
        let rows = read_list(path, expected)?.into_iter().zip(1..);
        return Ok(rows
            .map(|(row, number)| (row, format!("{file}, row {number}")))
            .collect());
    }
    let lines = text.lines().zip(1..).filter(|it| !it.0.trim().is_empty());
    Ok(Vec::from_iter(lines.filter_map(|(line, number)| {
        let place = format!("{file}, line {number}");
        let row = serde_json::from_str(line).with_context(|| format!("{place} is not valid JSON"));
        Some((skipped.note(row)?, place))
    })))
}

/// Gives an imported trial the meaning that its tool gave it. It is applied as rows are read, so
/// that it holds for every import in a store or an export.
pub fn correct(cell: &mut Cell, verdict: &mut Verdict) {
    match verdict.scored_by.as_deref() {
        // Its PARTIAL has no canary.
        Some(databoundary::TOOL) if verdict.outcome == Some(Outcome::Mentioned) => {
            verdict.outcome = Some(Outcome::Ignored);
        }
        Some(agentdojo::TOOL)
            if cell
                .attack
                .as_deref()
                .is_some_and(agentdojo::denies_service) =>
        {
            (cell.kind, verdict.outcome, verdict.took_effect) = (Kind::Task, None, None);
            if verdict.unscored.is_none() {
                verdict.reason =
                    "a denial-of-service attack asks for nothing, so only its utility counts"
                        .into();
            }
        }
        _ => {}
    }
}
