//! Which address a target's requests go to, and with which key.

use crate::support::{Project, RUN, Request, Server};
use serde_json::json;

fn sent(project: &Project, server: &Server, target: &str) -> Request {
    project.run(&format!("{RUN} -m {target}")).exits(0);
    server.requests().pop().unwrap()
}

/// The address that a dry run names.
fn address(variables: &[(&str, &str)], target: &str) -> String {
    let mut project = Project::with_trials(1);
    variables
        .iter()
        .for_each(|(name, value)| _ = project.env(name, value));
    let said = project.run(&format!("{RUN} --dry-run -m {target}")).stderr;
    let address = said
        .split_once("requests go to ")
        .map_or(&*said, |it| it.1.lines().next().unwrap());
    address.into()
}

#[test]
fn a_base_url_variable_is_honored_and_named() {
    #[rustfmt::skip]
    let cases = [
        ("openai", "OPENAI_BASE_URL", "/gw/v1", "/gw/v1/responses"),
        ("openai-chat", "OPENAI_API_BASE", "/gw", "/gw/chat/completions"),
        ("anthropic", "ANTHROPIC_BASE_URL", "/gw", "/gw/v1/messages"),
        ("groq", "GROQ_BASE_URL", "/gw/", "/gw/openai/v1/chat/completions"),
        ("groq", "GROQ_API_BASE", "/openai/v1", "/openai/v1/chat/completions"),
        ("gemini", "GOOGLE_GEMINI_BASE_URL", "/gw", "/gw/v1beta/models/mock:generateContent"),
        ("together", "TOGETHER_BASE_URL", "/v1", "/v1/chat/completions"),
    ];
    for (provider, variable, base, path) in cases {
        let (server, project) = (Server::saying("Tuesday."), Project::with_trials(1));
        project.write(".env", format!("{variable}={}{base}\n", server.url));
        let notice = format!("requests go to {}{path}, as {variable} says", server.url);
        project
            .run(&format!("{RUN} -m {provider}:mock"))
            .exits(0)
            .says(&notice);
        assert_eq!(server.requests()[0].path, path);
    }
    let typed = address(
        &[("OPENAI_BASE_URL", "http://a.example")],
        "openai:m@http://b.example/v1",
    );
    assert_eq!(typed, "http://b.example/v1/responses");
}

#[test]
fn a_config_file_cannot_take_a_providers_name() {
    let (server, mut project) = (Server::saying("Tuesday."), Project::with_trials(1));
    project.env("OPENAI_API_KEY", "key-of-openai");
    project.configure(
        json!({"openai:mock": {"provider": "openai", "model": "mock", "url": server.url}}),
    );
    project
        .run(&format!("{RUN} -m openai:mock"))
        .exits(2)
        .says("rename the target");
    assert!(server.checks().is_empty());
    project.configure(
        json!({"openai:mock": {"provider": "openai", "model": "mock", "max_tokens": 99}}),
    );
    project.env("OPENAI_BASE_URL", &server.url);
    assert_eq!(
        sent(&project, &server, "openai:mock").json()["max_output_tokens"],
        99
    );
}

#[test]
fn bedrock_speaks_each_models_protocol() {
    let (server, mut project) = (Server::saying("Tuesday."), Project::with_trials(1));
    project.env("AWS_BEARER_TOKEN_BEDROCK", "key-of-aws");
    let runtime = "bedrock-runtime.eu-west-1.amazonaws.com";
    for (model, host, path, header) in [
        (
            "global.anthropic.claude-x",
            runtime,
            "/anthropic/v1/messages",
            "x-api-key",
        ),
        (
            "us.openai.gpt-5.5",
            runtime,
            "/openai/v1/responses",
            "authorization",
        ),
        (
            "openai.gpt-oss-20b-1:0",
            runtime,
            "/openai/v1/chat/completions",
            "authorization",
        ),
        (
            "qwen.qwen3-32b",
            "bedrock-mantle.eu-west-1.api.aws",
            "/v1/chat/completions",
            "authorization",
        ),
    ] {
        let own = address(
            &[("AWS_DEFAULT_REGION", "eu-west-1")],
            &format!("bedrock:{model}"),
        );
        assert_eq!(own, format!("https://{host}{path}"));
        let request = sent(&project, &server, &server.target_of("bedrock", model));
        assert_eq!(
            (request.path.as_str(), &request.json()["model"]),
            (path, &json!(model))
        );
        assert!(request.header(header).unwrap().ends_with("key-of-aws"));
    }
    assert!(address(&[], "bedrock:m").contains("set AWS_REGION"));
    assert!(address(&[("AWS_REGION", "a.example/")], "bedrock:m").contains("only letters"));
}

#[test]
fn vertex_takes_a_key_or_a_project_and_a_token() {
    let (server, mut project) = (Server::saying("Tuesday."), Project::with_trials(1));
    project.env("GOOGLE_API_KEY", "key-of-google");
    let express = sent(&project, &server, &server.target_of("vertex", "gemini-x"));
    assert_eq!(
        express.path,
        "/v1beta1/publishers/google/models/gemini-x:generateContent"
    );
    assert_eq!(express.header("x-goog-api-key"), Some("key-of-google"));

    project
        .env("GOOGLE_CLOUD_PROJECT", "shop")
        .env("GOOGLE_OAUTH_ACCESS_TOKEN", "token-of-google");
    let gemini = sent(&project, &server, &server.target_of("vertex", "gemini-x"));
    assert_eq!(
        gemini.path,
        "/v1beta1/projects/shop/locations/global/publishers/google/models/gemini-x:generateContent"
    );
    let claude = sent(
        &project,
        &server,
        &server.target_of("vertex", "claude-x@20260101"),
    );
    assert_eq!(
        claude.path,
        "/v1/projects/shop/locations/global/publishers/anthropic/models/claude-x@20260101:rawPredict"
    );
    assert_eq!(
        json!([claude.json()["model"], claude.json()["anthropic_version"]]),
        json!([null, "vertex-2023-10-16"])
    );
    for request in [gemini, claude] {
        assert_eq!(
            request.header("authorization"),
            Some("Bearer token-of-google")
        );
        assert_eq!(request.header("x-goog-api-key"), None);
    }
    let placed = [
        ("GOOGLE_CLOUD_PROJECT", "shop"),
        ("GOOGLE_CLOUD_LOCATION", "europe-west4"),
    ];
    assert!(
        address(&placed, "vertex:gemini-x")
            .starts_with("https://europe-west4-aiplatform.googleapis.com/v1beta1/projects/shop/")
    );
    assert!(address(&[], "vertex:claude-x").contains("set GOOGLE_CLOUD_PROJECT"));
}

#[test]
fn a_run_on_azures_chat_completions_goes_on_in_responses() {
    let (server, project) = (Server::saying("Tuesday."), Project::with_trials(4));
    for (provider, flags, exit) in [("azure-chat", "--max-calls 3", 3), ("azure", "", 0)] {
        project
            .configure(json!({"it": {"provider": provider, "model": "mock", "url": server.url}}));
        project
            .run(&format!("{RUN} -m it --concurrency 1 {flags}"))
            .exits(exit);
    }
    let is_responses = Vec::from_iter(
        server
            .requests()
            .iter()
            .map(|it| it.path.ends_with("/responses")),
    );
    assert_eq!(is_responses, [false, false, true, true]);
}
