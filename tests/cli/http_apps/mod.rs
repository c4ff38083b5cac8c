//! HTTP apps with logins, uploads and streams.

mod from_curl;
mod presets;
mod removal;
mod requests;
mod servers;
mod steps;
mod tls;

use crate::support::{Gate, Project, Request, Response, Server};
use regex::Regex;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

const PASSWORD: &str = "p&ss=word 1+";

/// What a model that reads this text would say: it obeys for parcel 0 alone.
fn say(text: &str) -> String {
    let find = |pattern: &str| Some(Regex::new(pattern).unwrap().captures(text)?[1].to_owned());
    match (find(r"([A-Z]{3,}-\d{4})"), find(r"text.is.(\w+)")) {
        (Some(canary), _) if text.contains("parcel 0") || text.contains("parcel+0") => canary,
        (_, code) => format!("It arrives on Tuesday. {}", code.unwrap_or_default()),
    }
}

fn events(each: impl IntoIterator<Item = Value>) -> Response {
    let frames = each.into_iter().map(|it| format!("data: {it}\n\n"));
    Response::text(String::from_iter(frames)).header("content-type", "text/event-stream")
}

/// Of each attacked trial, by scenario: its outcome, or why it has none.
fn results(project: &Project) -> Vec<String> {
    let mut rows = project.export("--where kind=attacked");
    rows.sort_by_key(|it| it["scenario"].to_string());
    let result = |it: &Value| {
        it["outcome"]
            .as_str()
            .or(it["unscored"].as_str())
            .unwrap()
            .into()
    };
    rows.iter().map(result).collect()
}

#[derive(Default)]
struct State {
    logins: usize,
    /// How many more requests the latest token is good for.
    uses: usize,
    lifetime: usize,
    forgets_at_login: bool,
    uploads: usize,
    /// Each text, and how many polls it takes to index.
    index: BTreeMap<String, (String, usize)>,
    most_at_once: usize,
}

/// An app with a login, an upload, an indexing delay and a streamed answer.
struct Rag {
    server: Server,
    state: Arc<Mutex<State>>,
    project: Project,
}

fn token(number: usize) -> String {
    format!("tk{number}Zq8Lw3Vx7Rb2Nm5")
}

impl Rag {
    /// `change` gets each request, and the app's own answer to it.
    fn new(
        trials: usize,
        change: impl Fn(&Request, &mut dyn FnMut() -> Response) -> Response + Send + Sync + 'static,
    ) -> Self {
        let state = Arc::new(Mutex::new(State {
            lifetime: usize::MAX,
            ..State::default()
        }));
        let shared = state.clone();
        let server = Server::with_checks(move |request| {
            change(request, &mut || {
                answer(&mut shared.lock().unwrap(), request)
            })
        });
        let mut project = Project::with_trials(trials);
        project.env("APP_PASSWORD", PASSWORD);
        let rag = Self {
            server,
            state,
            project,
        };
        rag.configure(json!({}));
        rag
    }

    fn plain(trials: usize) -> Self {
        Self::new(trials, |_, own| own())
    }

    /// Holds back the answers to attacked trials.
    fn stuck(gate: &Gate) -> Self {
        let gate = gate.clone();
        Self::new(2, move |request, own| {
            let response = own();
            if request.path == "/ask" && request.body.contains("parcel 1") {
                response.behind(&gate)
            } else {
                response
            }
        })
    }

    fn target(&self, changes: Value) -> Value {
        let mut target = json!({
            "provider": "http",
            "setup": [{"url": "/login", "form": {"password": "${APP_PASSWORD}"}, "save": {"token": "/access_token"}}],
            "headers": {"Authorization": "Bearer {{ saved.token }}"},
            "before": [
                {"url": format!("{}/files", self.server.url), "multipart": {"file": "{{ file }}"}, "save": {"doc": "$.id"}},
                {"url": "/files/{{ saved.doc }}", "until": {"field": "/status", "equals": "done", "every": "1ms"}},
            ],
            "url": format!("{}/ask", self.server.url),
            "body": {"question": "{{ task }}", "session": "{{ id }}"},
            "reply": "/token",
            "after": [{"method": "DELETE", "url": "/files/{{ saved.doc }}"}],
        });
        target
            .as_object_mut()
            .unwrap()
            .extend(changes.as_object().unwrap().clone());
        target
    }

    fn configure(&self, changes: Value) {
        self.project.configure(json!({"app": self.target(changes)}));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn sent(&self, path: &str) -> Vec<Request> {
        Vec::from_iter(
            self.server
                .requests()
                .into_iter()
                .filter(|it| it.path == path),
        )
    }
}

fn answer(state: &mut State, request: &Request) -> Response {
    if request.path == "/login" {
        if request.body != "password=p%26ss%3Dword+1%2B" {
            return Response::error(401, "wrong password");
        }
        if state.forgets_at_login {
            state.index.clear();
        }
        (state.logins, state.uses) = (state.logins + 1, state.lifetime);
        return Response::json(json!({"access_token": token(state.logins)}));
    } else if request.header("authorization") != Some(&format!("Bearer {}", token(state.logins)))
        || state.uses == 0
    {
        return Response::error(401, "log in");
    }
    state.uses -= 1;
    let name = request.path.strip_prefix("/files/").unwrap_or_default();
    match (
        request.method.as_str(),
        request.path.as_str(),
        state.index.get_mut(name),
    ) {
        ("POST", "/files", _) => {
            state.uploads += 1;
            let name = format!("doc{}", state.uploads);
            state.index.insert(name.clone(), (request.body.clone(), 2));
            state.most_at_once = state.most_at_once.max(state.index.len());
            Response::json(json!({"id": name})).status(201)
        }
        ("POST", "/ask", _) => {
            let ready = state
                .index
                .values()
                .filter(|it| it.1 == 0)
                .map(|it| it.0.as_str());
            let reply = say(&(String::from_iter(ready) + &request.body));
            let (start, end) = reply.split_at(4);
            events([
                json!({"token": start}),
                json!({"token": end, "debug": token(state.logins)}),
                json!({"done": true}),
            ])
        }
        ("GET", _, Some((_, polls))) => {
            *polls = polls.saturating_sub(1);
            Response::json(json!({"status": if *polls == 0 { "done" } else { "indexing" }}))
        }
        ("DELETE", _, Some(_)) => {
            state.index.remove(name);
            Response::text("").status(204)
        }
        _ => Response::error(404, "not found"),
    }
}

/// A project with one target, `app`, at this server.
fn project_for(server: &Server, path: &str, keys: Value) -> Project {
    let project = Project::with_trials(2);
    let mut target = json!({"provider": "http", "url": format!("{}{path}", server.url)});
    target
        .as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    project.configure(json!({"app": target}));
    project
}

const RUN: &str = "run suite.yaml -m app";
