//! One request of an app's, and the response that it waits for.

use crate::chat::Relayed;
use crate::wire::Protocol;
use crate::wire::served::{Framing, Route};
use serde_json::{Value, json};
use tokio::sync::oneshot;

/// No client retries it. We have, where that could help.
const FAILED_DEPENDENCY: u16 = 424;

pub enum Arrival {
    Call(Box<ModelCall>),
    /// A model call that couldn't be read, for this reason.
    Unreadable(String),
    /// A request for this path was refused.
    Unknown(String),
}

pub struct ModelCall {
    pub route: Route,
    /// Without its key.
    pub sent: Relayed,
    /// An object.
    pub body: Value,
    pub framing: Framing,
    pub(super) answer: oneshot::Sender<Response>,
}

pub struct Response {
    pub status: u16,
    pub content_type: &'static str,
    pub body: String,
}

impl ModelCall {
    pub fn model(&self) -> &str {
        let named = self.route.model.as_deref().or(self.body["model"].as_str());
        named.unwrap_or_default()
    }

    pub fn protocol(&self) -> Protocol {
        self.route.protocol
    }

    /// The app has hung up.
    pub fn is_abandoned(&self) -> bool {
        self.answer.is_closed()
    }

    /// A reply's body, framed as the app asked.
    pub fn framed(&self, reply: &Value) -> Response {
        self.as_it_came(self.framing.write(self.protocol(), &self.body, reply))
    }

    pub fn as_it_came(&self, body: String) -> Response {
        Response {
            status: 200,
            content_type: self.framing.content_type(),
            body,
        }
    }

    pub fn respond(self, response: Response) {
        let _ = self.answer.send(response);
    }
}

impl Response {
    pub fn json(status: u16, body: String) -> Self {
        Self {
            status,
            content_type: "application/json",
            body,
        }
    }

    /// In an envelope that every provider's client reads.
    pub fn error(status: u16, message: &str) -> Self {
        let error = json!({"type": "invalid_request_error", "code": status, "message": format!("fencepost: {message}")});
        Self::json(status, json!({"type": "error", "error": error}).to_string())
    }

    pub fn failed(message: &str) -> Self {
        Self::error(FAILED_DEPENDENCY, message)
    }
}
