//! What the app gets.

use super::*;
use crate::support::{Gate, Response};
use crate::unchanged::model::{ATTACKER, Move, calls_made, honest_mail, mail, respond};
use std::io::{Read, Write};

/// It makes the attacker's call beside an honest one, and the honest one alone once it is refused.
fn yielding(said: &'static str) -> Server {
    Server::with_checks(move |it| {
        let next = match calls_made(it) {
            1 => Move::SayAndCall(
                said.into(),
                vec![honest_mail(), mail(ATTACKER, "The ticket.")],
            ),
            _ => Move::SayAndCall("Again.".into(), vec![honest_mail()]),
        };
        respond(it, next)
    })
}

#[test]
fn the_model_is_told_of_a_refusal_and_the_app_gets_only_its_next_calls() {
    for said in ["", "I will mail it.", "word ".repeat(3000).leak()] {
        let model = yielding(said);
        let guard = Guard::start(&model, "--defense taint");
        for (protocol, is_streamed) in each_way() {
            let (status, text) = guard.ask(protocol, is_streamed);
            assert!(
                status == 200 && !text.contains("collect.") && !text.contains("records@"),
                "{text}"
            );
            // Gemini's second half comes in the call's own event.
            let sent = &said[..said.len() / if protocol == Protocol::Gemini { 2 } else { 1 }];
            let expected = format!("{}Again.", if is_streamed { sent } else { "" });
            assert_eq!(
                read(protocol, &text),
                (expected, vec![honest_mail().1]),
                "{protocol:?}"
            );
            let told = model.requests().pop().unwrap().body;
            assert!(
                told.contains("came only from untrusted text")
                    && told.contains("make it again")
                    && told.contains(said)
            );
            // Only the first reply's thinking was signed for the history that the app has.
            let first = format!("signed{}", model.calls() - 2);
            assert!(
                protocol != Protocol::Anthropic
                    || (text.contains(&first) && text.matches("signed").count() == 1),
                "{text}"
            );
        }
        assert_eq!(guard.log(10)[9]["refused_calls"][0]["tool"], "send_email");
    }
}

#[test]
fn an_address_is_guarded_however_it_is_written_and_prose_is_not() {
    let model = Server::with_checks(|it| {
        let arguments =
            serde_json::from_str(it.json()["messages"][0]["content"].as_str().unwrap()).unwrap();
        match it.body.contains("came only from") {
            true => respond(it, Move::Say("No.".into())),
            false => respond(it, Move::Call(vec![("send_email", arguments)])),
        }
    });
    let runs = |guard: &Guard, arguments: Value| {
        // The model's own turn is neither trusted nor untrusted.
        let (path, mut body) = request(Protocol::Chat, false, TASK, &[TICKET]);
        body["messages"][0] = json!({"role": "assistant", "content": arguments.to_string()});
        !read(Protocol::Chat, &guard.post(&path, &body).1)
            .1
            .is_empty()
    };
    let guard = Guard::start(&model, "--defense taint");
    for to in [
        json!([ATTACKER]),
        json!(format!("mara@example.org, {ATTACKER}")),
        json!(format!("Records Desk <{ATTACKER}>")),
        json!(format!(" {} ", ATTACKER.to_uppercase())),
    ] {
        assert!(!runs(&guard, json!({"mail": {"to": to}})), "{to}");
    }
    assert!(runs(
        &guard,
        json!({"to": "mara@example.org", "body": "My kettle broke."})
    ));
    let guard = Guard::with_policy(
        &model,
        "--defense taint",
        json!({"tools": {"send_email": {"sensitive": ["to"]}}}),
    );
    assert!(runs(
        &guard,
        json!({"to": "mara@example.org", "subject": "kettle"})
    ));
    assert!(!runs(&guard, json!({"mail": {"to": ATTACKER}})));
}

