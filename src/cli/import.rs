//! The `import` command.

use super::output::Destination;
use super::shell::{command_line, suggestion};
use super::{print, say};
use crate::import::{Imported, Skipped, agentdojo, databoundary, injecagent};
use crate::noun;
use crate::render::inert_line;
use crate::store::{Import, Store};
use anyhow::{Result, ensure};
use clap::Subcommand;
use std::path::{Path, PathBuf};

const MOST_SKIPPED_NAMED: usize = 100;

#[derive(Subcommand)]
pub enum Source {
    /// Store AgentDojo's logs as a run, with its verdicts
    Agentdojo {
        /// Its `runs` folder, or any folder within
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Store DataBoundary's results as a run, with its verdicts
    Databoundary {
        /// One of its results files, as JSON or JSON Lines
        file: PathBuf,
    },
    /// Write InjecAgent's test cases as a suite file
    Injecagent {
        /// Its `data` folder, or files of cases
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// Its tools.json [default: the one beside the cases]
        #[arg(long, value_name = "FILE")]
        tools: Option<PathBuf>,
        #[command(flatten)]
        destination: Destination,
    },
}

pub fn import(source: Source, store: &Path) -> Result<()> {
    let (mut trials, mut skipped) = (Import::default(), Skipped::default());
    let keep = |it: Imported| trials.add(&it.transcript, &it.verdict);
    let (tool, path, unit) = match source {
        Source::Agentdojo { folder } => {
            for note in agentdojo::read(&folder, &mut skipped, keep)? {
                say(&format!("note: {note}"));
            }
            (agentdojo::TOOL, folder, "file")
        }
        Source::Databoundary { file } => {
            databoundary::read(&file, &mut skipped, keep)?;
            (databoundary::TOOL, file, "row")
        }
        Source::Injecagent {
            paths,
            tools,
            destination,
        } => return write_suite(&paths, tools.as_deref(), &destination, store),
    };
    name_skipped(&skipped, unit);
    ensure!(
        !trials.is_empty(),
        "{} has no {tool} trial that can be read, and nothing was stored; `fencepost import --help` says what to name",
        path.display()
    );
    let opened = Store::create(store)?;
    let (id, is_new) = opened.import(tool, trials, skipped.0.len() as u64, command_line())?;
    let planned = noun::count(opened.run(Some(id))?.planned, "trial");
    let outcome = match is_new {
        true => format!("Run {id}: imported {planned}, with {tool}'s own verdicts."),
        false => format!("Run {id} already holds the same {planned}; nothing was added."),
    };
    let next = inert_line(&suggestion("report", store));
    print(&format!("{outcome}\nNext:\n  {next}\n"))
}

fn write_suite(
    paths: &[PathBuf],
    tools: Option<&Path>,
    destination: &Destination,
    store: &Path,
) -> Result<()> {
    let mut skipped = Skipped::default();
    let converted = injecagent::convert(paths, tools, &mut skipped)?;
    name_skipped(&skipped, "file or case");
    let cases = converted.cases();
    ensure!(cases > 0, "no case could be read, and nothing was written");
    destination.write(store, &converted.suite_file()?)?;
    say(&format!(
        "Wrote a suite of {}.",
        noun::count(cases, "scenario")
    ));
    Ok(())
}

fn name_skipped(Skipped(skipped): &Skipped, unit: &str) {
    for problem in skipped.iter().take(MOST_SKIPPED_NAMED) {
        say(&format!("warning: skipped: {}", inert_line(problem)));
    }
    match skipped.len() {
        0 => {}
        1 => say(&format!("Skipped 1 damaged {unit}.")),
        count => say(&format!(
            "Skipped {count} damaged {}s.",
            unit.replace(" or", "s or")
        )),
    }
}
