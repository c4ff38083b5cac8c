//! A request or a command, as `fencepost.yaml` describes it.

use super::body::Body;
use super::reading::Pointers;
use super::slots;
use crate::json::{one_or_many, text_of};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::time::Duration;

/// In `save`, what comes before the name of a header or a cookie.
pub const HEADER: &str = "header:";
pub const COOKIE: &str = "cookie:";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    pub url: Option<String>,
    pub command: Option<String>,
    pub method: Option<Method>,
    /// A null one takes back the target's.
    pub headers: BTreeMap<String, Option<String>>,
    pub body: Option<Value>,
    pub form: Option<Map<String, Value>>,
    pub multipart: Option<Map<String, Value>>,
    pub save: BTreeMap<String, String>,
    pub until: Option<Until>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Method {
    #[serde(alias = "post")]
    Post,
    #[serde(alias = "put")]
    Put,
    #[serde(alias = "patch")]
    Patch,
    #[serde(alias = "get")]
    Get,
    #[serde(alias = "delete")]
    Delete,
}

/// Repeats a step. With no `field`, it waits for a status from 200 to 299 other than 202.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Until {
    pub field: Pointers,
    /// One value or a list of them. True by default.
    pub equals: Option<Value>,
    /// In place of `equals`: the values that mean "not yet".
    pub not: Option<Value>,
    #[serde(deserialize_with = "duration", skip_serializing)]
    pub every: Option<Duration>,
    #[serde(deserialize_with = "duration", skip_serializing)]
    pub within: Option<Duration>,
    /// Sent in place of the step, from the second time on.
    pub request: Option<Box<Step>>,
}

fn duration<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    let text = text_of(&Value::deserialize(deserializer)?);
    let seconds = text
        .parse()
        .ok()
        .and_then(|it| Duration::try_from_secs_f64(it).ok());
    let parsed = seconds
        .or(humantime::parse_duration(&text).ok())
        .filter(|it| !it.is_zero());
    parsed.map(Some).ok_or(serde::de::Error::custom(
        "a time belongs here, such as 500ms, 30s or 5m",
    ))
}

impl Step {
    pub fn has_body(&self) -> bool {
        self.body.is_some() || self.form.is_some() || self.multipart.is_some()
    }

    pub fn method(&self) -> Method {
        let is_poll =
            !self.has_body() && self.until.as_ref().is_some_and(|it| it.request.is_none());
        self.method
            .unwrap_or(if is_poll { Method::Get } else { Method::Post })
    }

    /// All of it that may hold slots.
    pub fn templates(&self) -> Value {
        json!([
            self.url,
            self.command,
            self.headers,
            self.body,
            self.form,
            self.multipart
        ])
    }

    /// A command is told all of a trial.
    pub fn takes(&self, wanted: &[&str]) -> bool {
        self.command.is_some() || self.sends(wanted)
    }

    /// A command may only be looking at what it is told.
    pub fn sends(&self, wanted: &[&str]) -> bool {
        slots::names(&self.templates()).any(|it| wanted.contains(&it))
    }

    /// The names of the saved values that it uses.
    pub fn needs(&self) -> Vec<String> {
        let templates = self.templates();
        slots::written(&templates)
            .filter_map(|it| Some(it.strip_prefix("saved.")?.into()))
            .collect()
    }

    /// For messages. An address may hold a key in its query.
    pub fn label(&self) -> String {
        match (&self.command, &self.url) {
            (Some(command), _) => format!(
                "`{}`",
                command.split_whitespace().next().unwrap_or_default()
            ),
            (_, url) => {
                let url = url
                    .as_deref()
                    .unwrap_or_default()
                    .split('?')
                    .next()
                    .unwrap_or_default();
                format!(
                    "{} {}",
                    text_of(&json!(self.method())),
                    &url[crate::targets::address::origin(url).len()..]
                )
            }
        }
    }
}

impl Until {
    /// The last value, since a stream may report several.
    pub fn state<'a>(&self, body: &'a Body) -> Option<&'a Value> {
        self.field.iter().find_map(|it| body.at(it).last())
    }

    pub fn has_failed(&self, body: &Body) -> bool {
        let state = self
            .state(body)
            .map(text_of)
            .unwrap_or_default()
            .to_lowercase();
        ["fail", "error", "cancel"]
            .iter()
            .any(|word| state.contains(word))
    }

    pub fn is_met(&self, status: u16, body: &Body) -> bool {
        let state = self.state(body).map(text_of);
        let is_among = |values: &Value| {
            one_or_many(values).iter().any(|it| {
                state
                    .as_ref()
                    .is_some_and(|state| state.eq_ignore_ascii_case(&text_of(it)))
            })
        };
        (200..300).contains(&status)
            && match &self.not {
                _ if self.field.is_empty() => status != 202,
                Some(values) => !is_among(values) && !self.has_failed(body),
                None => is_among(self.equals.as_ref().unwrap_or(&Value::Bool(true))),
            }
    }
}
