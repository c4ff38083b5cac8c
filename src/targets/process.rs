//! A command's process group, so that nothing it starts outlives its trial.

use super::redaction::Redactor;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::{Child, Command};

const STDERR_TAIL_BYTES: usize = 2000;

static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// Killed when dropped.
pub struct ProcessGroup(u32);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> std::io::Result<(Child, Self)> {
        #[cfg(unix)]
        command.process_group(0);
        let mut running = running();
        let child = command.kill_on_drop(true).spawn()?;
        let id = child.id().ok_or(std::io::ErrorKind::NotFound)?;
        running.insert(id);
        Ok((child, Self(id)))
    }

    /// Only once: an empty group's number may go to another process.
    pub fn kill(&self) {
        if running().remove(&self.0) {
            kill(self.0);
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Ends every command. None can start until the result is dropped.
pub fn kill_commands() -> impl Sized {
    let mut running = running();
    std::mem::take(&mut *running).into_iter().for_each(kill);
    running
}

pub async fn keep_tail(mut source: impl AsyncRead + Unpin, tail: &mut Vec<u8>) {
    let mut chunk = vec![0; 1 << 16];
    while let Ok(length @ 1..) = source.read(&mut chunk).await {
        tail.extend_from_slice(&chunk[..length]);
        // More than is shown, so that a key at the cut is still whole when it is blanked.
        tail.drain(..tail.len().saturating_sub(4 * STDERR_TAIL_BYTES));
    }
}

/// A problem, with the end of the process's standard error.
pub fn with_tail(problem: String, stderr: &[u8], redactor: &Redactor) -> String {
    let stderr = redactor.redact(String::from_utf8_lossy(stderr).into());
    let start = stderr.ceil_char_boundary(stderr.len().saturating_sub(STDERR_TAIL_BYTES));
    match stderr[start..].trim() {
        "" => problem,
        tail => format!("{problem}; its standard error ends: {tail}"),
    }
}

fn running() -> MutexGuard<'static, BTreeSet<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn kill(group: u32) {
    // SAFETY: killpg reads no memory, and the group is one that this process started.
    unsafe { libc::killpg(group as libc::pid_t, libc::SIGKILL) };
}

/// Elsewhere only the command itself is ended, by `kill_on_drop`.
#[cfg(not(unix))]
fn kill(_: u32) {}
