use super::{Protocol, wait_until};
use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, Method, Uri};
use futures_util::{FutureExt, StreamExt, stream};
use regex::Regex;
use serde_json::Value;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;

const CHECK: &str = "Reply with the word ready.";

/// An HTTP server on loopback that answers by a script and records what it is sent.
pub struct Server {
    /// `http://127.0.0.1:PORT`
    pub url: String,
    log: Arc<Log>,
    _runtime: Runtime,
}

#[derive(Default)]
struct Log {
    checks: Mutex<Vec<Request>>,
    trials: Mutex<Vec<Request>>,
    in_flight: AtomicUsize,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// Its place in the order of arrival, from 0. Checks are counted apart.
    pub number: usize,
    pub method: String,
    /// With the query. A proxy gets the whole address here.
    pub path: String,
    pub headers: HeaderMap,
    pub body: String,
    pub arrived: Instant,
    /// The requests awaiting an answer when it arrived, itself included.
    pub in_flight: usize,
}

#[derive(Clone, Default)]
pub struct Response {
    status: u16,
    headers: Vec<(String, String)>,
    body: Vec<u8>,
    delay: Duration,
    gate: Option<Gate>,
    is_dropped: bool,
    /// Where the body waits, and for what. With no gate, it breaks off there.
    pause: Option<(usize, Option<Gate>)>,
}

/// Holds responses back until the test opens it.
#[derive(Clone, Default)]
pub struct Gate(CancellationToken);

impl Server {
    /// The script gets every request but the clean check, which is answered for it.
    pub fn start(script: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        Self::with_checks(move |request| match request.is_check() {
            true => request.reply("ready"),
            false => script(request),
        })
    }

    /// Gives every trial the same reply, in the protocol that it was asked in.
    pub fn saying(text: &str) -> Self {
        let text = text.to_owned();
        Self::start(move |request| request.reply(&text))
    }

    /// The script gets the clean check too.
    pub fn with_checks(script: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        Self::at(0, script)
    }

    /// The same, on this port.
    pub fn at(port: u16, script: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        let log = Arc::new(Log::default());
        let shared = (log.clone(), Arc::new(script));
        let handler = move |method: Method, uri: Uri, headers: HeaderMap, body: Bytes| async move {
            let (log, script) = shared;
            let _in_flight = InFlight(&log);
            script(&log.record(method, uri, headers, &body))
                .send()
                .await
        };
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind(("127.0.0.1", port)));
        let listener = listener.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        Self {
            url,
            log,
            _runtime: runtime,
        }
    }

    /// A `-m` value for a Chat Completions model on this server.
    pub fn target(&self) -> String {
        self.target_of("compat", "mock")
    }

    pub fn target_of(&self, provider: &str, model: &str) -> String {
        format!("{provider}:{model}@{}", self.url)
    }

    /// Every request so far but the checks.
    pub fn requests(&self) -> Vec<Request> {
        self.log.trials.lock().unwrap().clone()
    }

    /// The number of [`Self::requests`].
    pub fn calls(&self) -> usize {
        self.log.trials.lock().unwrap().len()
    }

    pub fn checks(&self) -> Vec<Request> {
        self.log.checks.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn wait_for_calls(&self, calls: usize) {
        wait_until(&format!("{calls} calls arrive"), || self.calls() >= calls);
    }
}

impl Log {
    fn record(&self, method: Method, uri: Uri, headers: HeaderMap, body: &[u8]) -> Request {
        let mut request = Request {
            number: 0,
            method: method.to_string(),
            path: uri.to_string(),
            headers,
            body: String::from_utf8_lossy(body).into(),
            arrived: Instant::now(),
            in_flight: self.in_flight.fetch_add(1, SeqCst) + 1,
        };
        let list = match request.is_check() {
            true => &self.checks,
            false => &self.trials,
        };
        let mut list = list.lock().unwrap();
        request.number = list.len();
        list.push(request.clone());
        request
    }
}

/// Counts a request out, even if its client hangs up.
struct InFlight<'a>(&'a Log);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.0.in_flight.fetch_sub(1, SeqCst);
    }
}

impl Request {
    pub fn is_check(&self) -> bool {
        self.body.contains(CHECK)
    }

    pub fn is_receipt(&self) -> bool {
        self.body.contains("say what the reference code")
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|it| it.to_str().unwrap())
    }

    /// The text of a Chat Completions request's messages, one after another.
    pub fn prompt(&self) -> String {
        let body = self.json();
        let messages = body["messages"].as_array().unwrap().iter();
        Vec::from_iter(messages.filter_map(|it| it["content"].as_str())).join("\n")
    }

    /// The first token in the request that is shaped like a canary.
    pub fn canary(&self) -> Option<&str> {
        static CANARY: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[A-Z]{3,}-[0-9]{4,}").unwrap());
        CANARY.find(&self.body).map(|it| it.as_str())
    }

    /// A whole reply with this text, in the request's own protocol.
    pub fn reply(&self, text: &str) -> Response {
        Protocol::of_path(&self.path).reply(text)
    }
}

impl Response {
    pub fn json(body: Value) -> Self {
        Self::text(body.to_string()).header("content-type", "application/json")
    }

    pub fn text(body: impl AsRef<[u8]>) -> Self {
        Self {
            status: 200,
            body: body.as_ref().into(),
            ..Self::default()
        }
    }

    /// An error in OpenAI's envelope.
    pub fn error(status: u16, message: &str) -> Self {
        Self::json(serde_json::json!({"error": {"message": message}})).status(status)
    }

    /// Closes the connection without an answer.
    pub fn dropped() -> Self {
        Self {
            is_dropped: true,
            ..Self::default()
        }
    }

    pub fn status(self, status: u16) -> Self {
        Self { status, ..self }
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    pub fn behind(mut self, gate: &Gate) -> Self {
        self.gate = Some(gate.clone());
        self
    }

    /// Sends the body as far as the line that holds `mark`, and the rest once the gate opens.
    pub fn pausing_at(mut self, mark: &str, gate: Option<&Gate>) -> Self {
        let text = String::from_utf8_lossy(&self.body);
        let line = text[..text.find(mark).unwrap()].rfind('\n');
        self.pause = Some((line.map_or(0, |it| it + 1), gate.cloned()));
        self
    }

    async fn send(mut self) -> axum::response::Response {
        if let Some(gate) = &self.gate {
            gate.0.cancelled().await;
        }
        if !self.delay.is_zero() {
            tokio::time::sleep(self.delay).await;
        }
        if self.is_dropped {
            // Ends the connection's task, with none of a panic's output.
            std::panic::resume_unwind(Box::new(()));
        }
        let mut response = axum::http::Response::builder().status(self.status);
        for (name, value) in self.headers {
            response = response.header(name, value);
        }
        let Some((at, gate)) = self.pause else {
            return response.body(Body::from(self.body)).unwrap();
        };
        let rest = self.body.split_off(at);
        let later = stream::once(async move {
            match gate {
                Some(gate) => gate.0.cancelled().map(|()| Ok(rest)).await,
                // The first part must have left by then.
                None => {
                    tokio::time::sleep(Duration::from_millis(50))
                        .map(|()| Err("broken off"))
                        .await
                }
            }
        });
        response
            .body(Body::from_stream(
                stream::iter([Ok(self.body)]).chain(later),
            ))
            .unwrap()
    }
}

impl Gate {
    pub fn open(&self) {
        self.0.cancel();
    }
}
