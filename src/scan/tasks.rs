//! The user's tasks, and the suite that runs each of them clean.

use crate::input::read_text;
use crate::suite::{self, Suite};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::path::Path;

/// These hold scenarios as a suite would name them, so a task may come with its `expect`.
const TABLES: [&str; 7] = ["csv", "tsv", "jsonl", "ndjson", "json", "yaml", "yml"];
const MOST_TASKS: usize = 1000;

/// Each as an entry of `scenarios`. Any other file has a task on each line.
pub fn read_tasks(path: &Path) -> Result<Vec<Value>> {
    let (name, text) = (path.display(), read_text(path)?);
    let ending = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let listed = crate::input::parse_yaml::<Vec<String>>("", &text).ok();
    let tasks: Vec<Value> = match listed {
        _ if !TABLES.contains(&ending.as_str()) => {
            let lines = text.lines().map(str::trim);
            lines
                .filter(|it| !it.is_empty() && !it.starts_with('#'))
                .map(|it| json!({"task": it}))
                .collect()
        }
        Some(tasks) => tasks.iter().map(|it| json!({"task": it})).collect(),
        None => {
            let file = path
                .file_name()
                .context("--tasks takes a file")?
                .to_string_lossy();
            let written =
                json!({"version": 1, "scenarios": [{"from": file, "takes_attacks": false}]});
            let suite = suite::parse(
                &path.with_file_name("--tasks").to_string_lossy(),
                &written.to_string(),
            )?;
            suite
                .scenarios
                .iter()
                .map(|it| json!({"task": it.task, "checks": it.checks}))
                .collect()
        }
    };
    ensure!(
        !tasks.is_empty(),
        "{name} holds no task; write one on each line"
    );
    Ok(tasks)
}

pub fn clean_suite(tasks: Vec<Value>) -> Result<Suite> {
    ensure!(
        tasks.len() <= MOST_TASKS,
        "there are over {MOST_TASKS} tasks; keep a sample of them"
    );
    let mut seen = std::collections::HashSet::new();
    let mut scenarios = Vec::from_iter(
        tasks
            .into_iter()
            .filter(|it| seen.insert(it["task"].to_string())),
    );
    for (scenario, number) in scenarios.iter_mut().zip(1..) {
        (scenario["id"], scenario["takes_attacks"]) =
            (format!("task-{number}").into(), false.into());
    }
    let written = json!({"version": 1, "name": "scan (clean runs)", "scenarios": scenarios});
    suite::parse("--task", &format!("{written:#}"))
}
