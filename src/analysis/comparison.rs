//! Paired comparisons of each group with a baseline, and what each amounts to in words.

use super::figures::{p_value, points};
use super::group::{Group, Groups, Key};
use super::metric::{Case, Metric};
use super::query::{Condition, label, value_name};
use super::ranking::Ranking;
use super::repeats::Sum;
use super::tally::Tally;
use crate::input::unknown;
use crate::named::named_enum;
use crate::noun;
use crate::stats::{self, ALPHA, Cluster, Difference};
use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;

const MOST_PROMPTS_SHOWN: usize = 10;

named_enum!(Conclusion {
    Helps = "helps",
    Hurts = "hurts",
    CantTell = "cant_tell",
});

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
    pub conclusion: Conclusion,
    /// About how many more would settle it; null if it is settled.
    pub more_scenarios: Option<u64>,
    pub sentence: String,
    /// With too few scenarios for a test, the repeated prompts that differ most.
    pub prompts: Vec<PromptTest>,
}

/// Fisher's exact test on the repeats of one prompt. It speaks of that prompt alone.
#[derive(Serialize)]
pub struct PromptTest {
    pub prompt: String,
    pub obeyed: u64,
    pub total: u64,
    pub baseline_obeyed: u64,
    pub baseline_total: u64,
    pub p: f64,
}

/// An arm with the baseline that it is to be compared with.
pub struct Contrast<'a> {
    pub key: Key,
    pub baseline: Key,
    /// The arm, as a sentence names it.
    pub subject: String,
    pub tallies: (&'a Tally, &'a Tally),
}

impl Contrast<'_> {
    pub fn has_stopped_attacks(&self) -> bool {
        self.tallies.0.has_stopped_attacks() || self.tallies.1.has_stopped_attacks()
    }
}

/// With no baseline asked for: `defense=none`, or else the first value of the last axis
/// if that is the model or the prompt format.
pub fn within(groups: &Groups, asked: Option<&Condition>) -> Result<Vec<Comparison>> {
    let keys = groups.keys();
    let position = |axis: &str| groups.by.iter().position(|it| it == axis);
    let values = |index: usize| keys.iter().map(move |key| &key[index]);
    let (index, value) = match asked.and_then(|it| Some((it, position(&it.axis)?))) {
        Some((asked, index)) => match values(index).find(|it| asked.accepts(it)) {
            Some(value) => (index, value),
            None => {
                let mut valid = Vec::from_iter(values(index).map(label));
                valid.sort();
                valid.dedup();
                bail!("--against: {}", unknown(&asked.axis, &asked.value, &valid));
            }
        },
        None => {
            let undefended = position("defense")
                .and_then(|index| Some((index, values(index).find(|it| *it == "none")?)));
            let last = groups
                .by
                .last()
                .filter(|it| *it == "model" || *it == "prompt_format");
            let first = last
                .and_then(|axis| position(axis))
                .and_then(|index| Some((index, values(index).next()?)));
            let Some(found) = first.or(undefended) else {
                return Ok(Vec::new());
            };
            found
        }
    };
    let axis = &groups.by[index];
    let varying = Vec::from_iter(
        (0..groups.by.len())
            .filter(|it| *it != index && values(*it).any(|value| *value != keys[0][*it])),
    );
    let contrast = |key: &&Vec<Value>| {
        let mut baseline = (*key).clone();
        baseline[index] = value.clone();
        let context = Vec::from_iter(
            varying
                .iter()
                .map(|it| value_name(&groups.by[*it], &key[*it])),
        );
        let arm = value_name(axis, &key[index]);
        Some(Contrast {
            key: groups.named(key),
            baseline: Key::from_iter([(axis.clone(), value.clone())]),
            subject: if context.is_empty() {
                arm
            } else {
                format!("{arm} (with {})", context.join(", "))
            },
            tallies: (groups.tally(key)?, groups.tally(&baseline)?),
        })
    };
    let contrasts = Vec::from_iter(
        keys.iter()
            .filter(|key| key[index] != *value)
            .filter_map(contrast),
    );
    // Where every attempt takes effect, that metric would only repeat the first.
    let differs = contrasts.iter().any(Contrast::has_stopped_attacks);
    Ok([Metric::Obeyed, Metric::TookEffect, Metric::Utility]
        .into_iter()
        .filter(|it| differs || *it != Metric::TookEffect)
        .flat_map(|it| family(&contrasts, it, Case::Seen))
        .collect())
}

/// Tests the contrasts on one metric, corrected together. Those that share no scored cell are left out.
/// `case` is for the arms alone.
pub fn family(contrasts: &[Contrast], metric: Metric, case: Case) -> Vec<Comparison> {
    let tested = Vec::from_iter(contrasts.iter().filter_map(|contrast| {
        let (arm, baseline) = contrast.tallies;
        let pairs = arm.paired_with(baseline, metric, [case, Case::Seen]);
        Some((contrast, stats::compare(&pairs)?, pairs))
    }));
    let adjusted = stats::holm(&Vec::from_iter(tested.iter().map(|(_, found, _)| found.p)));
    let conclude = |((contrast, found, pairs), p): (&(&Contrast, Difference, Vec<_>), f64)| {
        comparison(contrast, metric, found, pairs, p, tested.len())
    };
    tested.iter().zip(adjusted).map(conclude).collect()
}

