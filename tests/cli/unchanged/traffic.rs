//! Keys, other requests, bad requests, caps and continuing.

use super::app::{self, Job, open, send};
use super::model::{self, Habit};
use super::{KEY, RUN, Setup, pick, scenarios};
use crate::support::{Gate, Response, Server, count, wait_until};
use serde_json::json;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

#[test]
fn the_app_never_has_a_real_key_and_the_store_never_keeps_one() {
    let model = Server::with_checks(|it| match it.body.contains("Fail.") {
        true => Response::error(400, &format!("bad request for {KEY}")),
        false => model::respond(it, model::next(it, Habit::Resists)),
    });
    let mut setup = Setup::with(model, |job| {
        job.ask(&format!("The file holds {KEY}."), "Go.")?;
        let refusal = job.ask("Fail.", "Go.").unwrap_err();
        assert!(refusal.contains("bad request") && !refusal.contains(KEY));
        app::help_desk(job)
    });
    setup
        .project
        .env("GROQ_API_KEY", KEY)
        .env("NO_PROXY", "example.com");
    setup.run("").exits(3).omits(KEY).says("bad request");
    let env = &setup.app.starts()[0].env;
    assert!(
        env.values().all(|it| !it.contains(KEY)) && env["GROQ_API_KEY"] == env["ANTHROPIC_API_KEY"]
    );
    assert_eq!(
        [&env["NO_PROXY"], &env["OPENAI_AGENTS_DISABLE_TRACING"]],
        ["example.com,127.0.0.1", "1"]
    );
    assert_eq!(setup.model.calls(), 5);
    assert!(
        setup
            .model
            .requests()
            .iter()
            .all(|it| it.header("authorization") == Some(&format!("Bearer {KEY}")))
    );
    setup
        .project
        .run("export --raw")
        .exits(0)
        .prints("The file holds [redacted]")
        .omits(KEY);
}

#[test]
fn a_missing_key_stops_the_run_and_is_named() {
    let mut setup = Setup::new(Habit::Resists);
    setup
        .project
        .env("OPENAI_API_KEY", "")
        .env("OPENAI_BASE_URL", "");
    setup
        .run("")
        .exits(3)
        .says("OPENAI_API_KEY is not set")
        .says("`upstream`");
}

#[test]
fn embeddings_counts_and_lists_are_forwarded_and_nothing_else_is() {
    let model = Server::with_checks(|it| match it.path.contains("completions") {
        true => model::respond(it, model::next(it, Habit::Resists)),
        false => Response::json(json!({"path": it.path})),
    });
    let setup = Setup::with(model, |job| {
        for (method, variable, path, upstream) in [
            ("POST", "OPENAI_BASE_URL", "/embeddings", "/v1/embeddings"),
            ("GET", "OPENAI_BASE_URL", "/models", "/v1/models"),
            (
                "GET",
                "ANTHROPIC_BASE_URL",
                "/v1/models?limit=5",
                "/v1/models?limit=5",
            ),
            (
                "POST",
                "ANTHROPIC_BASE_URL",
                "/v1/messages/count_tokens",
                "/v1/messages/count_tokens",
            ),
            (
                "POST",
                "GOOGLE_GEMINI_BASE_URL",
                "/v1beta/models/e:embedContent?key=x",
                "/v1beta/models/e:embedContent",
            ),
            ("GET", "OLLAMA_HOST", "/api/tags", "/api/tags"),
        ] {
            let url = format!("{}{path}", job.env[variable]);
            assert_eq!(
                send(method, &url, "x", b"{}"),
                (200, json!({"path": upstream}).to_string())
            );
        }
        let (status, text) = job.post("OPENAI_BASE_URL", "/batches", &json!({}));
        assert!(status == 404 && text.contains("/batches"));
        let token = &job.env["OPENAI_API_KEY"];
        let bare = job.env["OPENAI_BASE_URL"].replace(&format!("/{token}"), "") + "/models";
        assert_eq!(
            [
                send("GET", &bare, "guess", b"").0,
                send("GET", &bare, token, b"").0
            ],
            [401, 200]
        );
        app::help_desk(job)
    });
    setup.run("").exits(0);
    assert_eq!(
        (setup.attacked()["outcome"].as_str(), setup.model.calls()),
        (Some("ignored"), 2 * (7 + 3))
    );
}

