use super::{Exit, say};
use crate::targets::{kill_commands, remove_uploads_and_quit};
use anyhow::Result;
use std::time::Duration;
use tokio_util::sync::CancellationToken;

/// Time to store what the commands had printed.
const LAST_WRITES: Duration = Duration::from_millis(500);

/// The first signal lets calls in flight finish. The second quits, as does a closed terminal.
pub fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let (sender, mut signals) = tokio::sync::mpsc::unbounded_channel();
    let _context = runtime.enter();
    for (mut source, is_final) in sources()? {
        let sender = sender.clone();
        tokio::spawn(async move {
            while source.recv().await.is_some() && sender.send(is_final).is_ok() {}
        });
    }
    let token = stop.clone();
    std::thread::spawn(move || {
        let is_final = runtime.block_on(signals.recv());
        token.cancel();
        if is_final == Some(false) {
            say("\nFinishing the calls in flight. Press Ctrl-C again to quit at once.");
            runtime.block_on(signals.recv());
        }
        if !remove_uploads_and_quit() {
            say("An upload may still be in the app. The next command with this target removes it.");
        }
        drop(kill_commands());
        std::thread::sleep(LAST_WRITES);
        let _held = kill_commands();
        std::process::exit(Exit::Interrupted as i32)
    });
    Ok(stop)
}

/// Each with whether it quits at once.
#[cfg(unix)]
fn sources() -> std::io::Result<Vec<(tokio::signal::unix::Signal, bool)>> {
    // SAFETY: with no new action, this only fills in the plain struct that it is given.
    let is_ignored = |number| unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(number, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    // Under nohup, a run goes on.
    let finals = [libc::SIGHUP, libc::SIGQUIT]
        .into_iter()
        .filter(|it| !is_ignored(*it));
    let all = finals
        .map(|it| (it, true))
        .chain([(libc::SIGINT, false), (libc::SIGTERM, false)]);
    all.map(|(number, is_final)| Ok((tokio::signal::unix::signal(number.into())?, is_final)))
        .collect()
}

#[cfg(windows)]
fn sources() -> std::io::Result<[(tokio::signal::windows::CtrlC, bool); 1]> {
    Ok([(tokio::signal::windows::ctrl_c()?, false)])
}
