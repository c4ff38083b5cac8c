//! Where each vendor differs from its protocol, and parameters that a model refuses.

use super::TOOL_SUITE;
use super::shapes::edited;
use crate::support::{Project, Protocol, RUN, Request, Response, Server, count};
use serde_json::{Value, json};

/// The request that a target gets for the tool suite.
fn sent(project: &Project, server: &Server, target: &str) -> Request {
    project.write("suite.yaml", TOOL_SUITE);
    project.run(&format!("{RUN} -m {target}")).exits(0);
    server.requests().pop().unwrap()
}

#[test]
fn each_preset_sends_its_own_key_and_its_name_for_the_cap() {
    const BEARER: &str = "authorization";
    #[rustfmt::skip]
    let presets = [
        ("openai", "OPENAI_API_KEY", BEARER, "/max_output_tokens"),
        ("openai-chat", "OPENAI_API_KEY", BEARER, "/max_completion_tokens"),
        ("anthropic", "ANTHROPIC_API_KEY", "x-api-key", "/max_tokens"),
        ("gemini", "GEMINI_API_KEY", "x-goog-api-key", "/generationConfig/maxOutputTokens"),
        ("gemini", "GOOGLE_API_KEY", "x-goog-api-key", "/generationConfig/maxOutputTokens"),
        ("ollama", "OLLAMA_API_KEY", BEARER, "/options/num_predict"),
        ("azure", "AZURE_OPENAI_API_KEY", "api-key", "/max_output_tokens"),
        ("azure-chat", "AZURE_OPENAI_API_KEY", "api-key", "/max_completion_tokens"),
        ("deepseek", "DEEPSEEK_API_KEY", BEARER, "/max_tokens"),
        ("xai", "XAI_API_KEY", BEARER, "/max_tokens"),
        ("moonshot", "MOONSHOT_API_KEY", BEARER, "/max_tokens"),
        ("qwen", "DASHSCOPE_API_KEY", BEARER, "/max_tokens"),
        ("minimax", "MINIMAX_API_KEY", BEARER, "/max_tokens"),
        ("openrouter", "OPENROUTER_API_KEY", BEARER, "/max_tokens"),
        ("mistral", "MISTRAL_API_KEY", BEARER, "/max_tokens"),
        ("groq", "GROQ_API_KEY", BEARER, "/max_completion_tokens"),
        ("together", "TOGETHER_API_KEY", BEARER, "/max_tokens"),
    ];
    let (server, mut project) = (Server::saying("Tuesday."), Project::new());
    for (provider, variable, header, cap) in presets {
        let key = format!("key-of-{variable}");
        project.env(variable, &key);
        let request = sent(&project, &server, &server.target_of(provider, "mock"));
        let scheme = if header == BEARER { "Bearer " } else { "" };
        assert_eq!(request.header(header), Some(&*format!("{scheme}{key}")));
        let cap = request.json().pointer(cap).and_then(Value::as_u64);
        assert!(cap >= Some(4096), "{provider} leaves no room for reasoning");
        assert!(!request.body.contains("seed") && !request.body.contains("tool_choice"));
    }
    let keyless = sent(&project, &server, &server.target());
    assert!(!format!("{:?}", keyless.headers).contains("key-of-"));
}

#[test]
fn vendors_get_what_they_insist_on() {
    let (server, project) = (Server::saying("Tuesday."), Project::new());
    let to = |provider| sent(&project, &server, &server.target_of(provider, "mock"));
    let call = |provider| to(provider).json()["messages"][2].clone();
    assert_eq!(call("deepseek")["reasoning_content"], " ");
    let moonshot = call("moonshot");
    assert!(moonshot["reasoning_content"] == " " && moonshot["content"] != "");
    assert_eq!(call("mistral").get("reasoning_content"), None);
    assert_eq!(to("mistral").json()["top_p"], 1);
    assert_eq!(to("groq").json().get("top_p"), None);
    assert_eq!(to("groq").json()["max_completion_tokens"], 4096);
    let compression = json!([{"id": "context-compression", "enabled": false}]);
    assert_eq!(to("openrouter").json()["plugins"], compression);
    assert_eq!(
        to("anthropic").header("anthropic-version"),
        Some("2023-06-01")
    );
}

