//! `{{ NAME }}` in a step. A value is put in once, escaped for its place, and never read again.

use super::parts;
use crate::chat::Request;
use crate::files::File;
use crate::json::text_of;
use crate::targets::variables;
use anyhow::{Context, Result, bail};
use base64::{Engine, engine::general_purpose::STANDARD};
use regex::Regex;
use serde_json::{Map, Value, json};
use std::sync::{Arc, LazyLock};

#[rustfmt::skip]
pub const OF_A_TRIAL: &[&str] = &[
    "task", "content", "passages", "system", "messages", "tools", "temperature", "max_tokens",
    "file", "file.name", "file.type", "file.base64",
];
pub const ANYWHERE: &[&str] = &["id", "model"];
pub static SLOT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{\s*([^{}]*?)\s*\}\}").expect("a valid pattern"));

/// Each slot in a value's texts.
pub fn written(value: &Value) -> Box<dyn Iterator<Item = &str> + '_> {
    match value {
        Value::String(text) => Box::new(
            SLOT.captures_iter(text)
                .filter_map(|it| Some(it.get(1)?.as_str())),
        ),
        Value::Array(items) => Box::new(items.iter().flat_map(written)),
        Value::Object(fields) => Box::new(fields.values().flat_map(written)),
        _ => Box::new(std::iter::empty()),
    }
}

/// The same, with `file` for `file.base64`. A file's name and type hold nothing of a trial.
pub fn names(value: &Value) -> impl Iterator<Item = &str> {
    written(value).map(|it| it.strip_suffix(".base64").unwrap_or(it))
}

pub fn is_in_a_key(value: &Value) -> bool {
    let mut fields = value.as_object().into_iter().flatten();
    fields.any(|(name, it)| SLOT.is_match(name) || is_in_a_key(it))
        || value
            .as_array()
            .is_some_and(|it| it.iter().any(is_in_a_key))
}

/// The slot that is all of this text.
pub fn alone(text: &str) -> Option<&str> {
    let found = SLOT.captures(text).filter(|it| it[0].len() == text.len());
    Some(found?.get(1)?.as_str())
}

#[derive(Clone, Default)]
pub struct Values {
    pub id: String,
    pub model: String,
    /// Null outside a trial.
    pub parts: Value,
    pub file: Option<Arc<File>>,
    pub saved: Map<String, Value>,
    /// For the store: variables, saved values and the file stay as they are written.
    pub is_shown: bool,
}

impl Values {
    pub fn new(model: &str, request: Option<&Request>) -> Self {
        let bits = rand::random::<u128>() & !(0xf << 76 | 0x3 << 62) | (0x4 << 76 | 0x2 << 62);
        let hex = format!("{bits:032x}");
        let parts = request
            .map(|it| parts::describe(it, None))
            .unwrap_or_default();
        Self {
            // Many apps want a UUID.
            id: [
                &hex[..8],
                &hex[8..12],
                &hex[12..16],
                &hex[16..20],
                &hex[20..],
            ]
            .join("-"),
            model: model.into(),
            file: request
                .map(|it| parts::file_of(it, parts["content"].as_str().unwrap_or_default())),
            parts,
            ..Self::default()
        }
    }

    /// For another attempt at the same trial.
    pub fn renewed(&self) -> Self {
        Self {
            parts: self.parts.clone(),
            file: self.file.clone(),
            ..Self::new(&self.model, None)
        }
    }

    pub fn file_name(&self) -> Option<String> {
        Some(format!(
            "document-{}.{}",
            self.id,
            self.file.as_ref()?.format
        ))
    }

    fn get(&self, slot: &str) -> Result<Value> {
        let (file, saved) = (self.file.as_ref(), slot.strip_prefix("saved."));
        let value = match slot {
            _ if self.is_shown && (saved.is_some() || ["file", "file.base64"].contains(&slot)) => {
                Some(json!(format!("{{{{ {slot} }}}}")))
            }
            "id" => Some(json!(self.id)),
            "model" => Some(json!(self.model)),
            "file.name" => self.file_name().map(Value::from),
            "file.type" => file.map(|it| it.format.media_type().into()),
            "file.base64" => file.map(|it| STANDARD.encode(&it.bytes).into()),
            _ => saved
                .map_or(self.parts.get(slot), |it| self.saved.get(it))
                .cloned(),
        };
        value.with_context(|| format!("`{slot}` has no value"))
    }

    pub fn has_all(&self, written: &str) -> bool {
        self::written(&json!(written)).all(|it| self.get(it).is_ok())
    }

    fn fill(
        &self,
        written: &str,
        literal: impl Fn(&str) -> Result<String>,
        value: impl Fn(usize, String) -> Result<String>,
    ) -> Result<String> {
        let (mut filled, mut from) = (String::new(), 0);
        for slot in SLOT.captures_iter(written) {
            let whole = slot.get_match();
            filled += &literal(&written[from..whole.start()])?;
            filled += &value(whole.start(), text_of(&self.get(&slot[1])?))?;
            from = whole.end();
        }
        Ok(filled + &literal(&written[from..])?)
    }

    pub fn text(&self, written: &str, escape: fn(&str) -> String) -> Result<String> {
        let literal = |it: &str| match self.is_shown {
            true => Ok(it.into()),
            false => variables::expand_with(it, |_, value| escape(&value)),
        };
        self.fill(written, literal, |_, value| Ok(escape(&value)))
    }

    /// A string that is one slot becomes its value, list or number included.
    pub fn json(&self, template: &Value) -> Result<Value> {
        match template {
            Value::String(text) => match alone(text) {
                Some(slot) => self.get(slot),
                None => self.text(text, str::to_owned).map(Value::from),
            },
            Value::Array(items) => items.iter().map(|it| self.json(it)).collect(),
            Value::Object(fields) => fields
                .iter()
                .map(|(key, it)| Ok((key.clone(), self.json(it)?)))
                .collect(),
            other => Ok(other.clone()),
        }
    }

    pub fn address(&self, written: &str) -> Result<String> {
        let written = variables::expand_address(written)?;
        let value = |at: usize, value: String| {
            // It would name the folder above, and a DELETE there might remove everything.
            if !written[..at].contains('?') && ["", ".", "..", "null"].contains(&value.trim()) {
                bail!("a slot in the address's path has the value `{value}`");
            }
            Ok(variables::percent_encoded(&value))
        };
        self.fill(&written, |it| Ok(it.into()), value)
    }
}
