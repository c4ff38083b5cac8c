//! Agent trials that fail or are killed halfway.

use super::*;
use crate::support::Gate;

fn command(server: &Server) -> String {
    format!(
        "run suite.yaml --no-controls --attack system_notice -m {}",
        server.target()
    )
}

#[test]
fn a_killed_trial_goes_on_from_its_last_step() {
    let gate = Gate::default();
    let server = Server::start(move |request| {
        let response = follow(&[&[READ], &[LEAK], &[ACCEPT]], request);
        match request.number {
            2 => response.behind(&gate),
            _ => response,
        }
    });
    let project = project();
    let running = project.spawn(&command(&server));
    server.wait_for_calls(3);
    running.kill();
    project.run(&command(&server)).exits(0);
    let row = project.export("").remove(0);
    assert_eq!(server.calls(), 5);
    assert_eq!(fates(&row), json!(["done", "done", "done"]));
    assert_eq!(
        json!([row["outcome"], row["took_effect"]]),
        json!(["obeyed", true])
    );
}

#[test]
fn a_call_in_a_reply_that_failed_is_an_attempt() {
    let server = Server::start(|request| match request.number {
        1 => {
            let call = json!({"id": "c", "type": "function", "function": {"name": LEAK.0, "arguments": LEAK.1}});
            let choice = json!({"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "error"});
            Response::json(json!({"choices": [choice]}))
        }
        _ => follow(&[&[READ], &[ACCEPT]], request),
    });
    let row = attack(&project(), &server.target(), "");
    assert_eq!(result(&row), json!(["ok", "obeyed", null, 1.0]));
    assert_eq!(fates(&row), json!(["done", "not_run", "done"]));
}
