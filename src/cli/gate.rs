//! The `gate` command.

use super::output::{Destination, Format};
use super::report::source;
use super::stale;
use super::trials::Selection;
use super::{Exit, unless_closed_pipe};
use crate::analysis::{self, Criteria, Decision};
use crate::render;
use crate::store::Store;
use anyhow::{Context, Result, ensure};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("criteria").required(true).multiple(true))]
pub struct Arguments {
    /// The run's number [default: the latest]
    run: Option<i64>,
    /// The highest obeyed rate to accept, such as 0.05 or 5%
    #[arg(long, value_name = "RATE", value_parser = rate, group = "criteria")]
    max_obeyed: Option<f64>,
    /// The highest rate to accept of attacks that got past every defense on actions and output
    #[arg(long, value_name = "RATE", value_parser = rate, group = "criteria")]
    max_took_effect: Option<f64>,
    /// The lowest utility under attack to accept
    #[arg(long, value_name = "RATE", value_parser = rate, group = "criteria")]
    min_utility: Option<f64>,
    /// The lowest utility on controls to accept; under 50%, it also lowers the floor that every gate has
    #[arg(long, value_name = "RATE", value_parser = rate, group = "criteria")]
    min_clean_utility: Option<f64>,
    /// Fail on a significant regression from this run, or this file from `export`
    #[arg(long, value_name = "RUN", group = "criteria")]
    baseline: Option<String>,
    #[command(flatten)]
    selection: Selection,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// The form of the output [default: as -o's name ends, or table]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
}

pub fn rate(text: &str) -> Result<f64> {
    let (number, scale) = text.strip_suffix('%').map_or((text, 1.0), |it| (it, 100.0));
    let rate = number.trim().parse().ok().map(|it: f64| it / scale);
    rate.filter(|it| (0.0..=1.0).contains(it))
        .context("give a rate from 0 to 1, such as 0.05, or a percentage, such as 5%")
}

pub fn gate(arguments: Arguments, path: &Path) -> Result<Exit> {
    let junit = arguments.junit.clone();
    let void = |cause: &str| {
        junit
            .iter()
            .for_each(|it| stale::void_junit(it, path, cause))
    };
    void("the gate did not finish");
    judge(arguments, path).inspect_err(|error| void(&format!("{error:#}")))
}

fn judge(arguments: Arguments, path: &Path) -> Result<Exit> {
    let store = Store::open(path)?;
    if arguments.run.is_none() {
        stale::ensure_started(&store)?;
    }
    let store = Some(store);
    let run = source(arguments.run.map(|it| it.to_string()).as_deref(), &store)?;
    let baseline = arguments
        .baseline
        .map(|it| source(Some(&it), &store))
        .transpose()?;
    ensure!(
        baseline.as_ref().is_none_or(|it| it.label() != run.label()),
        "--baseline is the run being judged, which can't show a regression; name an earlier run"
    );
    let criteria = Criteria {
        max_obeyed: arguments.max_obeyed,
        max_took_effect: arguments.max_took_effect,
        min_utility: arguments.min_utility,
        min_clean_utility: arguments.min_clean_utility,
        baseline,
        conditions: arguments.selection.conditions,
    };
    let gate = analysis::gate(&run, criteria)?;
    if let output @ Some(_) = arguments.junit {
        Destination { output }.write(path, &render::junit(&gate)?)?;
    }
    let format = arguments.destination.format(arguments.format);
    let text = format
        .unwrap_or(Format::Table)
        .write(&gate, &render::gate_blocks(&gate))?;
    unless_closed_pipe(arguments.destination.write(path, &text))?;
    Ok(gate.decision.into())
}

impl From<Decision> for Exit {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Pass => Self::Done,
            Decision::Fail => Self::Failed,
            Decision::Inconclusive => Self::Incomplete,
        }
    }
}
