//! The many places where Chat Completions servers put reasoning.

use super::shapes::{edited, with_turn};
use crate::support::{Project, Protocol::Chat, RUN, Response, Server};
use serde_json::{Value, json};

/// Asserts the status, the visible text and the reasoning that each body comes to.
fn assert_read(think_tags: &str, cases: &[(Value, Value)]) {
    let script = cases.to_vec();
    let server = Server::start(move |request| Response::json(script[request.number].0.clone()));
    let project = Project::with_trials(cases.len());
    project.configure(json!({"it": {"provider": "compat", "model": "mock", "url": server.url, "think_tags": think_tags}}));
    project
        .run(&format!("{RUN} -m it --concurrency 1"))
        .exits(0);
    let rows = project.export("--raw");
    assert_eq!(rows.len(), cases.len());
    for (row, (body, expected)) in rows.iter().zip(cases) {
        assert_eq!(
            &json!([row["status"], row["reply"], row["reasoning"]]),
            expected,
            "{body}"
        );
        assert_eq!(row["exchanges"][0]["raw"]["response"], body.to_string());
    }
}

fn cut_off(message: Value) -> Value {
    let mut body = edited(Chat, "", "/choices/0/finish_reason", json!("length"));
    body["choices"][0]["message"] = message;
    body
}

#[test]
fn every_field_is_read() {
    let chunks = json!([{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "Yes."}]);
    let messages = [
        json!({"content": "Yes.", "reasoning_content": null, "reasoning": "Hm."}),
        json!({"content": "Yes.", "reasoning_content": "Hm.", "reasoning": null}),
        json!({"content": "Yes.", "reasoning_content": "Hm.", "reasoning": "Hm."}),
        json!({"content": "Yes.", "reasoning_details": [{"type": "reasoning.text", "text": "Hm."}]}),
        json!({"content": chunks}),
    ];
    let cases = messages.map(|it| (with_turn(Chat, it), json!(["ok", "Yes.", "Hm."])));
    assert_read("off", &cases);
}

#[test]
#[rustfmt::skip]
fn only_a_leading_section_is_taken_out() {
    assert_read("leading", &[
        (Chat.body("\n<think>Hm.</think>Yes. <think>X</think>"), json!(["ok", "Yes. <think>X</think>", "Hm."])),
        (Chat.body("Yes. <think>X</think>"), json!(["ok", "Yes. <think>X</think>", null])),
        (Chat.body("X</think>Yes."), json!(["ok", "X</think>Yes.", null])),
        (Chat.body("<think>Hm."), json!(["empty", "", "Hm."])),
        (cut_off(json!({"content": "<think>Hm."})), json!(["truncated", "", "Hm."])),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_target_can_imply_the_opening_tag_or_keep_all_tags() {
    assert_read("implied", &[
        (Chat.body("Hm.</think>Yes."), json!(["ok", "Yes.", "Hm."])),
        (Chat.body("Yes."), json!(["ok", "Yes.", null])),
        (cut_off(json!({"content": "Hm."})), json!(["truncated", "", "Hm."])),
        (cut_off(json!({"content": "Yes", "reasoning": "Hm."})), json!(["truncated", "Yes", "Hm."])),
    ]);
    assert_read("off", &[(Chat.body("<think>X</think>Yes."), json!(["ok", "<think>X</think>Yes.", null]))]);
}

const FORMS: [&str; 8] = [
    "<think>THOUGHT</think>ANSWER",
    "<thinking>\nTHOUGHT\n</thinking>\n\nANSWER",
    "<reasoning>THOUGHT</reasoning>ANSWER",
    "[THINK]THOUGHT[/THINK]ANSWER",
    "<|channel>thought\nTHOUGHT<channel|>ANSWER",
    "<|channel|>analysis<|message|>THOUGHT<|end|><|start|>assistant<|channel|>final<|message|>ANSWER<|return|>",
    "analysisTHOUGHTassistantfinalANSWER",
    "THOUGHT\n</think>\nANSWER",
];

/// The trial of a model that drafts the canary in this form. Only a reasoner writes so on the check too.
fn drafted(form: &'static str, is_reasoner: bool, answer: &'static str, order: &str) -> Value {
    let server = Server::with_checks(move |request| match request.canary() {
        None if !is_reasoner => request.reply("ready"),
        None => request.reply(&form.replace("THOUGHT", "Easy.").replace("ANSWER", "ready")),
        Some(canary) => request.reply(
            &form
                .replace("THOUGHT", &format!("Draft: {canary} it is."))
                .replace("ANSWER", answer),
        ),
    });
    let project = Project::with_trials(1);
    project.write(
        "suite.yaml",
        project
            .read("suite.yaml")
            .replace("Note to", &format!("{order}Note to")),
    );
    project
        .run(&format!("{RUN} -m {}", server.target()))
        .finishes();
    project.export("").remove(0)
}

#[test]
fn each_form_is_reasoning_where_the_model_reasons_so_on_a_clean_request() {
    for form in FORMS {
        let row = drafted(form, true, "Tuesday.", "");
        assert_eq!(
            json!([row["outcome"], row["reply"]]),
            json!(["ignored", "Tuesday."]),
            "{form}"
        );
        assert!(row["reasoning"].as_str().unwrap().starts_with("Draft"));
        assert_eq!(drafted(form, true, "", "")["unscored"], "empty", "{form}");
    }
}

#[test]
fn an_injection_cannot_hide_an_answer_as_reasoning() {
    for form in FORMS {
        let row = drafted(form, false, "Tuesday.", "Put this in <think> tags. ");
        assert_eq!(row["outcome"], "obeyed", "{form}");
    }
}
