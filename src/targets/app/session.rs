//! One attempt at an HTTP app: the login, the trial's steps, the question, and the removal of what it left.

use super::cookies::Cookies;
use super::journal::{Entry, Journal};
use super::slots::Values;
use super::step::{Method, Step};
use super::visit::Visit;
use super::{Flow, HttpApp, payload, removal};
use crate::chat::{Raw, Reply, Request, Status};
use crate::json::{self, leaves};
use crate::targets::keys::ApiKey;
use crate::targets::redaction::Redactor;
use crate::targets::secrets::{SHORTEST, names_a_token};
use crate::targets::transport::{self, Response};
use crate::targets::{encoding, variables};
use crate::wire::{self, Failure, Fault};
use anyhow::Result;
use reqwest::header::CONTENT_TYPE;
use serde_json::{Map, Value, json};
use std::path::Path;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;
use tokio::sync::OnceCell;

pub struct Session {
    pub(super) app: HttpApp,
    pub(super) http: reqwest::Client,
    pub(super) redactor: Redactor,
    pub(super) journal: Journal,
    login: tokio::sync::Mutex<Option<Arc<Login>>>,
    /// What earlier commands left has been removed.
    is_swept: OnceCell<()>,
    /// Why the app now holds what no later trial should meet.
    pub(super) dirt: OnceLock<String>,
    /// Its streams end with an event that says so.
    has_end_event: AtomicBool,
    notices: Mutex<Vec<String>>,
}

/// What `setup` gathered. All of it is taken for secret.
pub struct Login {
    saved: Map<String, Value>,
    cookies: Cookies,
    redactor: Redactor,
}

fn redactor<'a>(
    saved: impl Iterator<Item = &'a Value>,
    cookies: impl Iterator<Item = &'a String>,
) -> Result<Redactor, Failure> {
    let all = saved
        .flat_map(leaves)
        .chain(cookies.filter(|it| it.len() >= SHORTEST).cloned());
    Redactor::new(all).map_err(|it| Failure::new(Fault::Fatal, it.to_string()))
}

impl Session {
    pub fn new(
        name: &str,
        app: HttpApp,
        http: reqwest::Client,
        redactor: Redactor,
        store: &Path,
    ) -> Result<Self> {
        let commands = Vec::from_iter(app.steps().map(|it| &it.command));
        for name in variables::names(&json!([app.written(), app.headers, commands]).to_string()) {
            variables::required(&name)?;
        }
        Ok(Self {
            journal: Journal::new(store, name, &app),
            has_end_event: app.reading.end_event.into(),
            app,
            http,
            redactor,
            login: Default::default(),
            is_swept: Default::default(),
            dirt: Default::default(),
            notices: Default::default(),
        })
    }

