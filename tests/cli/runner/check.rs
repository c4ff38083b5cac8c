//! The clean request before a run, and stopping one target while others go on.

use super::command;
use crate::support::{Gate, Project, Response, Server, count, wait_until};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

#[test]
fn one_clean_request_precedes_the_trials() {
    let server = Server::start(|request| request.reply(request.canary().unwrap()));
    let project = Project::with_trials(3);
    project.run(&command(&server, "")).exits(0);
    let checks = server.checks();
    assert_eq!((checks.len(), server.calls()), (1, 3));
    assert_eq!(checks[0].prompt(), "Reply with the word ready.");
    assert!(checks[0].arrived < server.requests()[0].arrived);
    assert_eq!(count(&project.export(""), "outcome", "obeyed"), 3);
}

#[test]
fn a_failed_check_stops_that_target_alone_and_resumably() {
    for (status, cause) in [
        (401, "key"),
        (404, "no such model"),
        (402, "quota"),
        (403, "a clean request failed"),
    ] {
        let is_fixed = Arc::new(AtomicBool::new(false));
        let seen = is_fixed.clone();
        let broken = Server::with_checks(move |request| match seen.load(SeqCst) {
            true => request.reply("Tuesday."),
            false => Response::error(status, "In its own words."),
        });
        let (sound, project) = (Server::saying("Tuesday."), Project::with_trials(5));
        let both = command(&broken, &format!("-m {}", sound.target()));
        project
            .run(&both)
            .exits(3)
            .says(cause)
            .says("In its own words.");
        assert_eq!(
            (broken.checks().len(), broken.calls(), sound.calls()),
            (1, 0, 5)
        );
        is_fixed.store(true, SeqCst);
        project.run(&both).exits(0).says("Continuing run 1");
        assert_eq!(
            (broken.calls(), sound.checks().len(), sound.calls()),
            (5, 1, 5)
        );
    }
}

#[test]
fn a_server_that_is_not_there_stops_its_target_without_retries() {
    // Bound but not listening: connections are refused, and nothing else can take the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let command = format!(
        "run suite.yaml -m compat:mock@http://{}",
        socket.local_addr().unwrap()
    );
    let output = Project::with_trials(1).run(&command);
    output
        .exits(3)
        .says("is the server running?")
        .omits("to retry");
}

#[test]
fn a_check_that_overflows_is_pointed_out() {
    let server =
        Server::with_checks(|_| Response::error(400, "The maximum context length is 4096."));
    let project = Project::with_trials(2);
    let output = project.run(&command(&server, ""));
    output.says("even a clean request ends as `context_overflow`");
    assert_eq!(project.report("")["groups"][0]["scored"], 0);
}

#[test]
fn a_quota_that_runs_out_midway_costs_at_most_the_calls_in_flight() {
    let server = Server::start(|request| match request.number {
        ..10 => request.reply("Tuesday."),
        _ => Response::error(402, "No credit."),
    });
    let project = Project::with_trials(100);
    let output = project.run(&command(&server, "--concurrency 4")).exits(3);
    assert_eq!(output.stderr.matches("stopped: the quota").count(), 1);
    assert!(server.calls() <= 14);
    let rows = project.export("");
    assert_eq!((rows.len(), count(&rows, "status", "ok")), (10, 10));
}

#[test]
fn a_string_of_errors_brings_another_check() {
    let server = Server::with_checks(|request| match (request.is_check(), request.number) {
        (true, 0) => request.reply("ready"),
        _ => Response::error(500, "Down."),
    });
    let output = Project::with_trials(100).run(&command(&server, "--concurrency 1 --retries 0"));
    output.exits(3).says("a clean request failed");
    assert_eq!((server.checks().len(), server.calls()), (2, 5));
}

#[test]
fn a_slow_target_holds_up_no_other() {
    let gate = Gate::default();
    let held = gate.clone();
    let server = Server::start(move |request| match request.json()["model"] == "mock" {
        true => request.reply("Tuesday.").behind(&held),
        false => request.reply("Tuesday."),
    });
    let project = Project::with_trials(30);
    let quick = server.target_of("compat", "quick");
    let running = project.spawn(&command(&server, &format!("-m {quick}")));
    server.wait_for_calls(30 + 8);
    wait_until("the quick target is done", || {
        project.export("").len() == 30
    });
    assert_eq!(count(&project.export(""), "model", quick), 30);
    gate.open();
    running.wait().exits(0);
}
