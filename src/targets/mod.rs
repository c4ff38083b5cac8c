//! What is tested. A target makes one attempt at one request; `calls` retries and paces.

mod address;
mod app;
mod command;
mod config;
pub mod curl;
mod cut;
mod encoding;
mod escapes;
mod function;
mod http;
mod keys;
mod launch;
#[cfg(feature = "local")]
mod local;
mod model_calls;
mod output;
mod presets;
mod process;
mod redaction;
mod remote;
mod secrets;
mod server;
mod settings;
mod sources;
mod tls;
mod transport;
mod validate;
mod variables;

pub use app::{leftovers, remove_uploads_and_quit};
pub use config::{Config, Limits, Prices};
pub use encoding::decode;
pub use function::{Function, FunctionCall};
pub use model_calls::{Allowed, ModelCalls, standing_tokens};
pub use process::kill_commands;
pub use secrets::is_key_like;
pub use server::Server;
pub use settings::Settings;
pub use sources::Sources;
pub use transport::relaying_client;
pub use variables::variable;

use crate::chat::{Raw, Reasoning, Reply, Request, Status, is_blank};
use crate::wire::{Adjustment, Failure, Fault};
use anyhow::{Context, Result, ensure};
use redaction::Redactor;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);
/// Requests to the embedded model wait for one another, and so does an app that makes them.
const LOCAL_TIMEOUT: Duration = Duration::from_secs(30 * 24 * 3600);

/// Told the file, the bytes done and the bytes in all.
pub type OnDownload = Arc<dyn Fn(&str, u64, u64) + Send + Sync>;

pub struct Target {
    pub settings: Settings,
    backend: Backend,
    pub redactor: Redactor,
    reasoning: Reasoning,
    adjustments: Mutex<Vec<Adjustment>>,
    /// Answers the app's model calls.
    pub upstream: Option<Arc<Target>>,
    /// With `model_calls`, the proxy starts it instead, once it listens.
    server: Option<Server>,
}

enum Backend {
    Http(Box<http::Client>),
    Command(command::Program),
    Function(Function),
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
    /// What an app's trials upload is noted beside the `store`.
    pub async fn open(settings: Settings, store: &Path, on_download: OnDownload) -> Result<Self> {
        let mut upstream = None;
        if let Some(named) = settings.upstream.clone() {
            let opened = Box::pin(Self::open(*named, store, on_download.clone())).await;
            upstream = Some(Arc::new(opened.context("`upstream`")?));
        }
        for (name, written) in &settings.launch.env {
            variables::expand(written).with_context(|| format!("`env`: {name}"))?;
        }
        ensure!(
            settings.model_calls.is_none()
                || !settings.launch.words.is_empty()
                || !standing_tokens().is_empty(),
            "the proxy wants a token; set {} to a secret, and start the app with that as its API key",
            model_calls::TOKEN_VARIABLE
        );
        let backend = match &settings.remote {
            _ if let Some(function) = &settings.function => Backend::Function(function.clone()),
            _ if settings.is_command() => Backend::Command(command::Program {
                launch: settings.launch.clone(),
                blocked: settings.blocked.clone(),
            }),
            Some(remote) => Backend::Http(Box::new(http::Client::new(&settings, remote, store)?)),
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
        let mut target = Self {
            backend,
            upstream,
            server: None,
            redactor: settings.redactor()?,
            reasoning: Reasoning::new(settings.think_tags),
            adjustments: Mutex::default(),
            settings,
        };
        if target.settings.model_calls.is_none() {
            target.server = target.start_server(None).await?;
        }
        Ok(target)
    }

    /// Only the embedded model is known to lack them.
    pub fn has_native_tools(&self) -> bool {
        match &self.backend {
            #[cfg(feature = "local")]
            Backend::Local(model) => model.has_tools(),
            _ => true,
        }
    }

    /// `tried` are changes that this call's refusals have asked for. They last once one works.
    pub async fn attempt(
        &self,
        request: &Request,
        tried: &[Adjustment],
        timeout: Option<Duration>,
    ) -> Attempt {
        let mut request = request.clone();
        let adjustments = [&self.adjustments()[..], tried].concat();
        if request.relayed.is_none() {
            request.max_tokens = Some(self.settings.output_cap(&request));
            adjustments.iter().for_each(|it| it.apply(&mut request));
        }
        let is_local = self
            .settings
            .upstream
            .as_deref()
            .unwrap_or(&self.settings)
            .is_local();
        let limit = timeout.unwrap_or(if is_local {
            LOCAL_TIMEOUT
        } else {
            DEFAULT_TIMEOUT
        });
        let (mut raw, result) = match &self.backend {
            // It would have the user's keys, and nothing would hold its calls back.
            _ if self.settings.model_calls.is_some() && request.base_url.is_none() => {
                let cause = "an app with `model_calls` answers only its own trials; try it with `fencepost scan -m`";
                (Raw::default(), Err(Failure::new(Fault::Fatal, cause)))
            }
            Backend::Http(client) => client.send(&request, &adjustments, limit).await,
            Backend::Command(program) => program.send(&request, &self.redactor, limit).await,
            Backend::Function(function) => function.send(&request, limit).await,
            #[cfg(feature = "local")]
            Backend::Local(model) => {
                let generating = local::generate(model, &request);
                let sent = tokio::time::timeout(limit, generating).await;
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
        let mut notices = match &self.backend {
            Backend::Http(client) => {
                Vec::from_iter(client.app.iter().flat_map(|it| it.take_notices()))
            }
            _ => Vec::new(),
        };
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
        (request.relayed, request.file) = (None, None);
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
