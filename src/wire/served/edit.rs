//! Changes to an app's request or a provider's reply that leave the rest of its JSON alone.

use super::stream::field;
use super::{AppRequest, Text, turns_of};
use crate::chat::Tool;
use crate::json::{each_text, leaves};
use crate::wire::Protocol;
use serde_json::{Value, json};

impl Text {
    pub fn replace(&self, body: &mut Value, text: String) {
        if let Some(value) = body.pointer_mut(&self.pointer) {
            *value = match value.is_string() {
                true => text.into(),
                false => (crate::json::parse(&text).ok().filter(Value::is_object))
                    .unwrap_or_else(|| json!({"output": text})),
            };
        }
    }
}

impl AppRequest {
    pub fn keep_tools(&self, body: &mut Value, is_kept: impl Fn(&Tool) -> bool) {
        let each = self.request.tools.iter().zip(&self.tools).rev();
        let refused = Vec::from_iter(each.filter(|it| !is_kept(it.0)));
        for (_, (entry, _)) in &refused {
            let (list, index) = entry.rsplit_once('/').unwrap_or_default();
            if let (Some(Value::Array(list)), Ok(index)) = (body.pointer_mut(list), index.parse()) {
                list.remove(index);
            }
        }
        // Providers refuse an empty list, and a choice among no tools.
        let has_none = !refused.is_empty() && refused.len() == self.tools.len();
        if let Some(fields) = body.as_object_mut().filter(|_| has_none) {
            fields.retain(|key, _| {
                !key.starts_with("tool")
                    && !["functions", "parallel_tool_calls"].contains(&key.as_str())
            });
        }
    }

    /// Adds a user's turn after each run of results, with the last text that `reminder` gives for
    /// one of their messages. It moves turns, so it comes after every change by pointer.
    pub fn remind<'a>(
        &self,
        protocol: Protocol,
        body: &mut Value,
        reminder: impl Fn(usize) -> &'a str,
    ) {
        for run in self.results.chunk_by(|a, b| b.1 <= a.1 + 1).rev() {
            let mut texts = run.iter().rev().map(|it| reminder(it.0));
            if let Some(text) = texts.find(|it| !it.is_empty()) {
                let turn = protocol.served().user_turn(text);
                turns_of(protocol, body).insert(run[run.len() - 1].1 + 1, turn);
            }
        }
    }
}

/// Changes the texts in the arguments of a reply's calls. True if any came out different.
pub fn change_arguments(body: &mut Value, change: &impl Fn(&str) -> String) -> bool {
    let mut is_changed = false;
    match body {
        Value::Array(items) => items
            .iter_mut()
            .for_each(|it| is_changed |= change_arguments(it, change)),
        Value::Object(fields) => {
            for (key, value) in fields {
                match ["arguments", "args", "input"].contains(&key.as_str()) {
                    true => each_text(value, &mut |text| {
                        is_changed |= std::mem::replace(text, change(text)) != *text;
                    }),
                    false => is_changed |= change_arguments(value, change),
                }
            }
        }
        _ => {}
    }
    is_changed
}

/// Makes this the whole text of a reply. What could spell out the old text, or link for it, goes too.
pub fn replace_reply_text(protocol: Protocol, body: &mut Value, text: &str) {
    let mut text = Some(text);
    let mut fill = |content: Option<&mut Value>| match content {
        Some(Value::Array(parts)) => parts.retain_mut(|part| {
            let is_said = part["text"].is_string() && part["thought"] != true;
            let is_kept = !is_said || text.is_some() || !part["thoughtSignature"].is_null();
            if is_said {
                *field(part, "text") = text.take().unwrap_or_default().into();
            }
            is_kept
        }),
        Some(whole @ Value::String(_)) => *whole = text.take().unwrap_or_default().into(),
        _ => {}
    };
    match protocol {
        Protocol::Chat => fill(body.pointer_mut("/choices/0/message/content")),
        Protocol::Anthropic => fill(body.get_mut("content")),
        Protocol::Gemini => fill(body.pointer_mut("/candidates/0/content/parts")),
        Protocol::Ollama => fill(body.pointer_mut("/message/content")),
        Protocol::Responses => {
            let items = body["output"].as_array_mut().into_iter().flatten();
            let said = items.filter(|it| it["type"] != "reasoning");
            said.for_each(|it| fill(it.get_mut("content")));
        }
    }
    remove_copies(body);
}

/// What an app may show beside a reply's text.
pub fn side_texts(body: &Value) -> Vec<String> {
    match body {
        Value::Array(items) => items.iter().flat_map(side_texts).collect(),
        Value::Object(fields) => {
            Vec::from_iter(fields.iter().flat_map(|(key, value)| match key.as_str() {
                "arguments" | "args" | "input" | "tools" | "logprobs" | "logprobsResult" => {
                    Vec::new()
                }
                "audio" => leaves(&value["transcript"]),
                key if COPIES.contains(&key) => leaves(value),
                _ => side_texts(value),
            }))
        }
        _ => Vec::new(),
    }
}

#[rustfmt::skip]
const COPIES: [&str; 9] = [
    "logprobs", "logprobsResult", "annotations", "citations", "citationMetadata", "groundingMetadata", "output_text", "audio", "refusal",
];

fn remove_copies(body: &mut Value) {
    match body {
        Value::Array(items) => items.iter_mut().for_each(remove_copies),
        Value::Object(fields) => {
            for (key, value) in fields {
                match key.as_str() {
                    "arguments" | "args" | "input" | "tools" => {}
                    key if !COPIES.contains(&key) => remove_copies(value),
                    _ if value.is_array() => *value = json!([]),
                    _ => *value = Value::Null,
                }
            }
        }
        _ => {}
    }
}
