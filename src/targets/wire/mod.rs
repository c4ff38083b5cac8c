//! The five wire protocols. Each maps one request out and one reply back, and does nothing else.

mod anthropic;
mod chat;
mod finish;
mod gemini;
mod ollama;
mod responses;

pub use finish::CUT_OFF;

use super::keys::Key;
use super::presets::{Preset, Protocol};
use super::remote::Remote;
use super::{Failure, Fault};
use crate::chat::{Message, Reply, Request, Role, ToolCall};
use reqwest::{RequestBuilder, Url};
use secrecy::ExposeSecret;
use serde_json::{Value, json};

/// The version under which older Claude models still take a temperature.
const ANTHROPIC_VERSION: &str = "2023-06-01";
const AZURE_VERSION: &str = "2025-04-01-preview";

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

/// How one target wants its requests.
pub struct Dialect<'a> {
    pub model: &'a str,
    pub remote: &'a Remote,
    /// The server refused the preset's name for the output cap.
    pub other_cap: bool,
    pub no_thinking: bool,
}

/// The address to post to. `base` may stop anywhere from the host to the full path.
pub fn url(preset: &Preset, mut base: Url, model: &str) -> Url {
    let path = base.path().trim_end_matches('/');
    let without = |ends: &[&str]| {
        let stem = ends.iter().find_map(|end| path.strip_suffix(end));
        stem.unwrap_or(path).to_owned()
    };
    let azure = preset.name == "azure" && !path.ends_with("/v1");
    let path = match preset.protocol {
        Protocol::App => return base,
        Protocol::Chat if azure && !path.contains("/deployments/") => {
            format!(
                "{}/openai/deployments/{model}/chat/completions",
                without(&["/openai"])
            )
        }
        Protocol::Chat => without(&["/chat/completions"]) + "/chat/completions",
        Protocol::Responses => without(&["/responses"]) + "/responses",
        Protocol::Anthropic => without(&["/v1/messages", "/v1"]) + "/v1/messages",
        Protocol::Ollama => without(&["/api/chat", "/api", "/v1"]) + "/api/chat",
        Protocol::Gemini => {
            let version = if path.is_empty() { "/v1beta" } else { path };
            format!(
                "{version}/models/{}:generateContent",
                model.trim_start_matches("models/")
            )
        }
    };
    base.set_path(&path);
    if azure && base.query().is_none() {
        let version = std::env::var("OPENAI_API_VERSION").unwrap_or(AZURE_VERSION.into());
        base.query_pairs_mut().append_pair("api-version", &version);
    }
    base
}

pub fn authorize(
    mut request: RequestBuilder,
    preset: &Preset,
    key: Option<&Key>,
) -> RequestBuilder {
    if preset.protocol == Protocol::Anthropic {
        request = request.header("anthropic-version", ANTHROPIC_VERSION);
    }
    let Some(key) = key.map(|it| it.value.expose_secret()) else {
        return request;
    };
    match preset.protocol {
        Protocol::Anthropic => request.header("x-api-key", key),
        Protocol::Gemini => request.header("x-goog-api-key", key),
        _ if preset.name == "azure" => request.header("api-key", key),
        _ => request.bearer_auth(key),
    }
}

pub fn encode(dialect: &Dialect, request: &Request) -> Value {
    let mut body = match dialect.remote.preset.protocol {
        Protocol::Chat => chat::encode(dialect, request),
        Protocol::Responses => responses::encode(dialect, request),
        Protocol::Anthropic => anthropic::encode(dialect, request),
        Protocol::Gemini => gemini::encode(request),
        Protocol::Ollama => ollama::encode(dialect, request),
        Protocol::App => json!(dialect.remote.app.as_ref().map(|app| app.encode(request))),
    };
    merge(&mut body, &Value::Object(dialect.remote.body.clone()));
    body
}

pub fn decode(protocol: Protocol, body: &Value) -> Result<Reply, Failure> {
    let decoded = match protocol {
        Protocol::Chat => chat::decode(body),
        Protocol::Responses => responses::decode(body),
        Protocol::Anthropic => anthropic::decode(body),
        Protocol::Gemini => gemini::decode(body),
        Protocol::Ollama => ollama::decode(body),
        Protocol::App => None,
    };
    let mut reply = decoded.ok_or_else(|| {
        Failure::new(
            Fault::Transient,
            format!("the response is no {protocol:?} reply; check the URL"),
        )
    })?;
    if reply.tool_calls.is_empty() {
        reply.native = None;
    }
    finish::apply(reply)
}

/// JSON Merge Patch: objects merge, and null removes a field.
fn merge(body: &mut Value, patch: &Value) {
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

/// Drops an object's null fields and empty lists, which several providers refuse.
fn present(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, it| !it.is_null() && it.as_array().is_none_or(|it| !it.is_empty()));
    }
    object
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn system_prompt(request: &Request) -> Option<&str> {
    let first = request
        .messages
        .first()
        .filter(|it| it.role == Role::System);
    first.map(|it| it.content.as_str())
}

fn turns(request: &Request) -> impl Iterator<Item = &Message> {
    request.messages.iter().filter(|it| it.role != Role::System)
}

/// `arguments` may come as an object or as the text of one.
fn tool_call(id: &Value, name: &Value, arguments: &Value) -> ToolCall {
    ToolCall {
        id: text(id).into(),
        name: text(name).into(),
        arguments: arguments
            .as_str()
            .map_or_else(|| arguments.to_string(), str::to_owned),
    }
}

fn argument_object(call: &ToolCall) -> Value {
    serde_json::from_str(&call.arguments).unwrap_or_else(|_| json!({}))
}
