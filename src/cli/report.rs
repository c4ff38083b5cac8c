//! The commands that summarize: `report` and `compare`.

use super::output::Destination;
use super::say;
use super::trials::Selection;
use crate::analysis::{self, Condition, DEFAULT_BY, Query, RunRows, Summary};
use crate::render;
use crate::store::Store;
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Table,
    Json,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Html,
}

#[derive(Args)]
struct Presentation {
    /// The axes or scenario tags to group by [default: model,defense]
    #[arg(
        long,
        value_name = "AXIS,AXIS",
        value_delimiter = ',',
        default_values = DEFAULT_BY, hide_default_value = true
    )]
    by: Vec<String>,
    #[command(flatten)]
    selection: Selection,
    /// Pick a classifier's threshold for this rate of blocks on honest content [default: 1%]
    #[arg(long, value_name = "RATE", value_parser = super::gate::rate)]
    false_alarms: Option<f64>,
    /// The form of the output [default: as -o's name ends; else html with --open, or table]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
    /// Open the HTML report in a browser; without -o it is written beside the store
    #[arg(long)]
    open: bool,
}

impl Presentation {
    fn format(&self) -> Format {
        self.destination
            .format(self.format)
            .unwrap_or(if self.open {
                Format::Html
            } else {
                Format::Table
            })
    }

    fn query(&self, against: Option<Condition>) -> Result<Query> {
        ensure!(
            !self.open || self.format() == Format::Html,
            "--open shows the HTML report; use --format html"
        );
        let mut query = Query::new(&self.by, self.selection.conditions.clone(), against);
        query.max_false_alarms = self.false_alarms.unwrap_or(query.max_false_alarms);
        Ok(match self.format() {
            Format::Html => query.with_all_breakdowns(),
            Format::Csv => query,
            _ => query.with_format_breakdowns(),
        })
    }

    fn write(
        mut self,
        summary: &Summary,
        sources: &[RunRows],
        query: &Query,
        store: &Path,
    ) -> Result<()> {
        let blocks = || {
            Vec::from_iter(
                render::headline(summary)
                    .into_iter()
                    .chain(render::details(summary)),
            )
        };
        let text = match self.format() {
            Format::Table => render::terminal(&blocks()),
            Format::Markdown => render::markdown(&blocks()),
            Format::Json => render::inert_json(&serde_json::to_string_pretty(summary)?) + "\n",
            Format::Csv => render::groups_csv(summary)?,
            Format::Html => render::html(summary, sources, query)?,
        };
        if self.open {
            self.destination
                .output
                .get_or_insert(store.with_extension("html"));
        }
        self.destination.write(store, &text)?;
        if let Some(path) = self.destination.output.filter(|_| self.open) {
            say(&format!("Wrote {}.", path.display()));
            if let Err(error) = open::that_detached(std::path::absolute(path)?) {
                say(&format!(
                    "warning: can't start a browser ({error}); open the file yourself"
                ));
            }
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct ReportArguments {
    /// One or more runs, by number [default: the latest]
    #[arg(value_name = "RUN", value_delimiter = ',')]
    runs: Vec<i64>,
    /// The baseline of comparisons [default: defense=none]
    #[arg(long, value_name = "AXIS=VALUE")]
    against: Option<Condition>,
    #[command(flatten)]
    presentation: Presentation,
}

pub fn report(mut arguments: ReportArguments, path: &Path) -> Result<()> {
    let store = Store::open(path)?;
    arguments.runs.sort_unstable();
    arguments.runs.dedup();
    let ids = arguments
        .runs
        .iter()
        .copied()
        .map(Some)
        .chain(arguments.runs.is_empty().then_some(None));
    let sources = ids
        .map(|id| Ok(RunRows::stored(&store, store.run(id)?)))
        .collect::<Result<Vec<_>>>()?;
    let query = arguments.presentation.query(arguments.against)?;
    let summary = analysis::summarize(&sources, &query)?;
    arguments
        .presentation
        .write(&summary, &sources, &query, path)
}

#[derive(Args)]
pub struct CompareArguments {
    /// The run to compare with: its number, or a file from `export`
    baseline: String,
    /// A run's number, or a file from `export` [default: the latest run]
    run: Option<String>,
    #[command(flatten)]
    presentation: Presentation,
}

pub fn compare(arguments: CompareArguments, path: &Path) -> Result<()> {
    let names = [Some(arguments.baseline.as_str()), arguments.run.as_deref()];
    let store = store_for(&names, path)?;
    let mut sources = [source(names[0], &store)?, source(names[1], &store)?];
    let query = arguments.presentation.query(None)?;
    let summary = analysis::compare(&mut sources, &query)?;
    arguments
        .presentation
        .write(&summary, &sources, &query, path)
}

/// None if every name is a file's, so that two exports can be judged with no store at hand.
fn store_for(names: &[Option<&str>], path: &Path) -> Result<Option<Store>> {
    let needed = names
        .iter()
        .any(|name| name.is_none_or(|it| it.parse::<i64>().is_ok()));
    needed.then(|| Store::open(path)).transpose()
}

pub fn source<'a>(name: Option<&str>, store: &'a Option<Store>) -> Result<RunRows<'a>> {
    match (name, name.map(str::parse).transpose(), store) {
        (_, Ok(id), Some(store)) => Ok(RunRows::stored(store, store.run(id)?)),
        (name, ..) => Ok(RunRows::exported(name.unwrap_or_default().into())),
    }
}
