//! One HTTP exchange with a provider, whatever its protocol.

use super::Settings;
use super::app::Session;
use super::cut::CutDetector;
use super::keys::{ApiKey, Credentials};
use super::remote::Remote;
use super::transport::{self, MAX_RESPONSE_BYTES, Response};
use super::variables;
use crate::chat::{Raw, Relayed, Reply, Request, Status};
use crate::json::{self, each_text, parse_partial};
use crate::wire::{self, Adjustment, Dialect, Failure, Fault, Protocol, served};
use anyhow::{Context, Result};
use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use serde_json::{Value, json};
use std::path::Path;
use std::time::Duration;

/// A stream, or a batch of embeddings, is many times the size of a reply.
const MAX_RELAYED_BYTES: usize = 64 << 20;

pub struct Client {
    http: reqwest::Client,
    model: String,
    remote: Remote,
    address: String,
    /// The target's `body` with the values of its variables, if it has any.
    expanded: Option<Value>,
    credentials: Credentials,
    cuts: CutDetector,
    pub app: Option<Session>,
}

impl Client {
    pub fn new(settings: &Settings, remote: &Remote, store: &Path) -> Result<Self> {
        let is_plain = remote.url.scheme() == "http"
            && remote.app.as_ref().is_none_or(|it| it.is_plain_http());
        let http = transport::client(&remote.tls, is_plain)?;
        let session = |app| {
            Session::new(
                &settings.name,
                app,
                http.clone(),
                settings.redactor()?,
                store,
            )
        };
        Ok(Self {
            credentials: Credentials::read(remote)?,
            app: remote.app.clone().map(session).transpose()?,
            http,
            model: settings.model.clone(),
            address: remote.address(),
            remote: remote.clone(),
            expanded: with_values(&remote.body).context("`body`")?,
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
        let key = self.credentials.next_key();
        let (raw, mut result) = match &self.app {
            Some(app) => Box::pin(app.send(request, key, timeout)).await,
            None => self.ask_model(request, adjustments, key, timeout).await,
        };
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

    async fn ask_model(
        &self,
        request: &Request,
        adjustments: &[Adjustment],
        key: Option<&ApiKey>,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let dialect = Dialect {
            provider: self.remote.preset.name,
            model: &self.model,
            context_window: self.remote.context_window,
            completion_cap: self.remote.preset.completion_cap,
            adjustments,
        };
        let encode = |body: &Value| {
            serde_json::to_string(&wire::encode(self.protocol(), &dialect, request, body))
                .unwrap_or_default()
        };
        // What is stored names the variables, and has none of their values.
        let mut raw = Raw {
            request: encode(&self.remote.body),
            ..Raw::default()
        };
        let json = self
            .expanded
            .as_ref()
            .map_or_else(|| raw.request.clone(), encode);
        let sent = self
            .http
            .post(self.remote.url.clone())
            .header(CONTENT_TYPE, "application/json")
            .body(json);
        let response = self.fetch(sent, key, timeout, MAX_RESPONSE_BYTES).await;
        let result = response.and_then(|it| self.read(it, &mut raw, false));
        (raw, result)
    }

    fn protocol(&self) -> Protocol {
        self.remote.preset.protocol.unwrap_or(Protocol::Chat)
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
                raw.request = with_fields(relayed, body, &self.remote.body);
                let expanded = self
                    .expanded
                    .as_ref()
                    .map(|it| with_fields(relayed, body, it));
                let json = expanded.unwrap_or_else(|| raw.request.clone());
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

    async fn fetch(
        &self,
        request: RequestBuilder,
        key: Option<&ApiKey>,
        timeout: Duration,
        limit: usize,
    ) -> Result<Response, Failure> {
        transport::fetch(
            self.credentials.authorize(request, key),
            &self.address,
            timeout,
            limit,
        )
        .await
    }

    fn read(&self, response: Response, raw: &mut Raw, may_stream: bool) -> Result<Reply, Failure> {
        let (status, preset) = (response.status, self.remote.preset);
        (raw.http_status, raw.response) = (Some(status), response.text);
        let (text, protocol) = (&raw.response, self.protocol());
        let streamed = (may_stream && status < 300)
            .then(|| served::whole(protocol, text))
            .filter(|it| !it.is_null());
        let body: Value = streamed
            .clone()
            .unwrap_or_else(|| json::parse(text).unwrap_or_default());
        // A block or a fault may come after the harm is done.
        let partial = || {
            wire::read(
                protocol,
                &streamed.clone().unwrap_or_else(|| parse_partial(text)),
            )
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
        } else if (300..400).contains(&status) {
            Err(transport::redirected(status))
        } else if status >= 400 || wire::carries_error(&body) {
            wire::classify(preset.name, status, &response.headers, &body, text).map(with_partial)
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

fn with_values(body: &Value) -> Result<Option<Value>> {
    let (mut expanded, mut outcome) = (body.clone(), Ok(()));
    each_text(&mut expanded, &mut |text| match variables::expand(text) {
        Ok(filled) => *text = filled,
        Err(error) => outcome = Err(error),
    });
    outcome.map(|()| Some(expanded).filter(|it| it != body))
}

/// An app's request, with the fields of the target's own `body`.
fn with_fields(relayed: &Relayed, body: &str, own: &Value) -> String {
    match json::parse(body) {
        Ok(mut body) if relayed.is_model_call && *own != json!({}) => {
            wire::merge(&mut body, own);
            body.to_string()
        }
        _ => body.into(),
    }
}
