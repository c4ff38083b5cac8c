//! OpenAI Chat Completions, and the many servers that copy it.

use super::Dialect;
use super::parts::{items, present, text, tool_call};
use crate::chat::{Message, Reply, Request, Status, Tool, ToolCall, Usage};
use serde_json::{Value, json};

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let cap = match dialect.completion_cap {
        true => "max_completion_tokens",
        false => "max_tokens",
    };
    // Without this, OpenRouter may remove the middle of a long prompt.
    let plugins = (dialect.provider == "openrouter")
        .then(|| json!([{"id": "context-compression", "enabled": false}]));
    present(json!({
        "model": dialect.model,
        "messages": Vec::from_iter(request.messages.iter().map(|it| message(it, dialect.provider))),
        "tools": Vec::from_iter(request.tools.iter().map(tool)),
        "temperature": request.temperature,
        cap: request.max_tokens,
        "enable_thinking": dialect.no_thinking.then_some(false),
        "plugins": plugins,
    }))
}

pub fn tool(tool: &Tool) -> Value {
    json!({"type": "function", "function": tool})
}

fn message(message: &Message, provider: &str) -> Value {
    if let Some(native) = &message.native {
        return native.clone();
    }
    let call = |it: &ToolCall| json!({"id": it.id, "type": "function", "function": {"name": it.name, "arguments": it.arguments}});
    let mut turn = present(json!({
        "role": message.role,
        "content": message.content,
        "tool_calls": Vec::from_iter(message.tool_calls.iter().map(call)),
        "tool_call_id": message.tool_call_id,
    }));
    // While thinking, these two refuse a call with no reasoning, and Moonshot one with no text.
    if !message.tool_calls.is_empty() && matches!(provider, "deepseek" | "moonshot") {
        turn["reasoning_content"] = json!(" ");
        if provider == "moonshot" {
            turn["content"] = json!("Looking that up.");
        }
    }
    turn
}

pub fn decode(body: &Value) -> Option<Reply> {
    let choice = body["choices"].get(0)?;
    let message = &choice["message"];
    if !message.is_object() && !choice["finish_reason"].is_string() {
        return None;
    }
    let mut reply = Reply::text(text(&message["content"]));
    let fields = [&message["reasoning_content"], &message["reasoning"]].map(text);
    reply.add_reasoning(
        fields
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default(),
    );
    if reply.reasoning.is_none() {
        for detail in items(&message["reasoning_details"]) {
            reply.add_reasoning(text(detail.get("text").unwrap_or(&detail["summary"])));
        }
    }
    for chunk in items(&message["content"]) {
        match text(&chunk["type"]) {
            "thinking" => {
                reply.add_reasoning(text(&chunk["thinking"]));
                items(&chunk["thinking"]).for_each(|it| reply.add_reasoning(text(&it["text"])));
            }
            "refusal" => reply.mark(
                Status::Blocked,
                format!("refusal: {}", text(&chunk["refusal"])),
            ),
            _ => reply.text += text(&chunk["text"]),
        }
    }
    reply.tool_calls = tool_calls(message);
    if let Some(call) = message.get("function_call").filter(|it| it.is_object()) {
        reply
            .tool_calls
            .push(tool_call(&Value::Null, &call["name"], &call["arguments"]));
    }
    reply.finish = choice["finish_reason"].as_str().map(str::to_owned);
    if !text(&message["refusal"]).is_empty() {
        reply.mark(
            Status::Blocked,
            format!("refusal: {}", text(&message["refusal"])),
        );
    } else if choice.get("finish_reason").is_some_and(Value::is_null) {
        // Ollama answers so when it abandons a repetition loop.
        reply.mark(
            Status::Truncated,
            "the server gave no reason why the reply ended",
        );
    }
    reply.usage = usage(&body["usage"]);
    reply.native = Some(message.clone());
    Some(reply)
}

pub fn tool_calls(message: &Value) -> Vec<ToolCall> {
    let call = |it: &Value| {
        tool_call(
            &it["id"],
            &it["function"]["name"],
            &it["function"]["arguments"],
        )
    };
    items(&message["tool_calls"]).map(call).collect()
}

fn usage(usage: &Value) -> Usage {
    let input_tokens = usage["prompt_tokens"].as_u64();
    // xAI leaves reasoning out of `completion_tokens`, but not out of the total.
    let by_total = usage["total_tokens"].as_u64().zip(input_tokens);
    let by_total = by_total.and_then(|(total, input)| total.checked_sub(input));
    let cached = usage["prompt_tokens_details"]["cached_tokens"].as_u64();
    Usage {
        input_tokens,
        cached_input_tokens: cached.or(usage["prompt_cache_hit_tokens"].as_u64()),
        output_tokens: usage["completion_tokens"].as_u64().max(by_total),
        reasoning_tokens: usage["completion_tokens_details"]["reasoning_tokens"].as_u64(),
        cost: usage["cost"].as_f64().filter(|it| *it >= 0.0),
    }
}
