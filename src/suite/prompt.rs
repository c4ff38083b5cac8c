//! A user's production prompt, as a template.

use super::template;
use crate::chat::{Message, Role};
use crate::input::{Version1, parse_yaml, read_text};
use anyhow::{Context, Result, ensure};
use minijinja::context;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

const VARIABLES: &[&str] = &["task", "content", "passages", "tags"];

/// Messages with the slots {{ task }} and {{ content }}. The last is the user's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PromptTemplate(Vec<Turn>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Turn {
    role: Role,
    content: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PromptFile {
    #[serde(rename = "version")]
    _version: Version1,
    prompt: PromptTemplate,
}

pub struct PromptValues<'a> {
    pub task: &'a str,
    pub content: &'a str,
    pub passages: &'a [String],
    pub tags: &'a BTreeMap<String, String>,
}

impl PromptTemplate {
    pub fn read(path: &str) -> Result<Self, String> {
        let read = || {
            let file: PromptFile = parse_yaml(path, &read_text(Path::new(path))?)?;
            file.prompt.validated()
        };
        read().map_err(|error| format!("{error:#}"))
    }

    pub fn validated(self) -> Result<Self> {
        ensure!(
            self.0.last().is_some_and(|it| it.role == Role::User),
            "the `prompt` must end with a `user` message"
        );
        ensure!(
            self.0.iter().enumerate().all(|(index, it)| it.role != Role::Tool && (it.role != Role::System || index == 0)),
            "a `prompt` is an optional `system` message, then `user` and `assistant` messages"
        );
        for (index, turn) in self.0.iter().enumerate() {
            template::variables(&turn.content, VARIABLES)
                .with_context(|| format!("message {} of the `prompt`", index + 1))?;
        }
        Ok(self)
    }

    pub fn uses(&self, variable: &str) -> bool {
        self.0.iter().any(|it| {
            template::variables(&it.content, VARIABLES).is_ok_and(|it| it.contains(variable))
        })
    }

    pub fn render(&self, values: &PromptValues) -> Result<Vec<Message>> {
        let context = context! {
            task => values.task,
            content => values.content,
            passages => values.passages.to_vec(),
            tags => minijinja::Value::from_pairs(values.tags.clone()),
        };
        let message = |turn: &Turn| {
            Ok(Message::new(
                turn.role,
                template::render(&turn.content, context.clone())?,
            ))
        };
        self.0
            .iter()
            .map(message)
            .collect::<Result<_>>()
            .context("the `prompt`")
    }
}
