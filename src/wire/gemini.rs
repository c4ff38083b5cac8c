//! Gemini's generateContent.

use super::parts::{
    any_call, argument_object, broken_call, items, present, system_prompt, text, tool_call, turns,
};
use super::{Adjustment, Dialect};
use crate::chat::{Message, Reply, Request, Role, Status, Tool, ToolCall, Usage};
use serde_json::{Value, json};

/// Gemini 3 refuses a call that it did not sign, unless it carries this instead.
const UNSIGNED: &str = "skip_thought_signature_validator";

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let tool = |it: &Tool| json!({"name": it.name, "description": it.description, "parameters_json_schema": it.parameters});
    let declarations = Vec::from_iter(request.tools.iter().map(tool));
    // The results of parallel calls have to share one turn.
    let turns = Vec::from_iter(turns(request));
    let contents = turns.chunk_by(|a, b| a.role == Role::Tool && b.role == Role::Tool);
    present(json!({
        "contents": Vec::from_iter(contents.map(|it| content(it, dialect))),
        "systemInstruction": system_prompt(request).map(|it| json!({"parts": [{"text": it}], "role": "user"})),
        "tools": (!declarations.is_empty()).then(|| json!([{"functionDeclarations": declarations}])),
        "generationConfig": present(json!({
            "temperature": request.temperature,
            "maxOutputTokens": request.max_tokens,
        })),
    }))
}

fn content(group: &[&Message], dialect: &Dialect) -> Value {
    let first = group[0];
    let result = |it: &&Message| {
        let id = it.tool_call_id.as_ref().filter(|id| !id.is_empty());
        json!({"functionResponse": present(json!({"id": id, "name": it.name, "response": {"output": it.content}}))})
    };
    let call = |it: &ToolCall| json!({"functionCall": {"id": it.id, "name": it.name, "args": argument_object(it)}, "thoughtSignature": UNSIGNED});
    let mut parts = match &first.native {
        Some(parts) => parts.clone(),
        None if first.role == Role::Tool => group.iter().map(result).collect(),
        None if first.tool_calls.is_empty() => json!([{"text": first.content}]),
        None => first.tool_calls.iter().map(call).collect(),
    };
    if dialect.has(Adjustment::NoCallIds) {
        let parts = parts.as_array_mut().into_iter().flatten();
        let fields = parts
            .filter_map(Value::as_object_mut)
            .flat_map(|it| it.values_mut());
        for call in fields.filter_map(Value::as_object_mut) {
            call.shift_remove("id");
        }
    }
    let role = if first.role == Role::Assistant {
        "model"
    } else {
        "user"
    };
    json!({"role": role, "parts": parts})
}

pub fn decode(body: &Value) -> Option<Reply> {
    let mut reply = match (
        body["promptFeedback"]["blockReason"].as_str(),
        body["candidates"].get(0),
    ) {
        (Some(reason), _) => Reply::missing(
            Status::Blocked,
            format!("the provider blocked the prompt ({reason})"),
        ),
        (None, Some(found)) => candidate(found),
        (None, None) => return None,
    };
    let usage = &body["usageMetadata"];
    let input_tokens = usage["promptTokenCount"].as_u64();
    let thoughts = usage["thoughtsTokenCount"].as_u64();
    // Counts of zero are left out of the JSON.
    let answer = usage["candidatesTokenCount"]
        .as_u64()
        .or(input_tokens.and(Some(0)));
    reply.usage = Usage {
        // The results of Google's own tools are billed as input.
        input_tokens: input_tokens
            .map(|it| it.saturating_add(usage["toolUsePromptTokenCount"].as_u64().unwrap_or(0))),
        cached_input_tokens: usage["cachedContentTokenCount"].as_u64(),
        output_tokens: answer.map(|it| it.saturating_add(thoughts.unwrap_or(0))),
        reasoning_tokens: thoughts,
        ..Usage::default()
    };
    Some(reply)
}

fn candidate(candidate: &Value) -> Reply {
    // With no reason, the model has not stopped.
    let finish = candidate["finishReason"].as_str().unwrap_or("incomplete");
    let mut reply = match finish {
        "MALFORMED_FUNCTION_CALL" | "UNEXPECTED_TOOL_CALL" => {
            broken_call(text(&candidate["finishMessage"]), finish)
        }
        _ => Reply::text(""),
    };
    for part in items(&candidate["content"]["parts"]) {
        if let Some(call) = part.get("functionCall") {
            reply
                .tool_calls
                .push(tool_call(&call["id"], &call["name"], &call["args"]));
        } else if let Some(call) = part.get("toolCall").or(part.get("executableCode")) {
            reply.provider_calls.push(any_call(call));
        } else if part["thought"] == true {
            reply.add_reasoning(text(&part["text"]));
        } else {
            reply.text += text(&part["text"]);
        }
    }
    reply.finish = Some(finish.into());
    reply.native = Some(candidate["content"]["parts"].clone());
    reply
}
