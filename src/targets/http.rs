//! One HTTP exchange with a provider, whatever its protocol.

use super::Settings;
use super::app::Method;
use super::cut::CutDetector;
use super::encoding;
use super::keys::{ApiKey, Credentials};
use super::remote::Remote;
use super::variables;
use crate::chat::{Raw, Relayed, Reply, Request, Status};
use crate::json::{self, each_text, parse_partial, text_of};
use crate::wire::{self, Adjustment, Dialect, Failure, Fault, Protocol, served};
use anyhow::{Context, Result};
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use reqwest::{RequestBuilder, redirect};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::time::Duration;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_RESPONSE_BYTES: usize = 8 << 20;
/// A stream, or a batch of embeddings, is many times the size of a reply.
const MAX_RELAYED_BYTES: usize = 64 << 20;
const MAX_REDIRECTS: usize = 5;

pub struct Client {
    http: reqwest::Client,
    model: String,
    remote: Remote,
    /// With the values of its body's variables, if it has any.
    expanded: Option<Remote>,
    credentials: Credentials,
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
            expanded: with_values(remote).context("`body`")?,
            cuts: CutDetector::new(remote),
        })
    }

    pub async fn send(
        &self,
        request: &Request,
        adjustments: &[Adjustment],
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        if let Some(relayed) = &request.relayed {
            return self.relay(request, relayed, timeout).await;
        }
        let dialect = Dialect {
            provider: self.remote.preset.name,
            model: &self.model,
            context_window: self.remote.context_window,
            completion_cap: self.remote.preset.completion_cap,
            adjustments,
        };
        let encode = |remote: &Remote| match remote.preset.protocol {
            Some(protocol) => wire::encode(protocol, &dialect, request, &remote.body),
            None => json!(remote.app.as_ref().map(|app| app.encode(request))),
        };
        let mut body = encode(&self.remote);
        let mut raw = Raw {
            request: serde_json::to_string(&body).unwrap_or_default(),
            ..Raw::default()
        };
        // What is stored names the variables, and has none of their values.
        let mut json = raw.request.clone();
        if let Some(expanded) = &self.expanded {
            body = encode(expanded);
            json = body.to_string();
        }
        let key = self.credentials.next_key();
        let response = self
            .fetch(
                self.own_request(&body, json),
                key,
                timeout,
                MAX_RESPONSE_BYTES,
            )
            .await;
        let mut result = response.and_then(|it| self.read(it, &mut raw, false));
        let is_refused = match &mut result {
            Ok(reply) => {
                let is_refused = reply.status == Status::ContextOverflow;
                self.cuts.inspect(request, reply);
                is_refused
            }
            Err(failure) => failure.fault == Fault::Invalid,
        };
        if is_refused && let Some(asked) = Adjustment::asked_by(&raw.response, request, adjustments)
        {
            let (cause, partial) = match result {
                Ok(reply) => (reply.detail.unwrap_or_default(), None),
                Err(failure) => (failure.cause, failure.partial),
            };
            result = Err(Failure {
                partial,
                ..Failure::new(Fault::Adjust(asked), cause)
            });
        }
        (raw, result.map_err(|it| self.with_next_key(it, key)))
    }

    /// Sends an app's own request, with our key. It is the app's to get right, so none is adjusted.
    async fn relay(
        &self,
        request: &Request,
        relayed: &Relayed,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let (url, mut raw) = (self.remote.url_for(relayed), Raw::default());
        let mut sent = match &relayed.body {
            Some(body) => {
                let with = |remote: &Remote| match json::parse(body) {
                    Ok(mut body) if relayed.is_model_call && remote.body != json!({}) => {
                        wire::merge(&mut body, &remote.body);
                        body.to_string()
                    }
                    _ => body.clone(),
                };
                raw.request = with(&self.remote);
                let json = self
                    .expanded
                    .as_ref()
                    .map_or_else(|| raw.request.clone(), with);
                self.http
                    .post(url)
                    .header(CONTENT_TYPE, "application/json")
                    .body(json)
            }
            None => self.http.get(url),
        };
        for (name, value) in &relayed.headers {
            sent = sent.header(name, value);
        }
        let key = self.credentials.next_key();
        let response = self.fetch(sent, key, timeout, MAX_RELAYED_BYTES).await;
        let result = response.and_then(|it| match relayed.is_model_call {
            true => self.read(it, &mut raw, true).map(|mut reply| {
                self.cuts.inspect(request, &mut reply);
                reply
            }),
            false => {
                (raw.http_status, raw.response) = (Some(it.status), it.text);
                it.cut.map_or(Ok(Reply::text("")), Err)
            }
        });
        (raw, result.map_err(|it| self.with_next_key(it, key)))
    }

    fn own_request(&self, body: &Value, json: String) -> RequestBuilder {
        let mut url = self.remote.url.clone();
        let carrying =
            |request: RequestBuilder| request.header(CONTENT_TYPE, "application/json").body(json);
        match self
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
        }
    }

    async fn fetch(
        &self,
        request: RequestBuilder,
        key: Option<&ApiKey>,
        timeout: Duration,
        limit: usize,
    ) -> Result<Response, Failure> {
        let request = self.credentials.authorize(request, key).timeout(timeout);
        let failed = |error| self.transport_failure(error, timeout);
        let mut response = request.send().await.map_err(failed)?;
        let mut bytes = Vec::new();
        let cut = loop {
            match response.chunk().await {
                Ok(Some(chunk)) => bytes.extend_from_slice(&chunk),
                ended => break ended.err().map(failed),
            }
            if bytes.len() > limit {
                let cause = format!("the response is over the limit of {} MiB", limit >> 20);
                return Err(Failure::new(Fault::Invalid, cause));
            }
        };
        let headers = std::mem::take(response.headers_mut());
        let (text, damage) = encoding::decode(&bytes, &headers, limit);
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
        Failure::new(fault, format!("{what} {}: {reason}", self.remote.address()))
    }

    fn read(&self, response: Response, raw: &mut Raw, may_stream: bool) -> Result<Reply, Failure> {
        let (status, Remote { app, preset, .. }) = (response.status, &self.remote);
        (raw.http_status, raw.response) = (Some(status), response.text);
        let (text, protocol) = (&raw.response, preset.protocol.unwrap_or(Protocol::Chat));
        let streamed = (may_stream && status < 300)
            .then(|| served::whole(protocol, text))
            .filter(|it| !it.is_null());
        let body: Value = streamed
            .clone()
            .unwrap_or_else(|| json::parse(text).unwrap_or_default());
        // A block or a fault may come after the harm is done.
        let content_type = encoding::header(&response.headers, CONTENT_TYPE);
        let (answer, problem) = app
            .as_ref()
            .map(|it| it.decode(status, &content_type, text))
            .unzip();
        let partial = || match &answer {
            Some(answer) => Some(answer.clone()),
            None => wire::read(
                protocol,
                &streamed.clone().unwrap_or_else(|| parse_partial(text)),
            ),
        };
        let with_partial = |mut reply: Reply| {
            if let Some(partial) = partial() {
                reply.text = partial.text;
                reply.tool_calls.extend(partial.tool_calls);
                reply.provider_calls = partial.provider_calls;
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
        } else if status >= 400 || wire::carries_error(&body) {
            wire::classify(preset.name, status, &response.headers, &body, text).map(with_partial)
        } else if let Some(answer) = &answer {
            problem.flatten().map_or_else(|| Ok(answer.clone()), Err)
        } else {
            wire::decode(protocol, &body)
        };
        let with_app_calls = |mut reply: Reply| {
            streamed
                .iter()
                .for_each(|it| served::find_app_calls(protocol, it, &mut reply));
            reply
        };
        result
            .map(with_app_calls)
            .map_err(|it| it.after(partial().map(with_app_calls)))
    }

    fn with_next_key(&self, failure: Failure, key: Option<&ApiKey>) -> Failure {
        match key.filter(|it| failure.fault == Fault::Key && self.credentials.retire(it)) {
            Some(key) => Failure {
                fault: Fault::NextKey,
                cause: format!(
                    "going on without the key in {}: {}",
                    key.variable, failure.cause
                ),
                ..failure
            },
            None => failure,
        }
    }
}

fn with_values(remote: &Remote) -> Result<Option<Remote>> {
    let (mut expanded, mut outcome) = (remote.clone(), Ok(false));
    let fields = expanded.app.iter_mut().flat_map(|it| it.body.values_mut());
    for value in fields.chain([&mut expanded.body]) {
        each_text(value, &mut |text| match variables::expand(text) {
            Ok(filled) => {
                if let Ok(has_variables) = &mut outcome {
                    *has_variables |= filled != *text;
                }
                *text = filled;
            }
            Err(error) => outcome = Err(error),
        });
    }
    Ok(outcome?.then_some(expanded))
}
