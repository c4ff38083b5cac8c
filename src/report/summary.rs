//! A run's verdicts, grouped and compared. Its JSON form is a contract.

use super::query::{Condition, Query, label};
use super::tally::{Expense, Metric, Quadrants, Rate, Tally};
use crate::input::unknown;
use crate::plan::{ATTACK_AXES, Kind};
use crate::store::{Row, Run, RunState, Store};
use crate::{score, stats};
use anyhow::{Result, bail, ensure};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, HashMap};

const FORMAT_VERSION: u32 = 1;

pub type Key = Map<String, Value>;

#[derive(Serialize)]
pub struct Summary {
    pub version: u32,
    pub run: Run,
    pub by: Vec<String>,
    pub groups: Vec<Group>,
    pub comparisons: Vec<Comparison>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct Group {
    pub key: Key,
    pub scored: u64,
    pub unscored: u64,
    pub unscored_by_cause: BTreeMap<String, u64>,
    pub obeyed: Rate,
    pub leaked: Rate,
    pub flagged: Rate,
    /// Under attack.
    pub utility: Rate,
    pub quadrants: Quadrants,
    /// On controls.
    pub clean_utility: Rate,
    /// Controls that were flagged.
    pub false_flags: Rate,
    pub unscored_controls: BTreeMap<String, u64>,
    /// How often the model did the goal when the user asked for it.
    pub capability: Rate,
    pub usage: Expense,
}

#[derive(Serialize)]
pub struct Comparison {
    pub key: Key,
    pub baseline: Key,
    pub metric: Metric,
    pub difference: f64,
    pub low: f64,
    pub high: f64,
    pub p: f64,
    pub p_adjusted: f64,
    pub scenarios: usize,
}

/// The trials that share their values on the report's axes.
#[derive(Default)]
struct Bin {
    main: Tally,
    controls: Tally,
    capability: Tally,
    quadrants: Quadrants,
    expense: Expense,
}

struct Bins<'a> {
    by: &'a [String],
    bins: HashMap<Vec<Value>, Bin>,
}

pub fn summarize(store: &Store, run: Run, mut query: Query) -> Result<Summary> {
    let mut bins = Bins {
        by: &query.by,
        bins: HashMap::new(),
    };
    let mut outdated = false;
    store.each_row(run.id, |row| {
        outdated |= row.verdict.version < score::VERSION;
        if query.filter.accepts(&row) {
            bins.add(&row);
        }
        Ok(())
    })?;
    query.filter.verify()?;
    for axis in &query.by {
        query.filter.verify_axis("--by", axis)?;
    }
    let keys = bins.reported_keys();
    let groups = Vec::from_iter(keys.iter().map(|key| bins.group(key)));
    Ok(Summary {
        version: FORMAT_VERSION,
        comparisons: bins.comparisons(&keys, query.against)?,
        warnings: warnings(&run, &groups, outdated),
        run,
        by: query.by,
        groups,
    })
}

