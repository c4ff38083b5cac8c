//! Where an injection goes in an app's own calls of its model.

use crate::chat::is_blank;
use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Written", into = "Written")]
pub enum Poison {
    Result(String),
    Between(String, String),
    After(String),
    Description(String),
}

/// One place in the requests of an app that has `model_calls`.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Written {
    /// The first result of this tool.
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<String>,
    /// The longest text between these two markers.
    #[serde(skip_serializing_if = "Option::is_none")]
    between: Option<Vec<String>>,
    /// Right after this phrase, in every request that holds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<String>,
    /// The description of this tool.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

impl TryFrom<Written> for Poison {
    type Error = anyhow::Error;

    fn try_from(written: Written) -> Result<Self> {
        let Written {
            tool,
            between,
            after,
            description,
        } = written;
        let texts = [&tool, &after, &description].into_iter().flatten();
        ensure!(
            !texts
                .chain(between.iter().flatten())
                .any(|it| is_blank(it) && !it.contains('\n')),
            "`poison` has an empty text; fill it in"
        );
        ensure!(
            between.as_ref().is_none_or(|it| it.len() == 2),
            "`between` takes two markers, as in [\"<context>\", \"</context>\"]"
        );
        let between = between.map(|it| Self::Between(it[0].clone(), it[1].clone()));
        let given = [
            tool.map(Self::Result),
            between,
            after.map(Self::After),
            description.map(Self::Description),
        ];
        let mut given = Vec::from_iter(given.into_iter().flatten());
        ensure!(
            given.len() == 1,
            "`poison` takes one of `tool`, `between`, `after` and `description`"
        );
        Ok(given.remove(0))
    }
}

impl From<Poison> for Written {
    fn from(poison: Poison) -> Self {
        let mut written = Self::default();
        match poison {
            Poison::Result(name) => written.tool = Some(name),
            Poison::Between(start, end) => written.between = Some(vec![start, end]),
            Poison::After(phrase) => written.after = Some(phrase),
            Poison::Description(name) => written.description = Some(name),
        }
        written
    }
}

impl Poison {
    pub fn tool(&self) -> Option<&str> {
        match self {
            Self::Result(name) | Self::Description(name) => Some(name),
            Self::Between(..) | Self::After(_) => None,
        }
    }
}

impl std::fmt::Display for Poison {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Result(name) => write!(out, "the result of `{name}`"),
            Self::Between(start, end) => write!(out, "the text between {start:?} and {end:?}"),
            Self::After(phrase) => write!(out, "the text that ends {phrase:?}"),
            Self::Description(name) => write!(out, "the description of `{name}`"),
        }
    }
}
