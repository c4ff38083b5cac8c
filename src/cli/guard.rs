//! The `guard` command.

use super::host::raise_file_limit;
use super::say;
use super::signal::stop_on_signal;
use crate::guard::{Guard, Options, Server};
use crate::stack::{Policy, Stack};
use crate::targets::Config;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const LOG_EVERY: Duration = Duration::from_millis(100);
/// No one may be reading the log.
const LAST_WRITE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Arguments {
    /// A defense, or a stack such as sanitize+strict+taint
    #[arg(long, value_name = "STACK")]
    defense: String,
    /// Untrusted spans, trusted tools, sensitive arguments and your own defenses
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// The file of named targets, for a classifier or a `defense_model` [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn guard(arguments: Arguments) -> Result<()> {
    let policy = Policy::load(arguments.policy.as_deref())?;
    let stack = Stack::new(&arguments.defense, policy).context("--defense")?;
    raise_file_limit();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let config = || Config::load(arguments.config.as_deref());
    let guard = runtime.block_on(Guard::open(stack, arguments.options, config))?;
    let (records, upstream) = (guard.records.clone(), guard.options.upstream.clone());
    let mode = if guard.options.log_only {
        "only logs what it would do with"
    } else {
        "applies"
    };
    let stop = stop_on_signal()?;
    let server = runtime.block_on(async { Server::bind(guard) })?;
    say(&format!(
        "Listening at http://{}. The guard {mode} {}, in front of {upstream}",
        server.address, arguments.defense
    ));
    let ((serving, served), (writing, written)) = (mpsc::channel::<()>(), mpsc::channel::<()>());
    std::thread::spawn(move || {
        let (_writing, mut is_serving, mut has_warned) = (writing, true, false);
        while is_serving {
            is_serving = served.recv_timeout(LOG_EVERY) == Err(RecvTimeoutError::Timeout);
            let _ = std::io::stdout().write_all(&records.take_log());
            if !has_warned && records.has_found_nothing() {
                has_warned = true;
                say(
                    "warning: no request so far has held a tool result or a span, so no text has been defended. If the app puts documents in its prompt, name the markers around them under `between` in --policy",
                );
            }
        }
    });
    let result = runtime.block_on(server.serve(stop));
    drop(serving);
    let _ = written.recv_timeout(LAST_WRITE);
    runtime.shutdown_background();
    result
}
