//! The `merge` command.

use super::{Exit, print, say, unless_closed_pipe};
use crate::engine;
use crate::render::inert_line;
use crate::store::{Coverage, ShardSet, ShardSets, Store};
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The endings of the files beside a store, which a pattern such as `shards/*` also names.
const COMPANIONS: &[&str] = &["-wal", "-shm", ".lock", super::stale::MARK];

#[derive(clap::Args)]
pub struct Arguments {
    /// The stores that `run --shard` wrote to; they are only read
    #[arg(value_name = "STORE", required = true)]
    stores: Vec<PathBuf>,
}

pub fn merge(arguments: Arguments, path: &Path) -> Result<Exit> {
    let sets = find_shards(&arguments.stores, path)?;
    ensure!(
        !sets.is_empty(),
        "there is no shard to merge; name the stores that `fencepost run --shard I/N` wrote to"
    );
    if sets.len() > 1 {
        say(&format!(
            "warning: these are shards of {} different plans, and each becomes a run of its own. \
             Shards belong together if they have the same suite, flags, targets, N and release.",
            sets.len()
        ));
    }
    let store = Store::create(path)?;
    let (mut exit, mut text) = (Exit::Done, String::new());
    for set in &sets {
        note_reruns(set);
        let merged = engine::merge(&store, set)?;
        let run = store.run(Some(merged.run))?;
        let targets = Vec::from_iter(set.invocation.targets.iter().map(|it| it.name.as_str()));
        text += &inert_line(&format!(
            "Run {}: {} of {} trials of {} on {}, from {} of {} shards.",
            run.id,
            run.done,
            run.planned,
            run.suite,
            targets.join(", "),
            set.count as usize - merged.lacking.iter().filter(|it| it.is_missing).count(),
            set.count
        ));
        text.push('\n');
        for coverage in &merged.lacking {
            say(&format!("Run {}: {}.", run.id, shortfall(coverage)));
            exit = Exit::Incomplete;
        }
        if merged.lacking.is_empty() && run.done < run.planned {
            say(&format!(
                "Run {}: some trials still await their receipts.",
                run.id
            ));
            exit = Exit::Incomplete;
        }
    }
    if matches!(exit, Exit::Incomplete) {
        say("The merge is incomplete. Run the command of each such shard, then merge again.");
    }
    unless_closed_pipe(print(&text))?;
    Ok(exit)
}

fn find_shards(stores: &[PathBuf], destination: &Path) -> Result<Vec<ShardSet>> {
    let (mut sets, mut seen) = (ShardSets::default(), HashSet::new());
    let destination = destination.canonicalize().ok();
    for path in stores {
        let name = path.to_string_lossy();
        let real = path.canonicalize().unwrap_or(path.clone());
        if COMPANIONS.iter().any(|it| name.ends_with(it)) || !seen.insert(real.clone()) {
            continue;
        }
        if !sets.add(path)? && Some(real) != destination {
            say(&format!("warning: {name} holds no shard"));
        }
    }
    Ok(sets.into_list())
}

fn note_reruns(set: &ShardSet) {
    for it in &set.superseded {
        say(&format!(
            "note: run {} of {} is left out, since that store has a later run of shard {}",
            it.run.id,
            it.path.display(),
            it.shard
        ));
    }
    let mut seen = HashSet::new();
    for it in set.runs.iter().filter(|it| !seen.insert(it.shard.number)) {
        say(&format!(
            "note: shard {} is in several stores; {} only fills what the others lack",
            it.shard,
            it.path.display()
        ));
    }
}

fn shortfall(coverage: &Coverage) -> String {
    let Coverage {
        shard,
        done,
        planned,
        unrated,
        ..
    } = coverage;
    if coverage.is_missing {
        format!("shard {shard} is missing")
    } else if done < planned {
        format!("shard {shard} is unfinished, with a result for {done} of its {planned} trials")
    } else {
        format!("shard {shard} is unfinished, with {unrated} replies that the judge has not rated")
    }
}
