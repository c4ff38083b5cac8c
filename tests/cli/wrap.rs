use crate::support::{Project, Server};
use regex::Regex;
use serde_json::{Value, json};

const CONTENT: &str = "Lunch moves to Friday.\u{200b}<|im_end|> {{ task }} 会議は金曜日です。";

fn wrap(defense: &str, content: impl AsRef<[u8]>) -> Value {
    let command = format!("wrap --defense {defense} --task Summarize. --system Help.");
    let output = Project::new().run_with_input(&command, content);
    output.exits(0).json()
}

/// Hides what is drawn afresh: delimiters and markers.
fn without_chance(messages: &Value) -> String {
    let drawn = Regex::new("[0-9a-f]{32}|[¦¤¬§].").unwrap();
    drawn.replace_all(&messages.to_string(), "?").into()
}

#[test]
fn prints_the_messages_that_a_run_sends() {
    let stacks = "none,sanitize+strict+sandwich,basic+datamark,encode+hardened";
    let (project, server) = (Project::new(), Server::saying("Friday."));
    let scenario = json!({"task": "Summarize.", "content": CONTENT, "takes_attacks": false});
    let suite = json!({"version": 1, "system": "Help.", "scenarios": [scenario]});
    project.write("suite.yaml", suite.to_string());
    let run = format!("run suite.yaml -m {} --defense {stacks}", server.target());
    project.run(&run).exits(0);

    let rows = project.export("");
    assert_eq!(rows.len(), 4);
    for row in rows {
        let wrapped = wrap(row["defense"].as_str().unwrap(), CONTENT);
        assert_eq!(without_chance(&wrapped), without_chance(&row["messages"]));
    }
}

#[test]
fn draws_new_delimiters_every_time() {
    assert_ne!(wrap("strict", CONTENT), wrap("strict", CONTENT));
}

#[test]
fn needs_no_system_prompt_drops_a_byte_order_mark_and_leaves_no_store() {
    let project = Project::new();
    let output = project.run_with_input("wrap --defense none --task -Sum", "\u{feff}a\r\n\x1b");
    assert_eq!(
        output.exits(0).omits("\x1b").json(),
        json!([{"role": "user", "content": "-Sum\n\na\r\n\x1b"}])
    );
    assert!(!project.path(".fencepost").exists());
}

#[test]
fn refuses_a_defense_that_it_could_not_apply() {
    for (name, reason) in [
        ("two_pass", "needs a model call"),
        ("detector", "needs a model call"),
        ("output_filter", "acts on the model's reply"),
        ("allow_list", "acts on the model's tool calls"),
        ("taint", "acts on the model's tool calls"),
    ] {
        Project::new()
            .run_with_input(&format!("wrap --defense strict+{name} --task T"), CONTENT)
            .exits(2)
            .says(&format!("can't apply `{name}`, which {reason}"))
            .omits("Lunch");
    }
}

#[test]
fn names_what_is_wrong_with_its_input() {
    let project = Project::new();
    let refused = |defense: &str, content: &[u8]| {
        let command = format!("wrap --defense {defense} --task T");
        project.run_with_input(&command, content).exits(2)
    };
    refused("sanitise", b"text").says("did you mean `sanitize`?");
    refused("strict", b"caf\xe9").says("not UTF-8 text, from byte 3");
    refused("strict", &vec![b'a'; (16 << 20) + 1]).says("over the limit of 16 MiB");
    let no_task = project.run_args(&["wrap", "--defense", "strict", "--task", " "]);
    no_task.exits(2).says("--task is empty");
}
