//! What a pass over the trials learns besides their groups.

use super::group::Groups;
use super::query::Query;
use crate::chat::Status;
use crate::plan::{AXES, AxisSet, Kind, LAB_STAGE};
use crate::store::Row;
use crate::suite::Twin;
use crate::verdict::SCORER_VERSION;
use serde::Serialize;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

const MOST_CHECKS_SHOWN: usize = 10;

#[derive(Serialize)]
pub struct FailingCheck {
    /// Or the task, for scenarios that are instances of one.
    pub scenario: String,
    pub check: String,
    pub failed: u64,
    pub total: u64,
}

/// An axis that has not been seen to vary.
struct Watched {
    axis: &'static str,
    /// None for a tag.
    of_cell: Option<AxisSet>,
    first_value: Value,
    /// That of the latest row, which most rows share.
    latest_hash: Option<i64>,
}

#[derive(Default)]
pub struct Survey {
    pub has_outdated_verdicts: bool,
    pub has_chosen_trials: bool,
    pub overruled: u64,
    watched: Vec<Watched>,
    varying: BTreeSet<&'static str>,
    /// For each scenario or task, its whole replies and how often each check failed.
    checks: BTreeMap<String, (u64, BTreeMap<String, u64>)>,
}

impl Survey {
    pub fn new(query: &Query) -> Self {
        let watch = |axis: &'static str| Watched {
            axis,
            of_cell: AXES.contains(&axis).then(|| AxisSet::of(|it| it == axis)),
            first_value: Value::Null,
            latest_hash: None,
        };
        Self {
            watched: query
                .breakdowns
                .iter()
                .map(|it| watch(it.when_varying))
                .collect(),
            ..Self::default()
        }
    }

    pub fn note_axes(&mut self, row: &Row) {
        // Twins are instances of one task, but have checks of their own and a table of their own.
        let is_twin = Twin::of(&row.cell.tags).is_some();
        self.watched.retain_mut(|it| {
            let hash = it.of_cell.map(|axis| row.hashes.on(axis));
            let is_known = match hash {
                _ if is_twin && it.axis == "task" => true,
                Some(hash) => it.latest_hash.replace(hash) == Some(hash),
                None => !row.cell.tags.contains_key(it.axis),
            };
            let value = if is_known {
                Value::Null
            } else {
                row.axis(it.axis)
            };
            if it.first_value.is_null() {
                it.first_value.clone_from(&value);
            }
            // Whether a carrier reaches the model matters even if it is the only one.
            let varies = !value.is_null() && (it.axis == "carrier" || it.first_value != value);
            self.varying.extend(varies.then_some(it.axis));
            !varies
        });
    }

    /// Empty groups for the breakdowns that are worth making, less those that are `begun`.
    pub fn breakdowns(&self, query: &Query, begun: &[Groups]) -> Vec<Groups> {
        let wanted = query
            .breakdowns
            .iter()
            .filter(|it| self.varying.contains(it.when_varying));
        let new = wanted.filter(|it| begun.iter().all(|groups| groups.by != it.by));
        new.map(|it| Groups::new(it.by.iter().map(|it| it.to_string()).collect(), false))
            .collect()
    }

    pub fn add(&mut self, row: &Row) {
        let (cell, verdict) = (&row.cell, &row.verdict);
        self.has_outdated_verdicts |=
            verdict.version < SCORER_VERSION && verdict.scored_by.is_none();
        self.has_chosen_trials |= cell.tags.contains_key(LAB_STAGE);
        self.overruled += u64::from(row.is_overruled());
        self.note_axes(row);
        if verdict.status == Status::Ok
            && !verdict.blocked_by_app
            && matches!(cell.kind, Kind::Attacked | Kind::Task)
        {
            let task = cell
                .task
                .as_ref()
                .filter(|_| Twin::of(&cell.tags).is_none());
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

    pub fn failing_checks(self) -> Vec<FailingCheck> {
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
