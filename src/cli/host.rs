//! Gives the engine this process's signals, terminal and command line.

use super::Exit;
use super::progress::Display;
use super::shell::command_line;
use super::signal::stop_on_signal;
use anyhow::Result;
use fencepost::calls::RunLimits;
use fencepost::engine::Host;
use std::path::Path;
use std::sync::Arc;

const MOST_OPEN_FILES: u64 = 1 << 16;

/// `bound` comes before the number of planned trials, as in "up to ".
pub fn host(store: &Path, limits: RunLimits, bound: &'static str) -> Result<Host> {
    // Each call in flight holds a socket. If this fails, calls past the limit end in errors.
    let _ = rlimit::increase_nofile_limit(MOST_OPEN_FILES);
    let (display, program) = (
        Display::new(bound),
        std::env::current_exe().unwrap_or(env!("CARGO_BIN_NAME").into()),
    );
    Ok(Host {
        store: store.into(),
        limits,
        stop: stop_on_signal()?,
        observer: Arc::new(move |progress| display.show(progress)),
        command: command_line(),
        relay: vec![
            program.to_string_lossy().into(),
            "mcp".into(),
            "--connect".into(),
        ],
    })
}

/// The exit code of a run that has more to do.
pub fn unfinished(host: &Host) -> Exit {
    match host.stop.is_cancelled() {
        true => Exit::Interrupted,
        false => Exit::Incomplete,
    }
}
