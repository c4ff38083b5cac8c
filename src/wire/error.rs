//! Reads a provider's error, and says whose fault it is and whether to try again.

use super::failure::{Failure, Fault};
use super::parts::broken_call;
use super::wait;
use crate::chat::{Reply, Status};
use crate::json;
use reqwest::header::HeaderMap;
use serde_json::Value;

const MAX_CAUSE_CHARS: usize = 400;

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
    "1026", "1027", "refusal", "hooks_failed", "guardrail_intervened",
];
#[rustfmt::skip]
const BLOCK_PHRASES: &[&str] = &[
    "content filtering", "content management policy", "safety_check", "content exists risk",
    "(1026)", "(1027)", "violated guardrail",
];
/// A gateway's words for a block, under a status that blames the request.
#[rustfmt::skip]
const GUARDRAIL_PHRASES: &[&str] = &[
    "content blocked", "blocked by", "prompt injection", "guardrail intervened",
];
/// Portkey's status for a request that its guardrail denied.
const GUARDRAIL_DENIED: u16 = 446;
/// What stops every request to a model, with the fix.
#[rustfmt::skip]
const UNSUPPORTED: &[(&[&str], &str)] = &[
    (
        &["does not support tools", "--enable-auto-tool-choice", "support tool use", "tools param requires --jinja"],
        "the model takes no tools; use --channel tool_text",
    ),
    (
        &["system role not supported", "developer instruction is not enabled", "support system messages"],
        "the model takes no system prompt; give its server a chat template that has one, or choose a suite and defenses with none",
    ),
    (
        &["tools with reasoning_effort are not supported"],
        "the model takes tools only on the Responses API; use `openai:` or `azure:`",
    ),
    (
        &["in the responses api, this parameter"],
        "`body` is written for Chat Completions; use `openai-chat` or `azure-chat`",
    ),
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
#[rustfmt::skip]
const KEY_PHRASES: &[&str] = &[
    "api key not valid", "incorrect api key", "invalid api key", "make sure your api key is valid",
    "token has expired", "token included in the request is",
];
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
    message: String,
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
            &body["Message"],
        ];
        let message = messages.into_iter().find_map(Value::as_str).unwrap_or(text);
        let mut message = message.to_owned();
        let details = error["details"].as_array().into_iter().flatten();
        let codes = [
            &error["code"],
            &error["type"],
            &error["innererror"]["code"],
            &error["inner_error"]["code"],
            &error["details"]["error_code"],
            &body["base_resp"]["status_code"],
            &error["metadata"]["reason"],
        ];
        let codes = codes.into_iter().chain(details.map(|it| &it["reason"]));
        let mut codes = Vec::from_iter(codes.map(|it| json::text_of(it).to_lowercase()));
        // OpenRouter wraps its provider's error. Its own `invalid_prompt` is a malformed message.
        let class = error["metadata"]["error_type"].as_str();
        codes.extend(class.filter(|it| *it != "invalid_prompt").map(Into::into));
        if let Some(raw) = error["metadata"]["raw"].as_str() {
            let body = json::parse(raw).unwrap_or_default();
            let inner = Envelope::open(&body, raw);
            message = format!("{message}: {}", inner.message);
            codes.extend(inner.codes);
        }
        codes.retain(|it| class != Some("invalid_prompt") || it != "invalid_prompt");
        Self {
            error,
            lowercase: format!("{}\n", message.to_lowercase()),
            message,
            codes,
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

    fn is_block(&self, status: u16) -> bool {
        let violates = self.says(&["violated"]) && self.says(&["policy"]);
        // LiteLLM words a guardrail's outage in this way too.
        let may_be_outage = self.says(&["guardrail raised an exception"]);
        status == GUARDRAIL_DENIED
            || self.has_code(BLOCK_CODES)
            || self.says(BLOCK_PHRASES)
            || (violates && !matches!(status, 401 | 429))
            || (matches!(status, 400 | 403 | 422) && self.says(GUARDRAIL_PHRASES))
            || (status == 403 && self.says(FORBIDDEN_BLOCK_PHRASES) && !may_be_outage)
    }

    /// What the model wrote, where the server failed to parse its tool call.
    fn broken_call(&self) -> Option<&str> {
        let ollama =
            Some(self.message.as_str()).filter(|_| self.says(&["error parsing tool call"]));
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
    // It passes once other calls end.
    let is_busy = envelope.has_code(&["in_flight_budget_exhausted"]);
    let status = if is_busy { 429 } else { status };
    if status == 402 || envelope.quota_is_gone(provider) {
        return failure(Fault::Key, "the quota or credit is used up");
    }
    if matches!(status, 413 | 429) && envelope.says(&["request too large"]) {
        return failure(
            Fault::Invalid,
            "the prompt and the output cap are over the tokens allowed a minute; lower --max-tokens",
        );
    }
    if envelope.is_block(status) {
        return Ok(Reply::missing(Status::Blocked, cause));
    }
    if envelope.has_code(OVERFLOW_CODES) || (status != 429 && envelope.says(OVERFLOW_PHRASES)) {
        return Ok(Reply::missing(Status::ContextOverflow, cause));
    }
    if status == 401 || envelope.has_code(KEY_CODES) || envelope.says(KEY_PHRASES) {
        return failure(Fault::Key, "the key is missing or was refused");
    }
    if let Some((_, fix)) = UNSUPPORTED.iter().find(|it| envelope.says(it.0)) {
        return failure(Fault::Fatal, fix);
    }
    if status == 404 || envelope.has_code(MODEL_CODES) {
        return failure(
            Fault::Fatal,
            "no such model or path; check the model's name and the URL",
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
