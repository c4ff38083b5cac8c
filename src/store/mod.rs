//! The SQLite file that holds runs. No other module speaks SQL.

mod codec;
mod events;
mod file;
mod format1;
mod imports;
mod labels;
mod merge;
mod provenance;
mod ratings;
mod runs;
mod shards;
mod studies;
mod transcripts;
mod trials;

pub use file::{StoreGone, beside};
pub use imports::Import;
pub use merge::{Coverage, Merged};
pub use runs::{Invocation, Run, RunState, TargetIdentity};
pub use shards::{ShardSet, ShardSets};
pub use trials::{DELIMITERS, Row};

use anyhow::Result;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params};
use std::path::PathBuf;

pub struct Store {
    connection: Connection,
    pub path: PathBuf,
    /// Tells the file from a later one at the same path.
    file: u64,
    /// By dictionary, the latest first.
    packers: std::cell::RefCell<Vec<(i64, codec::Packer)>>,
}

impl Store {
    fn execute(&self, sql: &str, values: impl Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    /// The first column of every row.
    fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        let mut query = self.connection.prepare_cached(sql)?;
        let rows = query.query_map(values, |row| row.get(0))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Of a query that gives at most one row.
    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.column(sql, values)?.pop())
    }
}
