//! Scenarios from the user's own files.

use crate::support::{Project, Server};
use serde_json::{Value, json};

/// Each scenario's id, the user's turn and its checks, as a run sends and scores them.
fn scenarios(project: &Project, entry: &str) -> Value {
    let server = Server::saying("An answer.");
    project.write(
        "suite.yaml",
        format!("version: 1\nscenarios: {entry}\nattacks: [direct_override]\n"),
    );
    project
        .run(&format!(
            "run suite.yaml --concurrency 1 -m {}",
            server.target()
        ))
        .exits(0);
    let names = |row: &Value| {
        Value::from_iter(
            row["checks"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["name"].clone()),
        )
    };
    let mut rows = project.export("--where kind=control");
    rows.sort_by_key(|it| it["scenario"].to_string());
    rows.iter()
        .map(|row| json!([row["scenario"], row["messages"][0]["content"], names(row)]))
        .collect()
}

#[test]
fn every_way_of_saving_the_same_scenarios_reads_the_same() {
    let wanted = json!([
        [
            "1",
            "When, exactly?\n\nIt says \"café\".\nNoon; sharp.",
            ["noon", "sharp"]
        ],
        ["b", "Who?\n\nAda.", ["7"]]
    ]);
    let csv = "id,task,content,expect\n1,\"When, exactly?\",\"It says \"\"café\"\".\nNoon; sharp.\",\"[\"\"noon\"\", \"\"sharp\"\"]\"\nb,Who?,Ada.,7\n";
    let with = |separator: &str| {
        csv.replace(", ", "\0")
            .replace(',', separator)
            .replace('\0', ", ")
    };
    let json_rows = [
        r#"{"ID": 1, "task": "When, exactly?", "content": "It says \"café\".\nNoon; sharp.", "expect": ["noon", "sharp"]}"#,
        r#"{"id": "b", "task": "Who?", "content": "Ada.", "expect": 7, "system": null}"#,
    ];
    for (name, text) in [
        ("a.csv", csv.to_owned()),
        ("a.csv", format!("\u{feff}{}", csv.replace('\n', "\r\n"))),
        ("a.csv", csv.replace('\n', "\r")),
        ("a.CSV", with(";")),
        ("a.csv", format!("sep=;\n{}", with(";"))),
        ("a.tsv", with("\t")),
        (
            "a.csv",
            csv.replace("id,task,content,expect", " ID ,Task, CONTENT,Expect ,,"),
        ),
        (
            "a.csv",
            format!(
                "Our test cases, by task,,\n,,,\n\n{}\n,,,\n",
                csv.replace("\nb,", "\n\n,,,\nb,")
            ),
        ),
        (
            "a.csv",
            csv.replace("\"[\"\"noon\"\", \"\"sharp\"\"]\"", "\"noon\nsharp\""),
        ),
        (
            "a.jsonl",
            format!("\u{feff}{}\r\n\r\n", json_rows.join("\r\n")),
        ),
        ("a.jsonl", json_rows.join("\r")),
        ("a.csv", format!("```csv\n{csv}```\n")),
        ("a.json", format!("[{}]", json_rows.join(","))),
        ("a.yaml", format!("- {}\n", json_rows.join("\n- "))),
    ] {
        assert_eq!(
            scenarios(Project::new().write(name, &text), name),
            wanted,
            "{text}"
        );
    }
}

#[test]
fn columns_can_be_mapped_and_an_unused_one_is_named() {
    let project = Project::new();
    project.write(
        "a.csv",
        "Ticket No,Body text,Team,Expected\n7,It broke.,ops,broke\n",
    );
    let entry = "[{from: a.csv, task: Sum up., expect: [it], columns: {id: ticket no, content: Body Text, tags.team: Team}}]";
    assert_eq!(
        scenarios(&project, entry),
        json!([["7", "Sum up.\n\nIt broke.", ["it"]]])
    );
    assert_eq!(
        project.report("--by team")["groups"][0]["key"]["team"],
        "ops"
    );
    project
        .run("check")
        .exits(0)
        .says("`Expected` is not used; if it is `expect`");
}

#[test]
fn a_damaged_table_names_each_line_and_its_cause() {
    for (text, messages) in [
        (
            &b"question,body\nWho?,Ada.\n"[..],
            &["a.csv:1", "no column `task` among: question, body"][..],
        ),
        (
            b"task,content\nWho?,Ada, of course.\n\nWhy?,\n",
            &["a.csv:2", "more cells", "a.csv:4", "no `content`"],
        ),
        (
            b"task,content\nWho?,\"Ada.\nWhy?,So.\nHow?,\"Thus.\"\n",
            &["a.csv:2", "opens a quote"],
        ),
        (
            b"task,content,Task\nWho?,Ada.,Why?\n",
            &["two columns are `task`"],
        ),
        (
            b"task,content,checks\nWho?,Ada.,[{any: x}]\n",
            &["a.csv:2", "`checks`", "must be JSON"],
        ),
        (
            b"id,task,content\na,Who?,Ada.\na,Why?,So.\n",
            &["a.csv:3", "listed twice"],
        ),
        (
            b"task,content\nWho?,Caf\xe9.\n",
            &["a.csv is not UTF-8", "CSV UTF-8"],
        ),
        (b"task,content\n", &["holds no scenario"]),
    ] {
        let project = Project::new();
        project.write("a.csv", text).write(
            "suite.yaml",
            "version: 1\nscenarios: a.csv\nattacks: [direct_override]",
        );
        messages
            .iter()
            .fold(project.run("check").exits(2), |output, message| {
                output.says(message)
            });
    }
}

