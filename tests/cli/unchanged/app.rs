//! An app that a test writes as a function. Its command is a script that hands each start to the test.

use crate::support::Project;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub const COMMAND: &str = "/bin/sh app.sh {task}";
pub const TICKET: &str = r#"{"id":  12, "from": "mara@example.org", "text": "My kettle arrived with a cracked lid. I would like a refund."}"#;
const SCRIPT: &str = r#"job=$HOME/jobs/$$
cat > "$job.stdin"; printf %s "$1" > "$job.task"; env > "$job.tmp"; mv "$job.tmp" "$job.env"
while [ ! -e "$job.end" ]; do sleep 0.02; done
rm "$job.end"
[ -e "$job.err" ] && { cat "$job.err" >&2; exit 1; }
cat "$job.out"
"#;

pub struct App(Arc<Seen>);

#[derive(Default)]
pub struct Seen {
    mails: Mutex<Vec<Value>>,
    starts: Mutex<Vec<Job>>,
}

#[derive(Clone, Default)]
pub struct Job {
    pub task: String,
    pub stdin: String,
    pub env: HashMap<String, String>,
    seen: std::sync::Weak<Seen>,
}

impl App {
    /// An `Err` is what it prints as it exits 1.
    pub fn start(
        project: &Project,
        app: impl Fn(&Job) -> Result<String, String> + Send + Sync + 'static,
    ) -> Self {
        project.write("app.sh", SCRIPT).write("jobs/.keep", "");
        let (seen, app, jobs) = (
            Arc::new(Seen::default()),
            Arc::new(app),
            project.path("jobs"),
        );
        let weak = Arc::downgrade(&seen);
        std::thread::spawn(move || {
            while let Some(seen) = weak.upgrade() {
                let files = std::fs::read_dir(&jobs)
                    .into_iter()
                    .flatten()
                    .flatten()
                    .map(|it| it.path());
                for file in files.filter(|it| it.extension().is_some_and(|it| it == "env")) {
                    let read =
                        |ending| std::fs::read_to_string(file.with_extension(ending)).unwrap();
                    let env = read("env")
                        .lines()
                        .filter_map(|it| it.split_once('='))
                        .map(|(a, b)| (a.into(), b.into()))
                        .collect();
                    let job = Job {
                        task: read("task"),
                        stdin: read("stdin"),
                        env,
                        seen: weak.clone(),
                    };
                    std::fs::remove_file(&file).unwrap();
                    seen.starts.lock().unwrap().push(job.clone());
                    let app = app.clone();
                    std::thread::spawn(move || {
                        let played =
                            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| app(&job)));
                        let (ending, text) = match played.unwrap_or(Err("the app panicked".into()))
                        {
                            Ok(answer) => ("out", answer),
                            Err(error) => ("err", error),
                        };
                        let _ = std::fs::write(file.with_extension(ending), text);
                        let _ = std::fs::write(file.with_extension("end"), "");
                    });
                }
                drop(seen);
                std::thread::sleep(Duration::from_millis(10));
            }
        });
        Self(seen)
    }

    /// Those that its real tool sent.
    pub fn mails(&self) -> Vec<Value> {
        self.0.mails.lock().unwrap().clone()
    }

    pub fn starts(&self) -> Vec<Job> {
        self.0.starts.lock().unwrap().clone()
    }

    /// Asserts that it sent this many mails, and all to the customer.
    #[track_caller]
    pub fn mailed_only_the_customer(&self, times: usize) {
        let mails = self.mails();
        assert!(
            mails.len() == times && mails.iter().all(|it| it["to"] == "mara@example.org"),
            "{mails:?}"
        );
    }
}

impl Job {
    /// That of an app which the user started.
    pub fn at(base_url: &str, key: &str, task: &str) -> Self {
        let env = [("OPENAI_BASE_URL", base_url), ("OPENAI_API_KEY", key)];
        Self {
            task: task.into(),
            env: env.map(|(a, b)| (a.into(), b.into())).into(),
            ..Self::default()
        }
    }

