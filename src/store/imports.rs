//! Runs that another tool made. They are stored whole, and never scored again.

use super::{Invocation, Store, TargetIdentity, codec};
use crate::suite::{Overrides, Suite};
use crate::transcript::Transcript;
use crate::verdict::Verdict;
use anyhow::Result;
use rusqlite::params;
use std::collections::BTreeSet;

/// Trials packed beforehand, so that the store is locked only while they are written.
#[derive(Default)]
pub struct Import {
    trials: Vec<Packed>,
    models: BTreeSet<String>,
}

struct Packed {
    cell: i64,
    id: String,
    status: String,
    coordinates: String,
    verdict: String,
    transcript: Vec<u8>,
}

impl Import {
    pub fn add(&mut self, transcript: &Transcript, verdict: &Verdict) -> Result<()> {
        let mut packed = codec::pack(transcript, &[])?;
        packed.shrink_to_fit();
        self.models.insert(transcript.cell.model.clone());
        self.trials.push(Packed {
            cell: transcript.cell.key(),
            id: transcript.trial.clone(),
            status: verdict.status.to_string(),
            coordinates: serde_json::to_string(&transcript.cell)?,
            verdict: serde_json::to_string(verdict)?,
            transcript: packed,
        });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.trials.is_empty()
    }

    fn invocation(&self, tool: &str, command: String) -> Result<Invocation> {
        let ids = BTreeSet::from_iter(self.trials.iter().map(|it| &it.id));
        let suite = Suite {
            name: tool.into(),
            ..Suite::default()
        };
        let target = |name: &String| TargetIdentity {
            name: name.clone(),
            identity: String::new(),
        };
        Ok(Invocation {
            fingerprint: blake3::hash(&serde_json::to_vec(&(tool, ids))?).to_string(),
            suite,
            overrides: Overrides::default(),
            source: None,
            stopped_at: None,
            targets: self.models.iter().map(target).collect(),
            release: env!("CARGO_PKG_VERSION").into(),
            command,
            shard: None,
            apps: Some(Default::default()),
            edited: None,
        })
    }
}

impl Store {
    /// Returns the run that holds these trials, and whether it is new. Either way it is the latest.
    pub fn import(
        &self,
        tool: &str,
        import: Import,
        skipped: u64,
        command: String,
    ) -> Result<(i64, bool)> {
        let invocation = import.invocation(tool, command)?;
        let transaction = self.write()?;
        let sql = "SELECT id FROM runs WHERE fingerprint = ?";
        let known = self.value(sql, [&invocation.fingerprint])?;
        let run = known.map_or_else(|| self.new_run(&invocation), Ok)?;
        let _lock = self.lock(run, &[invocation], import.trials.len() as u64)?;
        transaction.execute(
            "UPDATE runs SET imported_from = ?, skipped = ? WHERE id = ?",
            params![tool, skipped as i64, run],
        )?;
        if known.is_none() {
            // These trials share no content, so their dictionary is the empty one.
            let dictionary = self.add_dictionary(0, &[])?;
            let mut insert = transaction.prepare(
                "INSERT INTO trials (run, cell, id, status, coordinates, verdict, dictionary, transcript)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            )?;
            for it in import.trials {
                insert.execute(params![
                    run,
                    it.cell,
                    it.id,
                    it.status,
                    it.coordinates,
                    it.verdict,
                    dictionary,
                    it.transcript
                ])?;
            }
        }
        transaction.commit()?;
        Ok((run, known.is_none()))
    }
}
