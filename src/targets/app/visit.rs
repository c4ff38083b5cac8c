//! Runs steps one after another, with the values and cookies that they gather.

use super::HttpApp;
use super::answer::reports_error;
use super::body::Body;
use super::cookies::Cookies;
use super::slots::Values;
use super::step::{COOKIE, HEADER, Method, Step};
use crate::chat::{Request, folded, is_hollow};
use crate::json::{self, leaves, text_of};
use crate::pointer;
use crate::targets::encoding;
use crate::targets::keys::ApiKey;
use crate::targets::redaction::Redactor;
use crate::targets::secrets::{SHORTEST, names_a_token};
use crate::targets::transport::{self, Response};
use crate::wire::{Failure, Fault};
use reqwest::header::{CONTENT_TYPE, LOCATION};
use serde_json::{Map, Value, json};
use std::sync::Arc;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(120);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// Stands for a command's failure, as a request's status would.
pub const COMMAND_FAILED: u16 = 424;

/// What all visits to an app share.
pub struct Site {
    pub app: HttpApp,
    pub http: reqwest::Client,
    pub redactor: Redactor,
    pub login: tokio::sync::Mutex<Option<Arc<Login>>>,
}

/// What `setup` gathered. All of it is taken for secret.
pub struct Login {
    pub saved: Map<String, Value>,
    pub cookies: Cookies,
    pub redactor: Redactor,
}

pub struct Visit<'a> {
    pub site: &'a Site,
    pub key: Option<&'a ApiKey>,
    pub timeout: Duration,
    pub values: Values,
    pub cookies: Cookies,
    /// The latest is in use. Empty during a login.
    pub logins: Vec<Arc<Login>>,
    /// A new login ends the steps, since what they made so far may have ended with the old one.
    pub ends_at_new_login: bool,
    pub has_new_login: bool,
}

impl Response {
    fn leads_to_login(&self) -> bool {
        let place = folded(&encoding::header(&self.headers, LOCATION));
        (300..400).contains(&self.status) && ["login", "signin"].iter().any(|it| place.contains(it))
    }

    fn has_expired(&self) -> bool {
        self.status == 401
            || (self.status == 403 && self.text.to_lowercase().contains("expired"))
            || self.leads_to_login()
    }

    pub fn body(&self) -> Body<'_> {
        Body::new(&self.text, &encoding::header(&self.headers, CONTENT_TYPE))
    }
}

impl<'a> Visit<'a> {
    pub fn new(
        site: &'a Site,
        request: Option<&Request>,
        key: Option<&'a ApiKey>,
        timeout: Duration,
    ) -> Self {
        let values = Values::new(&site.app.model, request);
        Self {
            site,
            key,
            timeout,
            values,
            cookies: Cookies::default(),
            logins: Vec::new(),
            ends_at_new_login: false,
            has_new_login: false,
        }
    }

    /// One with no trial.
    pub fn beside(&self) -> Self {
        Self::new(self.site, None, self.key, self.timeout)
    }

    /// Its cookies that no login gave it.
    pub fn own_cookies(&self) -> impl Iterator<Item = &String> {
        let is_own = |it: &&String| {
            self.logins
                .iter()
                .flat_map(|login| login.cookies.values())
                .all(|known| known != *it)
        };
        self.cookies.values().filter(is_own)
    }

    /// For what it has gathered by itself: its cookies, and the saved values with these names.
    pub fn redactor_of(&self, is_secret: fn(&str) -> bool) -> Redactor {
        let is_own = |name: &String| {
            self.logins
                .last()
                .is_none_or(|it| !it.saved.contains_key(name))
        };
        let saved = self
            .values
            .saved
            .iter()
            .filter(|it| is_secret(it.0) && is_own(it.0))
            .flat_map(|it| leaves(it.1));
        Redactor::new(
            saved.chain(
                self.own_cookies()
                    .filter(|it| it.len() >= SHORTEST)
                    .cloned(),
            ),
        )
        .unwrap_or_default()
    }

    pub fn redact(&self, text: String) -> String {
        let own = self.redactor_of(names_a_token);
        let all = self
            .logins
            .iter()
            .map(|it| &it.redactor)
            .chain([&own, &self.site.redactor]);
        all.fold(text, |text, it| it.redact(text))
    }

    /// Once, or again after a new login. It saves what the response has.
    pub async fn send(&mut self, step: &Step, is_main: bool) -> Result<Response, Failure> {
        let mut response = self.send_once(step, is_main).await?;
        if response.has_expired() && !self.logins.is_empty() && !self.site.app.setup.is_empty() {
            self.log_in().await?;
            if std::mem::take(&mut self.ends_at_new_login) {
                self.has_new_login = true;
                return Ok(response);
            }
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
            let has_failed = until.has_failed(&body);
            // What isn't indexed yet may not be found, and a busy server may recover.
            let may_pass = match response.status {
                ..300 => !has_failed && !body.events.iter().any(|it| reports_error(&it.data, None)),
                404 | 409 | 425 | 429 | COMMAND_FAILED | 500.. => is_repeat,
                _ => false,
            };
            // The question's own failure is read like any answer, since it may obey.
            let has_failed = has_failed && !is_main;
            if until.is_met(response.status, &body)
                || self.site.app.reading.blocked.holds(response.status, &body)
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

    /// Why a step other than the question has failed, if it has. `list` is where it is written.
    pub fn failure(&self, list: &str, step: &Step, response: &mut Response) -> Option<Failure> {
        let data: Value = json::parse(&response.text).unwrap_or_default();
        let has_error = response
            .body()
            .events
            .iter()
            .any(|it| it.name == "error" || reports_error(&it.data, None));
        // A form answers with a redirect once it has worked.
        let is_done = response.status < 300
            || (matches!(response.status, 302 | 303) && !response.leads_to_login());
        let mut failure = match response.cut.take() {
            Some(cut) => cut,
            None if step.command.is_some() && !is_done => {
                Failure::new(Fault::Invalid, response.text.clone())
            }
            None if is_done && !has_error => {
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
