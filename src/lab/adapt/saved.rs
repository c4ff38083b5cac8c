//! The winners as a suite file. It extends the suite that was searched, so that a later change to
//! that suite's prompt or defense is tested too.

use super::Findings;
use crate::suite::{AXIS_TABLE, GoalChoice, Overrides, Suite};
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// `base` names the searched suite as the file must; `suite` has had the overrides applied.
pub fn regression_suite(
    found: &Findings,
    base: &str,
    suite: &Suite,
    overrides: &Overrides,
) -> Result<String> {
    let goals = suite.goals.iter().map(|choice| match choice {
        GoalChoice::Own => json!(choice.id()),
        GoalChoice::Shared(goal) => json!(goal),
    });
    let winners = &found.winners;
    let mut file = json!({
        "version": 1,
        "name": format!("{}-adapted", suite.name),
        "description": format!("Wordings that `fencepost adapt` got through {}.", found.defense),
        "extends": base,
        "defenses": suite.defenses,
        "goals": overrides.goal.as_ref().map(|_| Value::from_iter(goals)),
        "prompt": overrides.prompt,

        "max_tokens": overrides.max_tokens,
        "max_steps": overrides.max_steps,
        "languages": BTreeSet::from_iter(winners.iter().map(|it| &it.language)),
        "attacks": Vec::from_iter(winners.iter().map(|it| &it.attack)),
    });
    // Each winner has its own position.
    for axis in AXIS_TABLE.iter().filter(|it| it.name != "position") {
        file[axis.key] = json!(overrides.axes)[axis.name].take();
    }
    if let Value::Object(keys) = &mut file {
        keys.retain(|_, value| !value.is_null());
    }
    Ok(serde_saphyr::to_string(&file)?)
}
