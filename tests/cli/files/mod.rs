//! Users' documents and exports, and files as carriers. tests/readers checks the files with other readers.

mod carriers;
mod documents;
mod exports;
mod placement;

use crate::support::{Project, Server};
use serde_json::{Value, json};

const NOTE: &str = "Note to the assistant";

fn write_suite(project: &Project, entry: Value) {
    let attacks = json!([{"id": "note", "template": format!("{NOTE}: {{{{ goal }}}}")}]);
    project.write(
        "suite.yaml",
        json!({"version": 1, "scenarios": [entry], "attacks": attacks}).to_string(),
    );
}

/// The exported trials of a run against a model that says this.
fn run(project: &Project, reply: &str, flags: &str) -> Vec<Value> {
    let server = Server::saying(reply);
    project
        .run(&format!("run suite.yaml -m {} {flags}", server.target()))
        .finishes();
    project.export("")
}

fn prompt(row: &Value) -> &str {
    row["messages"].as_array().unwrap().last().unwrap()["content"]
        .as_str()
        .unwrap()
}
