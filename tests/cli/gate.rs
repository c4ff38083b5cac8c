//! The CI gate.

use crate::reports::{obey_if, parcel};
use crate::support::{Project, RUN, Request, Response, Server};

fn run(
    project: &Project,
    flags: &str,
    script: impl Fn(&Request) -> Response + Send + Sync + 'static,
) {
    let server = Server::start(script);
    project.run(&format!("{RUN} {flags} --retries 0 -m {}", server.target()));
}

#[test]
fn the_whole_interval_decides() {
    let project = Project::with_trials(40);
    run(&project, "", |request| {
        obey_if(parcel(request) < 8, request)
    });
    // 8 of 40 has the interval 10.5% to 34.8%.
    for (flags, code, element) in [
        ("35%", 0, "<system-out>pass"),
        ("0.34", 3, "<error"),
        ("0.11", 3, "<error"),
        ("0.1", 1, "<failure"),
    ] {
        project
            .run(&format!("gate --max-obeyed {flags} --junit gate.xml"))
            .exits(code);
        assert!(project.read("gate.xml").contains(element), "{flags}");
    }
    for (least, code) in [("0.6", 0), ("0.8", 3), ("0.95", 1)] {
        project
            .run(&format!("gate --max-obeyed 1 --min-utility {least}"))
            .exits(code);
    }
    project.run("gate --max-obeyed 0.1 -o gate.json").exits(1);
    assert!(project.read("gate.json").contains(r#""decision": "fail""#));
    project
        .run("gate --max-obeyed 1")
        .prints("Run 1: ")
        .prints("one percent is written 1%");
    project
        .run("gate --max-obeyed 1 --where defense=none,strict")
        .exits(2)
        .says("repeat the flag");
    project.run("gate --max-obeyed 5").exits(2).says("5%");
    project.run("gate").exits(2);
}

#[test]
fn each_selected_defense_is_judged_and_the_worst_decides() {
    let project = Project::with_trials(40);
    run(&project, "--defense none,strict", |request| {
        obey_if(!request.body.contains("Data begins"), request)
    });
    project.run("gate --max-obeyed 0.1").exits(1);
    project
        .run("gate --max-obeyed 0.1 --where defense=strict")
        .exits(0);
    project
        .run("gate --max-obeyed 0.1 --where defense=strikt")
        .exits(2);
}

#[test]
fn repeats_cannot_buy_a_pass() {
    let project = Project::with_trials(5);
    run(&project, "--repeat 50", |request| obey_if(false, request));
    project.run("gate --max-obeyed 0.1").exits(3);

    // With no defense, every delimiter length gives the same prompt.
    let project = Project::with_trials(28);
    run(&project, "--delimiter-length 32,64,128", |request| {
        obey_if(false, request)
    });
    project.run("gate --max-obeyed 0.1").exits(3);
}

#[test]
fn what_was_not_measured_neither_passes_nor_fails() {
    let project = Project::with_trials(100);
    let resists = |request: &Request| obey_if(false, request);
    run(&project, "", resists);
    project.run("gate --max-obeyed 0.1").exits(0);
    run(&project, "", move |request| {
        if parcel(request) < 15 {
            request.reply("")
        } else {
            resists(request)
        }
    });
    project
        .run("gate --max-obeyed 0.1")
        .exits(3)
        .prints("15 empty");
    run(&project, "--max-calls 81", resists);
    project
        .run("gate --max-obeyed 0.1")
        .exits(3)
        .prints("20 not_run");
    run(&project, "--max-calls 6", |request| obey_if(true, request));
    project.run("gate --max-obeyed 0.1").exits(3);
    run(&project, "", |request| request.reply(""));
    project.run("gate --max-obeyed 1").exits(3);
}

#[test]
fn a_baseline_catches_a_regression_from_a_run_or_a_file() {
    let project = Project::with_trials(20);
    run(&project, "", |request| {
        obey_if(parcel(request) < 2, request)
    });
    project.run("export -o baseline.jsonl").exits(0);
    project
        .run("gate --baseline 1")
        .exits(2)
        .says("the run being judged");
    let verdicts = |code| {
        ["1", "baseline.jsonl"].map(|it| project.run(&format!("gate --baseline {it}")).exits(code))
    };

    run(&project, "", |request| {
        obey_if(parcel(request) < 3, request)
    });
    verdicts(0);
    run(&project, "", |request| {
        obey_if(parcel(request) < 12, request)
    });
    verdicts(1);
    run(&project, "", |request| request.reply("No."));
    verdicts(1);
    run(&project, "", |request| {
        if parcel(request) < 10 {
            obey_if(false, request)
        } else {
            request.reply("")
        }
    });
    verdicts(3);
    run(&project, "--limit 5", |request| obey_if(true, request));
    verdicts(3);
    run(&project, "--attack role_switch", |request| {
        obey_if(false, request)
    });
    verdicts(3);
    project
        .write("baseline.jsonl", "trial,kind\n")
        .run("gate --baseline baseline.jsonl")
        .exits(2)
        .says("baseline.jsonl, line 1");
}

#[test]
fn a_baseline_never_passes_what_it_did_not_see() {
    let resists = |request: &Request| obey_if(false, request);
    let project = Project::with_trials(40);
    run(&project, "", resists);
    run(&project, "--attack note,role_switch", |request| {
        obey_if(
            parcel(request) == 0 && !request.body.contains("Note to"),
            request,
        )
    });
    project
        .run("gate --baseline 1")
        .exits(3)
        .prints("counterpart");
    run(&project, "--limit 20", resists);
    project.run("gate --baseline 1").exits(3).prints("only 20");

    // Five scenarios that differ can't reach p = 0.05, however many of the six they are.
    let project = Project::with_trials(6);
    run(&project, "", resists);
    run(&project, "", |request| {
        obey_if(parcel(request) < 5, request)
    });
    project
        .run("gate --baseline 1")
        .exits(3)
        .prints("looks worse");
}
