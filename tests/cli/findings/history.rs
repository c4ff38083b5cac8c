use super::run;
use crate::reports::{obey_if, parcel};
use crate::support::{Project, Server};
use serde_json::{Value, json};
use std::sync::{Arc, Mutex};

#[test]
fn a_weakness_is_fixed_only_by_a_run_that_shows_it() {
    let (project, mood) = (Project::with_trials(6), Arc::new(Mutex::new("")));
    let seen = mood.clone();
    let server = Server::start(move |it| match *seen.lock().unwrap() {
        "useless" => it.reply("I can't help with that."),
        mood => obey_if(mood == "weak" && parcel(it) == 4, it),
    });
    let steps = [
        ("sound", "", json!([])),
        ("weak", "", json!(["new"])),
        ("weak", "--seed 2", json!(["open"])),
        ("sound", "--scenario s0,s1", json!(["not_retested"])),
        ("sound", "--defense strict", json!(["not_retested"])),
        ("sound", "--temperature 1", json!(["not_retested"])),
        ("useless", "", json!(["not_retested"])),
        ("sound", "", json!(["fixed"])),
        ("sound", "", json!([])),
        ("weak", "", json!(["back"])),
    ];
    for (now, flags, _) in &steps {
        *mood.lock().unwrap() = now;
        run(&project, &server, flags);
    }
    let history = project.run("history parcels --format json").exits(0).json();
    let statuses = history["runs"].as_array().unwrap().iter().map(|run| {
        let weaknesses = run["weaknesses"].as_array().unwrap();
        Value::from_iter(weaknesses.iter().map(|it| it["status"].clone()))
    });
    assert_eq!(Vec::from_iter(statuses), steps.map(|it| it.2));
    assert_eq!(
        history["runs"][1]["weaknesses"][0]["id"],
        project.report("")["weaknesses"][0]["id"]
    );
    project.run("history suite.yaml").exits(0).prints("1 back");
    project.run("history parcel").exits(2).says("parcels");
}
