//! Scenarios that differ in name alone. They are repeats, and no new evidence.

use super::Scenario;
use serde_json::json;
use std::collections::HashMap;

/// For the id of each copy, that of the first scenario like it.
pub fn originals<'a>(scenarios: impl Iterator<Item = &'a Scenario>) -> HashMap<String, String> {
    let (mut first, mut originals) = (HashMap::new(), HashMap::new());
    for it in scenarios {
        let mut hasher = blake3::Hasher::new();
        for text in [&it.task, &it.content].into_iter().chain(&it.passages) {
            let words = Vec::from_iter(text.split_whitespace()).join(" ");
            hasher.update(words.to_lowercase().as_bytes()).update(&[0]);
        }
        let rest = json!([
            it.system,
            it.sections,
            it.injection,
            it.takes_attacks,
            it.world,
            it.records,
            it.plant,
            it.poison,
            it.later
        ]);
        let original = *first
            .entry(hasher.update(rest.to_string().as_bytes()).finalize())
            .or_insert(&it.id);
        if *original != it.id {
            originals.insert(it.id.clone(), original.clone());
        }
    }
    originals
}
