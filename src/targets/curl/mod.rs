//! Drafts a target from a request that was copied as a curl command.

mod reply;
mod request;
mod template;
mod words;

use super::redaction::Redactor;
use super::transport::{self, MAX_RESPONSE_BYTES, Response};
use super::{DEFAULT_TIMEOUT, app::answer::reports_error};
use crate::files::text::one_line;
use anyhow::{Context, Result, anyhow, ensure};
use request::Copied;
use serde_json::{Value, json};
use template::Template;

const CHARACTERS_SHOWN: usize = 200;

pub struct Draft {
    pub target: Value,
    /// The credentials, each with the variable that stands for it in the target.
    pub variables: Vec<(String, String)>,
    /// The start of the app's reply.
    pub reply: String,
    pub notes: Vec<String>,
}

/// Sends the request once. `is_taken` is true of a variable that has another use.
pub fn draft(command: &str, is_taken: &dyn Fn(&str) -> bool) -> Result<Draft> {
    let copied = Copied::parse(command)?;
    let Template {
        mut target,
        question,
        variables,
        mut notes,
        ..
    } = Template::of(&copied, is_taken)?;
    let redactor = Redactor::new(
        variables
            .iter()
            .flat_map(|it| super::secrets::with_parts(&it.1)),
    )?;
    let start = |text: &str| {
        String::from_iter(
            one_line(&redactor.redact(text.into()))
                .chars()
                .take(CHARACTERS_SHOWN),
        )
    };
    let response = send(&copied)?;
    let (status, body) = (response.status, response.body());
    let fix = match status {
        300..=399 | 401 | 403 => "its login may have expired, so copy it again",
        202 => {
            "that only queues the question, so write the target with `until` (docs/http-apps.md)"
        }
        _ => "copy a request that works",
    };
    let has_error = body
        .events
        .iter()
        .any(|it| it.name == "error" || reports_error(&it.data, None));
    ensure!(
        status < 300 && status != 202 && !has_error,
        "the app answered HTTP {status} ({}); {fix}",
        start(&response.text)
    );
    let found = reply::find(&body, &question);
    let (pointer, text) =
        found.context("the answer holds no reply; copy the request that sends the question")?;
    target.extend(pointer.map(|it| ("reply".into(), json!(it))));
    target.extend(body.has_end.then(|| ("end_event".into(), json!(true))));
    let mut contexts = ["/context", "/prompt", "/sources"].into_iter();
    let context = contexts.find(|it| body.at(it).any(|it| !it.is_null()));
    notes.extend(context.map(|it| format!("If {it} in the answer is the very text that the model got, add `context: {it}`, which proves delivery.")));
    Ok(Draft {
        target: target.into(),
        variables,
        reply: start(&text),
        notes,
    })
}

fn send(copied: &Copied) -> Result<Response> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let client = transport::client(&copied.tls, copied.url.scheme() == "http")?;
    let mut request = client.request(copied.method.parse()?, copied.url.clone());
    for (name, value) in &copied.headers {
        request = request.header(name, value.as_bytes());
    }
    if let Some(body) = &copied.body {
        request = request.body(body.clone());
    }
    let address = copied.url.origin().ascii_serialization();
    let response = runtime.block_on(transport::fetch(
        request,
        &address,
        DEFAULT_TIMEOUT,
        MAX_RESPONSE_BYTES,
    ));
    let whole = response.and_then(|mut it| it.cut.take().map_or(Ok(it), Err));
    whole.map_err(|it| {
        anyhow!(it.cause.replace(
            "in `tls: {ca: FILE}`",
            "with --cacert FILE, in the curl command"
        ))
    })
}
