//! The commands for a program that embeds them, and so keeps its own streams, signals and variables.

pub use super::dotenv::read_dotenv;
pub use super::run::Given;

use super::host::relay;
use super::run::{Prepared, early_stop, prepare, summary_of};
use super::{Cli, Command, dispatch, stale, trials};
use crate::calls::Notice;
use crate::engine::{Host, Progress};
use crate::render;
use crate::store::{RunState, Store};
use anyhow::{Result, anyhow, bail};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use tokio_util::sync::CancellationToken;

pub enum Message {
    /// Something that the user should act on.
    Warning(String),
    Info(String),
    Started(i64),
}

pub struct Caller {
    /// The command that starts fencepost's own program.
    pub program: Vec<String>,
    /// What the user wrote to start the run.
    pub command: String,
    pub stop: CancellationToken,
    pub tell: Arc<dyn Fn(Message) + Send + Sync>,
}

fn parse(words: &[OsString]) -> Result<Cli> {
    Cli::of(words).map_err(|error| {
        let text = error.to_string();
        let cause = text.split("\n\nUsage:").next().unwrap_or_default();
        let cause = cause.split("\n\nFor more").next().unwrap_or_default();
        anyhow!("{}", cause.trim_start_matches("error: "))
    })
}

/// Runs `run`. Returns what `--dry-run` would print, and otherwise nothing.
pub fn run(words: &[OsString], given: Given, caller: Caller) -> Result<String> {
    let Cli {
        store,
        command: Command::Run(arguments),
    } = parse(words)?
    else {
        bail!("this is not `run`");
    };
    let tell = caller.tell.clone();
    let warn = move |text: &str| tell(Message::Warning(render::inert(text)));
    if arguments.dry_run {
        let Prepared { spec, done, .. } = prepare(&arguments, given, &store, &warn)?;
        return render::dry_run(&spec, &done);
    }
    let tell = caller.tell;
    let host = Host {
        store: store.clone(),
        limits: arguments.limits(),
        stop: caller.stop,
        command: caller.command,
        relay: relay(&caller.program),
        observer: Arc::new(move |progress| message(progress).into_iter().for_each(&*tell)),
    };
    let ended = stale::starting(&store, || {
        let Prepared { spec, early, .. } = prepare(&arguments, given, &store, &warn)?;
        early_stop::send(&spec, &host, early)
    })?;
    if let Some(ended) = ended {
        ended.result?;
        let run = ended.run.id;
        if ended
            .store
            .invocations(run)?
            .iter()
            .any(|it| it.stopped_at.is_some())
            && ended.run.state != RunState::Finished
        {
            warn(&format!(
                "Run {run} stopped as soon as it was sure to fail, so its rate is biased upward. The same call without `max_obeyed` continues it."
            ));
        } else if ended.run.state != RunState::Finished {
            let error = ended.store.first_error(run)?;
            let error = error.map(|it| format!(" The first error: {it}"));
            warn(&format!(
                "Run {run} is unfinished. The same call continues it and retries its errors.{}",
                error.unwrap_or_default()
            ));
        }
    }
    Ok(String::new())
}

fn message(progress: Progress) -> Option<Message> {
    Some(match progress {
        Progress::Started(run) => Message::Started(run.id),
        Progress::Loading(model) => Message::Info(format!("Loading {model}.")),
        Progress::Notice(target, Notice::Said(text)) => {
            Message::Warning(render::inert(&format!("{target}: {text}")))
        }
        Progress::Notice(target, Notice::Waiting { cause, wait }) => Message::Info(render::inert(
            &format!("{target}: waiting {wait:.1?} to retry ({cause})"),
        )),
        _ => return None,
    })
}

/// Runs a command whose words send its result to a file. Returns its exit code.
pub fn to_file(words: &[OsString]) -> Result<u8> {
    let Cli { store, command } = parse(words)?;
    dispatch(command, &store).map(|it| it as u8)
}

/// What `show` would print.
pub fn show(words: &[OsString]) -> Result<String> {
    let Cli {
        store,
        command: Command::Show(arguments),
    } = parse(words)?
    else {
        bail!("this is not `show`");
    };
    let (text, _) = trials::shown(arguments, &store)?;
    Ok(anstream::adapter::strip_str(&text).to_string())
}

/// What `run` prints at its end, as text and as HTML.
pub fn table(store: &Path, run: i64) -> Result<(String, String)> {
    let store = Store::open(store)?;
    let blocks = render::opening(&summary_of(&store, store.run(Some(run))?)?);
    Ok((render::terminal(&blocks), render::html_fragment(&blocks)))
}

/// The run's number, which is the latest if none is given, and whether it is finished.
pub fn state(store: &Path, run: Option<i64>) -> Result<(i64, bool)> {
    let run = Store::open(store)?.run(run)?;
    Ok((run.id, run.state == RunState::Finished))
}
