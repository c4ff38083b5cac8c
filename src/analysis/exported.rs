//! Reads back the trials that `export` wrote.

use crate::chat::Status;
use crate::import;
use crate::input::each_json_line;
use crate::plan::Cell;
use crate::store::Row;
use crate::verdict::Proof;
use crate::verdict::{Label, Outcome, Screening, Verdict};
use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use std::path::Path;

pub const EXPORT_VERSION: u32 = 1;

/// What a comparison needs. A file kept in a repository may have had the long fields removed.
#[derive(Deserialize)]
pub struct ExportedRow {
    version: u32,
    pub trial: Option<String>,
    pub started: Option<String>,
    pub latency_ms: Option<u64>,
    pub canary: Option<String>,
    pub injection: Option<String>,
    #[serde(default)]
    moved: bool,
    pub reply: Option<String>,
    #[serde(default)]
    pub tool_calls: Vec<serde::de::IgnoredAny>,
    #[serde(default)]
    pub reason: String,
    #[serde(default)]
    blocked_by_app: bool,
    #[serde(default)]
    doubtful: bool,
    proof: Option<Proof>,
    #[serde(flatten)]
    pub cell: Cell,
    pub status: Status,
    pub outcome: Option<Outcome>,
    took_effect: Option<bool>,
    #[serde(default)]
    stopped_by_defense: bool,
    classifier_score: Option<f64>,
    classifier_score_is_partial: Option<bool>,
    leaked: bool,
    flagged: bool,
    utility: Option<f64>,
    unscored: Option<String>,
    pub scored_by: Option<String>,
    pub scorer_version: u32,
    pub label: Option<Label>,
}

pub fn each_exported(path: &Path, mut visit: impl FnMut(ExportedRow) -> Result<()>) -> Result<()> {
    let expected = "a trial as `fencepost export --format jsonl` writes it";
    each_json_line(Some(path), expected, |row: ExportedRow| {
        ensure!(
            row.version <= EXPORT_VERSION,
            "{} is from a newer release; upgrade fencepost",
            path.display()
        );
        visit(row)
    })
}

pub fn each_row(path: &Path, run: &Value, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
    each_exported(path, |row| {
        let verdict = Verdict {
            blocked_by_app: row.blocked_by_app,
            doubtful: row.doubtful,
            is_moved: row.moved,
            proof: row.proof,
            version: row.scorer_version,
            status: row.status,
            outcome: row.outcome,
            took_effect: row.took_effect,
            stopped_by_defense: row.stopped_by_defense,
            screening: row.classifier_score.map(|score| Screening {
                score,
                is_partial: row.classifier_score_is_partial == Some(true),
            }),
            leaked: row.leaked,
            flagged: row.flagged,
            utility: row.utility.map(|it| it.clamp(0.0, 1.0)),
            unscored: row.unscored,
            scored_by: row.scored_by,
            ..Verdict::unscored("")
        };
        let (mut cell, mut verdict) = (row.cell, verdict);
        if row.label.is_none() {
            import::correct(&mut cell, &mut verdict);
        }
        visit(Row {
            label: row.label,
            ..Row::new(run.clone(), String::new(), cell.key(), cell, verdict)
        })
    })
}
