//! Where a run came from, if not from one `run` command.

use super::Store;
use anyhow::Result;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Provenance {
    /// The tool that ran and scored its trials.
    pub imported_from: Option<String>,
    /// The files or rows that its import could not read.
    pub skipped: u64,
}

impl Store {
    pub(super) fn provenance(&self, run: i64) -> Result<Provenance> {
        let sql = "SELECT imported_from, skipped FROM runs WHERE id = ?";
        Ok(self.connection.query_row(sql, [run], |row| {
            Ok(Provenance {
                imported_from: row.get(0)?,
                skipped: row.get::<_, i64>(1)? as u64,
            })
        })?)
    }
}
