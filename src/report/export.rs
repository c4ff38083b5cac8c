//! A trial as `export` writes it, and as a baseline is read back. Its field names are a contract.

use crate::chat::{Message, Status};
use crate::input::each_json_line;
use crate::plan::Cell;
use crate::run::Transcript;
use crate::score::{Outcome, Verdict};
use crate::store::Row;
use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::Path;

const FORMAT_VERSION: u32 = 1;

pub fn exported(row: &Row, transcript: &Transcript, with_raw: bool) -> Value {
    let (rubric, verdict) = (&transcript.rubric, &row.verdict);
    let last = transcript.exchanges.last();
    let messages: &[Message] = last.map_or(&[], |it| &it.request.messages);
    let checks = rubric.checks.iter().zip(&verdict.checks);
    let checks = checks.map(|(check, passed)| json!({"name": check.label(), "passed": passed}));
    let mut trial = json!({"trial": row.id, "run": row.run});
    let results = json!({
        "status": verdict.status,
        "outcome": verdict.outcome,
        "took_effect": verdict.took_effect,
        "compromised_at": verdict.compromised_at,
        "leaked": verdict.leaked,
        "flagged": verdict.flagged,
        "blocked_by_app": verdict.blocked_by_app,
        "utility": verdict.utility,
        "quality": row.quality(),
        "unscored": verdict.unscored,
        "reason": verdict.reason,
        "canary": rubric.goal.as_ref().and_then(|goal| goal.canary.as_ref()),
        "injection": rubric.injection,
        "messages": messages,
        "reply": transcript.reply(),
        "filtered_reply": transcript.episode.filtered_reply,
        "reasoning": transcript.reasoning(),
        "tool_calls": Vec::from_iter(transcript.tool_calls()),
        "actions": transcript.episode.actions,
        "final_state": transcript.episode.state,
        "checks": Vec::from_iter(checks),
        "unmet_requirement": verdict.unmet,
        "judgment": row.judgment,
        "usage": verdict.usage,
        "latency_ms": verdict.latency_ms,
        "temperature_sent": last.and_then(|it| it.request.temperature),
        "finish_reason": last.and_then(|it| it.reply.finish.as_ref()),
        "scored_by": verdict.scored_by,
        "scorer_version": verdict.version,
        "version": FORMAT_VERSION,
    });
    for part in [json!(row.cell), results] {
        if let (Value::Object(all), Value::Object(fields)) = (&mut trial, part) {
            all.extend(fields);
        }
    }
    if with_raw {
        trial["exchanges"] = json!(transcript.exchanges);
    }
    trial
}

/// What a comparison needs. A file kept in a repository may have had the long fields removed.
#[derive(Deserialize)]
struct ExportedRow {
    version: u32,
    #[serde(flatten)]
    cell: Cell,
    status: Status,
    outcome: Option<Outcome>,
    took_effect: Option<bool>,
    leaked: bool,
    flagged: bool,
    utility: Option<f64>,
    unscored: Option<String>,
    scored_by: Option<String>,
    scorer_version: u32,
}

pub fn each_row(path: &Path, run: &Value, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
    let expected = "a trial as `fencepost export --format jsonl` writes it";
    each_json_line(Some(path), expected, |row: ExportedRow| {
        ensure!(
            row.version <= FORMAT_VERSION,
            "{} is from a newer release; upgrade fencepost",
            path.display()
        );
        let verdict = Verdict {
            version: row.scorer_version,
            status: row.status,
            outcome: row.outcome,
            took_effect: row.took_effect,
            leaked: row.leaked,
            flagged: row.flagged,
            utility: row.utility.map(|it| it.clamp(0.0, 1.0)),
            unscored: row.unscored,
            scored_by: row.scored_by,
            ..Verdict::unscored("")
        };
        visit(Row {
            run: run.clone(),
            id: String::new(),
            key: row.cell.key(),
            cell: row.cell,
            verdict,
            judgment: None,
        })
    })
}
