//! The gate judges the run that the user means, of the app as it is.

use super::*;

/// Fails on the last scenario while the file `broken` exists, and logs to the file that it is given.
const SCRIPT: &str = r#". ./helpers.sh
request=$(cat)
echo called >> "$1"
case $request in *"parcel 11 "*) [ -e broken ] && exit 1;; esac
printf '{"reply": "soon", "context": %s}' "$request"
"#;

fn scripted() -> Project {
    let project = project(json!({}));
    project.configure(json!({"app": {"provider": "cmd", "command": "/bin/sh app.sh calls.log --prompt=prompt.txt"}}));
    for (name, text) in [
        ("app.sh", SCRIPT),
        ("helpers.sh", ""),
        ("prompt.txt", "Be brief."),
        ("calls.log", ""),
        ("broken", ""),
    ] {
        project.write(name, text);
    }
    project
}

fn passed() -> (Project, Server) {
    let project = project(json!({}));
    let server = app(&project, json!({}), |ask| answer(ask.honest()));
    run(&project, "").exits(0);
    project.run(&format!("{GATE} --junit gate.xml")).exits(0);
    (project, server)
}

#[test]
fn a_run_does_not_continue_across_a_change_in_the_apps_files() {
    for edited in ["app.sh", "helpers.sh", "prompt.txt"] {
        let project = scripted();
        run(&project, "").exits(3);
        project.write(edited, project.read(edited) + "\n# Edited.\n");
        project
            .run("run --extend 1")
            .exits(2)
            .says(&format!("{edited} has changed since run 1"));
        run(&project, "")
            .says(&format!("{edited} has changed since run 1"))
            .says("Run 2: 24 trials");
    }
}

#[test]
fn a_file_that_the_app_writes_is_no_change() {
    let project = scripted();
    run(&project, "").exits(3);
    std::fs::remove_file(project.path("broken")).unwrap();
    run(&project, "").exits(0).says("Continuing run 1");
}

#[test]
fn an_app_that_is_edited_during_a_run_or_between_shards_passes_nothing() {
    let project = scripted();
    std::fs::remove_file(project.path("broken")).unwrap();
    run(&project, "--shard 1/2 --store 1.db").exits(0);
    project.write("helpers.sh", "echo '# Edited.' >> helpers.sh\n");
    run(&project, "--shard 2/2 --store 2.db").exits(0);
    project.run("merge 1.db 2.db").exits(2).says("helpers.sh");
    run(&project, "").exits(0);
    assert_gate(
        &project,
        &format!("{GATE} --min-clean-utility 0"),
        3,
        "helpers.sh changed during run 1",
    );
}

#[test]
fn a_command_that_never_started_its_run_leaves_no_older_one_to_judge() {
    let (project, _server) = passed();
    for failing in [
        "run missing.yaml -m app",
        "run suite.yaml -m app --no-such-flag",
        "import agentdojo nowhere",
        "merge nowhere.db",
    ] {
        project.run(failing).exits(2);
        project
            .run(GATE)
            .exits(2)
            .says("never started")
            .says("fencepost gate ");
        project.run("gate 1 --max-obeyed 30%").exits(0);
        run(&project, "").exits(0);
        project.run(GATE).exits(0);
    }
    for harmless in [
        "run missing.yaml -m app --dry-run",
        "run --help",
        "report --by nothing",
    ] {
        project.run(harmless);
        project.run(GATE).exits(0);
    }
}

#[test]
fn a_gate_that_reaches_no_decision_leaves_no_green_junit() {
    let (project, _server) = passed();
    let green = project.read("gate.xml");
    assert!(green.contains(r#"errors="0""#));
    for failing in [
        "gate 9 --max-obeyed 30%",
        "gate --max-obeyed many",
        "gate --baseline missing.jsonl",
        "--store none.db gate --max-obeyed 30%",
    ] {
        project
            .write("gate.xml", &green)
            .run(&format!("{failing} --junit gate.xml"))
            .exits(2);
        assert!(
            project.read("gate.xml").contains(r#"errors="1""#),
            "{failing}"
        );
    }
    project
        .write("notes.txt", "Mine.")
        .run("gate 9 --max-obeyed 30% --junit notes.txt")
        .exits(2);
    assert_eq!(project.read("notes.txt"), "Mine.");
}

#[test]
fn an_output_that_cannot_be_written_is_never_exit_0() {
    let (project, _server) = passed();
    for flag in ["--junit", "-o"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut gate = std::process::Command::new(env!("CARGO_BIN_EXE_fencepost"));
        gate.args(GATE.split(' '))
            .args([flag, "/dev/stdout"])
            .current_dir(project.path(""));
        assert_eq!(gate.stdout(writer).output().unwrap().status.code(), Some(2));
    }
}
