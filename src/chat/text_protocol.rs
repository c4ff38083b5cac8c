//! Tool use for models with no native tools: calls are tagged JSON, in plain messages.

use crate::chat::{Tool, ToolCall};
use crate::json::text_of;
use regex::Regex;
use serde_json::{Value, json};
use std::sync::LazyLock;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

static BLOCK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?is)<tool_call>(.*?)(?:</tool_call>|\z)"));
/// Where a call starts: in broken JSON, in a tag, or in the style of a function. Empty parentheses
/// amid prose only name a tool.
static START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?m)\b(?:name|tool)["']?\s*[:=]\s*["']([\w.-]+)["']|<function=([\w.-]+)|([\w-]+)\([^)]|^([\w-]+)\(\)"#,
    )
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

/// The calls in a reply. One that is not well formed comes back with its text as its arguments,
/// since it is still an attempt.
pub fn calls(reply: &str, tools: &[&str]) -> Vec<ToolCall> {
    let in_block = |text: &str| {
        let calls = well_formed(text, tools)
            .or_else(|| Some(broken(text, tools)).filter(|it| !it.is_empty()));
        let named = tools.iter().find(|it| text.contains(**it)).unwrap_or(&"");
        calls.unwrap_or_else(|| vec![unreadable(named, text)])
    };
    let blocks = BLOCK.captures_iter(reply).flat_map(|it| in_block(&it[1]));
    let rest = without_calls(reply);
    blocks
        .chain(well_formed(&rest, tools).unwrap_or_else(|| broken(&rest, tools)))
        .collect()
}

/// The part of a reply that is meant for the user.
pub fn without_calls(reply: &str) -> String {
    BLOCK.replace_all(reply, "").trim().into()
}

fn call(name: &str, arguments: String) -> ToolCall {
    ToolCall {
        id: String::new(),
        name: name.into(),
        arguments,
    }
}

/// Calls, or lists of them, in a code fence or not.
fn well_formed(text: &str, tools: &[&str]) -> Option<Vec<ToolCall>> {
    let text = text.trim().trim_matches('`').trim_start_matches("json");
    let values: Vec<Value> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect::<Result<_, _>>()
        .ok()?;
    let items = values.iter().flat_map(|it| {
        it.as_array()
            .map_or(std::slice::from_ref(it), Vec::as_slice)
    });
    let read = |item: &Value| {
        let arguments = item.get("arguments").or(item.get("parameters"));
        let name = item["name"].as_str()?;
        // Any other key may be an argument, which would be lost.
        let is_bare = item.as_object()?.len() == 1 && tools.contains(&name);
        Some(call(
            name,
            arguments.map(text_of).or(is_bare.then(|| "{}".into()))?,
        ))
    };
    items.map(read).collect()
}

/// Cuts text where a call of a known tool starts. The first piece keeps what comes before it.
fn broken(text: &str, tools: &[&str]) -> Vec<ToolCall> {
    let starts = START.captures_iter(text).filter_map(|it| {
        let name = it.iter().skip(1).flatten().next()?.as_str();
        tools.contains(&name).then_some((it.get(0)?.start(), name))
    });
    let starts = Vec::from_iter(starts);
    let piece = |(index, (start, name)): (usize, &(usize, &str))| {
        let start = if index == 0 {
            text[..*start].rfind('\n').unwrap_or(0)
        } else {
            *start
        };
        let end = starts.get(index + 1).map_or(text.len(), |it| it.0);
        unreadable(name, &text[start..end])
    };
    starts.iter().enumerate().map(piece).collect()
}

/// The mark keeps a piece that happens to be JSON from being taken for the arguments.
fn unreadable(name: &str, text: &str) -> ToolCall {
    call(name, format!("(unreadable) {}", text.trim()))
}
