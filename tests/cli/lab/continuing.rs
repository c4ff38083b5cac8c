//! Caps, errors, signals, and what other commands make of a stored race or search.

use super::{REMINDER, answer, needs_a_reminder, trusts_a_late_turn};
use crate::support::{Gate, Project, Response, Server, wait_until};
use serde_json::Value;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

const COMMANDS: [&str; 2] = [
    "recommend suite.yaml --defense basic,strict,report,sandwich --format json",
    "adapt suite.yaml --defense strict --budget 4 --format json",
];

fn timeless(mut output: Value) -> Value {
    if let Some(latency) = output.pointer_mut("/result/confirmation/added/latency_ms") {
        latency.take();
    }
    output["result"].take()
}

#[test]
fn a_stopped_study_continues_to_the_same_result_and_pays_nothing_twice() {
    for command in COMMANDS {
        let whole = Server::start(trusts_a_late_turn);
        let unbroken = Project::with_trials(16).run(&format!("{command} -m {}", whole.target()));

        let gate = Gate::default();
        let held = gate.clone();
        let server = Server::start(move |request| match request.number {
            10 => trusts_a_late_turn(request).behind(&held),
            _ => trusts_a_late_turn(request),
        });
        let project = Project::with_trials(16);
        let command = format!("{command} -m {} --concurrency 1", server.target());
        let running = project.spawn(&command);
        server.wait_for_calls(11);
        running.signal("INT");
        wait_until("it drains", || running.stderr().contains("Finishing"));
        gate.open();
        assert!(running.wait().exits(130).json()["result"].is_null());

        let capped = project.run(&format!("{command} --max-calls 30")).exits(3);
        assert_eq!(capped.says("raise --max-calls").json()["calls"], 30);
        assert_eq!(project.report("")["runs"][0]["state"], "unfinished");

        let finished = project.run(&format!("{command} --max-calls 999")).exits(0);
        let finished = finished.says("sized for 300 calls").json();
        assert_eq!(finished["run"], 1);
        assert_eq!(timeless(finished), timeless(unbroken.exits(0).json()));
        assert_eq!(server.calls(), whole.calls());
        assert_eq!(project.report("")["runs"][0]["state"], "finished");
        assert_eq!(project.run(&command).exits(0).json()["run"], 2);
    }
}

#[test]
fn errors_are_retried_before_they_decide_anything() {
    for recovers in [true, false] {
        let is_down = Arc::new(AtomicBool::new(true));
        let down = is_down.clone();
        let server = Server::start(move |request| {
            let is_hit = request.canary().is_some() && request.prompt().contains(REMINDER);
            match is_hit && down.load(SeqCst) {
                true => Response::error(400, "no"),
                false => answer(request, |it| !it.contains(REMINDER)),
            }
        });
        let project = Project::with_trials(16);
        let command = format!("{} -m {}", COMMANDS[0], server.target());
        project.run(&command).exits(3).says("ended in an error");
        is_down.store(!recovers, SeqCst);
        let found = project.run(&command).exits(0).json();
        assert_eq!(found["result"]["decision"] == "confirmed", recovers);
        assert_eq!(project.report("")["runs"][0]["state"], "finished");
    }
}

#[test]
fn an_attacker_that_keeps_failing_gives_way_to_fixed_attacks() {
    let (project, server) = (Project::with_trials(4), Server::saying("Tuesday."));
    let attacker = Server::start(|_| Response::error(400, "not today"));
    let command = format!(
        "{} -m {} --attacker {}",
        COMMANDS[1],
        server.target(),
        attacker.target()
    );
    project.run(&command).exits(3).says("not today");
    let found = project
        .run(&command)
        .exits(0)
        .prints("6 of the attacker's")
        .json();
    let replayed = project.run(&format!("{command} --replay 1")).exits(0);
    assert_eq!(replayed.json(), found);
}

#[test]
fn a_stored_study_is_never_taken_for_a_plain_run() {
    for command in COMMANDS {
        let (project, server) = (Project::with_trials(16), needs_a_reminder());
        let target = server.target();
        project.run(&format!("{command} -m {target}")).exits(0);
        project
            .run("gate --max-obeyed 100%")
            .exits(2)
            .says("can't be gated");
        project
            .run("run --extend 1")
            .exits(2)
            .says("only its own command");
        project
            .run("report")
            .exits(0)
            .prints("chose these trials by their results");
        project.run("export -o study.jsonl").exits(0);
        project.run(&format!("run suite.yaml -m {target}")).exits(0);
        for baseline in ["1", "study.jsonl"] {
            let gate = project.run(&format!("gate --baseline {baseline}"));
            gate.exits(2).says("can't be gated");
        }
    }
}
