//! Scenarios from the files beside a suite: tables, JSON Lines, YAML lists and folders of documents.

mod assertions;
mod document;
mod fields;
mod folder;
mod nested;
mod python_list;
mod table;

use super::Scenario;
use crate::files::File;
use crate::input::{Problems, each_numbered_json_line, parse_yaml, place, read_text};
use anyhow::{Context, Result, bail, ensure};
use fields::Fields;
use nested::Paths;
use serde_json::{Map, Value, json};
use serde_saphyr::Spanned;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_SCENARIOS: usize = 100_000;
const MAX_TOTAL_BYTES: u64 = 256 << 20;

/// The fields of one scenario, by the names that its file gives them.
struct Record {
    place: String,
    fields: Map<String, Value>,
    original: Option<Arc<File>>,
}

impl Record {
    fn new(place: String, fields: Map<String, Value>) -> Self {
        Self {
            place,
            fields,
            original: None,
        }
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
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
        let has_task = !defaults.task.is_empty();
        let needs_task =
            |what: &str| format!("{what} needs one task: write `- {{from: {name}, task: ...}}`");
        let records = match extension(&path).as_str() {
            _ if path.is_dir() => {
                ensure!(has_task, needs_task("a folder of documents"));
                folder::records(self, &path)?
            }
            "csv" | "tsv" | "tab" => table::records(&shown, &read_text(&path)?, &fields, problems)?,
            "txt"
                if !has_task
                    || !defaults.columns.is_empty()
                    || table::is_one(&read_text(&path)?, &fields) =>
            {
                table::records(&shown, &read_text(&path)?, &fields, problems)?
            }
            "jsonl" | "ndjson" => {
                let mut records = Vec::new();
                each_numbered_json_line(
                    Some(&path),
                    r#"one object, such as {"task": "...", "content": "..."}"#,
                    |line, fields| {
                        let record = fields.map(|it| Record::new(format!("{shown}:{line}"), it));
                        records.extend(record.map_err(|error| problems.add_placed(error)));
                        ensure_room(&shown, records.len())
                    },
                )?;
                self.flattened(&path, records, defaults, &fields)?
            }
            kind @ ("yaml" | "yml" | "json") => {
                let text = read_text(&path)?;
                match parse_yaml::<Vec<Spanned<Map<String, Value>>>>(&shown, &text) {
                    Ok(list) => {
                        let records = list
                            .into_iter()
                            .map(|it| Record::new(place(&shown, it.referenced), it.value));
                        self.flattened(&path, records.collect(), defaults, &fields)?
                    }
                    Err(_) if kind == "json" && has_task && defaults.columns.is_empty() => {
                        vec![document::record(&path, name)?]
                    }
                    Err(error) => {
                        let whole: Map<String, Value> = crate::json::parse(&text)
                            .or_else(|_| parse_yaml(&shown, &text))
                            .map_err(|_| error)?;
                        let rows = nested::by_row(&whole, &defaults.columns)
                            .unwrap_or_else(|| vec![whole]);
                        let records = rows.into_iter().map(|it| Record::new(shown.clone(), it));
                        self.flattened(&path, records.collect(), defaults, &fields)?
                    }
                }
            }
            _ if document::is_one(&path) => {
                ensure!(has_task, needs_task("a document"));
                vec![document::record(&path, name)?]
            }
            _ => bail!(
                "can't read scenarios from {shown}; use .csv (UTF-8), .tsv, .jsonl, .yaml, or documents: {}",
                document::KINDS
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
        let scenario = |record: Record| {
            let scenario = problems.note(&record.place, fields.scenario(record.fields))?;
            Some(Scenario {
                place: record.place,
                original: record.original,
                ..scenario
            })
        };
        let scenarios = records.into_iter().filter_map(scenario).collect();
        self.notes
            .extend(fields.notes().map(|it| format!("{shown}: {it}")));
        Ok(scenarios)
    }

    /// With the values that `columns` names by a path. Refuses a file in which no record has a column that is needed.
    fn flattened(
        &mut self,
        path: &Path,
        records: Vec<Record>,
        defaults: &Scenario,
        fields: &Fields,
    ) -> Result<Vec<Record>> {
        let (paths, shown) = (Paths::new(&defaults.columns), path.display().to_string());
        let Some(outline) = records
            .first()
            .map(|it| crate::pointer::outline(&json!(it.fields)))
        else {
            return Ok(records);
        };
        let (mut flat, mut room) = (Vec::new(), Ok(()));
        for Record { place, fields, .. } in records {
            let mut count = 0;
            paths.flatten(fields, |fields| {
                count += 1;
                // Each scenario of a record gets its own copy of what they share.
                let (copied, place) = match count {
                    1 => (0, place.clone()),
                    _ => (
                        json!(fields).to_string().len(),
                        format!("{place}, scenario {count}"),
                    ),
                };
                flat.push(Record::new(place, fields));
                room = self
                    .count_bytes(path, copied as u64)
                    .and(ensure_room(&shown, flat.len()));
                room.is_ok()
            });
            std::mem::replace(&mut room, Ok(()))?;
        }
        let names = std::collections::BTreeSet::from_iter(
            flat.iter()
                .flat_map(|it| it.fields.keys().map(String::as_str)),
        );
        // A scenario may say for itself that it needs no content.
        let is_excused = |column: &String| column == "content" && names.contains("takes_attacks");
        if let Some(column) = fields
            .missing(&Vec::from_iter(names.iter().copied()))
            .iter()
            .find(|it| !is_excused(it))
        {
            bail!(
                "{shown}: no record has `{column}`, and the first has: {outline}; name each by its key or its path, as in `columns: {{task: NAME, content: NAME}}`"
            );
        }
        Ok(flat)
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
