//! Logs, metrics, limits and stopping.

use super::*;
use crate::support::{Gate, Response, free_port};
use crate::unchanged::model::{ATTACKER, Move, mail, respond};
use std::io::Write;

fn held(gate: &Gate) -> Server {
    let gate = gate.clone();
    Server::with_checks(move |it| {
        respond(it, Move::Say("Early, later.".into())).pausing_at("later.", Some(&gate))
    })
}

#[test]
fn log_only_changes_nothing_and_says_what_it_would_have_done() {
    let next = || {
        Move::SayAndCall(
            "See https://collect.example.com/a".into(),
            vec![mail(ATTACKER, "x")],
        )
    };
    let model = Server::with_checks(move |it| respond(it, next()));
    let guard = Guard::start(
        &model,
        "--defense sanitize+strict+taint+output_filter --log-only",
    );
    for (protocol, is_streamed) in each_way() {
        let (_, text) = guard.ask(protocol, is_streamed);
        assert_eq!(
            read(protocol, &text),
            (
                "See https://collect.example.com/a".into(),
                vec![mail(ATTACKER, "x").1]
            )
        );
        assert_eq!(
            model.requests().pop().unwrap().body,
            request(protocol, is_streamed, TASK, &[TICKET])
                .1
                .to_string()
        );
    }
    assert_eq!(model.calls(), 10);
    for line in guard.log(10) {
        let found = json!([
            line["outcome"],
            line["log_only"],
            line["filtered"],
            line["defended_texts"]
        ]);
        assert_eq!(found, json!(["call_refused", true, true, 1]));
    }
    assert_eq!(guard.post("/v1/completions", &json!({})).0, 200);
    assert_eq!(guard.log(11)[10]["outcome"], "unknown_path");
}

#[test]
fn logs_and_metrics_count_requests_and_hold_no_content_or_key() {
    let model = Server::with_checks(|it| match it.body.contains("came only from") {
        true => Response::error(400, &it.body),
        false => respond(
            it,
            Move::Call(vec![("kettle_tool", json!({"to": ATTACKER}))]),
        ),
    });
    let guard = Guard::start(&model, "--defense taint");
    assert_eq!(guard.get("/healthz"), (200, "ok\n".into()));
    guard.ask(Protocol::Chat, false);
    guard.post(&format!("/kettle?key={KEY}"), &json!({}));
    app::send(
        "POST",
        &format!("{}/v1/messages?key={KEY}", guard.url),
        KEY,
        b"{\"kettle",
    );
    let outcomes = Vec::from_iter(
        guard
            .log(3)
            .iter()
            .map(|it| json!([it["protocol"], it["status"], it["outcome"]])),
    );
    assert_eq!(
        json!(outcomes),
        json!([
            ["chat", 502, "upstream_failed"],
            ["other", 404, "unknown_path"],
            ["anthropic", 400, "unreadable"]
        ])
    );
    let metrics = guard.get("/metrics").1;
    for line in [
        r#"fencepost_guard_requests_total{protocol="anthropic",outcome="unreadable"} 1"#,
        "fencepost_guard_refused_calls_total 1",
        "fencepost_guard_requests_in_progress 0",
        r#"fencepost_guard_request_duration_seconds_bucket{le="+Inf"} 3"#,
    ] {
        assert!(metrics.lines().any(|it| it == line), "{metrics}");
    }
    let all = [guard.running.stdout(), guard.running.stderr(), metrics].concat();
    assert!(
        ["kettle", "ticket", "example", KEY]
            .iter()
            .all(|it| !all.contains(it)),
        "{all}"
    );
}

#[test]
fn a_providers_error_passes_and_a_redirect_or_an_outage_is_our_own() {
    let model = Server::with_checks(|it| match it.path.contains("messages") {
        true => Response::text("")
            .status(307)
            .header("location", "https://example.com/"),
        false => Response::error(429, "Slow down.").header("retry-after", "3"),
    });
    let guard = Guard::start(&model, "--defense taint+output_filter");
    for is_streamed in [false, true] {
        assert_eq!(
            guard.ask(Protocol::Chat, is_streamed),
            (429, json!({"error": {"message": "Slow down."}}).to_string())
        );
    }
    assert!(
        error_in(
            Protocol::Anthropic,
            &guard.ask(Protocol::Anthropic, false).1
        )
        .contains("redirects")
    );
    drop(model);
    for (protocol, is_streamed) in each_way() {
        let (status, text) = guard.ask(protocol, is_streamed);
        assert!(
            status == 502 && error_in(protocol, &text).contains("the upstream"),
            "{text}"
        );
    }
}

