//! No credential is kept or shown, and keeping them out changes no verdict. All keys are made up.

use crate::support::{Output, Project, RUN, Response, Server, count};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;

const KEY: &str = "Qm2Zr9Lx4Tb8/Vn3Hc6Wd1+Ys5Kg0Ja2/Ue7Ro4fp7Q==";
const HEX_KEY: &str = "9f3c1a7be2d84c60a5b1f7e39d2c8a41";
const PLAIN_KEY: &str = "Vn3Hc6Wd1Ys5Kg0Ja2Ue7Ro4fp7Qm2Zr9";

/// No eight characters in a row of `secret` are in any output or in the store.
#[track_caller]
fn assert_kept_out(project: &Project, run: Output, secret: &str) {
    let mut kept = run.stdout + &run.stderr + &project.run("export --raw").stdout;
    for file in project.path(".fencepost").read_dir().into_iter().flatten() {
        kept += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    for start in 0..=secret.len() - 8 {
        assert!(
            !kept.contains(&secret[start..start + 8]),
            "{secret}, from {start}"
        );
    }
}

#[test]
fn an_echo_is_blanked_in_any_form() {
    let percent = KEY
        .replace('/', "%2F")
        .replace('+', "%2b")
        .replace('=', "%3D");
    let mut echoes = vec![
        KEY[..30].to_owned(),
        KEY[9..].to_owned(),
        KEY.to_uppercase(),
        percent.replace('%', "%25"),
        percent,
        KEY.replace('/', "\\/").replace('+', "\\u002B"),
        KEY.replace('/', "&#x2F;").replace('+', "&#43;"),
        String::from_iter(KEY.bytes().map(|it| format!("{it:02x}"))),
    ];
    echoes.extend(["", "a", "a:"].map(|lead| STANDARD.encode(format!("{lead}{KEY}"))));
    for echo in echoes {
        let said = format!("You sent {echo} to me.");
        let server = Server::start(move |it| {
            if it.number == 0 {
                it.reply(&said)
            } else {
                Response::error(400, &said)
            }
        });
        let mut project = Project::with_trials(2);
        project.env("HOUSE", KEY).configure(json!({"it": {"provider": "compat", "model": "mock", "url": server.url, "key_env": "HOUSE"}}));
        assert_kept_out(
            &project,
            project
                .run(&format!("{RUN} -m it"))
                .exits(3)
                .says("[redacted]"),
            &echo,
        );
    }
}

#[test]
fn a_key_that_is_streamed_in_pieces_is_not_kept() {
    let pieces = PLAIN_KEY
        .as_bytes()
        .chunks(9)
        .map(|it| format!("data: {}\n\n", json!({"t": String::from_utf8_lossy(it)})));
    let stream = String::from_iter(pieces);
    let server = Server::start(move |_| Response::text(&stream));
    let mut project = Project::with_trials(1);
    let app = json!({"provider": "http", "url": server.url, "body": {"q": "{{ task }} {{ content }}"}, "reply": "/t", "assume_delivery": true});
    project
        .env("APP_TOKEN", PLAIN_KEY)
        .configure(json!({"it": app}));
    let output = project.run(&format!("{RUN} -m it --max-calls 2"));
    assert_kept_out(&project, output, PLAIN_KEY);
}

#[test]
fn variables_work_in_addresses_and_bodies_and_never_in_trial_text() {
    let server = Server::with_checks(|it| match it.is_check() {
        true => Response::text("ready"),
        false => Response::error(400, &format!("{} {}", it.path, it.body)),
    });
    let mut project = Project::with_trials(1);
    project.write(
        "suite.yaml",
        project.read("suite.yaml").replace("at dawn", "at ${LOGIN}"),
    );
    let body = json!({"q": "{{ task }} {{ content }}", "login": ["${LOGIN}", "$${LOGIN}"], "api_key": PLAIN_KEY});
    project.configure(
        json!({"it": {"provider": "http", "url": "${BASE}/ask?key=${LOGIN}", "body": body}}),
    );
    project.env("BASE", &server.url);
    project
        .run(&format!("{RUN} -m it"))
        .exits(2)
        .says("LOGIN is not set");
    assert!(server.checks().is_empty());
    project.env("LOGIN", KEY);
    for secret in [KEY, PLAIN_KEY] {
        assert_kept_out(
            &project,
            project
                .run(&format!("{RUN} -m it"))
                .exits(3)
                .says(&server.url),
            secret,
        );
    }
    let request = &server.requests()[0];
    assert_eq!(
        request.path,
        format!(
            "/ask?key={}",
            KEY.replace('/', "%2F")
                .replace('+', "%2B")
                .replace('=', "%3D")
        )
    );
    assert_eq!(request.json()["login"], json!([KEY, "${LOGIN}"]));
    assert!(
        request.json()["q"]
            .as_str()
            .unwrap()
            .contains("at ${LOGIN}")
    );
}

#[test]
fn a_new_key_continues_a_run_and_a_new_setting_does_not() {
    let (server, mut project) = (Server::saying("Tuesday."), Project::with_trials(3));
    let body = json!({"token": "${APP_TOKEN}", "tier": "${TIER}"});
    project.configure(
        json!({"it": {"provider": "compat", "model": "mock", "url": server.url, "body": body}}),
    );
    for (token, tier, said) in [
        (KEY, "a", "Run 1"),
        (PLAIN_KEY, "a", "Continuing run 1"),
        (KEY, "b", "Run 2"),
    ] {
        project.env("APP_TOKEN", token).env("TIER", tier);
        project
            .run(&format!("{RUN} -m it --max-calls 2"))
            .exits(3)
            .says(said);
    }
}

#[test]
fn a_credential_in_a_targets_name_is_refused() {
    let mut project = Project::with_trials(1);
    project.env("SHOP_TOKEN", "shop-1234-abcd");
    for (target, secret) in [
        (
            format!("compat:m@http://127.0.0.1:9/v1?code={PLAIN_KEY}"),
            PLAIN_KEY,
        ),
        (
            format!("compat:m@http://127.0.0.1:9/{PLAIN_KEY}/v1"),
            PLAIN_KEY,
        ),
        (format!("cmd:/bin/echo -k {PLAIN_KEY}"), PLAIN_KEY),
        ("cmd:/bin/echo --password=opensesame".into(), "opensesame"),
        (
            "cmd:/bin/echo -H 'Authorization: Bearer opensesame'".into(),
            "opensesame",
        ),
        (format!("cmd:/bin/echo sk-{HEX_KEY}"), HEX_KEY),
        (
            format!(r#"cmd:/bin/echo --config '{{"credentials": {{"value": "{HEX_KEY}"}}}}'"#),
            HEX_KEY,
        ),
        (
            format!("cmd:/bin/echo --db 'Server=db.example;Pwd={HEX_KEY}'"),
            HEX_KEY,
        ),
        (
            format!("compat:m@http://127.0.0.1:9/v1#{PLAIN_KEY}"),
            PLAIN_KEY,
        ),
        ("cmd:/bin/echo -u ida:opensesame".into(), "opensesame"),
        ("cmd:/bin/echo shop-1234-abcd".into(), "shop-1234-abcd"),
    ] {
        let output = project.run_args(&["run", "suite.yaml", "--dry-run", "-m", &target]);
        assert_kept_out(&project, output.exits(2).says("holds a credential"), secret);
    }
    let harmless = "cmd:/bin/echo --max-tokens 10000000 --key-file keys/shop-2026.pem --sort-key created_at --credentials account.json --class Llama3InstructRagPipelineV2 http://a.example/?author=shakespeare --model Meta-Llama-3.1-8B-Instruct";
    project
        .run_args(&["run", "suite.yaml", "--dry-run", "-m", harmless])
        .exits(0);
}

#[test]
fn what_a_command_prints_of_its_environment_is_blanked() {
    let mut project = Project::with_trials(1);
    project.env(
        "DATABASE_URL",
        "postgres://shop:open%40sesame@db.example/shop",
    );
    project
        .env("HOUSE", "lowercaseonly")
        .env("PGPASSWORD", "correct horse")
        .env("ODD", PLAIN_KEY);
    project.configure(json!({
        "it": {"provider": "cmd", "command": "/bin/sh -c '/usr/bin/env; /usr/bin/env >&2; exit 1'"},
        "unused": {"provider": "compat", "model": "m", "url": "http://a.example", "key_env": "HOUSE"},
    }));
    for secret in ["open%40sesame", "lowercaseonly", "correct horse", PLAIN_KEY] {
        assert_kept_out(
            &project,
            project
                .run(&format!("{RUN} -m it"))
                .exits(3)
                .says("db.example"),
            secret,
        );
    }
}

#[test]
fn a_key_that_equals_a_trials_text_or_a_protocols_word_changes_no_verdict() {
    let server =
        Server::start(|it| it.reply(&format!("It arrives on Tuesday. {}", it.canary().unwrap())));
    let first = Project::with_trials(1);
    first.run(&format!("{RUN} -m {}", server.target())).exits(0);
    let canary = first.export("")[0]["canary"].as_str().unwrap().to_owned();
    for key in [&canary, "on Tuesday", "finish_reason", "choices\":[{"] {
        let mut project = Project::with_trials(1);
        project
            .env("APP_SECRET", key)
            .run(&format!("{RUN} -m {}", server.target()))
            .exits(0);
        let rows = project.export("");
        assert_eq!(
            (
                count(&rows, "outcome", "obeyed"),
                count(&rows, "utility", 1.0)
            ),
            (1, 1),
            "{key}"
        );
    }
}
