//! Chat Completions.

use super::reader::{self, AppRequest, Reader, role};
use super::stream::{accumulate, field, overwrite};
use super::{Served, add_paragraph, call_id, new_id};
use crate::chat::{Reply, Role, Status, ToolCall};
use crate::wire::chat::tool_calls;
use crate::wire::parts::{items, present, text};
use anyhow::{Result, ensure};
use serde_json::{Value, json};

pub struct Chat;

impl Served for Chat {
    fn read(&self, body: &Value) -> Result<AppRequest> {
        ensure!(
            body["n"].as_u64() < Some(2),
            "`n` asks for several replies; set it to 1"
        );
        let caps = [&body["max_completion_tokens"], &body["max_tokens"]];
        let mut reader = Reader::new(body, &body["temperature"], &caps);
        read_messages(&mut reader)?;
        for (entry, _) in reader.each("/functions") {
            reader.tool(&entry, &entry);
        }
        reader.hosted_fields(&["web_search_options", "search_parameters", "compound_custom"]);
        reader.read.format = reader::format(&body["response_format"]);
        reader.read.forced_tool = reader::forced_tool(&body["tool_choice"]);
        Ok(reader.read)
    }

    fn add_system(&self, body: &mut Value, text: &str) {
        let Some(messages) = body["messages"].as_array_mut() else {
            return;
        };
        match messages
            .first_mut()
            .filter(|it| role(&it["role"]) == Role::System)
        {
            Some(first) => add_paragraph(
                &mut first["content"],
                text,
                json!({"type": "text", "text": text}),
            ),
            None => messages.insert(0, json!({"role": "system", "content": text})),
        }
    }

    fn turns(&self, _: &Value, reply: &Value, results: &[(ToolCall, String)]) -> Vec<Value> {
        let message = &reply["choices"][0]["message"];
        let result =
            |(call, result): &(ToolCall, String)| match message["function_call"].is_object() {
                true => json!({"role": "function", "name": call.name, "content": result}),
                false => json!({"role": "tool", "tool_call_id": call.id, "content": result}),
            };
        std::iter::once(message.clone())
            .chain(results.iter().map(result))
            .collect()
    }

    fn write(&self, reply: &Reply, model: &str) -> Value {
        let call = |it: &ToolCall| json!({"id": call_id(it), "type": "function", "function": {"name": it.name, "arguments": it.arguments}});
        let calls = Vec::from_iter(reply.tool_calls.iter().map(call));
        let finish = match reply.status {
            Status::Truncated => "length",
            _ if calls.is_empty() => "stop",
            _ => "tool_calls",
        };
        let [input, output] =
            [reply.usage.input_tokens, reply.usage.output_tokens].map(Option::unwrap_or_default);
        let message =
            present(json!({"role": "assistant", "content": reply.text, "tool_calls": calls}));
        json!({
            "id": new_id("chatcmpl-"), "object": "chat.completion", "created": 0, "model": model,
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {"prompt_tokens": input, "completion_tokens": output, "total_tokens": input.saturating_add(output)},
        })
    }

    fn join(&self, events: &[Value]) -> Value {
        let (mut body, mut choice) = (json!({}), json!({"index": 0, "finish_reason": null}));
        let (mut message, mut calls) = (json!({"role": "assistant"}), Vec::new());
        for event in events {
            overwrite(&mut body, event, "choices");
            for piece in items(&event["choices"]) {
                overwrite(&mut choice, piece, "delta");
                let mut delta = piece["delta"].clone();
                items(&field(&mut delta, "tool_calls").take())
                    .for_each(|it| add_call(&mut calls, it));
                accumulate(&mut message, &delta);
                // Some servers send a whole message too, and a client may act on that.
                let whole = items(&piece["message"]["tool_calls"]);
                let new = whole.filter(|it| {
                    calls
                        .iter()
                        .all(|known| known.1["function"] != it["function"])
                });
                calls.extend(Vec::from_iter(new.map(|it| (Value::Null, it.clone()))));
                if let Some(said) = piece["message"]["content"]
                    .as_str()
                    .filter(|it| !it.is_empty())
                    && (piece["delta"].is_null() || text(&message["content"]).is_empty())
                {
                    message["content"] = said.into();
                }
            }
        }
        message["tool_calls"] = calls.into_iter().map(|it| it.1).collect();
        choice["message"] = present(message);
        (body["object"], body["choices"]) = ("chat.completion".into(), json!([choice]));
        body
    }

    fn split(&self, request: &Value, reply: &Value) -> Vec<Value> {
        let chunk = |choices: Value| {
            let mut chunk = json!({"choices": choices});
            overwrite(&mut chunk, reply, "choices");
            (chunk["object"], chunk["usage"]) = ("chat.completion.chunk".into(), Value::Null);
            chunk
        };
        let choice = &reply["choices"][0];
        let mut delta = choice["message"].clone();
        let calls = delta.get_mut("tool_calls").and_then(Value::as_array_mut);
        for (index, call) in calls.into_iter().flatten().enumerate() {
            *field(call, "index") = index.into();
        }
        let mut chunks = vec![
            chunk(json!([{"index": 0, "delta": delta, "finish_reason": null}])),
            chunk(json!([{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}])),
        ];
        // A client that didn't ask for it may fail on a chunk with no choice.
        if request["stream_options"]["include_usage"] == true {
            let mut last = chunk(json!([]));
            last["usage"] = reply["usage"].clone();
            chunks.push(last);
        }
        chunks
    }
}

/// With the tools, which Ollama writes alike.
pub fn read_messages(reader: &mut Reader) -> Result<()> {
    for (pointer, message) in reader.turns("messages")? {
        match role(&message["role"]) {
            Role::Tool => {
                let name = message.get("tool_name").unwrap_or(&message["name"]);
                reader.result(&pointer, &message["tool_call_id"], name);
            }
            other => _ = reader.begin(other),
        }
        reader.content(&format!("{pointer}/content"));
        tool_calls(message)
            .into_iter()
            .for_each(|it| reader.call(it));
    }
    for (entry, tool) in reader.each("/tools") {
        match text(&tool["type"]) {
            "" | "function" => reader.tool(&entry, &format!("{entry}/function")),
            "custom" => reader.tool(&entry, &format!("{entry}/custom")),
            other => reader.read.hosted.push(other.into()),
        }
    }
    Ok(())
}

/// Some servers give every call the same index, or none, so a new id starts a call too.
fn add_call(calls: &mut Vec<(Value, Value)>, piece: &Value) {
    let mut piece = piece.clone();
    let index = piece
        .as_object_mut()
        .and_then(|it| it.shift_remove("index"));
    let (index, id) = (index.unwrap_or_default(), text(&piece["id"]));
    let open = calls.iter_mut().rfind(|it| it.0 == index);
    match open.filter(|it| id.is_empty() || it.1["id"] == id) {
        Some((_, call)) => accumulate(call, &piece),
        None => calls.push((index, piece)),
    }
}
