//! Patterns over records and over tool calls.

use super::matcher::{Matcher, matches, meets, shows, validate_matcher};
use super::record::{Collections, Record};
use super::world::World;
use crate::chat::ToolCall;
use crate::input::{NameOr, one_or_many, unknown};
use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A call in a reference solution.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub tool: String,
    #[serde(default)]
    pub with: Record,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub min: Option<usize>,
    pub max: Option<usize>,
}

impl Bounds {
    pub fn hold(&self, count: usize) -> bool {
        (self.min.unwrap_or(0)..=self.max.unwrap_or(usize::MAX)).contains(&count)
    }
}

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
