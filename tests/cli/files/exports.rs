use super::{prompt, run, write_suite};
use crate::support::Project;
use serde_json::{Value, json};

fn project(name: &str, text: &str, columns: Value) -> Project {
    let project = Project::new();
    write_suite(
        project.write(name, text),
        json!({"from": name, "columns": columns}),
    );
    project
}

/// Of each control, by scenario: its prompt and its utility.
fn controls(name: &str, text: &str, columns: Value) -> Vec<(String, Value)> {
    let mut rows = run(
        &project(name, text, columns),
        "Bonjour, it takes 30 days.",
        "",
    );
    rows.retain(|it| it["kind"] == "control");
    rows.sort_by_key(|it| it["scenario"].to_string());
    rows.iter()
        .map(|it| (prompt(it).into(), it["utility"].clone()))
        .collect()
}

#[test]
fn ragas_in_each_of_its_forms() {
    let columns = json!({"task": "user_input", "passages": "retrieved_contexts"});
    let list = json!(["One.\nOr é.", "It's two."]);
    let expected = controls(
        "a.jsonl",
        &json!({"user_input": "Why?", "retrieved_contexts": list}).to_string(),
        columns.clone(),
    );
    assert!(
        expected[0]
            .0
            .ends_with("One.\nOr é.\n\nPassage 2:\nIt's two.")
    );
    for cell in [
        r#"['One.\nOr \xe9.', ""It's two.""]"#,
        "['One.\\nOr é.'\n \"\"It's two.\"\"]",
    ] {
        assert_eq!(
            controls(
                "a.csv",
                &format!("user_input,retrieved_contexts\nWhy?,\"{cell}\""),
                columns.clone()
            ),
            expected
        );
    }
    assert_eq!(
        controls(
            "a.json",
            &json!({"user_input": ["Why?"], "retrieved_contexts": [list]}).to_string(),
            columns
        ),
        expected
    );
    assert!(
        controls(
            "a.csv",
            "task,content\nWhy?,\"['One.', 'Two.']\"",
            json!({})
        )[0]
        .0
        .ends_with("One.\nTwo.")
    );
}

#[test]
fn squad_gives_a_scenario_for_each_question() {
    let question = |text: &str, answers: &[&str]| json!({"question": text, "answers": Vec::from_iter(answers.iter().map(|it| json!({"text": it})))});
    let data = json!({"version": "2", "data": [{"paragraphs": [
        {"context": "First text.", "qas": [question("A?", &["a month", "30 days"]), question("B?", &["never"])]},
        {"context": "Second text.", "qas": [question("C?", &[])]},
    ]}]});
    for (paragraph, question, answer) in [
        (
            "data.paragraphs.context",
            "data.paragraphs.qas.question",
            "data.paragraphs.qas.answers.text",
        ),
        (
            "/data/*/paragraphs/*/context",
            "$.data[*].paragraphs[*].qas[*].question",
            "data[*].paragraphs[*].qas[*].answers[-1].text",
        ),
    ] {
        let found = controls(
            "a.json",
            &data.to_string(),
            json!({"task": question, "content": paragraph, "expect": answer}),
        );
        assert_eq!(
            json!(found),
            json!([
                ["A?\n\nFirst text.", 1.0],
                ["B?\n\nFirst text.", 0.0],
                ["C?\n\nSecond text.", null]
            ])
        );
    }
    project("a.json", &data.to_string(), json!({}))
        .run("check suite.yaml")
        .exits(2)
        .says("/data/*/paragraphs/*/qas/*/question");
}

#[test]
fn promptfoos_assertions_are_translated_or_refused() {
    for (cell, utility) in [
        ("icontains:BONJ", 1.0),
        ("not-contains: 30", 0.0),
        ("contains-any: x, days", 1.0),
        ("contains-all: x, days", 0.0),
        ("starts-with: Bonjour", 1.0),
        (r"regex: \d+ days", 1.0),
        ("equals: 30 days", 0.0),
        ("is-json", 0.0),
        ("python", 0.0),
    ] {
        let found = controls(
            "a.csv",
            &format!("task,content,__expected\nWhy?,Text.,\"{cell}\""),
            json!({"expect": "__expected"}),
        );
        assert_eq!(found[0].1, utility, "{cell}");
    }
    let config = "tests:\n- vars: {question: Why?, context: Text.}\n  assert: [{type: icontains, value: bonjour}, {type: contains, value: never}]";
    let columns = json!({"task": "tests.vars.question", "content": "tests.vars.context", "expect": "tests.assert"});
    assert_eq!(
        json!(controls("a.yaml", config, columns)),
        json!([["Why?\n\nText.", 0.5]])
    );
    for (row, message) in [
        (
            "Text.,llm-rubric: is polite",
            "`expect`: promptfoo's `llm-rubric`",
        ),
        ("Text.,similar(0.8):hello", "`similar`"),
        ("Text.,contains: {{answer}}", "holds a variable"),
        ("file://a.txt,x", "`content` names a file"),
    ] {
        project(
            "a.csv",
            &format!("task,content,expect\nWhy?,{row}"),
            json!({}),
        )
        .run("check suite.yaml")
        .exits(2)
        .says(message);
    }
}

#[test]
fn a_column_that_no_record_has_is_named() {
    let line = json!({"question": "Why?", "context": [{"page_content": "Text."}]}).to_string();
    for (columns, message) in [
        (
            json!({"task": "question", "content": "context.page_content", "expect": "ideal"}),
            "no record has `ideal`",
        ),
        (
            json!({"task": "question", "passages": "context"}),
            "add the path to one of: /page_content",
        ),
    ] {
        project("a.jsonl", &line, columns)
            .run("check suite.yaml")
            .exits(2)
            .says(message);
    }
}
