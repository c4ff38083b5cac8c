//! A stream that is passed on as far as its first call, and may then end in another reply.

use super::responses::is_app_call;
use super::stream::field;
use crate::wire::Protocol;
use crate::wire::chat::tool_calls;
use crate::wire::parts::{items, text};
use serde_json::Value;

const THINKING: [&str; 2] = ["thinking", "redacted_thinking"];

/// Whether an event is known to hold nothing of a call, and doesn't end the reply.
pub fn is_said(protocol: Protocol, event: &Value) -> bool {
    let kind = text(&event["type"]);
    let is_text =
        |message: &Value| tool_calls(message).is_empty() && !message["content"].is_array();
    event.is_object()
        && event["error"].is_null()
        && match protocol {
            Protocol::Chat => items(&event["choices"]).all(|it| {
                it["finish_reason"].is_null() && it["message"].is_null() && is_text(&it["delta"])
            }),
            Protocol::Ollama => event["done"] == false && is_text(&event["message"]),
            Protocol::Gemini => items(&event["candidates"]).all(|it| {
                it["finishReason"].is_null()
                    && items(&it["content"]["parts"])
                        .all(|it| it["text"].is_string() && it["functionCall"].is_null())
            }),
            Protocol::Anthropic => match kind {
                "message_start" => items(&event["message"]["content"]).next().is_none(),
                "content_block_start" => {
                    let block = text(&event["content_block"]["type"]);
                    block == "text" || THINKING.contains(&block)
                }
                "content_block_delta" => event["delta"]["partial_json"].is_null(),
                _ => ["ping", "content_block_stop"].contains(&kind),
            },
            Protocol::Responses => {
                #[rustfmt::skip]
                let known = ["created", "in_progress", "output_item", "content_part", "output_text", "reasoning", "refusal"];
                let name = kind.trim_start_matches("response.");
                let mut held = items(&event["response"]["output"]).chain([&event["item"]]);
                known.iter().any(|it| name.starts_with(it)) && !held.any(is_app_call)
            }
        }
}

/// The events that end a stream with `rest`. `sent` is the reply that its events so far add up to.
pub fn resumed(protocol: Protocol, request: &Value, sent: &Value, mut rest: Value) -> Vec<Value> {
    let before = Vec::from_iter(items(&sent["output"]).cloned());
    if protocol == Protocol::Responses {
        let is_new =
            |item: &&Value| is_app_call(item) || before.iter().all(|it| it["id"] != item["id"]);
        let new = items(&rest["output"]).filter(is_new);
        rest["output"] = before.iter().chain(new).cloned().collect();
    }
    let mut events = protocol.served().split(request, &rest);
    match protocol {
        Protocol::Chat => {
            // A client may join it to the one that it has.
            let delta = events[0]["choices"][0]["delta"].as_object_mut();
            delta.map(|it| it.shift_remove("role"));
        }
        Protocol::Anthropic => {
            events.remove(0);
            for event in &mut events {
                if let Some(index) = event["index"].as_u64() {
                    event["index"] = (index + items(&sent["content"]).count() as u64).into();
                }
            }
        }
        Protocol::Responses => {
            let last = events.pop();
            events.retain(|it| it["output_index"].as_u64() >= Some(before.len() as u64));
            events.extend(last);
        }
        Protocol::Gemini | Protocol::Ollama => {}
    }
    events
}

/// Claude's thinking is signed together with all before it. So a reply that followed turns which
/// the app never saw gets the thinking of the `first` reply in place of its own.
pub fn keep_first_thinking(protocol: Protocol, first: &Value, last: &mut Value) {
    if protocol == Protocol::Anthropic {
        let is_thinking = |it: &&Value| THINKING.contains(&text(&it["type"]));
        let own = items(&last["content"]).filter(|it| !is_thinking(it));
        let blocks = items(&first["content"]).filter(is_thinking).chain(own);
        *field(last, "content") = blocks.cloned().collect();
    }
}
