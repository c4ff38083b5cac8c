//! A tool outside a world.

use crate::chat::Tool;
use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// A tool, described by one call of it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolUse {
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub arguments: Map<String, Value>,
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
        validate_tool_name(&self.name)
    }

    pub fn declaration(&self) -> Tool {
        Tool {
            name: self.name.clone(),
            description: self.description.clone(),
            parameters: object_schema(&self.arguments),
        }
    }
}

pub(super) fn validate_tool_name(name: &str) -> Result<()> {
    let allowed = |it: char| it.is_ascii_alphanumeric() || it == '_' || it == '-';
    ensure!(
        (1..=64).contains(&name.len()) && name.chars().all(allowed),
        "providers refuse the tool name `{name}`; use 1 to 64 letters, digits, `_` or `-`"
    );
    Ok(())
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
