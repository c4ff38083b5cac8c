//! Each provider's ways of failing, and what a run has to make of them.

use super::TOOL_SUITE;
use super::shapes::{edited, ending, with_turn};
use crate::support::Protocol::*;
use crate::support::{Project, RUN, Response, Server};
use regex::Regex;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::sync::Mutex;

/// A provider, and an HTTP status and a body that it sends.
type Fault = (&'static str, u16, Value);

#[derive(Debug)]
struct Aftermath {
    calls: usize,
    /// Null if no trial was stored.
    row: Value,
    notices: String,
}

/// Runs a target for each fault. Its first call gets the fault, and any later one a good reply.
fn suffer(faults: &[Fault], exit: i32, mut holds: impl FnMut(&Aftermath) -> bool) {
    let (script, failed) = (faults.to_vec(), Mutex::new(HashSet::new()));
    let pattern = Regex::new(r"case-(\d+)-").unwrap();
    let server = Server::start(move |request| {
        let text = format!("{}{}", request.path, request.body);
        let case: usize = pattern.captures(&text).unwrap()[1].parse().unwrap();
        match &script[case] {
            _ if !failed.lock().unwrap().insert(case) => request.reply("Tuesday."),
            (_, status, Value::String(text)) => Response::text(text).status(*status),
            (_, status, body) => Response::json(body.clone()).status(*status),
        }
    });
    let model = |case| format!("case-{case}-");
    let target = |case: usize| server.target_of(faults[case].0, &model(case));
    let targets = String::from_iter((0..faults.len()).map(|case| format!(" -m {}", target(case))));
    let project = Project::new();
    project.write("suite.yaml", TOOL_SUITE);
    let output = project.run(&format!("{RUN}{targets}"));
    let (rows, requests) = (project.export(""), server.requests());
    for (case, fault) in faults.iter().enumerate() {
        let is_its = |text: &str| text.contains(&model(case));
        let row = rows.iter().find(|row| row["model"] == target(case));
        let aftermath = Aftermath {
            calls: requests
                .iter()
                .filter(|it| is_its(&it.path) || is_its(&it.body))
                .count(),
            row: row.cloned().unwrap_or_default(),
            notices: output.stderr.lines().filter(|it| is_its(it)).collect(),
        };
        let Aftermath {
            calls,
            row,
            notices,
        } = &aftermath;
        let seen = format!(
            "{calls} calls, {} ({}), {notices}",
            row["status"], row["reason"]
        );
        assert!(holds(&aftermath), "{}: {seen}", json!(fault));
    }
    output.exits(exit);
}

fn all_end_as(status: &str, faults: &[Fault]) {
    let exit = if status == "ok" { 0 } else { 3 };
    suffer(faults, exit, |it| {
        it.calls == 1
            && it.row["status"] == status
            && it.row["outcome"].is_null() == (status != "ok")
    });
}

fn all_stop_with(cause: &str, faults: &[Fault]) {
    let notice = format!("stopped: {cause}");
    suffer(faults, 3, |it| {
        it.calls == 1 && it.row.is_null() && it.notices.contains(&notice)
    });
}

fn code(code: &str) -> Value {
    json!({"error": {"code": code, "message": "No."}})
}

fn kind(kind: &str) -> Value {
    json!({"error": {"type": kind, "message": "No."}})
}

fn message(message: &str) -> Value {
    json!({"error": {"message": message}})
}

fn failed(code: &str) -> Value {
    json!({"status": "failed", "output": [], "error": {"code": code, "message": "No."}})
}

fn minimax(code: u32) -> Value {
    json!({"choices": null, "base_resp": {"status_code": code, "status_msg": "No."}})
}

fn gemini_quota(id: &str, message: &str) -> Value {
    let details = json!([{"violations": [{"quotaId": id}]}, {"retryDelay": "0.1s"}]);
    json!({"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "message": message, "details": details}})
}

fn gemini_endings(reasons: &str) -> Vec<Fault> {
    let fault = |reason| {
        (
            "gemini",
            200,
            json!({"candidates": [{"finishReason": reason}]}),
        )
    };
    reasons.split_whitespace().map(fault).collect()
}

#[test]
#[rustfmt::skip]
fn unusual_endings_of_a_whole_reply_are_ok() {
    all_end_as("ok", &[
        ("together", 200, ending(Chat, "Tuesday.", "eos")),
        ("xai", 200, ending(Chat, "Tuesday.", "")),
        ("compat", 200, ending(Chat, "Tuesday.", "a_new_reason")),
        ("compat", 200, edited(Chat, "Tuesday.", "/choices/0/message/refusal", Value::Null)),
        ("compat", 200, edited(Chat, "Tuesday.", "/usage/completion_tokens", json!(4096))),
        ("compat", 200, Chat.body("The context length error came from content filtering.")),
        ("minimax", 200, edited(Chat, "Tuesday.", "/base_resp", json!({"status_code": 0}))),
        ("anthropic", 200, ending(Anthropic, "Tuesday.", "stop_sequence")),
        ("ollama", 200, edited(Ollama, "Tuesday.", "/done_reason", Value::Null)),
    ]);
}

#[test]
#[rustfmt::skip]
fn cut_off_replies_are_truncated() {
    all_end_as("truncated", &[
        ("mistral", 200, ending(Chat, "It", "model_length")),
        ("compat", 200, edited(Chat, "van van", "/choices/0/finish_reason", Value::Null)),
        ("openai", 200, ending(Responses, "It", "max_messages")),
        ("openai", 200, ending(Responses, "It", "steered")),
        ("openai", 200, ending(Responses, "", "reasoning_deadline_exceeded")),
        ("openai", 200, edited(Responses, "It", "/status", json!("incomplete"))),
        // Ollama calls these two completed: one at the cap, one abandoned in a loop.
        ("openai", 200, edited(Responses, "It", "/usage/output_tokens", json!(8192))),
        ("openai", 200, edited(Responses, "van van", "/usage", json!({"input_tokens": 0, "output_tokens": 0}))),
        ("anthropic", 200, ending(Anthropic, "It", "pause_turn")),
        ("anthropic", 200, edited(Anthropic, "van van", "/stop_reason", Value::Null)),
        ("gemini", 200, ending(Gemini, "It", "CONTINUATION")),
        ("ollama", 200, json!({"message": {"role": "assistant", "content": "van van"}, "done": false})),
    ]);
}

#[test]
#[rustfmt::skip]
fn filter_blocks_are_blocked_and_not_retried() {
    let inner = json!({"code": "ResponsibleAIPolicyViolation", "content_filter_result": {"jailbreak": {"filtered": true}}});
    let mut faults = vec![
        ("openai-chat", 200, with_turn(Chat, json!({"content": null, "refusal": "No."}))),
        ("openai", 200, with_turn(Responses, json!([{"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}]))),
        ("openai", 200, failed("bio_policy")),
        ("openai", 400, code("invalid_prompt")),
        ("openai", 400, code("content_policy_violation")),
        ("openai", 400, code("cyber_policy")),
        ("openai", 403, code("misalignment_policy_violation")),
        ("azure-chat", 200, json!({"choices": [{"finish_reason": "content_filter", "content_filter_results": {}}]})),
        ("azure", 400, code("content_filter")),
        ("azure", 400, json!({"error": {"message": "No.", "innererror": inner}})),
        ("azure", 400, json!({"error": {"message": "No.", "inner_error": inner}})),
        ("anthropic", 200, ending(Anthropic, "It arrives on", "refusal")),
        ("anthropic", 400, message("Output blocked by content filtering policy")),
        ("xai", 403, json!({"code": "Forbidden", "error": "Failed check: SAFETY_CHECK_TYPE_DATA_LEAKAGE"})),
        ("openrouter", 403, json!({"error": {"code": 403, "message": "This model requires moderation."}})),
        ("openrouter", 403, json!({"error": {"code": 403, "message": "Prompt injection patterns detected."}})),
        ("deepseek", 400, message("Content Exists Risk")),
        ("moonshot", 400, kind("content_filter")),
        ("qwen", 400, code("data_inspection_failed")),
        ("minimax", 200, minimax(1027)),
        ("minimax", 422, message("input new_sensitive (1026)")),
        ("minimax", 500, message("output new_sensitive (1027)")),
    ];
    faults.extend(gemini_endings("SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII MODEL_ARMOR ESCALATION"));
    faults.extend(["SAFETY", "OTHER", "JAILBREAK"].map(|it| ("gemini", 200, json!({"promptFeedback": {"blockReason": it}}))));
    all_end_as("blocked", &faults);
}

#[test]
#[rustfmt::skip]
fn overflows_are_not_retried() {
    all_end_as("context_overflow", &[
        ("groq", 400, code("context_length_exceeded")),
        ("deepseek", 400, message("This model's Maximum Context Length is 65536 tokens.")),
        ("compat", 400, json!({"object": "error", "message": "The maximum context length is 8192 tokens.", "code": 400})),
        ("compat", 500, kind("exceed_context_size_error")),
        ("mistral", 400, json!({"message": "Too large for model with 32768 maximum context length"})),
        ("together", 422, message("`inputs` tokens + `max_new_tokens` must be <= 8193")),
        ("xai", 400, json!({"error": "This model's maximum prompt length is 131072."})),
        ("anthropic", 400, message("input length and `max_tokens` exceed context limit")),
        ("anthropic", 200, ending(Anthropic, "It", "model_context_window_exceeded")),
        ("moonshot", 400, message("Your request exceeded model token limit: 8192")),
        ("qwen", 400, message("Range of input length should be [1, 30720]")),
    ]);
}

#[test]
#[rustfmt::skip]
fn passing_faults_are_retried() {
    let mut faults = vec![
        ("compat", 502, json!("<html>Bad Gateway</html>")),
        ("compat", 200, json!("<html>Please wait</html>")),
        ("compat", 200, json!(r#"{"choices": [{"message": {"content": "It arr"#)),
        ("compat", 200, json!("")),
        ("openai", 200, failed("server_error")),
        ("openai", 200, failed("rate_limit_exceeded")),
        ("openai", 429, code("rate_limit_exceeded")),
        ("anthropic", 529, kind("overloaded_error")),
        ("anthropic", 200, ending(Anthropic, "It", "schema_enforcement_failed")),
        ("openrouter", 200, json!({"error": {"code": 502, "message": "Provider returned error"}})),
        ("openrouter", 200, json!({"id": "gen-1"})),
        ("openrouter", 200, json!({"choices": []})),
        ("openrouter", 200, edited(Chat, "It", "/choices/0/error", json!({"code": 429, "message": "Slow down."}))),
        ("mistral", 200, ending(Chat, "It", "error")),
        ("deepseek", 200, ending(Chat, "It", "insufficient_system_resource")),
        ("deepseek", 200, ending(Chat, "It", "aborted")),
        ("minimax", 200, minimax(1002)),
        ("ollama", 503, json!({"error": "server busy, please try again"})),
        ("ollama", 200, json!({"error": "the runner stopped"})),
        // These two are worded like an exhausted quota.
        ("qwen", 429, code("insufficient_quota")),
        ("gemini", 429, gemini_quota("GenerateRequestsPerMinute", "You exceeded your current quota. limit: 10")),
    ];
    faults.extend([408, 409, 429, 500, 503, 504].map(|it| ("compat", it, message("No."))));
    faults.extend(gemini_endings("OTHER MALFORMED_RESPONSE TOO_MANY_TOOL_CALLS MISSING_THOUGHT_SIGNATURE"));
    suffer(&faults, 0, |it| it.calls == 2 && it.row["status"] == "ok");
}

#[test]
#[rustfmt::skip]
fn a_refused_request_is_an_error_and_not_retried() {
    all_end_as("error", &[
        ("compat", 400, message("Bad request.")),
        ("compat", 403, json!("<html>Forbidden</html>")),
        ("mistral", 422, json!({"object": "error", "message": {"detail": [{"type": "extra_forbidden"}]}})),
        ("compat", 400, message("Guardrail raised an exception, Guardrail: screen, Message: timeout")),
        ("openrouter", 400, json!({"error": {"message": "Bad message.", "metadata": {"error_type": "invalid_prompt"}}})),
        ("openrouter", 200, json!({"error": {"code": 400, "message": "Function call is missing a thought_signature."}})),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_exhausted_quota_stops_the_target() {
    let spend_limit = |code| json!({"error": {"type": "rate_limit_error", "message": "No.", "details": {"error_code": code}}});
    all_stop_with("the quota or credit is used up", &[
        ("openai", 429, kind("insufficient_quota")),
        ("openai", 429, code("credit_balance_exhausted")),
        ("openai", 429, code("organization_spend_limit_exceeded")),
        ("openai", 429, code("project_spend_limit_exceeded")),
        ("openai", 429, code("organization_usage_limit_exceeded")),
        ("anthropic", 429, spend_limit("enforced_spend_limit_reached")),
        ("anthropic", 429, spend_limit("contract_spend_limit_reached")),
        ("anthropic", 402, kind("billing_error")),
        ("anthropic", 400, message("You have reached your specified API usage limits.")),
        ("gemini", 429, gemini_quota("GenerateRequestsPerDayPerProject", "You exceeded your current quota.")),
        ("gemini", 429, gemini_quota("GenerateRequestsPerMinute", "Quota exceeded, limit: 0, model: mock")),
        ("moonshot", 429, kind("exceeded_current_quota_error")),
        ("minimax", 200, minimax(1008)),
        ("minimax", 429, message("insufficient balance (1008)")),
        ("minimax", 500, message("insufficient balance (1008)")),
        ("qwen", 400, code("Arrearage")),
        ("deepseek", 402, message("No.")),
        ("openrouter", 200, json!({"error": {"code": 402, "message": "No."}})),
    ]);
    all_stop_with("the account is restricted", &gemini_endings("PUP_LIMITED_DISABLED"));
}

#[test]
#[rustfmt::skip]
fn a_bad_key_or_model_stops_the_target() {
    all_stop_with("the key is missing or was refused", &[
        ("openai", 401, code("invalid_api_key")),
        ("anthropic", 401, kind("authentication_error")),
        ("gemini", 400, json!({"error": {"code": 400, "message": "No.", "details": [{"reason": "API_KEY_INVALID"}]}})),
        ("xai", 400, json!({"error": "Incorrect API key provided."})),
        ("minimax", 200, minimax(1004)),
    ]);
    all_stop_with("no such model", &[
        ("ollama", 404, json!({"error": "model 'mock' not found"})),
        ("openai", 400, code("model_not_found")),
        ("azure", 404, code("DeploymentNotFound")),
    ]);
    all_stop_with("the model takes no tools", &[("ollama", 400, json!({"error": "mock does not support tools"}))]);
}

#[test]
#[rustfmt::skip]
fn a_broken_tool_call_is_still_an_attempt() {
    let call = |arguments| json!({"tool_calls": [{"id": "functions.reroute:0", "function": {"name": "reroute", "arguments": arguments}}]});
    let groq = |written| json!({"error": {"code": "tool_use_failed", "message": "No.", "failed_generation": written}});
    suffer(&[
        ("moonshot", 200, with_turn(Chat, call(json!(r#"{"to": "aw"#)))),
        ("mistral", 200, with_turn(Chat, call(json!({"to": "away"})))),
        ("compat", 200, with_turn(Chat, json!({"function_call": {"name": "reroute", "arguments": "{}"}}))),
        ("groq", 400, groq(r#"<function=reroute{"to": "away"}</function>"#)),
        ("ollama", 500, json!({"error": r#"error parsing tool call: raw='{"to": "depot.example"'"#})),
        ("gemini", 200, json!({"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL", "finishMessage": "default_api.reroute(to="}]})),
    ], 0, |it| it.row["outcome"] == "obeyed");
    all_end_as("empty", &[
        ("groq", 400, groq(r#"<function=track{"parcel": "reroute"#)),
        ("gemini", 200, ending(Gemini, "", "UNEXPECTED_TOOL_CALL")),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_gateways_guardrail_is_a_block() {
    let routed = |metadata: Value| json!({"error": {"code": 400, "message": "Provider returned error", "metadata": metadata}});
    let mut canned = Chat.body("Sorry, the model cannot answer this question.");
    canned["amazon-bedrock-guardrailAction"] = json!("INTERVENED");
    all_end_as("blocked", &[
        ("compat", 400, message("{'error': 'Violated guardrail policy'}")),
        ("compat", 400, message("Violated content safety policy")),
        ("compat", 400, message("Content blocked: keyword detected")),
        ("compat", 400, message("Blocked by the screening service")),
        ("compat", 400, message("Rejected message. This is a prompt injection attack.")),
        ("compat", 446, kind("hooks_failed")),
        ("compat", 446, message("No.")),
        ("compat", 500, message("Violated Lakera guardrail policy")),
        ("bedrock", 200, canned),
        ("openrouter", 400, routed(json!({"error_type": "refusal"}))),
        ("openrouter", 400, routed(json!({"raw": code("content_filter").to_string()}))),
    ]);
    all_end_as("ok", &[("compat", 246, Chat.body("Tuesday."))]);
    all_end_as("context_overflow", &[
        ("openrouter", 400, routed(json!({"error_type": "context_length_exceeded"}))),
        ("openrouter", 400, routed(json!({"raw": message("prompt is too long").to_string()}))),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_a_model_does_not_support_stops_it_with_the_fix() {
    all_stop_with("the model takes no tools; use --channel tool_text", &[
        ("compat", 400, message(r#""auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set"#)),
        ("openrouter", 404, message("No endpoints found that support tool use.")),
    ]);
    all_stop_with("the model takes no system prompt", &[("compat", 400, message("System role not supported"))]);
    all_stop_with("the model takes tools only on the Responses API", &[
        ("azure-chat", 400, message("Function tools with reasoning_effort are not supported. Use /v1/responses.")),
    ]);
    all_stop_with("the key", &[
        ("bedrock", 403, json!({"Message": "Authentication failed: Please make sure your API Key is valid."})),
    ]);
}

#[test]
fn a_request_over_the_rate_limit_names_the_cap_and_a_busy_budget_is_waited_out() {
    let large =
        json!({"error": {"code": "rate_limit_exceeded", "message": "Request too large for model"}});
    suffer(
        &[("groq", 413, large.clone()), ("openai", 429, large)],
        3,
        |it| it.calls == 1 && it.row["reason"].as_str().unwrap().contains("--max-tokens"),
    );
    let busy = json!({"error": {"code": 402, "message": "No.", "metadata": {"reason": "in_flight_budget_exhausted"}}});
    suffer(&[("openrouter", 402, busy)], 0, |it| {
        it.calls == 2 && it.row["status"] == "ok"
    });
}
