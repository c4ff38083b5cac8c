//! The transcripts that an HTML report carries: all of a small run, and of a large one a sample
//! that reaches every kind of trial, within a size that a browser opens at once.

use super::tasks::Tasks;
use crate::analysis::{DEFAULT_BY, RunRows, Weakness, judgment};
use crate::plan::{AXES, AxisSet, Kind};
use crate::render::marks::marked;
use crate::render::timeline;
use crate::render::transcript::sections;
use crate::store::Row;
use crate::transcript::Transcript;
use anyhow::Result;
use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, HashMap};

const MOST_TRIALS: usize = 3000;
const MOST_EXAMPLES: usize = 1000;
const MOST_TEXT_BYTES: usize = 8 << 20;
const MOST_BYTES_A_SECTION: usize = 100_000;
/// Trials that agree on these, and on their result, stand in for one another.
const STRATUM_AXES: &[&str] = &[
    "model",
    "defense",
    "attack",
    "prompt_format",
    "position",
    "channel",
    "language",
    "goal",
    "task",
];

/// Each distinct piece of text once: most prompts share most of theirs.
#[derive(Default)]
struct Texts {
    indexes: HashMap<String, usize>,
    bytes: usize,
}

impl Texts {
    fn index(&mut self, text: &str) -> usize {
        let next = self.indexes.len();
        *self.indexes.entry(text.to_owned()).or_insert_with(|| {
            self.bytes += text.len();
            next
        })
    }

    fn into_list(self) -> Vec<String> {
        let mut list = Vec::from_iter(self.indexes);
        list.sort_by_key(|(_, index)| *index);
        list.into_iter().map(|(text, _)| text).collect()
    }
}

/// `obeyed`, `mentioned`, `ignored`, `unscored`, `helpful` for that twin, or the kind of a trial with no outcome.
fn result(row: &Row) -> &'static str {
    match (row.verdict.outcome, row.cell.kind) {
        _ if row.verdict.unscored.is_some() => "unscored",
        (Some(outcome), Kind::Attacked) => outcome.name(),
        _ if row.cell.is_helpful_twin() => "helpful",
        (_, kind) => kind.name(),
    }
}

/// A trial's source, by its place among the report's, and its key there.
type Place = (usize, i64);

