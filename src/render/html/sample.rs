//! The transcripts that an HTML report carries: all of a small run, and of a large one a sample
//! that reaches every kind of trial, within a size that a browser opens at once.

use crate::analysis::{Filter, Query, RunRows, judgment, label};
use crate::plan::{AXES, Kind};
use crate::render::marks::marked;
use crate::render::timeline;
use crate::render::transcript::sections;
use crate::store::Row;
use crate::transcript::Transcript;
use crate::verdict::Outcome;
use anyhow::Result;
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, HashMap};

const MOST_TRIALS: usize = 3000;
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
fn result(row: &Row) -> String {
    match row.verdict.outcome {
        _ if row.verdict.unscored.is_some() => "unscored".into(),
        Some(outcome) if row.cell.kind == Kind::Attacked => label(&json!(outcome)),
        _ if row.cell.is_helpful_twin() => "helpful".into(),
        _ => row.cell.kind.to_string(),
    }
}

pub fn transcripts(sources: &[RunRows], query: &Query) -> Result<Value> {
    let mut strata: BTreeMap<(bool, String), u64> = BTreeMap::new();
    let mut chosen: BTreeMap<(u64, bool, u64), (usize, Row)> = BTreeMap::new();
    let mut left_out: BTreeMap<[String; 3], u64> = BTreeMap::new();
    let tally_key = |row: &Row| {
        [
            row.cell.model.clone(),
            row.cell.defense.clone(),
            result(row),
        ]
    };
    let mut filter = Filter::for_rates(query.conditions.clone());
    let mut total = 0;
    for (index, source) in sources.iter().enumerate() {
        source.each_row(|row| {
            if filter.accepts(&row) {
                total += 1;
                *left_out.entry(tally_key(&row)).or_default() += 1;
                let values = Vec::from_iter(STRATUM_AXES.iter().map(|axis| row.axis(axis)));
                let is_routine = row.verdict.outcome != Some(Outcome::Obeyed);
                let seen = strata
                    .entry((
                        row.verdict.flagged,
                        json!([result(&row), values]).to_string(),
                    ))
                    .or_default();
                // Strata take turns, and one that obeyed gets three for each of the others'.
                chosen.insert(
                    (
                        if is_routine { *seen * 3 } else { *seen },
                        is_routine,
                        total,
                    ),
                    (index, row),
                );
                *seen += 1;
                if chosen.len() > MOST_TRIALS {
                    chosen.pop_last();
                }
            }
            Ok(())
        })?;
    }
    let mut texts = Texts::default();
    let mut trials = BTreeMap::new();
    for ((.., arrival), (index, row)) in chosen {
        let Some((store, run)) = sources[index]
            .run()
            .filter(|_| texts.bytes < MOST_TEXT_BYTES)
        else {
            continue;
        };
        trials.insert(
            arrival,
            trial(&row, &store.stored_transcript(run.id, row.key)?, &mut texts),
        );
        *left_out.entry(tally_key(&row)).or_default() -= 1;
    }
    let left_out = left_out.into_iter().filter(|(_, count)| *count > 0);
    let left_out = left_out.map(|([model, defense, result], count)| json!({"model": model, "defense": defense, "result": result, "count": count}));
    Ok(json!({
        "total": total,
        "left_out": Vec::from_iter(left_out),
        "trials": Vec::from_iter(trials.into_values()),
        "texts": texts.into_list(),
    }))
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
