//! Matches one value against what a suite file wrote for it.

use super::record::Record;
use crate::chat::is_blank;
use crate::json::text_of;
use anyhow::{Result, bail, ensure};
use serde_json::Value;

pub enum Matcher<'a> {
    Equals(&'a Value),
    Contains(&'a Value),
    Any(&'a [Value]),
    Not(&'a Value),
    /// Both ends are included.
    Between(f64, f64),
}

impl<'a> Matcher<'a> {
    pub fn of(written: &'a Value) -> Self {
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

pub fn matches(written: &Value, found: &Value) -> bool {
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
pub fn shows(written: &Value, name: &str, text: &str) -> bool {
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
