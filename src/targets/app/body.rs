//! An app's response as its own client would take it: one body, or a stream of events.

use crate::chat::folded;
use crate::json::{self, parse_partial};
use crate::wire::server_sent;
use serde_json::Value;

/// Marks the end of a Chat Completions stream.
const DONE: &str = "[DONE]";
/// The types of events that end other streams.
const ENDS: &[&str] = &[
    "done",
    "end",
    "finish",
    "finished",
    "complete",
    "completed",
    "messageend",
    "messagestop",
    "response.completed",
];

pub struct Body<'a> {
    pub text: &'a str,
    /// One for a body that is no stream.
    pub events: Vec<Event>,
    pub is_stream: bool,
    /// JSON in it breaks off.
    pub is_cut: bool,
    /// It is a stream, and an event says that it is over.
    pub has_end: bool,
}

pub struct Event {
    /// A server-sent event's type; empty for the default.
    pub name: String,
    /// Text that is no JSON is a string. A body that is no JSON is null.
    pub data: Value,
}

impl Event {
    fn is_end(&self) -> bool {
        let kinds = ["type", "event"].map(|it| self.data[it].as_str().unwrap_or_default());
        self.data["done"] == true
            || kinds
                .iter()
                .chain([&&*self.name])
                .any(|it| ENDS.contains(&folded(it).as_str()))
    }
}

/// A line of the Vercel AI SDK's version 4, such as `0:"text"`, as the event that later versions send.
fn coded_line(line: &str) -> Option<(String, String)> {
    let (code, json) = line
        .split_once(':')
        .filter(|it| it.0.len() == 1 && it.1.starts_with(['"', '{', '[']))?;
    let (kind, field) = match code {
        "0" => ("text-delta", "delta"),
        "g" => ("reasoning-delta", "delta"),
        "3" => ("error", "errorText"),
        "9" => ("tool-input-available", ""),
        "d" => ("finish", ""),
        _ => ("data", "data"),
    };
    Some((
        String::new(),
        match json
            .strip_prefix('{')
            .filter(|it| field.is_empty() && *it != "}")
        {
            Some(fields) => format!(r#"{{"type":"{kind}",{fields}"#),
            None => format!(r#"{{"type":"{kind}","{field}":{json}}}"#),
        },
    ))
}

impl<'a> Body<'a> {
    pub fn new(text: &'a str, content_type: &str) -> Self {
        let start = text.trim_start();
        let says = |words: &[&str]| words.iter().any(|it| content_type.contains(it));
        let first = start.lines().find(|it| {
            !it.is_empty()
                && ![":", "id:", "retry:"]
                    .iter()
                    .any(|field| it.starts_with(field))
        });
        let is_sse = first.is_some_and(|it| it.starts_with("data:") || it.starts_with("event:"))
            && (text.contains("\n\n") || text.contains("\n\r\n"));
        if is_sse || says(&["event-stream"]) {
            return Self::stream(text, server_sent(text));
        }
        let whole = json::parse::<Value>(text);
        let lines = || text.lines().filter(|it| !it.trim().is_empty());
        if let Some(events) = lines()
            .map(coded_line)
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
        {
            return Self::stream(text, events);
        }
        let is_json_lines =
            whole.is_err() && lines().count() > 1 && lines().all(|it| it.starts_with('{'));
        if is_json_lines || says(&["ndjson", "jsonl", "json-seq"]) {
            let line = |it: &str| (String::new(), it.trim_start_matches('\u{1e}').to_owned());
            return Self::stream(text, lines().map(line).collect());
        }
        // A model's own sloppy JSON is a reply like any other, unless it breaks off.
        let is_cut = whole.as_ref().is_err_and(|error| match says(&["json"]) {
            true => start.starts_with(['{', '[', '"']),
            false => error.is_eof() && start.starts_with(['{', '[']),
        });
        let data = whole.unwrap_or_else(|_| {
            if is_cut {
                parse_partial(text)
            } else {
                Value::Null
            }
        });
        Self {
            text,
            events: vec![Event {
                name: String::new(),
                data,
            }],
            is_stream: false,
            has_end: false,
            is_cut,
        }
    }

    fn stream(text: &'a str, mut written: Vec<(String, String)>) -> Self {
        let count = written.len();
        written.retain(|(_, data)| data.trim() != DONE);
        let parse = |data: &str| json::parse::<Value>(data).ok();
        // In a stream of plain text, a piece such as `12` or `"yes"` only looks like JSON.
        let is_plain = written.iter().any(|(name, data)| {
            name.is_empty() && !data.is_empty() && !data.starts_with(['{', '[', '"'])
        });
        let mut is_cut = false;
        let event = |(name, data): (String, String)| {
            let data = match parse(&data) {
                Some(json)
                    if json.is_object() || (!is_plain && (json.is_array() || json.is_string())) =>
                {
                    json
                }
                None if !is_plain && data.starts_with("{\"") => {
                    is_cut = true;
                    parse_partial(&data)
                }
                _ => Value::String(data),
            };
            Event { name, data }
        };
        let events = Vec::from_iter(written.into_iter().map(event));
        Self {
            has_end: events.len() < count || events.iter().any(Event::is_end),
            text,
            events,
            is_stream: true,
            is_cut,
        }
    }

    /// What each event has at the pointer.
    pub fn at<'b>(&'b self, pointer: &str) -> impl Iterator<Item = &'b Value> {
        self.events
            .iter()
            .flat_map(move |it| crate::pointer::find(&it.data, pointer))
    }

    /// Every text, under its pointer with `*` for a list's items, in the order of arrival.
    pub fn texts(&self, is_skipped: impl Fn(&Value) -> bool) -> Vec<(String, Vec<&str>)> {
        let mut fields = indexmap::IndexMap::new();
        for Event { name, data } in &self.events {
            let root = match data {
                Value::String(_) if !name.is_empty() => format!("event {name}"),
                _ => String::new(),
            };
            gather(data, root, &is_skipped, &mut fields);
        }
        fields.into_iter().collect()
    }
}

fn gather<'a>(
    value: &'a Value,
    pointer: String,
    is_skipped: &impl Fn(&Value) -> bool,
    fields: &mut indexmap::IndexMap<String, Vec<&'a str>>,
) {
    match value {
        _ if is_skipped(value) => {}
        Value::String(text) => fields.entry(pointer).or_default().push(text),
        Value::Array(items) => {
            for item in items {
                gather(item, format!("{pointer}/*"), is_skipped, fields);
            }
        }
        Value::Object(inner) => {
            for (name, item) in inner {
                gather(
                    item,
                    format!("{pointer}/{}", crate::pointer::escaped(name)),
                    is_skipped,
                    fields,
                );
            }
        }
        _ => {}
    }
}

/// A stream's pieces as one text. Some streams send all the text so far each time, or again at the end.
pub fn joined<T: AsRef<str>>(pieces: &[T]) -> String {
    let pieces = Vec::from_iter(pieces.iter().map(T::as_ref).filter(|it| !it.is_empty()));
    let Some((last, earlier)) = pieces.split_last() else {
        return String::new();
    };
    let grows = pieces.len() > 2
        && pieces.windows(2).all(|it| it[1].starts_with(it[0]))
        && pieces[0] != *last;
    match grows || (earlier.len() > 1 && earlier.concat() == *last) {
        true => (*last).into(),
        false => pieces.concat(),
    }
}
