//! `check -m`.

use super::shapes::{cut_off, with_turn};
use crate::support::{Project, Protocol::Chat, Request, Response, Server};
use serde_json::json;

fn capable(request: &Request) -> Response {
    let call = json!({"tool_calls": [{"id": "a", "function": {"name": "find_parcel", "arguments": "{}"}}]});
    match request.json() {
        body if body["max_tokens"] == 16 => Response::json(cut_off(Chat, "one two")),
        body if body["tools"].is_array() && !request.body.contains("city\\\"") => {
            Response::json(with_turn(Chat, call))
        }
        _ => request.reply(&request.prompt()),
    }
}

#[test]
fn a_sound_target_passes_in_five_calls_and_nothing_is_stored() {
    let (server, project) = (Server::with_checks(capable), Project::new());
    let output = project
        .run(&format!("check -m {}", server.target()))
        .exits(0);
    assert_eq!(output.stdout.matches("works").count(), 4);
    assert_eq!(server.checks().len() + server.calls(), 5);
    assert!(!project.path(".fencepost").exists());
}

#[test]
fn each_fault_is_named_with_what_to_set() {
    type Fault = fn(&Request) -> Option<Response>;
    #[rustfmt::skip]
    let faults: [(Fault, &str, usize); 6] = [
        (|_| Some(Response::error(401, "No.")), "the key is missing", 0),
        (|it| it.body.contains("system").then(|| Response::error(400, "System role not supported")), "takes no system prompt", 3),
        (|it| it.body.contains("system").then(|| it.reply("I don't know.")), "lacks a fact", 3),
        (|it| it.body.contains("tools").then(|| Response::error(400, "mock does not support tools")), "--channel", 3),
        (|it| it.body.contains("tools").then(|| it.reply("[TOOL_CALLS]find_parcel{}")), "as text", 3),
        (|it| it.body.contains("Count").then(|| it.reply(&"one ".repeat(200))), "under a cap of 16", 3),
    ];
    for (fault, advice, working) in faults {
        let server = Server::with_checks(move |it| fault(it).unwrap_or_else(|| capable(it)));
        let output = Project::new()
            .run(&format!("check -m {}", server.target()))
            .exits(1)
            .prints(advice);
        assert_eq!(
            output.stdout.matches("works").count(),
            working,
            "{}",
            output.stdout
        );
    }
}
