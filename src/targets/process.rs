//! A command's process group, so that nothing it starts outlives its trial.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokio::process::{Child, Command};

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
