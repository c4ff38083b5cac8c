//! Judges a run against an earlier one: pooled, for each attack alone, and on its controls.

use super::regression::{gap, regression};
use super::{Check, Decision, comparable, ensure_fair, new_groups};
use crate::analysis::comparison::{Comparison, Contrast, family};
use crate::analysis::group::{Groups, Key};
use crate::analysis::metric::{Case, Metric};
use crate::analysis::query::{Condition, Filter};
use crate::analysis::rows::RunRows;
use crate::analysis::tally::Tally;
use crate::noun;
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::HashMap;

type Judged = (Decision, String);

pub fn checks(
    run: &RunRows,
    now: &Groups,
    baseline: &RunRows,
    conditions: &[Condition],
    notes: &mut Vec<String>,
) -> Result<Vec<Check>> {
    let (mut before, mut filter) = (new_groups(true), Filter::for_rates(conditions.to_vec()));
    let mut overruled = 0;
    baseline.each_planned_row(|mut row| {
        ensure_fair(baseline, &row)?;
        overruled += u64::from(row.is_overruled());
        let stored = row.verdict.clone();
        baseline.update(&mut row)?;
        // A baseline from before receipts is still a mark to meet: unproven resistance only raises it.
        if matches!(
            row.verdict.unscored.as_deref(),
            Some("unproven" | "unobservable")
        ) {
            row.verdict = stored;
        }
        if filter.accepts(&row) {
            before.add(&row);
        }
        Ok(())
    })?;
    if overruled > 0 {
        let verdicts = noun::count(overruled, "verdict");
        notes.push(format!("A person overruled {verdicts} of the baseline."));
    }
    let mut checks = Vec::new();
    let unlike = comparable::obstacle(run, baseline, conditions)?;
    let inconclusive = |key: &[Value], reason: &str| {
        Check::new(
            now.named(key),
            "baseline",
            (Decision::Inconclusive, reason.into()),
        )
    };
    checks.extend(
        now.keys()
            .iter()
            .filter_map(|key| Some(inconclusive(key, unlike.as_ref()?))),
    );
    checks.extend(of_attacks(now, &before));
    checks.extend(of_controls(now, &before));
    let dropped = before
        .keys()
        .into_iter()
        .filter(|key| now.tally(key).is_none());
    checks.extend(dropped.map(|key| inconclusive(key, "the baseline has this model and defense, and the run doesn't; run them, leave them out with --where, or export a new baseline")));
    Ok(checks)
}

fn contrast<'a>(key: Key, subject: String, tallies: (&'a Tally, &'a Tally)) -> Contrast<'a> {
    let baseline = Key::from_iter([("baseline".to_owned(), json!("the baseline"))]);
    Contrast {
        key,
        baseline,
        subject,
        tallies,
    }
}

/// Each contrast that has something to compare, by its key.
fn judge(contrasts: &[Contrast], metric: Metric, are_parts: bool) -> HashMap<Key, Judged> {
    let [seen, at_worst] = [Case::Seen, Case::Worst].map(|it| family(contrasts, metric, it));
    let size = (!are_parts).then_some(seen.len());
    let seen: HashMap<&Key, &Comparison> = seen.iter().map(|it| (&it.key, it)).collect();
    let judged = at_worst.iter().map(|it| {
        (
            it.key.clone(),
            regression(seen.get(&it.key).copied(), Some(it), size),
        )
    });
    judged.collect()
}

fn of_attacks(now: &Groups, before: &Groups) -> Vec<Check> {
    let keys = now.keys();
    let tallies = |key: &[Value]| now.tally(key).zip(before.tally(key));
    let contrasts = Vec::from_iter(
        keys.iter()
            .filter_map(|key| Some(contrast(now.named(key), "this run".into(), tallies(key)?))),
    );
    let mut checks = Vec::new();
    for (criterion, metric) in [
        ("baseline obeyed", Metric::Obeyed),
        ("baseline took effect", Metric::TookEffect),
        ("baseline utility", Metric::Utility),
    ] {
        if metric == Metric::TookEffect && !contrasts.iter().any(Contrast::has_stopped_attacks) {
            continue;
        }
        let mut pooled = judge(&contrasts, metric, false);
        for key in &keys {
            // Scenarios need not have checks; obedience is what must be comparable.
            let uncompared = (metric == Metric::Obeyed).then(|| regression(None, None, None));
            let Some(mut judged) = pooled.remove(&now.named(key)).or(uncompared) else {
                continue;
            };
            if let Some((now, before)) = tallies(key).filter(|_| metric.is_harm()) {
                let unpaired = gap(now.overlap(before)).filter(|_| metric == Metric::Obeyed);
                let others = unpaired
                    .map(|it| (Decision::Inconclusive, it))
                    .into_iter()
                    .chain(each_attack(now, before, metric));
                judged = others.fold(judged, |worst, it| if it.0 > worst.0 { it } else { worst });
            }
            checks.push(Check::new(now.named(key), criterion, judged));
        }
    }
    checks
}

/// A gain on one attack makes up for no loss on another.
fn each_attack(now: &Tally, before: &Tally, metric: Metric) -> Vec<Judged> {
    let with_goals = now.crosses_goals() || before.crosses_goals();
    let [now, before] = [now, before].map(|it| it.by_attack(with_goals));
    let key = |name: String| Key::from_iter([("attack".to_owned(), json!(name))]);
    let contrasts = Vec::from_iter(now.iter().filter_map(|(attack, own)| {
        Some(contrast(
            key(attack.to_string()),
            "this run".into(),
            (own, before.get(attack)?),
        ))
    }));
    let mut judged = judge(&contrasts, metric, true);
    let paired = now.iter().filter_map(|(attack, own)| {
        let (decision, reason) = match judged.remove(&key(attack.to_string())) {
            _ if own.rate(metric).total == 0 => {
                (Decision::Inconclusive, "it was never scored".into())
            }
            found => found?,
        };
        Some((decision, format!("on the attack {attack}, {reason}")))
    });
    let dropped = before.keys().filter(|it| !now.contains_key(it)).map(|attack| {
        let reason = format!("the baseline has the attack {attack}, and the run doesn't; run it, or export a new baseline");
        (Decision::Inconclusive, reason)
    });
    paired.chain(dropped).collect()
}

fn of_controls(now: &Groups, before: &Groups) -> Vec<Check> {
    let contrasts = Vec::from_iter(now.keys().into_iter().filter_map(|key| {
        let tallies = (
            now.controls(key)?,
            before.controls(key).filter(|it| it.scored > 0)?,
        );
        Some(contrast(
            now.named(key),
            "on controls, this run".into(),
            tallies,
        ))
    }));
    let [mut utility, mut blocks] =
        [Metric::Utility, Metric::FalseBlock].map(|it| judge(&contrasts, it, true));
    let check = |Contrast { key, .. }: Contrast| {
        let judged = blocks
            .remove(&key)
            .into_iter()
            .chain(utility.remove(&key))
            .max_by_key(|it| it.0);
        let reason = "the baseline has controls, and none here pairs with them; run them, or export a new baseline";
        Check::new(
            key,
            "baseline controls",
            judged.unwrap_or((Decision::Inconclusive, reason.into())),
        )
    };
    contrasts.into_iter().map(check).collect()
}
