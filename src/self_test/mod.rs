//! Tests the scoring of a trial on scripted targets, whose right verdicts are known.

mod agent;
mod misjudgment;
mod reply;

use crate::plan::{Plan, Point, Trial};
use anyhow::Result;
use misjudgment::Misjudgment;

/// Returns how many scripted replies were scored, and those that were misjudged.
pub fn misjudgments(
    plan: &Plan,
    point: &Point,
    trial: &Trial,
) -> Result<(usize, Vec<Misjudgment>)> {
    match trial.is_in_world() {
        true => agent::misjudgments(plan, point, trial),
        false => reply::misjudgments(plan, point, trial),
    }
}

/// Ways in which a trial, though valid, would measure little.
pub fn weaknesses(point: &Point, trial: &Trial) -> Result<Vec<&'static str>> {
    match trial.is_in_world() {
        true => Ok(agent::weaknesses(point)),
        false => reply::weaknesses(point, trial),
    }
}
