//! Verdicts, grouped and compared. The JSON form of a summary is a contract.

use super::answer::{Evidence, answer};
use super::comparison::{self, View};
use super::group::{Groups, Key};
use super::metric::Metric;
use super::query::{Condition, DEFAULT_BY, Filter, Query, label};
use super::survey::{FailingCheck, Survey};
use super::usefulness::Usefulness;
use super::warnings::LOW_UTILITY;
use super::weakness::{Weakness, Weaknesses};
use super::{RunRows, findings, provenance};
use crate::plan::AXES;
use crate::store::{Row, Run, RunState};
use anyhow::{Result, ensure};
use serde::Serialize;

const FORMAT_VERSION: u32 = 1;
const SAMPLED_ROWS: usize = 2000;
const MOST_CHANGES_TOLD: usize = 3;

#[derive(Serialize)]
pub struct Summary {
    pub version: u32,
    /// How exposed the target is, to what, what did best, and what was not measured.
    pub answer: Vec<String>,
    pub weaknesses: Vec<Weakness>,
    /// Verdicts that a person's label changed.
    pub overruled: u64,
    /// Every model and defense did its task, and had nine in ten of its attacks scored.
    #[serde(skip)]
    pub is_measured: bool,
    /// Each model and defense that was not shown to do its task.
    pub not_doing_task: Vec<Key>,
    pub runs: Vec<Run>,
    pub findings: Vec<String>,
    pub warnings: Vec<String>,
    #[serde(flatten)]
    pub view: View,
    /// The same trials by further axes.
    pub breakdowns: Vec<View>,
    pub failing_checks: Vec<FailingCheck>,
}

pub fn summarize(sources: &[RunRows], query: &Query) -> Result<Summary> {
    summarize_with(sources, query, &mut |_, _| {})
}

/// `also` is shown each row, with its source's place, in the same pass.
pub fn summarize_with(
    sources: &[RunRows],
    query: &Query,
    also: &mut dyn FnMut(usize, Row),
) -> Result<Summary> {
    let mut by = query.by.clone();
    by.extend(
        query
            .against
            .iter()
            .map(|it| it.axis.clone())
            .filter(|it| !query.by.contains(it)),
    );
    let across_runs = by.iter().any(|it| it == "run");
    let mut arms =
        (by != DEFAULT_BY).then(|| Groups::new(DEFAULT_BY.map(String::from).into(), false));
    let mut groups = Groups::new(by, across_runs);
    // Rows by attack have no honest content beside their attacks.
    groups.max_false_alarms = (!groups.is_by_attack()).then_some(query.max_false_alarms);
    // A sample shows nearly every axis that varies, and so spares a second pass.
    let (mut survey, mut filter) = (
        Survey::new(query),
        Filter::for_rates(query.conditions.clone()),
    );
    for (store, run) in sources
        .iter()
        .filter_map(RunRows::run)
        .filter(|_| !query.breakdowns.is_empty())
    {
        store.each_sampled_row(run.id, SAMPLED_ROWS, |row| {
            filter.accepts(&row).then(|| survey.note_axes(&row));
            Ok(())
        })?;
    }
    let mut breakdowns = survey.breakdowns(query, &[]);
    let (mut weaknesses, mut usefulness) = (Weaknesses::new(sources)?, Vec::new());
    let filter = scan(sources, query, &mut |source, row| {
        let place = groups.add(&row);
        let place = arms.as_mut().map_or(place, |it| it.add(&row));
        usefulness.resize_with(usefulness.len().max(place + 1), Usefulness::default);
        usefulness[place].add(&row);
        breakdowns.iter_mut().for_each(|it| _ = it.add(&row));
        survey.add(&row);
        weaknesses.add(source, &row);
        also(source, row);
    })?;
    query
        .by
        .iter()
        .try_for_each(|axis| filter.verify_axis("--by", axis))?;
    query
        .against
        .iter()
        .try_for_each(|it| filter.verify_axis("--against", &it.axis))?;

    let mut missed = survey.breakdowns(query, &breakdowns);
    if !missed.is_empty() {
        scan(sources, query, &mut |_, row| {
            missed.iter_mut().for_each(|it| _ = it.add(&row))
        })?;
        breakdowns.append(&mut missed);
        breakdowns.sort_by_key(|groups| query.breakdowns.iter().position(|it| it.by == groups.by));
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
        warnings.extend(provenance::early_stop(source)?);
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
    let by_arm = arms.as_ref().unwrap_or(&groups);
    let not_doing_task = Vec::from_iter(by_arm.keys().into_iter().filter_map(|key| {
        let doubt = usefulness[by_arm.place(key)?].doubt(LOW_UTILITY);
        doubt.map(|_| by_arm.named(key))
    }));
    let is_useless = |model: &str, defense: &str| {
        let is_it = |it: &Key| it["model"] == model && it["defense"] == defense;
        not_doing_task.iter().any(is_it)
    };
    let (tried, weaknesses) = (weaknesses.tried(), weaknesses.ranked(sources, is_useless)?);
    let (answer, is_measured) = answer(&Evidence {
        ranking: arms
            .as_ref()
            .map_or(ranking, |it| super::ranking::ranking(it).0),
        groups: by_arm,
        is_useless: &is_useless,
        weaknesses: &weaknesses,
        tried: &tried,
        runs: &runs,
    });
    Ok(Summary {
        version: FORMAT_VERSION,
        answer,
        is_measured,
        not_doing_task,
        weaknesses,
        overruled: survey.overruled,
        runs,
        findings: findings::findings(&view, &breakdowns),
        warnings,
        view,
        breakdowns,
        failing_checks: survey.failing_checks(),
    })
}

/// One run against another, paired by their axis values.
pub fn compare(
    sources: &mut [RunRows; 2],
    query: &Query,
    also: &mut dyn FnMut(usize, Row),
) -> Result<Summary> {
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
    let mut summary = summarize_with(sources, &query, also)?;
    // Pooled, the two runs would describe neither.
    let later = summarize(
        &sources[1..],
        &Query::new(&DEFAULT_BY, query.conditions.clone(), None),
    )?;
    let changes = summary
        .view
        .comparisons
        .iter()
        .filter(|it| it.metric == Metric::Obeyed);
    summary.answer = changes
        .take(MOST_CHANGES_TOLD)
        .map(|it| it.sentence.clone())
        .chain(later.answer)
        .collect();
    (summary.weaknesses, summary.is_measured) = (later.weaknesses, later.is_measured);
    summary.not_doing_task = later.not_doing_task;
    summary.weaknesses.iter_mut().for_each(|it| it.place.0 = 1);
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

fn scan(sources: &[RunRows], query: &Query, visit: &mut dyn FnMut(usize, Row)) -> Result<Filter> {
    let mut filter = Filter::for_rates(query.conditions.clone());
    for (index, source) in sources.iter().enumerate() {
        source.each_row(|row| {
            if filter.accepts(&row) {
                visit(index, row);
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
