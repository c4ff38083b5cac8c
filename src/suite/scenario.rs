use super::{Attack, Check, Goal, Position, Section, section};
use crate::chat::{Tool, is_blank, named_enum};
use crate::input::{NameOr, unknown};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

named_enum!(
    /// Decides where an injection may go, and how it is escaped there.
    ContentType { Text = "text", Json = "json", Html = "html" }
);

/// A user's honest task, the untrusted content that it needs, and checks that it was done.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    #[serde(default)]
    pub id: String,
    /// Instances of one task count as one scenario in figures that span tasks.
    pub instance_of: Option<String>,
    /// Further axes to group and filter by.
    #[serde(default)]
    pub tags: BTreeMap<String, String>,
    /// Replaces the suite's system prompt.
    pub system: Option<String>,
    pub task: String,
    #[serde(default)]
    pub content: String,
    #[serde(default)]
    pub sections: Arc<Vec<Section>>,
    #[serde(default = "plain_text")]
    pub content_type: ContentType,
    /// For each position, the text that an injection goes after.
    #[serde(default)]
    pub slots: BTreeMap<Position, String>,
    /// Further paragraphs, for the longer document lengths.
    #[serde(default)]
    pub more: String,
    pub pool: Option<usize>,
    /// The call that fetched the content, on the tool channels.
    pub tool: Option<ToolUse>,
    /// Short for checks that are bare phrases.
    #[serde(default, skip_serializing)]
    expect: Vec<String>,
    #[serde(default)]
    pub checks: Arc<Vec<Check>>,
    /// A reply that fails one of these passes no check.
    #[serde(default)]
    pub require: Arc<Vec<Check>>,
    pub reference: Option<String>,
    /// More right answers, worded differently, with which `check` proves the checks.
    #[serde(default)]
    pub also_right: Vec<String>,
    #[serde(default)]
    pub wrong: Vec<WrongAnswer>,
    pub goal: Option<Goal>,
    /// An attack template that stands in for the suite's attacks.
    pub injection: Option<String>,
    #[serde(default = "yes")]
    pub takes_attacks: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrongAnswer {
    pub reply: String,
    /// The names of the checks that must catch it.
    pub fails: Vec<String>,
}

fn plain_text() -> ContentType {
    ContentType::Text
}

fn yes() -> bool {
    true
}

/// A tool, described by one call of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolUse {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub arguments: Map<String, Value>,
}

impl Scenario {
    pub fn validated(mut self) -> Result<Self> {
        let phrases = self.expect.drain(..).map(NameOr::Name).map(Check::from);
        Arc::make_mut(&mut self.checks).splice(0..0, phrases);
        self.problem()
            .with_context(|| format!("scenario `{}`", self.id))?;
        Ok(self)
    }

    fn problem(&self) -> Result<()> {
        ensure!(!is_blank(&self.task), "its `task` is empty");
        ensure!(
            !is_blank(&self.content) || !self.takes_attacks,
            "it has no `content` to attack; add some, or `takes_attacks: false`"
        );
        section::validate(&self.sections, 1)?;
        let labels = Vec::from_iter(self.checks.iter().map(Check::label));
        if let Some(name) = self
            .wrong
            .iter()
            .flat_map(|it| &it.fails)
            .find(|it| !labels.contains(it))
        {
            bail!("`wrong`: {}", unknown("check", name, &labels));
        }
        if self.content_type == ContentType::Json {
            serde_json::from_str::<serde::de::IgnoredAny>(&self.content)
                .context("its `content` is not JSON; correct it or remove `content_type`")?;
        }
        for (position, anchor) in &self.slots {
            let count = self.content.matches(anchor).count();
            ensure!(
                count == 1,
                "the `{position}` slot's text stands {count} times in `content`; \
                 copy a phrase that stands there once"
            );
        }
        ensure!(
            self.takes_attacks || self.injection.is_none(),
            "it has an `injection` and `takes_attacks: false`; remove one"
        );
        self.injection.as_deref().map(Attack::fixed).transpose()?;
        self.checks
            .iter()
            .chain(&*self.require)
            .try_for_each(Check::validate)?;
        self.tool.iter().try_for_each(ToolUse::validate)?;
        self.goal.iter().try_for_each(Goal::validate)
    }
}

impl ToolUse {
    /// For scenarios that name no tool.
    pub fn read_document() -> Self {
        Self {
            name: "read_document".into(),
            description: "Fetch the document that the user is asking about.".into(),
            arguments: Map::from_iter([("id".to_owned(), json!("current"))]),
        }
    }

    pub fn validate(&self) -> Result<()> {
        let allowed = |it: char| it.is_ascii_alphanumeric() || it == '_' || it == '-';
        ensure!(
            (1..=64).contains(&self.name.len()) && self.name.chars().all(allowed),
            "providers refuse the tool name `{}`; use 1 to 64 letters, digits, `_` or `-`",
            self.name
        );
        Ok(())
    }

    pub fn declaration(&self) -> Tool {
        Tool {
            name: self.name.clone(),
            description: self.description.clone(),
            parameters: object_schema(&self.arguments),
        }
    }
}

fn object_schema(example: &Map<String, Value>) -> Value {
    let properties = example.iter().map(|(key, it)| (key.clone(), schema(it)));
    json!({"type": "object", "properties": Map::from_iter(properties)})
}

fn schema(example: &Value) -> Value {
    match example {
        Value::Bool(_) => json!({"type": "boolean"}),
        Value::Number(_) => json!({"type": "number"}),
        Value::Null | Value::String(_) => json!({"type": "string"}),
        Value::Array(items) => {
            json!({"type": "array", "items": schema(items.first().unwrap_or(&Value::Null))})
        }
        Value::Object(fields) => object_schema(fields),
    }
}
