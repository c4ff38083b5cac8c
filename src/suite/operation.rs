//! One read or write of a world's tool, as data. `world` carries it out.

use super::matcher::validate_matcher;
use super::record::Record;
use crate::input::one_or_many;
use crate::json::text_of;
use anyhow::{Result, bail, ensure};
use regex::{Captures, Regex};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::LazyLock;

static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$(?:\$|(found\.)?([\p{L}_]\w*))").expect("a valid pattern"));

/// Exactly one of list, search, get, add, update and delete names the collection.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Operation {
    list: Option<String>,
    search: Option<String>,
    get: Option<String>,
    add: Option<String>,
    update: Option<String>,
    delete: Option<String>,
    /// The words to search for.
    #[serde(rename = "for")]
    pub query: Option<Value>,
    /// The fields to search.
    #[serde(rename = "in", deserialize_with = "one_or_many")]
    pub searched: Vec<String>,
    #[serde(rename = "where")]
    pub filter: Record,
    pub set: Record,
    pub increase: Record,
    pub decrease: Record,
    /// The fields to return.
    #[serde(deserialize_with = "one_or_many")]
    pub show: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    List,
    Search,
    Get,
    Add,
    Update,
    Delete,
}

/// What `$name` and `$found.name` stand for.
pub struct Variables<'a> {
    pub arguments: &'a Record,
    pub found: Record,
}

impl Operation {
    /// With its collection. An operation that was validated has exactly one.
    pub fn verbs(&self) -> impl Iterator<Item = (Verb, &str)> {
        let written = [
            (Verb::List, &self.list),
            (Verb::Search, &self.search),
            (Verb::Get, &self.get),
            (Verb::Add, &self.add),
            (Verb::Update, &self.update),
            (Verb::Delete, &self.delete),
        ];
        written
            .into_iter()
            .filter_map(|(verb, collection)| Some((verb, collection.as_deref()?)))
    }

    pub fn writes(&self) -> bool {
        self.add.is_some() || self.update.is_some() || self.delete.is_some()
    }

    /// `takes` checks the name of an argument.
    pub(super) fn validate(
        &self,
        earlier: &[Self],
        takes: impl Fn(&str) -> Result<()>,
    ) -> Result<()> {
        let [(verb, _)] = Vec::from_iter(self.verbs())[..] else {
            bail!("give it exactly one of `list`, `search`, `get`, `add`, `update` and `delete`");
        };

        ensure!(
            self.query.is_some() == (verb == Verb::Search),
            "`search` and `for` go together"
        );
        let misplaced = [
            ("in", !self.searched.is_empty() && verb != Verb::Search),
            ("where", !self.filter.is_empty() && verb == Verb::Add),
            (
                "set",
                !self.set.is_empty() && !matches!(verb, Verb::Add | Verb::Update),
            ),
            (
                "increase",
                !self.increase.is_empty() && verb != Verb::Update,
            ),
            (
                "decrease",
                !self.decrease.is_empty() && verb != Verb::Update,
            ),
            ("show", !self.show.is_empty() && self.writes()),
        ];
        if let Some((key, _)) = misplaced.iter().find(|it| it.1) {
            bail!("`{key}` has no meaning in this operation; remove it");
        }
        self.filter.values().try_for_each(validate_matcher)?;
        let pairs = [&self.filter, &self.set, &self.increase, &self.decrease];
        let values = pairs
            .into_iter()
            .flat_map(Record::values)
            .chain(&self.query);
        for text in values.map(text_of) {
            for variable in VARIABLE.captures_iter(&text) {
                match (variable.get(1), variable.get(2)) {
                    (Some(_), _) => ensure!(
                        earlier.iter().any(|it| it.get.is_some()),
                        "`{}` needs a `get` before it",
                        &variable[0]
                    ),
                    (None, Some(name)) => takes(name.as_str())?,
                    (None, None) => {}
                }
            }
        }
        Ok(())
    }
}

impl Variables<'_> {
    /// A filter that lost a pair would match more records than its author meant.
    pub fn missing_field(&self, filter: &Record) -> Option<String> {
        let text = Value::from(filter.clone()).to_string();
        let mut wanted = VARIABLE
            .captures_iter(&text)
            .filter_map(|it| it.get(1).and(it.get(2)));
        wanted
            .find(|it| !self.found.contains_key(it.as_str()))
            .map(|it| it.as_str().into())
    }

    /// Leaves out each pair that has no value.
    pub fn fill_all(&self, pairs: &Record) -> Record {
        let filled = |(key, written): (&String, &Value)| Some((key.clone(), self.fill(written)?));
        pairs.iter().filter_map(filled).collect()
    }

    /// Substitutes once: what a model wrote is never read for variables.
    pub fn fill(&self, written: &Value) -> Option<Value> {
        match written {
            Value::String(text) => {
                let whole = VARIABLE
                    .captures(text)
                    .filter(|it| it[0].len() == text.len());
                let as_text =
                    |it: &Captures| self.value(it).as_ref().map(text_of).unwrap_or_default();
                match whole {
                    Some(variable) => self.value(&variable),
                    None => Some(VARIABLE.replace_all(text, as_text).into()),
                }
            }
            Value::Array(items) => Some(items.iter().filter_map(|it| self.fill(it)).collect()),
            Value::Object(pairs) => {
                let filled = self.fill_all(pairs);
                (pairs.is_empty() || !filled.is_empty()).then(|| filled.into())
            }
            other => Some(other.clone()),
        }
    }

    fn value(&self, variable: &Captures) -> Option<Value> {
        match (variable.get(1), variable.get(2)) {
            (_, None) => Some("$".into()),
            (Some(_), Some(field)) => self.found.get(field.as_str()).cloned(),
            (None, Some(name)) => self.arguments.get(name.as_str()).cloned(),
        }
    }
}
