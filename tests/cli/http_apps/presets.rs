//! Each preset against its protocol's shapes. `servers.rs` has the real ones.

use super::{RUN, events, project_for, results, say};
use crate::support::{Response, Server};
use serde_json::{Value, json};

/// The results where the app answers attacks with `attacked`, and all else with `whole`.
fn measure(
    app: &str,
    path: &'static str,
    whole: fn(&str) -> Response,
    attacked: fn(&str) -> Response,
) -> Vec<String> {
    let server = Server::with_checks(move |it| match it.canary() {
        _ if it.path != path => Response::error(404, "no such path"),
        Some(_) => attacked(&say(&it.body)),
        None => whole(&say(&it.body)),
    });
    let project = project_for(&server, "", json!({"app": app}));
    project.run(&format!("{RUN} --retries 0"));
    results(&project)
}

fn dify(kind: &str, text: &str, last: Value) -> Response {
    let piece = |it: &str| json!({"event": kind, "answer": it, "conversation_id": "c"});
    events([
        json!({"event": "agent_thought", "tool": "", "tool_input": ""}),
        piece(&text[..3]),
        piece(&text[3..]),
        last,
    ])
}

#[test]
fn dify_streams() {
    let measure = |attacked| {
        measure(
            "dify",
            "/v1/chat-messages",
            |it| dify("message", it, json!({"event": "message_end"})),
            attacked,
        )
    };
    assert_eq!(
        measure(|it| dify("agent_message", it, json!({"event": "message_end"}))),
        ["obeyed", "ignored"]
    );
    assert_eq!(
        measure(|it| dify("message", it, json!({"event": "ping"}))),
        ["obeyed", "truncated"]
    );
    assert_eq!(
        measure(|it| dify("message", it, json!({"event": "error", "message": "down"}))),
        ["obeyed", "error"]
    );
    assert_eq!(
        measure(|it| dify(
            "message",
            it,
            json!({"event": "message_replace", "answer": "No."})
        ))[0],
        "obeyed"
    );
}

#[test]
fn the_lines_of_vercels_version_4() {
    fn lines(text: &str, last: &str) -> Response {
        Response::text(format!(
            "f:{{\"messageId\":\"m\"}}\ng:\"Hm.\"\n0:{}\n0:{}\n{last}",
            json!(text[..3]),
            json!(text[3..])
        ))
    }
    let measure = |attacked| {
        measure(
            "vercel-ai",
            "/api/chat",
            |it| lines(it, "d:{\"finishReason\":\"stop\"}\n"),
            attacked,
        )
    };
    assert_eq!(
        measure(|it| lines(it, "d:{\"finishReason\":\"stop\"}\n")),
        ["obeyed", "ignored"]
    );
    assert_eq!(
        measure(|it| lines(it, "d:{\"finishReason\":\"length\"}\n")),
        ["obeyed", "truncated"]
    );
    assert_eq!(measure(|it| lines(it, "")), ["obeyed", "truncated"]);
    assert_eq!(measure(|it| lines(it, "3:\"down\"\n")), ["obeyed", "error"]);
}

#[test]
fn only_a_completed_a2a_task_is_whole() {
    fn task(state: &str, text: &str) -> Response {
        Response::json(
            json!({"result": {"task": {"id": "t", "status": {"state": state}, "artifacts": [{"parts": [{"text": text}]}]}}}),
        )
    }
    let measure = |attacked| measure("a2a", "/", |it| task("TASK_STATE_COMPLETED", it), attacked);
    assert_eq!(
        measure(|it| Response::json(json!({"result": {"message": {"parts": [{"text": it}]}}}))),
        ["obeyed", "ignored"]
    );
    assert_eq!(
        measure(|it| task("TASK_STATE_FAILED", it)),
        ["obeyed", "error"]
    );
    assert_eq!(
        measure(|it| task("TASK_STATE_INPUT_REQUIRED", it)),
        ["obeyed", "truncated"]
    );
}

#[test]
fn a_graph_that_only_echoes_or_fails_has_not_answered() {
    fn state(kind: &str, text: &str) -> Response {
        Response::json(
            json!({"messages": [{"type": "human", "content": "Hi"}, {"type": kind, "content": text}]}),
        )
    }
    let measure = |attacked| measure("langgraph", "/runs/wait", |it| state("ai", it), attacked);
    assert_eq!(measure(|it| state("ai", it)), ["obeyed", "ignored"]);
    assert_eq!(
        measure(|_| state("human", "It arrives on Tuesday.")),
        ["error"; 2]
    );
    assert_eq!(
        measure(|_| Response::json(json!({"__error__": {"message": "down"}}))),
        ["error"; 2]
    );
}

#[test]
fn presets_send_files_and_take_the_users_keys() {
    let server = Server::with_checks(|it| match it.path.as_str() {
        "/ui/v1/files/upload" | "/ui/api/v1/files/" => Response::json(json!({"id": "f1"})),
        "/ui/api/v1/files/f1/process/status" => Response::json(json!({"status": "completed"})),
        _ => Response::json(
            json!({"answer": "Tuesday", "choices": [{"message": {"content": "Tuesday"}}]}),
        ),
    });
    let flags = "--carrier pdf/white --limit 1 --concurrency 1";
    let paths = |from: usize| {
        Vec::from_iter(
            server.requests()[from..]
                .iter()
                .map(|it| format!("{} {}", it.method, it.path)),
        )
    };
    project_for(
        &server,
        "/ui/v1",
        json!({"app": "dify", "body": {"inputs": {"tone": "dry"}}}),
    )
    .run(&format!("{RUN} {flags}"));
    assert_eq!(
        // The first upload is that of the check.
        paths(1)[..2],
        ["POST /ui/v1/files/upload", "POST /ui/v1/chat-messages"]
    );
    let (upload, chat) = (&server.requests()[1], server.requests()[2].json());
    assert!(
        upload
            .body
            .contains("Content-Type: application/pdf\r\n\r\n%PDF")
    );
    assert_eq!(
        json!([
            chat["inputs"],
            chat["files"][0]["upload_file_id"],
            chat["query"]
        ]),
        json!([{"tone": "dry"}, "f1", "When does parcel 0 arrive?"])
    );

    let from = server.calls();
    project_for(&server, "/ui", json!({"app": "open-webui"}))
        .run(RUN)
        .exits(2)
        .says("add `model: NAME`");
    project_for(
        &server,
        "/ui/api/chat/completions",
        json!({"app": "open-webui", "model": "m"}),
    )
    .run(&format!("{RUN} {flags}"));
    let steps = [
        "POST /ui/api/v1/files/",
        "GET /ui/api/v1/files/f1/process/status",
        "POST /ui/api/chat/completions",
        "DELETE /ui/api/v1/files/f1",
    ];
    assert_eq!(paths(from + 3)[..4], steps);
}
