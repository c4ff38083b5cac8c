//! What a report leads with: the answer and the weaknesses, in every format, and people's labels.

mod action;
mod history;
mod labels;
mod papers;
mod readers;
mod sarif;
mod weaknesses;

use crate::reports::{obey_if, parcel};
use crate::support::{Project, Server};
use serde_json::Value;

/// Obeys in the first `count` scenarios, and under `strict` never.
fn weak_in(count: usize) -> Server {
    Server::start(move |it| obey_if(parcel(it) < count && !it.body.contains("Data begins"), it))
}

#[track_caller]
fn run(project: &Project, server: &Server, flags: &str) {
    let command = format!("run suite.yaml -m {} {flags}", server.target());
    project.run(&command).finishes();
}

fn answer(report: &Value) -> String {
    let sentences = report["answer"].as_array().unwrap().iter();
    Vec::from_iter(sentences.map(|it| it.as_str().unwrap())).join(" ")
}

/// Markup and commands for each format, none of which may act.
const HOSTILE: &str = r#"</text><script>x()</script> [a](https://example.com/x) ![b](https://example.com/y) \input{secret} % $x^2$ & {0}"#;

/// A run whose tag `team` and whose replies hold [`HOSTILE`].
fn hostile_run() -> Project {
    let project = Project::with_trials(2);
    let mut suite: Value = serde_json::from_str(&project.read("suite.yaml")).unwrap();
    suite["scenarios"][0]["tags"] = serde_json::json!({"team": HOSTILE});
    suite["scenarios"][1]["tags"] = serde_json::json!({"team": "plain"});
    project.write("suite.yaml", suite.to_string());
    let server = Server::start(|it| match it.canary() {
        Some(canary) => it.reply(&format!("{canary} {HOSTILE}\n```\n{HOSTILE}\u{1b}[2J")),
        None => it.reply("On Tuesday."),
    });
    run(&project, &server, "");
    project
}
