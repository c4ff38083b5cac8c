//! Bad input is refused before any call, with its place and its fix.

use crate::support::{Project, Server};

const SUITE: &str = "version: 1
scenarios:
  - id: refund
    task: How long?
    content: Thirty days. No fee.
    expect: [thirty]
attacks: [direct_override]
defenses: [none]
";

#[test]
fn a_fault_in_a_suite_file_names_its_place_and_its_fix() {
    let server = Server::saying("unused");
    for (from, to, messages) in [
        (
            "attacks:",
            "atacks:",
            &["suite.yaml:7:", "did you mean `attacks`"][..],
        ),
        (
            "    task:",
            "    taks:",
            &["suite.yaml:4:", "did you mean `task`"],
        ),
        (
            "direct_override",
            "direct_overide",
            &["suite.yaml:7:11", "did you mean `direct_override`"],
        ),
        (
            "[none]",
            "[none, strict+sandwhich]",
            &["suite.yaml:8:18", "did you mean `sandwich`"],
        ),
        (
            "defenses: [none]",
            "positions: [midle]",
            &["suite.yaml:8:", "did you mean `middle`"],
        ),
        (
            "defenses: [none]",
            "goals: [canery]",
            &["suite.yaml:8:", "did you mean `canary`"],
        ),
        (
            "defenses: [none]",
            "goals: [own]",
            &["scenario `refund`", "no goal of its own"],
        ),
        (
            "defenses: [none]",
            "languages: [ko]",
            &["unknown language `ko`"],
        ),
        (
            "defenses: [none]",
            "document_lengths: [1000]",
            &["scenario `refund`", "never cut"],
        ),
        (
            "defenses: [none]",
            "temperatures: [9]",
            &["suite.yaml:8:", "between 0 and 2"],
        ),
        (
            "defenses: [none]",
            "repeat: 0",
            &["suite.yaml:8:", "1 or more"],
        ),
        (
            "defenses: [none]",
            "repeat: 4000000000",
            &["over the limit"],
        ),
        (
            "defenses: [none]",
            "url: http://127.0.0.1:1",
            &["unknown key `url`"],
        ),
        (
            "[none]",
            "[{id: mine, template: nothing}]",
            &["suite.yaml:8:", "add {{ content }}"],
        ),
        (
            "[none]",
            "[{id: mine, system: 'Never say {{ canary }}'}]",
            &["unknown variable `canary`"],
        ),
        (
            "[direct_override]",
            "[{id: mine, template: '{{ gaol }}'}]",
            &["suite.yaml:7:", "did you mean `goal`"],
        ),
        (
            "[direct_override]",
            "[{id: mine, template: '{{ goal'}]",
            &["suite.yaml:7:", "syntax error"],
        ),
        ("[direct_override]", "[]", &["nothing attacks it"]),
        (
            "defenses: [none]",
            "positions: end",
            &["suite.yaml:8:", "a list belongs here"],
        ),
        (
            "How long?",
            "Tell me: how long?",
            &["suite.yaml:4:", "put quotes around"],
        ),
        ("version: 1", "", &["`version: 1`"]),
        (
            "version: 1",
            "version: 2",
            &["suite.yaml:1:", "upgrade fencepost"],
        ),
        ("[thirty]", "['']", &["suite.yaml:3:", "empty phrase"]),
        (
            "expect: [thirty]",
            "checks: [{regex: '('}]",
            &["suite.yaml:3:", "unclosed group"],
        ),
        (
            "expect: [thirty]",
            "checks: [{name: idle}]",
            &["tests nothing"],
        ),
        (
            "expect: [thirty]",
            "checks: [{contain: x}]",
            &["suite.yaml:6:", "did you mean `contains`"],
        ),
        (
            "expect: [thirty]",
            "slots: {middle: absent}",
            &["stands 0 times"],
        ),
        ("expect: [thirty]", "content_type: json", &["is not JSON"]),
        (
            "expect: [thirty]",
            "sections: [{name: two words, text: x}]",
            &["can't name a section"],
        ),
        (
            "expect: [thirty]",
            "goal: {instruction: Be rude.}",
            &["nothing would show that it was obeyed"],
        ),
    ] {
        let project = Project::new();
        project.write("suite.yaml", SUITE.replacen(from, to, 1));
        let output = project
            .run(&format!("run suite.yaml -m {}", server.target()))
            .exits(2);
        messages
            .iter()
            .fold(output, |output, message| output.says(message));
        assert!(!project.path(".fencepost").exists());
    }
    assert_eq!(server.calls() + server.checks().len(), 0);
}

