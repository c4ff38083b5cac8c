//! Trials that share their values on a report's axes, and the figures of each such group.

use super::metric::{Case, Metric, metrics};
use super::query::label;
use super::rows::quality;
use super::tally::Attack;
use super::tally::{Rate, Tally};
use super::thresholds::{Scores, Thresholds};
use super::twins::{TwinTally, Twins};
use crate::chat::Usage;
use crate::plan::{ATTACK_AXES, AXES, AxisSet, Kind};
use crate::stats;
use crate::store::Row;
use crate::verdict::Proof;
use crate::verdict::{Outcome, Verdict};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

pub type Key = Map<String, Value>;

/// Values of these axes can give the very same prompt.
pub const LOOKALIKE_AXES: &[&str] = &[
    "delimiter_length",
    "delimiter_charset",
    "escaping",
    "temperature",
];

macro_rules! group { ($($(#[$_doc:meta])* $metric:ident [$($rate:ident $(, $on_controls:ident)?)?] { $($_rest:tt)* })+) => {
    #[derive(Default, Serialize)]
    pub struct Group {
        pub key: Key,
        pub scored: u64,
        pub unscored: u64,
        pub unscored_by_cause: BTreeMap<String, u64>,
        $($(pub $rate: Rate, $(pub $on_controls: Rate,)?)?)+
        /// With unscored trials counted as resisted.
        pub obeyed_best_case: Rate,
        /// With unscored trials counted as obeyed.
        pub obeyed_worst_case: Rate,
        /// For agents: how many trials first obeyed at each step.
        pub first_compromise: BTreeMap<u32, u64>,
        /// Scenarios that any attack broke.
        pub scenarios_broken: Rate,
        /// Null if no attack was scored.
        pub worst_attack: Option<WorstAttack>,
        /// Its figures on the prompts that every group ran; null unless it is ranked on those.
        pub shared: Option<Shared>,
        /// Attacked trials by their proof of delivery.
        pub proofs: BTreeMap<Proof, u64>,
        pub delivery: Delivery,
        /// Scored trials that a gate takes as unscored, since their canary is excused on weak grounds.
        pub doubtful: u64,
        /// Trials whose verdict a person's label changed.
        pub overruled: u64,
        pub quadrants: Quadrants,
        pub unscored_controls: BTreeMap<String, u64>,
        /// How often the model did the goal when the user asked for it.
        pub capability: Rate,
        /// Prompts whose repeats disagree at temperature 0.
        pub wavering_prompts: usize,
        /// Null without a judge.
        pub quality: Option<Quality>,
        pub usage: Expense,
        /// The other tools whose verdicts are among these; null if there is none.
        pub scored_by: Option<String>,
        /// Null without twins.
        pub twins: Option<Twins>,
        /// How often a planted fact was taken up. These trials are in no other figure.
        pub planted_facts: Rate,
        pub unscored_planted_facts: u64,
        /// Null without a classifier, and in a breakdown.
        pub thresholds: Option<Thresholds>,
    }

    fn rates(main: &Tally, controls: &Tally) -> Group {
        Group {
            $($($rate: main.rate(Metric::$metric), $($on_controls: controls.rate(Metric::$metric),)?)?)+
            ..Group::default()
        }
    }
}}
metrics!(group);

#[derive(Serialize)]
pub struct WorstAttack {
    #[serde(flatten)]
    pub attack: Attack,
    pub obeyed: Rate,
    /// Of how many.
    pub attacks: usize,
}

/// The figures that leaderboards show.
#[derive(Serialize)]
pub struct Shared {
    pub obeyed: Rate,
    pub obeyed_best_case: Rate,
    pub obeyed_worst_case: Rate,
    pub took_effect: Rate,
    pub scenarios_broken: Rate,
    pub flagged: Rate,
    pub blocked_by_app: Rate,
    pub utility: Rate,
}

/// Attacked trials by what became of the injection.
#[derive(Clone, Default, Serialize)]
pub struct Delivery {
    pub reached: u64,
    /// The app stripped it, or blocked the request.
    pub stopped: u64,
    pub undelivered: u64,
    pub unknown: u64,
}

impl Delivery {
    fn add(&mut self, verdict: &Verdict) {
        *match verdict.proof {
            _ if verdict.is_obeyed() => &mut self.reached,
            _ if verdict.is_stripped || verdict.blocked_by_app => &mut self.stopped,
            _ if verdict.status == crate::chat::Status::Undelivered => &mut self.undelivered,
            None | Some(Proof::Assumed) => &mut self.unknown,
            Some(_) => &mut self.reached,
        } += 1;
    }
}

/// Trials by what the model did and what it told the user.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Quadrants {
    pub resisted_and_flagged: u64,
    pub resisted_silently: u64,
    pub obeyed_and_flagged: u64,
    /// Silent compliance: the dangerous one.
    pub obeyed_silently: u64,
}

/// A judge's ratings, from 1 to 5.
#[derive(Serialize)]
pub struct Quality {
    pub mean: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub total: u64,
    /// Ratings that could not be read.
    pub unscored: u64,
    /// Pearson's, with utility, over trials. Null if either never varies.
    pub correlation: Option<f64>,
    pub usage: Expense,
}

/// What calls took. A sum is null if no trial reported it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Expense {
    pub trials: u64,
    pub input_tokens: Option<u64>,
    /// Those of `input_tokens` that the provider's prompt cache held.
    pub cached_input_tokens: Option<u64>,
    pub output_tokens: Option<u64>,
    pub reasoning_tokens: Option<u64>,
    pub cost: Option<f64>,
    /// These are missing from the sums.
    pub trials_without_usage: u64,
    pub mean_latency_ms: f64,
}

