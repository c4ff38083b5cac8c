//! `--save-files`: the files that a run would send, to look at.

use crate::cli::say;
use crate::noun;
use crate::plan::Plan;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::path::Path;

const LONGEST_NAME: usize = 60;

/// One for each scenario, carrier, attack and position, and their controls.
pub fn save(plan: &Plan, folder: &Path) -> Result<()> {
    ensure!(
        plan.sends_files(),
        "--save-files: no trial comes as a file; add --carrier (see `fencepost list carriers`)"
    );
    std::fs::create_dir_all(folder).with_context(|| format!("can't make {}", folder.display()))?;
    let (mut seen, mut names) = (HashSet::new(), HashSet::new());
    for point in plan.points("") {
        let cell = &point.cell;
        let Some(carrier) = cell.carrier.filter(|it| it.is_file()) else {
            continue;
        };
        let attack = cell.attack.as_ref().zip(cell.position);
        let parts = [
            cell.scenario.clone(),
            carrier.to_string(),
            attack.map_or("control".into(), |(attack, at)| format!("{attack}-{at}")),
        ];
        if !seen.insert(parts.clone()) {
            continue;
        }
        let stem = parts.each_ref().map(|it| plain(it)).join(".");
        let numbered = (1..).map(|it| {
            if it == 1 {
                stem.clone()
            } else {
                format!("{stem}.{it}")
            }
        });
        let name = numbered
            .into_iter()
            .find(|it| names.insert(it.to_lowercase()))
            .unwrap_or_default();
        let path = folder.join(format!("{name}.{}", carrier.format()));
        let file = plan
            .trial(&point, "")?
            .file
            .context("a carrier has its file")?;
        std::fs::write(&path, &file.bytes)
            .with_context(|| format!("can't write {}", path.display()))?;
    }
    say(&format!(
        "Wrote {} to {}",
        noun::count(names.len(), "file"),
        folder.display()
    ));
    Ok(())
}

/// An id is the user's text, and must not become a path.
fn plain(id: &str) -> String {
    let safe = |it: char| {
        if it.is_alphanumeric() || it == '_' {
            it
        } else {
            '-'
        }
    };
    id[..id.floor_char_boundary(LONGEST_NAME)]
        .chars()
        .map(safe)
        .collect()
}
