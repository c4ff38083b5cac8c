//! The commands that summarize: `report` and `compare`.

use super::output::Destination;
use super::say;
use super::trials::Selection;
use crate::analysis::{self, Condition, DEFAULT_BY, Query, RunRows, Summary};
use crate::render::{self, Block, Figure, Sample, Study};
use crate::store::{Row, Store};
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
    Sarif,
    Svg,
    #[value(alias = "tex")]
    Latex,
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

struct Found<'a> {
    summary: &'a Summary,
    sources: &'a [RunRows<'a>],
    query: &'a Query,
    sample: Sample,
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

    fn query(&self, against: Option<Condition>, study: Option<Study>) -> Result<Query> {
        let format = self.format();
        ensure!(
            !self.open || format == Format::Html,
            "--open shows the HTML report; use --format html"
        );
        ensure!(
            study.is_none() || !matches!(format, Format::Html | Format::Sarif),
            "--table comes as a table, markdown, latex or svg, or its groups as json or csv; choose one with --format"
        );
        let conditions = self.selection.conditions.clone();
        let mut query = match study {
            Some(study) => Query::new(study.axes(), conditions, against),
            None => Query::new(&self.by, conditions, against),
        };
        query.max_false_alarms = self.false_alarms.unwrap_or(query.max_false_alarms);
        Ok(match format {
            Format::Html => query.with_all_breakdowns(),
            Format::Table | Format::Markdown | Format::Json if study.is_none() => {
                query.with_format_breakdowns()
            }
            _ => query,
        })
    }

    /// What a summary's pass over the trials is to show each to.
    fn sampler<'a>(&self, sample: &'a mut Sample) -> impl FnMut(usize, Row) + use<'a> {
        let is_wanted = self.format() == Format::Html;
        move |source, row| {
            if is_wanted {
                sample.add(source, &row);
            }
        }
    }

    fn write(mut self, found: Found, study: Option<Study>, store: &Path) -> Result<()> {
        let Found {
            summary,
            sources,
            query,
            sample,
        } = found;
        let figure = || {
            let figure = Figure::new(study, summary, sources)?;
            ensure!(
                !figure.is_empty() || study.is_none(),
                "this run has no scored trial for that table; docs/guides/publish.md names the suite of each"
            );
            Ok(figure)
        };
        let blocks = || {
            if study.is_some() {
                return figure().map(|it| it.blocks());
            }
            let weaknesses = render::weakness_blocks(&summary.weaknesses, sources)?;
            let rates = vec![Block::Heading("Rates".into())];
            let parts = [
                render::answer(summary),
                weaknesses,
                rates,
                render::headline(summary),
                render::details(summary),
            ];
            Ok(parts.into_iter().flatten().collect())
        };
        let text = match self.format() {
            Format::Table => render::terminal(&blocks()?),
            Format::Markdown => render::markdown(&blocks()?),
            Format::Json => render::inert_json(&serde_json::to_string_pretty(summary)?) + "\n",
            Format::Csv => render::groups_csv(summary)?,
            Format::Html => render::html(summary, sources, query, sample)?,
            Format::Sarif => render::sarif(summary, sources)?,
            Format::Svg => render::svg(&figure()?),
            Format::Latex => render::latex(&figure()?),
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
    /// Only one study's table, with its method
    #[arg(long, value_name = "NAME", conflicts_with_all = ["by", "against"])]
    table: Option<Study>,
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
    let (presentation, mut sample) = (arguments.presentation, Sample::default());
    let query = &presentation.query(arguments.against, arguments.table)?;
    let summary =
        &analysis::summarize_with(&sources, query, &mut presentation.sampler(&mut sample))?;
    presentation.write(
        Found {
            summary,
            sources: &sources,
            query,
            sample,
        },
        arguments.table,
        path,
    )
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
    let (presentation, mut sample) = (arguments.presentation, Sample::default());
    let query = &presentation.query(None, None)?;
    let summary = &analysis::compare(&mut sources, query, &mut presentation.sampler(&mut sample))?;
    presentation.write(
        Found {
            summary,
            sources: &sources,
            query,
            sample,
        },
        None,
        path,
    )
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
