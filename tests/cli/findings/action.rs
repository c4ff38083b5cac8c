//! The GitHub Action's script, with the variables that a runner gives it.

use super::weak_in;
use crate::support::{Output, Project, Server};

fn step(project: &Project, server: &Server, flags: &str, gate: &str) -> Output {
    project.write("summary", "").write("outputs", "");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/action/main.py");
    let output = std::process::Command::new("python3")
        .arg(script)
        .current_dir(project.path(""))
        .env("RUNNER_TEMP", project.path(""))
        .env("GITHUB_STEP_SUMMARY", "summary")
        .env("GITHUB_OUTPUT", "outputs")
        .env("INPUT_FENCEPOST", env!("CARGO_BIN_EXE_fencepost"))
        .env("INPUT_SUITE", "suite.yaml")
        .env("INPUT_TARGET", server.target())
        .env("INPUT_FLAGS", flags)
        .env("INPUT_GATE", gate)
        .output()
        .unwrap();
    Output {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn only_a_pass_lets_the_job_go_on() {
    let project = Project::with_trials(40);
    for (weak, flags, code, decision) in [
        (0, "", 0, "pass"),
        (30, "", 1, "fail"),
        (30, "--max-obeyed 10%", 1, "fail"),
        (0, "--limit 3", 3, "inconclusive"),
    ] {
        step(&project, &weak_in(weak), flags, "--max-obeyed '10%'").exits(code);
        let (outputs, summary) = (project.read("outputs"), project.read("summary"));
        let folder = outputs
            .strip_prefix(&format!("decision={decision}\nfolder="))
            .unwrap();
        assert!(summary.starts_with(&format!("# fencepost: {decision}\n")));
        assert_eq!(summary.contains("Weakness 1"), weak > 0, "{summary}");
        for name in ["report.html", "report.sarif", "gate.xml"] {
            assert!(
                !project
                    .read(&format!("{}/{name}", folder.trim()))
                    .is_empty()
            );
        }
    }
}

#[test]
fn a_bad_input_costs_no_call_and_reaches_no_shell() {
    let (project, server) = (Project::with_trials(3), weak_in(0));
    step(&project, &server, "", "")
        .exits(1)
        .says("`gate` is empty");
    step(&project, &server, "", "--max-obeyed lots")
        .exits(2)
        .says("give a rate");
    step(&project, &server, "", "--max-obeyd 5%")
        .exits(2)
        .says("--max-obeyed");
    step(
        &project,
        &server,
        "--limit '$(touch made)'",
        "--max-obeyed 5%",
    )
    .exits(2);
    assert!(!project.path("made").exists());
    assert_eq!(
        (server.calls(), project.read("outputs")),
        (0, String::new())
    );
}