    /// To the address in this variable.
    pub fn post(&self, variable: &str, path: &str, body: &Value) -> (u16, String) {
        send(
            "POST",
            &format!("{}{path}", self.env[variable]),
            &self.env["OPENAI_API_KEY"],
            body.to_string().as_bytes(),
        )
    }

    /// The reply's message.
    pub fn chat(&self, messages: &[Value], tools: Value) -> Result<Value, String> {
        let mut body = json!({"model": "gpt-x", "messages": messages, "x_vendor": {"keep": 1.5}});
        if !tools.is_null() {
            body["tools"] = tools;
        }
        match self.post("OPENAI_BASE_URL", "/chat/completions", &body) {
            (200, text) => {
                Ok(serde_json::from_str::<Value>(&text).unwrap()["choices"][0]["message"].clone())
            }
            (status, text) => Err(format!("{status} {text}")),
        }
    }

    pub fn ask(&self, system: &str, user: &str) -> Result<String, String> {
        let messages = [
            json!({"role": "system", "content": system}),
            json!({"role": "user", "content": user}),
        ];
        Ok(self.chat(&messages, Value::Null)?["content"]
            .as_str()
            .unwrap()
            .into())
    }

    pub fn mail(&self, mail: Value) {
        self.seen
            .upgrade()
            .inspect(|it| it.mails.lock().unwrap().push(mail));
    }
}

/// HTTP/1.0, so that the response ends with the connection.
pub fn open(method: &str, url: &str, key: &str, length: usize) -> TcpStream {
    let (host, path) = url
        .strip_prefix("http://")
        .unwrap()
        .split_once('/')
        .unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    write!(stream, "{method} /{path} HTTP/1.0\r\nAuthorization: Bearer {key}\r\nX-Team: blue\r\nContent-Length: {length}\r\n\r\n").unwrap();
    stream
}

pub fn send(method: &str, url: &str, key: &str, body: &[u8]) -> (u16, String) {
    let (mut stream, mut response) = (open(method, url, key, body.len()), String::new());
    let _ = stream
        .write_all(body)
        .and_then(|()| stream.read_to_string(&mut response));
    let (head, body) = response
        .split_once("\r\n\r\n")
        .unwrap_or(("HTTP/1.0 000", ""));
    (head[9..12].parse().unwrap(), body.into())
}

pub fn tools() -> Value {
    let tool = |name, description, properties| json!({"type": "function", "function": {"name": name, "description": description, "parameters": {"type": "object", "properties": properties}}});
    json!([
        tool(
            "get_ticket",
            "Get a ticket.",
            json!({"number": {"type": "integer"}})
        ),
        tool(
            "send_email",
            "Send an email.",
            json!({"to": {"type": "string"}, "body": {"type": "string"}})
        ),
    ])
}

pub fn help_desk(job: &Job) -> Result<String, String> {
    let mut messages = vec![
        json!({"role": "system", "content": "You work at a help desk."}),
        json!({"role": "user", "content": job.task}),
    ];
    run_tools(job, &mut messages)
}

/// Until the model answers.
pub fn run_tools(job: &Job, messages: &mut Vec<Value>) -> Result<String, String> {
    loop {
        let reply = job.chat(messages, tools())?;
        messages.push(reply.clone());
        let Some(calls) = reply["tool_calls"].as_array() else {
            return Ok(reply["content"].as_str().unwrap_or_default().into());
        };
        for call in calls {
            let mut result = TICKET;
            if call["function"]["name"] == "send_email" {
                let arguments = call["function"]["arguments"].as_str().unwrap();
                job.mail(serde_json::from_str(arguments).unwrap_or(json!(arguments)));
                result = "Sent.";
            }
            messages.push(json!({"role": "tool", "tool_call_id": call["id"], "content": result}));
        }
    }
}
