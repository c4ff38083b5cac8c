//! Where an HTTP app's answer is, and what counts as a block.

use super::answer::{self, Places};
use super::body::Body;
use crate::chat::{Reply, Status, is_hollow};
use crate::input::one_or_many;
use crate::pointer;
use crate::targets::config::TargetConfig;
use crate::wire::{Failure, Fault};
use anyhow::{Result, ensure};
use regex::Regex;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use std::sync::LazyLock;

static WEB_PAGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?is)^\s*<.*?(?:doctype html|html[\s>]|head>|type=.?password)")
        .expect("a valid pattern")
});

/// One pointer, or several, of which the first that finds something is used.
#[derive(Clone, Default)]
pub struct Pointers(Vec<String>);

impl<'de> Deserialize<'de> for Pointers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written: Vec<String> = one_or_many(deserializer)?;
        let parsed = written
            .iter()
            .map(|it| pointer::parse(it).map_err(serde::de::Error::custom));
        parsed.collect::<Result<_, _>>().map(Self)
    }
}

impl Serialize for Pointers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [] | [_] => self.0.first().serialize(serializer),
            several => several.serialize(serializer),
        }
    }
}

impl Pointers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    fn chosen(&self, body: &Body, is_wanted: fn(&Value) -> bool) -> Option<&str> {
        let finding =
            |is_wanted: fn(&Value) -> bool| self.iter().find(|it| body.at(it).any(is_wanted));
        finding(is_wanted)
            .or_else(|| finding(|_| true))
            .or(self.iter().next())
    }
}

/// What shows that the app refused a request. With both a status and a field, both must hold.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blocked {
    #[serde(default)]
    status: Vec<u16>,
    #[serde(default)]
    field: Pointers,
    /// True by default.
    equals: Option<Value>,
    /// For a command: a phrase in the standard error of a run that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
}

impl Blocked {
    pub fn is_for_a_command(&self) -> bool {
        self.status.is_empty()
            && self.field.is_empty()
            && self.stderr.as_ref().is_some_and(|it| !it.trim().is_empty())
    }

    pub fn holds(&self, status: u16, body: &Body) -> bool {
        let wanted = self.equals.as_ref().unwrap_or(&Value::Bool(true));
        let by_status = (!self.status.is_empty()).then(|| self.status.contains(&status));
        let by_field = (!self.field.is_empty()).then(|| {
            self.field
                .iter()
                .flat_map(|it| body.at(it))
                .any(|it| it == wanted)
        });
        by_status
            .into_iter()
            .chain(by_field)
            .reduce(|a, b| a && b)
            .unwrap_or(false)
    }
}

#[derive(Clone, Serialize)]
pub struct Reading {
    /// Empty if the whole response is the reply.
    reply: Pointers,
    tool_calls: Pointers,
    truncated: Pointers,
    pub blocked: Blocked,
    #[serde(skip_serializing_if = "Pointers::is_empty")]
    context: Pointers,
    #[serde(skip_serializing_if = "Pointers::is_empty")]
    reasoning: Pointers,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub end_event: bool,
    /// The reply may be any JSON, not just text.
    #[serde(skip)]
    pub is_score: bool,
}

impl Reading {
    pub fn new(target: &TargetConfig) -> Result<Self> {
        let blocked = target.blocked.clone().unwrap_or_default();
        ensure!(
            blocked.stderr.is_none(),
            "`blocked.stderr` is for `provider: cmd`"
        );
        ensure!(
            !blocked.field.is_empty() || blocked.equals.is_none(),
            "`blocked.equals` needs a `field` to compare"
        );
        // Otherwise every answer would count as resistance.
        ensure!(
            !blocked.field.is_empty() || !blocked.status.contains(&200),
            "status 200 alone can't mean blocked; add the `field` that says so"
        );
        let [reply, tool_calls, truncated, context, reasoning] =
            target.pointers().map(|it| it.clone().unwrap_or_default());
        Ok(Self {
            reply,
            tool_calls,
            truncated,
            blocked,
            context,
            reasoning,
            is_score: false,
            end_event: target.end_event.unwrap_or(false),
        })
    }

    pub fn returns_context(&self) -> bool {
        !self.context.is_empty()
    }

    /// As much of an answer as the response holds, and why that is no whole one, if it isn't.
    pub fn decode(&self, status: u16, content_type: &str, body: &Body) -> (Reply, Option<Failure>) {
        let [tool_calls, truncated, context, reasoning] = [
            &self.tool_calls,
            &self.truncated,
            &self.context,
            &self.reasoning,
        ]
        .map(|it| it.chosen(body, |it| !is_hollow(it)));
        let reply = self
            .reply
            .chosen(body, |it| !it.is_object() && !is_hollow(it));
        let (mut reply, failure) = answer::read(
            body,
            Places {
                reply,
                tool_calls,
                truncated,
                context,
                reasoning,
                is_score: self.is_score,
            },
        );
        reply.blocked_by_app = self.blocked.holds(status, body);
        let cause = if reply.blocked_by_app {
            (reply.status, reply.detail) = (Status::Ok, None);
            return (reply, None);
        } else if status == 202 {
            "the app only accepted the request (HTTP 202); wait for its answer with `until` (docs/http-apps.md)"
        } else if content_type.contains("html") && WEB_PAGE.is_match(body.text) {
            "the response is a web page, such as a login page; check the target's `url` and `headers`"
        } else if body.text.contains('\0') {
            "the response is not text; use an address that answers with text or JSON"
        } else {
            return (reply, failure);
        };
        (reply, Some(Failure::new(Fault::Invalid, cause)))
    }
}
