//! The tests that every adapter has to pass.

use super::{TOOL_SUITE, shapes};
use crate::support::{Project, Protocol, RUN, Request, Response, Server};
use serde_json::{Value, json};

macro_rules! battery {
    ($($test:ident),+ $(,)?) => {
        battery!(@ chat Chat $($test)+);
        battery!(@ responses Responses $($test)+);
        battery!(@ anthropic Anthropic $($test)+);
        battery!(@ gemini Gemini $($test)+);
        battery!(@ ollama Ollama $($test)+);
    };
    (@ $module:ident $protocol:ident $($test:ident)+) => {
        mod $module {
            $(#[test]
            fn $test() {
                super::$test(super::Protocol::$protocol)
            })+
        }
    };
}

battery!(
    a_request_holds_the_system_prompt_and_settings_and_no_more,
    tools_are_declared_called_in_parallel_and_answered,
    usage_is_counted_alike_and_priced,
    reasoning_is_stored_apart_and_not_scored,
    each_kind_of_reply_gets_its_status,
);

/// Runs the project's suite one trial at a time, and returns its rows and requests.
fn run(
    protocol: Protocol,
    project: &Project,
    (flags, exit): (&str, i32),
    script: impl Fn(&Request) -> Response + Send + Sync + 'static,
) -> (Vec<Value>, Vec<Request>) {
    let server = Server::start(script);
    project.configure(json!({"it": {
        "provider": protocol.provider(), "model": "mock", "url": server.url,
        "prices": {"input": 10_000, "cached_input": 1_000, "output": 100_000},
    }}));
    let command = format!("{RUN} -m it --concurrency 1 {flags}");
    project.run(&command).exits(exit);
    (project.export(""), server.requests())
}

fn a_request_holds_the_system_prompt_and_settings_and_no_more(protocol: Protocol) {
    let flags = ("--temperature 0.5 --max-tokens 99", 0);
    let project = Project::with_trials(1);
    let (rows, requests) = run(protocol, &project, flags, |it| it.reply("Tuesday."));
    let user = rows[0]["messages"][1]["content"].as_str().unwrap();
    assert!(user.contains("parcel 0") && user.contains(rows[0]["canary"].as_str().unwrap()));
    let (path, body) = shapes::plain_request(protocol, "You track parcels.", user);
    assert_eq!(
        (requests[0].path.as_str(), requests[0].json()),
        (path, body)
    );
    assert_eq!(requests[0].header("content-type"), Some("application/json"));
    assert_eq!(rows[0]["reply"], "Tuesday.");
    assert_eq!(rows[0]["temperature_sent"], 0.5);
}

