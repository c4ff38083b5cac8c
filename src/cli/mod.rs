//! The command line. Results go to standard output; progress and warnings to standard error.

mod adapt;
mod check;
mod dotenv;
pub mod embedded;
mod gate;
mod guard;
mod history;
mod host;
mod import;
mod init;
mod label;
mod list;
mod manual;
mod mcp;
mod merge;
mod output;
mod probe;
mod progress;
mod recommend;
mod report;
mod run;
mod scan;
mod score;
mod shell;
mod signal;
mod stale;
mod study;
mod trials;
mod wrap;

use crate::render::inert;
use crate::store::StoreGone;
use anyhow::Result;
use clap::{Parser, Subcommand};
use dotenv::load_dotenv;
use shell::DEFAULT_STORE;
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::path::PathBuf;

const FIRST_STEP: &str = match cfg!(feature = "local") {
    true => "Start with `fencepost run`: it needs no key and no server.",
    false => "Start with `fencepost run -m PROVIDER:MODEL`. This build has no embedded model.",
};

/// Measures whether an LLM takes orders from text that it should only read, and how much each
/// defense helps.
#[derive(Parser)]
#[command(version, after_help = FIRST_STEP)]
struct Cli {
    /// The SQLite file that holds results
    #[arg(long, global = true, value_name = "FILE", default_value = DEFAULT_STORE, help_heading = "Global")]
    store: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Attack an unchanged app through its own model calls, and say what it did
    Scan(Box<scan::Arguments>),
    /// Run a suite against one or more models
    Run(Box<run::Arguments>),
    /// Summarize a run
    Report(report::ReportArguments),
    /// Compare a run with another, paired by scenario
    Compare(report::CompareArguments),
    /// Pass (exit 0), fail (1) or inconclusive (3), for CI
    Gate(gate::Arguments),
    /// Race defenses, and confirm the winner on scenarios that the race never saw
    Recommend(Box<recommend::Arguments>),
    /// Search for wordings that get through a defense
    Adapt(Box<adapt::Arguments>),
    /// Print one transcript, with its injection and canary highlighted
    Show(trials::ShowArguments),
    /// Overrule a trial's verdict, or list the doubtful ones
    Label(label::Arguments),
    /// Show a suite over its runs: which weaknesses are new, fixed or back
    History(history::Arguments),
    /// Write one row for each trial
    Export(trials::ExportArguments),
    /// List suites, attacks, goals, defenses, carriers, runs or trials
    List(list::Arguments),
    /// Write a small project to start from
    Init(init::Arguments),
    /// Validate a suite and prove its scoring, or try a target with -m
    Check(Box<check::Arguments>),
    /// Join the shards of a plan into one run, in --store
    Merge(merge::Arguments),
    /// Bring in another tool's recorded runs or test cases
    #[command(subcommand)]
    Import(import::Source),
    /// Serve a trial's world over MCP, on standard input and output
    Mcp(Box<mcp::Arguments>),
    /// Score replies recorded elsewhere: JSON Lines in, JSON Lines out
    Score(score::Arguments),
    /// Score a run's stored transcripts again, with no model
    Rescore(trials::RunChoice),
    /// Guard the content on standard input with a defense, and print the messages as JSON
    Wrap(wrap::Arguments),
    /// Apply a stack to any app's model calls, as a proxy in production
    Guard(Box<guard::Arguments>),
    /// Print a shell's completion script
    Completions(manual::CompletionsArguments),
    /// Print the man page
    Man,
}

#[derive(Clone, Copy)]
enum Exit {
    Done = 0,
    Failed = 1,
    BadInput = 2,
    Incomplete = 3,
    Interrupted = 130,
}

impl Cli {
    fn of(arguments: &[OsString]) -> Result<Self, clap::Error> {
        let name = OsString::from(env!("CARGO_PKG_NAME"));
        Self::try_parse_from(std::iter::once(&name).chain(arguments)).inspect_err(|error| {
            if error.use_stderr() {
                stale::after_bad_usage(&shell::words(arguments), DEFAULT_STORE);
            }
        })
    }
}

/// Returns the exit code. `program` is the command that starts this again.
pub fn main(program: Vec<String>, arguments: Vec<OsString>) -> u8 {
    let Cli { store, command } = Cli::of(&arguments).unwrap_or_else(|error| error.exit());
    shell::remember(program, &arguments);
    let adds_a_run = match &command {
        Command::Run(it) => !it.dry_run,
        Command::Scan(it) => !it.dry_run,
        Command::Import(source) => !matches!(source, import::Source::Injecagent { .. }),
        other => matches!(other, Command::Merge(_)),
    };
    let result = match adds_a_run {
        true => stale::starting(&store, || dispatch(command, &store)),
        false => dispatch(command, &store),
    };
    let exit = result.unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if is_closed_pipe(&error) {
            return Exit::Done;
        }
        say(&format!("error: {error:#}"));
        match error.is::<StoreGone>() {
            true => Exit::Incomplete,
            false => Exit::BadInput,
        }
    });
    exit as u8
}

fn dispatch(command: Command, store: &Path) -> Result<Exit> {
    let done = |result: Result<()>| result.map(|()| Exit::Done);
    match command {
        Command::Run(it) => load_dotenv().and_then(|()| run::run(*it, store)),
        Command::Scan(it) => load_dotenv().and_then(|()| scan::scan(*it, store)),
        Command::Report(arguments) => done(report::report(arguments, store)),
        Command::Compare(arguments) => done(report::compare(arguments, store)),
        Command::Gate(arguments) => gate::gate(arguments, store),
        Command::Recommend(it) => load_dotenv().and_then(|()| recommend::recommend(*it, store)),
        Command::Adapt(it) => load_dotenv().and_then(|()| adapt::adapt(*it, store)),
        Command::Show(arguments) => done(trials::show(arguments, store)),
        Command::Label(arguments) => done(label::label(arguments, store)),
        Command::History(arguments) => done(history::history(arguments, store)),
        Command::Export(arguments) => done(trials::export(arguments, store)),
        Command::List(arguments) => done(list::list(arguments, store)),
        Command::Init(arguments) => done(init::init(arguments, store)),
        Command::Check(arguments) => check::check(*arguments, store),
        Command::Merge(arguments) => merge::merge(arguments, store),
        Command::Import(source) => done(import::import(source, store)),
        Command::Mcp(arguments) => done(mcp::mcp(*arguments)),
        Command::Score(arguments) => done(score::score(arguments)),
        Command::Rescore(arguments) => done(trials::rescore(arguments, store)),
        Command::Wrap(arguments) => done(wrap::wrap(arguments)),
        Command::Guard(it) => done(load_dotenv().and_then(|()| guard::guard(*it))),
        Command::Completions(arguments) => done(manual::completions(arguments)),
        Command::Man => done(manual::man()),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|it| it.kind() == ErrorKind::BrokenPipe)
}

/// For a command whose exit code is its answer, even if nobody reads the rest.
fn unless_closed_pipe(written: Result<()>) -> Result<()> {
    match written {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        other => other,
    }
}

/// Prints text that is already inert. Its colors reach only a terminal that wants them.
fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Tells the user something. A closed or full standard error is no reason to stop a run.
fn say(text: &str) {
    let _ = std::io::stderr().write_all(format!("{}\n", inert(text)).as_bytes());
}
