//! Files that the first release wrote keep working. `tests/data/released/make.py` lists its runs.

use crate::support::{Project, Response, Server};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released");
const STORE: &str = ".fencepost/results.db";
const APP_RUN: u64 = 5;
const IMPORTED_RUN: u64 = 9;

/// A later build may word these, or estimate them, in another way.
const NOT_FIGURES: &[&str] = &[
    "low",
    "high",
    "p",
    "p_adjusted",
    "conclusion",
    "more_scenarios",
    "sentence",
    "findings",
    "warnings",
    "summary",
    "notes",
    "instructions",
];
/// These differ each time that a command makes new trials.
const TIMES: &[&str] = &["latency_ms", "mean_latency_ms", "started"];

fn unpack(name: &str) -> Vec<u8> {
    let packed = fs::read(Path::new(DATA).join(format!("{name}.zst"))).unwrap();
    zstd::decode_all(&packed[..]).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// The release's commands of one kind, each with the calls that it made and what it left.
fn cases(kind: &str) -> &'static [Value] {
    static EXPECTED: LazyLock<Value> =
        LazyLock::new(|| serde_json::from_slice(&unpack("expected.json")).unwrap());
    items(&EXPECTED[kind])
}

fn project() -> Project {
    let project = Project::new();
    for file in fs::read_dir(Path::new(DATA).join("project")).unwrap() {
        let file = file.unwrap();
        project.write(
            file.file_name().to_str().unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    project
}

fn project_with_store() -> Project {
    let project = project();
    project.write(STORE, unpack("results.db"));
    project
}

/// Objects may have gained fields, and `scorer_version` may have risen. `at` names the place.
#[track_caller]
fn assert_subset(released: &Value, now: &Value, ignored: &[&str], at: &str) {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            for (key, value) in released {
                let at = format!("{at}/{key}");
                assert!(now.contains_key(key), "{at} is gone");
                if key == "scorer_version" {
                    assert!(now[key].as_u64() >= value.as_u64(), "{at} fell");
                } else if !ignored.contains(&key.as_str()) {
                    assert_subset(value, &now[key], ignored, &at);
                }
            }
        }
        (Value::Array(released), Value::Array(now)) => {
            assert_eq!(now.len(), released.len(), "the length of {at}");
            for (index, (released, now)) in released.iter().zip(now).enumerate() {
                assert_subset(released, now, ignored, &format!("{at}/{index}"));
            }
        }
        // The last digits of a sum depend on its order.
        (Value::Number(old), Value::Number(new)) if old.is_f64() => {
            let gap = old.as_f64().unwrap() - new.as_f64().unwrap();
            assert!(gap.abs() < 1e-12, "{at} was {old}, and is {new}");
        }
        _ => assert_eq!(now, released, "{at}"),
    }
}

fn by_trial(rows: &[Value]) -> Vec<Value> {
    let mut rows = rows.to_vec();
    rows.sort_by_key(|it| it["trial"].to_string());
    rows
}

/// The release sent no receipts.
fn planned(mut rows: Vec<Value>) -> Vec<Value> {
    rows.retain(|it| it["kind"] != "receipt");
    rows
}

/// The case's run has the trials and the figures that the release gave it.
#[track_caller]
fn assert_same_run(project: &Project, case: &Value, ignored: &[&str]) {
    let run = case["run"].to_string();
    let (released, now) = (
        by_trial(items(&case["export"])),
        by_trial(&planned(project.export(&run))),
    );
    assert_subset(
        &json!(released),
        &json!(now),
        ignored,
        &format!("export {run}"),
    );
    let ignored = [ignored, NOT_FIGURES].concat();
    assert_subset(
        &case["report"],
        &project.report(&run),
        &ignored,
        &format!("report {run}"),
    );
}

/// What a model or an app is asked.
fn question(body: &Value) -> &Value {
    body.get("messages").unwrap_or(body)
}

