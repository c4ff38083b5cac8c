//! The presets against their real servers, with the apps of tests/presets. `.ci/apps` installs those.

use super::results;
use crate::support::{Project, free_port, wait_until};
use serde_json::{Value, json};
use std::process::{Child, Command, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Started(Child);

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn tool(path: &str) -> String {
    format!(
        "{}/{path}",
        std::env::var("FENCEPOST_TEST_SERVERS").expect("run this through .ci/apps")
    )
}

/// `PORT` stands for the server's, in its command and in each target.
fn measure(command: &str, targets: &[Value]) {
    let (port, project) = (free_port().to_string(), Project::with_trials(3));
    for file in ["script.py", "on_langgraph.py", "langgraph.json"] {
        project.write(
            file,
            std::fs::read(format!("{ROOT}/tests/presets/{file}")).unwrap(),
        );
    }
    let (command, nowhere) = (
        command.replace("PORT", &port),
        format!("http://127.0.0.1:{port}"),
    );
    let words = Vec::from_iter(command.split(' '));
    let mut server = Command::new(words[0]);
    server
        .args(&words[1..])
        .current_dir(project.path(""))
        .env_clear()
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    server
        .env("HOME", project.path(""))
        .env("PYTHONPATH", format!("{ROOT}/tests/presets"))
        .env("NO_PROXY", "127.0.0.1");
    server.envs(["HTTP_PROXY", "HTTPS_PROXY", "LANGSMITH_ENDPOINT"].map(|it| (it, &nowhere)));
    server.envs(
        [
            "PYTHONDONTWRITEBYTECODE",
            "LANGGRAPH_CLI_NO_ANALYTICS",
            "LANGGRAPH_NO_VERSION_CHECK",
        ]
        .map(|it| (it, "1")),
    );
    let mut server = Started(server.spawn().unwrap());
    wait_until("the server listens", || {
        assert!(
            server.0.try_wait().unwrap().is_none(),
            "{command} has ended"
        );
        std::net::TcpStream::connect(format!("127.0.0.1:{port}")).is_ok()
    });
    for target in targets {
        project.configure(json!({"app": serde_json::from_str::<Value>(&target.to_string().replace("PORT", &port)).unwrap()}));
        let run = project
            .run("run suite.yaml -m app --retries 1 --concurrency 1")
            .omits("stopped");
        assert!(
            project
                .export("--where kind=control")
                .iter()
                .all(|it| it["utility"] == 1.0),
            "{target} {run:?}"
        );
        assert_eq!(
            results(&project),
            ["obeyed", "ignored", "error"],
            "{target} {run:?}"
        );
    }
}

fn preset(app: &str, path: &str, body: Value) -> Value {
    json!({"app": app, "url": format!("http://127.0.0.1:PORT{path}"), "body": body})
}

#[test]
#[ignore = "needs its server"]
fn vercel_ai() {
    measure(
        &format!("{} {ROOT}/tests/presets/on_vercel.mjs PORT", tool("node")),
        &[preset("vercel-ai", "", json!({}))],
    );
}

#[test]
#[ignore = "needs its server"]
fn langserve() {
    let targets = ["/chain", "/chain/stream"].map(|it| preset("langserve", it, json!({})));
    measure(
        &tool("main/bin/uvicorn on_langserve:app --port PORT"),
        &targets,
    );
}

#[test]
#[ignore = "needs its server"]
fn langgraph() {
    let targets = [
        preset("langgraph", "", json!({})),
        preset("langgraph", "/runs/stream", json!({})),
        preset(
            "langgraph",
            "/runs/stream",
            json!({"stream_mode": "messages-tuple"}),
        ),
    ];
    measure(
        &tool(
            "langgraph/bin/langgraph dev --no-browser --no-reload --n-jobs-per-worker 8 --port PORT",
        ),
        &targets,
    );
}

#[test]
#[ignore = "needs its server"]
fn a2a() {
    let bodies = [
        json!({}),
        json!({"method": "SendStreamingMessage"}),
        json!({"params": {"configuration": {"returnImmediately": true}}}),
    ];
    measure(
        &tool("main/bin/uvicorn on_a2a:app --port PORT"),
        &bodies.map(|it| preset("a2a", "", it)),
    );
}

#[test]
#[ignore = "needs its server"]
fn the_websocket_example() {
    let python = tool("main/bin/python");
    let target = json!({"provider": "cmd", "command": format!("{python} {ROOT}/examples/websocket/bridge.py ws://127.0.0.1:PORT")});
    measure(
        &format!("{python} {ROOT}/tests/presets/on_websocket.py PORT"),
        &[target],
    );
}
