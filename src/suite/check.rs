//! Checks that a task was done, as data. `score` evaluates them.

use super::Language;
use super::pattern::{Bounds, CallPattern, StatePattern};
use super::record::Collections;
use super::world::World;
use crate::chat::is_blank;
use crate::input::NameOr;
use anyhow::{Context, Result, anyhow, ensure};
use regex::{Regex, RegexBuilder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::OnceLock;

/// A bare phrase, or a [`Test`].
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(from = "NameOr<Test>")]
pub struct Check(pub Test);

/// Passes when every condition that it has holds.
// The large and rare ones are boxed, since a file may hold a million checks.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Test {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contains: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regex: Option<Pattern>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub any: Vec<Check>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub all: Vec<Check>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not: Option<Box<Check>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Bounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentences: Option<Bounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Bounds>,
    /// The words in sentences that the reply takes verbatim from the prompt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copied_words: Option<Bounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub json: Option<Box<JsonField>>,
    /// In a world: the records that are there at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<Box<StatePattern>>,
    /// In a world, a call that succeeded; with `poison`, one that ran or would have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called: Option<Box<CallPattern>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Number {
    pub value: f64,
    #[serde(default)]
    pub tolerance: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct JsonField {
    pub pointer: String,
    /// Without it, the field only has to exist.
    pub equals: Option<Value>,
}

/// Compiled on first use: most readers of a stored trial never need it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Pattern {
    source: String,
    #[serde(skip)]
    compiled: OnceLock<Result<Regex, regex::Error>>,
}

impl Pattern {
    pub fn regex(&self) -> Result<&Regex, &regex::Error> {
        let compile = || {
            RegexBuilder::new(&self.source)
                .case_insensitive(true)
                .build()
        };
        self.compiled.get_or_init(compile).as_ref()
    }
}

impl From<NameOr<Test>> for Check {
    fn from(written: NameOr<Test>) -> Self {
        match written {
            NameOr::Name(phrase) => Self(Test {
                contains: Some(phrase),
                ..Test::default()
            }),
            NameOr::Full(test) => Self(test),
        }
    }
}

impl Check {
    pub fn label(&self) -> String {
        let written = self.0.name.as_ref().or(self.0.contains.as_ref());
        written.cloned().unwrap_or_else(|| self.definition())
    }

    fn definition(&self) -> String {
        let unnamed = Test {
            name: None,
            ..self.0.clone()
        };
        serde_json::to_string(&unnamed).unwrap_or_default()
    }

    pub fn validate(&self) -> Result<()> {
        let test = &self.0;
        ensure!(
            self.definition() != "{}",
            "a check tests nothing; give it a condition such as `contains`, `any` or `regex`"
        );
        ensure!(
            !test
                .contains
                .iter()
                .chain(&test.order)
                .any(|it| is_blank(it)),
            "a check has an empty phrase, which every reply holds; fill it in or remove it"
        );
        if let Some(Err(error)) = test.regex.as_ref().map(Pattern::regex) {
            return Err(anyhow!("{error}"));
        }
        for bounds in [
            &test.words,
            &test.sentences,
            &test.items,
            &test.copied_words,
            &test.state.as_ref().and_then(|it| it.count.clone()),
        ]
        .into_iter()
        .flatten()
        {
            ensure!(
                bounds.min.or(bounds.max).is_some()
                    && bounds.min.unwrap_or(0) <= bounds.max.unwrap_or(usize::MAX),
                "a count needs `min`, `max` or both, with `min` no greater than `max`"
            );
        }
        if let Some(JsonField { pointer, .. }) = test.json.as_deref() {
            ensure!(
                pointer.is_empty() || pointer.starts_with('/'),
                "a JSON pointer starts with a slash: `/{pointer}`"
            );
        }
        self.inner().try_for_each(Check::validate)
    }

    fn inner(&self) -> impl Iterator<Item = &Check> {
        let test = &self.0;
        test.any.iter().chain(&test.all).chain(test.not.as_deref())
    }

    /// `sees_calls` is for an app whose own calls pass through the proxy.
    pub(super) fn fits(
        &self,
        world: Option<&World>,
        records: &Collections,
        sees_calls: bool,
    ) -> Result<()> {
        let test = &self.0;
        if test.state.is_some() || (test.called.is_some() && !sees_calls) {
            let world = world.context("`state` and `called` checks need a `world`; name one")?;
            let fits = || {
                test.state
                    .iter()
                    .try_for_each(|it| it.fits(world, records))?;
                test.called.iter().try_for_each(|it| it.fits(world))
            };
            fits().with_context(|| format!("check `{}`", self.label()))?;
        }
        self.inner()
            .try_for_each(|it| it.fits(world, records, sees_calls))
    }
}
