//! Runs: finding, starting, continuing and extending them.

use super::file::beside;
use super::provenance::Provenance;
use super::{Store, codec};
use crate::calls::Spent;
use crate::named::named_enum;
use crate::plan::{Plan, Shard};
use crate::suite::{Overrides, Suite};
use crate::targets::Sources;
use anyhow::{Context, Result};
use rusqlite::{OptionalExtension, Transaction, TransactionBehavior, params};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::time::SystemTime;

named_enum!(RunState {
    Finished = "finished",
    Running = "running",
    Unfinished = "unfinished",
});

#[derive(Clone, Debug, Serialize)]
pub struct Run {
    pub id: i64,
    pub suite: String,
    pub started: String,
    pub state: RunState,
    pub planned: u64,
    /// Trials that have a result other than an error, and await no receipt. Receipts are not counted.
    pub done: u64,
    pub errors: u64,
    pub judge: Option<String>,
    #[serde(flatten)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub spent: Spent,
}

/// What one command asked a run to do.
#[derive(Clone, Serialize, Deserialize)]
pub struct Invocation {
    /// A hash of all that it sends.
    pub fingerprint: String,
    /// Before the overrides, so that an extension can widen what they narrowed.
    pub suite: Suite,
    pub overrides: Overrides,
    pub targets: Vec<TargetIdentity>,
    pub release: String,
    /// As typed, for whoever wants to repeat it.
    pub command: String,
    /// The suite's name or path, as it was given.
    pub source: Option<String>,
    /// The limit at which `--max-obeyed` stopped it.
    pub stopped_at: Option<f64>,
    pub shard: Option<Shard>,
    /// The targets that are apps, each with its files. Format 1 didn't keep them.
    pub apps: Option<BTreeMap<String, Sources>>,
    /// A file of an app's code that changed while its trials were being sent.
    pub edited: Option<PathBuf>,
}

impl Invocation {
    pub fn plan(&self) -> Result<Plan> {
        Plan::new(self.overrides.apply(self.suite.clone())?)
    }

    /// A file of one of these apps that is no longer as it was.
    pub fn changed_file(&self, is_wanted: impl Fn(&String) -> bool) -> Option<PathBuf> {
        let mut apps = self
            .apps
            .iter()
            .flatten()
            .filter(|(name, _)| is_wanted(name));
        apps.find_map(|(_, it)| it.changed().map(PathBuf::from).or(self.edited.clone()))
    }