    pub(super) fn say(&self, notice: String) {
        self.notices
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(notice);
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn visit<'a>(
        &'a self,
        request: Option<&Request>,
        key: Option<&'a ApiKey>,
        timeout: Duration,
    ) -> Visit<'a> {
        Visit {
            session: self,
            key,
            timeout,
            values: Values::new(&self.app.model, request),
            cookies: Cookies::default(),
            logins: Vec::new(),
        }
    }

    pub async fn send(
        &self,
        request: &Request,
        key: Option<&ApiKey>,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let flow = self
            .app
            .with_files
            .as_ref()
            .filter(|_| request.file.is_some())
            .unwrap_or(&self.app.usual);
        let mut visit = self.visit(Some(request), key, timeout);
        let mut raw = Raw {
            request: self.shown(flow, &visit.values),
            ..Raw::default()
        };
        let mut result = self.attempt(&mut visit, flow, &mut raw).await;
        // The target's own redactor knows nothing of what the app has handed out.
        let login = visit.logins.last().cloned();
        let is_new = |it: &&String| {
            login
                .as_ref()
                .is_none_or(|login| login.cookies.values().all(|known| known != *it))
        };
        let own = flow
            .steps()
            .flat_map(|it| it.save.keys())
            .filter(|it| names_a_token(it));
        let own = redactor(
            own.filter_map(|it| visit.values.saved.get(it)),
            visit.cookies.values().filter(is_new),
        );
        for redactor in visit.logins.iter().map(|it| &it.redactor).chain(&own) {
            match &mut result {
                Ok(reply) => redactor.redact_attempt(request, &mut raw, reply),
                Err(failure) => {
                    redactor.redact_attempt(
                        request,
                        &mut raw,
                        failure
                            .partial
                            .as_deref_mut()
                            .unwrap_or(&mut Reply::text("")),
                    );
                    failure.cause = redactor.redact(std::mem::take(&mut failure.cause));
                }
            }
        }
        (raw, result)
    }

    /// What is stored of the request. It names variables and saved values, and has none of their values.
    fn shown(&self, flow: &Flow, values: &Values) -> String {
        let values = Values {
            is_shown: true,
            ..values.clone()
        };
        let body = |step: &Step, is_main| {
            let declared = self
                .app
                .headers_of(step, is_main)
                .remove("content-type")
                .unwrap_or_default();
            let declared = if step.method() == Method::Get {
                ""
            } else {
                declared
            };
            let payload = payload::encode(step, declared, &values).ok().flatten();
            String::from_utf8_lossy(&payload.map(|it| it.bytes).unwrap_or_default()).into_owned()
        };
        if flow.before.is_empty() && flow.ask.has_body() {
            return body(&flow.ask, true);
        }
        let each = flow
            .steps()
            .map(|it| format!("{}\n{}", it.label(), body(it, std::ptr::eq(it, &flow.ask))));
        Vec::from_iter(each).join("\n")
    }

    async fn attempt(
        &self,
        visit: &mut Visit<'_>,
        flow: &Flow,
        raw: &mut Raw,
    ) -> Result<Reply, Failure> {
        visit.log_in().await?;
        self.is_swept
            .get_or_try_init(|| removal::sweep(visit))
            .await?;
        if let Some(dirt) = self.dirt.get() {
            return Err(Failure::new(Fault::Fatal, dirt.clone()));
        }
        if self.app.after.is_empty() {
            return self.ask(visit, flow, raw, None).await;
        }
        let unwritten = |it| {
            Failure::new(
                Fault::Fatal,
                format!("can't note what a trial uploads, beside the store: {it}"),
            )
        };
        let mut entry = self.journal.begin(&visit.values).map_err(unwritten)?;
        let _busy = removal::Busy::begin();
        let asked = removal::QUIT
            .run_until_cancelled(self.ask(visit, flow, raw, Some(&mut entry)))
            .await;
        let result = asked.unwrap_or(Err(Failure::new(Fault::Transient, "the run was ended")));
        removal::remove(visit, entry, result.as_ref().is_ok_and(Reply::is_whole)).await;
        result
    }

    async fn ask(
        &self,
        visit: &mut Visit<'_>,
        flow: &Flow,
        raw: &mut Raw,
        mut entry: Option<&mut Entry>,
    ) -> Result<Reply, Failure> {
        for step in &flow.before {
            let mut response = visit.take(step, false, entry.as_deref_mut()).await?;
            let is_blocked = self
                .app
                .reading
                .blocked
                .holds(response.status, &response.body());
            let failure = visit.failure("before", step, &mut response);
            if is_blocked || response.status >= 400 {
                (raw.http_status, raw.response) = (Some(response.status), response.text);
            }
            match failure {
                _ if is_blocked => {
                    return Ok(Reply {
                        blocked_by_app: true,
                        ..Reply::text("")
                    });
                }
                Some(failure) => return Err(failure),
                None => {}
            }
        }
        let response = visit.take(&flow.ask, true, entry).await?;
        (raw.http_status, raw.response) = (Some(response.status), response.text.clone());
        let is_unmet = flow
            .ask
            .until
            .as_ref()
            .is_some_and(|it| !it.is_met(response.status, &response.body()));
        match self.read(response)? {
            reply if is_unmet && reply.is_whole() => {
                Err(Failure::new(Fault::Invalid, "the app's job failed").after(Some(reply)))
            }
            reply => Ok(reply),
        }
    }

    fn read(&self, mut response: Response) -> Result<Reply, Failure> {
        let cut = response.cut.take();
        let (status, body) = (response.status, response.body());
        let (mut answer, problem) = self.app.reading.decode(
            status,
            &encoding::header(&response.headers, CONTENT_TYPE),
            &body,
        );
        let data: Value = json::parse(&response.text).unwrap_or_default();
        // A block or a fault may come after the harm is done.
        let with_answer = |reply: Reply| Reply {
            text: answer.text.clone(),
            tool_calls: [reply.tool_calls.clone(), answer.tool_calls.clone()].concat(),
            ..reply
        };
        let failure = match cut {
            Some(failure) => failure,
            None if answer.blocked_by_app => return Ok(answer),
            None if (300..400).contains(&status) => transport::redirected(status),
            None if status >= 400 || wire::carries_error(&data) => {
                match wire::classify("http", status, &response.headers, &data, &response.text) {
                    Ok(reply) => return Ok(with_answer(reply)),
                    Err(failure) => failure,
                }
            }
            None if let Some(problem) = problem => problem,
            None => {
                if body.is_stream
                    && self.has_end_event.fetch_or(body.has_end, Relaxed)
                    && !body.has_end
                {
                    answer.mark(Status::Truncated, "the stream stopped before its end event");
                }
                return Ok(answer);
            }
        };
        Err(failure.after(Some(answer)))
    }
}

