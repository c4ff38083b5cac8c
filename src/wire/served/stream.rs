//! Streamed replies: held until whole, and written out again.

use super::Route;
use crate::json;
use crate::wire::{Protocol, server_sent};
use serde_json::Value;

/// How the app wants its reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    Whole,
    Events,
    Lines,
    /// Gemini's stream, without `alt=sse`.
    List,
}

impl Framing {
    pub fn of(route: &Route, query: &str, body: &Value) -> Self {
        match route.protocol {
            Protocol::Gemini if !route.path.contains(":stream") => Self::Whole,
            Protocol::Gemini if query.contains("alt=sse") => Self::Events,
            Protocol::Gemini => Self::List,
            Protocol::Ollama if body["stream"] != false => Self::Lines,
            _ if body["stream"] == true => Self::Events,
            _ => Self::Whole,
        }
    }

    /// How a response is framed, whatever was asked for.
    pub fn in_text(text: &str) -> Self {
        match text.trim_start().bytes().next() {
            Some(b'[') => Self::List,
            Some(b'{') if text.contains("}\n{") || text.contains("}\r\n{") => Self::Lines,
            Some(b'{') | None => Self::Whole,
            Some(_) => Self::Events,
        }
    }

    pub fn content_type(self) -> &'static str {
        match self {
            Self::Whole | Self::List => "application/json",
            Self::Events => "text/event-stream",
            Self::Lines => "application/x-ndjson",
        }
    }

    pub fn write(self, protocol: Protocol, request: &Value, reply: &Value) -> String {
        match self {
            Self::Whole => reply.to_string(),
            _ => self.write_events(protocol, protocol.served().split(request, reply)),
        }
    }

    /// The last of a stream.
    pub fn write_events(self, protocol: Protocol, events: Vec<Value>) -> String {
        if self == Self::List {
            return Value::from(events).to_string();
        }
        let end = (protocol == Protocol::Chat).then(|| "data: [DONE]\n\n".into());
        events.iter().map(|it| self.frame(it)).chain(end).collect()
    }

    pub fn frame(self, event: &Value) -> String {
        match (self, event["type"].as_str()) {
            (Self::Events, Some(name)) => format!("event: {name}\ndata: {event}\n\n"),
            (Self::Events, None) => format!("data: {event}\n\n"),
            _ => format!("{event}\n"),
        }
    }

    /// Gemini's client takes a comment for an error.
    pub fn takes_comments(self, protocol: Protocol) -> bool {
        self == Self::Events && protocol != Protocol::Gemini
    }
}

/// The body of a response, as if it had not been streamed. An event that is an error stays one.
pub fn whole(protocol: Protocol, text: &str) -> Value {
    let events = match Framing::in_text(text) {
        Framing::Whole => return json::parse(text).unwrap_or_default(),
        Framing::List => json::one_or_many(&json::parse_partial(text)).to_vec(),
        Framing::Lines => text.lines().map(json::parse_partial).collect(),
        Framing::Events => Vec::from_iter(
            server_sent(text)
                .iter()
                .map(|it| json::parse_partial(&it.1)),
        ),
    };
    let events = Vec::from_iter(events.into_iter().filter(Value::is_object));
    if events.is_empty() {
        return Value::Null;
    }
    let mut body = protocol.served().join(&events);
    let is_error = |it: &&Value| !it["error"].is_null() || it["type"] == "error";
    if let Some(failed) = events.iter().find(is_error) {
        *field(&mut body, "error") = failed.get("error").unwrap_or(failed).clone();
    }
    body
}

/// Indexing would panic on what is no object.
pub(super) fn field<'a>(object: &'a mut Value, key: &str) -> &'a mut Value {
    if !object.is_object() {
        *object = Value::Null;
    }
    &mut object[key]
}

/// Adds a piece to what came before: texts and lists grow, and the rest is replaced.
pub(super) fn accumulate(all: &mut Value, piece: &Value) {
    match (all, piece) {
        (_, Value::Null) => {}
        (Value::String(all), Value::String(piece)) => *all += piece,
        (Value::Array(all), Value::Array(piece)) => all.extend_from_slice(piece),
        (all, Value::Object(fields)) => {
            for (key, piece) in fields {
                let all = field(all, key);
                // Some servers send these again with each piece.
                if all != piece || !["role", "id", "type", "name"].contains(&key.as_str()) {
                    accumulate(all, piece);
                }
            }
            if all.is_null() {
                *all = piece.clone();
            }
        }
        (all, piece) => *all = piece.clone(),
    }
}

/// Takes each field that the event sets, but one.
pub(super) fn overwrite(all: &mut Value, event: &Value, except: &str) {
    let fields = event.as_object().into_iter().flatten();
    for (key, value) in fields.filter(|it| it.0 != except && !it.1.is_null()) {
        field(all, key).clone_from(value);
    }
}
