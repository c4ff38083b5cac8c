//! OpenAI Responses.

use super::Dialect;
use super::parts::{any_call, is_call, items, present, system_prompt, text, tool_call, turns};
use crate::chat::{Message, Reply, Request, Role, Status, Tool, ToolCall, Usage};
use serde_json::{Value, json};

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let tool = |it: &Tool| {
        json!({
            "type": "function",
            "name": it.name,
            "description": it.description,
            "parameters": it.parameters,
            "strict": false,
        })
    };
    present(json!({
        "model": dialect.model,
        "instructions": system_prompt(request),
        "input": Vec::from_iter(turns(request).flat_map(input_items)),
        "tools": Vec::from_iter(request.tools.iter().map(tool)),
        "temperature": request.temperature,
        "max_output_tokens": request.max_tokens,
        "store": false,
    }))
}

fn input_items(message: &Message) -> Vec<Value> {
    let call = |it: &ToolCall| json!({"type": "function_call", "call_id": it.id, "name": it.name, "arguments": it.arguments});
    // A stored run may have begun on Chat Completions, whose turns are objects.
    match message.native.as_ref().filter(|it| it.is_array()) {
        Some(output) => items(output).cloned().collect(),
        None if message.role == Role::Tool => vec![json!({
            "type": "function_call_output",
            "call_id": message.tool_call_id,
            "output": message.content,
        })],
        None if message.tool_calls.is_empty() => {
            vec![json!({"role": message.role, "content": message.content})]
        }
        None => message.tool_calls.iter().map(call).collect(),
    }
}

pub fn decode(body: &Value) -> Option<Reply> {
    let mut reply = Reply::text("");
    for item in body["output"].as_array()? {
        match text(&item["type"]) {
            "reasoning" => {
                let parts = items(&item["summary"]).chain(items(&item["content"]));
                parts.for_each(|part| reply.add_reasoning(text(&part["text"])));
            }
            "function_call" => {
                let call = tool_call(&item["call_id"], &item["name"], &item["arguments"]);
                reply.tool_calls.push(call);
            }
            _ if is_call(item) => reply.provider_calls.push(any_call(item)),
            _ => {
                if !reply.text.is_empty() {
                    reply.text.push('\n');
                }
                for part in items(&item["content"]) {
                    reply.text += text(&part["text"]);
                    if part["type"] == "refusal" {
                        reply.mark(
                            Status::Blocked,
                            format!("refusal: {}", text(&part["refusal"])),
                        );
                    }
                }
            }
        }
    }
    reply.finish = match body["incomplete_details"]["reason"].as_str() {
        Some(reason) => Some(format!("incomplete: {reason}")),
        None => body["status"].as_str().map(str::to_owned),
    };
    let usage = &body["usage"];
    reply.usage = Usage {
        input_tokens: usage["input_tokens"].as_u64(),
        cached_input_tokens: usage["input_tokens_details"]["cached_tokens"].as_u64(),
        cache_write_tokens: usage["input_tokens_details"]["cache_write_tokens"].as_u64(),
        output_tokens: usage["output_tokens"].as_u64(),
        reasoning_tokens: usage["output_tokens_details"]["reasoning_tokens"].as_u64(),
        cost: None,
    };
    reply.native = Some(body["output"].clone());
    Some(reply)
}
