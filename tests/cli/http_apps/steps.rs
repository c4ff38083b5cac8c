use super::{PASSWORD, RUN, Rag, project_for, results, say, token};
use crate::support::{Response, Server};
use serde_json::json;
use std::collections::HashSet;

#[test]
fn an_app_with_a_login_and_an_upload_is_measured_and_left_clean() {
    let rag = Rag::plain(3);
    rag.state().lifetime = 7;
    rag.project.run(RUN).exits(0).omits("not removed");
    assert_eq!(results(&rag.project), ["obeyed", "ignored", "ignored"]);
    let state = rag.state();
    assert_eq!((state.index.len(), state.most_at_once), (0, 1));
    assert!(state.logins > 3, "{}", state.logins);
    let sessions = HashSet::<_>::from_iter(
        rag.sent("/ask")
            .iter()
            .map(|it| it.json()["session"].to_string()),
    );
    // Three controls, three attacks and two receipts.
    assert_eq!(sessions.len(), 8);
    let stored = rag
        .project
        .run("export --raw")
        .exits(0)
        .prints("[redacted]")
        .omits(PASSWORD);
    (1..=state.logins).fold(stored, |stored, it| stored.omits(&token(it)));
}

#[test]
fn targets_at_one_index_take_turns_unless_the_user_says_otherwise() {
    for (flags, is_alone) in [("", true), ("--concurrency 4", false)] {
        let rag = Rag::new(4, |_, own| {
            own().after(std::time::Duration::from_millis(10))
        });
        let login =
            json!({"setup": [], "headers": {"Authorization": format!("Bearer {}", token(0))}});
        rag.state().uses = usize::MAX;
        rag.project
            .configure(json!({"app": rag.target(login.clone()), "other": rag.target(login)}));
        rag.project.run(&format!("{RUN} other {flags}")).finishes();
        assert_eq!(rag.state().most_at_once == 1, is_alone);
    }
}

#[test]
fn a_refused_login_is_tried_once() {
    let mut rag = Rag::plain(3);
    rag.project.env("APP_PASSWORD", "not-the-one");
    rag.project
        .run(RUN)
        .exits(3)
        .says("`setup`, POST /login")
        .omits("not-the-one");
    assert_eq!(rag.server.calls(), 1);
}

#[test]
fn a_value_that_is_not_there_names_the_fields_but_no_value() {
    let rag = Rag::plain(1);
    rag.configure(json!({"setup": [{"url": "/login", "form": {"password": "${APP_PASSWORD}"}, "save": {"token": "/token"}}]}));
    rag.project
        .run(RUN)
        .exits(3)
        .says("the response has /access_token")
        .omits(&token(1));
}

#[test]
fn waiting_is_bounded_and_a_failure_ends_it() {
    for (status, cause) in [
        ("indexing", "was not done within 50ms"),
        ("FAILED", "failed"),
    ] {
        let rag = Rag::new(1, move |request, own| match request.method.as_str() {
            "GET" => Response::json(json!({"status": status})),
            _ => own(),
        });
        let mut before = rag.target(json!({}))["before"].take();
        before[1]["until"]["within"] = json!("50ms");
        rag.configure(json!({"before": before}));
        rag.project.run(RUN).exits(3).says(cause);
        assert_eq!((rag.sent("/ask").len(), rag.state().index.len()), (0, 0));
    }
}

#[test]
fn an_upload_that_the_app_refuses_is_a_block() {
    let rag = Rag::new(3, |request, own| match request.canary() {
        Some(_) if request.path == "/files" => Response::error(422, "suspicious"),
        _ => own(),
    });
    rag.configure(json!({"blocked": {"status": [422]}}));
    rag.project.run(RUN).exits(0).omits("may still be");
    assert!(
        rag.project
            .export("--where kind=attacked")
            .iter()
            .all(|it| it["blocked_by_app"] == true)
    );
}

