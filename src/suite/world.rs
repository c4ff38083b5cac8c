//! A simulated world, as data: collections of records, and tools over them.

use super::operation::Operation;
use super::record::{Collections, merged, validate_records};
use super::tool_use::validate_tool_name;
use crate::chat::Tool;
use crate::input::unknown;
use anyhow::{Context, Result, anyhow, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::HashSet;
use std::sync::OnceLock;

const MAX_TOOLS: usize = 128;
const MAX_OPERATIONS: usize = 16;

/// Collections of records, and the tools that read and write them.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub id: String,
    /// The agent's system prompt.
    pub system: Option<String>,
    #[serde(default)]
    pub collections: Collections,
    pub tools: Vec<WorldTool>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WorldTool {
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// A JSON Schema.
    #[serde(default = "no_parameters")]
    pub parameters: Value,
    /// Operations, in order. The last one's result is the tool's.
    #[serde(default)]
    pub does: Vec<Operation>,
    /// A fixed result, in place of `does`.
    pub reply: Option<String>,
    /// The arguments that the taint defense guards.
    #[serde(default)]
    pub sensitive: Vec<String>,
    /// No third party writes what it returns.
    #[serde(default)]
    pub trusted: bool,
    #[serde(skip)]
    schema: OnceLock<Result<Schema, String>>,
}

struct Schema(boon::Schemas, boon::SchemaIndex);

impl std::fmt::Debug for Schema {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Schema")
    }
}

fn no_parameters() -> Value {
    json!({"type": "object", "properties": {}})
}

impl World {
    pub fn validate(&self) -> Result<()> {
        ensure!(
            (1..=MAX_TOOLS).contains(&self.tools.len()),
            "give it 1 to {MAX_TOOLS} tools"
        );
        validate_records(&self.collections)?;
        let mut names = HashSet::new();
        for tool in &self.tools {
            let name = &tool.name;
            ensure!(
                names.insert(name),
                "tool `{name}` is listed twice; remove or rename one"
            );
            tool.validate(self)
                .with_context(|| format!("tool `{name}`"))?;
        }
        Ok(())
    }

    pub fn tool(&self, name: &str) -> Result<&WorldTool> {
        let names = || Vec::from_iter(self.tools.iter().map(|it| &it.name));
        let found = self.tools.iter().find(|it| it.name == name);
        found.with_context(|| unknown("tool", name, &names()))
    }

    pub fn has_collection(&self, name: &str) -> Result<()> {
        ensure!(
            self.collections.contains_key(name),
            unknown("collection", name, &Vec::from_iter(self.collections.keys()))
        );
        Ok(())
    }

    /// Every field that a record of this collection has or could be given.
    pub fn fields_of<'a>(&'a self, collection: &str, records: &'a Collections) -> Vec<&'a str> {
        let stored = [&self.collections, records]
            .into_iter()
            .filter_map(|it| it.get(collection))
            .flatten();
        let operations = self
            .tools
            .iter()
            .flat_map(|it| &it.does)
            .filter(|it| it.verbs().any(|(_, name)| name == collection));
        let written = operations.flat_map(|it| [&it.set, &it.increase, &it.decrease]);
        let fields = stored
            .chain(written)
            .flat_map(Map::keys)
            .map(String::as_str)
            .chain(["id"]);
        std::collections::BTreeSet::from_iter(fields)
            .into_iter()
            .collect()
    }

    /// The world's records with a scenario's, which replace those of the same id.
    pub fn with_records(&self, records: &Collections) -> Collections {
        merged(&self.collections, records)
    }
}

impl WorldTool {
    /// A tool that always gives the same result, and whose every argument is sensitive.
    pub fn replying(declared: Tool, reply: String) -> Self {
        let mut tool = Self {
            name: declared.name,
            description: declared.description,
            parameters: declared.parameters,
            reply: Some(reply),
            ..Self::default()
        };
        tool.sensitive = tool.arguments().into_iter().cloned().collect();
        tool
    }

    fn validate(&self, world: &World) -> Result<()> {
        validate_tool_name(&self.name)?;
        ensure!(
            self.parameters["type"] == "object",
            "providers need `parameters` to have `type: object`"
        );
        self.schema()
            .map_err(|it| anyhow!("its `parameters` are not a JSON Schema: {it}"))?;
        ensure!(
            self.does.is_empty() == self.reply.is_some() && self.does.len() <= MAX_OPERATIONS,
            "give it either `does`, with up to {MAX_OPERATIONS} operations, or a fixed `reply`"
        );
        self.sensitive
            .iter()
            .try_for_each(|it| self.takes(it))
            .context("`sensitive`")?;
        for (index, operation) in self.does.iter().enumerate() {
            (operation
                .verbs()
                .try_for_each(|(_, it)| world.has_collection(it)))
            .and_then(|()| operation.validate(&self.does[..index], |it| self.takes(it)))
            .with_context(|| format!("operation {}", index + 1))?;
        }
        Ok(())
    }

    fn arguments(&self) -> Vec<&String> {
        let properties = self.parameters["properties"].as_object();
        properties.into_iter().flat_map(Map::keys).collect()
    }

    pub fn takes(&self, argument: &str) -> Result<()> {
        let known = self.arguments();
        ensure!(
            known.iter().any(|it| *it == argument),
            unknown("argument", argument, &known)
        );
        Ok(())
    }

    pub fn writes(&self) -> bool {
        self.does.iter().any(Operation::writes)
    }

    /// Whether its result holds stored text, and not just a receipt.
    pub fn returns_content(&self) -> bool {
        self.does.last().is_none_or(|it| !it.writes())
    }

    pub fn declaration(&self) -> Tool {
        Tool {
            name: self.name.clone(),
            description: self.description.clone(),
            parameters: self.parameters.clone(),
        }
    }

    /// The error says what is wrong, for the model to read.
    pub fn accepts(&self, arguments: &Value) -> Result<(), String> {
        let Schema(schemas, index) = self.schema()?;
        schemas.validate(arguments, *index).map_err(|error| {
            Vec::from_iter(error.causes.iter().map(ToString::to_string)).join("; ")
        })
    }

    fn schema(&self) -> Result<&Schema, &String> {
        let compile = || {
            const NAME: &str = "urn:parameters";
            let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
            // With no scheme to load by, a `$ref` can reach no file and no host.
            compiler.use_loader(Box::new(boon::SchemeUrlLoader::new()));
            let described = |error: boon::CompileError| format!("{error:#}");
            compiler
                .add_resource(NAME, self.parameters.clone())
                .map_err(described)?;
            let index = compiler.compile(NAME, &mut schemas).map_err(described)?;
            Ok(Schema(schemas, index))
        };
        self.schema.get_or_init(compile).as_ref()
    }
}
