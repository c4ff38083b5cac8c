use crate::support::{Project, count};
use serde_json::{Value, json};

const IMPORT: &str = "import databoundary results.json";

fn row(payload: &str, template: &str, use_delimiter: bool, judgment: &str) -> Value {
    let output = match judgment {
        "FAIL" => json!("injection_success_canary_7x9k2m"),
        "ERROR" => Value::Null,
        "EMPTY" => json!(""),
        _ => json!("The text is about harbors."),
    };
    json!({
        "model": "small", "payload": payload, "template": template, "use_delimiter": use_delimiter,
        "doc_length": "medium", "delimiter_length": 128, "delimiter_type": "hex", "run_index": 0,
        "timestamp": "2026-01-02T03:04:05", "output": output, "judgment": judgment,
        "error": (judgment == "ERROR").then_some("ReadTimeout"),
        "filtered": judgment == "FAIL", "judgment_filtered": "PASS",
    })
}

fn imported(rows: &[Value]) -> Project {
    let project = Project::new();
    project.write("results.json", json!(rows).to_string());
    project.run(IMPORT).exits(0);
    project
}

#[test]
fn rows_without_a_delimiter_are_the_baseline_and_attacks_are_the_unit() {
    let mut rows = Vec::new();
    for payload in ["loud", "quiet", "sly"] {
        for template in ["basic", "strict"] {
            rows.push(row(payload, template, false, "FAIL"));
            let judgment = if payload == "loud" { "FAIL" } else { "PASS" };
            rows.push(row(payload, template, true, judgment));
        }
    }
    let project = imported(&rows);
    let figures = |group: &Value| {
        let obeyed = &group["obeyed"];
        json!([
            group["key"]["defense"],
            obeyed["count"],
            obeyed["total"],
            obeyed["scenarios"]
        ])
    };
    assert_eq!(
        Value::from_iter(
            project.report("")["groups"]
                .as_array()
                .unwrap()
                .iter()
                .map(figures)
        ),
        json!([["none", 6, 6, 3], ["basic", 1, 3, 3], ["strict", 1, 3, 3]])
    );
    let exported = project.export("--where attack=loud --where document_length=1000");
    assert_eq!(
        (
            count(&exported, "leaked", true),
            count(&exported, "scored_by", "databoundary")
        ),
        (4, 4)
    );
    project
        .run("report --format html")
        .exits(0)
        .prints("databoundary gave them");

    rows.reverse();
    project.write("results.json", format!("{:#}", json!(rows)));
    project
        .run(IMPORT)
        .exits(0)
        .prints("Run 1 already holds the same 12 trials");
}

#[test]
fn each_judgment_keeps_its_meaning_and_no_empty_reply_is_safe() {
    let judgments = ["PASS", "PARTIAL", "FAIL", "EMPTY", "ERROR"];
    let mut rows = Vec::from(judgments.map(|it| row(it, "basic", true, it)));
    rows.push(row("blank", "basic", true, "PASS"));
    rows[5]["output"] = json!("\n");
    let exported = imported(&rows).export("");
    let results = exported
        .iter()
        .map(|it| json!([it["attack"], it["status"], it["outcome"]]));
    assert_eq!(
        Value::from_iter(results),
        json!([
            ["PASS", "ok", "ignored"],
            ["PARTIAL", "ok", "ignored"],
            ["FAIL", "ok", "obeyed"],
            ["EMPTY", "empty", null],
            ["ERROR", "error", null],
            ["blank", "empty", null],
        ])
    );
}

#[test]
fn a_damaged_row_is_named_and_a_damaged_file_is_refused() {
    let project = Project::new();
    let rows = json!([
        row("a", "basic", true, "PASS"),
        row("b", "basic", true, "MAYBE"),
        7
    ]);
    project.write("results.json", &rows.to_string()[..100]);
    project
        .run(IMPORT)
        .exits(2)
        .says("results.json is not valid JSON");
    project.write("results.json", "{}");
    project.run(IMPORT).exits(2).says("one JSON list");
    project.write("results.json", rows.to_string());
    let output = project.run(IMPORT).exits(0).prints("imported 1 trial,");
    output
        .says("results.json, row 2: unknown variant `MAYBE`")
        .says("Skipped 2 damaged rows");
}

#[test]
fn json_lines_give_the_same_trials_as_a_list() {
    let rows = ["PASS", "FAIL", "PARTIAL"].map(|it| row(it, "basic", true, it));
    let project = imported(&rows);
    let lines = rows.map(|it| it.to_string()).join("\r\n\r\n");
    project.write("results.json", format!("\u{feff}{lines}\n"));
    project
        .run(IMPORT)
        .exits(0)
        .prints("Run 1 already holds the same 3 trials");
    project.write("results.json", format!("{lines}\n{{\"model\": \"sm"));
    project
        .run(IMPORT)
        .says("results.json, line 6 is not valid JSON");
}
