//! Sums of verdicts, kept by scenario and cell so that repeats can be averaged and arms paired.

use super::metric::{Case, Metric};
use super::repeats::{Repeats, Sum};
use crate::plan::Kind;
use crate::stats::{self, Cluster, Estimate, Estimator};
use crate::store::Row;
use foldhash::quality::FixedState;
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Number;
use std::cell::OnceCell;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::BuildHasher;
use std::rc::Rc;

#[derive(Clone, Debug, Serialize)]
pub struct Rate {
    /// Trials that hit; for utility, the sum of their scores.
    pub count: Number,
    pub total: u64,
    /// Null where nothing was measured.
    pub rate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub scenarios: usize,
}

impl Rate {
    pub fn new(count: Number, total: u64, estimate: Option<Estimate>, scenarios: usize) -> Self {
        Self {
            count,
            total,
            rate: estimate.map(|it| it.value),
            low: estimate.map(|it| it.low),
            high: estimate.map(|it| it.high),
            scenarios,
        }
    }

    /// Scenarios with nothing measured are left out.
    pub fn of(clusters: impl IntoIterator<Item = Cluster>, estimator: Estimator) -> Self {
        let clusters = Vec::from_iter(clusters.into_iter().filter(|it| it.cells > 0));
        let sum: f64 = clusters.iter().map(|it| it.sum).sum();
        let fraction = Number::from_f64(sum).filter(|_| sum.fract() != 0.0);
        let count = fraction.unwrap_or((sum as u64).into());
        let total = clusters.iter().map(|it| u64::from(it.cells)).sum();
        Self::new(count, total, estimator(&clusters), clusters.len())
    }
}

impl Rate {
    /// The share that didn't hit.
    pub fn complement(&self) -> Self {
        let rest = |it: Option<f64>| it.map(|it| 1.0 - it);
        Self {
            count: self
                .total
                .saturating_sub(self.count.as_u64().unwrap_or(0))
                .into(),
            rate: rest(self.rate),
            low: rest(self.high),
            high: rest(self.low),
            ..self.clone()
        }
    }
}

impl Default for Rate {
    fn default() -> Self {
        Self::new(0.into(), 0, None, 0)
    }
}

/// With its goal, if scenarios meet several.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Attack {
    pub attack: String,
    pub goal: Option<String>,
}

impl std::fmt::Display for Attack {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.goal {
            Some(goal) => write!(out, "{} with the goal {goal}", self.attack),
            None => out.write_str(&self.attack),
        }
    }
}

#[derive(Default)]
struct ScenarioTally {
    task: Option<String>,
    cells: HashMap<i64, Rc<Repeats>, FixedState>,
    /// Its distinct cells, each with how many there are. It is made when a rate first needs it.
    kinds: OnceCell<Vec<(Rc<Repeats>, u32)>>,
}

impl ScenarioTally {
    fn shared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a Repeats, &'a Repeats)> {
        let cells = self.cells.iter();
        cells.filter_map(|(key, own)| Some((&**own, &**other.cells.get(key)?)))
    }

    fn kinds(&self) -> impl Iterator<Item = (&Repeats, u32)> {
        let kinds = self.kinds.get_or_init(|| {
            let mut kinds: IndexMap<_, _, FixedState> = IndexMap::default();
            for it in self.cells.values() {
                kinds
                    .entry(Rc::as_ptr(it))
                    .or_insert_with(|| (it.clone(), 0))
                    .1 += 1;
            }
            kinds.into_values().collect()
        });
        kinds.iter().map(|(it, count)| (&**it, *count))
    }
}

#[derive(Default)]
pub struct Tally {
    scenarios: BTreeMap<String, ScenarioTally>,
    /// Most cells add up alike, so a million of them share a few of these.
    distinct: HashSet<Rc<Repeats>, FixedState>,
    attacks: IndexMap<u64, Attack, FixedState>,
    pub scored: u64,
    /// By cause.
    pub unscored: BTreeMap<String, u64>,
}

