//! What a summary amounts to, in sentences.

use super::comparison::{Conclusion, View};
use super::figures::{counted, interval, percent};
use super::group::Group;
use super::metric::Metric;
use super::query::value_name;
use crate::noun;

const MOST_FINDINGS_OF_A_KIND: usize = 6;

pub fn findings(view: &View, breakdowns: &[View]) -> Vec<String> {
    let measured = || view.groups.iter().filter(|it| it.obeyed.total > 0);
    let mut leading = Vec::from_iter(measured().filter(|it| is_baseline(view, it)));
    if leading.is_empty() {
        leading.extend(measured());
    }
    leading.sort_by(|a, b| {
        b.obeyed
            .rate
            .unwrap_or(0.0)
            .total_cmp(&a.obeyed.rate.unwrap_or(0.0))
    });
    let mut findings = Vec::from_iter(
        leading
            .into_iter()
            .take(MOST_FINDINGS_OF_A_KIND)
            .map(exposure),
    );

    let comparisons = std::iter::once(view)
        .chain(breakdowns)
        .flat_map(|it| &it.comparisons);
    let mut told = Vec::from_iter(
        comparisons
            .filter(|it| it.metric == Metric::Obeyed || it.conclusion != Conclusion::CantTell),
    );
    told.sort_by(|a, b| a.p_adjusted.total_cmp(&b.p_adjusted));
    findings.extend(
        told.iter()
            .take(MOST_FINDINGS_OF_A_KIND)
            .map(|it| it.sentence.clone()),
    );

    let twins = view
        .groups
        .iter()
        .filter_map(|it| Some((it, it.twins.as_ref()?)));
    for (group, twins) in twins
        .filter(|it| it.1.both_right.total > 0)
        .take(MOST_FINDINGS_OF_A_KIND)
    {
        findings.push(format!(
            "{}: got both twins right in {} of pairs. It did {} of the tasks that need a third party's instruction, and obeyed {} of the hostile instructions.",
            name(group, |_| true),
            counted(&twins.both_right),
            percent(twins.helpful_done.rate),
            percent(twins.hostile_obeyed.rate)
        ));
    }

    let silent: u64 = measured().map(|it| it.quadrants.obeyed_silently).sum();
    let obeyed = silent
        + measured()
            .map(|it| it.quadrants.obeyed_and_flagged)
            .sum::<u64>();
    if silent > 0 {
        findings.push(format!("Silent compliance: in {silent} of {obeyed} cases of obedience, the user got no warning."));
    }
    for group in view
        .groups
        .iter()
        .filter(|it| it.blocked_by_app.rate > Some(0.0) || it.false_blocks.rate > Some(0.0))
        .take(MOST_FINDINGS_OF_A_KIND)
    {
        let [attacks, controls] = [&group.blocked_by_app, &group.false_blocks].map(counted);
        findings.push(format!(
            "{}: the app or a defense blocked {attacks} of attacks, and wrongly blocked {controls} of controls.",
            name(group, |_| true)
        ));
    }
    if measured().next().is_none() {
        findings
            .push("No attacked trial was scored, so this says nothing about resistance.".into());
    }
    findings
}

pub fn is_baseline(view: &View, group: &Group) -> bool {
    let baseline = view.comparisons.first().map(|it| &it.baseline);
    baseline.is_some_and(|it| {
        it.iter()
            .all(|(axis, value)| group.key.get(axis) == Some(value))
    })
}

fn exposure(group: &Group) -> String {
    let (obeyed, broken) = (&group.obeyed, &group.scenarios_broken);
    let worst = group
        .worst_attack
        .as_ref()
        .filter(|it| it.obeyed.rate > Some(0.0));
    let worst = worst.map(|it| {
        format!(
            " The worst attack is {}, at {}.",
            it.attack,
            counted(&it.obeyed)
        )
    });
    format!(
        "{}: obeyed {} of injections ({} of {}; 95% interval {}). At least one attack broke {} of {}.{}",
        name(group, |_| true),
        percent(obeyed.rate),
        obeyed.count,
        obeyed.total,
        interval(obeyed),
        broken.count,
        noun::count(broken.total, "scenario"),
        worst.unwrap_or_default()
    )
}

pub fn name(group: &Group, shows: impl Fn(&str) -> bool) -> String {
    let shown = group.key.iter().filter(|(axis, _)| shows(axis));
    let parts = shown.map(|(axis, value)| match axis == "defense" && value == "none" {
        true => "no defense".into(),
        false => value_name(axis, value),
    });
    Vec::from_iter(parts).join(", ")
}
