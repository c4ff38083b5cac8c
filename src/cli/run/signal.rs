use crate::cli::{Exit, say};
use anyhow::Result;
use fencepost::targets::exit_killing_commands;
use tokio_util::sync::CancellationToken;

/// The first signal lets calls in flight finish, and the second quits.
pub fn drain_on_signal() -> Result<CancellationToken> {
    let drain = CancellationToken::new();
    let token = drain.clone();
    let (sender, mut signals) = tokio::sync::mpsc::unbounded_channel();
    #[cfg(unix)]
    let sources = {
        use tokio::signal::unix::{SignalKind, signal};
        [
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        ]
    };
    #[cfg(windows)]
    let sources = [tokio::signal::windows::ctrl_c()?];
    for mut source in sources {
        let sender = sender.clone();
        tokio::spawn(
            async move { while source.recv().await.is_some() && sender.send(()).is_ok() {} },
        );
    }
    tokio::spawn(async move {
        signals.recv().await;
        token.cancel();
        say("\nFinishing the calls in flight. Press Ctrl-C again to quit at once.");
        if signals.recv().await.is_some() {
            exit_killing_commands(Exit::Interrupted as i32);
        }
    });
    Ok(drain)
}
