//! Chooses the trials that give the most evidence for a number of calls: one attack on each of as
//! many scenarios as it can, and only then a second. Every target and defense gets the same ones.

use super::{AxisSet, Draw, Kind, Plan, Point};
use crate::suite::{AXIS_TABLE, Budget};
use anyhow::{Result, ensure};
use std::collections::{HashMap, HashSet};

/// A gate needs controls to see that the target does its job: this many, and then one in so many scenarios.
const FEWEST_CONTROLS: usize = 5;
const SCENARIOS_A_CONTROL: usize = 10;

/// Trials, by what they share over targets and defenses.
#[derive(Default)]
pub struct Selection(HashSet<i64>);

fn key(point: &Point) -> i64 {
    point
        .cell
        .hashes()
        .on(AxisSet::of(|it| it != "model" && it != "defense"))
}

impl Selection {
    pub fn has(&self, point: &Point) -> bool {
        self.0.contains(&key(point))
    }
}

struct Chooser<'a> {
    plan: &'a Plan,
    budget: Budget,
    chosen: Selection,
    spent: usize,
    scenarios: usize,
    /// How often each attack with its goal, and each value of another axis, has been chosen.
    uses: HashMap<i64, u32>,
    receipts: HashSet<i64>,
    /// Of each scenario, under all defenses.
    costs: HashMap<usize, usize>,
}

impl Plan {
    pub(super) fn select(&self, budget: Budget) -> Result<Selection> {
        let mut chooser = Chooser {
            plan: self,
            budget,
            chosen: Selection::default(),
            spent: 0,
            scenarios: 0,
            uses: HashMap::new(),
            receipts: HashSet::new(),
            costs: HashMap::new(),
        };
        let longest = self.units().iter().map(Vec::len).max().unwrap_or(0);
        let turns =
            (0..longest).flat_map(|turn| self.units().iter().filter_map(move |it| it.get(turn)));
        let mut open = Vec::from_iter(turns.copied().filter(|it| self.is_attacked(*it)));
        ensure!(
            !open.is_empty(),
            "--budget chooses among attacked trials, and this suite has none; use --limit"
        );
        let attacks = HashSet::<_>::from_iter(
            open.iter()
                .flat_map(|it| chooser.candidates(*it))
                .map(|it| attack_of(&it)),
        );
        for repeat in 1..=self.suite.repeat {
            let mut left = open.clone();
            while !left.is_empty() {
                let mut kept = Vec::new();
                for scenario in left {
                    kept.extend(chooser.add_one(scenario, repeat)?.then_some(scenario));
                }
                left = kept;
            }
            open.retain(|_| chooser.spent < budget.calls as usize);
        }
        let untried = attacks
            .iter()
            .filter(|it| !chooser.uses.contains_key(it))
            .count();
        ensure!(
            untried == 0,
            "this --budget would leave {untried} of {} attacks untried, and a gate can't pass those; raise it, or choose fewer attacks, goals, defenses or targets",
            attacks.len()
        );
        Ok(chooser.chosen)
    }
}

/// With its goal, unless that is its scenario's own.
fn attack_of(point: &Point) -> i64 {
    let is_own = point
        .goal
        .zip(point.scenario.goal.as_ref())
        .is_some_and(|(a, b)| std::ptr::eq(a, b));
    point.cell.hashes().on(AxisSet::of(|it| {
        it == "attack" || (it == "goal" && !is_own)
    }))
}

fn settings_of(point: &Point) -> impl Iterator<Item = i64> + use<> {
    let hashes = point.cell.hashes();
    let axes = AXIS_TABLE.iter().map(|it| it.name).chain(["language"]);
    axes.map(move |axis| hashes.on(AxisSet::of(|it| it == axis)))
}

impl<'a> Chooser<'a> {
    fn candidates(&self, scenario: usize) -> impl Iterator<Item = Point<'a>> + use<'a> {
        let first = &self.plan.suite.defenses[0];
        let all = self.plan.all_points_of("", scenario, 1);
        all.filter(move |it| it.cell.kind == Kind::Attacked && it.cell.defense == *first)
    }

    /// False if the scenario has no trial left, or the budget no room for it.
    fn add_one(&mut self, scenario: usize, repeat: u32) -> Result<bool> {
        let (plan, uses) = (self.plan, |it: i64| {
            self.uses.get(&it).copied().unwrap_or(0)
        });
        if self.spent + self.costs.get(&scenario).unwrap_or(&plan.defenses.len())
            > self.budget.calls as usize
        {
            return Ok(false);
        }
        let mut draw = Draw::new(
            plan.suite.seed,
            &["budget", &plan.suite.scenarios[scenario].id],
        );
        let repeated = self.candidates(scenario).map(|mut it| {
            it.cell.repeat = repeat;
            (it, draw.number())
        });
        let new = repeated.filter(|it| !self.chosen.has(&it.0));
        let rank = |(it, lot): &(Point, u32)| {
            (
                uses(attack_of(it)),
                settings_of(it).map(uses).sum::<u32>(),
                *lot,
            )
        };
        let Some((point, _)) = new.min_by_key(rank) else {
            return Ok(false);
        };
        let is_first = !self.costs.contains_key(&scenario);
        let is_sampled = is_first
            && (self.scenarios < FEWEST_CONTROLS
                || self.scenarios.is_multiple_of(SCENARIOS_A_CONTROL));
        let is_needed =
            self.budget.needs_controls || point.goal.is_some_and(|it| !it.shows_by_its_token());
        let control = point.control();
        let clean = [
            (plan.suite.controls && (is_sampled || is_needed)).then(|| control.clone()),
            plan.helpful_twin(&control),
        ];
        let keys = Vec::from_iter(
            clean
                .iter()
                .flatten()
                .chain([&point])
                .filter(|it| !self.chosen.has(it))
                .map(key),
        );
        let receipt = point.cell.hashes().on(AxisSet::of(|it| {
            ![
                "model", "defense", "attack", "wording", "goal", "language", "repeat",
            ]
            .contains(&it)
        }));
        let trials = keys.len()
            + usize::from(self.budget.needs_receipts && !self.receipts.contains(&receipt));
        let cost = match self.costs.get(&scenario) {
            Some(cost) => *cost,
            None => {
                let each = plan.suite.defenses.iter().map(|it| {
                    plan.calls_of(&plan.under(&control, it, control.cell.prompt_format)?)
                });
                each.sum::<Result<_>>()?
            }
        };
        if self.spent + trials * cost > self.budget.calls as usize {
            return Ok(false);
        }
        (self.spent, self.scenarios) = (
            self.spent + trials * cost,
            self.scenarios + usize::from(is_first),
        );
        self.costs.insert(scenario, cost);
        self.receipts.insert(receipt);
        self.chosen.0.extend(keys);
        for used in settings_of(&point).chain([attack_of(&point)]) {
            *self.uses.entry(used).or_default() += 1;
        }
        Ok(true)
    }
}
