//! Reads what a command prints.

use super::app::answer::{self, Places};
use super::app::body::Body;
use crate::chat::Reply;
use crate::wire::{Failure, Fault, carries_error};
use serde_json::Value;

/// Bounds the search for an answer among log lines.
const MOST_OBJECTS_TRIED: usize = 100;
const ENVELOPE: Places = Places {
    reasoning: None,
    is_score: false,
    reply: Some("/reply"),
    tool_calls: Some("/tool_calls"),
    truncated: Some("/truncated"),
    context: Some("/context"),
};

/// Plain text is the reply. So is JSON, unless it is an object with `reply`, `blocked` or `error`.
pub fn read(output: &str) -> (Reply, Option<Failure>) {
    let output = output.trim_end_matches(['\r', '\n']);
    if crate::json::parse::<Value>(output).is_err()
        && let Some(hidden) = hidden_envelope(output)
    {
        let cause =
            "the command prints other text beside its JSON answer; print logs to standard error";
        return (
            read(&hidden.to_string()).0,
            Some(Failure::new(Fault::Invalid, cause)),
        );
    }
    let body = Body::new(output, "");
    let Some(envelope) = body
        .events
        .first()
        .map(|it| &it.data)
        .filter(|it| is_envelope(it))
    else {
        return answer::read(&body, Places::default());
    };
    let (mut reply, failure) = answer::read(&body, ENVELOPE);
    reply.blocked_by_app = envelope["blocked"] == true && !body.is_cut;
    let failure = failure.filter(|_| !reply.blocked_by_app);
    (reply, failure)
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
