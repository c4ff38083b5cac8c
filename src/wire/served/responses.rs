//! OpenAI Responses.

use super::reader::{self, AppRequest, Reader, role};
use super::stream::{accumulate, field, overwrite};
use super::{Served, add_paragraph, call_id, new_id};
use crate::chat::{Reply, Role, Status, ToolCall};
use crate::json::text_of;
use crate::wire::parts::{any_call, items, text};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[rustfmt::skip]
const APP_TOOLS: [&str; 6] = ["function", "custom", "local_shell", "apply_patch", "computer", "computer_use_preview"];
const NO_CALLS: [&str; 5] = ["", "message", "reasoning", "compaction", "item_reference"];
#[rustfmt::skip]
const HOSTED_CALLS: [&str; 6] = [
    "web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call", "mcp_call", "mcp_list_tools",
];

pub struct Responses;

impl Served for Responses {
    fn read(&self, body: &Value) -> Result<AppRequest> {
        ensure!(
            body["conversation"].is_null(),
            "a stored `conversation` keeps text that fencepost can't see or take back; send the history with each request"
        );
        ensure!(
            body["background"] != true,
            "a `background` response can't be held; turn that off"
        );
        let mut reader = Reader::new(body, &body["temperature"], &[&body["max_output_tokens"]]);
        reader.message(Role::System, "/instructions");
        let turns = match &body["input"] {
            Value::String(_) => {
                reader.message(Role::User, "/input");
                Vec::new()
            }
            _ => reader.turns("input")?,
        };
        for (pointer, item) in turns {
            let kind = text(&item["type"]);
            // An item may add tools on the way.
            if kind != "mcp_list_tools" {
                read_tools(&mut reader, &format!("{pointer}/tools"));
            }
            if kind.ends_with("_output") {
                reader.result(&pointer, &item["call_id"], &Value::Null);
                reader.content(&format!("{pointer}/output"));
            } else if HOSTED_CALLS.contains(&kind) {
                reader.read.hosted.push(kind.into());
            } else if item["role"].is_string() {
                reader.message(role(&item["role"]), &format!("{pointer}/content"));
            } else if is_app_call(item) && item["call_id"].is_string() {
                reader.call(call(item));
            }
        }
        read_tools(&mut reader, "/tools");
        // A stored prompt may hold tools of any kind.
        reader.hosted_fields(&["prompt"]);
        reader.read.format = reader::format(&body["text"]["format"]);
        reader.read.forced_tool = reader::forced_tool(&body["tool_choice"]);
        Ok(reader.read)
    }

