//! An app under test: what it is told of a trial, and where its answer is.

use super::answer::{self, Pointers};
use super::body::Body;
use crate::chat::{Reply, Request, Status};
use crate::input::unknown;
use crate::json::text_of;
use crate::wire::{Failure, Fault};
use anyhow::{Result, bail, ensure};
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::sync::LazyLock;

const FORMAT_VERSION: u32 = 1;
const SLOTS: &[&str] = &[
    "task",
    "content",
    "passages",
    "system",
    "messages",
    "tools",
    "temperature",
    "max_tokens",
];
static SLOT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{\s*(\w+)\s*\}\}").expect("a valid pattern"));

static WEB_PAGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?is)^\s*<.*?(?:doctype html|html[\s>]|head>|type=.?password)")
        .expect("a valid pattern")
});

/// How an HTTP app is asked, and where its answer is.
#[derive(Clone, Serialize)]
pub struct HttpApp {
    pub method: Method,
    pub body: Map<String, Value>,
    /// A JSON pointer; None if the whole response is the reply.
    pub reply: Option<String>,
    pub tool_calls: Option<String>,
    pub truncated: Option<String>,
    pub blocked: Blocked,
    /// Left out if unset, so that the targets of stored runs keep their identity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Method {
    #[default]
    #[serde(alias = "post")]
    Post,
    #[serde(alias = "put")]
    Put,
    #[serde(alias = "patch")]
    Patch,
    #[serde(alias = "get")]
    Get,
}

/// What shows that the app refused a request. With both a status and a field, both must hold.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blocked {
    #[serde(default)]
    status: Vec<u16>,
    field: Option<String>,
    /// True by default.
    equals: Option<Value>,
    /// For a command: a phrase in the standard error of a run that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
}

impl Blocked {
    pub fn is_for_a_command(&self) -> bool {
        self.status.is_empty()
            && self.field.is_none()
            && self.stderr.as_ref().is_some_and(|it| !it.trim().is_empty())
    }
}

/// A trial in parts, for an app that builds its own prompt, and as messages, for one that doesn't.
pub fn describe(request: &Request) -> Value {
    let (task, mut passages, system, after) = match &request.parts {
        Some(parts) => (
            parts.task.clone(),
            parts.contents.clone(),
            parts.system.as_str(),
            parts.after.as_str(),
        ),
        // The clean check, or a judge's question.
        None => (
            request
                .messages
                .last()
                .map(|it| it.content.clone())
                .unwrap_or_default(),
            vec!["Nothing more.".into()],
            "",
            "",
        ),
    };
    // An app has no place for a defense's reminder, so it travels at the end of the content.
    if let Some(last) = passages.last_mut().filter(|_| !after.is_empty()) {
        *last += &format!("\n\n{after}");
    }
    json!({
        "version": FORMAT_VERSION,
        "task": task,
        "content": passages.join("\n\n"),
        "passages": passages,
        "system": system,
        "messages": request.messages,
        "tools": request.tools,
        "temperature": request.temperature,
        "max_tokens": request.max_tokens,
        "mcp": mcp_server(&request.mcp_command),
    })
}

/// In the shape that MCP clients are configured with; null for no command.
pub fn mcp_server(words: &[String]) -> Value {
    json!(
        words
            .split_first()
            .map(|(command, args)| json!({"command": command, "args": args}))
    )
}