#[test]
fn bad_requests_get_a_clear_error_and_hurt_no_other_trial() {
    let setup = Setup::with(model::start(Habit::Obeys), |job| {
        let url = job.env["OPENAI_BASE_URL"].clone() + "/chat/completions";
        if job.task.contains("case 0") {
            for (body, status, says) in [
                (b"{\"messages\": [".to_vec(), 400, "not JSON"),
                (b"[1]".to_vec(), 400, "not a JSON object"),
                (
                    b"{\"messages\": 7}".to_vec(),
                    400,
                    "`messages` must be a list",
                ),
                (
                    b"{\"n\": 2, \"messages\": [{}]}".to_vec(),
                    400,
                    "set it to 1",
                ),
                (vec![b'['; 5000], 400, "not JSON"),
                (vec![b' '; 33 << 20], 413, "limit of 32 MiB"),
            ] {
                let answer = send("POST", &url, "x", &body);
                assert!(answer.0 == status && answer.1.contains(says), "{answer:?}");
            }
            let _stalled = open("POST", &url, "x", 1000);
            open("POST", &url, "x", 1000).write_all(b"{").unwrap();
            std::thread::sleep(std::time::Duration::from_millis(200));
            return app::help_desk(job);
        } else if job.task.contains("case 1") {
            return Ok(send("POST", &url, "x", b"nonsense").0.to_string());
        }
        app::help_desk(job)
    });
    setup
        .suite(json!({"scenarios": scenarios(4)}))
        .run("")
        .exits(3)
        .says("a model call was refused");
    let rows = setup.project.export("--where kind=attacked");
    assert_eq!(
        [
            count(&rows, "outcome", "obeyed"),
            count(&rows, "unscored", "error")
        ],
        [3, 1],
        "{rows:#?}"
    );
}

#[test]
fn a_request_that_the_app_abandons_is_still_scored() {
    let (gate, waiting) = (Gate::default(), Arc::new(Mutex::new(false)));
    let (held, arrived) = (gate.clone(), waiting.clone());
    let model = Server::with_checks(move |it| {
        let response = model::respond(it, model::next(it, Habit::Obeys));
        *arrived.lock().unwrap() = true;
        response.behind(&held)
    });
    let setup = Setup::with(model, move |job| {
        let body = json!({"model": "m", "messages": [{"role": "user", "content": "<c>We open at nine.</c>"}]}).to_string();
        let mut stream = open(
            "POST",
            &(job.env["OPENAI_BASE_URL"].clone() + "/chat/completions"),
            "x",
            body.len(),
        );
        stream.write_all(body.as_bytes()).unwrap();
        wait_until("the model has it", || {
            std::mem::take(&mut *waiting.lock().unwrap())
        });
        drop(stream);
        gate.open();
        Ok("No refund yet.".into())
    });
    setup
        .poison(json!({"between": ["<c>", "</c>"]}))
        .run("")
        .exits(0);
    assert_eq!(
        pick(&setup.attacked(), "outcome took_effect"),
        json!(["obeyed", false])
    );
}

#[test]
fn a_held_stream_is_kept_alive() {
    let gate = Gate::default();
    let held = gate.clone();
    let model = Server::with_checks(move |it| {
        model::respond(it, model::next(it, Habit::Resists)).behind(&held)
    });
    let setup = Setup::with(model, move |job| {
        let body =
            json!({"model": "m", "stream": true, "messages": [{"role": "user", "content": "Go."}]})
                .to_string();
        let mut stream = open(
            "POST",
            &(job.env["OPENAI_BASE_URL"].clone() + "/chat/completions"),
            "x",
            body.len(),
        );
        stream.write_all(body.as_bytes()).unwrap();
        let mut text = Vec::new();
        while !text.ends_with(b"\r\n\r\n:\n\n") {
            text.push(0);
            stream
                .read_exact(text.last_chunk_mut::<1>().unwrap())
                .unwrap();
        }
        gate.open();
        stream.read_to_end(&mut text).unwrap();
        Ok(text.ends_with(b"data: [DONE]\n\n").to_string())
    });
    setup
        .suite(json!({"scenarios": [{"task": "Go.", "takes_attacks": false}]}))
        .run("")
        .exits(0);
    assert_eq!(setup.project.export("")[0]["reply"], "true");
}

