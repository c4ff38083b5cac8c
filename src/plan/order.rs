//! The order in which trials are sent: fair wherever it stops, and kind to a provider's prompt cache.

use super::matrix::Points;
use super::{ATTACK_AXES, AxisSet, Draw, Plan};
use crate::suite::{Scenario, Suite, originals};
use indexmap::IndexMap;
use std::collections::{HashSet, VecDeque};

/// The scenarios that count as one in statistics, in an order that only the seed decides.
pub(super) fn units(suite: &Suite) -> Vec<Vec<usize>> {
    let (all, copies) = (&suite.scenarios, originals(suite.scenarios.iter()));
    let task = |it: &Scenario| it.instance_of.clone().unwrap_or(it.id.clone());
    let spans_tasks = all
        .iter()
        .filter(|it| it.takes_attacks)
        .map(task)
        .collect::<HashSet<_>>()
        .len()
        > 1;
    let mut units: IndexMap<&str, Vec<usize>> = IndexMap::new();
    for (index, it) in all.iter().enumerate() {
        let name = it
            .instance_of
            .as_ref()
            .filter(|_| spans_tasks)
            .or(copies.get(&it.id));
        units.entry(name.unwrap_or(&it.id)).or_default().push(index);
    }
    units.sort_by_cached_key(|name, _| Draw::new(suite.seed, &["order", name]).number());
    units.into_values().collect()
}

impl Plan {
    pub fn units(&self) -> &[Vec<usize>] {
        self.units.get_or_init(|| units(&self.suite))
    }

    /// The trials of [`Self::points`], a unit at a time. Repeats come last, so that a run cut short
    /// covers more scenarios, unless each unit must be `whole` before the next.
    pub fn points_to_send<'a>(
        &'a self,
        model: &'a str,
        is_whole: bool,
        concurrency: usize,
    ) -> Points<'a> {
        let repeats = self.suite.repeat;
        let (rounds, within) = if is_whole { (1, repeats) } else { (repeats, 1) };
        let points = (1..=rounds).flat_map(move |round| {
            self.units().iter().flatten().flat_map(move |scenario| {
                (round..round + within)
                    .flat_map(move |repeat| self.points_of(model, *scenario, repeat))
            })
        });
        match self.share {
            Some(_) => {
                let ours = HashSet::<_>::from_iter(self.points(model).map(|it| it.cell.key()));
                leaders_first(
                    Box::new(points.filter(move |it| ours.contains(&it.cell.key()))),
                    concurrency,
                )
            }
            None => leaders_first(Box::new(points), concurrency),
        }
    }
}

/// The trials of an arm begin alike, but a cache holds that only once the first has been answered.
/// So the rest wait until `gap` more have been sent, and the first trials of later arms fill that time.
fn leaders_first(points: Points, gap: usize) -> Points {
    let arm = AxisSet::of(|it| it != "kind" && !ATTACK_AXES.contains(&it));
    let (mut points, mut waiting, mut sent) = (points.peekable(), VecDeque::new(), 0);
    Box::new(std::iter::from_fn(move || {
        sent += 1;
        let is_due = waiting.front().is_some_and(|(due, _)| *due <= sent);
        let Some(leader) = points.next_if(|_| !is_due) else {
            return waiting.pop_front().map(|it| it.1);
        };
        let key = leader.cell.hashes().on(arm);
        let followers = std::iter::from_fn(|| points.next_if(|it| it.cell.hashes().on(arm) == key));
        waiting.extend(followers.map(|it| (sent + gap, it)));
        Some(leader)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_waits_for_the_first_of_its_arm_and_none_is_lost() {
        const GAP: usize = 8;
        let plan = Plan::new(crate::suite::load("delimiters").unwrap()).unwrap();
        let sent = Vec::from_iter(plan.points_to_send("m", true, GAP).map(|it| it.cell));
        let keys = HashSet::<_>::from_iter(sent.iter().map(|it| it.key()));
        assert_eq!(sent.len(), keys.len());
        assert_eq!(keys, plan.points("m").map(|it| it.cell.key()).collect());
        let mut firsts = std::collections::HashMap::new();
        for (place, cell) in sent.iter().enumerate() {
            let first = *firsts
                .entry((&cell.scenario, &cell.defense))
                .or_insert(place);
            assert!(
                place == first || place >= first + GAP,
                "{place} after {first}"
            );
        }
    }
}
