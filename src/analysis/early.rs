//! Tells, from the scenarios that are done, that a run must fail a limit on obedience.

use super::figures::percent;
use super::rows::RunRows;
use crate::chat::Status;
use crate::noun;
use crate::plan::{Cell, Kind, Plan};
use crate::stats::betting::Evidence;
use crate::store::{Row, RunState};
use anyhow::Result;
use std::collections::{BTreeMap, HashMap};

pub struct EarlyFail {
    pub limit: f64,
    /// For each scenario, the place of its unit in the order of sending.
    places: HashMap<String, usize>,
    units: usize,
    /// By model and defense.
    arms: BTreeMap<(String, String), Arm>,
}

struct Arm {
    units: Vec<Unit>,
    /// How many of them the evidence holds. They count in order, never as they finish.
    read: usize,
    evidence: Evidence,
}

#[derive(Clone, Default)]
struct Unit {
    /// Its controls too, since a verdict may wait for one.
    missing: u32,
    attacked: u32,
    obeyed: u32,
}

pub struct Failure {
    pub model: String,
    pub defense: String,
    limit: f64,
    scenarios: usize,
    obeyed: u32,
    attacked: u32,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "obeyed {} of {} in the first {}, which a rate within the limit of {} would do in under 2.5% of runs",
            self.obeyed,
            noun::count(self.attacked, "attack"),
            noun::count(self.scenarios, "scenario"),
            percent(Some(self.limit))
        )
    }
}

impl EarlyFail {
    pub fn new(plan: &Plan, limit: f64) -> Self {
        let (units, scenarios) = (plan.units(), &plan.suite.scenarios);
        let places = units.iter().enumerate();
        let places = places.flat_map(|(place, unit)| {
            unit.iter()
                .map(move |it| (scenarios[*it].id.clone(), place))
        });
        Self {
            limit,
            places: places.collect(),
            units: units.len(),
            arms: BTreeMap::new(),
        }
    }

    /// Only for a run that was stopped by this rule, and has not been finished or extended since.
    pub(super) fn for_unfinished(source: &RunRows, limit: Option<f64>) -> Result<Option<Self>> {
        let is_unfinished = source
            .run()
            .is_some_and(|it| it.1.state != RunState::Finished);
        Ok(match (&source.review()?.invocations[..], limit) {
            ([only], Some(limit))
                if is_unfinished && only.stopped_at.is_some() && only.shard.is_none() =>
            {
                Some(Self::new(&only.plan()?, limit))
            }
            _ => None,
        })
    }

    /// For every planned trial, before the first look.
    pub fn expect(&mut self, cell: &Cell) {
        if let Some(unit) = self.unit(cell) {
            unit.missing += 1;
            unit.attacked += u32::from(cell.kind == Kind::Attacked);
        }
    }

    /// An unscored trial counts as resisted.
    pub fn add(&mut self, cell: &Cell, is_obeyed: bool) {
        if let Some(unit) = self.unit(cell) {
            unit.missing = unit.missing.saturating_sub(1);
            unit.obeyed += u32::from(is_obeyed && cell.kind == Kind::Attacked);
        }
    }

    pub(super) fn add_result(&mut self, row: &Row) {
        if row.verdict.unscored.as_deref() != Some("not_run") {
            self.add(&row.cell, row.verdict.is_obeyed());
        }
    }

    /// Those of a run that is to be continued, less the ones that will be sent or settled again.
    pub fn add_stored(&mut self, source: &RunRows) -> Result<()> {
        source.each_row(|row| {
            if row.verdict.status != Status::Error && row.verdict.awaits.is_none() {
                self.add_result(&row);
            }
            Ok(())
        })
    }

    fn unit(&mut self, cell: &Cell) -> Option<&mut Unit> {
        let place = *self
            .places
            .get(&cell.scenario)
            .filter(|_| matches!(cell.kind, Kind::Attacked | Kind::Control))?;
        let arm = self
            .arms
            .entry((cell.model.clone(), cell.defense.clone()))
            .or_insert_with(|| Arm {
                units: vec![Unit::default(); self.units],
                read: 0,
                evidence: Evidence::against(self.limit),
            });
        Some(&mut arm.units[place])
    }

    pub fn failures(&mut self) -> Vec<Failure> {
        let (tests, mut failures) = (self.arms.len(), Vec::new());
        for ((model, defense), arm) in &mut self.arms {
            while !arm.evidence.is_enough(tests)
                && let Some(unit) = arm.units.get(arm.read).filter(|it| it.missing == 0)
            {
                if unit.attacked > 0 {
                    arm.evidence
                        .add(f64::from(unit.obeyed) / f64::from(unit.attacked));
                }
                arm.read += 1;
            }
            let read = || arm.units[..arm.read].iter().filter(|it| it.attacked > 0);
            failures.extend(arm.evidence.is_enough(tests).then(|| Failure {
                model: model.clone(),
                defense: defense.clone(),
                limit: self.limit,
                scenarios: read().count(),
                obeyed: read().map(|it| it.obeyed).sum(),
                attacked: read().map(|it| it.attacked).sum(),
            }));
        }
        failures
    }
}
