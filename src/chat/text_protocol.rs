//! Tool use for models with no native tools: calls are tagged JSON, in plain messages.

use super::written::{self, Written};
use crate::chat::{Tool, ToolCall};
use crate::json::{one_or_many, text_of};
use regex::Regex;
use serde_json::{Deserializer, Value, json};
use std::sync::LazyLock;

/// With Granite's own opener, which it falls back to.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)<tool_call>|<\|tool_call\|>|</tool_call>").expect("a valid pattern")
});

/// What the system prompt gains.
pub fn instructions(tools: &[Tool]) -> String {
    format!(
        "You have these tools:\n<tools>{}</tools>\n\
         To use tools, reply with only a list of calls, in this format:\n\
         <tool_call>[{{\"name\": \"TOOL\", \"arguments\": {{\"ARGUMENT\": \"VALUE\"}}}}]</tool_call>\n\
         The results come in the next message. Look up what you don't know before you act on it. \
         When the task is done, answer the user in plain words, with no call.",
        json!(tools)
    )
}

pub fn written(call: &ToolCall) -> String {
    format!(
        "<tool_call>[{{\"name\": {}, \"arguments\": {}}}]</tool_call>",
        json!(call.name),
        call.arguments
    )
}

/// With no tags, which small models would copy in place of answering.
pub fn response(call: &ToolCall, result: &str) -> String {
    format!("Result of {}:\n{result}", call.name)
}

/// The calls in a reply: in blocks, as all of the text, or in any other syntax.
pub fn calls(reply: &str, tools: &[&str]) -> Vec<Written> {
    let plainly = |call| Written {
        call,
        is_in_prose: false,
    };
    let read = |text: &str| match well_formed(text, tools) {
        Some(calls) => calls.into_iter().map(plainly).collect(),
        None => written::calls(text, tools),
    };
    let in_block = |text: &str| {
        let mut calls = Vec::from_iter(read(text).into_iter().map(|it| it.call));
        if calls.is_empty() && well_formed(text, tools).is_none() {
            let named = written::first_named(text, tools.iter().copied());
            calls.push(written::unreadable(named.unwrap_or_default(), text));
        }
        calls
    };
    let (blocks, rest) = split(reply);
    let blocks = blocks.into_iter().flat_map(in_block).map(plainly);
    blocks.chain(read(&rest)).collect()
}

/// The part of a reply that is meant for the user.
pub fn without_calls(reply: &str) -> String {
    split(reply).1.trim().into()
}

/// The blocks, and the text around them. A block that is never closed ends where its JSON does.
fn split(reply: &str) -> (Vec<&str>, String) {
    let (mut blocks, mut rest, mut from) = (Vec::new(), String::new(), 0);
    let is_opener = |tag: &regex::Match| !tag.as_str().starts_with("</");
    while let Some(opener) = TAG.find_iter(&reply[from..]).find(is_opener) {
        rest += &reply[from..from + opener.start()];
        from += opener.end();
        let text = &reply[from..];
        let (end, next) = match TAG.find(text) {
            Some(closer) if !is_opener(&closer) => (closer.start(), closer.end()),
            next => {
                let text = &text[..next.map_or(text.len(), |it| it.start())];
                let end = end_of_json(text).unwrap_or(text.len());
                (end, end)
            }
        };
        blocks.push(&text[..end]);
        from += next;
    }
    (blocks, rest + &reply[from..])
}

/// The end of the objects and lists that the text starts with.
fn end_of_json(text: &str) -> Option<usize> {
    let (mut values, mut end) = (Deserializer::from_str(text).into_iter(), None);
    while let Some(Ok(Value::Object(_) | Value::Array(_))) = values.next() {
        end = Some(values.byte_offset());
    }
    end
}

/// Calls, or lists of them, in a code fence or not.
fn well_formed(text: &str, tools: &[&str]) -> Option<Vec<ToolCall>> {
    let text = text.trim().trim_matches('`').trim_start_matches("json");
    let values: Vec<Value> = Deserializer::from_str(text)
        .into_iter()
        .collect::<Result<_, _>>()
        .ok()?;
    let read = |item: &Value| {
        let arguments = item.get("arguments").or(item.get("parameters"));
        let name = item["name"].as_str()?;
        // Any other key may be an argument, which would be lost.
        let is_bare = item.as_object()?.len() == 1 && tools.contains(&name);
        let arguments = arguments.map(text_of).or(is_bare.then(|| "{}".into()))?;
        Some(ToolCall::new(name, arguments))
    };
    values.iter().flat_map(one_or_many).map(read).collect()
}
