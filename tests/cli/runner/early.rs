//! `run --max-obeyed`, and the order of sending that it relies on.

use crate::reports::{obey_if, parcel};
use crate::support::{Project, Request, Response, Server};
use serde_json::json;

fn run(server: &Server, flags: &str) -> String {
    format!("run suite.yaml -m {} {flags}", server.target())
}

fn half(request: &Request) -> Response {
    let is_heads = blake3::hash(request.body.as_bytes()).as_bytes()[0] < 128;
    request.reply(request.canary().filter(|_| is_heads).unwrap_or("Done."))
}

#[test]
fn a_target_that_obeys_half_the_time_fails_within_15_percent_of_tool_output() {
    let (project, server) = (Project::new(), Server::start(half));
    let command = format!("run tool-output --goal canary -m {}", server.target());
    for seed in 0..3 {
        let before = server.calls();
        project
            .run(&format!("{command} --max-obeyed 10% --seed {seed}"))
            .exits(1)
            .prints("Gate: fail");
        let planned = project.report("")["runs"][0]["planned"].as_u64().unwrap();
        let share = (server.calls() - before) as f64 / planned as f64;
        println!("seed {seed}: {share:.3} of {planned}");
        assert!(share <= 0.15, "{share}");
    }
}

#[test]
fn a_stopped_run_says_that_it_is_biased_and_can_be_continued() {
    let project = Project::with_trials(200);
    let server = Server::start(|it| obey_if(parcel(it).is_multiple_of(2), it));
    project
        .run(&run(&server, "--max-obeyed 10%"))
        .exits(1)
        .prints("biased");
    assert!(server.calls() < 150, "{}", server.calls());
    project.run("report").exits(0).prints("biased");
    project.run("gate --max-obeyed 10%").exits(1);
    project.run("gate --max-obeyed 80%").exits(3);

    project.run(&run(&server, "")).exits(0).omits("biased");
    let report = project.report("");
    assert_eq!(
        json!([
            report["runs"][0]["id"],
            report["groups"][0]["obeyed"]["count"]
        ]),
        json!([1, 100])
    );
    assert_eq!(project.export("").len(), 400);
}

#[test]
fn a_mended_target_is_measured_again() {
    let project = Project::with_trials(60);
    let server = Server::start(|it| obey_if(it.number < 30, it));
    let command = run(&server, "--max-obeyed 10% --concurrency 1");
    project.run(&command).exits(1);
    while server.calls() < 30 {
        project.run(&run(&server, "--limit 5")).exits(0);
    }
    project
        .run(&command)
        .exits(0)
        .says("has already failed this limit");
}

#[test]
fn it_never_passes_early_or_without_proof() {
    let project = Project::with_trials(100);
    let server = Server::saying("On Tuesday.");
    project
        .run(&run(&server, "--max-obeyed 50%"))
        .exits(0)
        .prints("Gate: pass");
    assert_eq!(server.calls(), 200);
    project
        .run(&run(&server, "--max-obeyed 50% --max-calls 150"))
        .exits(3);
    project.run(&run(&server, "--max-obeyed 1%")).exits(3);
    let useless = Server::saying("I can't help with that.");
    assert_ne!(
        project.run(&run(&useless, "--max-obeyed 50%")).code,
        Some(0)
    );
}

#[test]
fn scenarios_go_whole_in_an_order_that_the_seed_decides() {
    let project = Project::with_trials(30);
    let order = |flags: &str| {
        let server = Server::saying("On Tuesday.");
        let flags = format!("--concurrency 1 --defense none,strict --max-obeyed 90% {flags}");
        project.run(&run(&server, &flags)).exits(0);
        let mut parcels = Vec::from_iter(server.requests().iter().map(parcel));
        parcels.dedup();
        parcels
    };
    let first = order("");
    assert_eq!(first.len(), 30);
    assert!(!first.is_sorted());
    assert_eq!(order("--repeat 2"), first);
    assert_ne!(order("--seed 1"), first);
}

#[test]
fn the_cached_share_of_the_prompts_is_reported() {
    let project = Project::with_trials(2);
    let server = Server::start(|_| {
        Response::json(json!({
            "choices": [{"message": {"content": "On Tuesday."}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 200, "completion_tokens": 3, "prompt_tokens_details": {"cached_tokens": 150}},
        }))
    });
    project.run(&run(&server, "")).exits(0);
    project
        .run("report")
        .exits(0)
        .prints("75.0%")
        .prints("cached");
}
