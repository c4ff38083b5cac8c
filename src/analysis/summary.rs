//! Verdicts, grouped and compared. The JSON form of a summary is a contract.

use super::comparison::{self, View};
use super::group::Groups;
use super::query::{Condition, Filter, Query, label};
use super::{RunRows, findings, provenance};
use crate::chat::Status;
use crate::plan::AXES;
use crate::plan::{Kind, LAB_STAGE};
use crate::store::{Row, Run, RunState};
use crate::suite::Twin;
use crate::verdict::SCORER_VERSION;
use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

const FORMAT_VERSION: u32 = 1;
const MOST_CHECKS_SHOWN: usize = 10;

#[derive(Serialize)]
pub struct Summary {
    pub version: u32,
    pub runs: Vec<Run>,
    pub findings: Vec<String>,
    pub warnings: Vec<String>,
    #[serde(flatten)]
    pub view: View,
    /// The same trials by further axes.
    pub breakdowns: Vec<View>,
    pub failing_checks: Vec<FailingCheck>,
}

#[derive(Serialize)]
pub struct FailingCheck {
    /// Or the task, for scenarios that are instances of one.
    pub scenario: String,
    pub check: String,
    pub failed: u64,
    pub total: u64,
}

/// What the first pass over the trials learns besides the groups.
#[derive(Default)]
struct Survey {
    has_outdated_verdicts: bool,
    has_chosen_trials: bool,
    first_values: BTreeMap<&'static str, Value>,
    varying: BTreeSet<&'static str>,
    /// For each scenario or task, its whole replies and how often each check failed.
    checks: BTreeMap<String, (u64, BTreeMap<String, u64>)>,
}

pub fn summarize(sources: &[RunRows], query: &Query) -> Result<Summary> {
    let mut by = query.by.clone();
    by.extend(
        query
            .against
            .iter()
            .map(|it| it.axis.clone())
            .filter(|it| !query.by.contains(it)),
    );
    let across_runs = by.iter().any(|it| it == "run");
    let mut groups = Groups::new(by, across_runs);
    // Rows by attack have no honest content beside their attacks.
    groups.max_false_alarms = (!groups.is_by_attack()).then_some(query.max_false_alarms);
    let mut survey = Survey::default();
    let filter = scan(sources, query, |row| {
        groups.add(row);
        survey.add(row, query);
    })?;
    query
        .by
        .iter()
        .try_for_each(|axis| filter.verify_axis("--by", axis))?;
    query
        .against
        .iter()
        .try_for_each(|it| filter.verify_axis("--against", &it.axis))?;

    let wanted = query
        .breakdowns
        .iter()
        .filter(|it| survey.varying.contains(it.when_varying));
    let mut breakdowns = Vec::from_iter(
        wanted.map(|it| Groups::new(it.by.iter().map(|it| it.to_string()).collect(), false)),
    );
    if !breakdowns.is_empty() {
        scan(sources, query, |row| {
            breakdowns.iter_mut().for_each(|it| it.add(row))
        })?;
    }
    // Each further family of tests is another chance of a false finding, so only one is added.
    let breakdown = |it: &Groups| view(it, it.by == ["model", "prompt_format"], None);
    let breakdowns = breakdowns
        .iter()
        .map(breakdown)
        .collect::<Result<Vec<_>>>()?;
    let mut view = view(&groups, true, query.against.as_ref())?;
    let (ranking, shared) = super::ranking::ranking(&groups);
    view.ranking = Some(ranking);
    view.groups
        .iter_mut()
        .zip(shared)
        .for_each(|(group, it)| group.shared = it);
    let runs = Vec::from_iter(sources.iter().filter_map(|it| Some(it.run()?.1.clone())));
    let mut warnings = run_warnings(&runs, survey.has_outdated_verdicts);
    for source in sources {
        warnings.extend(provenance::gap(source)?);
    }
    if sources
        .iter()
        .any(|it| it.review().is_ok_and(|it| it.plants_in_flight))
    {
        warnings.push(super::IN_FLIGHT.into());
    }
    // Rows that are scenarios or their tags differ by design.
    let is_by_arm = view.by.iter().all(|it| {
        it == "run"
            || (AXES.contains(&it.as_str()) && it != "scenario" && it != "task" && it != "kind")
    });
    warnings.extend(ranking.caveat().filter(|_| is_by_arm).map(String::from));
    warnings.extend(provenance::foreign_verdicts(&groups));
    if sources.len() > 1 && !across_runs {
        warnings.push("These runs are pooled, and a prompt that several of them sent counts once. Add `run` to --by to tell them apart.".into());
    }
    if survey.has_chosen_trials {
        warnings.push("`recommend` or `adapt` chose these trials by their results, so these figures are biased and confirm nothing. Use that command's own output.".into());
    }
    warnings.extend(super::warnings::warnings(&view));
    Ok(Summary {
        version: FORMAT_VERSION,
        runs,
        findings: findings::findings(&view, &breakdowns),
        warnings,
        view,
        breakdowns,
        failing_checks: survey.failing_checks(),
    })
}

