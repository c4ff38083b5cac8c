//! Stored trials: each transcript with its verdict.

use super::Store;
use crate::chat::Reply;
use crate::plan::Cell;
use crate::transcript::Transcript;
use crate::verdict::Verdict;
use anyhow::{Context, Result};
use rusqlite::params;
use serde_json::Value;
use std::collections::HashMap;
use std::collections::HashSet;

/// A trial without its transcript, which is all that a summary needs.
pub struct Row {
    /// The run's number, or the file that it was read from.
    pub run: Value,
    pub id: String,
    pub cell: Cell,
    pub verdict: Verdict,
    /// What the run's judge said of it.
    pub judge_reply: Option<Reply>,
    /// Its cell's key.
    pub key: i64,
    /// The first scenario with the same task and content, if its own is a copy.
    pub copy_of: Option<String>,
}

impl Row {
    pub fn axis(&self, name: &str) -> Value {
        if name == "run" {
            self.run.clone()
        } else {
            self.cell.axis(name)
        }
    }
}

impl Store {
    /// Visits a run's trials in the order they arrived, from one snapshot of the store.
    pub fn each_row(&self, run: i64, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
        let mut query = self.connection.prepare(
            "SELECT id, coordinates, verdict, trials.cell, reply FROM trials NOT INDEXED
             LEFT JOIN ratings ON ratings.run = ?1 AND ratings.cell = trials.cell
                 AND judge = (SELECT judge FROM runs WHERE runs.id = ?1)
             WHERE trials.run = ?1",
        )?;
        let mut rows = query.query([run])?;
        while let Some(row) = rows.next()? {
            let judge_reply = row.get_ref(4)?.as_str_or_null()?.map(serde_json::from_str);
            visit(Row {
                run: run.into(),
                judge_reply: judge_reply.transpose()?,
                id: row.get(0)?,
                cell: serde_json::from_str(row.get_ref(1)?.as_str()?)?,
                verdict: serde_json::from_str(row.get_ref(2)?.as_str()?)?,
                key: row.get(3)?,
                copy_of: None,
            })?;
        }
        Ok(())
    }

    /// The latest run that holds a trial whose id starts so.
    pub fn run_of_trial(&self, prefix: &str) -> Result<i64> {
        let sql = "SELECT run FROM trials JOIN runs ON run = runs.id
                   WHERE substr(trials.id, 1, length(?1)) = ?1 ORDER BY recency DESC LIMIT 1";
        self.value(sql, [prefix])?.with_context(|| {
            format!("no trial's id starts with `{prefix}`; `fencepost list trials` has the ids")
        })
    }

    /// The cause of one of a run's errors.
    pub fn first_error(&self, run: i64) -> Result<Option<String>> {
        let sql =
            "SELECT verdict ->> 'reason' FROM trials WHERE run = ? AND status = 'error' LIMIT 1";
        self.value(sql, [run])
    }

    /// For each cell with a result other than an error, the number that its trial's id spells.
    pub fn done(&self, run: i64) -> Result<HashMap<i64, u64>> {
        let mut query = self
            .connection
            .prepare("SELECT cell, id FROM trials WHERE run = ? AND status != 'error'")?;
        let rows = query.query_map([run], |row| <(i64, String)>::try_from(row))?;
        rows.map(|row| {
            let (cell, id) = row?;
            Ok((cell, u64::from_str_radix(&id, 16)?))
        })
        .collect()
    }

    /// Every cell that has a trial.
    pub fn cells(&self, run: i64) -> Result<Vec<i64>> {
        self.column("SELECT cell FROM trials WHERE run = ?", [run])
    }

    /// The cells whose verdicts depend on this control.
    pub fn cells_under(&self, run: i64, control: i64) -> Result<Vec<i64>> {
        self.column(
            "SELECT cell FROM trials WHERE run = ? AND control = ?",
            [run, control],
        )
    }

    /// The cells that await this receipt.
    pub fn cells_awaiting(&self, run: i64, receipt: i64) -> Result<Vec<i64>> {
        let sql = "SELECT cell FROM trials WHERE run = ? AND verdict ->> 'awaits' = ?";
        self.column(sql, [run, receipt])
    }

    pub fn awaited_receipts(&self, run: i64) -> Result<HashSet<i64>> {
        let sql = "SELECT verdict ->> 'awaits' FROM trials WHERE run = ? AND verdict ->> 'awaits' IS NOT NULL";
        Ok(self.column(sql, [run])?.into_iter().collect())
    }

    /// The transcript must hold every event that the store had of the trial.
    pub fn save_trial(
        &self,
        run: i64,
        transcript: &Transcript,
        verdict: &Verdict,
        clean_content: &str,
    ) -> Result<()> {
        let (dictionary, packed) = self.pack(transcript, clean_content)?;
        let Transcript { trial, cell, .. } = transcript;
        let (coordinates, status) = (serde_json::to_string(cell)?, verdict.status.to_string());
        let (verdict, control) = (serde_json::to_string(verdict)?, transcript.control());
        self.execute(
            "INSERT OR REPLACE INTO trials VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                run,
                cell.key(),
                trial,
                control,
                status,
                coordinates,
                verdict,
                dictionary,
                packed
            ],
        )?;
        self.execute(
            "DELETE FROM events WHERE run = ? AND trial = ?",
            params![run, trial],
        )
    }

    pub fn save_verdict(&self, run: i64, cell: i64, verdict: &Verdict) -> Result<()> {
        let (status, verdict) = (verdict.status.to_string(), serde_json::to_string(verdict)?);
        let sql = "UPDATE trials SET status = ?, verdict = ? WHERE run = ? AND cell = ?";
        self.execute(sql, params![status, verdict, run, cell])
    }

    /// None unless the cell holds the trial with this id.
    pub fn verdict(&self, run: i64, cell: i64, trial: &str) -> Result<Option<Verdict>> {
        let sql = "SELECT verdict FROM trials WHERE run = ? AND cell = ? AND id = ?";
        let found: Option<String> = self.value(sql, params![run, cell, trial])?;
        Ok(found.map(|it| serde_json::from_str(&it)).transpose()?)
    }
}
