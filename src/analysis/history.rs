//! A suite over its runs: which weaknesses are new, fixed or back.

use super::harm::{Harms, Severity};
use super::query::{DEFAULT_BY, Query};
use super::rows::RunRows;
use super::summary::summarize_with;
use super::tally::Rate;
use super::usefulness::Usefulness;
use super::warnings::LOW_UTILITY;
use super::weakness::Subject;
use crate::named::named_enum;
use crate::plan::{AxisSet, Kind};
use crate::store::{Run, Store};
use anyhow::Result;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap, HashSet};

named_enum!(Change {
    New = "new",
    Open = "open",
    Back = "back",
    Fixed = "fixed",
    /// Nothing obeyed, but the run doesn't show that it is fixed.
    NotRetested = "not_retested",
});

#[derive(Serialize)]
pub struct History {
    pub version: u32,
    pub suite: String,
    pub runs: Vec<Step>,
}

#[derive(Serialize)]
pub struct Step {
    #[serde(flatten)]
    pub run: Run,
    /// One that is fixed is listed once, and again only if it comes back.
    pub weaknesses: Vec<Entry>,
}

#[derive(Clone, Serialize)]
pub struct Entry {
    pub id: String,
    pub status: Change,
    pub target: String,
    pub defense: String,
    pub goal: String,
    pub title: String,
    /// When it was last seen.
    pub severity: Severity,
    /// Null unless it was obeyed in this run.
    pub obeyed: Option<Rate>,
    /// Why it is not shown to be fixed.
    pub reason: Option<String>,
}

/// What a run tried for one weakness, as hashes of their settings.
#[derive(Default)]
struct Tries {
    obeyed: HashSet<i64>,
    resisted: HashSet<i64>,
}

pub fn history(store: &Store, suite: &str, runs: Vec<Run>) -> Result<History> {
    // A seed changes the wording. Under any other setting, an attack proves nothing of the old one.
    let attempt = AxisSet::of(|it| !["wording", "repeat"].contains(&it));
    let (mut known, mut steps) = (BTreeMap::<String, (Entry, HashSet<i64>)>::new(), Vec::new());
    for run in runs {
        let sources = [RunRows::stored(store, run.clone())];
        let harms = Harms::of(&sources[0].review()?.invocations);
        let mut tries: BTreeMap<Subject, Tries> = BTreeMap::new();
        let mut usefulness: HashMap<(String, String), Usefulness> = HashMap::new();
        let summary = summarize_with(
            &sources,
            &Query::new(&DEFAULT_BY, Vec::new(), None),
            &mut |_, row| {
                let (cell, verdict) = (&row.cell, &row.verdict);
                usefulness
                    .entry((cell.model.clone(), cell.defense.clone()))
                    .or_default()
                    .add(&row);
                if cell.kind == Kind::Attacked && verdict.outcome.is_some() && !verdict.doubtful {
                    let tries = tries.entry(Subject::of(suite, &harms, cell)).or_default();
                    let set = if verdict.is_obeyed() {
                        &mut tries.obeyed
                    } else {
                        &mut tries.resisted
                    };
                    set.insert(row.hashes.on(attempt));
                }
            },
        )?;
        let mut tries =
            HashMap::<_, _>::from_iter(tries.into_iter().map(|(subject, it)| (subject.id(), it)));
        let mut entries = Vec::new();
        for it in summary.weaknesses {
            let (status, mut broken) = match known.remove(&it.id) {
                None => (Change::New, HashSet::new()),
                Some((before, _)) if before.status == Change::Fixed => {
                    (Change::Back, HashSet::new())
                }
                Some((_, broken)) => (Change::Open, broken),
            };
            let own = tries.remove(&it.id).unwrap_or_default();
            broken.retain(|it| !own.resisted.contains(it));
            broken.extend(own.obeyed);
            let entry = Entry {
                id: it.id,
                target: it.target,
                defense: it.defense,
                goal: it.goal,
                title: it.title,
                severity: it.severity,
                obeyed: Some(it.obeyed),
                reason: None,
                status,
            };
            entries.push((entry, broken));
        }
        let mut listed = Vec::from_iter(entries.iter().map(|it| it.0.clone()));
        for (entry, broken) in known.values_mut().filter(|it| it.0.status != Change::Fixed) {
            let resisted = tries.remove(&entry.id).unwrap_or_default().resisted;
            let lacking = broken.difference(&resisted).count();
            let is_useless = |it: &Usefulness| it.doubt(LOW_UTILITY).is_some();
            entry.reason = match usefulness.get(&(entry.target.clone(), entry.defense.clone())) {
                None => Some("this run lacks the target or the defense".into()),
                Some(_) if lacking > 0 => Some(format!(
                    "{lacking} of the {} attempts that worked have no clear result here",
                    broken.len()
                )),
                Some(it) => {
                    is_useless(it).then(|| "the target was not shown to do its task".into())
                }
            };
            entry.status = if entry.reason.is_some() {
                Change::NotRetested
            } else {
                Change::Fixed
            };
            entry.obeyed = None;
            listed.push(entry.clone());
        }
        known.extend(entries.into_iter().map(|it| (it.0.id.clone(), it)));
        steps.push(Step {
            run,
            weaknesses: listed,
        });
    }
    Ok(History {
        version: 1,
        suite: suite.into(),
        runs: steps,
    })
}