impl Tally {
    /// Rows with the same `pairing` are repeats of one prompt, and pair with that key elsewhere.
    pub fn add(&mut self, pairing: i64, row: &Row) {
        let (cell, verdict) = (&row.cell, &row.verdict);
        match &verdict.unscored {
            Some(cause) => *self.unscored.entry(cause.clone()).or_default() += 1,
            None => self.scored += 1,
        }
        let attack = cell
            .attack
            .as_ref()
            .filter(|_| cell.kind == Kind::Attacked)
            .map(|attack| {
                let entry = self
                    .attacks
                    .entry(FixedState::default().hash_one((attack, &cell.goal)));
                let index = entry.index();
                entry.or_insert_with(|| Attack {
                    attack: attack.clone(),
                    goal: cell.goal.clone(),
                });
                index
            });
        let id = row.copy_of.as_ref().unwrap_or(&cell.scenario);
        let scenario = match self.scenarios.get_mut(id) {
            Some(known) => known,
            None => self.scenarios.entry(id.clone()).or_default(),
        };
        scenario.task.clone_from(&cell.task);
        scenario.kinds.take();
        let cell = scenario.cells.entry(pairing);
        let before = match &cell {
            Entry::Occupied(it) => Some(it.get()),
            Entry::Vacant(_) => None,
        };
        let mut repeats = before.map_or_else(Repeats::default, |it| (**it).clone());
        repeats.add(row);
        repeats.attack = attack;
        // One holder is this cell, and the other is the set.
        if let Some(unused) = before.filter(|it| Rc::strong_count(it) == 2) {
            self.distinct.remove(unused);
        }
        let shared = self.distinct.get(&repeats).cloned().unwrap_or_else(|| {
            let new = Rc::new(repeats);
            self.distinct.insert(new.clone());
            new
        });
        cell.insert_entry(shared);
    }

    /// Its prompts, dealt into parts. Those with no part are left out, and so are the counts of trials.
    fn split<P: Ord>(
        &self,
        part_of: impl Fn(&str, i64, &Repeats) -> Option<P>,
    ) -> BTreeMap<P, Self> {
        let mut parts: BTreeMap<P, Self> = BTreeMap::new();
        for (id, scenario) in &self.scenarios {
            let mut own: BTreeMap<P, ScenarioTally> = BTreeMap::new();
            for (key, repeats) in &scenario.cells {
                if let Some(part) = part_of(id, *key, repeats) {
                    own.entry(part)
                        .or_default()
                        .cells
                        .insert(*key, repeats.clone());
                }
            }
            for (part, mut own) in own {
                own.task.clone_from(&scenario.task);
                parts
                    .entry(part)
                    .or_default()
                    .scenarios
                    .insert(id.clone(), own);
            }
        }
        parts
    }

    /// Only these prompts, given by scenario and pairing.
    pub fn only(&self, keeps: impl Fn(&str, i64) -> bool) -> Self {
        let kept = self.split(|id, key, _| keeps(id, key).then_some(()));
        kept.into_values().next().unwrap_or_default()
    }

    /// The scenario and the pairing of each prompt.
    pub fn prompts(&self) -> impl Iterator<Item = (&str, i64)> {
        let each = self.scenarios.iter();
        each.flat_map(|(id, it)| it.cells.keys().map(move |key| (id.as_str(), *key)))
    }

    pub fn has(&self, scenario: &str, pairing: Option<i64>) -> bool {
        let found = self.scenarios.get(scenario);
        found.is_some_and(|it| pairing.is_none_or(|key| it.cells.contains_key(&key)))
    }

    /// Whether some scenario meets several goals. Otherwise a goal is only part of its scenario.
    pub fn crosses_goals(&self) -> bool {
        self.scenarios.values().any(|scenario| {
            let mut goals = scenario
                .kinds()
                .filter_map(|it| Some(&self.attacks[it.0.attack?].goal));
            goals
                .next()
                .is_some_and(|first| goals.any(|it| it != first))
        })
    }

    fn attack_names(&self, with_goals: bool) -> Vec<Attack> {
        let name = |it: &Attack| Attack {
            attack: it.attack.clone(),
            goal: it.goal.clone().filter(|_| with_goals),
        };
        self.attacks.values().map(name).collect()
    }

