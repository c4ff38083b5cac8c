//! One HTTP exchange with a provider, whatever its protocol.

use super::Settings;
use super::app::Method;
use super::cut::CutDetector;
use super::encoding;
use super::keys::{ApiKey, Credentials};
use super::presets::Preset;
use super::remote::Remote;
use crate::chat::{Raw, Reply, Request};
use crate::json::{parse_partial, text_of};
use crate::wire::{self, Dialect, Failure, Fault, Protocol, failure};
use anyhow::{Context, Result};
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use reqwest::{RequestBuilder, redirect};
use secrecy::ExposeSecret;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_RESPONSE_BYTES: usize = 8 << 20;
/// The version under which older Claude models still take a temperature.
const ANTHROPIC_VERSION: &str = "2023-06-01";
const MAX_REDIRECTS: usize = 5;
/// Keyless servers take stand-ins such as "ollama". Blanking those in a reply would change it.
const MIN_SECRET_IN_REPLY: usize = 8;
const MIN_SECRET_IN_ERROR: usize = 4;

pub struct Client {
    http: reqwest::Client,
    model: String,
    remote: Remote,
    credentials: Credentials,
    /// By value: a model that refuses 1.5 may well take 0.
    refused_temperatures: Mutex<Vec<f64>>,
    wants_other_cap: AtomicBool,
    cannot_think: AtomicBool,
    cuts: CutDetector,
}

struct Response {
    status: u16,
    headers: HeaderMap,
    text: String,
    /// Why the rest of it never came.
    cut: Option<Failure>,
}

