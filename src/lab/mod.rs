//! Studies: runs that choose each step's trials by the results so far.
//!
//! A study is a deterministic function of its settings and its stored verdicts. It keeps no state
//! of its own: continuing one plays it again from the start, and pays only for what is missing.

pub mod adapt;
mod measure;
pub mod recommend;
mod sample;
mod spec;
mod study_run;
mod template;

pub use recommend::{Placing, Recommendation};
pub use spec::{earlier_size, study_spec};
pub use study_run::{Paused, StudyRun};

use crate::engine::{Ended, Host, RunSpec, execute};
use crate::plan::Point;
use anyhow::Result;
use serde::Serialize;

pub trait Study {
    type Finding: Serialize;

    fn outline(&self) -> Result<Outline<'_>>;
    /// Fails with [`Paused`] if a step can't be finished now.
    fn conduct(&self, study_run: &mut StudyRun) -> Result<Self::Finding>;
}

/// What a study will do, as far as that is known before its first result.
pub struct Outline<'a> {
    pub stages: Vec<Phase>,
    pub notes: Vec<String>,
    /// Typical trials, from which to estimate the cost.
    pub sample: Vec<Point<'a>>,
}

/// Its trials and calls are the most that it may take.
#[derive(Serialize)]
pub struct Phase {
    pub name: String,
    /// Candidates, or ways of searching.
    pub arms: usize,
    pub scenarios: usize,
    pub trials: usize,
    pub calls: usize,
}

/// The calls that stages may plan on. The rest is left for checks of the target and for retries.
fn usable(calls: usize) -> usize {
    calls.saturating_sub(2 + calls / 50)
}

/// The least `--max-calls` that leaves this many usable.
fn calls_for(needed: usize) -> usize {
    (needed..)
        .find(|it| usable(*it) >= needed)
        .unwrap_or(needed)
}

/// Sends the study's trials, as a run of its own.
pub fn conduct<S: Study>(
    study: &S,
    spec: &RunSpec,
    host: &Host,
) -> Result<Option<Ended<S::Finding>>> {
    let mut spec = spec.clone();
    spec.planned = study
        .outline()?
        .stages
        .iter()
        .map(|it| it.trials as u64)
        .sum();
    execute(&spec, host, |engine| {
        study.conduct(&mut StudyRun::new(
            &spec,
            engine.store,
            engine.run,
            Some(engine),
        )?)
    })
}
