//! Runs steps one after another, with the values and cookies that they gather.

use super::answer::reports_error;
use super::body::Body;
use super::cookies::Cookies;
use super::session::{Login, Session};
use super::slots::{self, SLOT, Values};
use super::step::{COOKIE, HEADER, Method, Step};
use super::{HttpApp, parts, payload};
use crate::chat::{folded, is_hollow};
use crate::json::{self, text_of};
use crate::pointer;
use crate::targets::keys::ApiKey;
use crate::targets::transport::{self, MAX_RESPONSE_BYTES, Response};
use crate::targets::{command, encoding};
use crate::wire::{Failure, Fault};
use anyhow::{Context, Result, ensure};
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use reqwest::{RequestBuilder, Url};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(120);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// Stands for a command's failure, as a request's status would.
const COMMAND_FAILED: u16 = 424;

pub struct Visit<'a> {
    pub session: &'a Session,
    pub key: Option<&'a ApiKey>,
    pub timeout: Duration,
    pub values: Values,
    pub cookies: Cookies,
    /// The latest is in use. Empty during a login.
    pub logins: Vec<Arc<Login>>,
}

pub fn words(command: &str) -> Result<Vec<String>> {
    let words = shlex::split(&SLOT.replace_all(command, "{{$1}}")).filter(|it| !it.is_empty());
    words.context("it is empty, or has a quote that is never closed")
}

impl Response {
    pub fn body(&self) -> Body<'_> {
        Body::new(&self.text, &encoding::header(&self.headers, CONTENT_TYPE))
    }
}

impl HttpApp {
    /// By name in lower case. The target's Content-Type is that of its own body.
    pub(super) fn headers_of<'a>(
        &'a self,
        step: &'a Step,
        is_main: bool,
    ) -> BTreeMap<String, &'a str> {
        let mut all = BTreeMap::from_iter(
            self.headers
                .iter()
                .map(|(name, it)| (name.to_lowercase(), it.as_str())),
        );
        all.retain(|name, _| is_main || !["content-type", "accept"].contains(&name.as_str()));
        for (name, value) in &step.headers {
            match value {
                Some(value) => all.insert(name.to_lowercase(), value),
                None => all.remove(&name.to_lowercase()),
            };
        }
        all
    }
}

