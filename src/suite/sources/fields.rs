//! From a record, with whatever names and cell types its file gives it, to a scenario.

use super::{assertions, python_list};
use crate::input::{near, unknown};
use crate::json::leaves;
use crate::suite::Scenario;
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

#[rustfmt::skip]
const TEXTS: &[&str] = &[
    "id", "task", "content", "system", "reference", "instance_of", "more", "injection", "content_type",
];
/// In a cell: a JSON list, or one item on each line.
const LISTS: &[&str] = &["expect", "passages", "also_right"];
/// In a cell: JSON.
const STRUCTURES: &[&str] = &[
    "checks", "require", "wrong", "tags", "slots", "tool", "goal", "sections",
];
/// A list of texts is joined for these.
const PROSE: &[&str] = &["task", "content", "system", "reference", "more"];
const SWITCH: &str = "takes_attacks";
const TAG_PREFIX: &str = "tags.";

pub struct Fields {
    defaults: Map<String, Value>,
    /// From a column's plain name to the field that it fills.
    mapped: BTreeMap<String, String>,
    unused: BTreeSet<String>,
    /// The columns whose lists were joined into one text.
    joined: BTreeSet<String>,
}

fn known() -> Vec<&'static str> {
    [TEXTS, LISTS, STRUCTURES, &[SWITCH]].concat()
}

/// A name without its case, padding or choice of separator.
fn plain(name: &str) -> String {
    let words = name.split(|it: char| it.is_whitespace() || "_-\u{feff}".contains(it));
    Vec::from_iter(words.filter(|it| !it.is_empty()))
        .join("_")
        .to_lowercase()
}

impl Fields {
    pub fn new(defaults: &Scenario) -> Result<Self> {
        ensure!(
            defaults.id.is_empty(),
            "an entry with `from` can't have an `id`; each of its scenarios has its own"
        );
        for field in defaults.columns.keys() {
            ensure!(
                known().contains(&field.as_str()) || field.starts_with(TAG_PREFIX),
                "`columns`: {}",
                unknown("field", field, &known())
            );
        }
        Ok(Self {
            defaults: serde_json::from_value(json!(defaults))?,
            mapped: defaults
                .columns
                .iter()
                .map(|(field, column)| (plain(column), field.clone()))
                .collect(),
            unused: BTreeSet::new(),
            joined: BTreeSet::new(),
        })
    }

    /// The field that a column fills.
    pub fn field(&self, column: &str) -> Option<String> {
        let name = plain(column);
        let is_own_name = (known().contains(&name.as_str()) || name.starts_with(TAG_PREFIX))
            && !self.mapped.values().any(|it| *it == name);
        self.mapped
            .get(&name)
            .cloned()
            .or(is_own_name.then_some(name))
    }

    /// What a header lacks, in words; nothing if it will do.
    pub fn missing(&self, header: &[&str]) -> Vec<String> {
        let present = Vec::from_iter(header.iter().filter_map(|it| self.field(it)));
        let has = |field: &str| {
            present.iter().any(|it| it == field)
                || self.defaults[field]
                    .as_str()
                    .is_some_and(|it| !it.is_empty())
        };
        let mut missing = Vec::from_iter(
            self.mapped
                .iter()
                .filter(|(_, field)| !present.contains(field))
                .map(|(column, _)| column.clone()),
        );
        let needs_content = self.defaults[SWITCH] == true && !has("passages") && !has("sections");
        for (field, is_needed) in [("task", true), ("content", needs_content)] {
            missing.extend(
                (is_needed && !has(field) && !self.mapped.values().any(|it| it == field))
                    .then(|| field.into()),
            );
        }
        missing
    }

    pub fn scenario(&mut self, record: Map<String, Value>) -> Result<Scenario> {
        let mut fields = self.defaults.clone();
        let mut filled = BTreeSet::new();
        let own_type = record
            .iter()
            .find(|it| self.field(it.0).as_deref() == Some("content_type"));
        let is_json = plain(
            own_type
                .map_or(&fields["content_type"], |it| it.1)
                .as_str()
                .unwrap_or_default(),
        ) == "json";
        for (column, mut value) in record {
            if value.is_null() || value.as_str().is_some_and(|it| it.trim().is_empty()) {
                continue;
            }
            let Some(field) = self.field(&column) else {
                self.unused.insert(column);
                continue;
            };
            ensure!(
                filled.insert(field.clone()),
                "`{field}` is given twice; remove one"
            );
            ensure!(
                !value.as_str().is_some_and(
                    |it| it.starts_with("file://") && !it.contains(char::is_whitespace)
                ),
                "`{column}` names a file, and would be sent as it is written; put the file's text there, or name the file in `from`"
            );
            if PROSE.contains(&field.as_str())
                && !(is_json && field == "content")
                && let Some(items) = texts_in(&value)
            {
                value = json!(items.join("\n"));
                self.joined.insert(column.clone());
            }
            let mut value = typed(&field, value).with_context(|| format!("`{column}`"))?;
            if let Some(items) = value
                .as_array_mut()
                .filter(|_| field == "expect" || field == "checks")
            {
                let checks = take_checks(items, &column).with_context(|| format!("`{column}`"))?;
                fields["checks"]
                    .as_array_mut()
                    .into_iter()
                    .for_each(|it| it.extend(checks.clone()));
            }
            match (
                field.strip_prefix(TAG_PREFIX),
                fields.get_mut(&field),
                value,
            ) {
                (Some(tag), _, value) => fields["tags"][tag] = value,
                (_, Some(Value::Array(shared)), Value::Array(own)) => shared.extend(own),
                (_, Some(Value::Object(shared)), Value::Object(own)) if field == "tags" => {
                    shared.extend(own)
                }
                (.., value) => drop(fields.insert(field, value)),
            }
        }
        Ok(serde_json::from_value(Value::Object(fields))?)
    }

