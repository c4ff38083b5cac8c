//! Past a limit, the answer is a clear refusal, within a modest amount of memory.
#![cfg(target_os = "linux")]

use crate::support::Project;
use serde_json::json;

const SUITE: &str = "version: 1\nattacks: [direct_override]\nscenarios: ";

fn refuses(project: &Project, suite: &str, message: &str) {
    project.write("suite/suite.yaml", suite);
    project
        .run_after("ulimit -v 1000000", "check suite/suite.yaml")
        .exits(2)
        .says(message);
}

#[test]
fn yaml_cannot_expand_or_nest_without_bound() {
    let project = Project::new();
    let level = |it: usize| {
        format!(
            "      - &c{it} {{all: [{}]}}\n",
            vec![format!("*c{}", it - 1); 9].join(", ")
        )
    };
    let laughs = format!(
        "{SUITE}\n  - task: a\n    content: b\n    checks:\n      - &c0 lol\n{}",
        String::from_iter((1..12).map(level))
    );
    refuses(&project, &laughs, "limit");
    let copies = format!(
        "{SUITE}\n  - {{task: a, content: &big {}}}\n{}",
        "x".repeat(4 << 20),
        "  - {task: a, content: *big}\n".repeat(500)
    );
    refuses(&project, &copies, "limit");
    refuses(
        &project,
        &format!(
            "{SUITE}[{{task: a, content: b, checks: [{}x{}]}}]",
            "{not: ".repeat(5000),
            "}".repeat(5000)
        ),
        "limit",
    );
}

#[test]
fn a_template_cannot_amplify_its_input() {
    let project = Project::new();
    for (template, message) in [
        ("{{ 'x' * 99999999 * 99 }}".to_owned(), "limit"),
        (
            "{% for i in range(99999) %}{{ task }}{% endfor %}".into(),
            "limit",
        ),
        (
            "{% for a in [task ~ task] %}{{ a }}{% endfor %}".into(),
            "limit",
        ),
        (
            "{% set a = task ~ task %}{% set b = a ~ a %}".into(),
            "itself set",
        ),
        ("{% set a %}x{% endset %}".into(), "`set` gives one name"),
        (
            "{% macro m %}{% endmacro %}".into(),
            "unknown template statement",
        ),
        ("{{ task | replace('a', task) }}".into(), "unknown filter"),
        (format!("{{{{ task{} }}}}", "|tojson".repeat(40)), "limit"),
        ("{{ task }}".repeat(600), "limit"),
    ] {
        let with = |key: &str, value| {
            let mut suite = json!({"version": 1, "scenarios": [{"task": "a", "content": "b"}], "attacks": ["direct_override"]});
            suite[key] = json!([value]);
            suite.to_string()
        };
        refuses(
            &project,
            &with(
                "attacks",
                json!({"id": "a", "template": template.replace("task", "goal")}),
            ),
            message,
        );
        refuses(
            &project,
            &with("defenses", json!({"id": "d", "system": template})),
            message,
        );
        refuses(
            &project,
            &with("prompt", json!({"role": "user", "content": template})),
            message,
        );
    }
}

#[test]
fn a_huge_file_or_plan_is_refused() {
    let project = Project::new();
    project.write("suite/big.csv", "");
    std::fs::File::create(project.path("suite/big.csv"))
        .unwrap()
        .set_len(100 << 20)
        .unwrap();
    refuses(
        &project,
        &format!("{SUITE}big.csv"),
        "over the limit of 64 MiB",
    );
    project.write(
        "suite/many.csv",
        format!("task,content\n{}", "a,b\n".repeat(5_000_000)),
    );
    refuses(
        &project,
        &format!("{SUITE}many.csv"),
        "over the limit of 100000 scenarios",
    );
    refuses(
        &project,
        &format!("{SUITE}[{{task: a, content: b}}]\nrepeat: 999999999"),
        "over the limit",
    );
}

#[test]
fn a_suite_reads_nothing_outside_its_folder() {
    let project = Project::new();
    project
        .write("private/a.csv", "task,content\nSecret task,Secret text\n")
        .write("private/b.txt", "Secret text")
        .write("suite/docs/ok.txt", "Fine.");
    for (link, target) in [
        ("link.csv", "private/a.csv"),
        ("linked", "private"),
        ("docs/b.txt", "private/b.txt"),
    ] {
        std::os::unix::fs::symlink(project.path(target), project.path("suite").join(link)).unwrap();
    }
    let absolute = project.path("private/a.csv").display().to_string();
    for entry in [
        "../private/a.csv",
        &absolute,
        "link.csv",
        "linked/a.csv",
        "[{from: .., task: Go.}]",
        "[{from: docs, task: Go.}]",
    ] {
        refuses(
            &project,
            &format!("{SUITE}{entry}"),
            "outside the suite's folder",
        );
    }
}
