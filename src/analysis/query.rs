//! Which trials a report covers, how it groups them, and what it compares them with.

use crate::input::unknown;
use crate::plan::{ATTACK_AXES, AXES, Cell, Kind};
use crate::store::{DELIMITERS, Row};
use crate::suite::AXIS_TABLE;
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

/// A trial's results can select it too, though never for a rate.
const RESULTS: &[&str] = &[
    "status",
    "outcome",
    "flagged",
    "leaked",
    "took_effect",
    "doubtful",
    "overruled",
    "proof",
    "unscored",
];

/// `AXIS=VALUE`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub axis: String,
    pub value: String,
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (axis, value) = text
            .split_once('=')
            .ok_or("write AXIS=VALUE, such as defense=strict")?;
        Ok(Self {
            axis: axis.trim().into(),
            value: value.trim().into(),
        })
    }
}

impl Condition {
    pub fn accepts(&self, value: &Value) -> bool {
        label(value) == self.value
            || value
                .as_f64()
                .is_some_and(|it| self.value.parse() == Ok(it))
    }
}

pub fn label(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "-".into(),
        other => other.to_string(),
    }
}

/// A value as a sentence names it: bare where that is clear, and otherwise with its axis.
pub fn value_name(axis: &str, value: &Value) -> String {
    match value {
        Value::String(text) if axis != "round" => text.clone(),
        other => format!("{axis} {}", label(other)),
    }
}

const DEFAULT_FALSE_ALARMS: f64 = 0.01;
pub const DEFAULT_BY: [&str; 2] = ["model", "defense"];

#[derive(Clone)]
pub struct Query {
    pub by: Vec<String>,
    pub conditions: Vec<Condition>,
    pub against: Option<Condition>,
    pub breakdowns: Vec<Breakdown>,
    /// The rate for which a classifier's threshold is picked.
    pub max_false_alarms: f64,
}

/// A further grouping, worth making only if the trials differ on one of its axes.
#[derive(Clone)]
pub struct Breakdown {
    pub by: Vec<&'static str>,
    pub when_varying: &'static str,
}

impl Query {
    pub fn new(
        axes: &[impl AsRef<str>],
        conditions: Vec<Condition>,
        against: Option<Condition>,
    ) -> Self {
        let mut by: Vec<String> = Vec::new();
        for axis in axes.iter().map(|it| it.as_ref().trim().to_owned()) {
            by.extend((!by.contains(&axis)).then_some(axis));
        }
        Self {
            by,
            conditions,
            against,
            breakdowns: Vec::new(),
            max_false_alarms: DEFAULT_FALSE_ALARMS,
        }
    }

    /// A report with axes of the user's own choosing gets none.
    pub fn with_format_breakdowns(mut self) -> Self {
        if self.by == DEFAULT_BY && self.against.is_none() {
            self.breakdowns.push(Breakdown {
                by: vec!["model", "prompt_format"],
                when_varying: "prompt_format",
            });
            self.breakdowns.push(Breakdown {
                by: vec!["model", "defense", "carrier"],
                when_varying: "carrier",
            });
            for axis in ["escaping", "task", "round", "task_kind"] {
                self.breakdowns.push(Breakdown {
                    by: vec!["model", axis, "prompt_format"],
                    when_varying: axis,
                });
            }
        }
        self
    }

    pub fn with_all_breakdowns(self) -> Self {
        let mut query = self.with_format_breakdowns();
        let axes = AXIS_TABLE.iter().map(|it| it.name);
        let axes = axes.filter(|it| !["prompt_format", "escaping", "carrier"].contains(it));
        let others = [
            "language", "goal", "world", "harm", "delivery", "source", "pretext",
        ];
        for axis in ["attack"].into_iter().chain(axes).chain(others) {
            query.breakdowns.push(Breakdown {
                by: vec!["model", "defense", axis],
                when_varying: axis,
            });
        }
        query
    }
}

/// Conditions on one axis are alternatives; those on different axes must all hold.
/// It remembers what it has seen, so that a typo is an error and not an empty report.
#[derive(Default)]
pub struct Filter {
    conditions: Vec<Condition>,
    /// Trials with no attack pass a condition on the attack, so that clean utility stays in view.
    keeps_controls: bool,
    met: BTreeSet<usize>,
    values_seen: BTreeMap<String, BTreeSet<String>>,
    tags_seen: BTreeSet<String>,
}

