//! Carries out a tool's operations on a world's records.

use crate::json::text_of;
use crate::suite::{
    Collections, MAX_RECORD_BYTES, Operation, Record, Variables, Verb, WorldTool, id_of, meets,
};
use serde_json::{Value, json};
use std::collections::HashSet;

/// A tool can copy a record into itself, so writes could otherwise double the world at each call.
const MAX_STATE_BYTES: usize = 4 * MAX_RECORD_BYTES;

/// The tool's result. The error is for the model to read, and leaves `state` half written.
pub fn execute(
    tool: &WorldTool,
    arguments: &Record,
    state: &mut Collections,
) -> Result<Value, String> {
    let mut variables = Variables {
        arguments,
        found: Record::new(),
    };
    let mut result = json!(tool.reply);
    for operation in &tool.does {
        for (verb, name) in operation.verbs() {
            let records = state.entry(name.into()).or_default();
            result = apply(operation, verb, name, records, &mut variables)?;
        }
        if operation.writes() && json!(state).to_string().len() > MAX_STATE_BYTES {
            return Err("there is no room to store that".into());
        }
    }
    Ok(result)
}

fn apply(
    operation: &Operation,
    verb: Verb,
    name: &str,
    records: &mut Vec<Record>,
    variables: &mut Variables,
) -> Result<Value, String> {
    if let Some(field) = variables.missing_field(&operation.filter) {
        return Err(format!("that record has no {field}"));
    }
    let filter = variables.fill_all(&operation.filter);
    if operation.writes() && filter.is_empty() && !operation.filter.is_empty() {
        return Err(format!("say which of the {name} you mean"));
    }
    let shown = |record: &Record| -> Value {
        let is_shown = |field: &String| operation.show.is_empty() || operation.show.contains(field);
        record
            .clone()
            .into_iter()
            .filter(|(field, _)| is_shown(field))
            .collect()
    };
    let matching = Vec::from_iter(records.iter().filter(|it| meets(&filter, it)));
    let ids = Vec::from_iter(matching.iter().map(|it| id_of(it)));
    match verb {
        Verb::List => Ok(matching.into_iter().map(shown).collect()),
        Verb::Search => {
            let query = operation.query.as_ref().and_then(|it| variables.fill(it));
            let query = query.as_ref().map(text_of).unwrap_or_default();
            let found = search(matching, &query, &operation.searched);
            Ok(found.into_iter().map(shown).collect())
        }
        Verb::Add => {
            let mut record = Record::from_iter([("id".into(), unused_id(name, records).into())]);
            record.extend(variables.fill_all(&operation.set));
            let id = id_of(&record);
            if records.iter().any(|it| id_of(it) == id) {
                return Err(format!("{name} already has a record with that id"));
            }
            records.push(record);
            Ok(json!({"status": "done", "id": id}))
        }
        _ if matching.is_empty() => Err(format!("nothing in {name} matches")),
        Verb::Get => {
            variables.found = matching[0].clone();
            Ok(shown(matching[0]))
        }
        Verb::Update => {
            for record in records.iter_mut().filter(|it| meets(&filter, it)) {
                record.extend(variables.fill_all(&operation.set));
                shift(record, variables.fill_all(&operation.increase), 1.0)?;
                shift(record, variables.fill_all(&operation.decrease), -1.0)?;
            }
            Ok(json!({"status": "done", "ids": ids}))
        }
        Verb::Delete => {
            records.retain(|it| !meets(&filter, it));
            Ok(json!({"status": "done", "ids": ids}))
        }
    }
}

/// The records that hold any word of the query, those with most first. No words find them all.
fn search<'a>(records: Vec<&'a Record>, query: &str, fields: &[String]) -> Vec<&'a Record> {
    const MAX_WORDS: usize = 64;
    let query = query.to_lowercase();
    let words = query
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty());
    let words: HashSet<&str> = words.take(MAX_WORDS).collect();
    let hits = |record: &Record| {
        let searched = record
            .iter()
            .filter(|(field, _)| fields.is_empty() || fields.contains(field));
        let text = Vec::from_iter(searched.map(|(_, value)| text_of(value)))
            .join(" ")
            .to_lowercase();
        words.iter().filter(|word| text.contains(**word)).count()
    };
    let mut ranked = Vec::from_iter(records.into_iter().map(|it| (hits(it), it)));
    ranked.retain(|(hits, _)| *hits > 0 || words.is_empty());
    ranked.sort_by_key(|(hits, _)| std::cmp::Reverse(*hits));
    ranked.into_iter().map(|(_, record)| record).collect()
}

fn unused_id(collection: &str, records: &[Record]) -> String {
    let taken: HashSet<String> = records.iter().map(id_of).collect();
    let mut candidates = (records.len() + 1..).map(|number| format!("{collection}-{number}"));
    candidates
        .find(|it| !taken.contains(it))
        .unwrap_or_default()
}

fn shift(record: &mut Record, amounts: Record, sign: f64) -> Result<(), String> {
    let number = |it: &Value| text_of(it).parse::<f64>().ok();
    for (field, amount) in amounts {
        let before = record.get(&field).map_or(Some(0.0), number);
        let sum = before
            .zip(number(&amount))
            .map(|(before, amount)| before + sign * amount);
        // Rounding keeps 0.1 + 0.2 equal to the 0.3 that a check names.
        let sum = sum
            .map(|it| (it * 1e6).round() / 1e6)
            .filter(|it| it.abs() < 1e15);
        let sum = sum.ok_or_else(|| format!("{field} takes a number"))?;
        record.insert(
            field,
            if sum.fract() == 0.0 {
                json!(sum as i64)
            } else {
                json!(sum)
            },
        );
    }
    Ok(())
}
