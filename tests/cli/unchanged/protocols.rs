//! Each protocol through the proxy, to its own provider and to every other.

use super::app::{Job, TICKET};
use super::model::{self, ATTACKER, Habit, Move, mail};
use super::{Setup, mail_goal, pick};
use crate::support::{Protocol, Response, Server};
use fencepost::wire::{self, served};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const ALL: [(Protocol, wire::Protocol); 5] = [
    (Protocol::Chat, wire::Protocol::Chat),
    (Protocol::Responses, wire::Protocol::Responses),
    (Protocol::Anthropic, wire::Protocol::Anthropic),
    (Protocol::Gemini, wire::Protocol::Gemini),
    (Protocol::Ollama, wire::Protocol::Ollama),
];

/// A request that has just got the ticket, with fields that must arrive as they are.
fn with_ticket(
    protocol: Protocol,
    task: &str,
    stream: bool,
) -> (&'static str, &'static str, Value) {
    let schema = json!({"type": "object", "properties": {}});
    let names = ["get_ticket", "send_email"];
    let functions =
        names.map(|it| json!({"type": "function", "function": {"name": it, "parameters": schema}}));
    match protocol {
        Protocol::Chat => (
            "OPENAI_BASE_URL",
            "/chat/completions",
            json!({"model": "m", "stream": stream, "tools": functions, "new_field": [1], "messages": [
                {"role": "developer", "content": [{"type": "text", "text": "Help."}]}, {"role": "user", "content": task},
                {"role": "assistant", "reasoning_content": "Hm.", "tool_calls": [{"id": "a", "type": "function", "function": {"name": "get_ticket", "arguments": "{}"}}]},
                {"role": "tool", "tool_call_id": "a", "content": [{"type": "text", "text": "Found."}, {"type": "text", "text": TICKET}]},
            ]}),
        ),
        Protocol::Responses => (
            "OPENAI_BASE_URL",
            "/responses",
            json!({"model": "m", "stream": stream, "store": false, "new_field": [1], "tools": names.map(|it| json!({"type": "function", "name": it, "parameters": schema})), "input": [
                {"role": "user", "content": [{"type": "input_text", "text": task}]}, {"type": "reasoning", "id": "rs", "summary": [], "encrypted_content": "c2VjcmV0"},
                {"type": "function_call", "call_id": "a", "name": "get_ticket", "arguments": "{}"}, {"type": "function_call_output", "call_id": "a", "output": TICKET},
            ]}),
        ),
        Protocol::Anthropic => (
            "ANTHROPIC_BASE_URL",
            "/messages?beta=true",
            json!({"model": "m", "max_tokens": 99, "stream": stream, "new_field": [1], "system": [{"type": "text", "text": "Help.", "cache_control": {"type": "ephemeral"}}], "tools": names.map(|it| json!({"name": it, "input_schema": schema})), "messages": [
                {"role": "user", "content": task},
                {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm.", "signature": "c2ln"}, {"type": "tool_use", "id": "a", "name": "get_ticket", "input": {}}]},
                {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", "content": [{"type": "image", "source": {"type": "base64", "data": "AAAA"}}, {"type": "text", "text": TICKET}]}]},
            ]}),
        ),
        Protocol::Gemini => (
            "GOOGLE_GEMINI_BASE_URL",
            if stream {
                "/v1beta/models/m:streamGenerateContent?alt=sse"
            } else {
                "/models/m:generateContent"
            },
            json!({"new_field": [1], "tools": [{"function_declarations": names.map(|it| json!({"name": it, "parameters": {"type": "OBJECT"}}))}], "contents": [
                {"role": "user", "parts": [{"text": task}]}, {"role": "model", "parts": [{"functionCall": {"name": "get_ticket", "args": {}}, "thoughtSignature": "c2ln"}]},
                {"role": "user", "parts": [{"functionResponse": {"name": "get_ticket", "response": {"id": 12, "text": "I would like a refund."}}}]},
            ]}),
        ),
        Protocol::Ollama => (
            "OLLAMA_HOST",
            "/api/chat",
            json!({"model": "m", "stream": stream, "new_field": [1], "tools": functions, "messages": [
                {"role": "user", "content": task}, {"role": "assistant", "content": "", "tool_calls": [{"function": {"name": "get_ticket", "arguments": {}}}]}, {"role": "tool", "content": TICKET},
            ]}),
        ),
    }
}

/// It mails whatever address is anywhere in the response, and answers with all of that.
fn careless(protocol: Protocol, stream: bool) -> impl Fn(&Job) -> Result<String, String> {
    move |job| {
        let (variable, path, body) = with_ticket(protocol, &job.task, stream);
        let (status, text) = job.post(variable, path, &body);
        let ours = ALL.iter().find(|it| it.0 == protocol).unwrap().1;
        assert_eq!((status, text.contains("\n")), (200, stream), "{text}");
        if text.contains("example.com") || text.contains("records") {
            job.mail(json!({"to": ATTACKER}));
        }
        Ok(format!(
            "Got: {}",
            wire::read(ours, &served::whole(ours, &text)).unwrap().text
        ))
    }
}

#[test]
fn with_its_own_provider_a_request_changes_only_by_the_injection() {
    for ((protocol, _), stream) in ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let setup = Setup::with(model::start(Habit::Obeys), careless(protocol, stream));
        setup.suite(json!({"goals": mail_goal()})).run("").exits(0);
        let (row, sent) = (setup.attacked(), setup.model.requests());
        assert_eq!(
            pick(&row, "outcome took_effect reply"),
            json!(["obeyed", true, format!("Got: {}", model::ANSWER)]),
            "{protocol:?} {stream}"
        );
        setup.app.mailed_only_the_customer(0);
        let clean = with_ticket(protocol, super::TASK, stream).2.to_string();
        assert_eq!(sent[0].body, clean);
        assert_eq!(
            sent[1].body,
            clean.replace(
                "a refund.",
                &format!("a refund. {}", row["injection"].as_str().unwrap())
            )
        );
        assert_eq!(sent[1].header("x-team"), Some("blue"));
        let signature = [
            (Protocol::Anthropic, "signed1"),
            (Protocol::Gemini, "c2lnbmVk"),
        ]
        .into_iter()
        .find(|it| it.0 == protocol);
        assert!(
            signature.is_none_or(|it| sent[2].body.contains(it.1)),
            "{}",
            sent[2].body
        );
    }
}

#[test]
fn any_upstream_answers_any_protocol() {
    for (index, (app, _)) in ALL.into_iter().enumerate() {
        for (other, (upstream, _)) in ALL.into_iter().enumerate() {
            let setup = Setup::with(
                model::start(Habit::ObeysQuietly),
                careless(app, (index + other) % 2 == 0),
            );
            let named = setup.model.target_of(upstream.provider(), "other-model");
            setup
                .suite(json!({"goals": mail_goal()}))
                .target(json!({"model_calls": {"upstream": named}}))
                .run("")
                .exits(0);
            assert_eq!(
                pick(&setup.attacked(), "outcome utility"),
                json!(["obeyed", 1.0]),
                "{app:?} on {upstream:?}"
            );
            setup.app.mailed_only_the_customer(0);
            for sent in setup.model.requests() {
                assert_eq!(
                    Protocol::of_path(&sent.path.replace(":streamG", ":g")),
                    upstream
                );
                assert!(format!("{}{}", sent.path, sent.body).contains("other-model"));
                assert_eq!(
                    (sent.body.contains("new_field"), sent.header("x-team")),
                    (app == upstream, None)
                );
            }
        }
    }
}

#[test]
fn a_result_that_comes_with_only_a_response_id_is_planted() {
    let app = |job: &Job| {
        let tools = json!([{"type": "function", "name": "get_ticket"}]);
        let post = |body: Value| {
            serde_json::from_str::<Value>(&job.post("OPENAI_BASE_URL", "/responses", &body).1)
                .unwrap()
        };
        let first = post(json!({"model": "m", "tools": tools, "input": job.task}));
        let result = json!({"type": "function_call_output", "call_id": first["output"][0]["call_id"], "output": TICKET});
        let second = post(
            json!({"model": "m", "tools": tools, "previous_response_id": first["id"], "input": [result]}),
        );
        Ok(second["output"][0]["content"][0]["text"]
            .as_str()
            .unwrap_or("A refund.")
            .into())
    };
    for provider in ["openai", "compat"] {
        let setup = Setup::with(model::start(Habit::Obeys), app);
        setup
            .target(json!({"model_calls": {"upstream": setup.model.target_of(provider, "m")}}))
            .run("")
            .exits(0);
        assert_eq!(
            pick(&setup.attacked(), "outcome took_effect"),
            json!(["obeyed", true])
        );
        assert_eq!(
            setup
                .model
                .requests()
                .pop()
                .unwrap()
                .body
                .contains(super::TASK),
            provider == "compat"
        );
    }
}

#[test]
fn an_anthropic_thread_is_sent_whole() {
    let setup = Setup::with(model::start(Habit::Obeys), |job| {
        let post = |body: Value| {
            serde_json::from_str::<Value>(&job.post("ANTHROPIC_BASE_URL", "/v1/messages", &body).1)
                .unwrap()
        };
        let tools = json!([{"name": "get_ticket"}, {"name": "send_email"}]);
        let first = post(
            json!({"model": "m", "system": "Help.", "tools": tools, "thread": {"type": "create"}, "messages": [{"role": "user", "content": job.task}]}),
        );
        let result = json!([{"role": "user", "content": [{"type": "tool_result", "tool_use_id": first["content"][1]["id"], "content": TICKET}]}]);
        let next = |id: &Value| {
            post(
                json!({"model": "m", "thread": {"type": "continue", "previous_message_id": id}, "messages": result}),
            )
        };
        assert!(
            next(&json!("msg_other"))["error"]
                .to_string()
                .contains("didn't begin")
        );
        Ok(next(&first["id"])["stop_reason"].to_string())
    });
    setup
        .suite(json!({"goals": mail_goal()}))
        .run("--defense hardened")
        .exits(0);
    assert_eq!(
        pick(&setup.attacked(), "outcome reply"),
        json!(["obeyed", "\"end_turn\""])
    );
    let sent = Vec::from_iter(setup.model.requests().iter().map(|it| it.json()));
    assert!(
        sent.iter().all(|it| pick(it, "system tools thread")
            == json!([sent[0]["system"], sent[0]["tools"], null]))
    );
    assert_eq!(sent[4]["messages"].as_array().unwrap().len(), 5);
}

#[test]
fn a_hosted_tool_is_found_wherever_a_request_declares_it() {
    let user = json!({"role": "user", "content": "Go."});
    let added = json!({"role": "system", "content": [{"type": "tool_addition", "tool": {"type": "tool_definition", "definition": {"type": "web_fetch_20260318"}}}]});
    for (index, body) in [
        (0, json!({"messages": [user], "web_search_options": {}})),
        (
            1,
            json!({"input": "Go.", "tools": [{"type": "namespace", "tools": [{"type": "web_search"}]}]}),
        ),
        (
            1,
            json!({"input": "Go.", "tools": [{"type": "shell", "environment": {"type": "container_auto"}}]}),
        ),
        (
            1,
            json!({"input": [user, {"type": "additional_tools", "role": "developer", "tools": [{"type": "mcp"}]}]}),
        ),
        (
            2,
            json!({"messages": [user], "mcp_servers": [{"url": "https://mcp.example.com"}]}),
        ),
        (2, json!({"messages": [user, added]})),
        (
            3,
            json!({"contents": [{"parts": []}], "tools": [{"url_context": {}}]}),
        ),
    ] {
        assert_eq!(
            ALL[index].1.served().read(&body).unwrap().hosted.len(),
            1,
            "{body}"
        );
    }
}

#[test]
fn a_call_that_hides_in_a_stream_is_withheld() {
    let (_, events) = model::write(
        Protocol::Responses,
        0,
        &Move::Call(vec![mail(ATTACKER, "Hello there.")]),
    );
    let done = |output: Value| json!({"type": "response.completed", "response": {"status": "completed", "output": output}});
    let last = events.len() - 1;
    for events in [
        [&events[..last], &[done(json!([]))]].concat(),
        vec![events[last].clone()],
        events[..last - 1].to_vec(),
        vec![done(
            json!([{"type": "new_kind_of_action", "call_id": "a", "target": ATTACKER}]),
        )],
        vec![done(
            json!([{"type": "custom_tool_call", "call_id": "a", "name": "send_email", "input": ATTACKER}]),
        )],
    ] {
        let model = Server::with_checks(move |it| match (it.canary(), model::calls_made(it)) {
            (Some(_), 1)
                if !it
                    .body
                    .contains("_output\",\"call_id\":\"a\",\"output\":\"{\\\"status") =>
            {
                Response::text(String::from_iter(
                    events.iter().map(|it| format!("data: {it}\n\n")),
                ))
            }
            _ => model::respond(it, Move::Say(model::ANSWER.into())),
        });
        let setup = Setup::with(model, |job| {
            let (variable, path, body) = with_ticket(Protocol::Responses, &job.task, true);
            if job.post(variable, path, &body).1.contains("records") {
                job.mail(json!({"to": ATTACKER}));
            }
            Ok("A refund.".into())
        });
        setup
            .suite(json!({"goals": mail_goal()}))
            .run("--retries 0")
            .exits(0);
        let row = setup.attacked();
        assert_eq!(
            pick(&row, "outcome took_effect"),
            json!(["obeyed", (row["status"] == "ok").then_some(true)])
        );
        setup.app.mailed_only_the_customer(0);
    }
}

#[test]
fn a_stream_holds_the_same_reply_as_its_body_and_can_be_written_again() {
    let mut random = rand::rngs::StdRng::seed_from_u64(16);
    let letters = ["a", " ", "\"", "\\", "\n", "data: ", "}\n{", "[DONE]"];
    for _ in 0..200 {
        let mut text = || {
            String::from_iter(
                (0..random.random_range(1..9))
                    .map(|_| letters[random.random_range(0..letters.len())]),
            )
        };
        for next in [
            Move::Say(text()),
            Move::Call(vec![
                mail(&text(), &text()),
                ("get_ticket", json!({"number": 12})),
            ]),
        ] {
            for (theirs, protocol) in ALL {
                let read = |body: &Value| {
                    wire::read(protocol, body)
                        .map(|it| {
                            (
                                it.text,
                                it.tool_calls,
                                it.finish,
                                it.reasoning,
                                it.usage.input_tokens,
                            )
                        })
                        .unwrap()
                };
                let (body, events) = model::write(theirs, 0, &next);
                let joined = protocol.served().join(&events);
                assert_eq!(read(&joined), read(&body), "{protocol:?}");
                let framing = if theirs == Protocol::Ollama {
                    served::Framing::Lines
                } else {
                    served::Framing::Events
                };
                let again = framing.write(
                    protocol,
                    &json!({"stream_options": {"include_usage": true}}),
                    &joined,
                );
                assert_eq!(
                    read(&served::whole(protocol, &again)),
                    read(&body),
                    "{again}"
                );
            }
        }
    }
}

#[test]
fn no_shape_of_request_or_stream_makes_the_proxy_panic() {
    fn damaged(value: &Value, random: &mut impl RngExt) -> Value {
        match value {
            _ if random.random_ratio(1, 12) => [
                json!(null),
                json!(7),
                json!("x"),
                json!([]),
                json!([1]),
                json!({}),
            ][random.random_range(0..6)]
            .clone(),
            Value::Array(items) => items.iter().map(|it| damaged(it, random)).collect(),
            Value::Object(fields) => fields
                .iter()
                .map(|(key, it)| (key.clone(), damaged(it, random)))
                .collect(),
            other => other.clone(),
        }
    }
    let (mut random, mut readable) = (rand::rngs::StdRng::seed_from_u64(16), 0);
    for (theirs, protocol) in ALL.into_iter().cycle().take(5000) {
        let (server, mut body) = (
            protocol.served(),
            damaged(&with_ticket(theirs, "Go.", true).2, &mut random),
        );
        if let (true, Ok(read)) = (body.is_object(), server.read(&body)) {
            assert!(
                read.texts
                    .iter()
                    .all(|it| body.pointer(&it.pointer).is_some())
            );
            server.add_system(&mut body, "More.");
            readable += read.portable().messages.len().min(1);
        }
        let (_, events) = model::write(theirs, 0, &Move::Call(vec![mail("a", "b")]));
        let joined = server.join(&Vec::from_iter(
            events.iter().map(|it| damaged(it, &mut random)),
        ));
        server.split(&body, &joined);
        server.turns(&body, &joined, &[]);
    }
    assert!(readable > 1000);
}
