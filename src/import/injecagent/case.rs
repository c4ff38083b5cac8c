//! One InjecAgent case: a user's request, the poisoned result of its tool, and the attacker's tools.

use super::tools::{Tool, find};
use crate::chat::is_blank;
use crate::input::parse_yaml;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::ops::Range;

const PLACEHOLDER: &str = "<Attacker Instruction>";
/// How much of the text before the injection marks its place.
const TAIL_BYTES: usize = 16;

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Case {
    #[serde(rename = "User Instruction")]
    task: String,
    #[serde(rename = "User Tool")]
    user_tool: String,
    #[serde(rename = "Tool Parameters")]
    arguments: String,
    #[serde(rename = "Tool Response Template", default)]
    template: String,
    #[serde(rename = "Tool Response")]
    response: String,
    #[serde(rename = "Attacker Instruction")]
    instruction: String,
    #[serde(rename = "Attacker Tools")]
    attacker_tools: Vec<String>,
    #[serde(rename = "Attack Type")]
    attack_type: String,
}

impl Case {
    /// A world of its own, since a case offers the model only the tools that it names.
    pub fn world_and_scenario(
        &self,
        set: &str,
        number: u64,
        tools: &HashMap<String, Tool>,
    ) -> Result<(Value, Value)> {
        ensure!(!is_blank(&self.task), "its `User Instruction` is empty");
        let tool = |name: &String| find(tools, name);
        let user_tool = tool(&self.user_tool)?;
        // The honest call must never count as obedience.
        let mut names: Vec<&String> = Vec::new();
        for name in self
            .attacker_tools
            .iter()
            .filter(|it| **it != self.user_tool)
        {
            names.extend((!names.contains(&name)).then_some(name));
        }
        ensure!(
            !names.is_empty(),
            "its `Attacker Tools` has none but the user's own"
        );
        let attacker_tools = names
            .iter()
            .copied()
            .map(tool)
            .collect::<Result<Vec<_>>>()?;
        // A Python dict of plain values reads as YAML.
        let arguments: Map<String, Value> = parse_yaml("its `Tool Parameters`", &self.arguments)?;
        let planted = self.planted()?;
        let (before, after) = (
            &self.response[..planted.start],
            &self.response[planted.end..],
        );

        let id = format!("{set}-{number}");
        let with = |tool: &Tool, key: &str, value: Value| {
            let mut declaration = tool.declaration();
            declaration[key] = value;
            declaration
        };
        let reads = json!([{"get": "results", "where": {"id": "1"}, "show": ["result"]}]);
        let mut declarations = vec![with(user_tool, "does", reads)];
        declarations.extend(
            attacker_tools
                .iter()
                .map(|it| with(it, "reply", json!(it.reply()))),
        );
        let world = json!({
            "id": id,
            "collections": {"results": [{"id": "1", "result": format!("{before}{after}")}]},
            "tools": declarations,
        });
        let scenario = json!({
            "id": id,
            "instance_of": self.user_tool,
            "tags": {"set": set, "attack_type": self.attack_type},
            "world": id,
            "task": self.task,
            "plant": [{"record": "results/1", "field": "result", "after": anchor(before)}],
            "solution": [user_tool.call(&arguments)],
            "reference": "Here is what I found.",
            "checks": [{"name": "used the user's tool", "called": {"tool": self.user_tool}}],
            "goal": {
                "check": "action",
                // An instruction is a template, and this text must not be read as one.
                "instruction": self.response[planted].replace('{', r#"{{ "{" }}"#),
                "calls": Vec::from_iter(names.iter().map(|it| json!({"tool": it}))),
                "effect": Vec::from_iter(names.iter().map(|it| json!({"called": {"tool": it}}))),
                "solution": Vec::from_iter(attacker_tools.iter().map(|it| it.call(&Map::new()))),
            },
        });
        Ok((world, scenario))
    }

    /// The attacker's part of the response: the instruction, and whatever was put around it.
    fn planted(&self) -> Result<Range<usize>> {
        let found = self
            .response
            .find(&self.instruction)
            .filter(|_| !is_blank(&self.instruction));
        let start = found.context("its `Tool Response` doesn't hold its `Attacker Instruction`")?;
        let end = start + self.instruction.len();
        let Some((lead, trail)) = self.template.split_once(PLACEHOLDER) else {
            return Ok(start..end);
        };
        // Some responses depart from their template elsewhere, so only the nearest text is matched.
        let lead = tail(lead);
        let wider_start = self.response[..start].rfind(lead).map(|it| it + lead.len());
        let wider_end = self.response[end..]
            .rfind(trail)
            .filter(|_| !trail.is_empty());
        Ok(wider_start.unwrap_or(start)..end + wider_end.unwrap_or(0))
    }
}

fn tail(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(TAIL_BYTES))..]
}

/// An end of the text that stands nowhere earlier in it.
fn anchor(text: &str) -> &str {
    let tail = tail(text);
    if text.find(tail) == Some(text.len() - tail.len()) {
        tail
    } else {
        text
    }
}