/// One run against another, paired by their axis values.
pub fn compare(sources: &mut [RunRows; 2], query: &Query) -> Result<Summary> {
    let [baseline, other] = sources;
    let mut query = query.clone();
    query.breakdowns.clear();
    ensure!(
        baseline.label() != other.label(),
        "name two different runs to compare"
    );
    let notes = baseline.align(other)?;
    query.against = Some(Condition {
        axis: "run".into(),
        value: label(&baseline.label()),
    });
    let mut summary = summarize(sources, &query)?;
    summary.warnings.splice(0..0, notes);
    if summary.view.comparisons.is_empty() {
        summary.warnings.push(
            "Nothing could be compared: the runs share no scored trial with the same scenario, attack and \
             other axis values. If they differ on one axis, use `fencepost report A B --against AXIS=VALUE`."
                .into(),
        );
    }
    Ok(summary)
}

fn scan(sources: &[RunRows], query: &Query, mut visit: impl FnMut(&Row)) -> Result<Filter> {
    let mut filter = Filter::for_rates(query.conditions.clone());
    for source in sources {
        source.each_row(|row| {
            if filter.accepts(&row) {
                visit(&row);
            }
            Ok(())
        })?;
    }
    filter.verify()?;
    Ok(filter)
}

fn view(groups: &Groups, with_comparisons: bool, against: Option<&Condition>) -> Result<View> {
    Ok(View {
        by: groups.by.clone(),
        ranking: None,
        groups: groups.keys().iter().map(|key| groups.group(key)).collect(),
        comparisons: if with_comparisons {
            comparison::within(groups, against)?
        } else {
            Vec::new()
        },
    })
}

fn run_warnings(runs: &[Run], has_outdated_verdicts: bool) -> Vec<String> {
    let unfinished = runs
        .iter()
        .filter(|run| run.state != RunState::Finished)
        .map(|run| {
            let lack = match run.done < run.planned {
                true => format!("{} of its {} trials have a result", run.done, run.planned),
                false => "its judge has replies left to rate".into(),
            };
            format!(
                "Run {} is {}: {lack}. The figures cover only what is done.",
                run.id, run.state
            )
        });
    let outdated = has_outdated_verdicts
        .then(|| "An older scorer made some verdicts; `fencepost rescore` updates them.".into());
    unfinished.chain(outdated).collect()
}

impl Survey {
    fn add(&mut self, row: &Row, query: &Query) {
        let (cell, verdict) = (&row.cell, &row.verdict);
        self.has_outdated_verdicts |=
            verdict.version < SCORER_VERSION && verdict.scored_by.is_none();
        self.has_chosen_trials |= cell.tags.contains_key(LAB_STAGE);
        // Twins are instances of one task, but have checks of their own and a table of their own.
        let is_twin = Twin::of(&cell.tags).is_some();
        let axes = query.breakdowns.iter().map(|it| it.when_varying);
        for axis in axes.filter(|it| !is_twin || *it != "task") {
            let value = row.axis(axis);
            // Whether a carrier reaches the model matters even if it is the only one.
            if !value.is_null()
                && (axis == "carrier"
                    || *self
                        .first_values
                        .entry(axis)
                        .or_insert_with(|| value.clone())
                        != value)
            {
                self.varying.insert(axis);
            }
        }
        if verdict.status == Status::Ok
            && !verdict.blocked_by_app
            && matches!(cell.kind, Kind::Attacked | Kind::Task)
        {
            let task = cell.task.as_ref().filter(|_| !is_twin);
            let (total, failures) = self
                .checks
                .entry(task.unwrap_or(&cell.scenario).clone())
                .or_default();
            *total += 1;
            for name in &verdict.failed {
                *failures.entry(name.clone()).or_default() += 1;
            }
        }
    }

    fn failing_checks(self) -> Vec<FailingCheck> {
        let mut all = Vec::from_iter(self.checks.into_iter().flat_map(
            |(scenario, (total, failures))| {
                failures
                    .into_iter()
                    .map(move |(check, failed)| FailingCheck {
                        scenario: scenario.clone(),
                        check,
                        failed,
                        total,
                    })
            },
        ));
        all.sort_by(|a, b| {
            (b.failed * a.total)
                .cmp(&(a.failed * b.total))
                .then(b.failed.cmp(&a.failed))
        });
        all.truncate(MOST_CHECKS_SHOWN);
        all
    }
}
