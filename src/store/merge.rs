//! Joins shards into the run that one machine would have made.

use super::runs::RunLock;
use super::shards::{ShardRun, ShardSet};
use super::{Invocation, Store};
use crate::plan::Shard;
use crate::transcript::Transcript;
use anyhow::{Context, Result};
use regex::Regex;
use rusqlite::types::Value;
use rusqlite::{OptionalExtension, Params, params, params_from_iter};
use std::collections::{HashMap, HashSet};

pub struct Merged {
    pub run: i64,
    /// Each shard that is missing or unfinished.
    pub lacking: Vec<Coverage>,
    /// The cells whose verdicts depend on a control or a receipt, which another shard may have run.
    pub dependent: Vec<i64>,
    /// Trials that obeyed and then failed, here or in a shard. Another result may have their cell now.
    pub obeyed_errors: Vec<Transcript>,
    _lock: RunLock,
}

/// How much of a shard a merged run has.
pub struct Coverage {
    pub shard: Shard,
    pub is_missing: bool,
    pub done: u64,
    pub planned: u64,
    pub unrated: u64,
}

impl Store {
    /// Call it in a transaction.
    pub fn merge(&self, set: &ShardSet) -> Result<Merged> {
        let invocation = unsharded(&set.invocation)?;
        let plan = invocation.plan()?;
        let points = invocation
            .targets
            .iter()
            .flat_map(|it| plan.points(&it.name));
        let (cells, places): (Vec<_>, Vec<_>) = points
            .scan(0, |next, it| {
                *next += u64::from(it.has_own_place());
                Some((it.cell.key(), next.saturating_sub(1)))
            })
            .unzip();

        let run = (self.earlier_merge(set)?).map_or_else(|| self.new_run(&invocation), Ok)?;
        // It may have been extended since.
        let planned = self.run(Some(run))?.planned.max(cells.len() as u64);
        let _lock = self.lock(run, &[invocation], planned)?;
        let mut obeyed_errors = self.obeyed_errors(run)?;
        for source in &set.runs {
            self.take_account(run, &set.key, source)?;
            let taken = self.take_trials(run, source);
            obeyed_errors
                .extend(taken.with_context(|| format!("can't merge {}", source.path.display()))?);
        }
        // To the end, so that they come in the order of sending, by which an app's outage is told.
        let sql = "UPDATE trials SET rowid = (SELECT max(rowid) + 1 FROM trials) WHERE run = ? AND cell = ?";
        (set.invocation.targets.iter())
            .flat_map(|it| plan.points_to_send(&it.name, false, 1))
            .try_for_each(|it| self.execute(sql, [run, it.cell.key()]))?;
        let sql = "SELECT cell FROM trials WHERE run = ? AND (control IS NOT NULL OR verdict ->> 'awaits' IS NOT NULL)";
        let dependent = self.column(sql, [run])?;
        let lacking = self.lacking(run, set.count, &cells, &places)?;
        self.save_lacking(run, &lacking)?;
        Ok(Merged {
            run,
            lacking,
            dependent,
            obeyed_errors,
            _lock,
        })
    }

    /// The run that these shards belong to. A shard that was run anew, where a merge has it whole,
    /// is a new measurement: the model behind a name may have changed.
    fn earlier_merge(&self, set: &ShardSet) -> Result<Option<i64>> {
        let sql = "SELECT run, shard, origin, whole FROM merged WHERE plan = ?";
        let mut query = self.connection.prepare(sql)?;
        let mut merges: HashMap<i64, (HashSet<String>, HashSet<u32>)> = HashMap::new();
        for row in query.query_map([&set.key], |row| row.try_into())? {
            let (run, shard, origin, is_whole): (i64, u32, String, bool) = row?;
            let (origins, whole) = merges.entry(run).or_default();
            origins.insert(origin);
            whole.extend(is_whole.then_some(shard));
        }
        let fitting = merges.iter().filter_map(|(run, (origins, whole))| {
            let new = || set.runs.iter().filter(|it| !origins.contains(&it.origin));
            let fits = new().all(|it| !whole.contains(&it.shard.number));
            fits.then(|| (new().next().is_none(), *run))
        });
        Ok(fitting.max().map(|(_, run)| run))
    }

