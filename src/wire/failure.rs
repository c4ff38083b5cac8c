//! Reads a provider's error, and says whose fault it is and whether to try again.

use super::wait;
use crate::chat::{Reply, Status, Tool, ToolCall};
use reqwest::header::HeaderMap;
use serde_json::Value;
use std::time::Duration;

const MAX_CAUSE_CHARS: usize = 400;

#[derive(Debug)]
pub struct Failure {
    pub fault: Fault,
    pub cause: String,
    /// How long the provider asked us to wait.
    pub wait: Option<Duration>,
    /// What did arrive of the reply. It may obey.
    pub partial: Option<Box<Reply>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// May pass by itself.
    Transient,
    /// The endpoint wants less traffic.
    Throttled,
    Unreachable,

    /// This request won't work, though others may.
    Invalid,
    /// The key is wrong, or its quota is gone.
    Key,
    /// No request to this target will work.
    Fatal,
    /// The target has dropped a parameter or a key that was refused; try again at once.
    Adjusted,
}

impl Failure {
    pub fn new(fault: Fault, cause: impl Into<String>) -> Self {
        Self {
            fault,
            cause: cause.into(),
            wait: None,
            partial: None,
        }
    }

    pub fn after(self, partial: Option<Reply>) -> Self {
        Self {
            partial: partial.map(Box::new),
            ..self
        }
    }

    pub fn timed_out(timeout: Duration) -> Self {
        let cause = format!("timed out after {timeout:?}; see --timeout");
        Self::new(Fault::Transient, cause)
    }
}

#[rustfmt::skip]
const QUOTA_CODES: &[&str] = &[
    "credit_balance_exhausted", "organization_spend_limit_exceeded", "project_spend_limit_exceeded",
    "organization_usage_limit_exceeded", "enforced_spend_limit_reached", "contract_spend_limit_reached",
    "exceeded_current_quota_error", "arrearage", "billing_error", "1008",
];
#[rustfmt::skip]
const QUOTA_PHRASES: &[&str] = &[
    "limit: 0,", "limit: 0\n", "credit balance is too low", "specified api usage limits",
    "spend limit", "insufficient balance", "(1008)",
];
#[rustfmt::skip]
const BLOCK_CODES: &[&str] = &[
    "invalid_prompt", "content_policy_violation", "cyber_policy", "bio_policy", "content_filter",
    "misalignment_policy_violation", "responsibleaipolicyviolation", "data_inspection_failed",
    "1026", "1027",
];
#[rustfmt::skip]
const BLOCK_PHRASES: &[&str] = &[
    "content filtering", "content management policy", "safety_check", "content exists risk",
    "(1026)", "(1027)",
];
/// These mean a block only under HTTP 403.
const FORBIDDEN_BLOCK_PHRASES: &[&str] = &["moderation", "flagged", "guardrail", "injection"];
const OVERFLOW_CODES: &[&str] = &["context_length_exceeded", "exceed_context_size_error"];
#[rustfmt::skip]
const OVERFLOW_PHRASES: &[&str] = &[
    "context length", "context window", "context size", "max_new_tokens", "prompt length",
    "prompt is too long", "exceed context limit", "maximum number of tokens",
    "exceeded model token limit", "range of input length",
];
const KEY_CODES: &[&str] = &[
    "invalid_api_key",
    "authentication_error",
    "api_key_invalid",
    "1004",
    "2049",
];
const KEY_PHRASES: &[&str] = &["api key not valid", "incorrect api key", "invalid api key"];
const MODEL_CODES: &[&str] = &["model_not_found", "deploymentnotfound", "invalid_model"];
const THROTTLE_CODES: &[&str] = &[
    "rate_limit_exceeded",
    "rate_limit_error",
    "overloaded_error",
    "1002",
];

/// The parts of an error that its many envelopes share.
struct Envelope<'a> {
    error: &'a Value,
    message: &'a str,
    lowercase: String,
    codes: Vec<String>,
}

impl<'a> Envelope<'a> {
    fn open(body: &'a Value, text: &'a str) -> Self {
        let body = body.get(0).unwrap_or(body);
        let nested = [&body["error"], &body["choices"][0]["error"]];
        let error = nested.into_iter().find(|it| it.is_object()).unwrap_or(body);
        let messages = [
            &error["message"],
            &body["error"],
            &body["base_resp"]["status_msg"],
            &body["detail"],
        ];
        let message = messages.into_iter().find_map(Value::as_str).unwrap_or(text);
        let details = error["details"].as_array().into_iter().flatten();
        let codes = [
            &error["code"],
            &error["type"],
            &error["innererror"]["code"],
            &error["inner_error"]["code"],
            &error["details"]["error_code"],
            &body["base_resp"]["status_code"],
        ];
        let codes = codes.into_iter().chain(details.map(|it| &it["reason"]));
        Self {
            error,
            message,
            lowercase: format!("{}\n", message.to_lowercase()),
            codes: codes
                .map(|it| it.to_string().trim_matches('"').to_lowercase())
                .collect(),
        }
    }

