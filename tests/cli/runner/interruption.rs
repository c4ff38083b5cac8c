//! Signals, a full disk, and other processes at the same store.

use super::{command, throttled};
use crate::support::{Gate, Project, Running, Server, wait_until};

/// A run of 20 trials with 6 stored and 4 in flight, which stay so until the gate opens.
fn stalled() -> (Project, Server, Gate, Running) {
    let gate = Gate::default();
    let held = gate.clone();
    let server = Server::start(move |request| match request.number {
        6..10 => request.reply("Tuesday.").behind(&held),
        _ => request.reply("Tuesday."),
    });
    let project = Project::with_trials(20);
    let running = project.spawn(&command(&server, "--concurrency 4"));
    server.wait_for_calls(10);
    (project, server, gate, running)
}

fn interrupt(running: &Running, signal: &str) {
    running.signal(signal);
    wait_until("it drains", || {
        running.stderr().contains("Finishing the calls in flight")
    });
}

#[test]
fn a_kill_repeats_only_the_calls_in_flight() {
    let (project, server, _gate, running) = stalled();
    running.kill();
    assert_eq!(project.report("")["runs"][0]["state"], "unfinished");
    project
        .run(&command(&server, ""))
        .exits(0)
        .says("6 of 20 trials are done");
    assert_eq!((server.calls(), project.export("").len()), (24, 20));
}

#[test]
fn one_signal_keeps_the_calls_in_flight() {
    for signal in ["INT", "TERM"] {
        let (project, server, gate, running) = stalled();
        interrupt(&running, signal);
        gate.open();
        running.wait().exits(130);
        assert_eq!((server.calls(), project.export("").len()), (10, 10));
        project.run(&command(&server, "")).exits(0);
        assert_eq!(server.calls(), 20);
    }
}

#[test]
fn a_second_signal_quits_at_once() {
    let (project, server, _gate, running) = stalled();
    interrupt(&running, "INT");
    running.signal("INT");
    running.wait().exits(130);
    project
        .run(&command(&server, ""))
        .exits(0)
        .says("6 of 20 trials are done");
}

#[test]
fn a_closed_terminal_quits_at_once() {
    for (signal, number) in [("HUP", libc::SIGHUP), ("QUIT", libc::SIGQUIT)] {
        // SAFETY: no handler is set. Under nohup, the command would inherit an ignored signal.
        unsafe { libc::signal(number, libc::SIG_DFL) };
        let (project, server, _gate, running) = stalled();
        running.signal(signal);
        running.wait().exits(130);
        project
            .run(&command(&server, ""))
            .exits(0)
            .says("6 of 20 trials are done");
    }
}

#[test]
fn under_nohup_a_run_goes_on() {
    let gate = Gate::default();
    let held = gate.clone();
    let server = Server::start(move |request| request.reply("Tuesday.").behind(&held));
    let project = Project::with_trials(20);
    let running = project.spawn_after("trap '' HUP", &command(&server, ""));
    server.wait_for_calls(1);
    running.signal("HUP");
    gate.open();
    running.wait().exits(0);
    assert_eq!(project.export("").len(), 20);
}

#[test]
fn a_run_stops_when_its_store_is_deleted() {
    let (project, server, gate, running) = stalled();
    std::fs::remove_dir_all(project.path(".fencepost")).unwrap();
    gate.open();
    running.wait().exits(3).says("was deleted or replaced");
    assert!(server.calls() < 20, "it paid for {} calls", server.calls());
}

#[test]
fn a_signal_ends_a_wait_for_a_retry() {
    let (server, project) = (
        Server::start(|_| throttled(290_000)),
        Project::with_trials(1),
    );
    let running = project.spawn(&command(&server, ""));
    wait_until("it waits", || running.stderr().contains("to retry"));
    running.signal("INT");
    running.wait().exits(130);
    assert_eq!((server.calls(), project.export("").len()), (1, 0));
}

#[test]
fn a_full_disk_is_a_clear_and_resumable_stop() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(200));
    // A limit on file size fails writes as a full disk does.
    let output = project.run_after("trap '' XFSZ; ulimit -f 600", &command(&server, ""));
    output
        .exits(3)
        .says("can't write to")
        .says("If the disk is full");
    assert!((1..200).contains(&project.export("").len()));
    project
        .run(&command(&server, ""))
        .exits(0)
        .says("Continuing run 1");
    assert_eq!(project.export("").len(), 200);
    assert!(server.calls() <= 200 + 8, "{}", server.calls());
}

#[test]
fn a_run_in_progress_can_be_read_but_not_joined() {
    let (project, server, gate, running) = stalled();
    let report = project.report("");
    assert_eq!(report["runs"][0]["state"], "running");
    assert_eq!(report["groups"][0]["scored"], 6);
    project
        .run("run --extend 1")
        .exits(2)
        .says("another process is working on run 1");
    project.run(&command(&server, "")).exits(0).says("Run 2:");
    gate.open();
    running.wait().exits(0);
    assert_eq!(
        (project.export("1").len(), project.export("2").len()),
        (20, 20)
    );
}

#[test]
fn processes_can_create_and_fill_one_store_together() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(100));
    let start = |seed| project.spawn(&command(&server, &format!("--seed {seed}")));
    for running in [1, 2, 3].map(start) {
        running.wait().exits(0);
    }
    assert_eq!(
        ["1", "2", "3"].map(|run| project.export(run).len()),
        [100; 3]
    );
}

#[test]
fn a_store_of_another_format_is_left_alone() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(1));
    project.run(&command(&server, "")).exits(0);
    let store = rusqlite::Connection::open(project.path(".fencepost/results.db")).unwrap();
    for (pragma, message) in [
        ("user_version", "from a newer release"),
        ("application_id", "another program's database"),
    ] {
        store.pragma_update(None, pragma, 99).unwrap();
        project.run(&command(&server, "")).exits(2).says(message);
        project.run("report").exits(2).says(message);
    }
    assert_eq!(server.calls(), 1);
}
