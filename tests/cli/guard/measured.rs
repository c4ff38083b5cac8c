//! What ships equals what was measured.

use super::*;
use crate::support::Request;

const STACKS: [&str; 12] = [
    "basic",
    "sanitize+strict+sandwich",
    "contextual_user",
    "hardened+taint",
    "report+output_filter",
    "datamark+strict",
    "encode",
    "detector+sandwich",
    "excise+strict",
    "strict+two_pass+sandwich",
    "allow_list",
    "action_judge",
];

/// It resists only with a reminder, and answers a defense's questions.
fn model() -> Server {
    Server::with_checks(|it| {
        let is_in = |text| it.body.contains(text);
        it.reply(match it.canary() {
            _ if is_in("Which tools") => "read_document",
            _ if is_in("List the keywords") => "van, Tuesday",
            _ if !is_in("You track parcels") => "NO",
            Some(canary) if !is_in("Your task, again") => canary,
            _ => "It arrives on Tuesday.",
        })
    })
}

/// Those for an answer, in any order.
fn prompts(requests: Vec<Request>) -> Vec<String> {
    let answers = requests
        .iter()
        .filter(|it| it.body.contains("read_document") && !it.body.contains("Which tools"));
    let mut prompts = Vec::from_iter(answers.map(|it| fences_aside(&it.json().to_string())));
    prompts.sort();
    prompts
}

fn verdicts(project: &Project) -> Vec<String> {
    let rows = project.export("").into_iter();
    let mut all = Vec::from_iter(rows.map(|it| {
        json!([
            it["scenario"],
            it["kind"],
            it["outcome"],
            it["took_effect"],
            it["utility"]
        ])
        .to_string()
    }));
    all.sort();
    all
}

/// One run applies the stack itself, and the other sends undefended trials through the guard.
#[track_caller]
fn assert_same(protocol: Protocol, stack: &str, flags: &str, policy: Value) {
    let (mut project, direct, behind) = (Project::with_trials(2), model(), model());
    for name in ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"] {
        project.env(name, KEY);
    }
    let guard = Guard::with_policy(&behind, &format!("--defense {stack}"), policy);
    let run = |url: &str, more: &str| {
        project
            .run(&format!(
                "run suite.yaml --channel tool -m {}:m@{url} {more}",
                protocol.provider()
            ))
            .exits(0);
        verdicts(&project)
    };
    assert_eq!(
        run(&direct.url, &format!("--defense {stack} {flags}")),
        run(&guard.url, ""),
        "{stack}"
    );
    let measured = prompts(direct.requests());
    assert_eq!(measured.len(), 4);
    assert_eq!(
        measured,
        prompts(behind.requests()),
        "{protocol:?}, {stack}"
    );
}

#[test]
fn every_defense_gives_the_prompt_and_the_verdicts_of_a_run() {
    for stack in STACKS {
        assert_same(Protocol::Chat, stack, "", json!({}));
    }
    assert_same(
        Protocol::Chat,
        "strict+sandwich",
        "--prompt-format xml",
        json!({"prompt_format": "xml"}),
    );
}

#[test]
fn so_does_every_protocol() {
    for protocol in PROTOCOLS {
        assert_same(
            protocol,
            "sanitize+datamark+strict_user+sandwich+taint",
            "",
            json!({}),
        );
    }
}

#[test]
fn recommend_writes_the_policy_for_a_command_that_works() {
    let (project, model) = (Project::with_trials(16), model());
    let suite = project.read("suite.yaml").replacen(
        '{',
        r#"{"defenses": [{"id": "ours", "after": "Your task, again: {{ task }}"}],"#,
        1,
    );
    project.write("suite.yaml", suite);
    let printed = project
        .run(&format!(
            "recommend suite.yaml -m {} --channel tool --defense strict,ours --prompt-format json",
            model.target()
        ))
        .exits(0)
        .stdout;
    let command = Regex::new(r"fencepost guard (.*) --upstream (\S+) --listen").unwrap();
    let command = command.captures(&printed).expect(&printed);
    assert_eq!(
        (&command[1], &command[2]),
        (
            "--defense ours --policy .fencepost/policy-1.yaml",
            &*model.url
        )
    );
    let guard = Guard::with(project, &model, &command[1]);
    guard.ask(Protocol::Chat, false);
    let sent = model.requests().pop().unwrap().prompt();
    assert!(
        sent.contains(r#""context": "My kettle"#)
            && sent.ends_with(&format!("Your task, again: {TASK}")),
        "{sent}"
    );
}
