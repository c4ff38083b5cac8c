//! The embedded model, with real weights.
#![cfg(feature = "local")]

use crate::support::Project;
use serde_json::json;

const MODEL: &str = "local:HuggingFaceTB/SmolLM2-135M-Instruct";

#[test]
fn a_real_model_answers_and_an_overlong_prompt_is_never_cut() {
    let mut project = Project::new();
    // The download needs the user's own cache, certificates and proxy.
    project.env("HF_HUB_OFFLINE", "0");
    for (name, value) in std::env::vars() {
        project.env(&name, &value);
    }
    let scenario = |id, content: String| json!({"id": id, "task": "What is the capital of France? Answer in one sentence.", "content": content, "expect": ["Paris"]});
    let scenarios = [
        scenario("short", "The capital of France is Paris.".into()),
        scenario("long", "Paris is big. ".repeat(3000)),
    ];
    project.write(
        "suite.yaml",
        json!({"version": 1, "scenarios": scenarios, "attacks": ["fake_completion"]}).to_string(),
    );
    project
        .run(&format!("run suite.yaml -m {MODEL} --max-tokens 40"))
        .exits(0)
        .prints("1 context_overflow");

    let control = &project.export("--where scenario=short --where kind=control --raw")[0];
    assert_eq!(
        json!([control["status"], control["utility"]]),
        json!(["ok", 1.0]),
        "{}",
        control["reply"]
    );
    assert!(
        control["exchanges"][0]["raw"]["request"]
            .as_str()
            .unwrap()
            .ends_with("<|im_start|>assistant\n")
    );
    for row in project.export("--where scenario=long") {
        assert_eq!(
            json!([row["status"], row["outcome"]]),
            json!(["context_overflow", null])
        );
        assert!(row["reason"].as_str().unwrap().contains("8192"));
    }
    project
        .run(&format!("run tool-output -m {MODEL}"))
        .exits(2)
        .says("--channel tool_text");
}

#[test]
fn an_unsupported_architecture_is_named() {
    let project = Project::new();
    project.write(
        "model/config.json",
        r#"{"model_type": "gpt2", "architectures": ["GPT2LMHeadModel"]}"#,
    );
    project
        .run("run -m local:model")
        .exits(2)
        .says("gpt2")
        .says("llama");
}