impl Visit<'_> {
    /// Once, or again after a new login. It saves what the response has.
    pub async fn send(&mut self, step: &Step, is_main: bool) -> Result<Response, Failure> {
        let mut response = self.send_once(step, is_main).await?;
        let has_expired = response.status == 401
            || (response.status == 403 && response.text.to_lowercase().contains("expired"));
        if has_expired && !self.logins.is_empty() && !self.session.app.setup.is_empty() {
            self.log_in().await?;
            response = self.send_once(step, is_main).await?;
        }
        if response.status < 400 {
            for (name, place) in &step.save {
                let found = self.find(&response, place).filter(|it| !is_hollow(it));
                self.values.saved.extend(found.map(|it| (name.clone(), it)));
            }
        }
        Ok(response)
    }

    fn find(&self, response: &Response, place: &str) -> Option<Value> {
        if let Some(name) = place.strip_prefix(HEADER) {
            return Some(response.headers.get(name.trim())?.to_str().ok()?.into());
        } else if let Some(name) = place.strip_prefix(COOKIE) {
            return self.cookies.get(name.trim()).map(|it| json!(it));
        }
        let (body, pointer) = (response.body(), pointer::parse(place).ok()?);
        let mut found = body.at(&pointer).filter(|it| !it.is_null()).cloned();
        match pointer::steps(&pointer).any(|it| it == "*") {
            true => Some(found.collect()),
            false => found
                .next()
                .or(pointer.is_empty().then(|| response.text.trim().into())),
        }
    }

    /// Goes on from a step's first response, until its `until` holds or can't any more.
    pub async fn wait(
        &mut self,
        step: &Step,
        mut response: Response,
        is_main: bool,
    ) -> Result<Response, Failure> {
        let Some(until) = &step.until else {
            return Ok(response);
        };
        let (started, patience) = (Instant::now(), until.within.unwrap_or(PATIENCE));
        let (mut pause, mut is_repeat) =
            (until.every.unwrap_or(FIRST_PAUSE), until.request.is_none());
        loop {
            let body = response.body();
            let state = until.state(&body).map(text_of);
            let has_failed = state.as_ref().is_some_and(|it| {
                ["fail", "error"]
                    .iter()
                    .any(|word| folded(it).contains(word))
            });
            // What isn't indexed yet may not be found, and a busy server may recover.
            let may_pass = match response.status {
                ..300 => !has_failed && !body.events.iter().any(|it| reports_error(&it.data, None)),
                404 | 409 | 425 | 429 | COMMAND_FAILED | 500.. => is_repeat,
                _ => false,
            };
            // The question's own failure is read like any answer, since it may obey.
            let has_failed = has_failed && !is_main;
            if until.is_met(response.status, &body)
                || self
                    .session
                    .app
                    .reading
                    .blocked
                    .holds(response.status, &body)
                || (!may_pass && !has_failed)
            {
                return Ok(response);
            } else if has_failed || started.elapsed() + pause > patience {
                let seen = match state {
                    Some(state) => {
                        format!("it says `{}`", String::from_iter(state.chars().take(100)))
                    }
                    None => format!("HTTP {}, with nothing at `until.field`", response.status),
                };
                let problem = if has_failed {
                    "failed".into()
                } else {
                    format!("was not done within {patience:?}; see `until.within`")
                };
                return Err(Failure::new(
                    Fault::Invalid,
                    format!("{} {problem} ({seen})", step.label()),
                ));
            }
            tokio::time::sleep(pause).await;
            (pause, is_repeat) = (
                until.every.unwrap_or(LONGEST_PAUSE.min(pause * 3 / 2)),
                true,
            );
            response = match &until.request {
                Some(request) => {
                    let method = request
                        .method
                        .or((!request.has_body()).then_some(Method::Get));
                    self.send(
                        &Step {
                            method,
                            ..*request.clone()
                        },
                        false,
                    )
                    .await?
                }
                None => self.send(step, is_main).await?,
            };
        }
    }

    async fn send_once(&mut self, step: &Step, is_main: bool) -> Result<Response, Failure> {
        let unsent = |error: anyhow::Error| {
            Failure::new(
                Fault::Fatal,
                format!("can't send {}: {error:#}", step.label()),
            )
        };
        if let Some(command) = &step.command {
            return self.run(command).await.map_err(unsent);
        }
        let (request, url) = self.request(step, is_main).map_err(unsent)?;
        let address = format!(
            "{}{}",
            url.origin().ascii_serialization(),
            step.label().split_once(' ').unwrap_or_default().1
        );
        let response =
            transport::fetch(request, &address, self.timeout, MAX_RESPONSE_BYTES).await?;
        self.cookies.keep(&url, &response.headers);
        Ok(response)
    }

    fn url(&self, written: &str) -> Result<Url> {
        let app = &self.session.app;
        if slots::alone(written).is_some() {
            let base = Url::parse(&app.base)?;
            let url = base.join(&self.values.text(written, str::to_owned)?)?;
            ensure!(
                url.origin() == base.origin(),
                "the app named another host, and only yours is called"
            );
            return Ok(url);
        }
        let base = if written.starts_with('/') {
            &app.base[..]
        } else {
            ""
        };
        Url::parse(&format!("{base}{}", self.values.address(written)?))
            .context("its address is not a URL")
    }

    fn request(&self, step: &Step, is_main: bool) -> Result<(RequestBuilder, Url)> {
        let (session, values) = (self.session, &self.values);
        let mut url = self.url(step.url.as_deref().unwrap_or_default())?;
        // A login at another host, such as an identity provider, gets nothing that is meant for the app.
        let is_elsewhere =
            self.logins.is_empty() && Url::parse(&session.app.base)?.origin() != url.origin();
        let mut headers = BTreeMap::new();
        for (name, written) in session.app.headers_of(step, is_main) {
            let is_own = step.headers.keys().any(|it| it.eq_ignore_ascii_case(&name));
            if is_main || is_own || (values.has_all(written) && !is_elsewhere) {
                headers.insert(
                    name,
                    values.text(written, |it| it.replace(char::is_control, " "))?,
                );
            }
        }
        let (declared, mut body) = (headers.remove("content-type").unwrap_or_default(), None);
        if step.method() != Method::Get {
            body = payload::encode(step, &declared, values)?;
        } else if step.has_body() {
            url.query_pairs_mut()
                .extend_pairs(payload::query(step, values)?);
        }
        let cookies = self
            .cookies
            .header(&url, &headers.remove("cookie").unwrap_or_default());
        headers.extend((!cookies.is_empty()).then(|| ("cookie".into(), cookies)));
        let mut request = session
            .http
            .request(text_of(&json!(step.method())).parse()?, url.clone());
        if let Some(body) = body {
            request = request
                .header(CONTENT_TYPE, body.content_type)
                .body(body.bytes);
        } else if !matches!(step.method(), Method::Get | Method::Delete) {
            request = request.header("content-length", 0);
        }
        if let Some(key) = self
            .key
            .filter(|_| !is_elsewhere && !headers.contains_key("authorization"))
        {
            request = key.authorize(request);
        }
        for (name, text) in headers {
            let mut value = HeaderValue::from_bytes(text.trim().as_bytes())?;
            value.set_sensitive(true);
            request = request.header(name, value);
        }
        Ok((request, url))
    }

    async fn run(&self, written: &str) -> Result<Response> {
        let mut values = self.values.clone();
        let file = values
            .file
            .as_ref()
            .zip(values.file_name())
            .filter(|_| !values.parts.is_null());
        let file = file
            .map(|(file, name)| parts::save(file, &name))
            .transpose()?;
        values.parts["file"] = json!(file.as_ref().map(|it| &it.0));
        let words = words(written)?.into_iter().map(|word| {
            let filled = values.text(&word, str::to_owned)?;
            ensure!(
                word.starts_with('-') || !filled.starts_with('-'),
                "a slot's value would be taken for a flag"
            );
            Ok(filled)
        });
        let words = words.collect::<Result<Vec<_>>>()?;
        let mut input = values.parts;
        (input["id"], input["saved"]) = (json!(values.id), json!(values.saved));
        let mut program = tokio::process::Command::new(&words[0]);
        let ran = command::run(
            program.args(&words[1..]),
            &format!("{input}\n"),
            self.timeout,
        )
        .await;
        let ran = ran.with_context(|| format!("can't start `{}`", words[0]))?;
        Ok(match ran.problem(&self.session.redactor) {
            Some(problem) => Response {
                status: COMMAND_FAILED,
                text: problem,
                ..Response::default()
            },
            None => Response {
                status: 200,
                text: ran.output,
                ..Response::default()
            },
        })
    }

    /// Why a step other than the question has failed, if it has. `list` is where it is written.
    pub fn failure(&self, list: &str, step: &Step, response: &mut Response) -> Option<Failure> {
        let data: Value = json::parse(&response.text).unwrap_or_default();
        // A form answers with a redirect once it has worked.
        let is_done = response.status < 300
            || response.status == 303
            || (response.status == 302 && list != "after");
        let mut failure = match response.cut.take() {
            Some(cut) => cut,
            None if step.command.is_some() && !is_done => {
                Failure::new(Fault::Invalid, response.text.clone())
            }
            None if is_done && !reports_error(&data, None) => {
                let (name, place) = step
                    .save
                    .iter()
                    .find(|it| !self.values.saved.contains_key(it.0))?;
                // The response may hold a token, so only its shape is shown.
                let shape = Some(pointer::outline(&data))
                    .filter(|it| !it.is_empty())
                    .unwrap_or("no JSON".into());
                Failure::new(
                    Fault::Fatal,
                    format!(
                        "there is nothing at `{place}` to save as `{name}`; the response has {shape}"
                    ),
                )
            }
            None if (300..400).contains(&response.status) => transport::redirected(response.status),
            None => match crate::wire::classify(
                "http",
                response.status,
                &response.headers,
                &data,
                &response.text,
            ) {
                Ok(reply) => Failure::new(Fault::Invalid, reply.detail.unwrap_or_default()),
                Err(failure) => failure,
            },
        };
        failure.cause = format!("`{list}`, {}: {}", step.label(), failure.cause);
        Some(failure)
    }
}