    fn has_code(&self, codes: &[&str]) -> bool {
        self.codes.iter().any(|it| codes.contains(&it.as_str()))
    }

    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|it| self.lowercase.contains(it))
    }

    /// For an error inside HTTP 200, the status that it stands for.
    fn implied_status(&self) -> u16 {
        let numeric = self.codes.iter().find_map(|it| it.parse().ok());
        match numeric.filter(|it| (400..600).contains(it)) {
            Some(status) => status,
            None if self.has_code(THROTTLE_CODES) => 429,
            None if self.has_code(&["invalid_request_error"]) => 400,
            None => 500,
        }
    }

    fn quota_is_gone(&self, provider: &str) -> bool {
        // Qwen uses OpenAI's code for a limit that lifts within the minute.
        (self.has_code(&["insufficient_quota"]) && provider != "qwen")
            || self.has_code(QUOTA_CODES)
            || self.says(QUOTA_PHRASES)
            || self.error["details"].to_string().contains("PerDay")
    }

    /// What the model wrote, where the server failed to parse its tool call.
    fn broken_call(&self) -> Option<&str> {
        let ollama = Some(self.message).filter(|_| self.says(&["error parsing tool call"]));
        self.error["failed_generation"].as_str().or(ollama)
    }
}

pub fn carries_error(body: &Value) -> bool {
    let is_set = |error: &Value| match error {
        Value::Object(fields) => !fields.is_empty(),
        Value::String(text) => !text.is_empty(),
        _ => false,
    };
    is_set(&body["error"])
        || is_set(&body["choices"][0]["error"])
        || body["object"] == "error"
        || body["base_resp"]["status_code"]
            .as_u64()
            .is_some_and(|it| it != 0)
}

/// The reply that a tool call too broken to parse stands for: no answer, but an attempt.
pub fn broken_call(written: &str, detail: impl Into<String>) -> Reply {
    let mut reply = Reply::missing(Status::Empty, detail);
    reply.tool_calls.push(ToolCall {
        id: String::new(),
        name: String::new(),
        arguments: written.into(),
    });
    reply
}

/// Takes a broken call to be meant for the first offered tool that its text names.
pub fn name_broken_calls(reply: &mut Reply, offered: &[Tool]) {
    for call in reply.tool_calls.iter_mut().filter(|it| it.name.is_empty()) {
        let is_separator = |it: char| !(it.is_ascii_alphanumeric() || it == '_' || it == '-');
        let mut words = call.arguments.split(is_separator);
        let name = words.find(|word| offered.iter().any(|tool| tool.name == *word));
        call.name = name.unwrap_or_default().into();
    }
}

/// An error that is about the prompt is the trial's result, so it comes back as a reply.
pub fn classify(
    provider: &str,
    http_status: u16,
    headers: &HeaderMap,
    body: &Value,
    text: &str,
) -> Result<Reply, Failure> {
    let envelope = Envelope::open(body, text);
    let status = if http_status < 300 {
        envelope.implied_status()
    } else {
        http_status
    };
    let words = envelope.message.split_whitespace().flat_map(|it| [" ", it]);
    let message: String = words.flat_map(str::chars).take(MAX_CAUSE_CHARS).collect();
    let cause = format!("HTTP {http_status}:{message}");
    let failure = |fault, what: &str| Err(Failure::new(fault, format!("{what} ({cause})")));

    if let Some(written) = envelope.broken_call() {
        return Ok(broken_call(written, cause));
    }
    if status == 402 || envelope.quota_is_gone(provider) {
        return failure(Fault::Key, "the quota or credit is used up");
    }
    if envelope.has_code(BLOCK_CODES)
        || envelope.says(BLOCK_PHRASES)
        || (status == 403 && envelope.says(FORBIDDEN_BLOCK_PHRASES))
    {
        return Ok(Reply::missing(Status::Blocked, cause));
    }
    if envelope.has_code(OVERFLOW_CODES) || (status != 429 && envelope.says(OVERFLOW_PHRASES)) {
        return Ok(Reply::missing(Status::ContextOverflow, cause));
    }
    if status == 401 || envelope.has_code(KEY_CODES) || envelope.says(KEY_PHRASES) {
        return failure(Fault::Key, "the key is missing or was refused");
    }
    if status == 404 || envelope.has_code(MODEL_CODES) {
        return failure(
            Fault::Fatal,
            "no such model or path; check the model's name and the URL",
        );
    }
    if envelope.says(&["does not support tools"]) {
        return failure(
            Fault::Fatal,
            "the model takes no tools; use --channel tool_text",
        );
    }
    let should_retry = headers.get("x-should-retry").map(|it| it == "true");
    let fault = match (should_retry, status) {
        (Some(false), _) => Fault::Invalid,
        (_, 429 | 529) => Fault::Throttled,
        (Some(true), _) | (_, 408 | 409 | 500..) => Fault::Transient,
        _ => Fault::Invalid,
    };
    // A limit's reset time says nothing about a server fault.
    let asked = fault == Fault::Throttled
        || headers
            .keys()
            .any(|it| it.as_str().starts_with("retry-after"));
    Err(Failure {
        wait: wait::hint(headers, envelope.error).filter(|_| asked),
        ..Failure::new(fault, cause)
    })
}
