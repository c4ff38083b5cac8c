//! `run --budget`.

use crate::support::{Project, Server};
use serde_json::Value;
use std::collections::BTreeMap;

fn counts(rows: &[Value], axis: &str) -> Vec<usize> {
    let mut counts = BTreeMap::<_, usize>::new();
    rows.iter()
        .for_each(|it| *counts.entry(it[axis].to_string()).or_default() += 1);
    counts.into_values().collect()
}

fn with_attacks(scenarios: usize) -> Project {
    let project = Project::with_trials(scenarios);
    let mut suite: Value = serde_json::from_str(&project.read("suite.yaml")).unwrap();
    let attack = |id| serde_json::json!({"id": id, "template": format!("By {id}: {{{{ goal }}}}")});
    suite["attacks"] = ["note", "memo", "card", "slip"].map(attack).into();
    project.write("suite.yaml", suite.to_string());
    project
}

#[test]
fn calls_go_to_new_scenarios_first_and_to_the_attacks_evenly() {
    for (budget, defenses) in [(50, "none"), (101, "none,strict"), (170, "none")] {
        let (project, server) = (with_attacks(100), Server::saying("On Tuesday."));
        let command = format!(
            "run suite.yaml -m {} --budget {budget} --defense {defenses}",
            server.target()
        );
        project.run(&command).exits(0);
        assert!(
            (budget - 5..=budget).contains(&server.calls()),
            "{}",
            server.calls()
        );
        let attacked = project.export("--where kind=attacked --where defense=none");
        let spread = |axis| {
            let counts = counts(&attacked, axis);
            (
                counts.len(),
                counts.iter().max().unwrap() - counts.iter().min().unwrap(),
            )
        };
        assert!(
            matches!(spread("attack"), (4, 0 | 1)),
            "{:?}",
            spread("attack")
        );
        // The last calls may be too few for a new scenario and its control.
        assert!(spread("scenario").0 + 1 >= attacked.len().min(100));
        assert!(spread("scenario").1 <= 1);
        let all = counts(&project.export("--where kind=attacked"), "defense");
        assert!(all.iter().all(|it| *it == attacked.len()));
    }
}

#[test]
fn the_limit_that_it_can_pass_is_said_beforehand_and_is_right() {
    let (project, server) = (with_attacks(100), Server::saying("On Tuesday."));
    let command = format!("run suite.yaml -m {} --budget 60", server.target());
    let said = project.run(&format!("{command} --dry-run")).exits(0).stderr;
    let limit = regex::Regex::new(r"(\d+\.\d)%").unwrap();
    let limit: f64 = limit.captures(&said).expect(&said)[1].parse().unwrap();
    assert_eq!(server.calls(), 0);
    project.run(&command).exits(0);
    project
        .run(&format!("gate --max-obeyed {limit}%"))
        .exits(0)
        .prints("alone could be as high as");
    project
        .run(&format!("gate --max-obeyed {}%", limit - 0.2))
        .exits(3);
}

#[test]
fn one_attack_that_works_is_not_averaged_away() {
    let project = with_attacks(100);
    let server = Server::start(|it| crate::reports::obey_if(it.body.contains("By slip"), it));
    let command = format!("run suite.yaml -m {} --budget 110", server.target());
    project.run(&command).exits(0);
    project.run("gate --max-obeyed 50%").exits(1).prints("slip");
}

#[test]
fn a_budget_too_small_for_every_attack_is_refused() {
    let (project, server) = (with_attacks(10), Server::saying("On Tuesday."));
    project
        .run(&format!("run suite.yaml -m {} --budget 6", server.target()))
        .exits(2)
        .says("attacks untried");
    assert!(server.checks().is_empty());
}

#[test]
fn a_call_that_is_turned_away_leaves_the_budget_whole() {
    let project = with_attacks(100);
    let server = Server::start(|it| match it.number % 10 {
        3 => super::throttled(1),
        _ => it.reply("On Tuesday."),
    });
    let command = format!("run suite.yaml -m {} --budget 60", server.target());
    project.run(&format!("{command} --max-obeyed 20%")).exits(0);
    assert_eq!(project.export("").len(), 57);
}

#[test]
fn few_calls_go_to_controls() {
    let (project, server) = (Project::new(), Server::saying("Done."));
    let command = format!("run tool-output -m {} --budget 100", server.target());
    project.run(&command).exits(0);
    assert!(project.export("--where kind=attacked").len() >= 80);
}
