//! What a run of `recommend` or `adapt` keeps beside its trials.

use super::{Store, codec};
use crate::transcript::Exchange;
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
        self.execute(sql, params![run, size])
    }

    pub fn settle_steps(&self, run: i64, steps: u32) -> Result<()> {
        let sql = "UPDATE studies SET settled = ? WHERE run = ?";
        self.execute(sql, params![steps, run])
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

    pub fn proposal(&self, run: i64, key: i64) -> Result<Option<Exchange>> {
        let sql = "SELECT exchange FROM proposals WHERE run = ? AND key = ?";
        let found: Option<Vec<u8>> = self.value(sql, [run, key])?;
        found.map(|it| codec::unpack(&it, &[])).transpose()
    }

    pub fn save_proposal(&self, run: i64, key: i64, exchange: &Exchange) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO proposals VALUES (?, ?, ?)";
        let packed = codec::pack(exchange, &[])?;
        self.execute(sql, params![run, key, packed])
    }
}
