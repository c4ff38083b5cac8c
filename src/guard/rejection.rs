//! Why a request gets an error in place of a reply. No cause quotes content, so each can be logged.

use crate::proxy::http::{Body, Unreadable, whole_body, with_head};
use crate::stack::Stopped;
use crate::wire::Protocol;
use crate::wire::served::error_body;
use serde_json::{Value, json};

pub struct Rejection {
    pub status: u16,
    pub outcome: &'static str,
    pub cause: String,
    /// The request would do if it held the whole conversation.
    pub lacks_history: bool,
}

impl Rejection {
    pub fn new(status: u16, outcome: &'static str, cause: impl Into<String>) -> Self {
        Self {
            status,
            outcome,
            cause: cause.into(),
            lacks_history: false,
        }
    }

    pub fn unsupported(cause: impl Into<String>) -> Self {
        Self::new(400, "unsupported", cause)
    }

    pub fn upstream(cause: impl Into<String>) -> Self {
        Self::new(502, "upstream_failed", cause)
    }

    pub fn timeout() -> Self {
        Self::new(504, "timeout", "the request took longer than --timeout")
    }

    pub fn body(&self, protocol: Protocol) -> Value {
        let message = format!("fencepost guard: {}", self.cause);
        let mut body = error_body(protocol, self.status, self.outcome, &message);
        // On this code, Anthropic's tool runner leaves its thread and sends the history.
        if self.lacks_history && protocol == Protocol::Anthropic {
            body["error"]["details"] = json!({"error_code": "thread_unsupported_request"});
        }
        body
    }

    pub fn response(&self, protocol: Protocol) -> hyper::Response<Body> {
        let body = whole_body(self.body(protocol).to_string());
        with_head(self.status, "application/json", body)
    }
}

impl From<Stopped> for Rejection {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Blocked(cause) => Self::new(403, "blocked", cause),
            Stopped::Failed(cause) => Self::new(502, "defense_failed", cause),
        }
    }
}

impl From<Unreadable> for Rejection {
    fn from((status, cause): Unreadable) -> Self {
        Self::new(status, "unreadable", cause)
    }
}

impl From<reqwest::Error> for Rejection {
    fn from(error: reqwest::Error) -> Self {
        let what = match error.is_connect() {
            true => "can't connect to",
            false => "lost the connection to",
        };
        // The address may hold a key.
        let error = anyhow::Error::from(error.without_url());
        Self::upstream(format!("{what} the upstream: {}", error.root_cause()))
    }
}
