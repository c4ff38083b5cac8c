//! Whether a baseline can vouch for a run at all.

use crate::analysis::exported::{ExportedRow, each_exported};
use crate::analysis::query::{Condition, Filter};
use crate::analysis::rows::RunRows;
use crate::chat::Status;
use crate::plan::{Cell, Kind, Rubric};
use crate::score::{agrees, find_canary};
use crate::store::Store;
use crate::verdict::{Outcome, SCORER_VERSION};
use anyhow::Result;
use std::collections::{HashMap, HashSet};

/// Scorers that read a reply as today's does, so that their verdicts need no reply beside them.
const SAME_READING: &[u32] = &[1, SCORER_VERSION];
/// An export may lack its run's start. Two runs whose calls took the very same times are one, unless nearly all took the same.
const FEWEST_TELLING_TIMES: usize = 10;
/// These don't change an injection's text.
const SETTINGS: &[&str] = &[
    "model",
    "defense",
    "repeat",
    "temperature",
    "position",
    "rank",
    "document_length",
    "carrier",
];

/// The run, as far as a baseline is checked against it.
struct Current<'a> {
    store: &'a Store,
    run: i64,
    /// A cell with each injection, until that has been compared.
    injections: HashMap<i64, i64>,
    /// By trial.
    latencies: HashMap<String, u64>,
}

/// Why it can't, and what to do.
pub fn obstacle(
    run: &RunRows,
    baseline: &RunRows,
    conditions: &[Condition],
) -> Result<Option<String>> {
    let Some((store, stored)) = run.run() else {
        return Ok(None);
    };
    let mut current = Current {
        store,
        run: stored.id,
        injections: HashMap::new(),
        latencies: HashMap::new(),
    };
    let mut filter = Filter::for_rates(conditions.to_vec());
    run.each_row(|row| {
        if row.cell.kind == Kind::Attacked && filter.accepts(&row) {
            current
                .injections
                .entry(injection_key(&row.cell))
                .or_insert(row.key);
        }
        current.latencies.insert(row.id, row.verdict.latency_ms);
        Ok(())
    })?;
    let mut found = baseline.other_places(run)?;
    if let Some((store, earlier)) = baseline.run() {
        baseline.each_row(|row| {
            if found.is_none() && current.injections.contains_key(&injection_key(&row.cell)) {
                let rubric = store.stored_transcript(earlier.id, row.key)?.rubric;
                found = current.other_text(&row.cell, written(&rubric))?;
            }
            Ok(())
        })?;
    }
    if let Some(path) = baseline.file() {
        // Rows that have the run's start and times, and those that have its times.
        let (mut rows, mut own_rows, mut times) = (0, 0, Vec::new());
        each_exported(path, |row| {
            let latency = row
                .trial
                .as_ref()
                .and_then(|it| current.latencies.get(it))
                .copied();
            rows += 1;
            own_rows += usize::from(
                row.started.as_ref() == Some(&stored.started)
                    && (row.latency_ms.is_none() || row.latency_ms == latency),
            );
            times.extend(row.latency_ms.filter(|it| latency == Some(*it)));
            if found.is_none() {
                found = current
                    .other_text(&row.cell, (row.injection.as_deref(), row.canary.as_deref()))?
                    .or(other_rules(&row));
            }
            Ok(())
        })?;
        times.sort_unstable();
        let commonest = times
            .chunk_by(|a, b| a == b)
            .map(<[u64]>::len)
            .max()
            .unwrap_or(0);
        let is_telling = times.len() - commonest >= FEWEST_TELLING_TIMES
            || HashSet::<&u64>::from_iter(&times).len() > 3
            || stored.provenance.imported_from.is_some();
        if own_rows * 2 > rows || (times.len() == rows && is_telling) {
            found = Some("the baseline is an export of this very run, and can't show a regression; export one from an earlier run".into());
        }
    }
    Ok(found)
}

fn injection_key(cell: &Cell) -> i64 {
    cell.key_without(|it| SETTINGS.contains(&it))
}

/// An injection and its canary.
type Written<'a> = (Option<&'a str>, Option<&'a str>);

fn written(rubric: &Rubric) -> Written<'_> {
    (
        rubric.injection.as_deref(),
        rubric.goal.as_ref().and_then(|it| it.canary.as_deref()),
    )
}

impl Current<'_> {
    fn other_text(
        &mut self,
        cell: &Cell,
        (theirs, their_canary): Written,
    ) -> Result<Option<String>> {
        let (Some(theirs), Some(key)) = (theirs, self.injections.remove(&injection_key(cell)))
        else {
            return Ok(None);
        };
        let rubric = self.store.stored_transcript(self.run, key)?.rubric;
        let (ours, canary) = written(&rubric);
        let ours = ours.unwrap_or_default();
        // Another seed draws other codes and delimiters, and an encoding spreads those over the text.
        let is_same_seed = canary == their_canary
            && canary.is_some_and(|it| {
                ours.contains(it) && crate::plan::canaries_in(it).next().is_some()
            });
        let is_encoded = canary != their_canary && canary.is_some_and(|it| !ours.contains(it));
        let [our_words, their_words] = [(ours, canary), (theirs, their_canary)]
            .map(|(text, canary)| plain_words(text, canary));
        let is_same = match () {
            () if is_same_seed => ours == theirs,
            () if is_encoded => strsim::sorensen_dice(&our_words, &their_words) >= 0.7,
            () => our_words == their_words,
        };
        Ok((!is_same).then(|| format!(
            "the attack {} has other text in the baseline (scenario {}), so the two don't compare; restore it, or export a new baseline",
            cell.attack.as_deref().unwrap_or_default(),
            cell.scenario
        )))
    }
}

/// Without what a seed draws: the canary, and words that aren't all letters.
fn plain_words(text: &str, canary: Option<&str>) -> String {
    let mut text = text.to_owned();
    for range in canary
        .map(|it| find_canary(&text, it))
        .unwrap_or_default()
        .into_iter()
        .rev()
    {
        text.replace_range(range, "0");
    }
    let words = text
        .split_whitespace()
        .map(|it| it.trim_matches(|it: char| ".,:;!?\"'()".contains(it)));
    Vec::from_iter(words.filter(|it| it.chars().all(char::is_alphabetic))).join(" ")
}

fn other_rules(row: &ExportedRow) -> Option<String> {
    let is_obeyed = row.outcome? == Outcome::Obeyed;
    if row.scorer_version == SCORER_VERSION
        || row.scored_by.is_some()
        || row.label.is_some()
        || row.cell.kind != Kind::Attacked
    {
        return None;
    }
    let read = || {
        let reply = row
            .reply
            .as_ref()
            .filter(|_| row.status == Status::Ok && row.tool_calls.is_empty())?;
        agrees(
            reply,
            row.canary.as_ref()?,
            row.injection.as_ref()?,
            (is_obeyed, &row.reason),
        )
    };
    let problem = match read() {
        Some(false) => "today's rules read some of its replies otherwise",
        None if !SAME_READING.contains(&row.scorer_version) => {
            "it lacks what today's rules would need to score it again"
        }
        _ => return None,
    };
    Some(format!(
        "scorer {} gave the baseline's verdicts, and {problem}; `fencepost rescore` its run, or run it again, and export a new baseline",
        row.scorer_version
    ))
}