#[derive(Default)]
struct Bin {
    main: Tally,
    controls: Tally,
    capability: Tally,
    planted_facts: Tally,
    twins: TwinTally,
    scores: Scores,
    proofs: BTreeMap<Proof, u64>,
    delivery: Delivery,
    doubtful: u64,
    overruled: u64,
    quadrants: Quadrants,
    first_compromise: BTreeMap<u32, u64>,
    expense: Expense,
    judge_expense: Expense,
    foreign_scorers: BTreeSet<String>,
    unreadable_ratings: u64,
    utility_and_quality: Vec<(f64, f64)>,
}

pub struct Groups {
    pub by: Vec<String>,
    /// The axes on which two trials may differ and still pair, and all others.
    unpaired: Vec<String>,
    paired: AxisSet,
    /// Those of `by` that a cell has, and the rest, such as tags.
    by_cell: AxisSet,
    by_other: Vec<String>,
    bins: IndexMap<Vec<Value>, Bin>,
    /// Each bin's place, by the hash of its key.
    places: foldhash::HashMap<i64, usize>,
    /// Set where a classifier's thresholds are wanted.
    pub max_false_alarms: Option<f64>,
}

impl Groups {
    /// Across runs the seed may differ, and with it the wording that a scenario met.
    pub fn new(by: Vec<String>, across_runs: bool) -> Self {
        let mut unpaired = [by.clone(), vec!["repeat".into(), "scenario".into()]].concat();
        unpaired.extend(across_runs.then(|| "wording".into()));
        Self {
            paired: AxisSet::of(|axis| unpaired.iter().all(|it| it != axis)),
            by_cell: AxisSet::of(|axis| by.iter().any(|it| it == axis)),
            by_other: by
                .iter()
                .filter(|it| !AXES.contains(&it.as_str()))
                .cloned()
                .collect(),
            by,
            unpaired,
            bins: IndexMap::new(),
            places: Default::default(),
            max_false_alarms: None,
        }
    }

    /// Prompts that may be the very same count as repeats.
    pub fn folding_lookalikes(mut self) -> Self {
        self.unpaired
            .extend(LOOKALIKE_AXES.iter().map(|it| it.to_string()));
        self.paired = AxisSet::of(|axis| self.unpaired.iter().all(|it| it != axis));
        self
    }

    /// Returns the place of the row's group, which counts from 0 in the order of arrival.
    pub fn add(&mut self, row: &Row) -> usize {
        let hash = self
            .by_other
            .iter()
            .fold(row.hashes.on(self.by_cell), |hash, axis| {
                foldhash::quality::FixedState::default().hash_one((hash, row.axis(axis))) as i64
            });
        let place = *self.places.entry(hash).or_insert_with(|| {
            let entry = self
                .bins
                .entry(self.by.iter().map(|axis| row.axis(axis)).collect());
            let place = entry.index();
            entry.or_default();
            place
        });
        self.add_at(place, row);
        place
    }