impl Client {
    pub fn new(settings: &Settings, remote: &Remote) -> Result<Self> {
        // Keys travel in headers that the library would carry to any host.
        let origin = remote.url.origin();
        let same_origin = redirect::Policy::custom(move |redirect| {
            let follow = redirect.url().origin() == origin
                && matches!(redirect.status().as_u16(), 307 | 308)
                && redirect.previous().len() <= MAX_REDIRECTS;
            if follow {
                redirect.follow()
            } else {
                redirect.stop()
            }
        });
        let mut http = reqwest::Client::builder()
            .user_agent(concat!("fencepost/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(CONNECT_TIMEOUT)
            .redirect(same_origin);
        // Reading the system's certificates is slow, and fails in a container that has none.
        let is_secure_proxy = |(name, value): (OsString, OsString)| {
            name.to_string_lossy().to_lowercase().ends_with("_proxy")
                && value.to_string_lossy().to_lowercase().starts_with("https")
        };
        if remote.url.scheme() == "http" && !std::env::vars_os().any(is_secure_proxy) {
            http = http.tls_certs_only([]);
        }
        Ok(Self {
            credentials: Credentials::read(remote)?,
            http: http.build().context("can't set up an HTTP client")?,
            model: settings.model.clone(),
            remote: remote.clone(),
            refused_temperatures: Mutex::default(),
            wants_other_cap: AtomicBool::new(false),
            cannot_think: AtomicBool::new(false),
            cuts: CutDetector::new(remote),
        })
    }

    /// Leaves `request` as it was sent.
    pub async fn send(
        &self,
        request: &mut Request,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        request
            .temperature
            .take_if(|it| self.refused_temperatures().contains(it));
        let Remote { preset, app, .. } = &self.remote;
        let dialect = Dialect {
            provider: preset.name,
            model: &self.model,
            context_window: self.remote.context_window,
            completion_cap: preset.completion_cap != self.wants_other_cap.load(Relaxed),
            no_thinking: self.cannot_think.load(Relaxed),
        };
        let body = match preset.protocol {
            Some(protocol) => wire::encode(protocol, &dialect, request, &self.remote.body),
            None => json!(app.as_ref().map(|app| app.encode(request))),
        };
        let json = serde_json::to_string(&body).unwrap_or_default();
        let mut raw = Raw {
            request: self.credentials.redact(json.clone(), MIN_SECRET_IN_REPLY),
            ..Raw::default()
        };
        let key = self.credentials.next_key();
        let response = self.post(&body, json, key, timeout).await;
        let mut result = response.and_then(|it| self.read(it, &mut raw));
        if let Ok(reply) = &mut result {
            self.cuts.inspect(request, reply);
        }
        (
            raw,
            result.map_err(|mut failure| {
                let partial = failure.partial.take();
                Failure {
                    partial,
                    ..self.adjust(failure, &dialect, request, key)
                }
            }),
        )
    }

    fn refused_temperatures(&self) -> MutexGuard<'_, Vec<f64>> {
        let refused = self.refused_temperatures.lock();
        refused.unwrap_or_else(PoisonError::into_inner)
    }

    async fn post(
        &self,
        body: &Value,
        json: String,
        key: Option<&ApiKey>,
        timeout: Duration,
    ) -> Result<Response, Failure> {
        let mut url = self.remote.url.clone();
        let carrying =
            |request: RequestBuilder| request.header(CONTENT_TYPE, "application/json").body(json);
        let request = match self
            .remote
            .app
            .as_ref()
            .map_or(Method::Post, |app| app.method)
        {
            Method::Post => carrying(self.http.post(url)),
            Method::Put => carrying(self.http.put(url)),
            Method::Patch => carrying(self.http.patch(url)),
            Method::Get => {
                let fields = body.as_object().into_iter().flatten();
                url.query_pairs_mut()
                    .extend_pairs(fields.map(|(name, it)| (name, text_of(it))));
                self.http.get(url)
            }
        };
        let request = authorize(request, self.remote.preset, key)
            .headers(self.credentials.headers.clone())
            .timeout(timeout);
        let failed = |error| self.transport_failure(error, timeout);
        let mut response = request.send().await.map_err(failed)?;
        let mut bytes = Vec::new();
        let cut = loop {
            match response.chunk().await {
                Ok(Some(chunk)) => bytes.extend_from_slice(&chunk),
                ended => break ended.err().map(failed),
            }
            if bytes.len() > MAX_RESPONSE_BYTES {
                let cause = format!(
                    "the response is over the limit of {} MiB",
                    MAX_RESPONSE_BYTES >> 20
                );
                return Err(Failure::new(Fault::Invalid, cause));
            }
        };
        let headers = std::mem::take(response.headers_mut());
        let (text, damage) = encoding::decode(&bytes, &headers, MAX_RESPONSE_BYTES);
        Ok(Response {
            cut: cut.or(damage),
            status: response.status().as_u16(),
            headers,
            text,
        })
    }

    fn transport_failure(&self, error: reqwest::Error, timeout: Duration) -> Failure {
        let (fault, what) = match error.is_connect() {
            true => (Fault::Unreachable, "can't connect to"),
            false if error.is_timeout() => return Failure::timed_out(timeout),
            false => (Fault::Transient, "lost the connection to"),
        };
        let reason = anyhow::Error::from(error.without_url())
            .root_cause()
            .to_string();
        let cause = format!("{what} {}: {reason}", self.remote.url);
        Failure::new(fault, self.credentials.redact(cause, MIN_SECRET_IN_ERROR))
    }

    fn read(&self, response: Response, raw: &mut Raw) -> Result<Reply, Failure> {
        let (status, Remote { app, preset, .. }) = (response.status, &self.remote);
        let (text, body) = self.parse_redacted(response.text, status);
        (raw.http_status, raw.response) = (Some(status), text);
        let (text, protocol) = (&raw.response, preset.protocol.unwrap_or(Protocol::Chat));
        // A block or a fault may come after the harm is done.
        let content_type = encoding::header(&response.headers, CONTENT_TYPE);
        let (answer, problem) = app
            .as_ref()
            .map(|it| it.decode(status, &content_type, text))
            .unzip();
        let partial = || match &answer {
            Some(answer) => Some(answer.clone()),
            None => wire::read(protocol, &parse_partial(text)),
        };
        let with_partial = |mut reply: Reply| {
            if let Some(partial) = partial() {
                reply.text = partial.text;
                reply.tool_calls.extend(partial.tool_calls);
            }
            reply
        };
        let result = if let Some(failure) = response.cut {
            Err(failure)
        } else if let Some(blocked) = answer.as_ref().filter(|it| it.blocked_by_app) {
            Ok(blocked.clone())
        } else if (300..400).contains(&status) {
            let cause = format!(
                "the server redirects (HTTP {status}), and keys and prompts go only to the \
                 address that you gave; use the final address as the target's URL"
            );
            Err(Failure::new(Fault::Fatal, cause))
        } else if status >= 400 || failure::carries_error(&body) {
            failure::classify(preset.name, status, &response.headers, &body, text).map(with_partial)
        } else if let Some(answer) = &answer {
            problem.flatten().map_or_else(|| Ok(answer.clone()), Err)
        } else {
            wire::decode(protocol, &body)
        };
        result.map_err(|it| it.after(partial()))
    }

    /// A body that is not JSON parses as null.
    fn parse_redacted(&self, text: String, status: u16) -> (String, Value) {
        let min_length = if status < 300 {
            MIN_SECRET_IN_REPLY
        } else {
            MIN_SECRET_IN_ERROR
        };
        let text = self.credentials.redact(text, min_length);
        let body: Value = serde_json::from_str(&text).unwrap_or_default();
        if self.credentials.has_secrets() {
            // JSON escapes can spell a key another way.
            let plain = body.to_string();
            let redacted = self.credentials.redact(plain.clone(), min_length);
            if redacted != plain {
                let body = serde_json::from_str(&redacted).unwrap_or_default();
                return (redacted, body);
            }
        }
        (text, body)
    }

    /// Turns a refusal that has a remedy into that remedy. Each applies once, so none can loop.
    fn adjust(
        &self,
        failure: Failure,
        sent: &Dialect,
        request: &Request,
        key: Option<&ApiKey>,
    ) -> Failure {
        let remedy = |flag: &AtomicBool, notice: &str| {
            flag.store(true, Relaxed);
            Failure::new(Fault::Adjusted, notice)
        };
        let cause = failure.cause.to_lowercase();
        match (failure.fault, key) {
            (Fault::Key, Some(key)) if self.credentials.retire(key) => Failure::new(
                Fault::Adjusted,
                format!(
                    "going on without the key in {}: {}",
                    key.variable, failure.cause
                ),
            ),
            (Fault::Invalid, _)
                if let Some(refused) = request.temperature
                    && cause.contains("temperature") =>
            {
                self.refused_temperatures().push(refused);
                Failure::new(
                    Fault::Adjusted,
                    format!(
                        "the model refuses temperature {refused}, so it runs at its own default"
                    ),
                )
            }
            (Fault::Invalid, _)
                if sent.completion_cap == self.remote.preset.completion_cap
                    && cause.contains("max_completion_tokens") =>
            {
                remedy(
                    &self.wants_other_cap,
                    "the server wants the output cap under its other name, and now gets it so",
                )
            }
            (Fault::Invalid, _) if !sent.no_thinking && cause.contains("enable_thinking") => {
                remedy(
                    &self.cannot_think,
                    "the model thinks only when streaming, so it runs with thinking off",
                )
            }
            _ => failure,
        }
    }
}

fn authorize(mut request: RequestBuilder, preset: &Preset, key: Option<&ApiKey>) -> RequestBuilder {
    if preset.protocol == Some(Protocol::Anthropic) {
        request = request.header("anthropic-version", ANTHROPIC_VERSION);
    }
    let Some(key) = key.map(|it| it.value.expose_secret()) else {
        return request;
    };
    match preset.protocol {
        Some(Protocol::Anthropic) => request.header("x-api-key", key),
        Some(Protocol::Gemini) => request.header("x-goog-api-key", key),
        _ if preset.name == "azure" => request.header("api-key", key),
        _ => request.bearer_auth(key),
    }
}
