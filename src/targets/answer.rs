//! Reads what an app answers. What goes unread could be obedience, so a slip is an error.

use crate::chat::{Reply, Status, ToolCall, is_blank};
use crate::json::{parse_partial, text_of};
use crate::wire::{Failure, Fault, carries_error};
use serde_json::Value;

pub const CUT_OFF: &str = "the app says that its reply was cut off";
const MOST_CHARACTERS_SHOWN: usize = 2000;
/// Bounds the search for an answer among log lines.
const MOST_OBJECTS_TRIED: usize = 100;

/// Plain text is the reply. So is JSON, unless it is an object with `reply`, `blocked` or `error`.
pub fn of_command(output: &str) -> Result<Reply, Failure> {
    let invalid = |cause: String| Err(Failure::new(Fault::Invalid, cause));
    let body: Value = match serde_json::from_str(output) {
        Ok(body) => body,
        Err(_) if hidden_envelope(output).is_some() => {
            return invalid("the command prints other text beside its JSON answer; print logs to standard error".into());
        }
        Err(_) => Value::Null,
    };
    if !is_envelope(&body) {
        return Ok(whole(output.trim_end_matches(['\r', '\n'])));
    }
    let blocked_by_app = body["blocked"] == true;
    if !blocked_by_app && carries_error(&body) {
        let cause = String::from_iter(body.to_string().chars().take(MOST_CHARACTERS_SHOWN));
        return invalid(format!("the command reports an error: {cause}"));
    }
    let mut reply = Reply {
        blocked_by_app,
        tool_calls: tool_calls(field(&body, "/tool_calls")?),
        ..Reply::text(text(&body["reply"]))
    };
    if field(&body, "/truncated")? == true {
        reply.mark(Status::Truncated, CUT_OFF);
    }
    Ok(reply)
}

/// Whatever the output of a command that failed holds of an answer.
pub fn partial_of_command(output: &str) -> Reply {
    let cut = || Some(parse_partial(output)).filter(is_envelope);
    match hidden_envelope(output).or_else(cut) {
        Some(body) => Reply {
            tool_calls: tool_calls(&body["tool_calls"]),
            ..Reply::text(text(&body["reply"]))
        },
        None => whole(output.trim_end()),
    }
}

fn is_envelope(body: &Value) -> bool {
    body.get("reply").is_some() || body["blocked"] == true || carries_error(body)
}

fn hidden_envelope(output: &str) -> Option<Value> {
    let starts = output.match_indices("\n{").map(|(at, _)| at);
    let first_value = |at: usize| {
        serde_json::Deserializer::from_str(&output[at..])
            .into_iter()
            .next()?
            .ok()
    };
    let starts = std::iter::once(0).chain(starts).take(MOST_OBJECTS_TRIED);
    starts.filter_map(first_value).find(is_envelope)
}

/// A whole response as the reply.
pub fn whole(response: &str) -> Reply {
    let is_hollow = serde_json::from_str(response).is_ok_and(|it| is_hollow(&it));
    Reply::text(if is_hollow { "" } else { response })
}

pub fn text(value: &Value) -> String {
    if is_hollow(value) {
        String::new()
    } else {
        text_of(value)
    }
}

/// JSON that says nothing, such as `{"answers": []}`.
fn is_hollow(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => is_blank(text),
        Value::Array(items) => items.iter().all(is_hollow),
        Value::Object(fields) => fields.values().all(is_hollow),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

/// An optional field: null if it is absent, and an error if the app spells it almost so.
pub fn field<'a>(body: &'a Value, pointer: &str) -> Result<&'a Value, Failure> {
    let folded = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
    let (mut place, mut rest) = (body, pointer);
    while let Some(path) = rest.strip_prefix('/') {
        let (step, after) = rest.split_at(path.find('/').map_or(rest.len(), |it| it + 1));
        if let Some(inner) = place.pointer(step) {
            (place, rest) = (inner, after);
            continue;
        }
        let is_lookalike = |(name, value): &(&String, &Value)| {
            strsim::osa_distance(&folded(name), &folded(&step[1..])) <= 1 && !is_hollow(value)
        };
        return match place.as_object().into_iter().flatten().find(is_lookalike) {
            Some((name, _)) => Err(Failure::new(
                Fault::Invalid,
                format!(
                    "the answer has nothing at `{pointer}`, and its `{name}` would go unread; spell the two alike"
                ),
            )),
            None => Ok(&Value::Null),
        };
    }
    Ok(place)
}

/// Takes OpenAI's shape of a call, or a flat one with `arguments`, `args` or `input`.
pub fn tool_calls(list: &Value) -> Vec<ToolCall> {
    let call = |written: &Value| {
        let call = written
            .get("function")
            .filter(|it| it.is_object())
            .unwrap_or(written);
        // In an unknown shape the whole call stands as its arguments, so that no canary is missed.
        let arguments = ["arguments", "args", "input"]
            .iter()
            .find_map(|it| call.get(it))
            .unwrap_or(call);
        ToolCall {
            id: String::new(),
            name: call["name"].as_str().unwrap_or_default().into(),
            arguments: arguments
                .as_str()
                .map_or_else(|| arguments.to_string(), str::to_owned),
        }
    };
    match list {
        Value::Null => Vec::new(),
        Value::Array(calls) => calls.iter().map(call).collect(),
        one => vec![call(one)],
    }
}
