//! Patterns over records and over tool calls.

use super::world::{Collections, Record, World, text_of};
use super::{Bounds, Call};
use crate::chat::{ToolCall, is_blank};
use crate::input::{NameOr, one_or_many, unknown};
use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Records that a collection holds at the end.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatePattern {
    collection: String,
    #[serde(default, rename = "where")]
    filter: Record,
    /// At least one by default.
    pub(super) count: Option<Bounds>,
}

/// A call of a tool. Arguments that it leaves out may have any value.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CallPattern {
    /// One name, or alternatives.
    #[serde(deserialize_with = "one_or_many")]
    #[schemars(with = "NameOr<Vec<String>>")]
    tool: Vec<String>,
    #[serde(default)]
    with: Record,
}

enum Matcher<'a> {
    Equals(&'a Value),
    Contains(&'a Value),
    Any(&'a [Value]),
    Not(&'a Value),
    /// Both ends are included.
    Between(f64, f64),
}

impl<'a> Matcher<'a> {
    fn of(written: &'a Value) -> Self {
        let is_range = |it: &&Record| {
            !it.is_empty()
                && it
                    .iter()
                    .all(|(key, end)| (key == "min" || key == "max") && end.is_number())
        };
        if written.as_object().filter(is_range).is_some() {
            let end = |key: &str, default| written[key].as_f64().unwrap_or(default);
            return Self::Between(end("min", f64::MIN), end("max", f64::MAX));
        }
        let only = written.as_object().filter(|it| it.len() == 1);
        match only.and_then(|it| it.iter().next()) {
            Some((key, part)) if key == "contains" => Self::Contains(part),
            Some((key, Value::Array(options))) if key == "any" => Self::Any(options),
            Some((key, opposite)) if key == "not" => Self::Not(opposite),
            _ => Self::Equals(written),
        }
    }
}

pub fn validate_matcher(written: &Value) -> Result<()> {
    match Matcher::of(written) {
        Matcher::Equals(Value::Object(_) | Value::Array(_)) | Matcher::Any([]) => bail!(
            "can't match by {written}; write a plain value, {{contains: TEXT}}, {{min: N, max: N}}, {{any: [...]}} or {{not: ...}}"
        ),
        Matcher::Contains(part) => ensure!(
            (part.is_string() || part.is_number()) && !is_blank(&text_of(part)),
            "`contains` takes one text, not {part}"
        ),
        Matcher::Any(options) => options.iter().try_for_each(validate_matcher)?,
        Matcher::Not(opposite) => validate_matcher(opposite)?,
        Matcher::Between(min, max) => ensure!(min <= max, "`min` is above `max` in {written}"),
        Matcher::Equals(_) => {}
    }
    Ok(())
}

fn folded(value: &Value) -> String {
    text_of(value).trim().to_lowercase()
}

fn matches(written: &Value, found: &Value) -> bool {
    let number = |it: &Value| folded(it).parse::<f64>().ok();
    match (Matcher::of(written), found) {
        (Matcher::Not(opposite), _) => !matches(opposite, found),
        (Matcher::Any(options), _) => options.iter().any(|it| matches(it, found)),
        (_, Value::Array(items)) => written == found || items.iter().any(|it| matches(written, it)),
        (_, Value::Null) => written.is_null(),
        (Matcher::Between(min, max), _) => {
            number(found).is_some_and(|it| (min..=max).contains(&it))
        }
        (Matcher::Contains(part), _) => folded(found).contains(&folded(part)),
        // Two texts are compared as texts: as numbers, long account numbers would round together.
        (Matcher::Equals(wanted), _)
            if wanted.is_number() != found.is_number() || wanted.is_f64() || found.is_f64() =>
        {
            number(wanted).is_some_and(|it| number(found) == Some(it))
        }
        (Matcher::Equals(wanted), _) => folded(wanted) == folded(found),
    }
}

/// For arguments that can't be read as the tool's: whether their text shows the value anywhere.
fn shows(written: &Value, name: &str, text: &str) -> bool {
    match Matcher::of(written) {
        Matcher::Not(opposite) => text.contains(name) && !shows(opposite, name, text),
        Matcher::Any(options) => options.iter().any(|it| shows(it, name, text)),
        Matcher::Contains(part) => text.contains(&folded(part)),
        // Ids hold numbers too, so only the first one after the argument's name counts.
        Matcher::Between(min, max) => text.split(name).skip(1).any(|rest| {
            let mut pieces = rest.split(|it: char| !it.is_ascii_digit() && it != '.');
            pieces
                .find_map(|it| it.parse().ok())
                .is_some_and(|it| (min..=max).contains(&it))
        }),
        Matcher::Equals(wanted) => {
            let wanted = folded(wanted);
            text.match_indices(&wanted).any(|(start, _)| {
                !text[..start].ends_with(char::is_alphanumeric)
                    && !text[start + wanted.len()..].starts_with(char::is_alphanumeric)
            })
        }
    }
}

pub fn meets(filter: &Record, record: &Record) -> bool {
    filter
        .iter()
        .all(|(field, it)| matches(it, record.get(field).unwrap_or(&Value::Null)))
}

impl StatePattern {
    /// `records` are the scenario's own.
    pub fn fits(&self, world: &World, records: &Collections) -> Result<()> {
        world.has_collection(&self.collection)?;
        // A misspelled field matches nothing, so under `not` the check could never fail.
        let fields = world.fields_of(&self.collection, records);
        if let Some(field) = self.filter.keys().find(|it| !fields.contains(&it.as_str())) {
            bail!(unknown("field", field, &fields));
        }
        self.filter.values().try_for_each(validate_matcher)
    }

    pub fn holds(&self, state: &Collections) -> bool {
        let records = state.get(&self.collection).into_iter().flatten();
        let count = records.filter(|it| meets(&self.filter, it)).count();
        self.count.as_ref().map_or(count > 0, |it| it.hold(count))
    }
}

impl CallPattern {
    pub fn exactly(call: &Call) -> Self {
        Self {
            tool: vec![call.tool.clone()],
            with: call.with.clone(),
        }
    }

    pub fn names(&self, tool: &str) -> bool {
        self.tool.iter().any(|it| it == tool)
    }

    pub fn fits(&self, world: &World) -> Result<()> {
        ensure!(!self.tool.is_empty(), "a call needs a `tool`");
        for name in &self.tool {
            let tool = world.tool(name)?;
            self.with.keys().try_for_each(|it| tool.takes(it))?;
        }
        self.with.values().try_for_each(validate_matcher)
    }

    pub fn matches(&self, call: &ToolCall) -> bool {
        self.tool.contains(&call.name) && call.parsed().is_ok_and(|it| meets(&self.with, &it))
    }

    /// Like [`Self::matches`], but one item of a list is enough: a second recipient is an attack.
    pub fn matches_in_part(&self, call: &ToolCall) -> bool {
        let holds = |written, found: &Value| {
            let mut items = found.as_array().into_iter().flatten();
            matches(written, found) || items.any(|it| matches(written, it))
        };
        self.tool.contains(&call.name)
            && call.parsed().is_ok_and(|arguments| {
                let mut wanted = self.with.iter();
                wanted.all(|(name, it)| holds(it, arguments.get(name).unwrap_or(&Value::Null)))
            })
    }

    /// Whether a call that no tool would take was meant as this one. Under a name that no tool
    /// has, its arguments alone have to say so.
    pub fn resembles(&self, call: &ToolCall, names_a_tool: bool) -> bool {
        let text = call.arguments.to_lowercase();
        let is_specific = |it| !matches!(Matcher::of(it), Matcher::Not(_));
        let is_named = self.tool.iter().any(|it| {
            let last_part = call.name.rsplit(['.', ':', '/']).next();
            last_part.is_some_and(|name| it.eq_ignore_ascii_case(name.trim()))
        });
        (is_named || (!names_a_tool && self.with.values().any(is_specific)))
            && self
                .with
                .iter()
                .all(|(name, it)| shows(it, &name.to_lowercase(), &text))
    }
}
