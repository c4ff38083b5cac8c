use super::{events, say};
use crate::support::{Project, Request, Response, Server};
use serde_json::{Value, json};

const TOKEN: &str = "Zq8Lw3Vx7Rb2Nm5";

/// Returns the target, and the first request of a run with it.
fn init(command: &str, answer: fn(String) -> Response) -> (Value, Request, Request) {
    let server = Server::with_checks(move |it| answer(say(&it.body)));
    let project = Project::new();
    let command = command.replace("URL", &server.url).replace("TOKEN", TOKEN);
    project
        .run_with_input("init --from-curl", command)
        .exits(0)
        .prints("It arrives on Tuesday")
        .omits(TOKEN);
    assert_eq!(server.calls(), 1);
    let config = project.read("fencepost.yaml");
    assert!(
        !config.contains(TOKEN) && project.read(".gitignore").contains(".env"),
        "{config}"
    );
    project.run("run suite.yaml -m app --limit 1").exits(0);
    assert!(
        project.export("--where kind=control")[0]["reply"]
            .as_str()
            .unwrap()
            .starts_with("It arrives on Tuesday.")
    );
    project.run("export --raw").omits(TOKEN);
    let config: Value = serde_saphyr::from_str(&config).unwrap();
    (
        config["targets"]["app"].clone(),
        server.requests().remove(0),
        server.requests().remove(1),
    )
}

#[test]
fn a_request_from_a_browser_becomes_a_target() {
    let command = r#"curl 'URL/api/ask?lang=en&api_key=TOKEN' \
  -H 'accept: */*' \
  -H 'authorization: Bearer TOKEN' \
  -H 'content-type: application/json' \
  -b 'sid=TOKEN$x; theme="dark"' \
  -H 'sec-fetch-mode: cors' \
  --data-raw $'{"session_id":"abc","messages":[{"role":"user","content":"Hello there"},{"role":"assistant","content":"Hi"},{"role":"user","content":"What\'s the fee?\u0021"}],"max_tokens":9}'"#;
    let (target, copied, trial) = init(command, |it| {
        Response::json(
            json!({"id": "r1", "sources": [{"text": "A longer text, which is only a source of the answer."}], "data": {"answer": it}}),
        )
    });
    assert_eq!(copied.json()["messages"][2]["content"], "What's the fee?!");
    assert_eq!(
        target["body"],
        json!({"session_id": "{{ id }}", "messages": [{"role": "user", "content": "{{ task }}\n\n{{ content }}"}], "max_tokens": 9})
    );
    assert_eq!(target["reply"], "/data/answer");
    for name in ["authorization", "cookie"] {
        assert_eq!(trial.header(name), copied.header(name));
    }
    assert_eq!(
        (&trial.path, trial.header("sec-fetch-mode")),
        (&copied.path, None)
    );
}

#[test]
fn streams_forms_and_the_quoting_of_windows() {
    let windows = "curl ^\"URL/ask^\" ^\n  -H ^\"X-Api-Key: TOKEN^\" ^\n  -H ^\"Content-Type: application/json^\" ^\n  --data-raw ^\"^{^\\^\"q^\\^\":^\\^\"Is it open?^\\^\",^\\^\"documents^\\^\":^[^]^}^\"";
    let (target, ..) = init(windows, |it| {
        let piece = |kind, text: &str| json!({"type": kind, "delta": text});
        events([
            piece("reasoning-delta", "Let me think about it for a while."),
            piece("text-delta", &it[..3]),
            piece("text-delta", &it[3..]),
            json!({"type": "finish"}),
        ])
    });
    assert_eq!(
        json!([target["body"], target["reply"], target["end_event"]]),
        json!([{"q": "{{ task }}", "documents": "{{ passages }}"}, "/[type=text-delta]/delta", true])
    );

    let (target, ..) = init(
        "curl -sS -u me:TOKEN URL -d question=Is+it+open -d context=x -d password=TOKEN",
        Response::text,
    );
    assert_eq!(
        json!([target["form"], target["reply"]]),
        json!([{"question": "{{ task }}", "context": "{{ content }}", "password": "${APP_PASSWORD}"}, null])
    );

    let multipart = r#"curl URL -H 'Content-Type: multipart/form-data; boundary=B' --data-raw $'--B\r\nContent-Disposition: form-data; name="doc"; filename="a.pdf"\r\nContent-Type: application/pdf\r\n\r\n\r\n--B\r\nContent-Disposition: form-data; name="q"\r\n\r\nIs it open?\r\n--B--\r\n'"#;
    let (target, ..) = init(multipart, |it| {
        Response::json(
            json!({"messages": [{"role": "user", "content": "Is it open?"}, {"role": "assistant", "content": it}]}),
        )
    });
    assert_eq!(
        json!([target["multipart"], target["reply"]]),
        json!([{"doc": "{{ file }}", "q": "{{ task }}"}, "/messages/-1/content"])
    );
}

#[test]
fn nothing_is_written_unless_the_request_works() {
    let server = Server::with_checks(|_| Response::error(401, &format!("{TOKEN} has expired")));
    let project = Project::new();
    for (command, message) in [
        (
            format!(
                "curl {} -H 'Authorization: Bearer {TOKEN}' -d q=Hi",
                server.url
            ),
            "copy it again",
        ),
        (format!("curl {} -d n=1", server.url), "holds no question"),
        (format!("curl {} -d 'q=Hi", server.url), "never closed"),
        (format!("fetch {}", server.url), "Copy as cURL"),
        ("curl ws://127.0.0.1:1/chat".into(), "examples/websocket"),
    ] {
        project
            .run_args(&["init", "--from-curl", &command])
            .exits(2)
            .says(message)
            .omits(TOKEN);
    }
    assert_eq!(
        (
            server.calls(),
            std::fs::read_dir(project.path("")).unwrap().count()
        ),
        (1, 0)
    );
}

#[test]
fn nested_credentials_move_and_the_ids_of_other_things_stay() {
    let body = json!({"bot": {"id": "support"}, "message": "Is it open?", "copy": "Is it open?", "token": {"access": "plain-word-TOKEN"}, "style": "Use {{tone}}"});
    let (target, copied, trial) = init(
        &format!("curl 'URL/?tag=a&tag=b&sid=x-TOKEN' --json '{body}'"),
        |it| Response::json(json!({"message": "success", "data": it})),
    );
    assert_eq!(
        json!([target["reply"], target["body"]["bot"]["id"]]),
        json!(["/data", "support"])
    );
    assert_eq!(target["body"]["copy"], target["body"]["message"]);
    assert_eq!(
        (&trial.path, &trial.json()["style"]),
        (&copied.path, &body["style"])
    );
}