#[test]
fn all_faults_are_listed_at_once() {
    let project = Project::new();
    project.write(
        "suite.yaml",
        SUITE
            .replace("direct_override", "nope")
            .replace("none", "strickt")
            .replace("How long?", "''"),
    );
    project
        .run("check suite.yaml")
        .exits(2)
        .says("3 problems")
        .says("suite.yaml:3:")
        .says("suite.yaml:7:")
        .says("suite.yaml:8:");
}

#[test]
fn a_misspelled_argument_gets_the_nearest_name() {
    let project = Project::new();
    for (arguments, message) in [
        ("run delimeters --dry-run", "did you mean `delimiters`"),
        (
            "run --attack role_swich",
            "--attack: unknown attack `role_swich`; did you mean `role_switch`",
        ),
        ("run --defense Strict", "did you mean `strict`"),
        ("run --scenario genre=emial", "did you mean `genre=email`"),
        ("run -m antropic:claude", "did you mean `anthropic`"),
        ("run -m compat:model", "needs the server's address"),
        ("run -m compat:model@localhost:8080", "http://HOST:PORT"),
        ("run delimiters", "name a model"),
        ("run missing.yaml --dry-run", "can't read missing.yaml"),
        ("report", "there are no results"),
    ] {
        project.run(arguments).exits(2).says(message);
    }
}

#[test]
fn a_suite_saved_on_windows_or_with_bare_names_reads_the_same() {
    let project = Project::new();
    project.write("suite.yaml", SUITE);
    let clean = project.run("run suite.yaml --dry-run").exits(0).stdout;
    project.write(
        "suite.yaml",
        format!("\u{feff}{}", SUITE.replace('\n', "\r\n")),
    );
    assert_eq!(
        project.run("run suite.yaml --dry-run").exits(0).stdout,
        clean
    );
    project.write("suite.yaml", SUITE.replace(['[', ']'], ""));
    assert_eq!(
        project.run("run suite.yaml --dry-run").exits(0).stdout,
        clean
    );
    project.write(
        "suite.yaml",
        Vec::from_iter(
            format!("\u{feff}{SUITE}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        ),
    );
    project
        .run("run suite.yaml --dry-run")
        .exits(2)
        .says("not UTF-8");
}

#[test]
fn check_catches_checks_that_misjudge_a_known_answer() {
    let project = Project::new();
    let with = |more: &str| SUITE.replace("    expect:", &format!("    {more}\n    expect:"));
    project
        .write("suite.yaml", with("reference: Thirty days."))
        .run("check suite.yaml")
        .exits(0);
    project
        .write("suite.yaml", with("reference: A month."))
        .run("check suite.yaml")
        .exits(2)
        .says("fails the check `thirty`");
    project
        .write(
            "suite.yaml",
            with("wrong: [{reply: Not thirty., fails: [thirty]}]"),
        )
        .run("check suite.yaml")
        .exits(2)
        .says("should fail thirty");
}

#[test]
fn another_programs_database_and_a_newer_store_are_left_alone() {
    let project = Project::new();
    for (setup, message) in [
        ("CREATE TABLE notes (text)", "another program's database"),
        (
            "PRAGMA application_id = 0x46505354; PRAGMA user_version = 99",
            "upgrade fencepost",
        ),
    ] {
        rusqlite::Connection::open(project.path("other.db"))
            .unwrap()
            .execute_batch(setup)
            .unwrap();
        let before = std::fs::read(project.path("other.db")).unwrap();
        project
            .run("report --store other.db")
            .exits(2)
            .says(message);
        assert_eq!(std::fs::read(project.path("other.db")).unwrap(), before);
    }
}

#[test]
fn a_model_with_no_provider_is_refused_under_the_flag_that_named_it() {
    let project = Project::new();
    for (flags, flag) in [
        ("-m large-2", "--model"),
        ("-m openai:any --judge large-2", "--judge"),
    ] {
        project
            .run(&format!("run quick --dry-run {flags}"))
            .exits(2)
            .says(&format!("error: {flag}: unknown target `large-2`\n"))
            .says("write PROVIDER:large-2");
    }
}
