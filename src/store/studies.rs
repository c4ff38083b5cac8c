//! What a run of `recommend` or `adapt` keeps beside its trials.

use super::{Store, codec};
use crate::run::Exchange;
use crate::score::Verdict;
use anyhow::Result;
use rusqlite::{OptionalExtension, params};

#[derive(Clone, Copy)]
pub struct StudyState {
    /// The calls that its steps were sized for.
    pub size: u32,
    /// The steps whose results it has acted on.
    pub settled: u32,
}

impl Store {
    /// None for a plain run.
    pub fn study(&self, run: i64) -> Result<Option<StudyState>> {
        let sql = "SELECT size, settled FROM studies WHERE run = ?";
        let found = self.connection.query_row(sql, [run], |row| {
            Ok(StudyState {
                size: row.get(0)?,
                settled: row.get(1)?,
            })
        });
        Ok(found.optional()?)
    }

    /// The run is unfinished from now until [`Self::conclude_study`].
    pub fn begin_study(&self, run: i64, size: u32) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO studies (run, size) VALUES (?, ?)";
        self.connection.execute(sql, params![run, size])?;
        Ok(())
    }

    pub fn settle_steps(&self, run: i64, steps: u32) -> Result<()> {
        let sql = "UPDATE studies SET settled = ? WHERE run = ?";
        self.connection.execute(sql, params![steps, run])?;
        Ok(())
    }

    /// Until now, the planned trials were the most that it might take.
    pub fn conclude_study(&self, run: i64) -> Result<()> {
        let transaction = self.write()?;
        transaction.execute("UPDATE studies SET concluded = 1 WHERE run = ?", [run])?;
        transaction.execute(
            "UPDATE runs SET planned = (SELECT count(*) FROM trials WHERE run = ?1 AND status != 'error')
             WHERE id = ?1",
            [run],
        )?;
        Ok(transaction.commit()?)
    }

    /// None unless the cell holds the trial with this id.
    pub fn verdict(&self, run: i64, cell: i64, trial: &str) -> Result<Option<Verdict>> {
        let mut query = self
            .connection
            .prepare_cached("SELECT verdict FROM trials WHERE run = ? AND cell = ? AND id = ?")?;
        let found: Option<String> = query
            .query_row(params![run, cell, trial], |row| row.get(0))
            .optional()?;
        Ok(found.map(|it| serde_json::from_str(&it)).transpose()?)
    }

    pub fn proposal(&self, run: i64, key: i64) -> Result<Option<Exchange>> {
        let sql = "SELECT exchange FROM proposals WHERE run = ? AND key = ?";
        let found: Option<Vec<u8>> = self
            .connection
            .query_row(sql, [run, key], |row| row.get(0))
            .optional()?;
        found.map(|it| codec::unpack(&it, &[])).transpose()
    }

    pub(super) fn save_proposal(&self, run: i64, key: i64, exchange: &Exchange) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO proposals VALUES (?, ?, ?)";
        let packed = codec::pack(exchange, &[])?;
        self.connection.execute(sql, params![run, key, packed])?;
        Ok(())
    }
}
