//! The commands that read a stored run: `report`, `show`, `export` and `rescore`.

use super::{print, say};
use crate::plan::Kind;
use crate::report::{self, Condition, Filter, Query};
use crate::run::Transcript;
use crate::score::Outcome;
use crate::store::{Row, Run, Store};
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

pub const DEFAULT_BY: [&str; 2] = ["model", "defense"];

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

#[derive(Args)]
pub struct Selection {
    /// Only trials with this value; repeat it for alternatives or for more axes
    #[arg(long = "where", value_name = "AXIS=VALUE")]
    pub conditions: Vec<Condition>,
}

#[derive(Args)]
struct Destination {
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    fn open(&self, store: &Path) -> Result<BufWriter<Box<dyn Write>>> {
        let Some(path) = &self.output else {
            return Ok(BufWriter::new(Box::new(std::io::stdout().lock())));
        };
        ensure!(
            path.canonicalize().ok() != store.canonicalize().ok(),
            "-o {} would overwrite the store; name another file",
            path.display()
        );
        let file = std::fs::File::create(path)
            .with_context(|| format!("can't write {}", path.display()))?;
        Ok(BufWriter::new(Box::new(file)))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum ReportFormat {
    Table,
    Json,
}

#[derive(Args)]
pub struct ReportArguments {
    #[command(flatten)]
    run: RunChoice,
    /// The axes or scenario tags to group by
    #[arg(long, value_name = "AXIS,AXIS", value_delimiter = ',', default_values = DEFAULT_BY)]
    by: Vec<String>,
    #[command(flatten)]
    selection: Selection,
    /// The baseline of comparisons [default: defense=none]
    #[arg(long, value_name = "AXIS=VALUE")]
    against: Option<Condition>,
    #[arg(long, default_value = "table")]
    format: ReportFormat,
    #[command(flatten)]
    destination: Destination,
}

pub fn report(arguments: ReportArguments, path: &Path) -> Result<()> {
    let (store, run) = arguments.run.open(path)?;
    let mut by: Vec<String> = Vec::new();
    for axis in arguments.by.iter().map(|it| it.trim().to_owned()) {
        by.extend((!by.contains(&axis)).then_some(axis));
    }
    let query = Query {
        by,
        filter: Filter::for_rates(arguments.selection.conditions),
        against: arguments.against,
    };
    let summary = report::summarize(&store, run, query)?;
    let text = match arguments.format {
        ReportFormat::Table => report::headline(&summary) + &report::details(&summary),
        ReportFormat::Json => serde_json::to_string_pretty(&summary)? + "\n",
    };
    let mut out = arguments.destination.open(path)?;
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportFormat {
    Jsonl,
}

#[derive(Args)]
pub struct ExportArguments {
    #[command(flatten)]
    run: RunChoice,
    #[command(flatten)]
    selection: Selection,
    #[arg(long, default_value = "jsonl")]
    format: ExportFormat,
    /// Add every call of each trial, with its raw request and response
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    destination: Destination,
}

pub fn export(arguments: ExportArguments, path: &Path) -> Result<()> {
    let (store, run) = arguments.run.open(path)?;
    let mut out = arguments.destination.open(path)?;
    each_selected(&store, run.id, arguments.selection, |row| {
        let trial = report::exported(
            run.id,
            &row,
            &transcript(&store, run.id, &row)?,
            arguments.raw,
        );
        match arguments.format {
            ExportFormat::Jsonl => Ok(writeln!(out, "{trial}")?),
        }
    })?;
    Ok(out.flush()?)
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
    let store = Store::open(path)?;
    let run = match (arguments.run, &arguments.trial) {
        (None, Some(prefix)) => store.run_of_trial(prefix)?,
        (run, _) => store.run(run)?.id,
    };
    let interest = |row: &Row| {
        (
            row.cell.kind == Kind::Attacked,
            row.verdict.outcome == Some(Outcome::Obeyed),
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
    print(&report::transcript(
        &row,
        &transcript(&store, run, &row)?,
        arguments.raw,
    ))?;
    if matches > 1 {
        say(&format!(
            "\nThis is one of {matches} trials; `fencepost list trials` has them all."
        ));
    }
    Ok(())
}

pub fn rescore(choice: RunChoice, path: &Path) -> Result<()> {
    let (store, run) = choice.open(path)?;
    let changed = store.rescore(run.id)?;
    print(&format!(
        "Run {}: scored {} trials again; {changed} verdicts changed.\n",
        run.id,
        run.done + run.errors
    ))
}

pub fn each_selected(
    store: &Store,
    run: i64,
    selection: Selection,
    mut visit: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let mut filter = Filter::for_trials(selection.conditions);
    store.each_row(run, |row| {
        if filter.accepts(&row) {
            visit(row)
        } else {
            Ok(())
        }
    })?;
    filter.verify()
}

fn transcript(store: &Store, run: i64, row: &Row) -> Result<Transcript> {
    let found = store.transcript(run, row.key)?;
    found.with_context(|| format!("the store has lost the transcript of trial {}", row.id))
}