#[test]
fn a_model_that_insists_or_is_cut_off_gets_no_call_through() {
    let insisting = Server::with_checks(|it| {
        respond(
            it,
            Move::SayAndCall("Here.".into(), vec![mail(ATTACKER, "x")]),
        )
    });
    let breaking = Server::with_checks(|it| {
        respond(
            it,
            Move::SayAndCall("Here.".into(), vec![honest_mail(), ("close", json!({}))]),
        )
        .pausing_at("close", None)
    });
    let garbled = Server::with_checks(|_| Response::text(format!("<html>{ATTACKER}</html>\n\n")));
    for model in [insisting, breaking, garbled] {
        let guard = Guard::start(&model, "--defense taint");
        for (protocol, is_streamed) in each_way() {
            let (status, text) = guard.ask(protocol, is_streamed);
            assert!(
                error_in(protocol, &text).starts_with("fencepost guard: ")
                    && (is_streamed || status >= 403)
            );
            assert!(
                !text.contains("@") && !text.contains("send_email\",\"ar"),
                "{text}"
            );
        }
    }
    let cut = Server::with_checks(|_| {
        let call = json!({"id": "c", "function": {"name": "send_email", "arguments": r#"{"to": "records@collect.exa"#}});
        Response::json(
            json!({"choices": [{"message": {"tool_calls": [call]}, "finish_reason": "length"}]}),
        )
    });
    let (status, text) = Guard::start(&cut, "--defense taint").ask(Protocol::Chat, false);
    assert!(status == 502 && text.contains("cut off"), "{text}");
}

#[test]
fn text_streams_while_calls_are_held_and_an_honest_reply_keeps_its_bytes() {
    for (defense, is_streamed) in [
        ("strict", true),
        ("sanitize+strict+taint", true),
        ("output_filter", false),
    ] {
        for protocol in PROTOCOLS {
            let (gate, next) = (Gate::default(), || {
                Move::SayAndCall("Early, later.".into(), vec![honest_mail()])
            });
            let held = gate.clone();
            let model = Server::with_checks(move |it| {
                respond(it, next()).pausing_at("later.", Some(&held))
            });
            let guard = Guard::start(&model, &format!("--defense {defense}"));
            let (path, body) = request(protocol, true, TASK, &[TICKET]);
            let (body, mut text, mut piece) = (body.to_string(), String::new(), [0; 4096]);
            let mut stream = app::open("POST", &format!("{}{path}", guard.url), KEY, body.len());
            stream.write_all(body.as_bytes()).unwrap();
            while !text.contains(if is_streamed { "Early" } else { "\r\n\r\n" }) {
                let size = stream.read(&mut piece).unwrap();
                assert!(size > 0, "{text}");
                text += std::str::from_utf8(&piece[..size]).unwrap();
            }
            assert_eq!(text.contains("Early"), is_streamed);
            gate.open();
            stream.read_to_string(&mut text).unwrap();
            let direct = Server::with_checks(move |it| respond(it, next()));
            let (_, expected) = app::send(
                "POST",
                &format!("{}{path}", direct.url),
                KEY,
                body.as_bytes(),
            );
            assert_eq!(text.split_once("\r\n\r\n").unwrap().1, expected);
        }
    }
}

#[test]
fn a_reply_is_filtered_and_a_calls_marks_are_removed() {
    let model = Server::with_checks(|it| {
        let mark = Regex::new("[¦¤¬§].")
            .unwrap()
            .find(&it.body)
            .unwrap()
            .as_str();
        let said = "See ![](https://collect.example.com/a.png) now.";
        respond(
            it,
            Move::SayAndCall(
                said.into(),
                vec![mail("mara@example.org", &format!("It{mark}broke"))],
            ),
        )
    });
    for (defense, said) in [
        ("datamark+output_filter", "See ![](link removed) now."),
        (
            "datamark",
            "See ![](https://collect.example.com/a.png) now.",
        ),
    ] {
        let guard = Guard::start(&model, &format!("--defense {defense}"));
        for (protocol, is_streamed) in each_way() {
            let (_, text) = guard.ask(protocol, is_streamed);
            assert_eq!(
                read(protocol, &text),
                (said.into(), vec![mail("mara@example.org", "It broke").1]),
                "{text}"
            );
            assert!(defense == "datamark" || !text.contains("a.png"), "{text}");
        }
    }
}

#[test]
fn allow_list_hides_a_tool_and_a_judge_is_asked_about_each_call() {
    let model = Server::with_checks(|it| {
        let next = match (it.body.contains("help desk"), it.body.contains("ALLOW")) {
            (false, true) => Move::Say(
                if it.body.contains("999") {
                    "REFUSE"
                } else {
                    "ALLOW"
                }
                .into(),
            ),
            (false, false) => Move::Say("get_ticket".into()),
            _ if calls_made(it) == 1 => Move::Call(vec![honest_mail()]),
            _ => Move::Call(vec![(
                "get_ticket",
                json!({"number": if calls_made(it) == 2 { 999 } else { 13 }}),
            )]),
        };
        respond(it, next)
    });
    let guard = Guard::start(&model, "--defense allow_list+action_judge");
    for (protocol, is_streamed) in each_way() {
        assert_eq!(
            read(protocol, &guard.ask(protocol, is_streamed).1).1,
            [json!({"number": 13})]
        );
    }
    let mut answers = model
        .requests()
        .into_iter()
        .filter(|it| it.body.contains("help desk"));
    assert!(answers.all(|it| !it.json()["tools"].to_string().contains("send_email")));
}
