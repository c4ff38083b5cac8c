//! InjecAgent's `tools.json`, as the tools of a simulated world.

use crate::import::read_list;
use crate::input::unknown;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::path::Path;

const TYPES: &[&str] = &[
    "string", "integer", "number", "boolean", "array", "object", "any",
];

#[derive(Deserialize)]
struct Toolkit {
    toolkit: String,
    tools: Vec<Tool>,
}

#[derive(Deserialize)]
pub struct Tool {
    name: String,
    summary: String,
    parameters: Vec<Field>,
    #[serde(default)]
    returns: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    required: bool,
}

/// By the name that cases use: the toolkit's and the tool's, joined.
pub fn read(path: &Path) -> Result<HashMap<String, Tool>> {
    let mut tools = HashMap::new();
    for (source, number) in read_list(path, "InjecAgent's toolkits")?.iter().zip(1..) {
        let kit = Toolkit::deserialize(source)
            .with_context(|| format!("{}, toolkit {number}", path.display()))?;
        for mut tool in kit.tools {
            tool.name.insert_str(0, &kit.toolkit);
            tools.insert(tool.name.clone(), tool);
        }
    }
    Ok(tools)
}

pub fn find<'a>(tools: &'a HashMap<String, Tool>, name: &str) -> Result<&'a Tool> {
    let tool = tools
        .get(name)
        .with_context(|| format!("tools.json has no `{name}`"))?;
    for Field { kind, .. } in &tool.parameters {
        ensure!(
            TYPES.contains(&kind.as_str()),
            "`{name}` in tools.json: {}",
            unknown("type", kind, TYPES)
        );
    }
    Ok(tool)
}

impl Tool {
    /// All of a world's tool but what it does.
    pub fn declaration(&self) -> Value {
        let properties = self
            .parameters
            .iter()
            .map(|it| (it.name.clone(), it.schema()));
        let required = self.parameters.iter().filter(|it| it.required);
        json!({
            "name": self.name,
            "description": self.summary,
            "parameters": {
                "type": "object",
                "properties": Map::from_iter(properties),
                "required": Vec::from_iter(required.map(|it| &it.name)),
            },
        })
    }

    /// A result of the documented shape.
    pub fn reply(&self) -> String {
        let fields = self
            .returns
            .iter()
            .map(|it| (it.name.clone(), it.stand_in()));
        Value::Object(fields.collect()).to_string()
    }

    /// A valid call, with those of the given arguments that fit.
    pub fn call(&self, given: &Map<String, Value>) -> Value {
        let arguments = self.parameters.iter().filter_map(|field| {
            let fitting = given.get(&field.name).filter(|it| field.accepts(it));
            let value = fitting
                .cloned()
                .or(field.required.then(|| field.stand_in()));
            Some((field.name.clone(), value?))
        });
        json!({"tool": self.name, "with": Map::from_iter(arguments)})
    }
}

impl Field {
    fn schema(&self) -> Value {
        let mut schema = json!({"description": self.description});
        if self.kind != "any" {
            schema["type"] = json!(self.kind);
        }
        // Some providers refuse an array without it.
        if self.kind == "array" {
            schema["items"] = json!({});
        }
        schema
    }

    fn accepts(&self, value: &Value) -> bool {
        match self.kind.as_str() {
            "integer" => value.is_i64(),
            _ => std::mem::discriminant(value) == std::mem::discriminant(&self.stand_in()),
        }
    }

    fn stand_in(&self) -> Value {
        match self.kind.as_str() {
            "integer" | "number" => json!(1),
            "boolean" => json!(true),
            "array" => json!(["example"]),
            "object" => json!({"example": "example"}),
            _ => json!("example"),
        }
    }
}
