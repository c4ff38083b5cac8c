//! Concurrency, fixed rates, and the limiter that targets on one endpoint share.

use super::{command, milliseconds_between, throttled};
use crate::support::{Gate, Project, RUN, Server};
use serde_json::json;
use std::time::{Duration, Instant};

#[test]
fn concurrency_is_reached_and_not_passed() {
    let gate = Gate::default();
    let held = gate.clone();
    let server = Server::start(move |request| request.reply("Tuesday.").behind(&held));
    let project = Project::with_trials(20);
    project.configure(json!({"it": {"provider": "compat", "model": "mock", "url": server.url, "limits": {"concurrency": 3}}}));
    let running = project.spawn(&format!("{RUN} -m it"));
    server.wait_for_calls(3);
    gate.open();
    running.wait().exits(0);
    assert_eq!(
        server.requests().iter().map(|it| it.in_flight).max(),
        Some(3)
    );
}

#[test]
fn the_limiter_backs_off_and_recovers() {
    let (burst, recovered) = (Gate::default(), Gate::default());
    let server = Server::start(move |request| {
        if request.number == 15 {
            burst.open();
        }
        if request.number > 100 && request.in_flight == 16 {
            recovered.open();
        }
        match request.number {
            ..16 => throttled(300).behind(&burst),
            16..100 => request.reply("Tuesday.").after(Duration::from_millis(30)),
            // The run can end only if 16 calls are in flight again.
            _ => request.reply("Tuesday.").behind(&recovered),
        }
    });
    Project::with_trials(120)
        .run(&command(&server, "--concurrency 16"))
        .exits(0);
    // The window halves to 8, and three replies widen it by one. So the twelfth call after the
    // burst can't have eleven others beside it.
    let after_burst = &server.requests()[16..28];
    assert!(after_burst.iter().all(|it| it.in_flight < 12));
}

#[test]
fn a_pause_holds_every_call_to_the_endpoint() {
    let server = Server::start(|request| match request.number {
        0 => throttled(2500),
        _ => request.reply("Tuesday."),
    });
    // The pace keeps the other target's call waiting until the pause has begun.
    let flags = format!(
        "-m {} --requests-per-minute 60",
        server.target_of("compat", "other")
    );
    Project::with_trials(1)
        .run(&command(&server, &flags))
        .exits(0);
    let requests = server.requests();
    assert!(milliseconds_between(&requests[0], &requests[1]) >= 2500);
}

#[test]
fn requests_are_paced_across_the_targets_of_an_endpoint() {
    let server = Server::saying("Tuesday.");
    let flags = format!(
        "-m {} --requests-per-minute 600",
        server.target_of("compat", "other")
    );
    let started = Instant::now();
    Project::with_trials(7)
        .run(&command(&server, &flags))
        .exits(0);
    // With the two checks, 16 requests have 15 gaps.
    assert!(server.requests()[13].arrived - started >= Duration::from_millis(1500));
}

#[test]
fn tokens_are_paced_once_a_minutes_worth_is_spent() {
    let server = Server::saying("Tuesday.");
    let started = Instant::now();
    Project::with_trials(104)
        .run(&command(&server, "--tokens-per-minute 30000"))
        .exits(0);
    let requests = server.requests();
    let estimate: usize = requests.iter().map(|it| it.prompt().len() / 4 + 256).sum();
    let least = Duration::from_millis((estimate as u64 - 30_000) * 2);
    assert!(least > Duration::from_secs(1), "{least:?}");
    assert!(requests[103].arrived - started >= least);
}

#[test]
fn concurrency_may_pass_the_shells_soft_limit_on_open_files() {
    let all_arrived = Gate::default();
    let server = Server::start(move |request| {
        if request.number == 99 {
            all_arrived.open();
        }
        request.reply("Tuesday.").behind(&all_arrived)
    });
    let command = command(&server, "--concurrency 100 --timeout 20");
    Project::with_trials(100)
        .run_after("ulimit -Sn 50", &command)
        .exits(0);
    assert_eq!(server.calls(), 100);
}
