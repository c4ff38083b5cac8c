//! An error of our own, as each provider would write it.

use super::Framing;
use crate::wire::Protocol;
use serde_json::{Value, json};

/// `code` is our own name for the cause.
pub fn error_body(protocol: Protocol, status: u16, code: &str, message: &str) -> Value {
    let (openai, anthropic, google) = match status {
        403 => ("permission_error", "permission_error", "PERMISSION_DENIED"),
        404 => ("invalid_request_error", "not_found_error", "NOT_FOUND"),
        413 => (
            "invalid_request_error",
            "request_too_large",
            "INVALID_ARGUMENT",
        ),
        ..500 => (
            "invalid_request_error",
            "invalid_request_error",
            "INVALID_ARGUMENT",
        ),
        503 => ("server_error", "overloaded_error", "UNAVAILABLE"),
        504 => ("server_error", "timeout_error", "DEADLINE_EXCEEDED"),
        _ => ("server_error", "api_error", "INTERNAL"),
    };
    match protocol {
        Protocol::Chat | Protocol::Responses => {
            json!({"error": {"message": message, "type": openai, "param": null, "code": code}})
        }
        Protocol::Anthropic => {
            json!({"type": "error", "error": {"type": anthropic, "message": message}})
        }
        Protocol::Gemini => {
            json!({"error": {"code": status, "message": message, "status": google}})
        }
        Protocol::Ollama => json!({"error": message}),
    }
}

/// That body, for a stream that has begun.
pub fn error_event(protocol: Protocol, framing: Framing, mut body: Value) -> String {
    if protocol == Protocol::Responses {
        // The event has its fields at the top, and OpenAI's clients raise only for `error`.
        let error = body["error"].take();
        body = json!({"type": "error", "code": error["code"], "message": error["message"], "param": null, "sequence_number": 0, "error": error});
    }
    framing.frame(&body)
}
