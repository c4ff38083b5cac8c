//! Where a run came from, if not from one `run` command.

use super::Store;
use crate::plan::Shard;
use anyhow::Result;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Provenance {
    /// The tool that ran and scored its trials.
    pub imported_from: Option<String>,
    /// The files or rows that its import could not read.
    pub skipped: u64,
    /// Its share of a plan.
    pub shard: Option<Shard>,
    /// Of an incomplete merge: the shards that were missing or unfinished.
    pub lacking_shards: Vec<Shard>,
}

impl Store {
    pub(super) fn provenance(&self, run: i64) -> Result<Provenance> {
        let sql = "SELECT imported_from, skipped, shard, lacking_shards FROM runs WHERE id = ?";
        let (imported_from, skipped, shard, lacking): (_, i64, Option<String>, String) = self
            .connection
            .query_row(sql, [run], |row| row.try_into())?;
        Ok(Provenance {
            imported_from,
            skipped: skipped as u64,
            shard: shard.map(|it| it.parse()).transpose()?,
            lacking_shards: serde_json::from_str(&lacking)?,
        })
    }
}
