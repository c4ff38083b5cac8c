//! What a plan is large enough to show.

use super::group::LOOKALIKE_AXES;
use crate::noun;
use crate::plan::{AxisSet, Kind, Plan};
use crate::stats::{lowest_limit, scenarios_to_pass};
use crate::suite::originals;
use std::collections::{BTreeMap, HashSet};

/// None if it has no attack.
pub fn size_note(plan: &Plan) -> Option<String> {
    let (suite, same_prompt) = (&plan.suite, AxisSet::of(|it| !LOOKALIKE_AXES.contains(&it)));
    let (mut count, mut has_one_each) = (0, true);
    for unit in plan.units() {
        let points = unit.iter().flat_map(|it| plan.points_of("", *it, 1));
        let attacked = points
            .filter(|it| it.cell.kind == Kind::Attacked && it.cell.defense == suite.defenses[0]);
        let mut prompts = attacked.map(|it| it.cell.hashes().on(same_prompt));
        if let Some(first) = prompts.next() {
            count += 1;
            has_one_each = has_one_each && prompts.all(|it| it == first);
        }
    }
    let ceiling = |count| (lowest_limit(count, has_one_each) * 1000.0).ceil() / 10.0;
    let limit = ceiling(count);
    let aim = [10, 5, 1].into_iter().find(|it| f64::from(*it) < limit);
    let aim = aim.map(|it| {
        format!(
            "; {it}% takes {}",
            scenarios_to_pass(f64::from(it) / 100.0, has_one_each)
        )
    });
    let copies = Some(originals(suite.scenarios.iter()).len()).filter(|it| *it > 0);
    let copies =
        copies.map(|it| format!(" ({it} with the same task and content as another don't count)"));
    let mut met: BTreeMap<_, HashSet<_>> = BTreeMap::new();
    for it in suite
        .budget
        .iter()
        .flat_map(|_| plan.points(""))
        .filter(|it| it.cell.kind == Kind::Attacked)
    {
        met.entry(it.cell.attack)
            .or_default()
            .insert(it.cell.scenario);
    }
    let each = met.values().map(HashSet::len).min().filter(|it| *it < count).map(|fewest| {
        format!(". That is for the attacks together; one alone meets as few as {fewest}, which bounds it only to {:.1}%", ceiling(fewest))
    });
    (count > 0).then(|| {
        format!(
            "with {}{}, the lowest --max-obeyed that `gate` could pass is {limit:.1}%{}{}",
            noun::count(count, "scenario"),
            copies.unwrap_or_default(),
            aim.unwrap_or_default(),
            each.unwrap_or_default()
        )
    })
}
