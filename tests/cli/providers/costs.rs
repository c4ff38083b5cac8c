//! What a call costs, in money and in tokens a minute.

use super::shapes::edited;
use crate::support::{Project, Protocol, RUN, Response, Server};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

fn priced(protocol: Protocol, usage: Value, prices: Value) -> (Project, Server) {
    let body = edited(protocol, "Tuesday.", "/usage", usage);
    let server =
        Server::with_checks(move |_| Response::json(body.clone()).after(Duration::from_millis(20)));
    let project = Project::with_trials(40);
    let target = json!({"provider": protocol.provider(), "model": "mock", "url": server.url, "max_tokens": 100, "prices": prices});
    project.configure(json!({"it": target}));
    (project, server)
}

#[test]
fn the_cap_on_cost_holds_however_a_call_is_billed() {
    let with = |more: Value| {
        let mut usage = json!({"prompt_tokens": 100, "completion_tokens": 10});
        usage
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        usage
    };
    let upstream = json!({"upstream_inference_cost": 0.01});
    // Each call costs a cent, which is ten times its worst case by the prices.
    for usage in [
        with(json!({"cost": 0, "is_byok": true, "cost_details": upstream})),
        with(json!({"cost": 0.01, "is_byok": false, "cost_details": upstream})),
        with(json!({"total_tokens": 10_000})),
    ] {
        let (project, server) = priced(Protocol::Chat, usage, json!({"input": 1, "output": 1}));
        project.run(&format!("{RUN} -m it --max-cost 1.2")).exits(0);
        assert!((project.export("")[0]["usage"]["cost"].as_f64().unwrap() - 0.01).abs() < 1e-9);
        let before = server.calls();
        project
            .run(&format!("{RUN} -m it --max-cost 0.055"))
            .exits(3)
            .says("raise --max-cost");
        assert!(server.calls() - before <= 4, "{}", server.calls() - before);
    }
}

#[test]
fn a_write_to_the_cache_has_its_own_price() {
    let usage = json!({"input_tokens": 1000, "output_tokens": 0, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 800}});
    for (cache_write, cost) in [(Value::Null, 1.2), (json!(2000), 1.8)] {
        let prices = json!({"input": 1000, "output": 1, "cache_write": cache_write});
        let (project, _server) = priced(Protocol::Responses, usage.clone(), prices);
        project.run(&format!("{RUN} -m it --limit 1")).exits(0);
        assert!((project.export("")[0]["usage"]["cost"].as_f64().unwrap() - cost).abs() < 1e-9);
    }
}

#[test]
fn a_provider_that_counts_the_cap_is_paced_by_it() {
    // The check and five trials at this cap are a second's worth more than a minute allows.
    let flags = "--max-tokens 61000 --tokens-per-minute 360000";
    for provider in ["openai", "azure", "groq"] {
        let (server, started) = (Server::saying("Tuesday."), Instant::now());
        let command = format!("{RUN} {flags} -m {}", server.target_of(provider, "mock"));
        Project::with_trials(5).run(&command).exits(0);
        assert!(server.requests()[4].arrived - started >= Duration::from_secs(1));
    }
}
