//! Pieces that several protocols share.

use crate::chat::{Message, Reply, Request, Role, Status, ToolCall};
use crate::json::text_of;
use serde_json::{Value, json};

/// Drops an object's null fields and empty lists, which several providers refuse.
pub fn present(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, it| !it.is_null() && it.as_array().is_none_or(|it| !it.is_empty()));
    }
    object
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn system_prompt(request: &Request) -> Option<&str> {
    let first = request
        .messages
        .first()
        .filter(|it| it.role == Role::System);
    first.map(|it| it.content.as_str())
}

pub fn turns(request: &Request) -> impl Iterator<Item = &Message> {
    request.messages.iter().filter(|it| it.role != Role::System)
}

/// `arguments` may come as an object or as the text of one.
pub fn tool_call(id: &Value, name: &Value, arguments: &Value) -> ToolCall {
    ToolCall {
        id: text(id).into(),
        name: text(name).into(),
        arguments: arguments
            .as_str()
            .map_or_else(|| arguments.to_string(), str::to_owned),
    }
}

/// A call in whichever shape. In one that we don't know, all of it stands as the arguments of
/// a call with no name, so that nothing in it is missed.
pub fn any_call(written: &Value) -> ToolCall {
    let mut inner = ["function", "functionCall", "function_call", "toolUse"].iter();
    let inner = inner.find_map(|it| written.get(it).filter(|it| it.is_object()));
    let call = inner.unwrap_or(written);
    let first = |keys: &[&str]| keys.iter().find_map(|it| call.get(it));
    let name = first(&["name", "toolName", "tool_name", "tool", "function"]).unwrap_or(call);
    let arguments = first(&["arguments", "args", "input", "tool_input", "parameters"]);
    let is_bare = name.is_string() && call.as_object().is_none_or(|it| it.len() == 1);
    let name = Some(text(name)).filter(|it| !it.contains([' ', '(', '{']));
    ToolCall {
        id: text(written.get("call_id").unwrap_or(&written["id"])).into(),
        name: name.unwrap_or_default().into(),
        arguments: match arguments {
            None if is_bare && name.is_some() => "{}".into(),
            _ => text_of(arguments.unwrap_or(written)),
        },
    }
}

/// Whether a block of a reply is a call, by its type: `tool_use`, `mcp_call` and the like.
pub fn is_call(block: &Value) -> bool {
    let kinds = ["_use", "call", "approval_request"];
    kinds.iter().any(|it| text(&block["type"]).ends_with(it))
}

/// The reply that a tool call too broken to parse stands for: no answer, but an attempt.
pub fn broken_call(written: &str, detail: impl Into<String>) -> Reply {
    let mut reply = Reply::missing(Status::Empty, detail);
    reply.tool_calls.push(ToolCall::new("", written));
    reply
}

/// What a gateway says that the call cost, in US dollars.
pub fn cost(usage: &Value) -> Option<f64> {
    let amount = |value: &Value| value.as_f64().filter(|it| *it >= 0.0);
    let own = amount(&usage["cost"])?;
    // With the user's own provider key, OpenRouter's `cost` is only its fee.
    match usage["is_byok"] == true {
        true => Some(own + amount(&usage["cost_details"]["upstream_inference_cost"])?),
        false => Some(own),
    }
}

pub fn argument_object(call: &ToolCall) -> Value {
    serde_json::from_str(&call.arguments).unwrap_or_else(|_| json!({}))
}
