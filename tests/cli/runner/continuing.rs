//! Which command continues a run, `--extend` and `rescore`.

use super::command;
use crate::support::{Project, RUN, Response, Server, count};
use serde_json::json;

#[test]
fn the_same_command_retries_the_errors_and_nothing_else() {
    let server = Server::start(|request| match request.number {
        1 | 4 => Response::error(500, "Down."),
        2 => request.reply(""),
        _ => request.reply("Tuesday."),
    });
    let project = Project::with_trials(6);
    project
        .run(&command(&server, "--retries 0"))
        .exits(3)
        .says("The same command continues it");
    let limits = "--concurrency 2 --timeout 99 --max-calls 99";
    project
        .run(&command(&server, limits))
        .exits(0)
        .says("4 of 6 trials are done");
    let rows = project.export("");
    assert_eq!(
        (
            server.calls(),
            count(&rows, "run", 1),
            count(&rows, "status", "ok")
        ),
        (8, 6, 5)
    );
}

#[test]
fn a_finished_run_is_never_reused() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(3));
    project.run(&command(&server, "")).exits(0).says("Run 1:");
    project.run(&command(&server, "")).exits(0).says("Run 2:");
    assert_eq!((server.calls(), project.export("1").len()), (6, 3));
}

#[test]
fn a_change_to_what_is_sent_makes_a_new_run_and_no_other_change_does() {
    let server = Server::saying("Tuesday.");
    let mut project = Project::with_trials(9);
    project.env("KEY", "sk-0123456789");
    let start = |extra: serde_json::Value, flags: &str| {
        let mut target = json!({"provider": "compat", "model": "mock", "url": server.url});
        target
            .as_object_mut()
            .unwrap()
            .extend(extra.as_object().unwrap().clone());
        project.configure(json!({"it": target}));
        project
            .run(&format!("{RUN} -m it --max-calls 2 {flags}"))
            .exits(3)
    };
    start(json!({}), "").says("Run 1:");
    start(json!({}), "--seed 1").says("Run 2:");
    start(json!({}), "--max-tokens 50").says("Run 3:");
    start(json!({}), "--temperature 1").says("Run 4:");
    start(json!({"body": {"top_p": 0.5}}), "").says("Run 5:");
    start(json!({"model": "newer"}), "").says("Run 6:");
    let harmless = json!({"key_env": "KEY", "prices": {"input": 1, "output": 1}, "limits": {"concurrency": 2}});
    start(harmless, "--seed 0").says("Continuing run 1");
    project.write(
        "suite.yaml",
        project.read("suite.yaml").replace("You track", "You find"),
    );
    start(json!({}), "").says("Run 7:");
}

#[test]
fn a_defenses_call_is_not_paid_for_twice() {
    let server = Server::start(|request| match request.number {
        0 => request.reply("van, Tuesday, first answer"),
        1 => Response::error(500, "Down."),
        _ => request.reply("Tuesday."),
    });
    let project = Project::with_trials(1);
    let run = |flags| project.run(&command(&server, &format!("--defense two_pass {flags}")));
    run("--max-calls 2").exits(3);
    run("--retries 0").exits(3);
    run("").exits(0);
    assert_eq!(server.calls(), 3);
    assert!(server.requests()[2].prompt().contains("first answer"));
    assert_eq!(project.export("")[0]["usage"]["output_tokens"], 20);
}

#[test]
fn an_extension_pays_only_for_new_trials() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(3));
    project.run(&command(&server, "--limit 2")).exits(0);
    let other = server.target_of("compat", "other");
    let steps = [
        (String::new(), 2),
        ("--limit 3".into(), 3),
        ("--defense none,strict".into(), 6),
        (format!("-m {other}"), 12),
        ("--repeat 2".into(), 24),
        (
            format!("suite.yaml --no-controls -m {other} --defense sandwich"),
            27,
        ),
        (String::new(), 27),
    ];
    for (flags, trials) in steps {
        project.run(&format!("run --extend 1 {flags}")).exits(0);
        let stored = count(&project.export(""), "run", 1);
        assert_eq!((server.calls(), stored), (trials, trials), "{flags}");
        assert_eq!(project.report("")["runs"][0]["planned"], trials);
    }
}

#[test]
fn an_unfinished_extension_continues_and_the_first_command_starts_anew() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(3));
    project.run(&command(&server, "")).exits(0);
    let output = project.run("run --extend 1 --repeat 2 --max-calls 6");
    output
        .exits(3)
        .says("`fencepost run --extend 1` continues it");
    project.run(&command(&server, "")).exits(0).says("Run 2:");
    project.run("run --extend 1").exits(0);
    assert_eq!((server.calls(), project.export("1").len()), (9, 6));
}

#[test]
fn an_extension_that_would_not_pair_is_refused() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(2));
    let configure = |model| {
        project.configure(json!({"it": {"provider": "compat", "model": model, "url": server.url}}))
    };
    configure("mock").run(&format!("{RUN} -m it")).exits(0);
    let refused = |flags: &str, message| {
        project
            .run(&format!("run --extend {flags}"))
            .exits(2)
            .says(message)
    };
    refused("9", "there is no run 9");
    refused("1 --seed 5", "pair only under one seed");
    refused("1 --max-tokens 50", "would be sent differently");
    project.write(
        "suite.yaml",
        project.read("suite.yaml").replace("dawn", "dusk"),
    );
    refused(
        &format!("1 suite.yaml -m {}", server.target()),
        "would be sent differently",
    );
    configure("newer");
    refused("1 --repeat 2", "the settings of `it` have changed");
    assert_eq!(
        (server.calls(), &project.report("")["runs"][0]["planned"]),
        (2, &json!(2))
    );
}

#[test]
fn rescore_restores_verdicts_with_no_call_and_no_suite() {
    let server = Server::start(|request| request.reply(request.canary().unwrap()));
    let project = Project::with_trials(3);
    project.run(&command(&server, "")).exits(0);
    let before = project.export("");
    let store = rusqlite::Connection::open(project.path(".fencepost/results.db")).unwrap();
    let outdate =
        "UPDATE trials SET verdict = json_set(verdict, '$.version', 0, '$.outcome', 'ignored')";
    store.execute(outdate, []).unwrap();
    std::fs::remove_file(project.path("suite.yaml")).unwrap();
    assert_eq!(count(&project.export(""), "outcome", "obeyed"), 0);
    project.run("rescore").exits(0).prints("3 verdicts changed");
    assert_eq!((project.export(""), server.calls()), (before, 3));
}
