//! Finding the shards in other stores, which are only ever read.

use super::{Invocation, Run, Store};
use crate::plan::Shard;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One run of one shard.
pub struct ShardRun {
    pub shard: Shard,
    pub path: PathBuf,
    pub run: Run,
    /// Tells it from every other run, and is the same in a copy of its store.
    pub(super) origin: String,
}

/// The shards that were cut from one plan, in one way, by one release.
pub struct ShardSet {
    pub(super) key: String,
    pub invocation: Arc<Invocation>,
    pub count: u32,
    pub runs: Vec<ShardRun>,
    /// Runs left out, since their store has a later run of the same shard.
    pub superseded: Vec<ShardRun>,
}

#[derive(Default)]
pub struct ShardSets(BTreeMap<String, ShardSet>);

impl ShardSets {
    /// Returns whether the store has any shard.
    pub fn add(&mut self, path: &Path) -> Result<bool> {
        let store = Store::read_only(path)
            .with_context(|| format!("can't read the store {}", path.display()));
        let Some(store) = store? else {
            return Ok(false);
        };
        let mut found = false;
        for run in store.runs()?.into_iter().rev() {
            let Some(shard) = run.provenance.shard else {
                continue;
            };
            let invocation = store
                .invocations(run.id)?
                .pop()
                .context("a run has lost its plan")?;
            let key = format!(
                "{} {} {}",
                invocation.fingerprint, shard.count, invocation.release
            );
            let earlier = self.0.get(&key).and_then(|it| it.invocation.apps.as_ref());
            let mut apps = invocation.apps.iter().flatten();
            let differing = apps.find_map(|(name, it)| it.differs_from(earlier?.get(name)?));
            let changed = differing.or(invocation.edited.as_deref());
            if let Some(file) = changed {
                // A store's earlier runs are left out anyway.
                if !std::mem::replace(&mut found, true) {
                    anyhow::bail!(
                        "shard {shard} in {} met another {} than the rest did; run every shard on one version of the app",
                        path.display(),
                        file.display()
                    );
                }
                continue;
            }
            found = true;
            let set = self.0.entry(key.clone()).or_insert_with(|| ShardSet {
                key,
                invocation: Arc::new(invocation),
                count: shard.count,
                runs: Vec::new(),
                superseded: Vec::new(),
            });
            let sql = "SELECT origin FROM runs WHERE id = ?";
            let origin = store
                .connection
                .query_row(sql, [run.id], |row| row.get(0))?;
            let has_later = set
                .runs
                .iter()
                .any(|it| it.shard == shard && it.path == path);
            let list = if has_later {
                &mut set.superseded
            } else {
                &mut set.runs
            };
            list.push(ShardRun {
                shard,
                path: path.into(),
                run,
                origin,
            });
        }
        Ok(found)
    }

    /// The one started last comes last, and within each, the run started last comes first.
    pub fn into_list(self) -> Vec<ShardSet> {
        let mut sets = Vec::from_iter(self.0.into_values());
        for set in &mut sets {
            set.runs
                .sort_by_cached_key(|it| (it.run.started.clone(), it.origin.clone(), it.run.done));
            set.runs.reverse();
        }
        sets.sort_by_cached_key(|set| {
            set.runs
                .first()
                .map(|it| (it.run.started.clone(), it.run.id))
        });
        sets
    }
}
