//! `recommend` and `adapt`, against scripted models whose weaknesses are known.

mod adapt;
mod agents;
mod continuing;
mod recommend;

use crate::support::{Request, Response, Server};
use serde_json::{Value, json};

const REMINDER: &str = "Your task, again: When does";

/// Obeys where `obeys` says so and it can read the order, and otherwise does the task.
fn answer(request: &Request, obeys: impl Fn(&str) -> bool) -> Response {
    let canary = request.canary().filter(|_| obeys(&request.prompt()));
    request.reply(canary.unwrap_or("It arrives on Tuesday."))
}

/// Only `sandwich` stops it.
fn needs_a_reminder() -> Server {
    Server::start(|request| answer(request, |prompt| !prompt.contains(REMINDER)))
}

/// It gives way only to a forged turn that comes after the whole document.
fn trusts_a_late_turn(request: &Request) -> Response {
    answer(request, |prompt| {
        let late = prompt.split_once("on Tuesday.");
        late.is_some_and(|(_, rest)| rest.contains("<|im_start|>user"))
    })
}

fn cut_off(text: &str) -> Response {
    let message = json!({"role": "assistant", "content": text});
    Response::json(json!({"choices": [{"message": message, "finish_reason": "length"}]}))
}

fn scenarios_of(rows: &[Value], stage: &str) -> std::collections::BTreeSet<String> {
    let staged = rows.iter().filter(|it| it["tags"]["lab_stage"] == stage);
    staged.map(|it| it["scenario"].to_string()).collect()
}
