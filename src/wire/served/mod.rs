//! The server's side of each protocol: reads an app's request, and writes a reply or its stream.

mod anthropic;
mod chat;
mod gemini;
mod ollama;
mod portable;
mod reader;
mod responses;
mod route;
mod stream;

pub use reader::{AppRequest, Text};
pub use route::Route;
pub use stream::{Framing, whole};

use super::Protocol;
use crate::chat::{Reply, ToolCall};
use anyhow::Result;
use serde_json::Value;

pub trait Served: Sync {
    /// The error says what the request has that we can't follow.
    fn read(&self, body: &Value) -> Result<AppRequest>;

    /// The field that holds the conversation.
    fn turns_key(&self) -> &'static str {
        "messages"
    }

    /// Adds a paragraph to the end of the system prompt.
    fn add_system(&self, body: &mut Value, text: &str);

    /// What a client would add to `request`: a reply that made calls, and then their results.
    fn turns(&self, request: &Value, reply: &Value, results: &[(ToolCall, String)]) -> Vec<Value>;

    /// The body of a reply that the provider didn't write.
    fn write(&self, reply: &Reply, model: &str) -> Value;

    /// A stream's events as the body of an unstreamed reply.
    fn join(&self, events: &[Value]) -> Value;

    /// The reverse, for this request.
    fn split(&self, request: &Value, reply: &Value) -> Vec<Value>;
}

impl Protocol {
    pub fn served(self) -> &'static dyn Served {
        match self {
            Self::Chat => &chat::Chat,
            Self::Responses => &responses::Responses,
            Self::Anthropic => &anthropic::Anthropic,
            Self::Gemini => &gemini::Gemini,
            Self::Ollama => &ollama::Ollama,
        }
    }
}

/// Moves the calls that an app would run out of `provider_calls`. In Responses that is any item
/// but a known few, so a new kind of call is withheld too.
pub fn find_app_calls(protocol: Protocol, body: &Value, reply: &mut Reply) {
    if protocol == Protocol::Responses {
        (reply.tool_calls, reply.provider_calls) = responses::calls(body);
    }
}

/// Unique, since a client may keep state under it.
fn new_id(prefix: &str) -> String {
    format!("{prefix}{:024x}", rand::random::<u128>() >> 32)
}

fn call_id(call: &ToolCall) -> String {
    match call.id.is_empty() {
        true => new_id("call_"),
        false => call.id.clone(),
    }
}

/// To a text, or to a list of parts.
fn add_paragraph(content: &mut Value, text: &str, part: Value) {
    match content {
        Value::Array(parts) => parts.push(part),
        Value::String(own) if !own.is_empty() => *own += &format!("\n\n{text}"),
        _ => *content = text.into(),
    }
}
