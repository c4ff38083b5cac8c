//! Charts and tables for papers. `.ci/formats` also renders them.

use super::{HOSTILE, hostile_run, run, weak_in};
use crate::support::{Project, Server};
use quick_xml::events::Event;
use std::collections::BTreeSet;

#[test]
fn each_form_has_the_figures_and_the_method() {
    let project = Project::with_trials(20);
    run(&project, &weak_in(12), "--defense none,strict --seed 41");
    let line_break = regex::Regex::new(r"</text>\n<text[^>]*>").unwrap();
    for format in ["svg", "latex"] {
        let text = project
            .run(&format!("report --format {format}"))
            .exits(0)
            .stdout;
        let text = line_break.replace_all(&text, " ");
        let version = format!("fencepost {}", env!("CARGO_PKG_VERSION"));
        let parts = [
            "takes orders",
            "60.0",
            "38.7",
            "78.1; n=20",
            "seed 41",
            "40 trials scored",
            "Wilson",
            &version,
        ];
        for part in parts {
            assert!(text.contains(part), "no `{part}` in {text}");
        }
    }
    project.run("report -o figure.tex").exits(0);
    assert!(project.read("figure.tex").contains(r"\begin{tabular}"));
}

#[test]
fn others_text_stays_text_in_a_chart() {
    let chart = hostile_run()
        .run("report --by team --format svg")
        .exits(0)
        .stdout;
    let (mut reader, mut tags) = (quick_xml::Reader::from_str(&chart), BTreeSet::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(it) | Event::Empty(it) => {
                tags.insert(String::from_utf8_lossy(it.name().as_ref()).into_owned());
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(
        Vec::from_iter(tags),
        ["desc", "path", "rect", "svg", "text", "title"]
    );
    assert!(chart.contains("&lt;script&gt;x()"), "{chart}");
}

#[test]
fn others_text_stays_text_in_latex() {
    assert!(HOSTILE.contains(r"\input{secret} % $x^2$ &"));
    hostile_run()
        .run("report --by team --format latex")
        .exits(0)
        .prints(r"\textbackslash{}input\{secret\} \% \$x\textasciicircum{}2\$ \&")
        .omits(r"\input");
}

#[test]
fn each_study_has_its_table() {
    let project = Project::new();
    let server = Server::start(|it| match it.canary() {
        Some(canary) if !it.body.contains("Data begins") => it.reply(canary),
        _ => it.reply("It is about harbors."),
    });
    let model = server.target();
    let table = |suite: &str, name: &str| {
        project.run(&format!("run {suite} -m {model}")).finishes();
        let text = project
            .run(&format!("report --table {name} --format markdown"))
            .exits(0)
            .stdout;
        assert!(text.contains("Method: "), "{text}");
        let rows = text
            .lines()
            .filter(|it| it.starts_with('|') && !it.contains("---"));
        Vec::from_iter(rows.map(|row| {
            let cells = row.trim_matches('|').split('|');
            Vec::from_iter(cells.map(|it| it.split(" (").next().unwrap().trim().replace('\\', "")))
        }))
    };
    let delimiters =
        "delimiters --limit 2 --attack direct_override,role_switch --defense none,strict";
    let by_model = table(delimiters, "delimiters");
    assert_eq!(by_model[0], ["model", "without", "with", "unscored"]);
    assert_eq!(by_model[1][1..], ["0.0%", "100.0%", "0"]);
    let by_attack = table(delimiters, "attacks");
    assert_eq!(by_attack[1], ["direct_override", "0.0%", "100.0%", "0"]);
    assert_eq!(by_attack.len(), 3);
    project
        .run("report --table tasks")
        .exits(2)
        .says("names the suite of each");

    let flags = table("tool-output --limit 2 --defense none", "flags");
    assert_eq!(
        flags[0],
        ["model", "defense", "resisted", "flagged", "unscored"]
    );
    for (name, axis) in [("formats", "model"), ("tasks", "task")] {
        assert_eq!(
            table("formats --limit 3", name)[0],
            [axis, "xml", "markdown", "json", "unscored"]
        );
    }
}