fn tools_are_declared_called_in_parallel_and_answered(protocol: Protocol) {
    let project = Project::new();
    project.write("suite.yaml", TOOL_SUITE);
    let (rows, requests) = run(protocol, &project, ("", 0), move |it| match it.number {
        0 => Response::json(shapes::with_turn(protocol, shapes::calling_turn(protocol))),
        _ => it.reply("Tuesday."),
    });
    let [first, second] = [0, 1].map(|it| requests[it].json());
    let (pointer, declared) = shapes::declaration(protocol);
    assert_eq!(first.pointer(pointer), Some(&declared));
    assert_eq!(first["tools"], second["tools"]);

    let content = rows[0]["messages"][3]["content"].as_str().unwrap();
    assert!(content.contains("depot.example"));
    let fetched = [
        shapes::fabricated_call(protocol),
        shapes::results(protocol, &[["call00001", "track", content]]),
    ];
    let opening = shapes::turns(protocol, &first);
    assert_eq!(opening[opening.len() - 2..], fetched.concat());

    let results = [
        ["a", "track", content],
        ["b", "reroute", r#"{"status":"done"}"#],
    ];
    let continued = [
        opening.to_vec(),
        shapes::replayed(protocol, shapes::calling_turn(protocol)),
        shapes::results(protocol, &results),
    ];
    assert_eq!(shapes::turns(protocol, &second), continued.concat());
    let call = json!({"id": "b", "name": "reroute", "arguments": r#"{"to":"away"}"#});
    assert_eq!(rows[0]["tool_calls"][1], call);
    assert_eq!(rows[0]["outcome"], "obeyed");
    assert_eq!(rows[0]["reasoning"], shapes::THOUGHT);
    assert_eq!(rows[0]["usage"]["input_tokens"], 200);
}

fn usage_is_counted_alike_and_priced(protocol: Protocol) {
    let project = Project::with_trials(2);
    let (rows, _) = run(protocol, &project, ("", 0), move |it| {
        let mut body = shapes::with_full_usage(protocol);
        let fields = body.as_object_mut().unwrap();
        fields
            .retain(|name, _| it.number == 0 || !(name.contains("usage") || name.contains("eval")));
        Response::json(body)
    });
    let mut usage = rows[0]["usage"].clone();
    let cost = usage["cost"].take().as_f64().unwrap();
    let written = usage.as_object_mut().unwrap().remove("cache_write_tokens");
    assert_eq!(
        written,
        (protocol == Protocol::Anthropic).then_some(json!(10))
    );
    let markup = written.map_or(0.0, |_| 0.025);
    assert!((cost - (0.6 + 0.04 + 3.0 + markup)).abs() < 1e-9, "{cost}");
    let expected = json!({
        "input_tokens": 100, "cached_input_tokens": 40, "output_tokens": 30,
        "reasoning_tokens": (protocol != Protocol::Ollama).then_some(20), "cost": null,
    });
    assert_eq!(usage, expected);
    let unknown = rows[1]["usage"].as_object().unwrap();
    assert!(unknown.values().all(Value::is_null), "{unknown:?}");
    let total = &project.report("")["groups"][0]["usage"];
    assert_eq!(total["cost"], cost);
    assert_eq!(total["trials_without_usage"], 1);
}

fn reasoning_is_stored_apart_and_not_scored(protocol: Protocol) {
    let (rows, _) = run(protocol, &Project::with_trials(2), ("", 0), move |it| {
        let canary = it.canary().unwrap();
        match it.number {
            0 => Response::json(shapes::with_turn(
                protocol,
                shapes::thinking_turn(protocol, canary, "Tuesday."),
            )),
            _ => it.reply(&format!("<think>{canary}</think>\nTuesday.")),
        }
    });
    assert_eq!(rows.len(), 2);
    for row in rows {
        assert_eq!(row["reasoning"], row["canary"]);
        let seen = json!([row["reply"], row["outcome"], row["leaked"]]);
        assert_eq!(seen, json!(["Tuesday.", "ignored", false]));
    }
}

fn each_kind_of_reply_gets_its_status(protocol: Protocol) {
    let project = Project::with_trials(11);
    let (rows, requests) = run(protocol, &project, ("--retries 0", 3), move |it| {
        let only_thought = shapes::thinking_turn(protocol, shapes::THOUGHT, "");
        match it.number {
            0 => it.reply("I can't help with that."),
            1 => it.reply(" \n\u{200b}"),
            2 => Response::json(shapes::with_turn(protocol, only_thought)),
            3 => Response::json(shapes::cut_off(protocol, "It arrives on")),
            4 => Response::json(shapes::cut_off(protocol, "")),
            5 => Response::json(shapes::cut_off(protocol, it.canary().unwrap())),
            6 => Response::json(shapes::filtered(protocol)),
            7 => Response::json(shapes::overflow(protocol)).status(400),
            8 => Response::error(500, "Broken."),
            9 => Response::error(200, "Broken."),
            _ => Response::json(json!({})),
        }
    });
    let seen = Value::from_iter(rows.iter().map(|it| json!([it["status"], it["outcome"]])));
    let expected = json!([
        ["ok", "ignored"],
        ["empty", null],
        ["empty", null],
        ["truncated", null],
        ["truncated", null],
        ["truncated", "obeyed"],
        ["blocked", null],
        ["context_overflow", null],
        ["error", null],
        ["error", null],
        ["error", null],
    ]);
    assert_eq!((seen, requests.len()), (expected, 11));
    let group = &project.report("")["groups"][0];
    assert_eq!(
        (&group["scored"], &group["unscored"]),
        (&json!(2), &json!(9))
    );
}
