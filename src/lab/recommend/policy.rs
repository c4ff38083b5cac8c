//! The policy under which `guard` applies a candidate as it was measured.

use crate::plan::{Plan, Point};
use crate::suite::{Escaping, Poison, is_built_in_world};
use anyhow::Result;
use serde_json::{Map, Value, json};

pub fn policy(plan: &Plan, Point { cell, .. }: &Point) -> Result<Value> {
    let suite = &plan.suite;
    let mut between = Vec::from_iter(suite.scenarios.iter().filter_map(|it| match &it.poison {
        Some(Poison::Between(start, end)) => Some([start, end]),
        _ => None,
    }));
    between.sort();
    between.dedup();
    // A real tool that happens to have a built-in one's name must not come to be trusted.
    let mut tools = Map::new();
    for world in &suite.worlds {
        if suite
            .scenarios
            .iter()
            .any(|it| it.world.as_ref() == Some(&world.id))
            && !is_built_in_world(&world.id)?
        {
            for tool in &world.tools {
                let known = tools
                    .entry(&tool.name)
                    .or_insert(json!({"sensitive": [], "trusted": true}));
                known["trusted"] = (known["trusted"] == true && tool.trusted).into();
                if let Some(names) = known["sensitive"].as_array_mut() {
                    let new = Vec::from_iter(
                        tool.sensitive
                            .iter()
                            .map(|it| json!(it))
                            .filter(|it| !names.contains(it)),
                    );
                    names.extend(new);
                }
            }
        }
    }
    let own = suite
        .own_defenses
        .iter()
        .filter(|it| cell.defense.split('+').any(|name| name == it.id));
    Ok(json!({
        "version": 1,
        "between": between,
        "tools": tools,
        "defenses": Vec::from_iter(own),
        "prompt_format": cell.prompt_format,
        "escaping": cell.escaping.unwrap_or(Escaping::Escaped),
        "delimiter_length": cell.delimiter_length,
        "delimiter_charset": cell.delimiter_charset,
    }))
}
