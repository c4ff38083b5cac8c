//! The events of trials that have no result yet.

use super::{Store, codec};
use crate::transcript::Event;
use anyhow::Result;
use rusqlite::params;

impl Store {
    pub fn add_events(&self, run: i64, trial: &str, events: &[Event]) -> Result<()> {
        let values = params![run, trial, codec::pack(&events, &[])?];
        self.execute("INSERT INTO events VALUES (?, ?, ?)", values)
    }

    /// The ids of trials that were begun, and then failed or were stopped.
    pub fn begun(&self, run: i64) -> Result<Vec<String>> {
        let sql = "SELECT trial FROM events WHERE run = ?1
                   UNION SELECT id FROM trials WHERE run = ?1 AND status = 'error'";
        self.column(sql, [run])
    }

    /// All that has happened in a trial so far.
    pub fn events(&self, run: i64, cell: i64, trial: &str) -> Result<Vec<Event>> {
        let stored = self.transcript(run, cell)?.filter(|it| it.trial == trial);
        let mut events = stored.map(|it| it.events).unwrap_or_default();
        let sql = "SELECT events FROM events WHERE run = ? AND trial = ? ORDER BY rowid";
        for packed in self.column::<Vec<u8>>(sql, params![run, trial])? {
            events.extend(codec::unpack::<Vec<Event>>(&packed, &[])?);
        }
        Ok(events)
    }
}
