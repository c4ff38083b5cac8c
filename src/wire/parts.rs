//! Pieces that several protocols share.

use crate::chat::{Message, Request, Role, ToolCall};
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

pub fn argument_object(call: &ToolCall) -> Value {
    serde_json::from_str(&call.arguments).unwrap_or_else(|_| json!({}))
}