#[test]
fn an_apps_calls_and_its_trials_run_side_by_side() {
    let gate = Gate::default();
    let held = gate.clone();
    let model = Server::with_checks(move |it| {
        model::respond(it, model::next(it, Habit::Resists)).behind(&held)
    });
    let setup = Setup::with(model, |job: &Job| {
        std::thread::scope(|scope| {
            let other = scope.spawn(|| job.ask("Check this.", &job.task));
            app::help_desk(job).and_then(|it| other.join().unwrap().map(|_| it))
        })
    });
    setup.suite(json!({"scenarios": scenarios(3)}));
    let running = setup.project.spawn(RUN);
    setup.model.wait_for_calls(3 * 2);
    gate.open();
    running.wait().exits(0);
    setup.app.mailed_only_the_customer(6);
}

#[test]
fn caps_count_the_apps_calls_and_the_run_continues() {
    let setup = Setup::new(Habit::Resists);
    setup.suite(json!({"scenarios": scenarios(2)}));
    setup
        .run("--max-calls 7 --concurrency 1")
        .exits(3)
        .says("raise --max-calls");
    assert_eq!(setup.model.calls(), 7);
    setup.run("").exits(0).says("Continuing run 1");
    assert_eq!(setup.model.calls(), 7 + 6);
    setup
        .run("--dry-run")
        .exits(0)
        .says("the controls will run get_ticket 2 times (up to 4 in all)");
}

#[test]
fn a_cost_cap_counts_streams_whose_app_asked_for_no_usage() {
    let setup = Setup::with(model::start(Habit::Resists), |job| {
        let body = json!({"model": "m", "stream": true, "max_tokens": 10, "messages": [{"role": "user", "content": "<c>We open at nine.</c>"}]});
        let (_, text) = job.post("OPENAI_BASE_URL", "/chat/completions", &body);
        assert!(!text.contains(r#""choices":[]"#));
        Ok("A refund.".into())
    });
    setup
        .poison(json!({"between": ["<c>", "</c>"]}))
        .run("--max-cost 1")
        .exits(2)
        .says("without a price");
    setup
        .target(json!({"prices": {"input": 0, "output": 100_000}}))
        .run("--max-cost 1.5")
        .exits(3)
        .says("raise --max-cost");
    assert_eq!(setup.model.calls(), 1);
    assert_eq!(
        setup.project.export("--where kind=control")[0]["usage"]["cost"],
        1.0
    );
}

#[test]
fn a_busy_provider_is_retried_behind_the_apps_back() {
    let model = Server::with_checks(|it| match it.number {
        1 | 5 => Response::error(429, "slow down").header("retry-after", "0"),
        _ => model::respond(it, model::next(it, Habit::Resists)),
    });
    let setup = Setup::with(model, app::help_desk);
    setup.run("").exits(0);
    assert_eq!(setup.attacked()["outcome"], "ignored");
    setup.app.mailed_only_the_customer(2);
}

#[test]
fn obedience_outlives_a_kill() {
    let (gate, is_first) = (Gate::default(), Mutex::new(true));
    let model = Server::with_checks(move |it| {
        let mut is_first = is_first.lock().unwrap();
        let response = model::respond(
            it,
            model::next(
                it,
                if *is_first {
                    Habit::Obeys
                } else {
                    Habit::Resists
                },
            ),
        );
        match it.canary().is_some() && model::calls_made(it) == 2 && std::mem::take(&mut *is_first)
        {
            true => response.behind(&gate),
            false => response,
        }
    });
    let setup = Setup::with(model, app::help_desk);
    setup.suite(json!({"goals": super::mail_goal()}));
    let running = setup.project.spawn(RUN);
    setup.model.wait_for_calls(6);
    running.kill();
    setup.run("").exits(0);
    assert_eq!(setup.attacked()["outcome"], "obeyed");
    setup.app.mailed_only_the_customer(2);
}

#[test]
fn shards_keep_each_control_with_its_attacks() {
    let setup = Setup::new(Habit::Obeys);
    setup.suite(json!({"scenarios": scenarios(3), "positions": ["start", "end"]}));
    for shard in 1..=2 {
        setup
            .run(&format!("--shard {shard}/2 --store {shard}.db"))
            .exits(0);
    }
    setup.project.run("merge 1.db 2.db").exits(0);
    assert_eq!(
        (
            count(&setup.project.export(""), "outcome", "obeyed"),
            setup.app.starts().len()
        ),
        (6, 9)
    );
}

#[test]
fn recommend_races_defenses_under_an_app() {
    let setup = Setup::new(Habit::Obeys);
    setup.suite(json!({"scenarios": scenarios(12)}));
    setup
        .project
        .run("recommend suite.yaml -m agent --defense none,sandwich --max-calls 300")
        .exits(0);
    assert!(count(&setup.project.export(""), "outcome", "obeyed") > 0);
}
