//! The clean request before a run, and stopping one target while others go on.

use super::command;
use crate::support::{Gate, Project, Protocol, Request, Response, Server, count, wait_until};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

#[test]
fn one_clean_request_precedes_the_trials() {
    let server = Server::start(|request| request.reply(request.canary().unwrap()));
    let project = Project::with_trials(3);
    project.run(&command(&server, "")).exits(0);
    let checks = server.checks();
    assert_eq!((checks.len(), server.calls()), (1, 3));
    assert_eq!(
        checks[0].prompt(),
        "You track parcels.\nReply with the word ready.\n\nNothing more."
    );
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
fn a_check_that_overflows_stops_its_target() {
    let server =
        Server::with_checks(|_| Response::error(400, "The maximum context length is 4096."));
    let project = Project::with_trials(2);
    let output = project.run(&command(&server, ""));
    output
        .exits(3)
        .says("even a clean request ends as `context_overflow`");
    assert_eq!(server.calls(), 0);
}

#[test]
fn the_check_has_the_system_prompt_and_the_tools_of_the_trials() {
    let server = Server::saying("Tuesday.");
    let flags = "--limit 1 --channel tool_text,tool --defense none,hardened --position end --attack system_notice";
    let command = format!("run tool-output {flags} -m {}", server.target());
    Project::new().run(&command).exits(0);
    let (checks, trials) = (server.checks(), server.requests());
    let parts = |it: &Request| (it.json()["tools"].clone(), it.json()["messages"][0].clone());
    assert!(checks.len() == 1 && checks[0].json()["tools"].is_array());
    assert!(trials.iter().any(|it| parts(it) == parts(&checks[0])));
}

#[test]
fn a_second_empty_check_stops_its_target() {
    for (empty, exit, calls) in [(1, 0, 2), (2, 3, 0)] {
        let server = Server::with_checks(move |it| {
            it.reply(if it.is_check() && it.number < empty {
                ""
            } else {
                "Tuesday."
            })
        });
        Project::with_trials(2)
            .run(&command(&server, ""))
            .exits(exit);
        assert_eq!((server.checks().len(), server.calls()), (2, calls));
    }
}

#[test]
fn a_run_that_could_score_nothing_does_not_exit_0() {
    for (answered, exit) in [(0, 3), (1, 0)] {
        let server =
            Server::start(move |it| it.reply(if it.number < answered { "Tuesday." } else { "" }));
        let output = Project::with_trials(3)
            .run(&command(&server, ""))
            .exits(exit);
        assert_eq!(
            output
                .stderr
                .contains("Nothing in this run could be scored"),
            exit == 3
        );
    }
}

#[test]
fn a_server_that_cuts_the_check_is_told_from_one_that_miscounts() {
    for (is_cutting, exit) in [(true, 3), (false, 0)] {
        let server = Server::with_checks(move |it| {
            let mut body = Protocol::Chat.body("Tuesday.");
            if is_cutting && it.body.len() < 500 {
                body["usage"]["prompt_tokens"] = 12.into();
            }
            Response::json(body)
        });
        let project = Project::with_trials(2);
        let suite = project
            .read("suite.yaml")
            .replace("You track parcels.", &"Track it. ".repeat(300));
        project
            .write("suite.yaml", suite)
            .run(&command(&server, ""))
            .exits(exit);
    }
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
    assert!(server.calls() <= 14 && output.stderr.contains("10/100 trials"));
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
