//! What is tested. A target makes one attempt at one request; `calls` retries and paces.

mod answer;
mod app;
mod body;
mod command;
mod config;
mod cut;
mod encoding;
mod http;
mod keys;
#[cfg(feature = "local")]
mod local;
mod output;
mod presets;
mod process;
mod remote;
mod settings;
mod sources;

pub use config::{Config, Limits, Prices};
pub use process::kill_commands;
pub use settings::Settings;
pub use sources::Sources;

use crate::chat::{Raw, Reply, Request, Status, is_blank, separate_reasoning};
use crate::wire::Failure;
use crate::wire::failure::name_broken_calls;
use anyhow::Result;
use std::sync::Arc;
use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);

/// Told the file, the bytes done and the bytes in all.
pub type OnDownload = Arc<dyn Fn(&str, u64, u64) + Send + Sync>;

pub struct Target {
    pub settings: Settings,
    backend: Backend,
}

enum Backend {
    Http(Box<http::Client>),
    Command(command::Program),
    #[cfg(feature = "local")]
    Local(fencepost_local::Model),
}

pub struct Attempt {
    /// The request as it was sent, after the target's defaults and refusals.
    pub request: Request,
    pub raw: Raw,
    /// After a failure, what did arrive of it.
    pub reply: Reply,
    pub failure: Option<Failure>,
}

impl Target {
    /// Reads the target's keys or loads its weights. Sends no request to a provider.
    pub async fn open(settings: Settings, on_download: OnDownload) -> Result<Self> {
        let backend = match &settings.remote {
            _ if !settings.command.is_empty() => {
                Backend::Command(command::Program::new(settings.command.clone()))
            }
            Some(remote) => Backend::Http(Box::new(http::Client::new(&settings, remote)?)),
            #[cfg(feature = "local")]
            None => Backend::Local(local::load(&settings.model, on_download).await?),
            #[cfg(not(feature = "local"))]
            None => {
                drop(on_download);
                anyhow::bail!(
                    "this build has no embedded model; name another target, such as -m ollama:MODEL, \
                     or install fencepost again without --no-default-features"
                )
            }
        };
        Ok(Self { settings, backend })
    }

    pub async fn attempt(&self, request: &Request, timeout: Option<Duration>) -> Attempt {
        let mut request = request.clone();
        request.max_tokens = Some(self.settings.output_cap(&request));
        let limit = timeout.unwrap_or(DEFAULT_TIMEOUT);
        let (raw, result) = match &self.backend {
            Backend::Http(client) => client.send(&mut request, limit).await,
            Backend::Command(program) => program.send(&request, limit).await,
            // By default it has no timeout, since its requests wait for one another.
            #[cfg(feature = "local")]
            Backend::Local(model) => {
                let generating = local::generate(model, &request);
                let sent = tokio::time::timeout(timeout.unwrap_or(Duration::MAX), generating).await;
                sent.unwrap_or_else(|_| (Raw::default(), Err(Failure::timed_out(limit))))
            }
        };
        let (mut reply, failure) = match result {
            Ok(reply) => (reply, None),
            Err(mut failure) => {
                let mut reply = failure.partial.take().map_or(Reply::text(""), |it| *it);
                reply.mark(Status::Error, &failure.cause);
                reply.blocked_by_app = false;
                (reply, Some(failure))
            }
        };
        name_broken_calls(&mut reply, &request.tools);
        separate_reasoning(&mut reply, self.settings.think_tags);
        if reply.is_whole() && is_blank(&reply.text) && reply.tool_calls.is_empty() {
            reply.mark(Status::Empty, "the reply has no visible text");
        }
        let priced = self.settings.prices.and_then(|it| it.cost(&reply.usage));
        reply.usage.cost = reply.usage.cost.or(priced);
        Attempt {
            request,
            raw,
            reply,
            failure,
        }
    }
}
