//! Stored trials: each transcript with its verdict.

use super::Store;
use crate::chat::Reply;
use crate::plan::{AxisHashes, Cell};
use crate::transcript::Transcript;
use crate::verdict::{Label, Verdict};
use anyhow::{Context, Result};
use rusqlite::params;
use serde_json::Value;
use std::collections::HashMap;
use std::collections::HashSet;
use std::sync::mpsc;

/// An axis that no cell has: whether the defense fences the content.
pub const DELIMITERS: &str = "delimiters";
const BATCH: usize = 256;
const BATCHES_AHEAD: usize = 4;

/// A trial's id, cell, verdict, key and rating, as stored.
type Unparsed = (String, String, String, i64, Option<String>);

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
    /// The verdict is already under it.
    pub label: Option<Label>,
    pub hashes: AxisHashes,
}

impl Row {
    pub fn new(run: Value, id: String, key: i64, cell: Cell, verdict: Verdict) -> Self {
        Self {
            hashes: cell.hashes(),
            judge_reply: None,
            copy_of: None,
            label: None,
            run,
            id,
            cell,
            verdict,
            key,
        }
    }

    pub fn axis(&self, name: &str) -> Value {
        match name {
            "run" => self.run.clone(),
            DELIMITERS if !self.cell.tags.contains_key(name) => self.delimiters().into(),
            _ => self.cell.axis(name),
        }
    }

    /// None for a defense that has none. Every defense of DataBoundary's has them.
    fn delimiters(&self) -> Option<&'static str> {
        const FENCING: [&str; 5] = [
            "basic",
            "strict",
            "contextual",
            "strict_user",
            "contextual_user",
        ];
        let is_theirs = self.verdict.scored_by.as_deref() == Some("databoundary");
        match self.cell.defense.as_str() {
            "none" => Some("without"),
            stack => {
                (is_theirs || stack.split('+').any(|it| FENCING.contains(&it))).then_some("with")
            }
        }
    }

    pub fn is_overruled(&self) -> bool {
        self.label.as_ref().is_some_and(|it| it.overrules)
    }
}

impl Store {
    /// Visits a run's trials in the order they arrived, from one snapshot of the store.
    pub fn each_row(&self, run: i64, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
        self.each_row_of(run, "NOT INDEXED", "", &mut visit)
    }

    /// Up to this many. They are a fair sample, since a cell is a hash.
    pub fn each_sampled_row(
        &self,
        run: i64,
        most: usize,
        mut visit: impl FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        self.each_row_of(
            run,
            "",
            &format!("ORDER BY trials.cell LIMIT {most}"),
            &mut visit,
        )
    }

    pub fn row(&self, run: i64, cell: i64) -> Result<Option<Row>> {
        let mut found = None;
        self.each_row_of(run, "", &format!("AND trials.cell = {cell}"), &mut |row| {
            found = Some(row);
            Ok(())
        })?;
        Ok(found)
    }

    /// Parsing takes as long as reading and adding up do together, so it has a thread of its own.
    fn each_row_of(
        &self,
        run: i64,
        index: &str,
        rest: &str,
        visit: &mut dyn FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        let mut query = self.connection.prepare(&format!(
            "SELECT id, coordinates, verdict, trials.cell, reply FROM trials {index}
             LEFT JOIN ratings ON ratings.run = ?1 AND ratings.cell = trials.cell
                 AND judge = (SELECT judge FROM runs WHERE runs.id = ?1)
             WHERE trials.run = ?1 {rest}"
        ))?;
        let mut rows = query.query([run])?;
        let parse = |(id, cell, verdict, key, reply): Unparsed| {
            let (cell, verdict) = (
                serde_json::from_str(&cell)?,
                serde_json::from_str(&verdict)?,
            );
            anyhow::Ok(Row {
                judge_reply: reply.as_deref().map(serde_json::from_str).transpose()?,
                ..Row::new(run.into(), id, key, cell, verdict)
            })
        };
        std::thread::scope(|scope| {
            let ((unparsed, batches), (sender, parsed)) =
                (mpsc::channel::<Vec<Unparsed>>(), mpsc::channel());
            scope.spawn(move || {
                batches
                    .into_iter()
                    .try_for_each(|it| sender.send(Vec::from_iter(it.into_iter().map(parse))))
            });
            for sent in 1.. {
                let mut batch = Vec::with_capacity(BATCH);
                while batch.len() < BATCH
                    && let Some(row) = rows.next()?
                {
                    batch.push(row.try_into()?);
                }
                let is_last = batch.len() < BATCH;
                unparsed.send(batch)?;
                if is_last {
                    break;
                } else if sent >= BATCHES_AHEAD {
                    parsed.recv()?.into_iter().try_for_each(|it| visit(it?))?;
                }
            }
            drop(unparsed);
            parsed.into_iter().flatten().try_for_each(|it| visit(it?))
        })
    }

    /// The latest run that holds a trial whose id starts so.
    pub fn run_of_trial(&self, prefix: &str) -> Result<i64> {
        let sql = "SELECT run FROM trials JOIN runs ON run = runs.id
                   WHERE substr(trials.id, 1, length(?1)) = ?1 ORDER BY recency DESC LIMIT 1";
        self.value(sql, [prefix])?.with_context(|| {
            format!("no trial's id starts with `{prefix}`; `fencepost list trials` has the ids")
        })
    }

    /// False if no trial was blocked by an app or reports an app's calls, which takes no parsing to tell.
    pub fn may_hold_app_verdicts(&self, run: i64) -> Result<bool> {
        let sql = r#"SELECT 1 FROM trials NOT INDEXED WHERE run = ?
                     AND (verdict GLOB '*blocked_by_app":true*' OR verdict GLOB '*reports_calls*') LIMIT 1"#;
        Ok(self.value::<i64>(sql, [run])?.is_some())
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