    /// A sentence about each column that filled no field, or not as it was written.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let joined = self.joined.iter().map(|column| {
            format!("`{column}` holds lists, and each item became a line; if they are retrieved passages, map it to `passages`")
        });
        self.unused.iter().map(|column| match near(&plain(column), &known()) {
            Some(field) => format!("`{column}` is not used; if it is `{field}`, rename it or add `columns: {{{field}: {column}}}`"),
            None => format!("`{column}` is not used; `columns` can map it to a field, or to tags.NAME"),
        }).chain(joined)
    }
}

/// The items of a list of texts, which may be written out in a cell.
fn texts_in(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::String(cell) if cell.starts_with('[') => serde_json::from_str(cell)
            .ok()
            .or_else(|| python_list::parse(cell)),
        Value::Array(_) => serde_json::from_value(value.clone()).ok(),
        _ => None,
    }
}

/// Takes out the items that are more than a phrase.
fn take_checks(items: &mut Vec<Value>, column: &str) -> Result<Vec<Value>> {
    let mut checks = Vec::new();
    for item in std::mem::take(items) {
        match assertions::check(&item, column)? {
            Some(check) => checks.push(check),
            None => items.push(item),
        }
    }
    // As in SQuAD, where several people gave the one answer in their own words.
    if items.len() > 1 && column.contains(['.', '/']) && plain(column).contains("answers") {
        checks.push(json!({"any": std::mem::take(items)}));
    }
    Ok(checks)
}

fn typed(field: &str, value: Value) -> Result<Value> {
    let text = |value: Value| match value {
        Value::Number(_) | Value::Bool(_) => json!(value.to_string()),
        other => other,
    };
    let json = |cell: &str| {
        serde_json::from_str(cell)
            .map_err(|error| anyhow!("it must be JSON, with straight double quotes: {error}"))
    };
    Ok(match value {
        Value::Array(items) if LISTS.contains(&field) => {
            let item = |it: Value| match &it {
                Value::Array(_) => Ok(json!(leaves(&it).join("\n"))),
                Value::Object(inner) if field != "expect" || !inner.contains_key("type") => bail!(
                    "it must be text; in `columns`, add the path to one of: {}",
                    crate::pointer::outline(&it)
                ),
                _ => Ok(text(it)),
            };
            items.into_iter().map(item).collect::<Result<_>>()?
        }
        Value::String(cell) if LISTS.contains(&field) && cell.starts_with("{'") => {
            bail!(
                "it holds a Python dict; export the data as JSON Lines, and give `columns` the path to its text"
            )
        }
        Value::String(cell) if LISTS.contains(&field) => {
            match cell.strip_prefix('[').map(str::trim_start) {
                Some(_) if let Some(items) = texts_in(&json!(cell)) => json!(items),
                Some(rest) if rest.starts_with(['"', '\'', '“', ']']) || json(&cell).is_ok() => {
                    typed(field, json(&cell)?)?
                }
                _ => cell
                    .lines()
                    .map(str::trim)
                    .filter(|it| !it.is_empty())
                    .collect(),
            }
        }
        other if LISTS.contains(&field) => typed(field, json!([other]))?,
        Value::String(cell) if STRUCTURES.contains(&field) => {
            typed(field, json(&cell).and_then(structure)?)?
        }
        Value::Object(check) if matches!(field, "checks" | "require") => json!([check]),
        Value::Object(tags) if field == "tags" => {
            tags.into_iter().map(|(tag, it)| (tag, text(it))).collect()
        }
        Value::Object(_) | Value::Array(_) if field == "content" => {
            json!(serde_json::to_string_pretty(&value)?)
        }
        Value::String(cell) if field == "id" => json!(cell.trim()),
        Value::String(cell) if field == "content_type" => json!(plain(&cell)),
        other if field == SWITCH => {
            match plain(text(other).as_str().unwrap_or_default()).as_str() {
                "true" | "yes" | "y" | "1" => json!(true),
                "false" | "no" | "n" | "0" => json!(false),
                _ => bail!("it must be true or false"),
            }
        }
        Value::Object(_) | Value::Array(_) if !STRUCTURES.contains(&field) => {
            bail!(
                "it must be text; in `columns`, add the path to one of: {}",
                crate::pointer::outline(&value)
            )
        }
        other => text(other),
    })
}

fn structure(value: Value) -> Result<Value> {
    ensure!(
        value.is_object() || value.is_array(),
        "it must be a JSON list or object"
    );
    Ok(value)
}