    fn turns_key(&self) -> &'static str {
        "input"
    }

    fn add_system(&self, body: &mut Value, text: &str) {
        add_paragraph(
            &mut body["instructions"],
            text,
            json!({"role": "developer", "content": text}),
        );
    }

    fn turns(&self, request: &Value, reply: &Value, results: &[(ToolCall, String)]) -> Vec<Value> {
        let mut turns = Vec::from_iter(items(&reply["output"]).cloned());
        // The provider would look these ids up, and it has kept nothing.
        if request["store"] == false {
            turns.retain(|it| it["type"] != "reasoning" || it["encrypted_content"].is_string());
            for item in turns.iter_mut().filter(|it| it["type"] != "reasoning") {
                item.as_object_mut().map(|it| it.shift_remove("id"));
            }
        }
        let calls = items(&reply["output"]).filter(|it| is_app_call(it));
        turns.extend(calls.zip(results).map(|(item, (call, result))| {
            let output = match text(&item["type"]) {
                "shell_call" => json!([{"stdout": result, "stderr": "", "outcome": {"type": "exit", "exit_code": 0}}]),
                _ => json!(result),
            };
            let mut turn = json!({"type": format!("{}_output", text(&item["type"])), "call_id": call.id, "output": output});
            if item["type"] == "apply_patch_call" {
                turn["status"] = "completed".into();
            }
            turn
        }));
        turns
    }

    fn write(&self, reply: &Reply, model: &str) -> Value {
        let part =
            json!({"type": "output_text", "text": reply.text, "annotations": [], "logprobs": []});
        let said = (!reply.text.is_empty() || reply.tool_calls.is_empty())
            .then(|| json!({"type": "message", "id": new_id("msg_"), "role": "assistant", "status": "completed", "content": [part]}));
        let call = |it: &ToolCall| json!({"type": "function_call", "id": new_id("fc_"), "call_id": call_id(it), "name": it.name, "arguments": it.arguments, "status": "completed"});
        let is_cut = reply.status == Status::Truncated;
        let [input, output] =
            [reply.usage.input_tokens, reply.usage.output_tokens].map(Option::unwrap_or_default);
        json!({
            "id": new_id("resp_"), "object": "response", "created_at": 0, "model": model, "error": null,
            "status": if is_cut { "incomplete" } else { "completed" },
            "incomplete_details": is_cut.then(|| json!({"reason": "max_output_tokens"})),
            "output": Value::from_iter(said.into_iter().chain(reply.tool_calls.iter().map(call))),
            "parallel_tool_calls": true, "tool_choice": "auto", "tools": [],
            "usage": {
                "input_tokens": input, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
                "output_tokens": output, "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": input.saturating_add(output),
            },
        })
    }

    fn join(&self, events: &[Value]) -> Value {
        let (mut body, mut streamed) = (json!({}), BTreeMap::<_, Value>::new());
        for event in events {
            overwrite(&mut body, &event["response"], "");
            let (index, delta) = (event["output_index"].as_u64(), &event["delta"]);
            let key = match text(&event["type"]) {
                "response.output_item.added" | "response.output_item.done" => {
                    streamed.insert(index, event["item"].clone());
                    continue;
                }
                "response.function_call_arguments.delta" => "arguments",
                "response.custom_tool_call_input.delta" => "input",
                "response.output_text.delta" => "content",
                _ => continue,
            };
            let piece = if key == "content" {
                json!([{"type": "output_text", "text": delta}])
            } else {
                delta.clone()
            };
            accumulate(field(streamed.entry(index).or_default(), key), &piece);
        }
        // A client may act on an item that the closing event leaves out.
        let mut output = Vec::from_iter(items(&body["output"]).cloned());
        let is_listed = |item: &Value| {
            let is_same = |it: &Value| !is_app_call(item) || call(it).id == call(item).id;
            items(&body["output"])
                .any(|it| (item["type"].is_null() || it["type"] == item["type"]) && is_same(it))
        };
        output.extend(streamed.into_values().filter(|it| !is_listed(it)));
        body["output"] = output.into();
        if body["status"].is_null() {
            body["status"] = "in_progress".into();
        }
        body
    }

    fn split(&self, _: &Value, reply: &Value) -> Vec<Value> {
        let mut begun = reply.clone();
        *field(&mut begun, "output") = json!([]);
        (begun["status"], begun["usage"]) = ("in_progress".into(), Value::Null);
        let mut events = Vec::new();
        let mut send = |kind: &str, place: &Value, mut event: Value| {
            overwrite(&mut event, place, "");
            (event["type"], event["sequence_number"]) =
                (format!("response.{kind}").into(), events.len().into());
            events.push(event);
        };
        for kind in ["created", "in_progress"] {
            send(kind, &Value::Null, json!({"response": begun}));
        }
        for (index, item) in items(&reply["output"]).enumerate() {
            let (mut empty, mut place) = (item.clone(), json!({"output_index": index}));
            match text(&item["type"]) {
                "message" => empty["content"] = json!([]),
                "function_call" => empty["arguments"] = "".into(),
                _ => {}
            }
            send("output_item.added", &place, json!({"item": empty}));
            place["item_id"] = item["id"].clone();
            if item["type"] == "function_call" {
                send(
                    "function_call_arguments.delta",
                    &place,
                    json!({"delta": item["arguments"]}),
                );
                send(
                    "function_call_arguments.done",
                    &place,
                    json!({"name": item["name"], "arguments": item["arguments"]}),
                );
            }
            for (index, part) in items(&item["content"])
                .enumerate()
                .filter(|it| it.1["type"] == "output_text")
            {
                let mut empty = part.clone();
                (empty["text"], place["content_index"]) = ("".into(), index.into());
                send("content_part.added", &place, json!({"part": empty}));
                send(
                    "output_text.delta",
                    &place,
                    json!({"delta": part["text"], "logprobs": []}),
                );
                send(
                    "output_text.done",
                    &place,
                    json!({"text": part["text"], "logprobs": []}),
                );
                send("content_part.done", &place, json!({"part": part}));
            }
            send(
                "output_item.done",
                &json!({"output_index": index}),
                json!({"item": item}),
            );
        }
        let end = if reply["status"] == "incomplete" {
            "incomplete"
        } else {
            "completed"
        };
        send(end, &Value::Null, json!({"response": reply}));
        events
    }
}

fn read_tools(reader: &mut Reader, list: &str) {
    for (entry, tool) in reader.each(list) {
        let is_local = match text(&tool["type"]) {
            "namespace" => {
                read_tools(reader, &format!("{entry}/tools"));
                continue;
            }
            "shell" => matches!(text(&tool["environment"]["type"]), "" | "local"),
            "tool_search" => tool["execution"] == "client",
            kind => APP_TOOLS.contains(&kind),
        };
        match is_local {
            true => reader.tool(&entry, &entry),
            false => reader.read.hosted.push(text(&tool["type"]).into()),
        }
    }
}

pub fn is_app_call(item: &Value) -> bool {
    let kind = text(&item["type"]);
    !NO_CALLS.contains(&kind) && !HOSTED_CALLS.contains(&kind) && !kind.ends_with("_output")
}

fn call(item: &Value) -> ToolCall {
    let keys = ["arguments", "input", "action", "actions", "operation"];
    let name = item["name"].as_str();
    ToolCall {
        id: text(item.get("call_id").unwrap_or(&item["id"])).into(),
        name: name
            .unwrap_or(text(&item["type"]).trim_end_matches("_call"))
            .into(),
        arguments: text_of(keys.iter().find_map(|it| item.get(it)).unwrap_or(item)),
    }
}

/// Those for the app to run, and those that the provider ran.
pub fn calls(body: &Value) -> (Vec<ToolCall>, Vec<ToolCall>) {
    let output = || items(&body["output"]);
    let hosted = output().filter(|it| HOSTED_CALLS.contains(&text(&it["type"])));
    (
        output().filter(|it| is_app_call(it)).map(call).collect(),
        hosted.map(any_call).collect(),
    )
}