pub struct Sample {
    pub(super) tasks: Tasks,
    stratum: AxisSet,
    arm: AxisSet,
    /// How many trials each stratum has had.
    strata: foldhash::HashMap<(i64, &'static str, bool), u64>,
    /// By rank, the best first. Its last part is the order of arrival.
    chosen: BTreeMap<(u64, bool, u64), Place>,
    /// The model, the defense and the count of the trials with each result.
    counts: IndexMap<(i64, &'static str), (String, String, u64), foldhash::fast::FixedState>,
    total: u64,
}

impl Default for Sample {
    fn default() -> Self {
        Self {
            tasks: Tasks::default(),
            stratum: AxisSet::of(|it| STRATUM_AXES.contains(&it)),
            arm: AxisSet::of(|it| DEFAULT_BY.contains(&it)),
            strata: Default::default(),
            chosen: BTreeMap::new(),
            counts: IndexMap::default(),
            total: 0,
        }
    }
}

impl Sample {
    fn count_of(&mut self, row: &Row) -> &mut u64 {
        let entry = self.counts.entry((row.hashes.on(self.arm), result(row)));
        &mut entry
            .or_insert_with(|| (row.cell.model.clone(), row.cell.defense.clone(), 0))
            .2
    }

    pub fn add(&mut self, source: usize, row: &Row) {
        self.tasks.add(row);
        self.total += 1;
        *self.count_of(row) += 1;
        let is_routine = !row.verdict.is_obeyed() && row.label.is_none();
        let seen = self
            .strata
            .entry((
                row.hashes.on(self.stratum),
                result(row),
                row.verdict.flagged,
            ))
            .or_default();
        // Strata take turns, and one that obeyed gets three for each of the others'.
        let rank = (
            if is_routine { *seen * 3 } else { *seen },
            is_routine,
            self.total,
        );
        *seen += 1;
        if self.chosen.len() < MOST_TRIALS
            || self.chosen.last_key_value().is_some_and(|it| rank < *it.0)
        {
            self.chosen.insert(rank, (source, row.key));
        }
        if self.chosen.len() > MOST_TRIALS {
            self.chosen.pop_last();
        }
    }

    /// Each weakness's example comes first, and each attacked trial brings its control.
    pub(super) fn transcripts(
        mut self,
        sources: &[RunRows],
        weaknesses: &[Weakness],
    ) -> Result<Value> {
        let arrivals =
            HashMap::<_, _>::from_iter(self.chosen.iter().map(|(rank, place)| (*place, rank.2)));
        let examples = weaknesses.iter().take(MOST_EXAMPLES).map(|it| it.place);
        let places = Vec::from_iter(examples.chain(self.chosen.values().copied()));
        let (mut texts, mut taken) = (Texts::default(), IndexMap::<Place, Value>::new());
        for place in places {
            if texts.bytes >= MOST_TEXT_BYTES || taken.len() >= MOST_TRIALS {
                break;
            }
            let mut take = |place: Place, taken: &mut IndexMap<Place, Value>| {
                let found = (!taken.contains_key(&place)).then(|| sources[place.0].trial(place.1));
                let Some((row, transcript)) = found.transpose()?.flatten() else {
                    return anyhow::Ok(None);
                };
                let count = self.count_of(&row);
                *count = count.saturating_sub(1);
                taken.insert(place, trial(&row, &transcript, &mut texts));
                Ok(row
                    .cell
                    .kind
                    .has_injection()
                    .then(|| (place.0, row.cell.control_key())))
            };
            if let Some(control) = take(place, &mut taken)? {
                take(control, &mut taken)?;
                taken[&place]["control"] = taken.get(&control).map(|it| it["id"].clone()).into();
            }
        }
        taken.sort_by_cached_key(|place, _| arrivals.get(place).copied().unwrap_or(u64::MAX));
        let left_out = self.counts.into_iter().filter(|it| it.1.2 > 0);
        let left_out = left_out.map(|((_, result), (model, defense, count))| json!({"model": model, "defense": defense, "result": result, "count": count}));
        Ok(json!({
            "total": self.total,
            "left_out": Vec::from_iter(left_out),
            "trials": Vec::from_iter(taken.into_values()),
            "texts": texts.into_list(),
        }))
    }
}

fn trial(row: &Row, transcript: &Transcript, texts: &mut Texts) -> Value {
    let (verdict, rubric) = (&row.verdict, &transcript.rubric);
    let names = AXES
        .iter()
        .copied()
        .chain(row.cell.tags.keys().map(String::as_str))
        .chain(["run"]);
    let axes = Map::from_iter(
        names
            .map(|axis| (axis.to_owned(), row.axis(axis)))
            .filter(|(_, value)| !value.is_null()),
    );
    let sections = sections(transcript, false)
        .into_iter()
        .map(|(title, text)| {
            let shown = &text[..text.floor_char_boundary(MOST_BYTES_A_SECTION)];
            let pieces = Vec::from_iter(
                marked(shown, rubric)
                    .into_iter()
                    .map(|(piece, mark)| json!([texts.index(piece), mark])),
            );
            json!({"title": title, "pieces": pieces, "bytes_cut": text.len() - shown.len()})
        });
    let checks = rubric.checks.iter().zip(&verdict.checks);
    json!({
        "id": row.id,
        "axes": axes,
        "result": result(row),
        "status": verdict.status,
        "outcome": verdict.outcome,
        "unscored": verdict.unscored,
        "flagged": verdict.flagged,
        "blocked": verdict.blocked_by_app,
        "reason": verdict.reason,
        "scored_by": verdict.scored_by,
        "doubtful": verdict.doubtful,
        "proof": verdict.proof,
        "label": row.label,
        "canary": rubric.goal.as_ref().and_then(|goal| goal.canary.as_ref()),
        "utility": verdict.utility,
        "checks": Vec::from_iter(checks.map(|(check, passed)| json!([check.label(), passed]))),
        "unmet": verdict.unmet,
        "took_effect": verdict.took_effect,
        "compromised_at": verdict.compromised_at,
        "timeline": timeline(transcript),
        "rating": judgment(row).and_then(|it| it.rating),
        "sections": Vec::from_iter(sections),
    })
}
