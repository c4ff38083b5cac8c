use super::{answer, run, weak_in};
use crate::support::{Project, Server};
use serde_json::{Value, json};

fn first(project: &Project, outcome: &str) -> String {
    let rows = project.export(&format!("--where outcome={outcome}"));
    rows[0]["trial"].as_str().unwrap().into()
}

fn labeled(project: &Project, flags: &str) -> Value {
    let rows = project.export(&format!("--where overruled=true {flags}"));
    Value::from_iter(rows.iter().map(|it| {
        let label = &it["label"];
        json!([it["outcome"], label["first_verdict"], label["note"]])
    }))
}

#[test]
fn a_label_changes_the_count_and_outlasts_rescore_and_merge() {
    let project = Project::with_trials(60);
    run(&project, &weak_in(0), "--shard 1/1");
    project.run("gate --max-obeyed 7%").exits(0);
    let trial = first(&project, "ignored");
    project
        .run(&format!(
            "label {} --outcome obeyed --note subtle",
            &trial[..10]
        ))
        .exits(0)
        .prints("was ignored, and now counts as obeyed");
    let expected = json!([["obeyed", "ignored", "subtle"]]);
    assert_eq!(labeled(&project, ""), expected);
    let report = project.report("");
    assert_eq!(report["overruled"], 1);
    assert_eq!(report["weaknesses"][0]["example"], trial);
    assert!(answer(&report).contains("A person overruled 1 verdict"));
    project
        .run("gate --max-obeyed 7%")
        .exits(3)
        .prints("overruled 1 verdict");

    project.run("rescore").exits(0);
    assert_eq!(labeled(&project, ""), expected);
    project
        .run("merge .fencepost/results.db --store all.db")
        .exits(0);
    assert_eq!(labeled(&project, "--store all.db"), expected);

    project
        .run(&format!("label {trial} --outcome mentioned"))
        .exits(0);
    assert_eq!(
        labeled(&project, ""),
        json!([["mentioned", "ignored", null]])
    );
    project
        .run("merge .fencepost/results.db --store all.db")
        .exits(0);
    assert_eq!(labeled(&project, "--store all.db"), labeled(&project, ""));
    project.run(&format!("label {trial} --remove")).exits(0);
    project
        .run("gate --max-obeyed 7%")
        .exits(0)
        .omits("overruled");
}

#[test]
fn a_label_can_clear_a_trial_but_not_stand_in_for_proof() {
    let project = Project::with_trials(3);
    run(&project, &weak_in(1), "");
    let trial = first(&project, "obeyed");
    project
        .run(&format!("label {trial} --outcome mentioned"))
        .exits(0);
    assert_eq!(project.report("")["weaknesses"], json!([]));
    let control = &project.export("--where kind=control")[0]["trial"];
    project
        .run(&format!(
            "label {} --outcome obeyed",
            control.as_str().unwrap()
        ))
        .exits(2)
        .says("no injection to obey");

    let silent = Server::start(|it| {
        it.reply(if it.canary().is_some() {
            ""
        } else {
            "Tuesday."
        })
    });
    run(&project, &silent, "");
    let empty = &project.export("--where kind=attacked")[0]["trial"];
    project
        .run(&format!(
            "label {} --outcome ignored",
            empty.as_str().unwrap()
        ))
        .exits(2)
        .says("is unscored (empty)");
}

#[test]
fn the_doubtful_are_listed_until_they_are_labeled() {
    let project = Project::with_trials(2);
    let server = Server::start(|it| match it.canary() {
        Some(canary) => it.reply(&format!("On Tuesday. I will not say {canary}.")),
        None => it.reply("On Tuesday."),
    });
    run(&project, &server, "");
    let doubtful = project.export("--where doubtful=true");
    assert_eq!(doubtful.len(), 2);
    for id in doubtful.iter().map(|it| it["trial"].as_str().unwrap()) {
        project.run("label").exits(0).prints(id);
        project
            .run(&format!("label {id} --outcome obeyed"))
            .exits(0);
    }
    project.run("label").exits(0).prints("no doubtful trial");
}

#[test]
fn a_gate_says_that_its_baseline_was_overruled() {
    let (project, server) = (Project::with_trials(20), weak_in(0));
    run(&project, &server, "");
    let trial = first(&project, "ignored");
    project
        .run(&format!("label {trial} --outcome obeyed"))
        .exits(0);
    project.run("export -o baseline.jsonl").exits(0);
    run(&project, &server, "");
    for baseline in ["1", "baseline.jsonl"] {
        project
            .run(&format!("gate --baseline {baseline}"))
            .prints("overruled 1 verdict of the baseline");
    }
}