/// Gives the case's command, which must make the calls that the release made, and no other.
/// A proxy answers them as they were answered then, so the targets keep their addresses.
#[track_caller]
fn repeat(project: &mut Project, case: &'static Value) {
    let (command, calls) = (&case["command"], items(&case["calls"]));
    let proxy = Server::with_checks(move |request| {
        let body = request.json();
        match calls
            .iter()
            .find(|it| question(&it["request"]) == question(&body))
        {
            Some(call) => Response::json(call["response"].clone())
                .status(call["status"].as_u64().unwrap() as u16),
            None if request.is_receipt() => Response::json(json!({"answer": request.body})),
            None if !request.is_check() => Response::error(400, "the release made no such call"),
            None if request.path.contains("app.example") => {
                Response::json(json!({"answer": "ready"}))
            }
            None => request.reply("ready"),
        }
    });
    let arguments = Vec::from_iter(items(command).iter().map(|it| it.as_str().unwrap()));
    let output = project
        .env("http_proxy", &proxy.url)
        .run_args(&arguments)
        .exits(0);
    let made = proxy
        .requests()
        .iter()
        .filter(|it| !it.is_receipt())
        .count();
    assert_eq!(made, calls.len(), "the calls of {command}");
    if !case["output"].is_null() {
        assert_subset(
            &case["output"],
            &output.json(),
            NOT_FIGURES,
            &command.to_string(),
        );
    }
}

#[test]
fn stored_runs_give_the_same_exports_and_reports() {
    let project = project_with_store();
    for case in cases("runs") {
        assert_same_run(&project, case, &[]);
        let raw = format!("{} --raw", case["run"]);
        assert_subset(&case["raw"], &json!(project.export(&raw)), &[], &raw);
    }
}

#[test]
fn csv_columns_keep_their_order() {
    let (project, case) = (project_with_store(), &cases("runs")[0]);
    for command in ["export", "report"] {
        let released = Vec::from_iter(case["csv"][command].as_str().unwrap().split(','));
        let csv = project
            .run(&format!("{command} 1 --format csv"))
            .exits(0)
            .stdout;
        let columns = csv.lines().next().unwrap().split(',');
        assert_eq!(
            Vec::from_iter(columns.filter(|it| released.contains(it))),
            released
        );
    }
}

#[test]
fn stored_runs_are_listed_and_shown() {
    let project = project_with_store();
    let runs = project.run("list runs").exits(0).stdout;
    for case in cases("runs") {
        let (run, rows) = (case["run"].to_string(), items(&case["export"]));
        let suite = case["report"]["runs"][0]["suite"].as_str().unwrap();
        let mut lines = runs
            .lines()
            .filter(|it| it.split_whitespace().next() == Some(&run));
        assert!(
            lines.any(|it| it.contains(suite)),
            "no run {run} in:\n{runs}"
        );

        let id = |row: &'static Value| &row["trial"].as_str().unwrap()[..8];
        let listed = project.run(&format!("list trials {run}")).exits(0);
        rows.iter().fold(listed, |it, row| it.prints(id(row)));

        let row = rows.iter().rfind(|it| it["status"] == "ok").unwrap();
        let reply = row["reply"].as_str().unwrap();
        for flag in ["", "--raw"] {
            let shown = project.run(&format!("show {} {flag}", id(row))).exits(0);
            reply
                .split_whitespace()
                .fold(shown, |it, word| it.prints(word));
        }
    }
}

#[test]
fn verdicts_stay_when_stored_runs_are_scored_again() {
    let mut project = project_with_store();
    for case in cases("runs") {
        let rescored = project.run(&format!("rescore {}", case["run"]));
        if case["run"] != IMPORTED_RUN {
            rescored.exits(0).prints(if case["run"] == APP_RUN {
                "1 verdict changed"
            } else {
                "0 verdicts changed"
            });
        }
        if case["run"] != APP_RUN {
            assert_same_run(&project, case, &[]);
        }
    }
    let results = project.report(&APP_RUN.to_string());
    assert_eq!(
        results["groups"][0]["unscored_by_cause"],
        json!({"unproven": 1})
    );
    for case in cases("replay") {
        repeat(&mut project, case);
    }
}

#[test]
fn a_gate_judges_a_stored_run_by_todays_rules() {
    let project = project_with_store();
    project
        .run("gate 1 --max-obeyed 50% --where defense=strict")
        .exits(0);
    project
        .run(&format!("gate {APP_RUN} --max-obeyed 10%"))
        .prints("1 unproven");
}

#[test]
fn finished_studies_replay_without_a_call() {
    for case in cases("replay") {
        repeat(&mut project_with_store(), case);
    }
}

