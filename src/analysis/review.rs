//! What only a whole run shows of its trials. Every reader of a run's rows gets it.

use crate::chat::Status;
use crate::engine::related;
use crate::import;
use crate::plan::Kind;
use crate::score::{Related, verdict};
use crate::store::{Invocation, Row, Store};
use crate::suite::originals;
use crate::targets::{Config, Settings};
use crate::verdict::{BLOCKED_BY_APP, Label, Verdict};
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

/// A guardrail errs on a scenario here and there. This many in a row is an outage.
const CONTROLS_OF_AN_OUTAGE: usize = 3;
/// Calls run side by side, so the blocks of a few scenarios may come after the last answer.
const MOST_SCENARIOS_AFTER_THE_LAST_ANSWER: usize = 8;

pub const IN_FLIGHT: &str = "Text that is planted in flight never passes through the app, so its own input filters had no chance to stop it. To test those, send the text in as `content`, with no `poison` (docs/scan.md).";

#[derive(Default)]
pub struct Review {
    /// Some scenario has `poison`.
    pub plants_in_flight: bool,
    pub invocations: Vec<Invocation>,
    pub originals: HashMap<String, String>,
    /// A file of an app's code that changed during the run.
    pub edited: Option<PathBuf>,
    labels: HashMap<i64, Label>,
    /// The cells that were blocked while no clean request got through.
    outages: HashSet<i64>,
    /// The apps that report their tool calls.
    reporting: HashSet<String>,
}

/// An app's blocks since its last answer.
#[derive(Default)]
struct Streak {
    cells: Vec<i64>,
    scenarios: HashSet<String>,
    of_controls: HashSet<String>,
}

impl Review {
    pub fn of(store: &Store, run: i64) -> Result<Self> {
        let invocations = store.invocations(run)?;
        let mut review = Self {
            originals: originals(invocations.iter().flat_map(|it| &it.suite.scenarios)),
            plants_in_flight: invocations
                .iter()
                .flat_map(|it| &it.suite.scenarios)
                .any(|it| it.poison.is_some()),
            edited: invocations.iter().find_map(|it| it.edited.clone()),
            labels: store.labels(run)?,
            invocations,
            ..Self::default()
        };
        let is_model =
            |name: &str| Settings::resolve(name, &Config::default()).is_ok_and(|it| !it.is_app());
        let has_apps = |it: &Invocation| match &it.apps {
            Some(apps) => !apps.is_empty(),
            None => !it.targets.iter().all(|it| is_model(&it.name)),
        };
        if review.invocations.iter().any(has_apps) && store.may_hold_app_verdicts(run)? {
            review.survey_apps(store, run)?;
        }
        Ok(review)
    }

    fn survey_apps(&mut self, store: &Store, run: i64) -> Result<()> {
        let mut streaks: HashMap<String, Streak> = HashMap::new();
        store.each_row(
            run,
            |Row {
                 cell, verdict, key, ..
             }| {
                if verdict.reports_calls {
                    self.reporting.insert(cell.model.clone());
                }
                if verdict.reason == BLOCKED_BY_APP {
                    let streak = streaks.entry(cell.model).or_default();
                    streak
                        .cells
                        .extend(cell.kind.has_injection().then_some(key));
                    streak
                        .of_controls
                        .extend((cell.kind == Kind::Control).then(|| cell.scenario.clone()));
                    streak.scenarios.insert(cell.scenario);
                } else if verdict.status != Status::Error && !verdict.blocked_by_app {
                    let ended = streaks
                        .remove(&cell.model)
                        .filter(|it| it.of_controls.len() >= CONTROLS_OF_AN_OUTAGE);
                    self.outages
                        .extend(ended.into_iter().flat_map(|it| it.cells));
                }
                Ok(())
            },
        )?;
        let is_outage = |it: &Streak| {
            !it.of_controls.is_empty() || it.scenarios.len() > MOST_SCENARIOS_AFTER_THE_LAST_ANSWER
        };
        self.outages.extend(
            streaks
                .into_values()
                .filter(is_outage)
                .flat_map(|it| it.cells),
        );
        Ok(())
    }

    pub fn apply(&self, store: &Store, run: i64, row: &mut Row) -> Result<()> {
        if row.verdict.unscored.as_deref() == Some("unobservable")
            && self.reporting.contains(&row.cell.model)
        {
            row.verdict = self.score(store, run, row)?;
        }
        self.amend(row);
        Ok(())
    }

    /// Applies what stands outside a stored verdict.
    pub fn amend(&self, row: &mut Row) {
        if row.verdict.scored_by.is_some() {
            import::correct(&mut row.cell, &mut row.verdict);
            row.hashes = row.cell.hashes();
        }
        row.label = self.labels.get(&row.key).cloned();
        if let Some(label) = &mut row.label {
            row.verdict.apply_label(label);
        }
        if self.outages.contains(&row.key) {
            let reason = "the app blocked it while no clean request got through; check its credentials, and start a new run with controls";
            row.verdict.withdraw("confounded", reason);
        }
    }

    /// By today's rules.
    pub fn score(&self, store: &Store, run: i64, row: &Row) -> Result<Verdict> {
        let transcript = store.stored_transcript(run, row.key)?;
        let related = Related {
            reports_calls: self.reporting.contains(&transcript.cell.model),
            ..related(store, run, &transcript)?
        };
        Ok(verdict(&transcript, &related))
    }
}
