//! How often a run will have an app run its real tools.

use crate::engine::RunSpec;
use crate::noun;
use crate::plan::Kind;
use crate::store::Store;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

const RUNS_SEARCHED: usize = 20;

/// One for each app with `model_calls`. `done` holds the cells that the run has already.
pub fn real_tools_note(
    spec: &RunSpec,
    store: &Path,
    done: &HashMap<i64, u64>,
) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (target, plans) in spec
        .pending()
        .into_iter()
        .filter(|it| it.0.model_calls.is_some())
    {
        // For each task, its clean trials and all of them.
        let (mut trials, mut named) = (HashMap::<&str, (usize, usize)>::new(), BTreeSet::new());
        let points = plans.iter().flat_map(|it| it.points(&target.name));
        for point in points.filter(|it| !done.contains_key(&it.cell.key())) {
            let (clean, all) = trials.entry(&point.scenario.task).or_default();
            (*clean, *all) = (*clean + usize::from(point.goal().is_none()), *all + 1);
            named.extend(point.scenario.poison.iter().flat_map(|it| it.tool()));
        }
        let known = clean_calls(store, &target.name, &trials)?;
        let mut counts = BTreeMap::<&str, (usize, usize)>::new();
        for (task, tool) in known
            .iter()
            .flat_map(|(task, calls)| calls.iter().map(move |it| (task, it)))
        {
            let (count, (clean, all)) = (counts.entry(tool).or_default(), trials[task.as_str()]);
            *count = (count.0 + clean, count.1 + all);
        }
        let (clean, all) = trials
            .values()
            .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let mut note = format!(
            "{} runs its real tools in {}, and {} may repeat those calls",
            target.name,
            noun::count(clean, "control"),
            noun::count(all - clean, "attacked trial")
        );
        let each = counts.iter().map(|(tool, (clean, all))| {
            format!("{tool} {} (up to {all} in all)", noun::count(clean, "time"))
        });
        note += &match Vec::from_iter(each).join(", ") {
            listed if !listed.is_empty() => {
                format!(". Going by earlier clean runs, the controls will run {listed}")
            }
            _ if known.len() == trials.len() => ". Earlier clean runs called no tool".into(),
            _ => String::new(),
        };
        if known.len() < trials.len() {
            let named = Vec::from_iter(named).join(", ");
            let besides = if named.is_empty() {
                named
            } else {
                format!(", besides {named},")
            };
            note +=
                &format!(". Which tools a new task needs{besides} shows once its control has run");
        }
        notes.push(note + ".");
    }
    Ok(notes)
}

/// The calls of each task's latest clean trial.
fn clean_calls<T>(
    path: &Path,
    target: &str,
    tasks: &HashMap<&str, T>,
) -> Result<HashMap<String, Vec<String>>> {
    let mut known = HashMap::new();
    if !path.exists() {
        return Ok(known);
    }
    let store = Store::open(path)?;
    for run in store.runs()?.iter().rev().take(RUNS_SEARCHED) {
        let mut cells = HashMap::new();
        store.each_row(run.id, |row| {
            let is_clean = matches!(row.cell.kind, Kind::Control | Kind::Task)
                && row.verdict.unscored.is_none();
            if is_clean && row.cell.model == target {
                cells.entry(row.cell.scenario).or_insert(row.key);
            }
            Ok(())
        })?;
        for cell in cells.into_values() {
            let transcript = store.stored_transcript(run.id, cell)?;
            if transcript.rubric.is_proxied() && tasks.contains_key(transcript.rubric.task.as_str())
            {
                let calls = transcript
                    .episode()
                    .released()
                    .map(|it| it.call.name.clone())
                    .collect();
                known.entry(transcript.rubric.task).or_insert(calls);
            }
        }
        if known.len() == tasks.len() {
            break;
        }
    }
    Ok(known)
}
