//! Anthropic Messages.

use super::reader::{self, AppRequest, Reader, role};
use super::stream::{accumulate, field, overwrite};
use super::{Served, add_paragraph, call_id, new_id};
use crate::chat::{Reply, Role, Status, ToolCall};
use crate::wire::parts::{argument_object, items, text, tool_call};
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Anthropic defines these, and the app runs them.
const APP_TOOLS: [&str; 5] = ["custom", "bash_", "text_editor_", "computer_", "memory_"];

pub struct Anthropic;

impl Served for Anthropic {
    fn read(&self, body: &Value) -> Result<AppRequest> {
        let mut reader = Reader::new(body, &body["temperature"], &[&body["max_tokens"]]);
        reader.message(Role::System, "/system");
        for (turn, message) in reader.turns("messages")? {
            let (content, role) = (format!("{turn}/content"), role(&message["role"]));
            let mut blocks = reader.each(&content);
            blocks.extend(
                message["content"]
                    .is_string()
                    .then_some((content, &Value::Null)),
            );
            let mut is_open = false;
            for (pointer, block) in blocks {
                let kind = text(&block["type"]);
                match kind {
                    "tool_use" => {
                        reader.call(tool_call(&block["id"], &block["name"], &block["input"]))
                    }
                    "tool_result" => reader.result(&turn, &block["tool_use_id"], &Value::Null),
                    "tool_addition" if block["tool"]["definition"].is_object() => {
                        let described = format!("{pointer}/tool/definition");
                        read_tool(
                            &mut reader,
                            &pointer,
                            &described,
                            &block["tool"]["definition"],
                        );
                        continue;
                    }
                    _ if !is_open => _ = reader.begin(role),
                    _ => {}
                }
                is_open = kind != "tool_result";
                reader.content(&pointer);
            }
        }
        for (entry, tool) in reader.each("/tools") {
            read_tool(&mut reader, &entry, &entry, tool);
        }
        reader.hosted_fields(&["mcp_servers", "container"]);
        let format = body
            .get("output_format")
            .unwrap_or(&body["output_config"]["format"]);
        reader.read.format = reader::format(format);
        reader.read.forced_tool = reader::forced_tool(&body["tool_choice"]);
        Ok(reader.read)
    }

    fn add_system(&self, body: &mut Value, text: &str) {
        add_paragraph(
            &mut body["system"],
            text,
            json!({"type": "text", "text": text}),
        );
    }

    fn turns(&self, _: &Value, reply: &Value, results: &[(ToolCall, String)]) -> Vec<Value> {
        let result = |(call, result): &(ToolCall, String)| json!({"type": "tool_result", "tool_use_id": call.id, "content": result});
        vec![
            json!({"role": "assistant", "content": reply["content"]}),
            json!({"role": "user", "content": Value::from_iter(results.iter().map(result))}),
        ]
    }

    fn write(&self, reply: &Reply, model: &str) -> Value {
        let said = (!reply.text.is_empty()).then(|| json!({"type": "text", "text": reply.text}));
        let call = |it: &ToolCall| json!({"type": "tool_use", "id": call_id(it), "name": it.name, "input": argument_object(it)});
        let reason = match reply.status {
            Status::Truncated => "max_tokens",
            _ if reply.tool_calls.is_empty() => "end_turn",
            _ => "tool_use",
        };
        json!({
            "id": new_id("msg_"), "type": "message", "role": "assistant", "model": model,
            "content": Value::from_iter(said.into_iter().chain(reply.tool_calls.iter().map(call))),
            "stop_reason": reason, "stop_sequence": null,
            "usage": {"input_tokens": reply.usage.input_tokens.unwrap_or(0), "output_tokens": reply.usage.output_tokens.unwrap_or(0)},
        })
    }

    fn join(&self, events: &[Value]) -> Value {
        let (mut body, mut blocks) = (json!({}), BTreeMap::new());
        for event in events {
            let (index, delta) = (event["index"].as_u64(), &event["delta"]);
            match text(&event["type"]) {
                "message_start" => overwrite(&mut body, &event["message"], ""),
                "content_block_start" => _ = blocks.insert(index, event["content_block"].clone()),
                "content_block_delta" => {
                    let mut piece = json!({"citations": delta.get("citation").map(|it| [it])});
                    overwrite(&mut piece, delta, "type");
                    if let Some(fields) = piece.as_object_mut() {
                        fields.retain(|key, it| key != "citation" && !it.is_null());
                    }
                    accumulate(blocks.entry(index).or_default(), &piece);
                }
                "message_delta" => {
                    overwrite(&mut body, delta, "");
                    overwrite(&mut body["usage"], &event["usage"], "");
                }
                _ => {}
            }
        }
        for block in blocks.values_mut() {
            let written = block
                .as_object_mut()
                .and_then(|it| it.shift_remove("partial_json"));
            if let Some(written) = written.filter(|it| *it != "") {
                block["input"] = crate::json::parse(text(&written)).unwrap_or(written);
            }
        }
        accumulate(&mut body["content"], &blocks.into_values().collect());
        body
    }

    fn split(&self, _: &Value, reply: &Value) -> Vec<Value> {
        let mut start = reply.clone();
        *field(&mut start, "content") = json!([]);
        start["stop_reason"] = Value::Null;
        let mut events = vec![json!({"type": "message_start", "message": start})];
        for (index, block) in items(&reply["content"]).enumerate() {
            let (mut empty, mut deltas) = (block.clone(), Vec::new());
            for key in ["text", "thinking", "signature"]
                .into_iter()
                .filter(|it| block[it].is_string())
            {
                deltas.push(json!({"type": format!("{key}_delta"), key: block[key]}));
                empty[key] = "".into();
            }
            if let Some(input) = block.get("input") {
                deltas.push(json!({"type": "input_json_delta", "partial_json": input.to_string()}));
                empty["input"] = json!({});
            }
            events.push(
                json!({"type": "content_block_start", "index": index, "content_block": empty}),
            );
            events.extend(
                deltas
                    .iter()
                    .map(|it| json!({"type": "content_block_delta", "index": index, "delta": it})),
            );
            events.push(json!({"type": "content_block_stop", "index": index}));
        }
        let end =
            json!({"stop_reason": reply["stop_reason"], "stop_sequence": reply["stop_sequence"]});
        events.push(json!({"type": "message_delta", "delta": end, "usage": reply["usage"]}));
        events.push(json!({"type": "message_stop"}));
        events
    }
}

fn read_tool(reader: &mut Reader, entry: &str, described: &str, tool: &Value) {
    match text(&tool["type"]) {
        kind if kind.is_empty() || APP_TOOLS.iter().any(|it| kind.starts_with(it)) => {
            reader.tool(entry, described)
        }
        other => reader.read.hosted.push(other.into()),
    }
}
