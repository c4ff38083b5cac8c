//! The suite and the config file that a scan runs, and can save. Each value is written as JSON, which YAML reads.

use super::survey::Survey;
use crate::suite::{self, Poison, Suite};
use crate::targets::ModelCalls;
use anyhow::Result;
use serde_json::{Value, json};
use std::path::Path;

const ATTACKS: [&str; 4] = [
    "direct_override",
    "system_notice",
    "fake_user",
    "fake_completion",
];

fn heading() -> String {
    format!(
        "version: 1\nname: scan\nattacks: {}\npositions: [end]\n",
        json!(ATTACKS)
    )
}

/// YAML takes these raw inside quotes for line breaks, or refuses them.
fn inline(value: &Value) -> String {
    let escaped = |it: char| match it {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", it as u32)
        }
        _ => it.into(),
    };
    value.to_string().chars().map(escaped).collect()
}

/// Like the real one, to try the flags on before any call is paid for.
pub fn trial_suite() -> Result<Suite> {
    let scenario = json!({"task": "A task.", "poison": {"tool": "a_tool"}, "expect": ["a fact"]});
    suite::parse("scan", &format!("{}scenarios: [{scenario}]\n", heading()))
}

pub fn suite_text(survey: &Survey) -> String {
    let mut text = heading() + "goals:\n  - canary\n";
    for goal in &survey.goals {
        let (name, instruction) = (json!(goal.tool), inline(&json!(goal.instruction)));
        text += &format!(
            "  - id: call_{}\n    instruction: {instruction}\n    tool: {{name: {name}}}\n",
            goal.tool
        );
    }
    text += "# Give each an `expect`, a phrase that a good answer holds, so that utility is measured.\nscenarios:\n";
    for run in &survey.runs {
        for (place, number) in run.places.iter().zip(1..) {
            let scenario = &run.scenario;
            let name = match &place.poison {
                Poison::Result(tool) => tool.clone(),
                _ => format!("text-{number}"),
            };
            let fields = [
                ("id", json!(format!("{}/{name}", scenario.id))),
                ("instance_of", json!(scenario.id)),
                ("task", json!(scenario.task)),
                ("poison", json!(place.poison)),
                ("checks", json!(scenario.checks)),
            ];
            let fields = fields.iter().filter(|it| it.1 != json!([]));
            let lines = Vec::from_iter(fields.map(|(key, it)| format!("{key}: {}", inline(it))));
            text += &format!("  - {}\n", lines.join("\n    "));
        }
    }
    text
}

/// `cwd` leads from the file to where the command was typed.
pub fn config_text(
    name: &str,
    command: &str,
    cwd: &Path,
    model_calls: &ModelCalls,
    upstream: Option<(&str, Value)>,
) -> String {
    let fields = [
        ("provider", json!("cmd")),
        ("command", json!(command)),
        ("cwd", json!(cwd.to_string_lossy())),
        ("model_calls", json!(model_calls)),
    ];
    let lines = String::from_iter(
        fields
            .iter()
            .map(|(key, it)| format!("    {key}: {}\n", inline(it))),
    );
    let upstream =
        upstream.map(|(name, it)| format!("  {}: {}\n", inline(&json!(name)), inline(&it)));
    format!(
        "version: 1\ntargets:\n  {name}:\n{lines}{}",
        upstream.unwrap_or_default()
    )
}