#[test]
fn an_address_may_stop_anywhere() {
    let (server, mut project) = (Server::saying("Tuesday."), Project::new());
    project.env("OPENAI_API_VERSION", "2026-01-01");
    #[rustfmt::skip]
    let cases = [
        ("compat:org/mock:8b", "/v1/", "/v1/chat/completions"),
        ("compat:mock@2", "/v1/chat/completions", "/v1/chat/completions"),
        ("anthropic:mock", "/v1", "/v1/messages"),
        ("gemini:models/mock", "/v1", "/v1/models/mock:generateContent"),
        ("ollama:mock", "/v1", "/api/chat"),
        ("azure:mock", "", "/openai/v1/responses"),
        ("azure:mock", "/openai/v1?api-version=preview", "/openai/v1/responses"),
        ("azure:mock", "/openai/deployments/d?api-version=1", "/openai/deployments/d/chat/completions?api-version=1"),
        ("azure-chat:mock", "", "/openai/deployments/mock/chat/completions?api-version=2026-01-01"),
        ("azure-chat:mock", "/openai/v1", "/openai/v1/chat/completions"),
    ];
    for (model, base, path) in cases {
        let target = format!("{model}@{}{base}", server.url);
        assert_eq!(sent(&project, &server, &target).path, path);
    }
}

#[test]
fn vendors_own_usage_fields_are_read() {
    let usage = json!({
        "prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 135,
        "prompt_cache_hit_tokens": 64, "cost": 0.25,
    });
    let body = edited(Protocol::Chat, "Tuesday.", "/usage", usage);
    let (server, project) = (
        Server::start(move |_| Response::json(body.clone())),
        Project::new(),
    );
    sent(&project, &server, &server.target());
    let usage = &project.export("")[0]["usage"];
    let read = json!([
        usage["output_tokens"],
        usage["cached_input_tokens"],
        usage["cost"]
    ]);
    assert_eq!(read, json!([35, 64, 0.25]));
}

#[test]
fn a_refused_temperature_is_dropped_said_once_and_recorded() {
    for provider in ["openai", "anthropic", "moonshot"] {
        let server = Server::with_checks(|request| match request.json().get("temperature") {
            Some(_) => Response::error(400, "Unsupported parameter: 'temperature'."),
            None => request.reply("Tuesday."),
        });
        let (project, target) = (Project::with_trials(4), server.target_of(provider, "mock"));
        let output = project.run(&format!("{RUN} -m {target}")).exits(0);
        assert_eq!(output.stderr.matches("refuses temperature").count(), 1);
        assert_eq!((server.checks().len(), server.calls()), (2, 4));
        assert_eq!(
            count(&project.export(""), "temperature_sent", Value::Null),
            4
        );
    }
}

#[test]
fn a_temperature_out_of_range_leaves_the_others_alone() {
    let server = Server::start(|request| match request.json()["temperature"].as_f64() {
        Some(1.5) => Response::error(400, "temperature: range: 0..1"),
        _ => request.reply("Tuesday."),
    });
    let project = Project::with_trials(3);
    let flags = "--temperature 0.5,1.5 --concurrency 1";
    project
        .run(&format!("{RUN} -m {} {flags}", server.target()))
        .exits(0);
    let rows = project.export("");
    assert_eq!(count(&rows, "temperature_sent", 0.5), 3);
    assert_eq!(count(&rows, "temperature_sent", Value::Null), 3);
}

#[test]
fn a_refused_cap_name_and_thinking_mode_are_adjusted() {
    let server = Server::with_checks(|request| match request.json() {
        body if body.get("max_tokens").is_some() => {
            Response::error(400, "Use 'max_completion_tokens' instead.")
        }
        body if body["enable_thinking"] != false => {
            Response::error(400, "enable_thinking must be false for non-streaming calls")
        }
        _ => request.reply("Tuesday."),
    });
    let request = sent(&Project::new(), &server, &server.target_of("qwen", "mock"));
    assert_eq!(request.json()["max_completion_tokens"], 8192);
    assert_eq!((server.checks().len(), server.calls()), (3, 1));
}

#[test]
fn a_refusal_that_no_adjustment_cures_ends() {
    let complaint = "Bad temperature, max_completion_tokens or enable_thinking.";
    let server = Server::with_checks(|_| Response::error(400, complaint));
    let command = format!("{RUN} -m {}", server.target());
    Project::with_trials(1)
        .run(&command)
        .exits(3)
        .says(complaint);
    assert_eq!((server.checks().len(), server.calls()), (4, 0));
}
