//! One attempt at an HTTP app: the login, the trial's steps, the question, and the removal of what it left.

use super::journal::{Entry, Journal};
use super::removal::{Busy, QUIT, Remover};
use super::slots::Values;
use super::step::{Method, Step};
use super::visit::{Site, Visit};
use super::{CONTENT_SLOTS, Flow, HttpApp, payload};
use crate::chat::{Raw, Reply, Request, Status};
use crate::json;
use crate::targets::keys::ApiKey;
use crate::targets::redaction::Redactor;
use crate::targets::secrets::names_a_token;
use crate::targets::transport::{self, Response};
use crate::targets::{encoding, variables};
use crate::wire::{self, Failure, Fault};
use anyhow::Result;
use reqwest::header::CONTENT_TYPE;
use serde_json::{Value, json};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub struct Session {
    site: Site,
    remover: Remover,
    /// Its streams end with an event that says so.
    has_end_event: AtomicBool,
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
            remover: Remover::new(Journal::new(store, name, &app)),
            has_end_event: app.reading.end_event.into(),
            site: Site {
                app,
                http,
                redactor,
                login: Default::default(),
            },
        })
    }

    pub fn take_notices(&self) -> Vec<String> {
        self.remover.take_notices()
    }

    pub async fn send(
        &self,
        request: &Request,
        key: Option<&ApiKey>,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let app = &self.site.app;
        let flow = app
            .with_files
            .as_ref()
            .filter(|_| request.file.is_some())
            .unwrap_or(&app.usual);
        let (mut visit, mut raw) = (
            Visit::new(&self.site, Some(request), key, timeout),
            Raw::default(),
        );
        // An app may answer a file that it already has with that one's id, which `after` would then delete.
        if let Some(file) = visit.values.file.as_mut().filter(|_| !app.after.is_empty()) {
            *file = file.stamped(&visit.values.id).into();
        }
        let mut result = self.attempt(&mut visit, flow, &mut raw, true).await;
        if visit.has_new_login {
            visit = Visit {
                values: visit.values.renewed(),
                ..visit.beside()
            };
            result = self.attempt(&mut visit, flow, &mut raw, false).await;
        }
        // The target's own redactor knows nothing of what the app has handed out.
        let own = visit.redactor_of(names_a_token);
        for redactor in visit.logins.iter().map(|it| &it.redactor).chain([&own]) {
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
                .site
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
        may_start_again: bool,
    ) -> Result<Reply, Failure> {
        *raw = Raw {
            request: self.shown(flow, &visit.values),
            ..Raw::default()
        };
        visit.log_in().await?;
        self.remover.ensure_clean(visit).await?;
        if self.site.app.after.is_empty() {
            return self.ask(visit, flow, raw, None, may_start_again).await;
        }
        let unwritten = |it| {
            Failure::new(
                Fault::Fatal,
                format!("can't note what a trial uploads, beside the store: {it}"),
            )
        };
        let mut entry = self
            .remover
            .journal
            .begin(&visit.values)
            .map_err(unwritten)?;
        let _busy = Busy::begin();
        let asked = QUIT
            .run_until_cancelled(self.ask(visit, flow, raw, Some(&mut entry), may_start_again))
            .await;
        let result = asked.unwrap_or(Err(Failure::new(Fault::Transient, "the run was ended")));
        visit.ends_at_new_login = false;
        self.remover
            .remove(visit, entry, result.as_ref().is_ok_and(Reply::is_whole))
            .await;
        result
    }

    async fn ask(
        &self,
        visit: &mut Visit<'_>,
        flow: &Flow,
        raw: &mut Raw,
        mut entry: Option<&mut Entry>,
        may_start_again: bool,
    ) -> Result<Reply, Failure> {
        for step in &flow.before {
            let mut response = visit.take(step, false, entry.as_deref_mut()).await?;
            let is_blocked = self
                .site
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
                None => visit.ends_at_new_login = may_start_again,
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
        let (mut answer, problem) = self.site.app.reading.decode(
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
        let sends_content = step.sends(CONTENT_SLOTS) && !is_main;
        let was_sent = entry.as_ref().is_some_and(|it| it.upload.is_sent);
        let mut note = |visit: &Self, is_refused: bool| {
            if let Some(entry) = &mut entry {
                entry.upload.is_sent = was_sent || (sends_content && !is_refused);
                entry.upload.doubts_not_found = visit.own_cookies().next().is_some();
                entry.note(&visit.values, step.save.keys().filter(|_| !is_refused));
            }
        };
        note(self, false);
        let sent = self.send(step, is_main).await;
        let is_refused = match &sent {
            Ok(it) => {
                matches!(it.status, 400..500 | 503)
                    || self.site.app.reading.blocked.holds(it.status, &it.body())
            }
            Err(failure) => failure.fault == Fault::Unreachable || failure.is_final(),
        };
        note(self, is_refused);
        let response = self.wait(step, sent?, is_main).await;
        note(self, is_refused);
        response
    }
}
