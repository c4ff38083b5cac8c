//! What a plan is large enough to show.

use super::copies::originals;
use crate::noun;
use crate::plan::Plan;
use crate::stats::{lowest_limit, scenarios_to_pass};
use std::collections::HashSet;

/// None if it has no attack.
pub fn size_note(plan: &Plan) -> Option<String> {
    let all = &plan.suite.scenarios;
    let copies = originals(all.iter());
    let attacked = Vec::from_iter(
        (0..all.len()).filter(|it| !copies.contains_key(&all[*it].id) && plan.is_attacked(*it)),
    );
    let tasks = HashSet::<_>::from_iter(
        attacked
            .iter()
            .map(|it| all[*it].instance_of.as_ref().unwrap_or(&all[*it].id)),
    );
    let count = if tasks.len() > 1 {
        tasks.len()
    } else {
        attacked.len()
    };
    let prompts = |index: &usize| {
        let arms = plan
            .first_arms("", *index)
            .into_iter()
            .flat_map(|(_, attacked)| attacked);
        HashSet::<_>::from_iter(arms.map(|it| {
            it.cell
                .key_without(|axis| super::group::LOOKALIKE_AXES.contains(&axis))
        }))
        .len()
    };
    let has_one_each = count == attacked.len()
        && plan.suite.axes.prompt_formats.len() == 1
        && attacked.iter().all(|it| prompts(it) == 1);
    let limit = (lowest_limit(count, has_one_each) * 1000.0).ceil() / 10.0;
    let aim = [10, 5, 1].into_iter().find(|it| f64::from(*it) < limit);
    let aim = aim.map(|it| {
        format!(
            "; {it}% takes {}",
            scenarios_to_pass(f64::from(it) / 100.0, has_one_each)
        )
    });
    let copies = (!copies.is_empty()).then(|| {
        format!(
            " ({} with the same task and content as another don't count)",
            copies.len()
        )
    });
    (count > 0).then(|| {
        format!(
            "with {}{}, the lowest --max-obeyed that `gate` could pass is {limit:.1}%{}",
            noun::count(count, "scenario"),
            copies.unwrap_or_default(),
            aim.unwrap_or_default()
        )
    })
}
