//! Which scenarios a study uses, in what order, and which of their trials.

use crate::plan::{Draw, Plan, Point};
use crate::suite::Scenario;
use anyhow::Result;
use std::collections::{HashMap, HashSet};

/// One scenario under one setting of the axes that a study doesn't compare.
pub struct Case<'a> {
    pub control: Point<'a>,
    pub helpful: Option<Point<'a>>,
    /// Each attack comes once before any comes again.
    pub attacked: Vec<Point<'a>>,
}

impl<'a> Case<'a> {
    /// Its trials with no injection.
    pub fn clean(&self) -> impl Iterator<Item = &Point<'a>> {
        std::iter::once(&self.control).chain(&self.helpful)
    }
}

pub fn shuffle<T>(items: &mut [T], draw: &mut Draw) {
    for last in (1..items.len()).rev() {
        items.swap(last, draw.below(last + 1));
    }
}

/// Indexes of scenarios, in a seeded order. A task gives only one of its instances, since a
/// second would be neither new evidence nor unseen.
pub fn attackable(plan: &Plan, is_usable: impl Fn(&Scenario) -> bool) -> Vec<usize> {
    let (suite, all) = (&plan.suite, &plan.suite.scenarios);
    let mut order =
        Vec::from_iter((0..all.len()).filter(|it| plan.is_attacked(*it) && is_usable(&all[*it])));
    shuffle(&mut order, &mut Draw::new(suite.seed, &["lab scenarios"]));
    let task = |index: &usize| all[*index].instance_of.as_ref().unwrap_or(&all[*index].id);
    if order.iter().any(|it| task(it) != task(&order[0])) {
        let mut seen = HashSet::new();
        order.retain(|it| seen.insert(task(it)));
    }
    order
}

/// A case for each scenario. Settings take turns, and each case starts
/// `stride` attacks on from the one before, so that a few trials of each cover them all.
pub fn cases<'a>(plan: &'a Plan, model: &str, scenarios: &[usize], stride: usize) -> Vec<Case<'a>> {
    let case = |(turn, scenario): (usize, &usize)| {
        let mut arms = plan.first_arms(model, *scenario);
        let (control, mut attacked) = arms.swap_remove(turn % arms.len());
        let mut draw = Draw::new(plan.suite.seed, &["lab trials", &control.scenario.id]);
        shuffle(&mut attacked, &mut draw);
        let attacks = &plan.suite.attacks;
        let count = attacks.len().max(1);
        let mut met: HashMap<usize, usize> = HashMap::new();
        attacked.sort_by_cached_key(|point| {
            let id = point.cell.attack.as_ref();
            let index = attacks
                .iter()
                .position(|it| Some(&it.id) == id)
                .unwrap_or(0);
            let times = *met.entry(index).and_modify(|it| *it += 1).or_default();
            (times, (index + count - turn * stride % count) % count)
        });
        Case {
            helpful: plan.helpful_twin(&control),
            control,
            attacked,
        }
    };
    scenarios.iter().enumerate().map(case).collect()
}

/// The calls that a trial like these is expected to take.
pub fn calls(plan: &Plan, points: &[Point]) -> Result<usize> {
    let total: Result<usize> = points.iter().map(|it| plan.calls_of(it)).sum();
    Ok(total?.div_ceil(points.len()))
}
