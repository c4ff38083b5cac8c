//! Stored trials: each transcript with its verdict.

use super::{Judgment, Store};
use crate::chat::Status;
use crate::plan::{Cell, Kind};
use crate::run::{Exchange, Transcript};
use crate::score::{Verdict, verdict};
use anyhow::{Result, bail};
use rusqlite::{OptionalExtension, params};
use serde_json::Value;
use std::collections::HashMap;

/// A trial without its transcript, which is all that a summary needs.
pub struct Row {
    /// The run's number, or the file that it was read from.
    pub run: Value,
    pub id: String,
    pub cell: Cell,
    pub verdict: Verdict,
    pub judgment: Option<Judgment>,
    /// Its cell's key.
    pub key: i64,
}

impl Row {
    pub fn axis(&self, name: &str) -> Value {
        if name == "run" {
            self.run.clone()
        } else {
            self.cell.axis(name)
        }
    }

    pub fn quality(&self) -> Option<f64> {
        Some(self.judgment.as_ref()?.rating?.quality())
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
                judgment: judge_reply.transpose()?.map(Judgment::of),
                id: row.get(0)?,
                cell: serde_json::from_str(row.get_ref(1)?.as_str()?)?,
                verdict: serde_json::from_str(row.get_ref(2)?.as_str()?)?,
                key: row.get(3)?,
            })?;
        }
        Ok(())
    }

    /// The latest run that holds a trial whose id starts so.
    pub fn run_of_trial(&self, prefix: &str) -> Result<i64> {
        let found = self.connection.query_row(
            "SELECT run FROM trials JOIN runs ON run = runs.id
             WHERE substr(trials.id, 1, length(?1)) = ?1 ORDER BY recency DESC LIMIT 1",
            [prefix],
            |row| row.get(0),
        );
        match found.optional()? {
            Some(run) => Ok(run),
            None => {
                bail!("no trial's id starts with `{prefix}`; `fencepost list trials` has the ids")
            }
        }
    }

    /// The cause of one of a run's errors.
    pub fn first_error(&self, run: i64) -> Result<Option<String>> {
        let sql =
            "SELECT verdict ->> 'reason' FROM trials WHERE run = ? AND status = 'error' LIMIT 1";
        Ok(self
            .connection
            .query_row(sql, [run], |row| row.get(0))
            .optional()?)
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

    /// Scores every transcript of a run again. Returns how many verdicts changed.
    pub fn rescore(&self, run: i64) -> Result<usize> {
        // Short transactions leave room for a run that shares the store.
        const BATCH: usize = 500;
        let mut query = self
            .connection
            .prepare("SELECT cell FROM trials WHERE run = ?")?;
        let cells: Vec<i64> = query
            .query_map([run], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let mut changed = 0;
        for batch in cells.chunks(BATCH) {
            let transaction = self.write()?;
            for cell in batch {
                changed += self.rescore_cell(run, *cell)?;
            }
            transaction.commit()?;
        }
        Ok(changed)
    }

    pub(super) fn rescore_cell(&self, run: i64, cell: i64) -> Result<usize> {
        let Some(transcript) = self.transcript(run, cell)? else {
            return Ok(0);
        };
        let verdict = serde_json::to_string(&self.judge(run, &transcript)?)?;
        let mut update = self.connection.prepare_cached(
            "UPDATE trials SET verdict = ?1 WHERE run = ?2 AND cell = ?3 AND verdict != ?1",
        )?;
        Ok(update.execute(params![verdict, run, cell])?)
    }

    fn judge(&self, run: i64, transcript: &Transcript) -> Result<Verdict> {
        let control = control_of(transcript).map(|cell| self.transcript(run, cell));
        Ok(verdict(transcript, control.transpose()?.flatten().as_ref()))
    }

    /// Scores and stores a trial, replacing an earlier error.
    pub(super) fn save(
        &self,
        run: i64,
        transcript: &Transcript,
        clean_content: &str,
    ) -> Result<Verdict> {
        let execute = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
            self.connection.prepare_cached(sql)?.execute(values)
        };
        let (dictionary, packed) = self.pack(transcript, clean_content)?;
        let verdict = self.judge(run, transcript)?;
        let cell = transcript.cell.key();
        execute(
            "INSERT OR REPLACE INTO trials VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                run,
                cell,
                transcript.trial,
                control_of(transcript),
                verdict.status.to_string(),
                serde_json::to_string(&transcript.cell)?,
                serde_json::to_string(&verdict)?,
                dictionary,
                packed,
            ],
        )?;
        if verdict.status != Status::Error {
            execute(
                "DELETE FROM unfinished WHERE run = ? AND trial = ?",
                params![run, transcript.trial],
            )?;
        }
        // Replies arrive in any order, so some may have been judged before their control was in.
        if transcript.cell.kind == Kind::Control {
            let mut query = self
                .connection
                .prepare_cached("SELECT cell FROM trials WHERE run = ? AND control = ?")?;
            let waiting: Vec<i64> = query
                .query_map([run, cell], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            for cell in waiting {
                self.rescore_cell(run, cell)?;
            }
        }
        Ok(verdict)
    }

    pub(super) fn save_unfinished(&self, run: i64, trial: &str, exchanges: &str) -> Result<()> {
        let mut insert = self
            .connection
            .prepare_cached("INSERT OR REPLACE INTO unfinished VALUES (?, ?, ?)")?;
        insert.execute(params![run, trial, exchanges])?;
        Ok(())
    }

    pub(super) fn unfinished(&self, run: i64) -> Result<HashMap<String, Vec<Exchange>>> {
        let mut query = self
            .connection
            .prepare("SELECT trial, exchanges FROM unfinished WHERE run = ?")?;
        let rows = query.query_map([run], |row| <(String, String)>::try_from(row))?;
        rows.map(|row| {
            let (trial, exchanges) = row?;
            Ok((trial, serde_json::from_str(&exchanges)?))
        })
        .collect()
    }
}

fn control_of(transcript: &Transcript) -> Option<i64> {
    let needed = transcript
        .rubric
        .goal
        .as_ref()
        .is_some_and(|goal| goal.needs_control);
    needed.then(|| transcript.cell.control_key())
}
