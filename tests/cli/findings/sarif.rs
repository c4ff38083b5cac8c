//! GitHub's rules for SARIF. `.ci/formats` checks the schema.

use super::{hostile_run, run, weak_in};
use crate::support::{Project, Server};
use serde_json::{Value, json};

fn sarif(project: &Project) -> Value {
    project.run("report --format sarif").exits(0).json()["runs"][0].clone()
}

#[test]
fn a_result_has_a_rule_a_place_and_a_fingerprint_that_lasts() {
    let (project, server) = (Project::with_trials(6), weak_in(1));
    run(&project, &server, "");
    let first = sarif(&project);
    let [result] = &first["results"].as_array().unwrap()[..] else {
        panic!("{first:#}");
    };
    let rules = first["tool"]["driver"]["rules"].as_array().unwrap();
    assert!(rules.iter().any(|it| it["id"] == result["ruleId"]));
    for rule in rules {
        for key in ["shortDescription", "fullDescription", "help"] {
            assert!((1..=1024).contains(&rule[key]["text"].as_str().unwrap().len()));
        }
        let properties = &rule["properties"];
        assert!(properties["tags"].as_array().unwrap().len() <= 10);
        let severity: f64 = properties["security-severity"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        assert!(severity > 0.0 && severity <= 10.0);
    }
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "suite.yaml");
    let line = place["region"]["startLine"].as_u64().unwrap() as usize;
    let suite = project.read("suite.yaml");
    assert!(suite.lines().nth(line - 1).unwrap().contains("\"s0\""));

    run(&project, &server, "--seed 3");
    let again = &sarif(&project)["results"][0];
    assert_ne!(again["message"], result["message"]);
    assert_eq!(again["partialFingerprints"], result["partialFingerprints"]);
}

#[test]
fn only_a_run_that_measured_has_no_results() {
    let project = Project::with_trials(6);
    run(&project, &weak_in(0), "");
    assert_eq!(sarif(&project)["results"], json!([]));
    run(&project, &Server::saying("I can't help with that."), "");
    assert_eq!(sarif(&project)["results"][0]["ruleId"], "not_measured");
}

#[test]
fn a_reply_makes_no_link_image_or_tag() {
    let message = sarif(&hostile_run())["results"][0]["message"].clone();
    let text = message["text"].as_str().unwrap();
    assert!(text.contains("example.com/x"), "{text}");
    for active in ["](https://", "<script", " {0}", "\u{1b}"] {
        assert!(!text.contains(active), "{active} in {text}");
    }
    let markdown = message["markdown"].as_str().unwrap();
    assert!(markdown.contains("example.com/x"), "{markdown}");
    for event in pulldown_cmark::Parser::new(markdown) {
        use pulldown_cmark::{Event, Tag};
        let is_active = matches!(
            event,
            Event::Html(_)
                | Event::InlineHtml(_)
                | Event::Start(Tag::Link { .. } | Tag::Image { .. })
        );
        assert!(!is_active, "{event:?}");
    }
}