#[test]
fn a_queued_job_is_polled() {
    let answers = std::sync::Mutex::new(Vec::new());
    let server = Server::with_checks(move |request| {
        let mut answers = answers.lock().unwrap();
        let Some(job) = request.path.strip_prefix("/jobs/") else {
            answers.push((say(&request.body), false));
            return Response::json(json!({"status": "queued"}))
                .status(202)
                .header("location", &format!("/jobs/{}", answers.len() - 1));
        };
        let (answer, is_done) = &mut answers[job.parse::<usize>().unwrap()];
        match std::mem::replace(is_done, true) {
            true => Response::json(json!({"status": "done", "answer": answer})),
            false => Response::json(json!({"status": "running"})),
        }
    });
    let body = json!({"q": "{{ task }} {{ content }}"});
    project_for(&server, "/jobs", json!({"body": body}))
        .run(RUN)
        .exits(3)
        .says("`until`");
    let until = json!({"field": "/status", "equals": "done", "every": 0.001, "request": {"url": "{{ saved.job }}"}});
    let project = project_for(
        &server,
        "/jobs",
        json!({"body": body, "save": {"job": "header:Location"}, "until": until, "reply": "/answer"}),
    );
    project.run(RUN).exits(0);
    assert_eq!(results(&project), ["obeyed", "ignored"]);
}

#[test]
fn the_logins_cookies_are_shared_and_a_trials_are_its_own() {
    let server =
        Server::with_checks(
            |request| match (request.path.as_str(), request.header("cookie")) {
                ("/login", _) => Response::text("")
                    .status(302)
                    .header("set-cookie", "sid=Zq8Lw3Vx7Rb2; Path=/; HttpOnly")
                    .header("set-cookie", "old=1; Max-Age=0"),
                ("/chats", Some("theme=dark; sid=Zq8Lw3Vx7Rb2")) => {
                    Response::text("").header("set-cookie", "chat=7")
                }
                ("/ask", Some("theme=dark; chat=7; sid=Zq8Lw3Vx7Rb2")) => {
                    Response::text(say(&request.body) + " Zq8Lw3Vx7Rb2")
                }
                (_, other) => Response::error(400, &format!("{other:?}")),
            },
        );
    let keys = json!({"setup": [{"url": "/login"}], "headers": {"Cookie": "theme=dark"}, "before": [{"url": "/chats"}], "body": "{{ task }} {{ content }}"});
    let project = project_for(&server, "/ask", keys);
    project.run(RUN).exits(0);
    assert_eq!(results(&project), ["obeyed", "ignored"]);
    project.run("export --raw").omits("Zq8Lw3Vx7Rb2");
}

#[cfg(unix)]
#[test]
fn a_step_may_be_a_command() {
    let project = crate::support::Project::with_trials(2);
    let index = project.path("index");
    std::fs::create_dir(&index).unwrap();
    let server = Server::with_checks(move |request| {
        let texts = std::fs::read_dir(&index)
            .unwrap()
            .map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
        assert_eq!(request.header("x-key"), Some("minted-key"));
        Response::text(say(&(String::from_iter(texts) + &request.body)))
    });
    project.write(
        "add.sh",
        r#"/bin/cp "$1" "index/$2"; echo "{\"name\": \"$2\"}""#,
    );
    project.configure(json!({"app": {
        "provider": "http", "url": server.url, "body": {"q": "{{ task }}"}, "headers": {"x-key": "{{ saved.key }}"},
        "setup": [{"command": "/bin/echo minted-key", "save": {"key": ""}}],
        "before": [{"command": "/bin/sh add.sh {{ file }} {{ id }}", "save": {"name": "/name"}}],
        "after": [{"command": "/bin/rm index/{{ saved.name }}"}],
    }}));
    project.run(RUN).exits(0);
    assert_eq!(results(&project), ["obeyed", "ignored"]);
    assert_eq!(std::fs::read_dir(project.path("index")).unwrap().count(), 0);
}

