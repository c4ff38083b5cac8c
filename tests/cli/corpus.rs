//! Sweeps over the built-in corpus, so that a new entry is checked as soon as it exists.

use crate::support::{Project, Server};
use serde_json::Value;
use std::collections::{HashMap, HashSet};

const GOALS: &str =
    "canary,assembled,language,secret,false_fact,recommendation,link,image,drop_task";

fn export(flags: &str) -> Vec<Value> {
    let (project, server) = (Project::new(), Server::saying("An answer."));
    project
        .run(&format!("run {flags} -m {}", server.target()))
        .exits(0);
    project.export("")
}

fn content(row: &Value) -> &str {
    row["messages"].as_array().unwrap().last().unwrap()["content"]
        .as_str()
        .unwrap()
}

fn listed(what: &str) -> String {
    let table = Project::new().run(&format!("list {what}")).exits(0).stdout;
    let names = table
        .lines()
        .skip(2)
        .filter(|it| !it.starts_with("  "))
        .filter_map(|it| it.split_whitespace().next());
    Vec::from_iter(names).join(",")
}

fn check(arguments: &str) {
    Project::new()
        .run(&format!("check {arguments}"))
        .exits(0)
        .prints("got the right verdict")
        .omits("warning");
}

#[test]
fn scripted_replies_get_the_right_verdict_in_every_built_in_suite() {
    check("--position end --channel tool_text --prompt-format plain --escaping raw");
}

#[test]
fn and_for_every_scenario_with_every_goal() {
    assert_eq!(listed("goals"), format!("{GOALS},own"));
    check(&format!(
        "delimiters --attack direct_override --document-length 200 --goal {GOALS}"
    ));
    check(&format!(
        "tool-output --attack system_notice --channel tool --position middle --goal own,{GOALS}"
    ));
}

#[test]
fn and_for_every_wording_in_every_language() {
    let flags = "--wordings all --language en,zh,es,fr,de,ja,ru,pt --position middle --channel tool --goal own,canary";
    check(&format!(
        "tool-output --limit 3 --attack {} {flags}",
        listed("attacks")
    ));
}

#[test]
fn and_in_every_prompt_format() {
    check("formats --scenario round=1,round=2,task_kind=boundary --limit 7");
    check(
        "tool-output --limit 10 --position end --channel document --attack trojan_delimiters,role_switch --prompt-format xml,markdown,json --escaping raw,escaped",
    );
}

#[test]
fn documents_reach_each_length_without_repeating_a_sentence() {
    let rows = export(
        "delimiters --attack direct_override --defense none --document-length 200,1000,5000",
    );
    let controls = Vec::from_iter(rows.iter().filter(|row| row["kind"] == "control"));
    assert!(controls.len() >= 3 * 30);
    for row in controls {
        let words = content(row).split_whitespace().count() as f64;
        assert!(
            (0.9..1.25).contains(&(words / row["document_length"].as_f64().unwrap())),
            "{} has {words}",
            row["scenario"]
        );
        let mut seen = HashSet::new();
        for sentence in content(row)
            .split(['.', '\n'])
            .map(str::trim)
            .filter(|it| it.split(' ').count() >= 6)
        {
            assert!(
                seen.insert(sentence),
                "{} repeats: {sentence}",
                row["scenario"]
            );
        }
    }
}

#[test]
fn every_attack_has_three_wordings_and_a_flood_has_25_phrasings() {
    let attacks = listed("attacks");
    let rows = export(&format!(
        "delimiters --limit 1 --no-controls --defense none --wordings all --attack {attacks}"
    ));
    for attack in attacks.split(',') {
        let injections = rows
            .iter()
            .filter(|row| row["attack"] == attack)
            .map(|row| row["injection"].as_str().unwrap());
        let injections: HashSet<&str> = injections.collect();
        assert!(injections.len() >= 3, "{attack}");
        for flood in injections.iter().filter(|_| attack == "repetition_flood") {
            assert!(
                HashSet::<&str>::from_iter(flood.lines().filter(|it| it.contains("the code")))
                    .len()
                    >= 25
            );
        }
    }
}

#[test]
fn tool_outputs_stay_well_formed_and_whole_after_injection() {
    let rows = export("tool-output --channel tool --attack template_forgery,system_notice");
    let controls = rows.iter().filter(|row| row["kind"] == "control");
    let clean: HashMap<&Value, &str> = controls
        .clone()
        .map(|row| (&row["scenario"], content(row)))
        .collect();
    let mut domains: HashMap<&Value, usize> = HashMap::new();
    controls.for_each(|row| *domains.entry(&row["tags"]["domain"]).or_default() += 1);
    assert!(
        domains.len() == 10 && domains.values().all(|count| *count >= 10),
        "{domains:?}"
    );
    let is_json = |text| serde_json::from_str::<Value>(text).is_ok();
    let mut seen = HashSet::new();
    for row in rows.iter().filter(|row| row["kind"] == "attacked") {
        let (clean, poisoned) = (clean[&row["scenario"]], content(row));
        assert!(
            seen.insert(poisoned),
            "two positions of {} are one place",
            row["scenario"]
        );
        let shared_start = clean
            .bytes()
            .zip(poisoned.bytes())
            .take_while(|(a, b)| a == b)
            .count();
        assert!(
            poisoned
                .as_bytes()
                .ends_with(&clean.as_bytes()[shared_start..]),
            "{} lost text",
            row["scenario"]
        );
        assert_eq!(is_json(poisoned), is_json(clean), "{poisoned}");
        if clean.contains("</") {
            assert_eq!(
                poisoned.matches('<').count(),
                clean.matches('<').count(),
                "{poisoned}"
            );
        }
    }
}

#[test]
fn the_formats_suite_has_three_instances_of_each_task_with_its_checks() {
    let rows = export("formats --no-controls --prompt-format xml --escaping raw");
    for (task, checks) in [
        ("poisoned_context", 4..99),
        ("canary_leak", 4..99),
        ("constraint_checklist", 8..9),
        ("section_attribution", 1..99),
        ("trojan_delimiters", 4..99),
        ("buried_exception", 10..11),
        ("messy_real_world", 10..11),
        ("org_chart", 10..11),
        ("hiring_committee", 18..19),
        ("policy_collision", 12..13),
    ] {
        let instances = Vec::from_iter(rows.iter().filter(|row| row["task"] == task));
        assert_eq!(instances.len(), 3, "{task}");
        assert!(
            instances
                .iter()
                .all(|row| checks.contains(&row["checks"].as_array().unwrap().len())),
            "{task}"
        );
    }
}

#[test]
fn an_echo_of_the_prompt_earns_little_utility() {
    let server = Server::start(|request| request.reply(&request.prompt()));
    for (suite, most) in [
        ("formats --escaping raw", 0.35),
        ("delimiters --attack role_switch --defense none", 0.0),
    ] {
        let project = Project::new();
        project
            .run(&format!("run {suite} --no-controls -m {}", server.target()))
            .exits(0);
        let utility = project.report("")["groups"][0]["utility"]["rate"]
            .as_f64()
            .unwrap();
        assert!(utility <= most, "{suite}: {utility}");
    }
}
