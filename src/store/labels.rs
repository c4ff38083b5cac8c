//! The outcomes that people have given to trials.

use super::Store;
use crate::verdict::Label;
use anyhow::Result;
use rusqlite::params;
use std::collections::HashMap;

impl Store {
    /// By cell. A store of an older format has none.
    pub fn labels(&self, run: i64) -> Result<HashMap<i64, Label>> {
        if !self.connection.table_exists(None, "labels")? {
            return Ok(HashMap::new());
        }
        let mut query = self
            .connection
            .prepare("SELECT cell, label FROM labels WHERE run = ?")?;
        let rows = query.query_map([run], |row| <(i64, String)>::try_from(row))?;
        rows.map(|row| {
            let (cell, label) = row?;
            Ok((cell, serde_json::from_str(&label)?))
        })
        .collect()
    }

    /// None removes it.
    pub fn save_label(&self, run: i64, cell: i64, label: Option<&Label>) -> Result<()> {
        match label {
            Some(it) => self.execute(
                "INSERT OR REPLACE INTO labels VALUES (?, ?, ?)",
                params![run, cell, serde_json::to_string(it)?],
            ),
            None => self.execute("DELETE FROM labels WHERE run = ? AND cell = ?", [run, cell]),
        }
    }
}