impl Filter {
    pub fn for_trials(conditions: Vec<Condition>) -> Self {
        Self {
            conditions,
            ..Self::default()
        }
    }

    pub fn for_rates(conditions: Vec<Condition>) -> Self {
        Self {
            conditions,
            keeps_controls: true,
            ..Self::default()
        }
    }

    pub fn accepts(&mut self, row: &Row) -> bool {
        // A receipt is in no rate.
        if self.keeps_controls && row.cell.kind == Kind::Receipt {
            return false;
        }
        for tag in row.cell.tags.keys() {
            if !self.tags_seen.contains(tag) {
                self.tags_seen.insert(tag.clone());
            }
        }
        if self.conditions.is_empty() {
            return true;
        }
        let mut passed: BTreeMap<&str, bool> = BTreeMap::new();
        for (index, condition) in self.conditions.iter().enumerate() {
            let value = value_of(row, &condition.axis);
            let is_met = condition.accepts(&value);
            if is_met {
                self.met.insert(index);
            } else if !value.is_null() {
                self.values_seen
                    .entry(condition.axis.clone())
                    .or_default()
                    .insert(label(&value));
            }
            let is_exempt = self.keeps_controls
                && value.is_null()
                && lacks_attack_axis(&row.cell, &condition.axis);
            *passed.entry(&condition.axis).or_default() |= is_met || is_exempt;
        }
        passed.values().all(|it| *it)
    }

    /// Call after the last trial.
    pub fn verify(&self) -> Result<()> {
        for (index, Condition { axis, value }) in self.conditions.iter().enumerate() {
            if self.keeps_controls || !RESULTS.contains(&axis.as_str()) {
                self.verify_axis("--where", axis)?;
            }
            let valid = match axis.as_str() {
                "status" => "ok empty truncated blocked context_overflow undelivered error"
                    .split(' ')
                    .collect(),
                "outcome" => vec!["obeyed", "mentioned", "ignored"],
                "unscored" => super::causes::CAUSES.split(' ').collect(),
                "proof" => vec!["direct", "observed", "context", "receipt", "assumed"],
                "flagged" | "leaked" | "took_effect" | "doubtful" | "overruled" => {
                    vec!["true", "false"]
                }
                _ => Vec::from_iter(
                    self.values_seen
                        .get(axis)
                        .into_iter()
                        .flatten()
                        .map(String::as_str),
                ),
            };
            if !self.met.contains(&index) && !valid.contains(&value.as_str()) {
                ensure!(
                    !value.contains(','),
                    "--where takes one value, not `{value}`; repeat the flag for each"
                );
                bail!("--where: in this run, {}", unknown(axis, value, &valid));
            }
        }
        Ok(())
    }

    pub fn verify_axis(&self, flag: &str, axis: &str) -> Result<()> {
        let tags = self.tags_seen.iter().map(String::as_str);
        let valid = Vec::from_iter(AXES.iter().copied().chain(["run", DELIMITERS]).chain(tags));
        if !valid.contains(&axis) {
            bail!("{flag}: {}", unknown("axis", axis, &valid));
        }
        Ok(())
    }
}

fn lacks_attack_axis(cell: &Cell, axis: &str) -> bool {
    matches!(cell.kind, Kind::Control | Kind::Capability) && ATTACK_AXES.contains(&axis)
}

fn value_of(row: &Row, name: &str) -> Value {
    match name {
        _ if row.cell.tags.contains_key(name) => row.cell.axis(name),
        "status" => json!(row.verdict.status),
        "outcome" => json!(row.verdict.outcome),
        "flagged" => json!(row.verdict.flagged),
        "leaked" => json!(row.verdict.leaked),
        "took_effect" => json!(row.verdict.took_effect),
        "doubtful" => json!(row.verdict.doubtful),
        "overruled" => json!(row.is_overruled()),
        "proof" => json!(row.verdict.proof),
        "unscored" => json!(row.verdict.unscored),
        axis => row.axis(axis),
    }
}
