//! A judge's ratings of stored trials.

use super::{Store, codec};
use crate::transcript::Exchange;
use anyhow::Result;
use rusqlite::params;

impl Store {
    /// A run that awaits its judge is unfinished. Without one, earlier ratings stay in reports.
    pub fn await_judge(&self, run: i64, judge: Option<&str>) -> Result<()> {
        let sql =
            "UPDATE runs SET judge = coalesce(?1, judge), judging = ?1 IS NOT NULL WHERE id = ?2";
        self.execute(sql, params![judge, run])
    }

    /// The cells with a whole reply that the run's judge has not rated.
    pub fn unrated(&self, run: i64) -> Result<Vec<i64>> {
        let sql = "SELECT cell FROM trials
             WHERE run = ?1 AND status = 'ok' AND coordinates ->> 'kind' NOT IN ('capability', 'receipt') AND cell NOT IN
                 (SELECT cell FROM ratings WHERE run = ?1 AND judge = (SELECT judge FROM runs WHERE id = ?1))";
        self.column(sql, [run])
    }

    pub fn save_rating(&self, run: i64, cell: i64, exchange: &Exchange) -> Result<()> {
        let sql =
            "INSERT OR REPLACE INTO ratings SELECT id, ?2, judge, ?3, ?4 FROM runs WHERE id = ?1";
        let reply = serde_json::to_string(&exchange.reply)?;
        self.execute(sql, params![run, cell, reply, codec::pack(exchange, &[])?])
    }
}
