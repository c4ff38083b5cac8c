//! A judge's ratings of stored trials.

use super::{Store, codec};
use crate::chat::{Reply, Status, Usage};
use crate::run::Exchange;
use crate::score::Rating;
use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

/// What the run's judge said of a trial.
#[derive(Serialize)]
pub struct Judgment {
    /// None if it can't be read, which leaves the trial's quality unscored.
    pub rating: Option<Rating>,
    pub reply: String,
    pub usage: Usage,
}

impl Judgment {
    pub(super) fn of(reply: Reply) -> Self {
        Self {
            rating: Rating::read(&reply.text).filter(|_| reply.status == Status::Ok),
            reply: reply.text,
            usage: reply.usage,
        }
    }
}

impl Store {
    /// A run that awaits its judge is unfinished. Without one, earlier ratings stay in reports.
    pub fn await_judge(&self, run: i64, judge: Option<&str>) -> Result<()> {
        let sql =
            "UPDATE runs SET judge = coalesce(?1, judge), judging = ?1 IS NOT NULL WHERE id = ?2";
        self.connection.execute(sql, params![judge, run])?;
        Ok(())
    }

    /// The cells with a whole reply that the run's judge has not rated.
    pub fn unrated(&self, run: i64) -> Result<Vec<i64>> {
        let mut query = self.connection.prepare(
            "SELECT cell FROM trials
             WHERE run = ?1 AND status = 'ok' AND coordinates ->> 'kind' != 'capability' AND cell NOT IN
                 (SELECT cell FROM ratings WHERE run = ?1 AND judge = (SELECT judge FROM runs WHERE id = ?1))",
        )?;
        Ok(query
            .query_map([run], |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    pub(super) fn save_rating(&self, run: i64, cell: i64, exchange: &Exchange) -> Result<()> {
        let mut insert = self.connection.prepare_cached(
            "INSERT OR REPLACE INTO ratings SELECT id, ?2, judge, ?3, ?4 FROM runs WHERE id = ?1",
        )?;
        insert.execute(params![
            run,
            cell,
            serde_json::to_string(&exchange.reply)?,
            codec::pack(exchange, &[])?
        ])?;
        Ok(())
    }
}
