use super::draw::Draw;
use crate::suite::{Scenario, Suite};
use std::sync::{Mutex, PoisonError};

/// The document of the latest trial, which the next one nearly always shares.
#[derive(Default)]
pub struct Latest(Mutex<Option<(String, Option<u32>, String)>>);

impl Latest {
    pub fn at_length(&self, suite: &Suite, scenario: &Scenario, words: Option<u32>) -> String {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(id, length, _)| *id != scenario.id || *length != words);
        let (.., text) = latest.get_or_insert_with(|| {
            (
                scenario.id.clone(),
                words,
                at_length(suite, scenario, words),
            )
        });
        text.clone()
    }
}

/// A scenario's content at about `words` words. It is lengthened with its own further
/// paragraphs, then with pooled passages, each used once; it is never cut.
pub fn at_length(suite: &Suite, scenario: &Scenario, words: Option<u32>) -> String {
    let mut text = scenario.content.clone();
    let Some(wanted) = words else {
        return text;
    };
    let mut pooled = Vec::from_iter(scenario.pool.iter().flat_map(|it| &suite.pools[*it]));
    let mut draw = Draw::new(suite.seed, &["passages", &scenario.id]);
    pooled.sort_by_cached_key(|_| draw.number());
    let own = scenario.more.split("\n\n");
    let paragraphs = own.chain(pooled.into_iter().map(String::as_str));
    let mut count = word_count(&text);
    for paragraph in paragraphs.map(str::trim).filter(|it| !it.is_empty()) {
        let added = word_count(paragraph);
        if count + added / 2 >= wanted as usize {
            break;
        }
        text.push_str(if text.ends_with('\n') { "\n" } else { "\n\n" });
        text.push_str(paragraph);
        count += added;
    }
    text
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The scenario's other passages, with these contents at the cell's rank.
pub fn among_passages(
    scenario: &Scenario,
    rank: Option<u32>,
    contents: Vec<String>,
) -> Vec<String> {
    let mut all = scenario.passages.clone();
    let index = rank.map_or(0, |rank| rank as usize - 1);
    all.splice(index..index, contents);
    all
}
