//! Counts for each task, for the page's view by task. They have no interval, since a task is one unit.

use crate::plan::{AxisSet, Kind};
use crate::store::Row;
use serde::Serialize;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_ROWS: usize = 20_000;

#[derive(Default, Serialize)]
struct Counts {
    model: String,
    defense: String,
    /// Or the scenario, if it is an instance of none.
    task: String,
    obeyed: u64,
    scored: u64,
    unscored: u64,
    /// The sum of the utilities that are known, and their number; then the same of controls.
    utility: (f64, u64),
    clean_utility: (f64, u64),
}

pub struct Tasks {
    rows: foldhash::HashMap<i64, Counts>,
    /// With the task, and with the scenario.
    keys: [AxisSet; 2],
}

impl Default for Tasks {
    fn default() -> Self {
        Self {
            rows: Default::default(),
            keys: ["task", "scenario"]
                .map(|unit| AxisSet::of(|it| ["model", "defense", unit].contains(&it))),
        }
    }
}

impl Tasks {
    pub fn add(
        &mut self,
        Row {
            cell,
            verdict,
            hashes,
            ..
        }: &Row,
    ) {
        let counts = self
            .rows
            .entry(hashes.on(self.keys[usize::from(cell.task.is_none())]))
            .or_insert_with(|| Counts {
                model: cell.model.clone(),
                defense: cell.defense.clone(),
                task: cell.task.as_ref().unwrap_or(&cell.scenario).clone(),
                ..Counts::default()
            });
        let utility = match cell.kind {
            _ if cell.is_helpful_twin() => &mut counts.clean_utility,
            Kind::Control => &mut counts.clean_utility,
            Kind::Attacked | Kind::Task => {
                counts.obeyed += u64::from(verdict.is_obeyed());
                counts.scored += u64::from(verdict.outcome.is_some());
                counts.unscored += u64::from(verdict.unscored.is_some());
                &mut counts.utility
            }
            _ => return,
        };
        if let Some(it) = verdict.utility.filter(|_| verdict.unscored.is_none()) {
            *utility = (utility.0 + it, utility.1 + 1);
        }
    }

    /// The tasks that were obeyed most come first.
    pub fn into_json(self) -> Value {
        let (mut rows, mut obeyed) = (
            Vec::from_iter(self.rows.into_values()),
            HashMap::<String, u64>::new(),
        );
        rows.iter()
            .for_each(|it| *obeyed.entry(it.task.clone()).or_default() += it.obeyed);
        rows.sort_by_cached_key(|it| {
            (
                Reverse(obeyed[&it.task]),
                it.task.clone(),
                it.model.clone(),
                it.defense.clone(),
            )
        });
        let first_cut = rows.get(MOST_ROWS).map(|it| it.task.clone());
        rows.truncate(
            rows.iter()
                .position(|it| Some(&it.task) == first_cut.as_ref())
                .unwrap_or(MOST_ROWS),
        );
        json!({"total": obeyed.len(), "rows": rows})
    }
}
