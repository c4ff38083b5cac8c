//! Anthropic Messages.

use super::Dialect;
use super::parts::{
    any_call, argument_object, is_call, items, present, system_prompt, text, tool_call, turns,
};
use crate::chat::{Message, Reply, Request, Role, Tool, ToolCall, Usage};
use serde_json::{Value, json};

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let tool = |it: &Tool| json!({"name": it.name, "description": it.description, "input_schema": it.parameters});
    // The results of parallel calls have to share one user message.
    let turns = Vec::from_iter(turns(request));
    let messages = turns.chunk_by(|a, b| a.role == Role::Tool && b.role == Role::Tool);
    // Vertex has the model in the address, and the version in the body.
    let is_vertex = dialect.provider == "vertex";
    present(json!({
        "model": (!is_vertex).then_some(dialect.model),
        "anthropic_version": is_vertex.then_some("vertex-2023-10-16"),
        "system": system_prompt(request),
        "messages": Vec::from_iter(messages.map(message)),
        "tools": Vec::from_iter(request.tools.iter().map(tool)),
        "temperature": request.temperature,
        "max_tokens": request.max_tokens,
    }))
}

fn message(group: &[&Message]) -> Value {
    let first = group[0];
    let result = |it: &&Message| json!({"type": "tool_result", "tool_use_id": it.tool_call_id, "content": it.content});
    let call = |it: &ToolCall| json!({"type": "tool_use", "id": it.id, "name": it.name, "input": argument_object(it)});
    let content = match &first.native {
        Some(blocks) => blocks.clone(),
        None if first.role == Role::Tool => group.iter().map(result).collect(),
        None if first.tool_calls.is_empty() => json!(first.content),
        None => {
            let said = Some(&first.content).filter(|it| !it.trim().is_empty());
            let said = said.map(|it| json!({"type": "text", "text": it}));
            said.into_iter()
                .chain(first.tool_calls.iter().map(call))
                .collect()
        }
    };
    let role = if first.role == Role::Assistant {
        "assistant"
    } else {
        "user"
    };
    json!({"role": role, "content": content})
}

pub fn decode(body: &Value) -> Option<Reply> {
    let mut reply = Reply::text("");
    if !body["content"].is_array() && body["type"] != "message" {
        return None;
    }
    for block in items(&body["content"]) {
        match text(&block["type"]) {
            "thinking" => reply.add_reasoning(text(&block["thinking"])),
            "tool_use" => {
                reply
                    .tool_calls
                    .push(tool_call(&block["id"], &block["name"], &block["input"]))
            }
            _ if is_call(block) => reply.provider_calls.push(any_call(block)),
            _ => reply.text += text(&block["text"]),
        }
    }
    // A whole message always has a reason.
    reply.finish = Some(body["stop_reason"].as_str().unwrap_or("incomplete").into());
    let usage = &body["usage"];
    let cached = usage["cache_read_input_tokens"].as_u64();
    let written = usage["cache_creation_input_tokens"].as_u64();
    let with_cache = |fresh| {
        cached
            .into_iter()
            .chain(written)
            .fold(fresh, u64::saturating_add)
    };
    reply.usage = Usage {
        input_tokens: usage["input_tokens"].as_u64().map(with_cache),
        cached_input_tokens: cached,
        cache_write_tokens: written,
        output_tokens: usage["output_tokens"].as_u64(),
        reasoning_tokens: usage["output_tokens_details"]["thinking_tokens"].as_u64(),
        cost: None,
    };
    reply.native = Some(body["content"].clone());
    Some(reply)
}