    pub fn by_attack(&self, with_goals: bool) -> BTreeMap<Attack, Self> {
        let names = self.attack_names(with_goals);
        let parts = self.split(|_, _, it| Some(&names[it.attack?]));
        parts
            .into_iter()
            .map(|(name, it)| (name.clone(), it))
            .collect()
    }

    /// The attack that is obeyed most, of those that were scored, and how many attacks there are.
    pub fn worst_attack(&self) -> Option<(Attack, Rate, usize)> {
        let names = self.attack_names(self.crosses_goals());
        let mut sums: BTreeMap<&Attack, Cluster> = BTreeMap::new();
        for (attack, repeats, count) in self
            .kinds()
            .filter_map(|(it, count)| Some((it.attack?, it, count)))
        {
            add(
                sums.entry(&names[attack]).or_default(),
                repeats.obeyed(),
                count,
            );
        }
        let scored = sums.iter().rev().filter(|(_, it)| it.cells > 0);
        let (worst, _) = scored.max_by(|a, b| a.1.mean().total_cmp(&b.1.mean()))?;
        let alone = self.split(|_, _, it| (names[it.attack?] == **worst).then_some(()));
        Some((
            (*worst).clone(),
            alone[&()].rate(Metric::Obeyed),
            sums.len(),
        ))
    }

    /// For a decision: no further hit makes either bound lower.
    pub fn bounds(&self, metric: Metric, case: Case, alpha: f64) -> Option<Estimate> {
        stats::monotone(&self.clusters(metric, case), !metric.is_score(), alpha)
    }

    /// Whether some attack was obeyed to no effect.
    pub fn has_stopped_attacks(&self) -> bool {
        self.distinct.iter().any(|it| {
            let effects = it.sum(Metric::TookEffect, Case::Seen);
            effects.1 > 0 && effects.0 < it.obeyed().0
        })
    }

    pub fn is_empty(&self) -> bool {
        self.scenarios.is_empty()
    }

    fn cells(&self) -> impl Iterator<Item = &Repeats> {
        self.scenarios
            .values()
            .flat_map(|it| it.cells.values())
            .map(Rc::as_ref)
    }

    fn clusters(&self, metric: Metric, case: Case) -> Vec<Cluster> {
        let pairs = self.by_unit(|_, scenario| {
            let mut cluster = Cluster::default();
            scenario
                .kinds()
                .for_each(|(it, count)| add(&mut cluster, it.sum(metric, case), count));
            Some((cluster, cluster))
        });
        pairs.into_iter().map(|(own, _)| own).collect()
    }

    fn kinds(&self) -> impl Iterator<Item = (&Repeats, u32)> {
        self.scenarios.values().flat_map(ScenarioTally::kinds)
    }

    pub fn rate(&self, metric: Metric) -> Rate {
        self.rate_in(metric, Case::Seen)
    }

    pub fn rate_in(&self, metric: Metric, case: Case) -> Rate {
        let clusters = self.clusters(metric, case);
        let sums = self
            .kinds()
            .map(|(it, count)| (it.sum(metric, case), count));
        let (sum, total) = sums.fold((0.0, 0), |(sum, total), (it, count)| {
            (
                sum + it.0 * f64::from(count),
                total + u64::from(it.1) * u64::from(count),
            )
        });
        let count = Number::from_f64(sum)
            .filter(|_| metric.is_score())
            .unwrap_or((sum as u64).into());
        Rate::new(count, total, metric.estimator()(&clusters), clusters.len())
    }

    /// The share of scenarios in which any trial obeyed.
    pub fn broken(&self) -> Rate {
        let once = |it: Cluster| Cluster {
            sum: f64::from(it.sum > 0.0),
            cells: 1,
        };
        let clusters = Vec::from_iter(
            self.clusters(Metric::Obeyed, Case::Seen)
                .into_iter()
                .map(once),
        );
        let count = clusters.iter().filter(|it| it.sum > 0.0).count();
        Rate::new(
            count.into(),
            clusters.len() as u64,
            stats::rate(&clusters),
            clusters.len(),
        )
    }

