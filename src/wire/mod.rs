//! The five wire protocols. Each maps one request out and one reply back; `served` does the reverse.

mod adjustment;
mod anthropic;
mod chat;
mod dialect;
mod error;
mod failure;
mod finish;
mod gemini;
mod ollama;
mod parts;
mod responses;
pub mod served;
mod sse;
mod wait;

pub use adjustment::Adjustment;
pub use dialect::{Dialect, Protocol};
pub use error::{carries_error, classify};
pub use failure::{Failure, Fault};
pub use finish::CUT_OFF;
pub use parts::any_call;
pub use sse::server_sent;

use crate::chat::{Reply, Request, Status};
use serde_json::Value;

/// Fields that a target's `body` may not replace: trials would not be what the report says.
pub const OWN_FIELDS: &[&str] = &[
    "messages",
    "input",
    "contents",
    "system",
    "instructions",
    "systemInstruction",
    "tools",
    "stream",
    "max_tokens",
    "max_completion_tokens",
    "max_output_tokens",
    "temperature",
    "generationConfig/maxOutputTokens",
    "generationConfig/temperature",
    "options/num_predict",
    "options/temperature",
];

/// `extra` is merged into the body.
pub fn encode(protocol: Protocol, dialect: &Dialect, request: &Request, extra: &Value) -> Value {
    let mut body = match protocol {
        Protocol::Chat => chat::encode(dialect, request),
        Protocol::Responses => responses::encode(dialect, request),
        Protocol::Anthropic => anthropic::encode(dialect, request),
        Protocol::Gemini => gemini::encode(dialect, request),
        Protocol::Ollama => ollama::encode(dialect, request),
    };
    merge(&mut body, extra);
    body
}

/// Whatever the body holds of a reply, however that ended.
pub fn read(protocol: Protocol, body: &Value) -> Option<Reply> {
    let mut reply = match protocol {
        Protocol::Chat => chat::decode(body),
        Protocol::Responses => responses::decode(body),
        Protocol::Anthropic => anthropic::decode(body),
        Protocol::Gemini => gemini::decode(body),
        Protocol::Ollama => ollama::decode(body),
    }?;
    reply.native.take_if(|_| reply.tool_calls.is_empty());
    reply.usage.cost = parts::cost(&body["usage"]);
    // Bedrock answers with a canned text, and may call that a normal end.
    if body["amazon-bedrock-guardrailAction"] == "INTERVENED" {
        reply.mark(Status::Blocked, "Bedrock's guardrail intervened");
    }
    Some(reply)
}

pub fn decode(protocol: Protocol, body: &Value) -> Result<Reply, Failure> {
    let cause = || format!("the response is no {protocol:?} reply; check the URL");
    finish::apply(read(protocol, body).ok_or_else(|| Failure::new(Fault::Transient, cause()))?)
}

/// JSON Merge Patch: objects merge, and null removes a field.
pub fn merge(body: &mut Value, patch: &Value) {
    match (body, patch) {
        (Value::Object(fields), Value::Object(patch)) => {
            for (key, value) in patch {
                if value.is_null() {
                    fields.shift_remove(key);
                } else {
                    merge(fields.entry(key).or_insert(Value::Null), value);
                }
            }
        }
        (body, patch) => *body = patch.clone(),
    }
}
