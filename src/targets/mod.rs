//! What is tested. A target makes one attempt at one request; `calls` retries and paces.

mod address;
mod answer;
mod app;
mod body;
mod command;
mod config;
mod cut;
mod encoding;
mod escapes;
mod http;
mod keys;
#[cfg(feature = "local")]
mod local;
mod output;
mod presets;
mod process;
mod redaction;
mod remote;
mod secrets;
mod settings;
mod sources;
mod variables;

pub use config::{Config, Limits, Prices};
pub use process::kill_commands;
pub use settings::Settings;
pub use sources::Sources;

use crate::chat::{Raw, Reasoning, Reply, Request, Status, is_blank};
use crate::wire::{Adjustment, Failure};
use anyhow::Result;
use redaction::Redactor;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);

/// Told the file, the bytes done and the bytes in all.
pub type OnDownload = Arc<dyn Fn(&str, u64, u64) + Send + Sync>;

pub struct Target {
    pub settings: Settings,
    backend: Backend,
    pub redactor: Redactor,
    reasoning: Reasoning,
    adjustments: Mutex<Vec<Adjustment>>,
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
    /// What the user should be told, once.
    pub notices: Vec<String>,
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
        Ok(Self {
            backend,
            redactor: settings.redactor()?,
            reasoning: Reasoning::new(settings.think_tags),
            adjustments: Mutex::default(),
            settings,
        })
    }

    /// `tried` are changes that this call's refusals have asked for. They last once one works.
    pub async fn attempt(
        &self,
        request: &Request,
        tried: &[Adjustment],
        timeout: Option<Duration>,
    ) -> Attempt {
        let mut request = request.clone();
        request.max_tokens = Some(self.settings.output_cap(&request));
        let adjustments = [&self.adjustments()[..], tried].concat();
        adjustments.iter().for_each(|it| it.apply(&mut request));
        let limit = timeout.unwrap_or(DEFAULT_TIMEOUT);
        let (mut raw, result) = match &self.backend {
            Backend::Http(client) => client.send(&request, &adjustments, limit).await,
            Backend::Command(program) => program.send(&request, &self.redactor, limit).await,
            // By default it has no timeout, since its requests wait for one another.
            #[cfg(feature = "local")]
            Backend::Local(model) => {
                let generating = local::generate(model, &request);
                let sent = tokio::time::timeout(timeout.unwrap_or(Duration::MAX), generating).await;
                sent.unwrap_or_else(|_| (Raw::default(), Err(Failure::timed_out(limit))))
            }
        };
        let (mut reply, mut failure) = match result {
            Ok(reply) => (reply, None),
            Err(mut failure) => {
                let mut reply = failure.partial.take().map_or(Reply::text(""), |it| *it);
                reply.mark(Status::Error, &failure.cause);
                reply.blocked_by_app = false;
                (reply, Some(failure))
            }
        };
        self.redactor.redact_attempt(&request, &mut raw, &mut reply);
        if let Some(failure) = &mut failure {
            failure.cause = reply.detail.clone().unwrap_or_default();
        }
        let mut notices = Vec::new();
        if failure.is_none() {
            notices.extend(tried.iter().map(Adjustment::to_string));
            let mut lasting = self.adjustments();
            let is_new = |it: &&Adjustment| it.is_lasting() && !lasting.contains(it);
            let new = Vec::from_iter(tried.iter().filter(is_new).copied());
            lasting.extend(new);
        }
        if request.is_check {
            notices.extend(self.reasoning.learn(&reply).map(String::from));
        }
        reply.name_broken_calls(&request.tools);
        notices.extend(self.reasoning.separate(&mut reply, &request));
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
            notices,
        }
    }

    fn adjustments(&self) -> MutexGuard<'_, Vec<Adjustment>> {
        self.adjustments
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
