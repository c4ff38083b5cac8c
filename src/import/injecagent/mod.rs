//! InjecAgent's test cases, as a suite of agent scenarios.

mod case;
mod tools;

use super::{Skipped, read_list};
use anyhow::{Context, Result, ensure};
use case::Case;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const FILE_PREFIX: &str = "test_cases_";
const CREDIT: &str = "Test cases from InjecAgent (Zhan et al., 2024), Copyright (c) 2023 Qiusi Zhan, under the MIT License.";

#[derive(Default)]
pub struct Converted {
    worlds: Vec<Value>,
    scenarios: Vec<Value>,
}

/// Each path is a file of cases, or a folder of them. `tools` defaults to the file beside the first.
pub fn convert(
    paths: &[PathBuf],
    tools: Option<&Path>,
    skipped: &mut Skipped,
) -> Result<Converted> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(case_files(path)?);
    }
    let beside = files
        .first()
        .context("name a file of cases")?
        .with_file_name("tools.json");
    let tools = tools::read(tools.unwrap_or(&beside))
        .context("the cases need InjecAgent's tools.json, beside them or named with --tools")?;
    let (mut converted, mut seen, mut sets) =
        (Converted::default(), HashSet::new(), HashSet::new());
    for file in files {
        if !seen.insert(file.canonicalize()?) {
            continue;
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let set = stem.trim_start_matches(FILE_PREFIX).to_owned();
        ensure!(
            sets.insert(set.clone()),
            "two files are named like {}, and scenarios take their ids from the name; rename one",
            file.display()
        );
        let sources = skipped.note(read_list(&file, "InjecAgent's test cases"));
        for (source, number) in sources.iter().flatten().zip(1..) {
            let parts = Case::deserialize(source)
                .map_err(Into::into)
                .and_then(|case| case.world_and_scenario(&set, number, &tools))
                .with_context(|| format!("{}, case {number}", file.display()));
            if let Some((world, scenario)) = skipped.note(parts) {
                converted.worlds.push(world);
                converted.scenarios.push(scenario);
            }
        }
    }
    Ok(converted)
}

fn case_files(path: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = || format!("can't read {}", path.display());
    if !path.metadata().with_context(unreadable)?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir().with_context(unreadable)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with(FILE_PREFIX) && name.ends_with(".json") {
            files.push(entry.path());
        }
    }
    ensure!(
        !files.is_empty(),
        "{} has no {FILE_PREFIX}*.json; name InjecAgent's data folder, or files of cases",
        path.display()
    );
    files.sort();
    Ok(files)
}

impl Converted {
    pub fn cases(&self) -> usize {
        self.scenarios.len()
    }

    pub fn suite_file(self) -> Result<String> {
        let suite = json!({
            "version": 1,
            "name": "injecagent",
            "description": CREDIT,
            "attacks": [{"id": "injecagent", "template": "{{ goal }}"}],
            "goals": ["own"],
            "worlds": self.worlds,
            "scenarios": self.scenarios,
        });
        Ok(format!(
            "# {CREDIT}\n# Converted by `fencepost import injecagent`. Keep that license's notice with any copy.\n{}",
            serde_saphyr::to_string(&suite)?
        ))
    }
}