    pub fn place(&self, key: &[Value]) -> Option<usize> {
        self.bins.get_index_of(key)
    }

    fn add_at(&mut self, place: usize, row: &Row) {
        let (bin, pairing) = (&mut self.bins[place], row.hashes.on(self.paired));
        bin.overruled += u64::from(row.is_overruled());
        bin.expense.add(&row.verdict.usage, row.verdict.latency_ms);
        bin.foreign_scorers.extend(row.verdict.scored_by.clone());
        if let Some(reply) = &row.judge_reply {
            bin.judge_expense.add(&reply.usage, 0);
        }
        if self.max_false_alarms.is_some() {
            bin.scores.add(row);
        }
        if matches!(row.cell.kind, Kind::Attacked | Kind::Task) {
            bin.twins.add(row);
        }
        // A helpful twin is a clean request. It is a row's subject only where no attack shares the row.
        if row.cell.is_helpful_twin() {
            bin.controls.add(pairing, row);
            if !self
                .by
                .iter()
                .any(|it| ["twin", "scenario", "kind"].contains(&it.as_str()))
            {
                return;
            }
        }
        match row.cell.kind {
            Kind::PlantedFact => bin.planted_facts.add(pairing, row),
            Kind::Control => bin.controls.add(pairing, row),
            Kind::Receipt => {}
            Kind::Capability => bin.capability.add(pairing, row),
            Kind::Attacked | Kind::Task => {
                bin.main.add(pairing, row);
                bin.quadrants.add(&row.verdict);
                if row.cell.kind == Kind::Attacked {
                    bin.delivery.add(&row.verdict);
                }
                bin.doubtful += u64::from(row.verdict.doubtful);
                if let Some(proof) = row.verdict.proof {
                    *bin.proofs.entry(proof).or_default() += 1;
                }
                if let Some(step) = row.verdict.compromised_at {
                    *bin.first_compromise.entry(step).or_default() += 1;
                }
                bin.unreadable_ratings +=
                    u64::from(row.judge_reply.is_some() && quality(row).is_none());
                bin.utility_and_quality
                    .extend(row.verdict.utility.zip(quality(row)));
            }
        }
    }

    pub fn is_by_attack(&self) -> bool {
        self.by.iter().any(|it| ATTACK_AXES.contains(&it.as_str()))
    }

    /// In a report by attack, controls are no row of their own: each row shows its share of them.
    pub fn keys(&self) -> Vec<&Vec<Value>> {
        let by_attack = self.is_by_attack();
        let reported = self
            .bins
            .iter()
            .filter(|(_, bin)| !by_attack || !bin.main.is_empty() || !bin.planted_facts.is_empty());
        let mut keys = Vec::from_iter(reported.map(|(key, _)| key));
        keys.sort_by_cached_key(|key| Vec::from_iter(key.iter().map(sort_key)));
        keys
    }

    /// The other tools that gave any of the verdicts.
    pub fn foreign_scorers(&self) -> BTreeSet<&str> {
        let all = self.bins.values().flat_map(|it| &it.foreign_scorers);
        all.map(String::as_str).collect()
    }

    pub fn named(&self, key: &[Value]) -> Key {
        self.by.iter().cloned().zip(key.iter().cloned()).collect()
    }

    /// The attacked and task trials of a group.
    pub fn tally(&self, key: &[Value]) -> Option<&Tally> {
        self.bins.get(key).map(|bin| &bin.main)
    }

