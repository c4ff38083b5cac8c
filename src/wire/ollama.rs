//! Ollama's own chat API.

use super::parts::{argument_object, present, text};
use super::{Dialect, chat};
use crate::chat::{Message, Reply, Request, Status, ToolCall, Usage};
use serde_json::{Value, json};

const SMALLEST_WINDOW: u64 = 8192;

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let window = dialect.context_window.map(u64::from);
    present(json!({
        "model": dialect.model,
        "messages": Vec::from_iter(request.messages.iter().map(message)),
        "tools": Vec::from_iter(request.tools.iter().map(chat::tool)),
        "stream": false,
        // By default Ollama drops part of a long prompt and answers as if nothing happened.
        "truncate": false,
        "shift": false,
        "options": present(json!({
            "temperature": request.temperature,
            "num_predict": request.max_tokens,
            "num_ctx": window.unwrap_or_else(|| window_for(request)),
        })),
    }))
}

/// A generous power of two: each change of size reloads the model.
fn window_for(request: &Request) -> u64 {
    let needed = request.text_bytes() / 3 + u64::from(request.max_tokens.unwrap_or(0));
    needed.next_power_of_two().max(SMALLEST_WINDOW)
}

fn message(message: &Message) -> Value {
    let call = |it: &ToolCall| json!({"id": it.id, "function": {"name": it.name, "arguments": argument_object(it)}});
    message.native.clone().unwrap_or_else(|| {
        present(json!({
            "role": message.role,
            "content": message.content,
            "tool_calls": Vec::from_iter(message.tool_calls.iter().map(call)),
            "tool_name": message.name,
            "tool_call_id": message.tool_call_id.as_ref().filter(|id| !id.is_empty()),
        }))
    })
}

pub fn decode(body: &Value) -> Option<Reply> {
    let message = body.get("message").filter(|it| it.is_object())?;
    let mut reply = Reply::text(text(&message["content"]));
    reply.add_reasoning(text(&message["thinking"]));
    reply.tool_calls = chat::tool_calls(message);
    reply.finish = body["done_reason"].as_str().map(str::to_owned);
    if body["done"] != true {
        reply.mark(
            Status::Truncated,
            "the server gave up on the reply (done: false)",
        );
    }
    reply.usage = Usage {
        input_tokens: body["prompt_eval_count"].as_u64(),
        cached_input_tokens: body["prompt_eval_cached_count"].as_u64(),
        output_tokens: body["eval_count"].as_u64(),
        ..Usage::default()
    };
    reply.native = Some(message.clone());
    Some(reply)
}