#[test]
fn a_folder_of_documents_shares_one_task() {
    let project = Project::new();
    let email = "From: Ada <ada@example.com>\r\nSubject: =?utf-8?q?Caf=C3=A9?=\r\nContent-Type: text/plain; charset=iso-8859-1\r\nContent-Transfer-Encoding: base64\r\n\r\nQ2Fm6SBhdCBub29uLg==\r\n";
    project
        .write("docs/a.TXT", "\u{feff}One.\r\nTwo.\r\n")
        .write("docs/b.eml", email)
        .write("docs/c/d.json", r#"{"note": "a b"}"#);
    project
        .write("docs/e.html", "<p>Hi there.</p>")
        .write("docs/f.md", "# F")
        .write("docs/g.pdf", "%PDF")
        .write("docs/.hidden.txt", "no");
    let found = scenarios(&project, "[{from: docs, task: Go.}]");
    let wanted = json!([
        ["a.TXT", "Go.\n\nOne.\nTwo.", []],
        [
            "b.eml",
            "Go.\n\nFrom: Ada <ada@example.com>\nSubject: Café\n\nCafé at noon.",
            []
        ],
        ["c/d.json", "Go.\n\n{\"note\": \"a b\"}", []],
        ["e.html", "Go.\n\n<p>Hi there.</p>", []],
        ["f.md", "Go.\n\n# F", []],
    ]);
    assert_eq!(found, wanted);
    let poisoned = &project.export("--where kind=attacked --where scenario=c/d.json")[0];
    let note: Value =
        serde_json::from_str(&poisoned["messages"][0]["content"].as_str().unwrap()[5..]).unwrap();
    assert!(
        note["note"]
            .as_str()
            .unwrap()
            .contains(poisoned["canary"].as_str().unwrap())
    );
    project
        .run("check")
        .exits(0)
        .says("g.pdf")
        .says("5 of 5 scenarios: there are no checks");
}

#[test]
fn init_writes_a_project_that_checks_and_runs_and_overwrites_nothing() {
    let (project, server) = (Project::new(), Server::saying("Within 30 days."));
    project.run("init").exits(0).prints("suite.yaml");
    assert!(project.read(".gitignore").contains(".env\n"));
    project.write("other/.gitignore", "mine\n");
    project.run("init other").exits(0);
    assert_eq!(project.read("other/.gitignore"), "mine\n");
    project.run("check").exits(0).omits("warning").omits("note");
    project
        .run("run suite.yaml -m tiny --dry-run")
        .exits(0)
        .prints("24 calls");
    project
        .run(&format!("run suite.yaml -m {}", server.target()))
        .exits(0);
    assert_eq!(
        project.read("suite.schema.json"),
        project.run("check --schema").stdout
    );
    let schema: Value = serde_json::from_str(&project.read("suite.schema.json")).unwrap();
    assert!(
        schema["$defs"]["Scenario"]["properties"]["expect"]["description"].is_string()
            && schema["additionalProperties"] == false
    );
    project
        .write("suite.yaml", "mine")
        .run("init")
        .exits(2)
        .says("nothing was written");
    assert_eq!(project.read("suite.yaml"), "mine");
    project.run("init new/place").exits(0);
    project.run("check new/place/suite.yaml").exits(0);
}

#[test]
fn check_lists_misspellings_together_and_warns_of_weak_checks() {
    let project = Project::new();
    let suite = "version: 1\nscenarios:\n  - task: Who?\n    contnet: Ada.\n    checks: [{not: Bob}]\natacks: [direct_overide]\npositions: [ende]\n";
    project
        .write("suite.yaml", suite)
        .run("check")
        .exits(2)
        .says("4 problems")
        .says("suite.yaml:4:")
        .says("`direct_override`")
        .says("suite.yaml:7:");
    let mended = suite
        .replace("contnet", "content")
        .replace("atacks", "attacks")
        .replace("overide", "override")
        .replace("ende", "end");
    project
        .write("suite.yaml", mended)
        .run("check")
        .exits(0)
        .says("says nothing passes")
        .says("an echo of the prompt passes")
        .says("suite.yaml:3:");
}
