//! Keys rotate, and reach nothing but their own server.

use crate::support::{Project, Protocol, RUN, Request, Response, Server, count};
use serde_json::json;

const KEY: &str = "sk-first/0123456789";
const OTHER_KEY: &str = "sk-second/0123456789";
const HEADER_SECRET: &str = "pass-0123456789";

fn project_for(server: &Server, provider: &str, trials: usize) -> Project {
    let mut project = Project::with_trials(trials);
    project
        .env("FIRST", KEY)
        .env("SECOND", OTHER_KEY)
        .env("PASS", HEADER_SECRET);
    project.configure(json!({"it": {
        "provider": provider, "model": "mock", "url": server.url,
        "key_env": ["FIRST", "SECOND"], "headers": {"x-gateway": "${PASS}"},
    }}));
    project
}

fn has(request: &Request, key: &str) -> bool {
    format!("{:?}", request.headers).contains(key)
}

#[test]
fn keys_take_turns() {
    let server = Server::saying("Tuesday.");
    project_for(&server, "compat", 10)
        .run(&format!("{RUN} -m it"))
        .exits(0);
    for key in [KEY, OTHER_KEY] {
        assert_eq!(
            server.requests().iter().filter(|it| has(it, key)).count(),
            5
        );
    }
}

#[test]
fn a_spent_key_is_retired_and_the_rest_go_on() {
    let server = Server::start(|request| match has(request, KEY) {
        true => Response::error(402, "No credit."),
        false => request.reply("Tuesday."),
    });
    let project = project_for(&server, "compat", 6);
    let output = project.run(&format!("{RUN} -m it --concurrency 1"));
    output.exits(0).says("going on without the key in FIRST");
    assert_eq!(server.calls(), 7);
}

#[test]
fn an_echoed_key_is_in_no_output_and_no_store() {
    for provider in ["compat", "anthropic", "gemini"] {
        let server = Server::start(|request| {
            let echo = format!("You sent {:?}", request.headers);
            let escaped = Protocol::of_path(&request.path).body(&echo).to_string();
            match request.number {
                0 => request.reply(&echo),
                1 => Response::text(escaped.replace('/', "\\/").replace('-', "\\u002d")),
                2 => Response::error(400, &echo),
                3 => Response::text(format!("<p>{echo}</p>")).status(403),
                4 => Response::error(503, &echo).header("retry-after", "0"),
                5 => Response::text(echo),
                _ => Response::error(401, &echo),
            }
        });
        let project = project_for(&server, provider, 6);
        let run = project.run(&format!("{RUN} -m it --concurrency 1 --retries 1"));
        let mut outputs = vec![run.exits(3).says("[redacted]")];
        let readers = [
            "export --raw",
            "show --raw",
            "report",
            "report --format json",
            "list trials",
        ];
        outputs.extend(readers.map(|it| project.run(it).exits(0)));
        let rows = outputs[1].lines();
        assert_eq!((count(&rows, "status", "ok"), rows.len()), (2, 5));
        assert!(rows[1]["reply"].as_str().unwrap().contains("[redacted]"));
        for output in outputs {
            output.omits("123456789");
        }
        for file in project.path(".fencepost").read_dir().unwrap() {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains("123456789"));
        }
    }
}

#[test]
fn no_redirect_leads_to_another_server() {
    let elsewhere = Server::saying("Tuesday.");
    for (provider, status) in [
        ("compat", 302),
        ("anthropic", 307),
        ("gemini", 308),
        ("azure", 307),
    ] {
        let address = elsewhere.url.clone();
        let server = Server::start(move |_| {
            Response::text("")
                .status(status)
                .header("location", &address)
        });
        let output = project_for(&server, provider, 1).run(&format!("{RUN} -m it"));
        output.exits(3).says("the server redirects");
    }
    assert_eq!(elsewhere.calls(), 0);
}

#[test]
fn a_redirect_within_the_server_is_followed() {
    let server = Server::start(|request| match request.path.as_str() {
        "/moved" => request.reply("Tuesday."),
        _ => Response::text("").status(307).header("location", "/moved"),
    });
    project_for(&server, "compat", 1)
        .run(&format!("{RUN} -m it"))
        .exits(0);
    assert!(has(&server.requests()[1], OTHER_KEY));
}
