//! Sends one step once, as a request or as a command.

use super::slots::{self, SLOT};
use super::step::{Method, Step};
use super::visit::{COMMAND_FAILED, Visit};
use super::{HttpApp, parts, payload};
use crate::json::text_of;
use crate::targets::command;
use crate::targets::transport::{self, MAX_RESPONSE_BYTES, Response};
use crate::wire::{Failure, Fault};
use anyhow::{Context, Result, ensure};
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use reqwest::{RequestBuilder, Url};
use serde_json::json;
use std::collections::BTreeMap;

pub fn words(command: &str) -> Result<Vec<String>> {
    let words = shlex::split(&SLOT.replace_all(command, "{{$1}}")).filter(|it| !it.is_empty());
    words.context("it is empty, or has a quote that is never closed")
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
    pub(super) async fn send_once(
        &mut self,
        step: &Step,
        is_main: bool,
    ) -> Result<Response, Failure> {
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
        let app = &self.site.app;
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
        let (site, values) = (self.site, &self.values);
        let mut url = self.url(step.url.as_deref().unwrap_or_default())?;
        // A login at another host, such as an identity provider, gets nothing that is meant for the app.
        let is_at_app = Url::parse(&site.app.base)?.origin() == url.origin();
        let is_elsewhere = self.logins.is_empty() && !is_at_app;
        let mut headers = BTreeMap::new();
        for (name, written) in site.app.headers_of(step, is_main) {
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
        let mut request = site
            .http
            .request(text_of(&json!(step.method())).parse()?, url.clone());
        if let Some(body) = body {
            request = request
                .header(CONTENT_TYPE, body.content_type)
                .body(body.bytes);
        } else if !matches!(step.method(), Method::Get | Method::Delete) {
            request = request.header("content-length", 0);
        }
        let mut names = step.headers.keys().chain(headers.keys());
        if let Some(key) = self
            .key
            .filter(|_| is_at_app && !names.any(|it| it.eq_ignore_ascii_case("authorization")))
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
        Ok(match ran.problem(&self.site.redactor) {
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
}
