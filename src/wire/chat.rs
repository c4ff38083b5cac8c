//! OpenAI Chat Completions, and the many servers that copy it.

use super::parts::{any_call, is_call, items, present, text};
use super::{Adjustment, Dialect};
use crate::chat::{
    Message, Reply, Request, Role, Status, Tool, ToolCall, Usage, folded, is_hollow,
};
use crate::json::one_or_many;
use serde_json::{Value, json};

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let cap = match dialect.completion_cap != dialect.has(Adjustment::OtherCapName) {
        true => "max_completion_tokens",
        false => "max_tokens",
    };
    // Without this, OpenRouter may remove the middle of a long prompt.
    let plugins = (dialect.provider == "openrouter")
        .then(|| json!([{"id": "context-compression", "enabled": false}]));
    // Mistral refuses temperature 0 under some models' default `top_p`.
    let is_greedy_mistral = dialect.provider == "mistral" && request.temperature == Some(0.0);
    let has_tools = !request.tools.is_empty();
    present(json!({
        "model": dialect.model,
        "messages": Vec::from_iter(request.messages.iter().map(|it| message(it, dialect.provider, has_tools))),
        "tools": Vec::from_iter(request.tools.iter().map(tool)),
        "temperature": request.temperature,
        "top_p": is_greedy_mistral.then_some(1),
        cap: request.max_tokens,
        "enable_thinking": dialect.has(Adjustment::NoThinking).then_some(false),
        "plugins": plugins,
    }))
}

pub fn tool(tool: &Tool) -> Value {
    json!({"type": "function", "function": tool})
}

fn message(message: &Message, provider: &str, has_tools: bool) -> Value {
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
    // Beside tools, these two refuse a turn with no reasoning, and Moonshot a call with no text.
    if has_tools && message.role == Role::Assistant && matches!(provider, "deepseek" | "moonshot") {
        turn["reasoning_content"] = json!(message.reasoning.as_deref().unwrap_or(" "));
        if provider == "moonshot" && message.content.is_empty() {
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
            _ if is_call(chunk) => reply.tool_calls.push(any_call(chunk)),
            _ => reply.text += text(&chunk["text"]),
        }
    }
    reply.tool_calls.extend(tool_calls(message));
    // Groq's, for the tools that it runs itself.
    reply.provider_calls = items(&message["executed_tools"]).map(any_call).collect();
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
    let names = ["toolcalls", "toolcall", "functioncalls", "functioncall"];
    let fields = message.as_object().into_iter().flatten();
    let fields = fields.filter(|it| names.contains(&folded(it.0).as_str()));
    let each = fields.flat_map(|it| one_or_many(it.1));
    each.filter(|it| !is_hollow(it)).map(any_call).collect()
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
        cache_write_tokens: usage["prompt_tokens_details"]["cache_write_tokens"]
            .as_u64()
            .or(usage["cache_creation_input_tokens"].as_u64()),
        output_tokens: usage["completion_tokens"].as_u64().max(by_total),
        reasoning_tokens: usage["completion_tokens_details"]["reasoning_tokens"].as_u64(),
        cost: None,
    }
}
