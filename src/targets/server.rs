//! An HTTP app that a run starts, waits for and ends.

use super::Target;
use super::launch::Slots;
use super::process::{ProcessGroup, keep_tail, with_tail};
use super::remote::Remote;
use super::transport;
use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;
use std::process::Stdio;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::process::Child;

const PATIENCE: Duration = Duration::from_secs(180);
const POLL: Duration = Duration::from_millis(50);

/// Ended when dropped.
pub struct Server {
    _group: ProcessGroup,
    _child: Child,
}

impl Target {
    /// None if the target has no `start`. `base_url` is the proxy's.
    pub async fn start_server(&self, base_url: Option<&str>) -> Result<Option<Server>> {
        let (launch, ready) = (&self.settings.launch, self.settings.ready.as_ref());
        let Some(remote) = self
            .settings
            .remote
            .as_ref()
            .filter(|_| !launch.words.is_empty())
        else {
            return Ok(None);
        };
        ensure!(
            !is_listening(&remote.url).await,
            "a server already answers at {}, so the trials wouldn't reach the one in `start`; end it, or choose another port",
            remote.url.origin().ascii_serialization()
        );
        let (mut command, _) = launch.command(&Slots {
            base_url,
            ..Slots::default()
        })?;
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let (mut child, group) = ProcessGroup::spawn(&mut command)
            .with_context(|| format!("can't start `{}`", launch.words[0]))?;
        let errors = child.stderr.take().context("no pipe")?;
        let reading = tokio::spawn(async move {
            let mut tail = Vec::new();
            keep_tail(errors, &mut tail).await;
            tail
        });
        let problem = tokio::select! {
            status = child.wait() => format!("ended with {}", status?),
            waited = tokio::time::timeout(PATIENCE, until_ready(remote, ready)) => match waited {
                Ok(ready) => return ready.map(|()| Some(Server { _group: group, _child: child })),
                Err(_) => format!("was not ready after {PATIENCE:?}; check `ready` and `url`"),
            },
        };
        drop((group, child));
        let tail = tokio::time::timeout(20 * POLL, reading).await;
        let tail = tail.ok().and_then(Result::ok).unwrap_or_default();
        bail!(with_tail(
            format!("the server in `start` {problem}"),
            &tail,
            &self.redactor
        ))
    }
}

async fn until_ready(remote: &Remote, ready: Option<&Url>) -> Result<()> {
    let is_plain = ready.is_none_or(|it| it.scheme() == "http");
    let client = transport::builder(&remote.tls, is_plain)?
        .no_proxy()
        .timeout(100 * POLL)
        .build()?;
    loop {
        let is_ready = match ready {
            Some(ready) => {
                (client.get(ready.clone()).send().await).is_ok_and(|it| it.status().is_success())
            }
            None => is_listening(&remote.url).await,
        };
        if is_ready {
            return Ok(());
        }
        tokio::time::sleep(POLL).await;
    }
}

async fn is_listening(url: &Url) -> bool {
    let addresses = url.socket_addrs(|| None).unwrap_or_default();
    TcpStream::connect(&addresses[..]).await.is_ok()
}
