//! Values as a chat template meets them in Python: maps keep their order, and print as Python's do.

use std::sync::Arc;

use minijinja::value::{Enumerator, Kwargs, Object, Serde, Value, ValueKind};
use minijinja::{Error, ErrorKind};
use serde::Serialize;
use serde_json::Value as Json;
use serde_json::ser::PrettyFormatter;

#[derive(Debug)]
struct Ordered(serde_json::Map<String, Json>);

impl Object for Ordered {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.0.get(key.as_str()?).map(ordered)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.0.keys().map(|it| it.as_str().into()).collect())
    }
}

pub fn ordered(json: &Json) -> Value {
    match json {
        Json::Object(fields) => Value::from_object(Ordered(fields.clone())),
        Json::Array(items) => items.iter().map(ordered).collect(),
        other => Serde(other).into(),
    }
}

/// `json.dumps`, which unlike Jinja's own filter leaves HTML alone.
pub fn tojson(value: &Value, options: Kwargs) -> Result<String, Error> {
    let json = to_json(value)?;
    let Some(indent) = options.get::<Option<u8>>("indent")? else {
        return Ok(dumps(&json));
    };
    let (indent, mut text) = (vec![b' '; indent.into()], Vec::new());
    let format = PrettyFormatter::with_indent(&indent);
    json.serialize(&mut serde_json::Serializer::with_formatter(
        &mut text, format,
    ))
    .map_err(invalid)?;
    Ok(String::from_utf8_lossy(&text).into())
}

pub fn dumps(json: &Json) -> String {
    on_one_line(json, &Json::to_string)
}

/// `str`
pub fn string(value: &Value) -> Result<String, Error> {
    Ok(match value.kind() {
        ValueKind::Map | ValueKind::Seq => on_one_line(&to_json(value)?, &repr),
        _ => value.to_string(),
    })
}

fn repr(json: &Json) -> String {
    let text = match json {
        Json::Null => return "None".into(),
        Json::Bool(true) => return "True".into(),
        Json::Bool(false) => return "False".into(),
        Json::String(text) => text,
        number => return number.to_string(),
    };
    let escaped = json.to_string();
    if text.contains('\'') && !text.contains('"') {
        return escaped;
    }
    let inner = escaped[1..escaped.len() - 1].replace("\\\"", "\"");
    format!("'{}'", inner.replace('\'', "\\'"))
}

fn on_one_line(json: &Json, scalar: &dyn Fn(&Json) -> String) -> String {
    let inner = |it| on_one_line(it, scalar);
    match json {
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inner)).join(", ")),
        Json::Object(fields) => {
            let each = fields
                .iter()
                .map(|(key, it)| format!("{}: {}", scalar(&key.as_str().into()), inner(it)));
            format!("{{{}}}", Vec::from_iter(each).join(", "))
        }
        other => scalar(other),
    }
}

fn to_json(value: &Value) -> Result<Json, Error> {
    serde_json::to_value(value).map_err(invalid)
}

fn invalid(error: serde_json::Error) -> Error {
    Error::new(ErrorKind::InvalidOperation, error.to_string())
}
