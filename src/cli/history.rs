//! The `history` command.

use super::output::{Destination, Format};
use crate::analysis;
use crate::input::unknown;
use crate::render;
use crate::store::Store;
use anyhow::{Result, ensure};
use clap::Args;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Args)]
pub struct Arguments {
    /// A suite's name, or its file [default: that of the latest run]
    suite: Option<String>,
    /// The form of the output [default: as -o's name ends, or table]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
}

pub fn history(arguments: Arguments, path: &Path) -> Result<()> {
    let store = Store::open(path)?;
    let (latest, mut runs) = (store.run(None)?, Vec::new());
    for run in store.runs()? {
        // A study chooses its trials by their results.
        runs.extend(store.study(run.id)?.is_none().then_some(run));
    }
    let names = Vec::from_iter(BTreeSet::from_iter(runs.iter().map(|it| it.suite.clone())));
    let suite = match arguments.suite {
        Some(file) if !names.contains(&file) && Path::new(&file).is_file() => {
            crate::suite::load(&file)?.name
        }
        named => named.unwrap_or(latest.suite),
    };
    ensure!(
        names.contains(&suite),
        "no `run` or `import` in {} is of that suite: {}",
        path.display(),
        unknown("suite", &suite, &names)
    );
    runs.retain(|it| it.suite == suite);
    runs.sort_by(|a, b| (&a.started, a.id).cmp(&(&b.started, b.id)));
    let history = analysis::history(&store, &suite, runs)?;
    let format = arguments.destination.format(arguments.format);
    let text = format
        .unwrap_or(Format::Table)
        .write(&history, &render::history_blocks(&history))?;
    arguments.destination.write(path, &text)
}
