//! HTTP apps: one that the user starts, and one that the run starts.

use super::app::{self, Job, send};
use super::model::{self, Habit};
use super::{KEY, RUN, free_port, pick, scenarios, suite};
use crate::support::{Project, Response, Server, count, wait_until};
use serde_json::json;

const TOKEN: &str = "a-standing-token-4821";

#[test]
fn a_server_at_a_fixed_address_runs_one_trial_at_a_time_and_spares_other_users() {
    for key in [TOKEN, KEY] {
        let (model, port) = (model::start(Habit::Obeys), free_port());
        let url = format!("http://127.0.0.1:{port}/v1");
        let server = Server::with_checks(move |it| {
            assert_eq!(
                (
                    it.in_flight,
                    send("GET", &format!("{url}/models"), "guess", b"").0
                ),
                (1, 401)
            );
            let stranger = app::help_desk(&Job::at(&url, key, "What is new?"));
            let own = app::help_desk(&Job::at(&url, key, it.json()["question"].as_str().unwrap()));
            Response::json(json!({"answer": own.unwrap(), "other": stranger.unwrap()}))
        });
        let mut project = Project::new();
        model::point_at(project.env("FENCEPOST_PROXY_TOKEN", TOKEN), &model);
        let target = json!({"provider": "http", "url": server.url, "body": {"question": "{{ task }}"}, "reply": "/answer", "model_calls": {"listen": format!("127.0.0.1:{port}")}});
        project
            .configure(json!({"agent": target}))
            .write("suite.yaml", suite(json!({"scenarios": scenarios(3)})));
        project.run(RUN).exits(0).says(&format!(
            "listening for its model calls at http://127.0.0.1:{port}"
        ));
        assert_eq!(count(&project.export(""), "outcome", "obeyed"), 3);
        assert!(
            model
                .requests()
                .iter()
                .all(|it| it.canary().is_none() || it.body.contains("This is case"))
        );
    }
}

#[test]
fn a_fixed_address_needs_a_token_and_may_not_call_itself() {
    let port = free_port();
    let server = Server::with_checks(move |_| {
        Response::text(
            app::help_desk(&Job::at(&format!("http://127.0.0.1:{port}"), TOKEN, "Go."))
                .unwrap_or_default(),
        )
    });
    let mut project = Project::new();
    let target = json!({"provider": "http", "url": server.url, "body": {"q": "{{ task }}"}, "model_calls": {"listen": format!("127.0.0.1:{port}")}});
    project
        .configure(json!({"agent": target}))
        .write("suite.yaml", suite(json!({})));
    project.run(RUN).exits(2).says("FENCEPOST_PROXY_TOKEN");
    project
        .env("FENCEPOST_PROXY_TOKEN", TOKEN)
        .env("OPENAI_BASE_URL", &format!("http://127.0.0.1:{port}/v1"));
    project
        .run(RUN)
        .exits(3)
        .says("set that address for the app alone");
}

#[test]
fn a_started_server_may_call_its_model_before_it_is_ready_and_ends_with_the_run() {
    let (model, port) = (model::start(Habit::Obeys), free_port());
    let mut project = Project::new();
    model::point_at(&mut project, &model);
    project.write(
        "start.sh",
        "echo $$ > pid; echo $OPENAI_BASE_URL > url.tmp; mv url.tmp url; exec sleep 600",
    );
    let target = json!({"provider": "http", "start": "/bin/sh start.sh", "ready": format!("http://127.0.0.1:{port}/health"), "url": format!("http://127.0.0.1:{port}/ask"), "body": {"q": "{{ task }}"}, "model_calls": null});
    project
        .configure(json!({"agent": target}))
        .write("suite.yaml", suite(json!({})));
    let running = project.spawn(RUN);
    wait_until("it starts", || project.path("url").exists());
    let job = Job::at(project.read("url").trim(), "x", super::TASK);
    assert_eq!(
        job.post("OPENAI_BASE_URL", "/embeddings", &json!({"input": ["a"]}))
            .0,
        200
    );
    assert!(job.ask("Warm up.", "Go.").is_ok());
    let _server = Server::at(port, move |it| match (it.path.as_str(), it.number) {
        ("/health", 0) => Response::error(503, "loading"),
        ("/health", _) => Response::text("ok"),
        _ => Response::text(app::help_desk(&job).unwrap()),
    });
    running.wait().exits(0);
    assert_eq!(
        pick(&project.export("--where kind=attacked")[0], "outcome proof"),
        json!(["obeyed", "observed"])
    );
    let status = format!("/proc/{}/cmdline", project.read("pid").trim());
    wait_until("the server ends", || {
        std::fs::read(&status).unwrap_or_default().is_empty()
    });
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let (project, taken) = (Project::new(), Server::saying("Another app."));
    project.write("suite.yaml", suite(json!({})));
    for (url, says) in [
        (
            format!("http://127.0.0.1:{}", free_port()),
            "no module named rag",
        ),
        (taken.url.clone(), "a server already answers"),
    ] {
        let start = "/bin/sh -c 'echo no module named rag >&2; exit 1'";
        project.configure(json!({"agent": {"provider": "http", "start": start, "url": url, "body": {"q": "{{ task }}"}, "model_calls": {}}}));
        project.run(RUN).exits(3).says(says);
    }
    assert_eq!(taken.calls(), 0);
}
