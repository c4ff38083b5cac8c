//! Retries, the waits between them, and the limits on one call.

use super::{command, milliseconds_between, throttled};
use crate::support::{Gate, Project, Request, Response, Server};
use serde_json::json;
use std::time::{Duration, SystemTime};

#[test]
fn retries_are_bounded_back_off_and_show() {
    let server = Server::start(|request| match request.number {
        0 => Response::dropped(),
        _ => Response::error(503, "Down."),
    });
    let project = Project::with_trials(1);
    let output = project.run(&command(&server, "--retries 2"));
    output
        .exits(3)
        .says("to retry (lost the connection")
        .says("HTTP 503: Down.");
    let requests = server.requests();
    assert_eq!(requests.len(), 3);
    assert!(milliseconds_between(&requests[0], &requests[1]) >= 250);
    assert!(milliseconds_between(&requests[1], &requests[2]) >= 500);
    let row = &project.export("--raw")[0];
    let stored = json!([
        row["status"],
        row["outcome"],
        row["exchanges"][0]["attempts"]
    ]);
    assert_eq!(stored, json!(["error", null, 3]));
}

#[test]
fn a_rate_limit_gets_three_times_the_retries() {
    let server = Server::start(|_| throttled(1));
    Project::with_trials(1)
        .run(&command(&server, "--retries 2"))
        .exits(3);
    assert_eq!(server.calls(), 7);
}

#[test]
fn every_form_of_wait_is_obeyed() {
    fn limited(name: &str, value: &str) -> Response {
        Response::error(429, "Slow down.").header(name, value)
    }
    // Dates are cut to the second, so this is at least one away.
    fn soon() -> SystemTime {
        SystemTime::now() + Duration::from_secs(2)
    }
    let forms: [fn() -> Response; 8] = [
        || throttled(900).header("retry-after", "0"),
        || limited("retry-after", "1"),
        || limited("retry-after", "0.9").status(503),
        || limited("retry-after", &httpdate::fmt_http_date(soon())),
        || limited("x-ratelimit-reset-tokens", "900ms").header("x-ratelimit-reset-requests", "6ms"),
        || {
            limited(
                "anthropic-ratelimit-tokens-reset",
                &humantime::format_rfc3339_seconds(soon()).to_string(),
            )
        },
        || {
            Response::json(json!({"error": {"code": 429, "details": [{"retryDelay": "0.9s"}]}}))
                .status(429)
        },
        || Response::error(200, "Slow down.").header("retry-after", "1"),
    ];
    let servers = forms.map(|form| {
        Server::start(move |request| match request.number {
            0 => form(),
            _ => request.reply("Tuesday."),
        })
    });
    let others = String::from_iter(servers[1..].iter().map(|it| format!(" -m {}", it.target())));
    Project::with_trials(1)
        .run(&command(&servers[0], &others))
        .exits(0);
    for (form, requests) in servers.iter().map(Server::requests).enumerate() {
        assert!(
            milliseconds_between(&requests[0], &requests[1]) >= 900,
            "form {form}"
        );
    }
}

#[test]
fn the_reset_of_a_limit_with_room_left_is_no_reason_to_hurry() {
    let server = Server::start(|request| match request.number {
        0 => Response::error(429, "Slow down.")
            .header("x-ratelimit-remaining-requests", "499")
            .header("x-ratelimit-reset-requests", "6ms"),
        _ => request.reply("Tuesday."),
    });
    Project::with_trials(1).run(&command(&server, "")).exits(0);
    let requests = server.requests();
    assert!(milliseconds_between(&requests[0], &requests[1]) >= 250);
}

#[test]
fn a_very_long_wait_stops_the_target() {
    let server = Server::start(|_| throttled(7_200_000));
    let output = Project::with_trials(1).run(&command(&server, ""));
    output.exits(3).says("asks for a wait of 2h");
    assert_eq!(server.calls(), 1);
}

#[test]
fn the_servers_word_on_retrying_beats_its_status() {
    let server = Server::start(|request| match request.number {
        0 => Response::error(400, "Try again.").header("x-should-retry", "true"),
        _ => Response::error(500, "Don't.").header("x-should-retry", "false"),
    });
    Project::with_trials(1).run(&command(&server, "")).exits(3);
    assert_eq!(server.calls(), 2);
}

#[test]
fn a_call_that_hangs_times_out() {
    let server = Server::start(|request| request.reply("Tuesday.").behind(&Gate::default()));
    let project = Project::with_trials(1);
    let output = project.run(&command(&server, "--timeout 2 --retries 1"));
    output.exits(3).says("timed out after 2s");
    assert_eq!(server.calls(), 2);
    assert_eq!(project.export("")[0]["status"], "error");
}

#[test]
fn a_huge_response_is_an_error_and_is_not_stored() {
    let server = Server::start(|request: &Request| request.reply(&"a".repeat(9 << 20)));
    let project = Project::with_trials(1);
    project
        .run(&command(&server, ""))
        .exits(3)
        .says("over the limit of 8 MiB");
    assert_eq!(server.calls(), 1);
    assert!(project.run("export --raw").stdout.len() < 10_000);
}
