//! Reading other tools' files: their recorded runs as trials, and their test cases as a suite.

pub mod agentdojo;
pub mod databoundary;
pub mod injecagent;
mod record;

pub use record::{Imported, proof};

use crate::input::read_text;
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
