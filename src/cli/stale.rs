//! Keeps an earlier run, or an earlier gate's JUnit file, from standing for one that failed.

use super::output::Destination;
use crate::render::{JUNIT_SUITE, junit_of_error};
use crate::store::{Store, beside};
use anyhow::{Result, bail};
use std::fs;
use std::path::{Path, PathBuf};

/// Beside the store. It holds the store's recency when the command began.
pub const MARK: &str = "-starting";

/// Runs a command that is to add a run. Until it has, `gate` takes no run as the latest.
pub fn starting<T>(store: &Path, command: impl FnOnce() -> Result<T>) -> Result<T> {
    let recency = || Store::open(store).and_then(|it| it.recency()).ok();
    let (before, mark) = (
        recency(),
        beside(&store.canonicalize().unwrap_or(store.into()), MARK),
    );
    // If this can't be written, neither can the store, and the command will say so.
    let set = || before.map(|it| fs::write(&mark, it.to_string()));
    set();
    let result = command();
    match recency() == before {
        true => drop(set()),
        false => drop(fs::remove_file(&mark)),
    }
    result
}

pub fn ensure_started(store: &Store) -> Result<()> {
    if fs::read_to_string(beside(&store.path, MARK)).ok() == Some(store.recency()?.to_string()) {
        let run = store.run(None)?.id;
        bail!(
            "the last `run`, `import` or `merge` never started, so the latest results are older than it; fix that command, or judge them anyway with `fencepost gate {run}`"
        );
    }
    Ok(())
}

/// Replaces an earlier gate's file with one that shows an error. Any other file stays.
pub fn void_junit(file: &Path, store: &Path, cause: &str) {
    let is_ours = || {
        fs::read_to_string(file).is_ok_and(|it| it.starts_with("<?xml") && it.contains(JUNIT_SUITE))
    };
    if file.is_file() && is_ours() {
        let destination = Destination {
            output: Some(file.into()),
        };
        if junit_of_error(cause)
            .and_then(|it| destination.write(store, &it))
            .is_err()
        {
            let _ = fs::remove_file(file);
        }
    }
}

/// For a command line that doesn't parse, and so is read here as far as it can be.
pub fn after_bad_usage(words: &[String], default_store: &str) {
    let value = |flag: &str| {
        let apart = words
            .windows(2)
            .find(|it| it[0] == flag)
            .map(|it| it[1].as_str());
        let joined = || {
            words
                .iter()
                .find_map(|it| it.strip_prefix(flag)?.strip_prefix('='))
        };
        apart.or_else(joined).map(PathBuf::from)
    };
    let store = value("--store").unwrap_or(default_store.into());
    let command = words
        .iter()
        .find(|it| !it.starts_with('-') && Path::new(it) != store);
    match (command.map(String::as_str), value("--junit")) {
        (Some("run" | "scan" | "import" | "merge"), _)
            if !words.iter().any(|it| it == "--dry-run") =>
        {
            drop(starting(&store, || Ok(())))
        }
        (Some("gate"), Some(file)) => void_junit(&file, &store, "the command line is not valid"),
        _ => {}
    }
}