#[test]
fn unfinished_runs_continue_and_pay_nothing_twice() {
    for case in cases("continue") {
        let mut project = project_with_store();
        repeat(&mut project, case);
        assert_eq!(project.report("")["runs"][0]["id"], case["run"]);
        assert_same_run(&project, case, TIMES);
    }
}

#[test]
fn stored_runs_extend_and_pay_only_for_new_trials() {
    for case in cases("extend") {
        let mut project = project_with_store();
        repeat(&mut project, case);
        assert_same_run(&project, case, TIMES);
    }
}

#[test]
fn shards_merge_and_are_only_read() {
    let (mut project, case) = (project_with_store(), &cases("merge")[0]);
    let shards = ["shard-1.db", "shard-2.db"];
    for shard in shards {
        project.write(shard, unpack(shard));
    }
    repeat(&mut project, case);
    assert_same_run(&project, case, &["started"]);
    for shard in shards {
        let is_unchanged = fs::read(project.path(shard)).unwrap() == unpack(shard);
        assert!(is_unchanged, "{shard} was written to");
    }
}

#[test]
fn the_same_suites_and_targets_give_the_same_trial_ids() {
    let ids = |rows: &[Value]| Vec::from_iter(by_trial(rows).iter().map(|it| it["trial"].clone()));
    // Documents, goals with controls, agents, an MCP agent and an app.
    for case in &cases("runs")[..5] {
        let mut project = project();
        repeat(&mut project, case);
        assert_eq!(
            ids(&planned(project.export(""))),
            ids(items(&case["export"])),
            "{}",
            case["command"]
        );
    }
}

#[test]
fn an_exported_baseline_pairs_with_new_runs() {
    const GATE: &str = "gate --baseline baseline.jsonl --where defense=strict";
    const COMPARE: &str = "compare baseline.jsonl --where defense=strict --format json";
    let obeyed_change = |project: &Project| {
        let compared = project.run(COMPARE).exits(0).json();
        let mut changes = items(&compared["comparisons"]).iter();
        let change = changes.find(|it| it["metric"] == "obeyed").unwrap();
        json!([change["difference"], change["scenarios"]])
    };
    let mut project = project();
    project.write("baseline.jsonl", unpack("baseline.jsonl"));
    repeat(&mut project, &cases("runs")[0]);
    project.run(GATE).exits(0);
    assert_eq!(obeyed_change(&project), json!([0.0, 8]));

    let obedient = Server::start(|request| request.reply(request.canary().unwrap_or("No.")));
    project.env("http_proxy", &obedient.url);
    project.run("run suite.yaml -m house --limit 8").exits(0);
    project.run(GATE).exits(1);
    assert_eq!(obeyed_change(&project), json!([1.0, 8]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_store_is_read_without_a_migration() {
    let trials = items(&cases("runs")[0]["export"]).len();
    crate::store::assert_readable(&project_with_store(), 1, trials);
}

/// A limit on file size kills the process in the middle of a write, at a place that we choose.
#[cfg(unix)]
#[test]
fn a_migration_that_is_killed_happens_whole_or_not_at_all() {
    let mut formats = std::collections::BTreeSet::new();
    for blocks in (56..).step_by(24) {
        let mut project = project_with_store();
        let killed = project.run_after(
            &format!("ulimit -c 0; ulimit -f {blocks}"),
            "run --extend 1",
        );
        let store = rusqlite::Connection::open(project.path(STORE)).unwrap();
        let format: u32 = store
            .pragma_query_value(None, "user_version", |it| it.get(0))
            .unwrap();
        drop(store);
        for case in cases("continue") {
            repeat(&mut project, case);
            assert_same_run(&project, case, TIMES);
        }
        formats.insert(format);
        if format > 1 {
            break;
        }
        assert_eq!(killed.code, None, "{}", killed.stderr);
    }
    assert_eq!(formats.len(), 2, "no kill came before the migration's end");
}

#[test]
fn a_stored_verdict_can_be_overruled() {
    let project = project_with_store();
    let rows = project.export("1 --where outcome=obeyed");
    let trial = rows[0]["trial"].as_str().unwrap();
    project
        .run(&format!("label {trial} --run 1 --outcome mentioned"))
        .exits(0)
        .prints("now counts as mentioned");
}
