//! Gives the engine this process's signals, terminal and command line.

use super::Exit;
use super::progress::Display;
use super::shell::{command_line, program};
use super::signal::stop_on_signal;
use crate::calls::RunLimits;
use crate::engine::Host;
use anyhow::Result;
use std::path::Path;
use std::sync::Arc;

const MOST_OPEN_FILES: u64 = 1 << 16;

/// `bound` comes before the number of planned trials, as in "up to ".
pub fn host(store: &Path, limits: RunLimits, bound: &'static str) -> Result<Host> {
    raise_file_limit();
    let display = Display::new(bound);
    Ok(Host {
        store: store.into(),
        limits,
        stop: stop_on_signal()?,
        observer: Arc::new(move |progress| display.show(progress)),
        command: command_line(),
        relay: relay(program()),
    })
}

/// Each call in flight holds a socket. If this fails, calls past the limit end in errors.
pub fn raise_file_limit() {
    let _ = rlimit::increase_nofile_limit(MOST_OPEN_FILES);
}

pub fn relay(program: &[String]) -> Vec<String> {
    [program, &["mcp".into(), "--connect".into()]].concat()
}

/// The exit code of a run that has more to do.
pub fn unfinished(host: &Host) -> Exit {
    match host.stop.is_cancelled() {
        true => Exit::Interrupted,
        false => Exit::Incomplete,
    }
}