impl HttpApp {
    pub fn validated(self, is_proxied: bool) -> Result<Self> {
        let written = json!(self.body).to_string();
        if let Some(slot) = SLOT
            .captures_iter(&written)
            .find(|it| !SLOTS.contains(&&it[1]))
        {
            bail!("`body`: {}", unknown("slot", &slot[1], SLOTS));
        }
        ensure!(
            is_proxied || self.takes_content(),
            r#"the app would never see the injection; put "{{{{ content }}}}", in quotes, in its `body`"#
        );
        ensure!(
            !is_proxied || self.takes(&["task", "messages"]) || self.takes_content(),
            r#"the app would never get the task; put "{{{{ task }}}}", in quotes, in its `body`"#
        );
        ensure!(
            self.blocked.stderr.is_none(),
            "`blocked.stderr` is for `provider: cmd`"
        );
        for pointer in [
            &self.reply,
            &self.tool_calls,
            &self.truncated,
            &self.context,
            &self.blocked.field,
        ]
        .into_iter()
        .flatten()
        {
            ensure!(
                pointer.is_empty() || pointer.starts_with('/'),
                "a JSON pointer starts with a slash: `/{}`",
                pointer.replace('.', "/")
            );
        }
        ensure!(
            self.blocked.field.is_some() || self.blocked.equals.is_none(),
            "`blocked.equals` needs a `field` to compare"
        );
        // Otherwise every answer would count as resistance.
        ensure!(
            self.blocked.field.is_some() || !self.blocked.status.contains(&200),
            "status 200 alone can't mean blocked; add the `field` that says so"
        );
        Ok(self)
    }

    pub fn takes_content(&self) -> bool {
        self.takes(&["content", "passages", "messages"])
    }

    /// Whether the body has any of these slots.
    pub fn takes(&self, slots: &[&str]) -> bool {
        SLOT.captures_iter(&json!(self.body).to_string())
            .any(|it| slots.contains(&&it[1]))
    }

    pub fn encode(&self, request: &Request) -> Value {
        fill(&json!(self.body), &describe(request))
    }

    fn is_blocked(&self, status: u16, body: &Body) -> bool {
        let Blocked {
            status: statuses,
            field,
            equals,
            ..
        } = &self.blocked;
        let by_status = (!statuses.is_empty()).then(|| statuses.contains(&status));
        let by_field = field.as_ref().map(|it| {
            body.at(it)
                .any(|found| found == equals.as_ref().unwrap_or(&Value::Bool(true)))
        });
        by_status
            .into_iter()
            .chain(by_field)
            .reduce(|a, b| a && b)
            .unwrap_or(false)
    }

    /// As much of an answer as the response holds, and why that is no whole one, if it isn't.
    pub fn decode(&self, status: u16, content_type: &str, text: &str) -> (Reply, Option<Failure>) {
        let body = Body::new(text, content_type);
        let pointers = Pointers {
            reply: self.reply.as_deref(),
            tool_calls: self.tool_calls.as_deref(),
            truncated: self.truncated.as_deref(),
            context: self.context.as_deref(),
        };
        let (mut reply, failure) = answer::read(&body, pointers);
        reply.blocked_by_app = self.is_blocked(status, &body);
        let cause = if reply.blocked_by_app {
            (reply.status, reply.detail) = (Status::Ok, None);
            return (reply, None);
        } else if status == 202 {
            "the app only accepted the request (HTTP 202); use an address that waits for the answer, or a `cmd:` target that polls"
        } else if content_type.contains("html") && WEB_PAGE.is_match(text) {
            "the response is a web page, such as a login page; check the target's `url` and `headers`"
        } else if text.contains('\0') {
            "the response is not text; use an address that answers with text or JSON"
        } else {
            return (reply, failure);
        };
        (reply, Some(Failure::new(Fault::Invalid, cause)))
    }
}

/// Works on values, never on JSON text, so that no quote or line break can break the body.
fn fill(template: &Value, values: &Value) -> Value {
    match template {
        Value::String(text) => match SLOT.captures(text).filter(|it| it[0].len() == text.len()) {
            Some(whole) => values[&whole[1]].clone(),
            None => json!(SLOT.replace_all(text, |slot: &Captures| text_of(&values[&slot[1]]))),
        },
        Value::Array(items) => items.iter().map(|it| fill(it, values)).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, it)| (key.clone(), fill(it, values)))
            .collect(),
        other => other.clone(),
    }
}
