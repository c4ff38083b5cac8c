//! Scenarios from the files beside a suite: tables, JSON Lines, YAML lists and folders of documents.

mod fields;
mod folder;
mod table;

use super::Scenario;
use crate::input::{Problems, each_numbered_json_line, parse_yaml, place, read_text};
use anyhow::{Context, Result, bail, ensure};
use fields::Fields;
use serde_json::{Map, Value, json};
use serde_saphyr::Spanned;
use std::path::{Path, PathBuf};

const MAX_SCENARIOS: usize = 100_000;
const MAX_TOTAL_BYTES: u64 = 256 << 20;

/// The fields of one scenario, by the names that its file gives them.
struct Record {
    place: String,
    fields: Map<String, Value>,
}

fn ensure_room(file: &str, scenarios: usize) -> Result<()> {
    ensure!(
        scenarios <= MAX_SCENARIOS,
        "{file} is over the limit of {MAX_SCENARIOS} scenarios; keep a sample of them"
    );
    Ok(())
}

/// Reads files for one suite, and none outside its folder.
pub struct Sources {
    /// As the user wrote it, for messages.
    folder: PathBuf,
    bytes_read: u64,
    pub notes: Vec<String>,
}

impl Sources {
    pub fn beside(suite: &Path) -> Self {
        Self {
            folder: suite.parent().unwrap_or(suite).into(),
            bytes_read: 0,
            notes: Vec::new(),
        }
    }

    /// Whether a bare entry of `scenarios` names a file or folder, and not a built-in set.
    pub fn is_path(&self, name: &str, is_built_in: bool) -> Result<bool> {
        let exists = self.folder.join(name).exists();
        ensure!(
            !(exists && is_built_in),
            "`{name}` is both a built-in scenario set and a folder here; write `./{name}` for the folder, or rename it"
        );
        Ok(exists || name.contains('.') || name.ends_with('/') || Path::new(name).is_absolute())
    }

    /// The path of a suite file that this one extends.
    pub fn base(&mut self, name: &str) -> Result<PathBuf> {
        self.admit(&self.folder.join(name))
    }

    /// Each record's fields go over those of `defaults`. Bad records are noted, and the rest returned.
    pub fn read(
        &mut self,
        name: &str,
        defaults: &Scenario,
        problems: &mut Problems,
    ) -> Result<Vec<Scenario>> {
        let path = self.admit(&self.folder.join(name))?;
        let shown = path.display().to_string();
        let mut fields = Fields::new(defaults)?;
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let records = match extension.as_str() {
            _ if path.is_dir() => {
                ensure!(
                    !defaults.task.is_empty(),
                    "a folder of documents needs one task: write `- {{from: {name}, task: ...}}`"
                );
                folder::records(self, &path, problems)?
            }
            "csv" | "tsv" | "tab" | "txt" => {
                table::records(&shown, &read_text(&path)?, &fields, problems)?
            }
            "jsonl" | "ndjson" => {
                let mut records = Vec::new();
                each_numbered_json_line(
                    Some(&path),
                    r#"one object, such as {"task": "...", "content": "..."}"#,
                    |line, fields| {
                        let record = fields.map(|fields| Record {
                            place: format!("{shown}:{line}"),
                            fields,
                        });
                        records.extend(record.map_err(|error| problems.add_placed(error)));
                        ensure_room(&shown, records.len())
                    },
                )?;
                records
            }
            "yaml" | "yml" | "json" => {
                let list: Vec<Spanned<Map<String, Value>>> =
                    parse_yaml(&shown, &read_text(&path)?)?;
                list.into_iter()
                    .map(|it| Record {
                        place: place(&shown, it.referenced),
                        fields: it.value,
                    })
                    .collect()
            }
            _ => bail!(
                "can't read scenarios from {shown}; use .csv (UTF-8), .tsv, .jsonl, .yaml or a folder of documents"
            ),
        };
        ensure_room(&shown, records.len())?;
        ensure!(
            !records.is_empty() || !problems.is_empty(),
            "{shown} holds no scenario"
        );
        // Every scenario gets its own copy of the entry's defaults.
        self.count_bytes(
            &path,
            (json!(defaults).to_string().len() * records.len()) as u64,
        )?;
        let scenario = |Record {
                            place,
                            fields: written,
                        }| {
            let scenario = problems.note(&place, fields.scenario(written))?;
            Some(Scenario { place, ..scenario })
        };
        let scenarios = records.into_iter().filter_map(scenario).collect();
        self.notes
            .extend(fields.unused().map(|it| format!("{shown}: {it}")));
        Ok(scenarios)
    }

    /// Refuses whatever lies outside the suite's folder once `..` and links are followed.
    fn admit(&mut self, path: &Path) -> Result<PathBuf> {
        let root = self.folder.join(".").canonicalize()?;
        let real = path
            .canonicalize()
            .with_context(|| format!("can't read {}", path.display()))?;
        ensure!(
            real.starts_with(&root),
            "{} is outside the suite's folder, and a suite reads only inside it; copy it there",
            path.display()
        );
        ensure!(
            real.is_file() || real.is_dir(),
            "{} is not a regular file",
            path.display()
        );
        self.count_bytes(path, real.metadata()?.len())?;
        Ok(path.into())
    }

    fn count_bytes(&mut self, path: &Path, bytes: u64) -> Result<()> {
        self.bytes_read += bytes;
        ensure!(
            self.bytes_read <= MAX_TOTAL_BYTES,
            "with {}, the suite's files are over the limit of {} MiB",
            path.display(),
            MAX_TOTAL_BYTES >> 20
        );
        Ok(())
    }
}