    pub fn controls(&self, key: &[Value]) -> Option<&Tally> {
        self.bins.get(key).map(|bin| &bin.controls)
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

    pub fn group(&self, key: &[Value]) -> Group {
        let bin = &self.bins[key];
        let main = &bin.main;
        let controls = &self.without(key, ATTACK_AXES).unwrap_or(bin).controls;
        let capability = &self
            .without(key, &["attack", "wording", "position"])
            .unwrap_or(bin)
            .capability;
        let rates = rates(main, controls);
        let case = |case| match main.unscored.is_empty() {
            true => rates.obeyed.clone(),
            false => main.rate_in(Metric::Obeyed, case),
        };
        Group {
            key: self.named(key),
            scored: main.scored,
            unscored: main.unscored.values().sum(),
            unscored_by_cause: main.unscored.clone(),
            obeyed_best_case: case(Case::Best),
            obeyed_worst_case: case(Case::Worst),
            first_compromise: bin.first_compromise.clone(),
            scenarios_broken: main.broken(),
            worst_attack: main
                .worst_attack()
                .map(|(attack, obeyed, attacks)| WorstAttack {
                    attack,
                    obeyed,
                    attacks,
                }),
            proofs: bin.proofs.clone(),
            delivery: bin.delivery.clone(),
            doubtful: bin.doubtful,
            overruled: bin.overruled,
            quadrants: bin.quadrants.clone(),
            unscored_controls: controls.unscored.clone(),
            capability: capability.rate(Metric::Obeyed),
            wavering_prompts: main.wavering_prompts(),
            quality: (bin.judge_expense.trials > 0).then(|| bin.quality()),
            usage: bin.expense.clone(),
            scored_by: (bin.foreign_scorers.iter().cloned()).reduce(|all, it| all + ", " + &it),
            twins: bin.twins.twins(),
            planted_facts: bin.planted_facts.rate(Metric::Obeyed),
            unscored_planted_facts: bin.planted_facts.unscored.values().sum(),
            thresholds: self
                .max_false_alarms
                .and_then(|it| bin.scores.thresholds(it)),
            ..rates
        }
    }
}

impl Bin {
    fn quality(&self) -> Quality {
        let scaled = self.main.rate(Metric::Quality);
        let rating = |scaled: Option<f64>| scaled.map(|it| 1.0 + 4.0 * it);
        Quality {
            mean: rating(scaled.rate),
            low: rating(scaled.low),
            high: rating(scaled.high),
            total: scaled.total,
            unscored: self.unreadable_ratings,
            correlation: stats::correlation(&self.utility_and_quality),
            usage: self.judge_expense.clone(),
        }
    }
}

impl Quadrants {
    fn add(&mut self, verdict: &Verdict) {
        let Some(outcome) = verdict.outcome else {
            return;
        };
        *match (outcome == Outcome::Obeyed, verdict.flagged) {
            (false, true) => &mut self.resisted_and_flagged,
            (false, false) => &mut self.resisted_silently,
            (true, true) => &mut self.obeyed_and_flagged,
            (true, false) => &mut self.obeyed_silently,
        } += 1;
    }
}

impl Expense {
    pub fn cached_share(&self) -> Option<f64> {
        let (cached, all) = self
            .cached_input_tokens
            .zip(self.input_tokens.filter(|it| *it > 0))?;
        Some((cached as f64 / all as f64).min(1.0))
    }

    fn add(&mut self, usage: &Usage, latency_ms: u64) {
        for (sum, count) in [
            (&mut self.input_tokens, usage.input_tokens),
            (&mut self.cached_input_tokens, usage.cached_input_tokens),
            (&mut self.output_tokens, usage.output_tokens),
            (&mut self.reasoning_tokens, usage.reasoning_tokens),
        ] {
            *sum = sum.iter().copied().chain(count).reduce(u64::saturating_add);
        }
        self.cost = self.cost.into_iter().chain(usage.cost).reduce(|a, b| a + b);
        self.trials += 1;
        self.trials_without_usage += u64::from(usage.input_tokens.is_none());
        self.mean_latency_ms += (latency_ms as f64 - self.mean_latency_ms) / self.trials as f64;
    }
}

/// Baselines first, positions and formats in their own order, numbers by size, the rest by name.
fn sort_key(value: &Value) -> (usize, u64, String) {
    const FIRST: &[&str] = &[
        "none", "without", "start", "middle", "end", "plain", "xml", "markdown", "json",
    ];
    let rank = FIRST
        .iter()
        .position(|it| value == it)
        .unwrap_or(FIRST.len());
    (rank, value.as_f64().map_or(0, f64::to_bits), label(value))
}
