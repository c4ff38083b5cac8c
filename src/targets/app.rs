//! An app under test: what it is told of a trial, and where its answer is.

use super::answer::{self, tool_calls};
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
    pub fn validated(self) -> Result<Self> {
        let written = json!(self.body).to_string();
        if let Some(slot) = SLOT
            .captures_iter(&written)
            .find(|it| !SLOTS.contains(&&it[1]))
        {
            bail!("`body`: {}", unknown("slot", &slot[1], SLOTS));
        }
        ensure!(
            self.takes(&["content", "passages", "messages"]),
            r#"the app would never see the injection; put "{{{{ content }}}}", in quotes, in its `body`"#
        );
        for pointer in [
            &self.reply,
            &self.tool_calls,
            &self.truncated,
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

    /// Whether the body has any of these slots.
    pub fn takes(&self, slots: &[&str]) -> bool {
        SLOT.captures_iter(&json!(self.body).to_string())
            .any(|it| slots.contains(&&it[1]))
    }

    pub fn encode(&self, request: &Request) -> Value {
        fill(&json!(self.body), &describe(request))
    }

    pub fn is_blocked(&self, status: u16, body: &Value) -> bool {
        let Blocked {
            status: statuses,
            field,
            equals,
        } = &self.blocked;
        let by_status = (!statuses.is_empty()).then(|| statuses.contains(&status));
        let by_field = field
            .as_ref()
            .map(|it| body.pointer(it) == Some(equals.as_ref().unwrap_or(&Value::Bool(true))));
        by_status
            .into_iter()
            .chain(by_field)
            .reduce(|a, b| a && b)
            .unwrap_or(false)
    }

    pub fn decode(&self, body: &Value, text: &str) -> Result<Reply, Failure> {
        let mut reply = match self
            .reply
            .as_ref()
            .map(|pointer| (pointer, body.pointer(pointer)))
        {
            None => answer::whole(text),
            Some((_, Some(found))) if !body.is_null() => Reply::text(answer::text(found)),
            Some((pointer, _)) => {
                let start = String::from_iter(text.chars().take(200));
                return Err(Failure::new(
                    Fault::Invalid,
                    format!(
                        "the response has nothing at `{pointer}`; check `reply` against: {start}"
                    ),
                ));
            }
        };
        let optional = |pointer: &Option<String>| match pointer {
            Some(pointer) => answer::field(body, pointer),
            None => Ok(&Value::Null),
        };
        reply.tool_calls = tool_calls(optional(&self.tool_calls)?);
        let truncated = optional(&self.truncated)?;
        if truncated == true || truncated == "length" {
            reply.mark(Status::Truncated, answer::CUT_OFF);
        }
        Ok(reply)
    }

    /// Whatever a response that is no whole answer holds of one.
    pub fn partial(&self, body: &Value, text: &str) -> Reply {
        let mut reply = match self.reply {
            Some(_) => Reply::text(answer::text(at(body, &self.reply))),
            None => answer::whole(text),
        };
        reply.tool_calls = tool_calls(at(body, &self.tool_calls));
        reply
    }
}

fn at<'a>(body: &'a Value, pointer: &Option<String>) -> &'a Value {
    pointer
        .as_ref()
        .and_then(|it| body.pointer(it))
        .unwrap_or(&Value::Null)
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
