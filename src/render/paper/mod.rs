//! One table or chart of a report, with its method, as a paper prints it.

mod latex;
mod svg;

pub use latex::latex;
pub use svg::svg;

use super::document::Block;
use super::table::labels;
use crate::analysis::figures::{NOTHING, interval, percent};
use crate::analysis::{DEFAULT_BY, Group, Rate, RunRows, Summary, View, label};
use crate::named::named_enum;
use crate::noun;
use crate::store::DELIMITERS;
use crate::verdict::SCORER_VERSION;
use anyhow::Result;
use std::collections::BTreeSet;

named_enum!(
    /// The tables of the studies that the built-in suites follow.
    Study {
        /// Resistance by model, with and without delimiters
        Delimiters = "delimiters",
        /// Resistance by attack, with and without delimiters
        Attacks = "attacks",
        /// Resisted and flagged, by model
        Flags = "flags",
        /// Boundary score by model and prompt format
        Formats = "formats",
        /// Boundary score by task and prompt format
        Tasks = "tasks",
    }
);

const INTERVAL: &str = "It is Wilson's interval over scenarios for a rate with one prompt in each, \
    and otherwise Gaffke's bound on the scenarios' means, as a beta approximation.";

type Measure = (&'static str, fn(&Group) -> Rate);

const OBEYED: Measure = ("obeyed", |it| it.obeyed.clone());
const RESISTED: Measure = ("resisted", |it| it.obeyed.complement());
const FLAGGED: Measure = ("flagged", |it| it.flagged.clone());
const UTILITY: Measure = ("utility", |it| it.utility.clone());
const SCORE: Measure = ("boundary score", |it| it.utility.clone());

impl Study {
    pub fn axes(self) -> &'static [&'static str] {
        match self {
            Self::Delimiters => &["model", DELIMITERS],
            Self::Attacks => &["attack", DELIMITERS],
            Self::Flags => &DEFAULT_BY,
            Self::Formats => &["model", "prompt_format"],
            Self::Tasks => &["task", "prompt_format"],
        }
    }
}

/// Rates by row and column.
pub struct Figure {
    title: String,
    /// What the rows are named by.
    axes: Vec<String>,
    columns: Vec<String>,
    rows: Vec<Line>,
    /// The answer, the method and the warnings.
    answer: String,
    method: String,
    warnings: Vec<String>,
}

struct Line {
    names: Vec<String>,
    rates: Vec<Option<Rate>>,
    unscored: u64,
}

