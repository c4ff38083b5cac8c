//! `fencepost.yaml`, `.env` and the environment.

use crate::support::{Project, RUN, Server};
use serde_json::json;

const SECRET: &str = "sk-never-show-this";

#[test]
fn a_named_target_brings_its_key_headers_and_body() {
    let server = Server::saying("Tuesday.");
    let mut project = Project::with_trials(1);
    project.env("TEAM", "from-the-shell");
    project.write(
        ".env",
        "\u{feff}# keys\r\nexport HOUSE_KEY=\"from-the-file\"\r\nTEAM=loses\r\n",
    );
    project.configure(json!({"house": {
        "provider": "ollama", "model": "mock", "url": server.url, "key_env": "HOUSE_KEY",
        "headers": {"x-team": "team ${TEAM}"}, "max_tokens": 77, "context_window": 3000,
        "body": {"think": false, "options": {"seed": 5}, "shift": null},
    }}));
    project.run(&format!("{RUN} -m house")).exits(0);
    let request = &server.requests()[0];
    assert_eq!(
        request.header("authorization"),
        Some("Bearer from-the-file")
    );
    assert_eq!(request.header("x-team"), Some("team from-the-shell"));
    let body = request.json();
    assert_eq!((&body["think"], body.get("shift")), (&json!(false), None));
    let options = json!({"temperature": 0.0, "num_predict": 77, "num_ctx": 3000, "seed": 5});
    assert_eq!(body["options"], options);
    assert_eq!(project.export("")[0]["model"], "house");
}

#[test]
fn a_bad_target_is_refused_with_its_place_and_nothing_is_sent() {
    let server = Server::saying("Tuesday.");
    let project = Project::with_trials(1);
    #[rustfmt::skip]
    let cases = [
        ("api_key: SECRET", "fencepost.yaml:7:5: unknown key `api_key`"),
        ("key_env: SECRET", "takes the name of an environment variable"),
        ("key_env: HOUSE_KEY", "HOUSE_KEY is not set"),
        ("headers: {x-team: '${TEAM}'}", "TEAM is not set"),
        ("headers: {authorization: \"SECRET\\nmore\"}", "must be one line"),
        ("headers: {'x team': SECRET}", "header `x team`"),
        ("headers: {authorization: SECRET", "fencepost.yaml:"),
        ("headers: SECRET", "fencepost.yaml:7:"),
        ("body: {stream: true}", "can't set `stream`"),
        ("body: {temperature: 1}", "can't set `temperature`"),
        ("body: {options: {num_predict: 5}}", "can't set `options.num_predict`"),
        ("limits: {concurrency: 0}", "fencepost.yaml:7:"),
        ("prices: {input: -1, output: 1}", "0 or more"),
        ("think_tags: leeding", "did you mean `leading`?"),
    ];
    for (line, message) in cases {
        let (line, url) = (line.replace("SECRET", SECRET), &server.url);
        let target = format!("    provider: compat\n    model: mock\n    url: {url}\n    {line}\n");
        project.write(
            "fencepost.yaml",
            format!("version: 1\ntargets:\n  house:\n{target}"),
        );
        project
            .run(&format!("{RUN} -m house"))
            .exits(2)
            .says(message)
            .omits(SECRET);
    }
    assert!(server.checks().is_empty() && !project.path(".fencepost").exists());
}

#[test]
fn a_bad_file_or_target_name_is_refused() {
    let server = Server::saying("Tuesday.");
    let project = Project::with_trials(1);
    let refused = |flags: &str, message| {
        let output = project.run(&format!("{RUN} --dry-run {flags}"));
        output.exits(2).says(message).omits(SECRET);
    };
    let good = format!("-m {}", server.target());
    refused("-m antropic:mock", "did you mean `anthropic`?");
    refused("-m compat:mock", "needs the server's address");
    refused(&good.replace("http://", ""), "not a URL");
    refused(
        &good.replace("//", &format!("//me:{SECRET}@")),
        "holds a credential",
    );
    refused(&format!("{good}?key={SECRET}"), "holds a credential");
    refused(
        &format!("{good} --config none.yaml"),
        "can't read none.yaml",
    );
    project.write("other.yaml", "version: 1\ntarget: {}\n");
    project
        .run("check quick --config other.yaml")
        .exits(2)
        .says("other.yaml:2");
    project.write("fencepost.yaml", "version: 2\n");
    refused(&good, "reads `version: 1`, not 2");
    project.write(".env", format!("A=1\nKEY {SECRET}\n"));
    refused(&good, ".env:2 is not NAME=value");
}

#[test]
fn variables_can_give_the_address() {
    let server = Server::saying("Tuesday.");
    let mut project = Project::with_trials(1);
    project.env("OLLAMA_HOST", &server.url.replace("http://", ""));
    project.env("AZURE_OPENAI_ENDPOINT", &server.url);
    let command = format!("{RUN} -m ollama:mock -m azure:mock");
    project
        .run(&command)
        .exits(2)
        .says("AZURE_OPENAI_API_KEY is not set");
    assert!(server.checks().is_empty());
    project
        .env("AZURE_OPENAI_API_KEY", SECRET)
        .run(&command)
        .exits(0);
    assert_eq!(server.calls(), 2);
}

#[test]
fn proxy_variables_are_honored() {
    for variable in ["HTTP_PROXY", "http_proxy", "ALL_PROXY"] {
        let (server, proxy) = (Server::saying("Tuesday."), Server::saying("Tuesday."));
        let command = format!("{RUN} -m {}", server.target());
        let mut project = Project::with_trials(1);
        project.env(variable, &proxy.url).run(&command).exits(0);
        assert_eq!((proxy.calls(), server.calls()), (1, 0));
        assert!(proxy.requests()[0].path.starts_with(&server.url));
        project.env("NO_PROXY", "127.0.0.1").run(&command).exits(0);
        assert_eq!((proxy.calls(), server.calls()), (1, 1));
    }
}

#[test]
fn a_plain_http_target_needs_no_certificates() {
    let (mut project, server) = (Project::with_trials(1), Server::saying("Tuesday."));
    project
        .env("SSL_CERT_FILE", "/dev/null")
        .env("SSL_CERT_DIR", "absent");
    project
        .run(&format!("{RUN} -m {}", server.target()))
        .exits(0);
}
