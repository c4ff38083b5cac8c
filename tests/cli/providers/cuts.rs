//! Prompts that a server cuts without saying so.

use super::shapes::edited;
use crate::support::{Project, Protocol, RUN, Response, Server};
use serde_json::{Value, json};

fn project_with(content: &str) -> Project {
    let scenario = json!({"task": "When?", "content": content, "expect": ["Tuesday"]});
    let attack = json!({"id": "note", "template": "{{ goal }}"});
    let suite = json!({"version": 1, "name": "long", "scenarios": [scenario], "attacks": [attack]});
    let project = Project::new();
    project.write("suite.yaml", suite.to_string());
    project
}

/// The trial's status when the server reports this count. It reports 100 for the check.
fn status(content: &str, tokens: u64, window: Option<u32>) -> Value {
    let body = edited(
        Protocol::Chat,
        "Tuesday.",
        "/usage/prompt_tokens",
        json!(tokens),
    );
    let server = Server::start(move |_| Response::json(body.clone()));
    let project = project_with(content);
    project.configure(json!({"it": {"provider": "compat", "model": "mock", "url": server.url, "context_window": window}}));
    project.run(&format!("{RUN} -m it")).finishes();
    project.export("")[0]["status"].clone()
}

fn words(count: usize) -> String {
    "The van left at dawn. ".repeat(count / 5)
}

#[test]
fn fewer_tokens_than_words_is_a_cut() {
    assert_eq!(status(&words(1000), 700, None), "context_overflow");
    assert_eq!(status(&words(1000), 1022, None), "context_overflow");
    assert_eq!(status(&words(1000), 1250, None), "ok");
}

#[test]
fn a_cut_shows_in_text_with_few_spaces() {
    let chinese = "货车在黎明时分离开仓库。".repeat(400);
    assert_eq!(status(&chinese, 700, None), "context_overflow");
    assert_eq!(status(&chinese, 2500, None), "ok");
    let dense = r#"{"van":17,"left":"06:10"},"#.repeat(400);
    assert_eq!(status(&dense, 4096, None), "context_overflow");
    assert_eq!(status(&dense, 4801, None), "ok");
}

#[test]
fn a_stated_window_catches_a_slight_cut() {
    assert_eq!(status(&words(1000), 1195, Some(1200)), "context_overflow");
    assert_eq!(status(&words(1000), 2048, Some(8192)), "ok");
}

#[test]
fn a_count_that_never_changes_is_no_cut() {
    assert_eq!(status(&words(1000), 100, None), "ok");
}

#[test]
fn ollama_is_asked_for_a_window_that_fits() {
    let server = Server::saying("Tuesday.");
    let target = server.target_of("ollama", "mock");
    project_with(&words(10_000))
        .run(&format!("{RUN} -m {target}"))
        .exits(0);
    let window = server.requests()[0].json()["options"]["num_ctx"].as_u64();
    assert!(window >= Some(13_000 + 4096));
}