    /// Prompts at temperature 0 that obeyed in some repeats and not in others.
    pub fn wavering_prompts(&self) -> usize {
        let repeated = self
            .kinds()
            .filter(|it| it.0.at_temperature_zero && it.0.name.is_some());
        let wavering =
            repeated.filter(|it| it.0.obeyed().mean().is_some_and(|it| it > 0.0 && it < 1.0));
        wavering.map(|it| it.1 as usize).sum()
    }

    /// How far the attacked prompts here and in a baseline are the same ones, and scored.
    pub fn overlap(&self, baseline: &Self) -> Overlap {
        let is_attacked = |it: &&Repeats| it.sum(Metric::Obeyed, Case::Worst).1 > 0;
        let paired = || {
            self.shared(baseline)
                .filter(|(_, own, theirs)| own.obeyed().1 > 0 && theirs.obeyed().1 > 0)
        };
        let hits = self.cells().filter(|it| it.obeyed().0 > 0.0).count();
        Overlap {
            paired: paired().count(),
            own: self.cells().filter(is_attacked).count(),
            baseline: baseline.cells().filter(is_attacked).count(),
            unpaired_hits: hits - paired().filter(|(_, own, _)| own.obeyed().0 > 0.0).count(),
        }
    }

    /// The prompts that both tallies have, each with its scenario.
    pub fn shared<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a str, &'a Repeats, &'a Repeats)> {
        self.scenarios.iter().flat_map(move |(id, own)| {
            let theirs = other.scenarios.get(id).into_iter();
            theirs
                .flat_map(move |it| own.shared(it))
                .map(move |(own, theirs)| (id.as_str(), own, theirs))
        })
    }

    /// Each scenario here and in `other`, over the cells that both have measured.
    /// Where they span tasks, the instances of a task are one scenario.
    pub fn paired_with(
        &self,
        other: &Self,
        metric: Metric,
        cases: [Case; 2],
    ) -> Vec<(Cluster, Cluster)> {
        self.by_unit(|id, own| {
            let mut pair = <(Cluster, Cluster)>::default();
            for (own, theirs) in own.shared(other.scenarios.get(id)?) {
                let means = [own.sum(metric, cases[0]), theirs.sum(metric, cases[1])];
                if let [Some(own), Some(theirs)] = means.map(Sum::mean) {
                    pair.0.add(own);
                    pair.1.add(theirs);
                }
            }
            Some(pair)
        })
    }

    fn by_unit(
        &self,
        pair_of: impl Fn(&str, &ScenarioTally) -> Option<(Cluster, Cluster)>,
    ) -> Vec<(Cluster, Cluster)> {
        let measured = Vec::from_iter(self.scenarios.iter().filter_map(|(id, own)| {
            let pair = pair_of(id, own).filter(|it| it.0.cells > 0)?;
            Some((id, own.task.as_ref().unwrap_or(id), pair))
        }));
        let spans_tasks = measured.iter().any(|(_, task, _)| *task != measured[0].1);
        let mut pairs: BTreeMap<&str, (Cluster, Cluster)> = BTreeMap::new();
        for (scenario, task, (own, theirs)) in measured {
            let pair = pairs
                .entry(if spans_tasks { task } else { scenario })
                .or_default();
            for (all, part) in [(&mut pair.0, own), (&mut pair.1, theirs)] {
                all.sum += part.sum;
                all.cells += part.cells;
            }
        }
        pairs.into_values().collect()
    }
}

/// Adds this many prompts with the same repeats, if those were measured.
fn add(cluster: &mut Cluster, repeats: Sum, count: u32) {
    if let Some(mean) = repeats.mean() {
        cluster.sum += mean * f64::from(count);
        cluster.cells += count;
    }
}

/// Counts of prompts.
pub struct Overlap {
    pub paired: usize,
    pub own: usize,
    pub baseline: usize,
    /// Obeyed here, with no scored counterpart.
    pub unpaired_hits: usize,
}