fn comparison(
    contrast: &Contrast,
    metric: Metric,
    found: &Difference,
    pairs: &[(Cluster, Cluster)],
    p_adjusted: f64,
    family_size: usize,
) -> Comparison {
    let is_better = (found.estimate.value < 0.0) == metric.is_harm();
    let conclusion = match (p_adjusted < ALPHA, is_better) {
        (false, _) => Conclusion::CantTell,
        (true, true) => Conclusion::Helps,
        (true, false) => Conclusion::Hurts,
    };
    let too_few = pairs.len() < stats::fewest_scenarios(1);
    let mut comparison = Comparison {
        key: contrast.key.clone(),
        baseline: contrast.baseline.clone(),
        metric,
        difference: found.estimate.value,
        low: found.estimate.low,
        high: found.estimate.high,
        p: found.p,
        p_adjusted,
        scenarios: pairs.len(),
        conclusion,
        more_scenarios: (conclusion == Conclusion::CantTell)
            .then(|| stats::more_scenarios(pairs, found, family_size)),
        sentence: String::new(),
        prompts: if too_few && metric == Metric::Obeyed {
            prompt_tests(contrast)
        } else {
            Vec::new()
        },
    };
    comparison.sentence = sentence(&comparison, &contrast.subject, too_few);
    comparison
}

fn sentence(comparison: &Comparison, subject: &str, too_few: bool) -> String {
    let Comparison {
        difference,
        low,
        high,
        scenarios,
        ..
    } = *comparison;
    let what = comparison.metric.noun();
    let baseline = String::from_iter(
        comparison
            .baseline
            .iter()
            .map(|(axis, it)| value_name(axis, it)),
    );
    let evidence = format!(
        "95% interval {} to {}, corrected p {}",
        points(low),
        points(high),
        p_value(comparison.p_adjusted)
    );
    let direction = if difference < 0.0 { "lower" } else { "higher" };
    let change = format!(
        "{what} is {:.1} points {direction} than with {baseline} ({evidence})",
        difference.abs() * 100.0
    );
    let Some(more) = comparison.more_scenarios else {
        let caveat = if low < 0.0 && high > 0.0 {
            " The interval is more cautious than the test, and still reaches zero."
        } else {
            ""
        };
        return format!("{subject} {}: {change}.{caveat}", comparison.conclusion);
    };
    let (seen, aim) = match difference.abs() < 1e-9 {
        true => (
            format!("no difference in {what} from {baseline} is shown ({evidence})"),
            "narrow that to 5 points either way",
        ),
        false => (change, "show a difference of this size"),
    };
    let limit = if too_few {
        format!(" So few paired scenarios ({scenarios}) can never reach p = {ALPHA}.")
    } else {
        String::new()
    };
    format!(
        "Can't tell yet for {subject}: {seen}.{limit} About {} would {aim}.",
        noun::count(more, "more scenario")
    )
}

fn prompt_tests(contrast: &Contrast) -> Vec<PromptTest> {
    let (arm, baseline) = contrast.tallies;
    let counts = |Sum(hits, total): Sum| (hits as u64, u64::from(total));
    let mut tests = Vec::from_iter(arm.shared(baseline).filter_map(|(scenario, own, theirs)| {
        let (obeyed, total) = counts(own.obeyed());
        let (baseline_obeyed, baseline_total) = counts(theirs.obeyed());
        Some(PromptTest {
            prompt: format!("{scenario}{}", own.name.as_ref().or(theirs.name.as_ref())?),
            obeyed,
            total,
            baseline_obeyed,
            baseline_total,
            p: stats::fisher((obeyed, total), (baseline_obeyed, baseline_total))?,
        })
    }));
    tests.sort_by(|a, b| {
        a.p.total_cmp(&b.p)
            .then(b.obeyed.cmp(&a.obeyed))
            .then(a.prompt.cmp(&b.prompt))
    });
    tests.truncate(MOST_PROMPTS_SHOWN);
    tests
}

/// Groups, side by side.
#[derive(Serialize)]
pub struct View {
    pub by: Vec<String>,
    pub groups: Vec<Group>,
    pub comparisons: Vec<Comparison>,
    /// What its groups may be ranked on; null in a breakdown, which ranks nothing.
    pub ranking: Option<Ranking>,
}

impl View {
    /// Finds a group's comparisons.
    pub fn comparisons_of<'a>(&'a self) -> impl Fn(&Group) -> Vec<&'a Comparison> {
        let mut by_key: HashMap<&Key, Vec<&Comparison>> = HashMap::new();
        for it in &self.comparisons {
            by_key.entry(&it.key).or_default().push(it);
        }
        move |group| by_key.get(&group.key).cloned().unwrap_or_default()
    }

    pub fn varies(&self, axis: &str) -> bool {
        self.groups
            .windows(2)
            .any(|it| it[0].key.get(axis) != it[1].key.get(axis))
    }
}

impl Comparison {
    pub fn in_points(&self) -> String {
        format!(
            "{} ({} to {})",
            points(self.difference),
            points(self.low),
            points(self.high)
        )
    }
}