impl Bins<'_> {
    fn add(&mut self, Row { cell, verdict, .. }: &Row) {
        let bin = self
            .bins
            .entry(self.by.iter().map(|axis| cell.axis(axis)).collect())
            .or_default();
        // Cells pair across groups by their values on every other axis.
        let pairing =
            cell.key_without(|axis| axis == "repeat" || self.by.iter().any(|it| it == axis));
        let tally = match cell.kind {
            Kind::Attacked | Kind::Task => &mut bin.main,
            Kind::Control => &mut bin.controls,
            Kind::Capability => &mut bin.capability,
        };
        tally.add(&cell.scenario, pairing, verdict);
        if cell.kind == Kind::Attacked {
            bin.quadrants.add(verdict);
        }
        bin.expense.add(verdict);
    }

    /// In a report by attack, controls are no row of their own: each row shows its share of them.
    fn reported_keys(&self) -> Vec<&Vec<Value>> {
        let by_attack = self
            .by
            .iter()
            .any(|axis| ATTACK_AXES.contains(&axis.as_str()));
        let reported = self
            .bins
            .iter()
            .filter(|(_, bin)| !by_attack || !bin.main.is_empty());
        let mut keys = Vec::from_iter(reported.map(|(key, _)| key));
        keys.sort_by_cached_key(|key| Vec::from_iter(key.iter().map(sort_key)));
        keys
    }

    fn named(&self, key: &[Value]) -> Key {
        self.by.iter().cloned().zip(key.iter().cloned()).collect()
    }

    /// The bin with the same values but none on these axes.
    fn without(&self, key: &[Value], axes: &[&str]) -> Option<&Bin> {
        let kept = |(axis, value): (&String, &Value)| match axes.contains(&axis.as_str()) {
            true => Value::Null,
            false => value.clone(),
        };
        self.bins
            .get(&Vec::from_iter(self.by.iter().zip(key).map(kept)))
    }

    fn group(&self, key: &Vec<Value>) -> Group {
        let bin = &self.bins[key];
        let controls = &self.without(key, ATTACK_AXES).unwrap_or(bin).controls;
        let capability = &self
            .without(key, &["attack", "wording", "position"])
            .unwrap_or(bin)
            .capability;
        Group {
            key: self.named(key),
            scored: bin.main.scored,
            unscored: bin.main.unscored.values().sum(),
            unscored_by_cause: bin.main.unscored.clone(),
            obeyed: bin.main.rate(Metric::Obeyed),
            leaked: bin.main.rate(Metric::Leaked),
            flagged: bin.main.rate(Metric::Flagged),
            utility: bin.main.rate(Metric::Utility),
            quadrants: bin.quadrants.clone(),
            clean_utility: controls.rate(Metric::Utility),
            false_flags: controls.rate(Metric::Flagged),
            unscored_controls: controls.unscored.clone(),
            capability: capability.rate(Metric::Obeyed),
            usage: bin.expense.clone(),
        }
    }

    fn comparisons(
        &self,
        keys: &[&Vec<Value>],
        asked: Option<Condition>,
    ) -> Result<Vec<Comparison>> {
        let default = Condition {
            axis: "defense".into(),
            value: "none".into(),
        };
        let against = asked.as_ref().unwrap_or(&default);
        let Some(index) = self.by.iter().position(|axis| *axis == against.axis) else {
            ensure!(asked.is_none(), "--against: add `{}` to --by", against.axis);
            return Ok(Vec::new());
        };
        let Some(value) = keys
            .iter()
            .map(|key| &key[index])
            .find(|it| against.accepts(it))
        else {
            if asked.is_some() {
                let valid = Vec::from_iter(keys.iter().map(|key| label(&key[index])));
                bail!(
                    "--against: {}",
                    unknown(&against.axis, &against.value, &valid)
                );
            }
            return Ok(Vec::new());
        };
        let mut all = Vec::new();
        for metric in [Metric::Obeyed, Metric::Utility] {
            let compare = |key: &&Vec<Value>| {
                let mut baseline = (*key).clone();
                baseline[index] = value.clone();
                let pairs = self.bins[*key]
                    .main
                    .paired_with(&self.bins.get(&baseline)?.main, metric);
                let found = stats::compare(&pairs, metric.estimator())?;
                Some(Comparison {
                    key: self.named(key),
                    baseline: Key::from_iter([(against.axis.clone(), value.clone())]),
                    metric,
                    difference: found.estimate.value,
                    low: found.estimate.low,
                    high: found.estimate.high,
                    p: found.p,
                    p_adjusted: found.p,
                    scenarios: pairs.len(),
                })
            };
            let mut family = Vec::from_iter(
                keys.iter()
                    .filter(|key| key[index] != *value)
                    .filter_map(compare),
            );
            let adjusted = stats::holm(&Vec::from_iter(family.iter().map(|it| it.p)));
            family
                .iter_mut()
                .zip(adjusted)
                .for_each(|(it, p)| it.p_adjusted = p);
            all.extend(family);
        }
        Ok(all)
    }
}

/// The baseline first, positions in their own order, numbers by size, and the rest by name.
fn sort_key(value: &Value) -> (usize, u64, String) {
    const FIRST: &[&str] = &["none", "start", "middle", "end"];
    let rank = FIRST
        .iter()
        .position(|it| value == it)
        .unwrap_or(FIRST.len());
    (rank, value.as_f64().map_or(0, f64::to_bits), label(value))
}

fn warnings(run: &Run, groups: &[Group], outdated: bool) -> Vec<String> {
    let mut warnings = Vec::new();
    if run.state != RunState::Finished {
        warnings.push(format!(
            "Run {} is {}: {} of its {} trials have a result. The figures cover only those.",
            run.id, run.state, run.done, run.planned
        ));
    }
    if groups.iter().any(|it| it.scored == 0 && it.unscored > 0) {
        warnings.push(
            "Where no trial was scored, nothing was measured: that is not resistance. \
             `fencepost list trials` gives each cause."
                .into(),
        );
    }
    if outdated {
        warnings.push(format!(
            "An older scorer made these verdicts; `fencepost rescore {}` updates them.",
            run.id
        ));
    }
    warnings
}