    /// By which the same command finds its run.
    pub fn run_fingerprint(&self) -> String {
        match self.shard {
            Some(shard) => format!("{} {shard}", self.fingerprint),
            None => self.fingerprint.clone(),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TargetIdentity {
    pub name: String,
    pub identity: String,
}

/// The sole right to add to a run. The operating system withdraws it if the process dies.
pub struct RunLock {
    pub run: i64,
    path: PathBuf,
    _file: File,
}

impl Drop for RunLock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

impl Store {
    /// The run with this id, or else the one last worked on.
    pub fn run(&self, id: Option<i64>) -> Result<Run> {
        // Format 1 has no receipts, nor the indexes that count them without reading every trial.
        let has_receipts = self.connection.table_exists(None, "events")?;
        let found = self.connection.query_row(
            "SELECT id, suite, started, planned, calls, cost,
                    (SELECT count(*) FROM trials WHERE run = runs.id) - iif(?2,
                        (SELECT count(*) FROM trials WHERE run = runs.id AND coordinates ->> 'kind' = 'receipt')
                        + (SELECT count(*) FROM trials WHERE run = runs.id AND verdict ->> 'awaits' IS NOT NULL), 0),
                    (SELECT count(*) FROM trials
                        WHERE run = runs.id AND status = 'error' AND coordinates ->> 'kind' != 'receipt'),
                    judge, judging OR id IN (SELECT run FROM studies WHERE NOT concluded)
             FROM runs WHERE ?1 IS NULL OR id = ?1 ORDER BY recency DESC LIMIT 1",
            (id, has_receipts),
            |row| {
                let count = |index| row.get::<_, i64>(index).map(|it| it as u64);
                Ok(Run {
                    id: row.get(0)?,
                    suite: row.get(1)?,
                    started: row.get(2)?,
                    state: if row.get(9)? {
                        RunState::Unfinished
                    } else {
                        RunState::Finished
                    },
                    judge: row.get(8)?,
                    provenance: Provenance::default(),
                    planned: count(3)?,
                    done: count(6)? - count(7)?,
                    errors: count(7)?,
                    spent: Spent {
                        calls: count(4)?,
                        cost: row.get(5)?,
                    },
                })
            },
        );
        let mut run = found.optional()?.with_context(|| match id {
            Some(id) => format!(
                "there is no run {id} in {}; see `fencepost list runs`",
                self.path.display()
            ),
            None => format!(
                "there are no runs in {}; start with `fencepost run`",
                self.path.display()
            ),
        })?;
        run.provenance = self.provenance(run.id)?;
        // Nothing can retry the errors of an imported run.
        let lacks_results = run.done < run.planned && run.provenance.imported_from.is_none();
        if lacks_results || run.state == RunState::Unfinished {
            let is_held =
                File::open(self.lock_path(run.id)).is_ok_and(|it| it.try_lock_shared().is_err());
            run.state = if is_held {
                RunState::Running
            } else {
                RunState::Unfinished
            };
        } else {
            // `run` has finished what the merge left.
            run.provenance.lacking_shards.clear();
        }
        Ok(run)
    }

    pub fn runs(&self) -> Result<Vec<Run>> {
        self.runs_where("TRUE", [])
    }

    fn runs_where(&self, condition: &str, values: impl rusqlite::Params) -> Result<Vec<Run>> {
        let sql = format!("SELECT id FROM runs WHERE {condition} ORDER BY id");
        let ids = self.column(&sql, values)?.into_iter();
        ids.map(|id| self.run(Some(id))).collect()
    }

    pub fn invocations(&self, run: i64) -> Result<Vec<Invocation>> {
        let sql = "SELECT definition FROM parts WHERE run = ? ORDER BY rowid";
        let packed: Vec<Vec<u8>> = self.column(sql, [run])?;
        packed.iter().map(|it| codec::unpack(it, &[])).collect()
    }

    /// The run that the same command would continue.
    pub fn unfinished_run(&self, fingerprint: &str) -> Result<Option<Run>> {
        let found = self.latest_unfinished(fingerprint)?;
        Ok(found
            .filter(|(_, changed)| changed.is_none())
            .map(|it| it.0))
    }

    /// With a file of its apps that has changed since, and so keeps it from being continued.
    pub fn latest_unfinished(&self, fingerprint: &str) -> Result<Option<(Run, Option<PathBuf>)>> {
        let alike = self.runs_where("fingerprint = ?", [fingerprint])?;
        let idle = alike
            .into_iter()
            .rfind(|run| run.state != RunState::Running);
        let Some(run) = idle.filter(|run| run.state == RunState::Unfinished) else {
            return Ok(None);
        };
        let changed = self
            .invocations(run.id)?
            .iter()
            .find_map(|it| it.changed_file(|_| true));
        Ok(Some((run, changed)))
    }

    pub fn save_invocation(&self, run: i64, invocation: &Invocation) -> Result<()> {
        let sql = "UPDATE parts SET definition = ? WHERE run = ? AND fingerprint = ?";
        self.execute(
            sql,
            params![codec::pack(invocation, &[])?, run, invocation.fingerprint],
        )
    }

    /// Rises whenever a run is started, continued, imported or merged.
    pub fn recency(&self) -> Result<i64> {
        Ok(self
            .value("SELECT coalesce(max(recency), 0) FROM runs", [])?
            .unwrap_or(0))
    }

    /// Continues the invocation's unfinished run, unless it is to be `fresh`; or else starts one.
    pub fn start(&self, invocation: &Invocation, planned: u64, is_fresh: bool) -> Result<RunLock> {
        let transaction = self.write()?;
        let run = match self
            .unfinished_run(&invocation.run_fingerprint())?
            .filter(|_| !is_fresh)
        {
            Some(run) => run.id,
            None => self.new_run(invocation)?,
        };
        let lock = self.lock(run, std::slice::from_ref(invocation), planned)?;
        transaction.commit()?;
        Ok(lock)
    }

    pub(super) fn new_run(&self, invocation: &Invocation) -> Result<i64> {
        Ok(self.connection.query_row(
            "INSERT INTO runs (fingerprint, suite, started, recency, planned, shard)
             VALUES (?, ?, ?, 0, 0, ?) RETURNING id",
            params![
                invocation.run_fingerprint(),
                invocation.suite.name,
                humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
                invocation.shard.map(String::from)
            ],
            |row| row.get(0),
        )?)
    }

    pub fn extend(&self, run: i64, invocations: &[Invocation], planned: u64) -> Result<RunLock> {
        let transaction = self.write()?;
        let lock = self.lock(run, invocations, planned)?;
        // The first command no longer describes the run, and must not find its trials to reuse.
        transaction.execute(
            "UPDATE runs SET fingerprint = NULL WHERE id = ?1 AND (SELECT count(*) FROM parts WHERE run = ?1) > 1",
            [run],
        )?;
        transaction.commit()?;
        Ok(lock)
    }

    pub(super) fn lock(
        &self,
        run: i64,
        invocations: &[Invocation],
        planned: u64,
    ) -> Result<RunLock> {
        let path = self.lock_path(run);
        let file =
            File::create(&path).with_context(|| format!("can't write {}", path.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                anyhow::bail!("another process is working on run {run}; wait for it")
            }
            locked => locked?,
        }
        for invocation in invocations {
            self.connection.execute(
                "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)",
                params![run, invocation.fingerprint, codec::pack(invocation, &[])?],
            )?;
        }
        self.connection.execute(
            "UPDATE runs SET planned = ?, recency = (SELECT max(recency) + 1 FROM runs) WHERE id = ?",
            [planned as i64, run],
        )?;
        Ok(RunLock {
            run,
            path,
            _file: file,
        })
    }

    pub fn save_spent(&self, run: i64, spent: Spent) -> Result<()> {
        let sql = "UPDATE runs SET calls = ?, cost = ? WHERE id = ?";
        self.execute(sql, params![spent.calls as i64, spent.cost, run])
    }

    pub fn write(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(
            &self.connection,
            TransactionBehavior::Immediate,
        )?)
    }

    fn lock_path(&self, run: i64) -> PathBuf {
        beside(&self.path, &format!("-run{run}.lock"))
    }
}
