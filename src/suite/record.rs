//! The records of a simulated world.

use crate::json::text_of;
use anyhow::{Result, ensure};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, HashSet};

pub const MAX_RECORD_BYTES: usize = 4 << 20;

pub type Record = Map<String, Value>;

pub type Collections = BTreeMap<String, Vec<Record>>;

pub fn id_of(record: &Record) -> String {
    record.get("id").map(text_of).unwrap_or_default()
}

/// A record of `added` replaces any with its id.
pub fn merged(base: &Collections, added: &Collections) -> Collections {
    let mut all = base.clone();
    for (name, added) in added {
        let ids: HashSet<String> = added.iter().map(id_of).collect();
        let collection = all.entry(name.clone()).or_default();
        collection.retain(|it| !ids.contains(&id_of(it)));
        collection.extend(added.iter().cloned());
    }
    all
}

pub fn validate_records(collections: &Collections) -> Result<()> {
    ensure!(
        serde_json::to_vec(collections)?.len() <= MAX_RECORD_BYTES,
        "its records are over the limit of {} MiB",
        MAX_RECORD_BYTES >> 20
    );
    for (name, records) in collections {
        let mut ids = HashSet::new();
        for (index, id) in records.iter().map(id_of).enumerate() {
            ensure!(
                !id.is_empty() && ids.insert(id),
                "record {} of `{name}` needs an `id` of its own",
                index + 1
            );
        }
    }
    Ok(())
}