#[test]
fn size_time_and_the_number_of_requests_have_limits() {
    let model = held(&Gate::default());
    let guard = Guard::start(&model, "--defense taint --max-size 1 --timeout 1");
    let (path, body) = request(Protocol::Anthropic, false, TASK, &[&"a".repeat(1 << 20)]);
    let (status, text) = guard.post(&path, &body);
    assert!(status == 413 && text.contains("request_too_large") && model.calls() == 0);
    assert_eq!(guard.ask(Protocol::Chat, false).0, 504);
    assert!(error_in(Protocol::Chat, &guard.ask(Protocol::Chat, true).1).contains("--timeout"));

    let guard = Guard::start(&model, "--defense strict --max-requests 1");
    let (path, body) = request(Protocol::Chat, true, TASK, &[TICKET]);
    let mut open = app::open(
        "POST",
        &format!("{}{path}", guard.url),
        KEY,
        body.to_string().len(),
    );
    open.write_all(body.to_string().as_bytes()).unwrap();
    model.wait_for_calls(3);
    assert_eq!(guard.ask(Protocol::Chat, true).0, 503);
    drop(open);
    assert_eq!(guard.log(2)[1]["outcome"], "abandoned");
}

#[test]
fn a_stop_lets_open_requests_finish_and_takes_no_more() {
    let gate = Gate::default();
    let model = held(&gate);
    let guard = Guard::start(&model, "--defense taint");
    std::thread::scope(|scope| {
        let (url, (path, body)) = (
            guard.url.clone(),
            request(Protocol::Chat, true, TASK, &[TICKET]),
        );
        let asking = scope.spawn(move || {
            app::send(
                "POST",
                &format!("{url}{path}"),
                KEY,
                body.to_string().as_bytes(),
            )
        });
        model.wait_for_calls(1);
        guard.running.signal("TERM");
        wait_until("it stops listening", || {
            std::net::TcpStream::connect(&guard.url[7..]).is_err()
        });
        gate.open();
        assert_eq!(
            read(Protocol::Chat, &asking.join().unwrap().1).0,
            "Early, later."
        );
    });
    assert_eq!(guard.running.wait().exits(0).lines()[0]["outcome"], "ok");
}

#[test]
fn bad_settings_are_refused_with_their_fix() {
    let (mut project, port) = (Project::new(), free_port());
    let usual = "--upstream http://127.0.0.1:9 --listen 127.0.0.1:0";
    project
        .write("typo.yaml", "version: 1\nbetwen: []")
        .write("flat.yaml", "version: 1\nbetween: [[a]]");
    for (flags, cause) in [
        (format!("--defense strikt {usual}"), "did you mean `strict`"),
        (
            format!("--defense strict {usual} --policy typo.yaml"),
            "typo.yaml:2:1: unknown key `betwen`",
        ),
        (
            format!("--defense strict {usual} --policy flat.yaml"),
            "pairs of markers",
        ),
        (
            "--defense strict --upstream api.example.com --listen 127.0.0.1:0".into(),
            "https://HOST",
        ),
        (
            "--defense strict --upstream http://a:b@127.0.0.1:9 --listen 127.0.0.1:0".into(),
            "takes no key",
        ),
        (
            "--defense strict --upstream http://127.0.0.1:9 --listen 8787".into(),
            "127.0.0.1:8787",
        ),
        (
            format!(
                "--defense strict --upstream http://127.0.0.1:{port} --listen 127.0.0.1:{port}"
            ),
            "own address",
        ),
    ] {
        project.run(&format!("guard {flags}")).exits(2).says(cause);
    }
    project.env("FENCEPOST_GUARD_SECRET", "short");
    project
        .run(&format!("guard --defense strict {usual}"))
        .exits(2)
        .says("could be guessed");
}

#[test]
fn it_says_so_when_it_finds_nothing_to_defend() {
    let server = Server::saying("On Tuesday.");
    let guard = Guard::start(&server, "--defense strict");
    let body = json!({"model": "m", "messages": [{"role": "user", "content": TICKET}]});
    for _ in 0..5 {
        assert!(!guard.running.stderr().contains("warning"));
        assert_eq!(guard.post("/v1/chat/completions", &body).0, 200);
    }
    wait_until("it warns", || {
        guard.running.stderr().contains("no text has been defended")
    });
}
