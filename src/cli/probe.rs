//! `check -m`: what a target can do, and what to set where it can't.

use super::{Exit, print, say, unless_closed_pipe};
use crate::calls::{Finding, RunLimits, probe};
use crate::render::{grid, inert_line};
use crate::targets::{Config, Settings, leftovers};
use anyhow::{Context, Result};
use std::path::Path;

pub fn try_targets(
    names: &[String],
    config: &Config,
    store: &Path,
    limits: RunLimits,
) -> Result<Exit> {
    let targets = names
        .iter()
        .map(|it| Settings::resolve(it, config).context("--model"));
    let (mut exit, stop) = (Exit::Done, super::signal::stop_on_signal()?);
    for settings in targets.collect::<Result<Vec<_>>>()? {
        let name = inert_line(&settings.name);
        let lead = name.clone();
        let findings = probe(settings, store, limits, stop.child_token(), move |it| {
            say(&format!("{lead}: {it}"))
        })?;
        if findings.iter().any(|it| it.works == Some(false)) {
            exit = Exit::Failed;
        }
        let row = |it: Finding| {
            let result = it
                .works
                .map_or("-", |works| if works { "works" } else { "fails" });
            vec![it.probe.into(), result.into(), it.detail]
        };
        let table = grid(&["try", "result", "detail"], findings.into_iter().map(row));
        unless_closed_pipe(print(&format!("{name}\n{table}\n")))?;
    }
    leftovers(store)
        .iter()
        .for_each(|(name, it)| say(&format!("{name}: {it}")));
    Ok(if stop.is_cancelled() {
        Exit::Interrupted
    } else {
        exit
    })
}