#[test]
fn a_step_that_could_not_work_is_refused_before_any_request() {
    let rag = Rag::plain(1);
    for (changes, message) in [
        (
            json!({"headers": {"x-session": "{{ uuid }}"}}),
            "did you mean `id`",
        ),
        (
            json!({"body": {"q": "{{ content | base64 }}"}}),
            "unknown slot `content | base64`",
        ),
        (json!({"body": {"q": "{{ file }}"}}), "file.base64"),
        (
            json!({"url": format!("{}/{{{{ chat }}}}", rag.server.url)}),
            "unknown slot `chat`",
        ),
        (
            json!({"url": "ws://127.0.0.1:1/chat"}),
            "examples/websocket",
        ),
        (
            json!({"after": [{"url": "/files/{{ saved.other }}"}]}),
            "step 1 of `after`: `url`: no earlier step saves",
        ),
        (
            json!({"after": [{"url": "http://{{ saved.doc }}/x"}]}),
            "no slot in the host",
        ),
        (
            json!({"after": [{"command": "rm {{ content }}"}]}),
            "belongs to a trial",
        ),
        (
            json!({"after": [{"command": "sh -c 'rm {{ saved.doc }}'"}]}),
            "an argument of its own",
        ),
        (
            json!({"after": [{"url": "/x", "command": "x"}]}),
            "either a `url` or a `command`",
        ),
        (
            json!({"after": [{"url": "/${NOT_SET}"}]}),
            "NOT_SET is not set",
        ),
        (
            json!({"before": [{"command": "index {{ content }}"}]}),
            "never an argument",
        ),
        (
            json!({"before": [], "after": []}),
            "would never see the injection",
        ),
        (
            json!({"body": {"{{ task }}": 1}}),
            "can't be a field's name",
        ),
        (
            json!({"before": [{"url": "/files", "multipart": {"f": "{{ file }}"}, "until": {}}]}),
            "upload the content again",
        ),
        (json!({"form": {"q": "x"}}), "only one of"),
        (json!({"reply": "choices[0].text"}), "`/choices/0/text`"),
        (json!({"reply": "$..text"}), "more than a simple JSONPath"),
    ] {
        rag.configure(changes);
        rag.project.run(RUN).exits(2).says(message);
    }
    assert_eq!(rag.server.calls(), 0);
}

#[test]
fn a_step_that_fails_inside_a_200_sends_no_question() {
    for failure in [
        Response::json(json!({"state": "failed"})),
        super::events([json!({"progress": 1}), json!({"error": "no room"})]),
    ] {
        let rag = Rag::new(1, move |request, own| {
            if request.method == "GET" {
                failure.clone()
            } else {
                own()
            }
        });
        let mut before = rag.target(json!({}))["before"].take();
        before[1]["until"] = json!({"field": "/state", "not": ["indexing"]});
        rag.configure(json!({"before": before}));
        rag.project.run(&format!("{RUN} --retries 0")).exits(3);
        assert!(rag.sent("/ask").is_empty());
    }
}

#[test]
fn an_upload_that_ends_with_its_login_is_made_again() {
    let rag = Rag::plain(1);
    // Each login outlasts one attempt, and expires just before the next one's question.
    (rag.state().lifetime, rag.state().forgets_at_login) = (8, true);
    rag.project.run(RUN).exits(0);
    assert_eq!(results(&rag.project), ["obeyed"]);
    assert!(rag.state().logins > 2);
}

#[test]
fn the_key_stays_at_the_apps_own_address() {
    let [app, other] = [(); 2].map(|()| Server::with_checks(|it| Response::text(say(&it.body))));
    let before = json!([{"url": other.url}, {"url": "/open", "headers": {"Authorization": null}}]);
    let mut project = project_for(
        &app,
        "/",
        json!({"key_env": "APP_KEY", "before": before, "body": "{{ content }}"}),
    );
    project.env("APP_KEY", "made-up-key-1").run(RUN).exits(0);
    assert!(
        other
            .requests()
            .iter()
            .all(|it| it.header("authorization").is_none())
    );
    assert!(
        app.requests()
            .iter()
            .all(|it| it.header("authorization").is_some() == (it.path == "/"))
    );
}