    /// Notes the shard as merged, and adds what it has spent since it last was.
    fn take_account(&self, run: i64, plan: &str, from: &ShardRun) -> Result<()> {
        let (theirs, origin) = (&from.run, &from.origin);
        let sql = "SELECT calls, cost FROM merged WHERE run = ? AND origin = ?";
        let counted = (self.connection).query_row(sql, params![run, origin], |row| row.try_into());
        let counted: (i64, f64) = counted.optional()?.unwrap_or_default();
        let calls = (theirs.spent.calls as i64).max(counted.0);
        let cost = theirs.spent.cost.max(counted.1);
        self.connection.execute(
            "INSERT OR REPLACE INTO merged VALUES (?, ?, ?, ?, ?, FALSE, ?, ?)",
            params![
                run,
                plan,
                from.shard.number,
                origin,
                theirs.started,
                calls,
                cost
            ],
        )?;
        self.connection.execute(
            "UPDATE runs SET started = min(started, ?), judge = coalesce(judge, ?),
                 calls = calls + ?, cost = cost + ? WHERE id = ?",
            params![
                theirs.started,
                theirs.judge,
                calls - counted.0,
                cost - counted.1,
                run
            ],
        )?;
        Ok(())
    }

    /// Whether the run has earlier runs of this shard, and no later one.
    fn is_latest_rerun(&self, run: i64, from: &ShardRun) -> Result<bool> {
        let sql =
            "SELECT origin = ? AND count(*) OVER () > 1 FROM merged WHERE run = ? AND shard = ?
                   ORDER BY started DESC, origin DESC LIMIT 1";
        let values = params![from.origin, run, from.shard.number];
        Ok(self.connection.query_row(sql, values, |row| row.get(0))?)
    }

    /// Takes each trial that the run lacks, or has only as an error or from an earlier try.
    /// Returns the shard's trials that obeyed and then failed.
    fn take_trials(&self, run: i64, from: &ShardRun) -> Result<Vec<Transcript>> {
        let source = Store::read_only(&from.path)?.context("it has been emptied")?;
        let _snapshot = source.connection.unchecked_transaction()?;
        let theirs = from.run.id;

        let measured = source.done(theirs)?;
        let is_rerun = self.is_latest_rerun(run, from)?;
        for cell in measured.keys() {
            let sql = "DELETE FROM trials WHERE run = ? AND cell = ? AND status = 'error'";
            self.execute(sql, [run, *cell])?;
            if is_rerun && self.packed(run, *cell)? != source.packed(theirs, *cell)? {
                for table in ["trials", "ratings"] {
                    let sql = format!("DELETE FROM {table} WHERE run = ? AND cell = ?");
                    self.execute(&sql, [run, *cell])?;
                }
            }
        }
        let used = "id IN (SELECT dictionary FROM trials WHERE run = ?)";
        self.copy(&source, "dictionaries", used, [theirs], run)?;
        self.copy(&source, "trials", "run = ?", [theirs], run)?;
        for cell in measured.keys().filter(|_| from.run.judge.is_some()) {
            // A rating is of one reply, which may not be the one that was kept.
            if self.packed(run, *cell)? == source.packed(theirs, *cell)? {
                self.copy(
                    &source,
                    "ratings",
                    "run = ? AND cell = ?",
                    [theirs, *cell],
                    run,
                )?;
            }
        }
        let ours = self.labels(run)?;
        for (cell, label) in source.labels(theirs)? {
            let is_newer = ours.get(&cell).is_none_or(|it| it.time < label.time);
            if is_newer && self.packed(run, cell)? == source.packed(theirs, cell)? {
                self.save_label(run, cell, Some(&label))?;
            }
        }
        source.obeyed_errors(theirs)
    }

