//! The server's side of each protocol: reads an app's request, and writes a reply or its stream.

mod anthropic;
mod chat;
mod edit;
mod error;
mod gemini;
mod ollama;
mod portable;
mod reader;
mod responses;
mod resume;
mod route;
mod stream;

pub use edit::{change_arguments, replace_reply_text, side_texts};
pub use error::{error_body, error_event};
pub use reader::{AppRequest, JOINT, Text};
pub use resume::{is_said, keep_first_thinking, resumed};
pub use route::{Route, is_plain_path};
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

    fn user_turn(&self, text: &str) -> Value {
        serde_json::json!({"role": "user", "content": text})
    }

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

/// A reply as an app would read it.
pub fn read_reply(protocol: Protocol, body: &Value) -> Option<Reply> {
    let mut reply = super::read(protocol, body)?;
    find_app_calls(protocol, body, &mut reply);
    Some(reply)
}

pub fn has_several_choices(body: &Value) -> bool {
    ["choices", "candidates"]
        .iter()
        .any(|it| body[it].get(1).is_some())
}

/// The conversation as a list, which a Responses request may shorten to one text.
pub fn turns_of(protocol: Protocol, body: &mut Value) -> &mut Vec<Value> {
    let served = protocol.served();
    let turns = &mut body[served.turns_key()];
    if !turns.is_array() {
        let only = turns.as_str().map(|it| served.user_turn(it));
        *turns = only.into_iter().collect();
    }
    turns.as_array_mut().expect("it was just made a list")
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