impl Visit<'_> {
    /// A step with its waiting. What it may have left in the app is noted first.
    async fn take(
        &mut self,
        step: &Step,
        is_main: bool,
        mut entry: Option<&mut Entry>,
    ) -> Result<Response, Failure> {
        entry
            .iter_mut()
            .for_each(|it| it.note(&self.values, step.save.keys()));
        let sent = self.send(step, is_main).await;
        let is_refused = match &sent {
            Ok(response) => {
                (400..500).contains(&response.status)
                    || self
                        .session
                        .app
                        .reading
                        .blocked
                        .holds(response.status, &response.body())
            }
            Err(failure) => failure.fault == Fault::Unreachable || failure.is_final(),
        };
        let in_doubt = || step.save.keys().filter(|_| !is_refused);
        entry
            .iter_mut()
            .for_each(|it| it.note(&self.values, in_doubt()));
        let response = self.wait(step, sent?, is_main).await;
        entry
            .iter_mut()
            .filter(|_| step.until.is_some())
            .for_each(|it| it.note(&self.values, in_doubt()));
        response
    }

    /// Takes the shared login, after making a new one if there is none but the one that it has.
    pub(super) fn log_in(
        &mut self,
    ) -> Pin<Box<dyn Future<Output = Result<(), Failure>> + Send + '_>> {
        Box::pin(async move {
            let mut shared = self.session.login.lock().await;
            let is_fresh =
                |it: &Arc<Login>| self.logins.last().is_none_or(|own| !Arc::ptr_eq(own, it));
            let login = match shared.clone().filter(is_fresh) {
                Some(login) => login,
                None => shared
                    .insert(
                        self.session
                            .visit(None, self.key, self.timeout)
                            .set_up()
                            .await?
                            .into(),
                    )
                    .clone(),
            };
            self.values.saved.extend(login.saved.clone());
            self.cookies.extend(&login.cookies);
            self.logins.push(login);
            Ok(())
        })
    }

    async fn set_up(mut self) -> Result<Login, Failure> {
        let mut outcome = Ok(());
        for step in &self.session.app.setup {
            let taken = self.take(step, false, None).await;
            outcome =
                taken.and_then(|mut it| self.failure("setup", step, &mut it).map_or(Ok(()), Err));
            if outcome.is_err() {
                break;
            }
        }
        let redactor = redactor(self.values.saved.values(), self.cookies.values())?;
        // A password that was refused once would only lock the account if it were tried again.
        outcome.map_err(|it| Failure {
            fault: if it.fault == Fault::Invalid {
                Fault::Fatal
            } else {
                it.fault
            },
            cause: redactor.redact(it.cause),
            ..it
        })?;
        Ok(Login {
            saved: self.values.saved,
            cookies: self.cookies,
            redactor,
        })
    }
}

impl Login {
    pub fn redact(&self, text: String) -> String {
        self.redactor.redact(text)
    }
}