    /// Copies rows as they are but for their run, and keeps those that are here already.
    fn copy(
        &self,
        source: &Store,
        table: &str,
        condition: &str,
        values: impl Params,
        run: i64,
    ) -> Result<()> {
        let mut query = (source.connection)
            .prepare_cached(&format!("SELECT * FROM {table} WHERE {condition}"))?;
        let (width, run_column) = (query.column_count(), query.column_index("run").ok());
        let slots = vec!["?"; width].join(", ");
        let mut insert = (self.connection)
            .prepare_cached(&format!("INSERT OR IGNORE INTO {table} VALUES ({slots})"))?;
        let mut rows = query.query(values)?;
        while let Some(row) = rows.next()? {
            let value = |index| match Some(index) == run_column {
                true => Ok(Value::Integer(run)),
                false => row.get(index),
            };
            let values: Vec<Value> = (0..width).map(value).collect::<Result<_, _>>()?;
            insert.execute(params_from_iter(values))?;
        }
        Ok(())
    }

    fn packed(&self, run: i64, cell: i64) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT transcript FROM trials WHERE run = ? AND cell = ?";
        self.value(sql, [run, cell])
    }

    fn obeyed_errors(&self, run: i64) -> Result<Vec<Transcript>> {
        let sql = "SELECT cell FROM trials WHERE run = ? AND status = 'error' AND verdict ->> 'outcome' = 'obeyed'";
        let cells = self.column(sql, [run])?.into_iter();
        cells.map(|it| self.stored_transcript(run, it)).collect()
    }

    fn lacking(
        &self,
        run: i64,
        count: u32,
        cells: &[i64],
        places: &[u64],
    ) -> Result<Vec<Coverage>> {
        let given = self.column("SELECT shard FROM merged WHERE run = ?", [run])?;
        let given: HashSet<u32> = given.into_iter().collect();
        let mut shards = Vec::from_iter((1..=count).map(|number| Coverage {
            shard: Shard { number, count },
            is_missing: !given.contains(&number),
            done: 0,
            planned: 0,
            unrated: 0,
        }));
        let done = self.done(run)?;
        let unrated: HashSet<i64> = match self.run(Some(run))?.judge {
            Some(_) => self.unrated(run)?.into_iter().collect(),
            None => HashSet::new(),
        };
        for (place, cell) in places.iter().copied().zip(cells) {
            let coverage = &mut shards[Shard::of_trial(place, count).number as usize - 1];
            coverage.planned += 1;
            coverage.done += u64::from(done.contains_key(cell));
            coverage.unrated += u64::from(unrated.contains(cell));
        }
        shards.retain(|it| it.done < it.planned || it.unrated > 0);
        Ok(shards)
    }

    fn save_lacking(&self, run: i64, lacking: &[Coverage]) -> Result<()> {
        let numbers = Vec::from_iter(lacking.iter().map(|it| it.shard.number));
        self.connection.execute(
            "UPDATE merged SET whole = shard NOT IN (SELECT value FROM json_each(?)) WHERE run = ?",
            params![serde_json::to_string(&numbers)?, run],
        )?;
        let shards = Vec::from_iter(lacking.iter().map(|it| it.shard));
        let is_judging = lacking.iter().any(|it| it.unrated > 0);
        self.connection.execute(
            "UPDATE runs SET lacking_shards = ?, judging = ? WHERE id = ?",
            params![serde_json::to_string(&shards)?, is_judging, run],
        )?;
        Ok(())
    }
}

/// With the command that would make the run on one machine.
fn unsharded(invocation: &Invocation) -> Result<Invocation> {
    let flags = Regex::new(r" (--(shard|store)[ =]('[^']*'|\S+)|'--(shard|store)=[^']*')")?;
    Ok(Invocation {
        shard: None,
        command: flags.replace_all(&invocation.command, "").into(),
        ..invocation.clone()
    })
}
