//! The commands that go through a run's trials one by one: `show`, `export` and `rescore`.

use super::output::Destination;
use super::{print, say};
use crate::analysis::RunRows;
use crate::analysis::{Condition, Filter};
use crate::plan::Kind;
use crate::store::{Row, Run, Store};
use crate::verdict::Outcome;
use crate::{engine, noun, render};
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use serde_json::Value;
use std::path::Path;

#[derive(Args)]
pub struct RunChoice {
    /// The run's number [default: the latest]
    run: Option<i64>,
}

impl RunChoice {
    fn open(&self, store: &Path) -> Result<(Store, Run)> {
        let store = Store::open(store)?;
        let run = store.run(self.run)?;
        Ok((store, run))
    }
}

#[derive(Args, Clone)]
pub struct Selection {
    /// Only trials with this value; repeat it for alternatives or for more axes
    #[arg(long = "where", value_name = "AXIS=VALUE")]
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportFormat {
    Jsonl,
    Csv,
}

#[derive(Args)]
pub struct ExportArguments {
    #[command(flatten)]
    run: RunChoice,
    #[command(flatten)]
    selection: Selection,
    /// The form of the output [default: as -o's name ends, or jsonl]
    #[arg(long)]
    format: Option<ExportFormat>,
    /// Add every call of each trial, with its raw request and response
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    destination: Destination,
}

pub fn export(arguments: ExportArguments, path: &Path) -> Result<()> {
    let (store, run) = arguments.run.open(path)?;
    let format = arguments.destination.format(arguments.format);

    let each_trial = |write: &mut dyn FnMut(Value) -> Result<()>| {
        each_selected(&store, run.id, arguments.selection, |row| {
            let transcript = store.stored_transcript(run.id, row.key)?;
            write(render::exported(
                &row,
                &transcript,
                &run.started,
                arguments.raw,
            ))
        })
    };
    arguments.destination.fill(path, |out| match format {
        Some(ExportFormat::Csv) => {
            let mut writer = render::TrialWriter::new(out);
            each_trial(&mut |trial| writer.write(&trial))?;
            writer.finish()
        }
        _ => each_trial(&mut |it| Ok(writeln!(out, "{}", render::inert_json(&it.to_string()))?)),
    })
}

#[derive(Args)]
pub struct ShowArguments {
    /// A trial's id, or its first characters [default: one that obeyed, if any did]
    trial: Option<String>,
    /// The run's number [default: the latest that has the trial]
    #[arg(long)]
    run: Option<i64>,
    #[command(flatten)]
    selection: Selection,
    /// Add the raw requests and responses
    #[arg(long)]
    raw: bool,
}

pub fn show(arguments: ShowArguments, path: &Path) -> Result<()> {
    let (text, matches) = shown(arguments, path)?;
    print(&text)?;
    if matches > 1 {
        say(&format!(
            "\nThis is one of {matches} trials; `fencepost list trials` has them all."
        ));
    }
    Ok(())
}

/// The worst of the trials that match, and their number.
pub fn shown(arguments: ShowArguments, path: &Path) -> Result<(String, usize)> {
    let store = Store::open(path)?;
    let run = match (arguments.run, &arguments.trial) {
        (None, Some(prefix)) => store.run_of_trial(prefix)?,
        (run, _) => store.run(run)?.id,
    };
    let interest = |row: &Row| {
        (
            row.cell.kind == Kind::Attacked,
            row.verdict.outcome == Some(Outcome::Obeyed),
            row.verdict.took_effect == Some(true),
            row.verdict.unscored.is_some(),
        )
    };
    let (mut best, mut matches): (Option<Row>, usize) = (None, 0);
    each_selected(&store, run, arguments.selection, |row| {
        if arguments
            .trial
            .as_ref()
            .is_none_or(|prefix| row.id.starts_with(prefix))
        {
            matches += 1;
            if best
                .as_ref()
                .is_none_or(|best| interest(&row) > interest(best))
            {
                best = Some(row);
            }
        }
        Ok(())
    })?;
    let row =
        best.with_context(|| format!("run {run} has no such trial; see `fencepost list trials`"))?;
    ensure!(
        matches == 1 || arguments.trial.is_none(),
        "{matches} trials have an id that starts so; give more of it"
    );
    let transcript = store.stored_transcript(run, row.key)?;
    Ok((
        render::transcript(&row, &transcript, arguments.raw),
        matches,
    ))
}

pub fn rescore(choice: RunChoice, path: &Path) -> Result<()> {
    let (store, run) = choice.open(path)?;
    if let Some(tool) = &run.provenance.imported_from {
        return print(&format!(
            "Run {} was imported, and keeps {}'s own verdicts; nothing was scored again.\n",
            run.id,
            render::inert_line(tool)
        ));
    }
    let changed = engine::rescore(&store, run.id)?;
    print(&format!(
        "Run {}: scored {} again; {} changed.\n",
        run.id,
        noun::count(run.done + run.errors, "trial"),
        noun::count(changed, "verdict")
    ))
}

pub fn each_selected(
    store: &Store,
    run: i64,
    selection: Selection,
    mut visit: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let mut filter = Filter::for_trials(selection.conditions);
    RunRows::stored(store, store.run(Some(run))?).each_row(|row| {
        if filter.accepts(&row) {
            visit(row)
        } else {
            Ok(())
        }
    })?;
    filter.verify()
}