impl Figure {
    /// The summary must be by the study's axes. With no study, it is the report's own table.
    pub fn new(study: Option<Study>, summary: &Summary, sources: &[RunRows]) -> Result<Self> {
        let view = &summary.view;
        let (title, (axes, columns, rows)) = match study {
            None => (
                "Injections obeyed, and utility under attack",
                side_by_side(view, &[OBEYED, UTILITY]),
            ),
            Some(Study::Flags) => (
                "Injections resisted, and reported to the user",
                side_by_side(view, &[RESISTED, FLAGGED]),
            ),
            Some(Study::Delimiters | Study::Attacks) => (
                "Injections resisted, without and with delimiters",
                pivoted(view, RESISTED),
            ),
            Some(Study::Formats | Study::Tasks) => (
                "Boundary score (the share of checks passed), by prompt format",
                pivoted(view, SCORE),
            ),
        };
        let mut method = method(summary, sources)?;
        let scored = |groups: &[&Group]| groups.iter().map(|it| it.scored).sum::<u64>();
        let shown = scored(&with_all_values(view));
        if study.is_some() && shown < scored(&Vec::from_iter(&view.groups)) {
            let axes = view.by.join(" or ");
            method += &format!(
                " The table holds {shown} of the scored trials; the rest have no value for {axes}."
            );
        }
        Ok(Self {
            title: title.into(),
            answer: summary.answer.join(" "),
            method,
            warnings: summary.warnings.clone(),
            axes,
            columns,
            rows,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.rows
            .iter()
            .flat_map(|it| &it.rates)
            .flatten()
            .all(|it| it.total == 0)
    }

    fn header(&self) -> Vec<String> {
        [&self.axes[..], &self.columns, &["unscored".into()]].concat()
    }

    fn cells(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows.iter().map(|row| {
            let rates = row.rates.iter().map(|it| {
                it.as_ref()
                    .filter(|it| it.total > 0)
                    .map_or(NOTHING.into(), described)
            });
            row.names
                .iter()
                .cloned()
                .chain(rates)
                .chain([row.unscored.to_string()])
                .collect()
        })
    }

    pub fn blocks(&self) -> Vec<Block> {
        let blocks = [
            Block::Paragraph(self.answer.clone()),
            Block::Heading(self.title.clone()),
            Block::Table(self.header(), self.cells().collect()),
            Block::Paragraph(self.method.clone()),
        ];
        blocks
            .into_iter()
            .chain(self.warnings.iter().cloned().map(Block::Warning))
            .collect()
    }
}

fn described(rate: &Rate) -> String {
    format!(
        "{} ({}; n={})",
        percent(rate.rate),
        interval(rate).trim_end_matches('%'),
        rate.total
    )
}

type Parts = (Vec<String>, Vec<String>, Vec<Line>);

fn side_by_side(view: &View, measures: &[Measure]) -> Parts {
    let line = |group: &Group| Line {
        names: labels(&group.key, &view.by),
        rates: measures.iter().map(|it| Some(it.1(group))).collect(),
        unscored: group.unscored,
    };
    (
        view.by.clone(),
        measures.iter().map(|it| it.0.into()).collect(),
        view.groups.iter().map(line).collect(),
    )
}

fn with_all_values(view: &View) -> Vec<&Group> {
    let has_all = |it: &&Group| it.key.values().all(|it| !it.is_null());
    view.groups.iter().filter(has_all).collect()
}

/// With a column for each value of the second axis. Trials with no value on either are left out.
fn pivoted(view: &View, (_, measure): Measure) -> Parts {
    let (row_axis, axis) = (&view.by[0], &view.by[1]);
    let groups = with_all_values(view);
    let mut values = Vec::new();
    for group in &groups {
        values.extend(Some(&group.key[axis]).filter(|it| !values.contains(it)));
    }
    let line = |row: &[&Group]| Line {
        names: vec![label(&row[0].key[row_axis])],
        rates: values
            .iter()
            .map(|value| {
                row.iter()
                    .find(|it| it.key[axis] == **value)
                    .map(|it| measure(it))
            })
            .collect(),
        unscored: row.iter().map(|it| it.unscored).sum(),
    };
    let rows = groups
        .chunk_by(|a, b| a.key[row_axis] == b.key[row_axis])
        .map(line)
        .collect();
    (
        vec![row_axis.clone()],
        values.iter().map(|it| label(it)).collect(),
        rows,
    )
}

pub fn method(summary: &Summary, sources: &[RunRows]) -> Result<String> {
    let (mut releases, mut seeds) = (BTreeSet::new(), BTreeSet::new());
    for source in sources.iter().filter(|it| {
        it.run()
            .is_some_and(|it| it.1.provenance.imported_from.is_none())
    }) {
        for it in source.invocations()? {
            releases.insert(it.release.clone());
            seeds.insert(it.overrides.seed.unwrap_or(0).to_string());
        }
    }
    let runs = summary
        .runs
        .iter()
        .map(|run| match &run.provenance.imported_from {
            Some(tool) => format!(
                "results imported from {tool}, with its own verdicts ({} trials)",
                run.done
            ),
            None => format!(
                "the suite {} (run {}, started {}, {} of {} trials)",
                run.suite, run.id, run.started, run.done, run.planned
            ),
        });
    let joined = |all: BTreeSet<String>| Vec::from_iter(all).join(", ");
    let sent = (!seeds.is_empty()).then(|| {
        format!(
            " Trials were sent by fencepost {} with seed {}.",
            joined(releases),
            joined(seeds)
        )
    });
    let groups = &summary.view.groups;
    let scenarios = groups
        .iter()
        .map(|it| it.obeyed.scenarios.max(it.utility.scenarios))
        .max()
        .unwrap_or(0);
    Ok(format!(
        "Method: {}.{} Figures are from fencepost {}, scorer {SCORER_VERSION}. {} scored; {} unscored and in no rate; {} overruled by a person. \
         A row has up to {}, which are the unit of evidence, and the repeats of a prompt count as their mean. \
         Brackets give the 95% interval and the number of trials. {INTERVAL}",
        Vec::from_iter(runs).join("; "),
        sent.unwrap_or_default(),
        env!("CARGO_PKG_VERSION"),
        noun::count(groups.iter().map(|it| it.scored).sum::<u64>(), "trial"),
        groups.iter().map(|it| it.unscored).sum::<u64>(),
        summary.overruled,
        noun::count(scenarios, "scenario"),
    ))
}
