//! `--max-calls`, `--max-cost` and the forecast of a dry run.

use super::{command, throttled};
use crate::support::{Gate, Project, RUN, Response, Server, wait_until};
use serde_json::json;
use std::time::Duration;

/// Input is free, a reply of the mock costs $1, and one that fills its cap $2.
fn priced(server: &Server, trials: usize) -> Project {
    let project = Project::with_trials(trials);
    project.configure(json!({"it": {
        "provider": "compat", "model": "mock", "url": server.url,
        "max_tokens": 20, "prices": {"input": 0, "output": 100_000},
    }}));
    project
}

fn all_calls(server: &Server) -> usize {
    server.checks().len() + server.calls()
}

#[test]
fn max_calls_counts_checks_retries_and_all_targets_and_can_be_raised() {
    let server = Server::start(|request| match request.number {
        0 | 3 => throttled(1),
        _ => request.reply("Tuesday.").after(Duration::from_millis(20)),
    });
    let project = Project::with_trials(20);
    let other = server.target_of("compat", "other");
    let run = |cap| {
        project.run(&command(
            &server,
            &format!("-m {other} --concurrency 16 --max-calls {cap}"),
        ))
    };
    run(12).exits(3).says("raise --max-calls");
    assert_eq!(all_calls(&server), 12);
    assert_eq!(project.export("").len(), server.calls() - 2);
    run(12).exits(3);
    assert_eq!(all_calls(&server), 12);
    run(46).exits(0).says("Continuing run 1");
    assert_eq!((server.calls(), project.export("").len()), (42, 40));
}

#[test]
fn max_cost_holds_with_calls_in_flight_and_can_be_raised() {
    let server =
        Server::start(|request| request.reply("Tuesday.").after(Duration::from_millis(20)));
    let project = priced(&server, 30);
    let run = |cap| project.run(&format!("{RUN} -m it --concurrency 16 --max-cost {cap}"));
    run(10).exits(3).says("raise --max-cost");
    // A tenth call could have cost $2.
    assert_eq!(all_calls(&server), 9);
    run(40).exits(0).says("Continuing run 1");
    assert_eq!(server.calls(), 30);
    assert_eq!(project.report("")["groups"][0]["usage"]["cost"], 30.0);
}

#[test]
fn a_call_that_may_have_been_billed_counts_at_its_worst() {
    let faulty = json!({"choices": [{"message": {"content": "It"}, "finish_reason": "error"}]});
    for response in [Response::dropped(), Response::json(faulty)] {
        let server = Server::start(move |_| response.clone());
        let output = priced(&server, 30).run(&format!("{RUN} -m it --max-cost 7"));
        output.exits(3).says("raise --max-cost");
        assert_eq!(server.calls(), 3);
    }
}

#[test]
fn calls_in_flight_at_a_kill_stay_on_the_bill() {
    let gate = Gate::default();
    let held = gate.clone();
    let server = Server::start(move |request| match request.number {
        0..3 => request.reply("Tuesday.").behind(&Gate::default()),
        _ => request.reply("Tuesday.").behind(&held),
    });
    let project = priced(&server, 4);
    let command = format!("{RUN} -m it --max-cost 9");
    let running = project.spawn(&command);
    server.wait_for_calls(4);
    gate.open();
    wait_until("a trial is stored", || project.export("").len() == 1);
    running.kill();
    project
        .run(&command)
        .exits(3)
        .says("has spent $8.0000 of $9");
}

#[test]
fn max_cost_with_no_price_is_refused() {
    let server = Server::saying("Tuesday.");
    let output = priced(&server, 1).run(&command(&server, "-m it --max-cost 5"));
    output
        .exits(2)
        .says(&format!("without a price for `{}`", server.target()));
    assert_eq!(all_calls(&server), 0);
}

#[test]
fn a_dry_run_forecasts_what_is_left_and_sends_nothing() {
    let server = Server::saying("Tuesday.");
    let project = priced(&server, 5);
    let run = |flags| project.run(&format!("{RUN} -m it --defense none,two_pass {flags}"));
    run("--dry-run")
        .exits(0)
        .prints("In all: 15 calls")
        .prints("$30.0000 if every reply fills its cap");
    project
        .run(&command(&server, "--dry-run"))
        .exits(0)
        .prints("cost: unknown");
    assert!(all_calls(&server) == 0 && !project.path(".fencepost").exists());
    run("--max-calls 4 --concurrency 1").exits(3);
    run("--dry-run").exits(0).prints("In all: 12 calls");
    run("").exits(0);
    assert_eq!(server.calls(), 15);
}
