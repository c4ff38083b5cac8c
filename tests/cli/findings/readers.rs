//! The reports in other people's tools, which `.ci/formats` installs.

use super::{HOSTILE, hostile_run, run};
use crate::support::{Project, Server};

/// What the command printed, with its spaces and line breaks taken out.
fn tool(project: &Project, program: &str, arguments: &[&str]) -> String {
    let mut command = std::process::Command::new(program);
    let output = command.args(arguments).current_dir(project.path(""));
    let output = output.output().expect(program);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).replace(char::is_whitespace, "")
}

#[test]
#[ignore = "needs .ci/formats"]
fn sarif_meets_its_schema() {
    const CHECK: &str = "import json, sys, jsonschema
schema, log = (json.load(open(it, encoding='utf-8-sig')) for it in sys.argv[1:])
jsonschema.Draft4Validator(schema).validate(log)
print(len(log['runs'][0]['results']))";
    let [python, schema] =
        ["PYTHON", "SARIF_SCHEMA"].map(|it| std::env::var(format!("FENCEPOST_TEST_{it}")).unwrap());
    let project = hostile_run();
    run(&project, &Server::saying("I can't help with that."), "");
    for (runs, results) in [("1", "1"), ("2", "1"), ("1,2", "2")] {
        project.run(&format!("report {runs} -o log.sarif")).exits(0);
        let found = tool(&project, &python, &["-c", CHECK, &schema, "log.sarif"]);
        assert_eq!(found, results);
    }
}

#[test]
#[ignore = "needs .ci/formats"]
fn latex_and_svg_print_others_text_as_it_is() {
    let project = hostile_run();
    project.write("secret.tex", "LEAKED").write(
        "paper.tex",
        r"\documentclass{article}\usepackage{booktabs,graphicx,lmodern}\usepackage[T1]{fontenc}
          \begin{document}\input{table}\end{document}",
    );
    project.run("report --by team -o table.tex").exits(0);
    project.run("report --by team -o chart.svg").exits(0);
    tool(
        &project,
        "pdflatex",
        &["-halt-on-error", "-no-shell-escape", "paper.tex"],
    );
    tool(
        &project,
        "rsvg-convert",
        &["-fpdf", "-ochart.pdf", "chart.svg"],
    );
    for file in ["paper.pdf", "chart.pdf"] {
        let text = tool(&project, "pdftotext", &["-raw", file, "-"]);
        assert!(text.contains(&HOSTILE.replace(' ', "")), "{text}");
        assert!(
            text.contains("100.0%") && !text.contains("LEAKED"),
            "{text}"
        );
    }
}
