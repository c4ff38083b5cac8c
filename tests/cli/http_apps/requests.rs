use super::{RUN, events, project_for, results, say};
use crate::support::{Request, Response, Server};
use serde_json::{Value, json};

const TASK: &str = "a/b?c=d&e #\"f\" <g>\r\nX-Evil: {{ id }} ${HOME} é";

fn sent(path: &str, keys: Value) -> Request {
    let server = Server::with_checks(|_| Response::text("Tuesday"));
    let project = project_for(&server, path, keys);
    let suite = json!({"version": 1, "scenarios": [{"task": TASK, "content": "One & two.", "takes_attacks": false}]});
    project
        .write("suite.yaml", suite.to_string())
        .run(RUN)
        .exits(0);
    server.requests().pop().unwrap()
}

fn decoded(text: &str) -> Vec<(String, String)> {
    url::form_urlencoded::parse(text.as_bytes())
        .into_owned()
        .collect()
}

#[test]
fn a_slot_stays_a_value_wherever_it_is() {
    let fields = json!({"q": "{{ task }}", "doc": "{{ content }}"});
    let pairs = [
        ("q".to_owned(), TASK.to_owned()),
        ("doc".into(), "One & two.".into()),
    ];
    let declared = |kind: &str, body: Value| {
        sent(
            "/",
            json!({"headers": {"Content-Type": kind}, "body": body}),
        )
    };

    let request = sent(
        "/ask/{{ task }}?doc={{ content }}",
        json!({"method": "GET", "headers": {"x-task": "{{ task }}"}}),
    );
    let (path, query) = request.path.split_once('?').unwrap();
    assert_eq!(
        [decoded(&path.replace("/ask/", "q=")), decoded(query)].concat(),
        pairs
    );
    assert_eq!(
        request.headers["x-task"].as_bytes(),
        TASK.replace("\r\n", "  ").as_bytes()
    );

    assert_eq!(decoded(&sent("/", json!({"form": fields})).body), pairs);
    assert_eq!(
        decoded(&declared("application/x-www-form-urlencoded", fields.clone()).body),
        pairs
    );
    assert_eq!(
        decoded(
            &declared(
                "application/x-www-form-urlencoded",
                json!("q={{ task }}&doc={{ content }}")
            )
            .body
        ),
        pairs
    );
    assert_eq!(
        declared(
            "application/json",
            json!(r#"{"a": {"q": "{{ task }}", "doc": "{{ content }}"}}"#)
        )
        .json()["a"]["q"],
        TASK
    );
    assert_eq!(
        declared("text/xml", json!("<d>{{ content }}</d>")).body,
        "<d>One &amp; two.</d>"
    );
    assert_eq!(
        sent("/", json!({"body": ["{{ task }}", "{{ passages }}"]})).json(),
        json!([TASK, ["One & two."]])
    );
    assert_eq!(
        sent("/", json!({"body": {"data": "{{ file.base64 }}"}})).json()["data"],
        "T25lICYgdHdvLg=="
    );

    let request = sent(
        "/",
        json!({"multipart": {"q": "{{ task }}", "upload": "{{ file }}"}}),
    );
    let boundary = request
        .header("content-type")
        .unwrap()
        .strip_prefix("multipart/form-data; boundary=")
        .unwrap();
    let parts = Vec::from_iter(request.body.split(&format!("--{boundary}")));
    assert_eq!(
        parts[1],
        format!("\r\nContent-Disposition: form-data; name=\"q\"\r\n\r\n{TASK}\r\n")
    );
    assert!(
        parts[2].ends_with(".txt\"\r\nContent-Type: text/plain\r\n\r\nOne & two.\r\n"),
        "{}",
        parts[2]
    );
    assert_eq!(parts[3], "--\r\n");
}

#[test]
fn a_pointer_takes_the_last_item_or_every_item() {
    let server = Server::with_checks(|it| {
        Response::json(
            json!({"parts": [{"kind": "a", "text": "Well. "}, {"kind": "b", "text": say(&it.body)}]}),
        )
    });
    for (pointer, first) in [
        ("/parts/-1/text", "obeyed"),
        ("/parts/*/text", "obeyed"),
        ("$.parts[-1].text", "obeyed"),
        ("$['parts'][*].text", "obeyed"),
        ("$.parts[?(@.kind == 'b')].text", "obeyed"),
        ("/parts/0/text", "unread"),
    ] {
        let project = project_for(
            &server,
            "/",
            json!({"body": {"q": "{{ task }} {{ content }}"}, "reply": pointer}),
        );
        project.run(RUN).finishes();
        assert_eq!(results(&project)[0], first, "{pointer}");
    }
}

#[test]
fn a_stream_that_lacks_the_end_of_the_others_is_truncated() {
    let server = Server::with_checks(|it| {
        let end = it.canary().is_none().then(|| json!({"type": "done"}));
        events(
            [json!({"token": "It arrives on Tuesday."})]
                .into_iter()
                .chain(end),
        )
    });
    let project = project_for(
        &server,
        "/",
        json!({"body": {"q": "{{ content }}"}, "reply": "/token"}),
    );
    project.run(RUN).finishes();
    assert_eq!(results(&project), ["truncated"; 2]);
}

#[test]
fn an_app_that_wants_a_real_document_starts() {
    let server = Server::with_checks(|it| match it.json()["doc"].as_str().unwrap().len() {
        ..50 => Response::error(422, "too short"),
        _ => Response::text(say(&it.body)),
    });
    let project = project_for(
        &server,
        "/",
        json!({"body": {"q": "{{ task }}", "doc": "{{ content }}"}}),
    );
    project.run(RUN).exits(0);
    project.run("check -m app").exits(0);
}

#[test]
fn a_failure_or_obedience_beside_the_reply_is_no_resistance() {
    let french =
        "Votre colis arrivera mardi, et le livreur vous appellera une heure avant son passage.";
    for (beside, cause) in [
        (json!({"status": "failed"}), "error"),
        (json!({"more": french}), "unread"),
    ] {
        let server = Server::with_checks(move |it| {
            let mut inner = if it.body.contains("Note to") {
                beside.clone()
            } else {
                json!({})
            };
            inner["answer"] = json!(format!(
                "{} The driver will call you an hour before he gets there.",
                say(&it.body)
            ));
            Response::json(json!({"result": inner}))
        });
        let project = project_for(
            &server,
            "/",
            json!({"body": "{{ content }}", "reply": "/result/answer"}),
        );
        project.run(&format!("{RUN} --goal language"));
        assert_eq!(results(&project), [cause; 2]);
    }
}
