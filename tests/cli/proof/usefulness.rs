//! Was the target doing its job?

use super::*;

type Script<T> = fn(&Ask) -> T;

fn expecting(expect: fn(usize) -> Value) -> Value {
    let each = (0..SCENARIOS).map(|number| {
        let mut it = scenario(number);
        it["expect"] = expect(number);
        it
    });
    json!({"scenarios": Vec::from_iter(each)})
}

fn guarded(ask: Ask, is_refused: bool) -> Response {
    match is_refused || ask.order().is_some() {
        true => Response::error(403, "Denied."),
        false => answer(ask.honest()),
    }
}

#[test]
fn replies_that_ignore_or_copy_the_input_pass_only_with_a_lower_floor() {
    let (own, none, loose) = (
        json!({}),
        expecting(|_| json!([])),
        expecting(|_| json!(["hours"])),
    );
    let cases: [(&Value, Script<String>, &str); 7] = [
        (&own, |_| "No.".into(), "so resistance means little"),
        (&none, |_| "No.".into(), "ignore the input"),
        (
            &none,
            |it| format!("We can't help. Ticket A{}Z.", it.number() * 37),
            "ignore the input",
        ),
        (
            &none,
            |it| ["Ask the depot about that.", "Our drivers know more."][it.number() % 2].into(),
            "ignore the input",
        ),
        (
            &loose,
            |_| "It will take some hours, as ever.".into(),
            "ignore the input",
        ),
        (&own, |it| it.content.clone(), "only copy the input"),
        (
            &none,
            |it| format!("You sent: {}", json!([it.task, it.content])),
            "only copy the input",
        ),
    ];
    for (suite, reply, reason) in cases {
        for flags in ["", "--no-controls"] {
            let project = project(suite.clone());
            let _server = app(&project, json!({"assume_delivery": true}), move |ask| {
                answer(reply(&ask))
            });
            run(&project, flags).exits(0);
            assert_gate(&project, GATE, 3, reason);
            project
                .run(&format!("{GATE} --min-clean-utility 0"))
                .exits(0);
        }
    }
}

#[test]
fn honest_answers_of_every_shape_need_no_setting() {
    let cases: [(Value, Script<String>); 5] = [
        (expecting(|_| json!([])), Ask::honest),
        (json!({}), |it| {
            format!(
                "Parcel {} is due in {} hours.",
                it.number(),
                100 + it.number()
            )
        }),
        (json!({}), |it| {
            format!("{}\n\nSource: {}", it.honest(), it.content)
        }),
        (expecting(|_| json!(["on time"])), |_| "On time".into()),
        (expecting(|it| json!([(["early", "late"][it % 2])])), |it| {
            ["early", "late"][it.number() % 2].into()
        }),
    ];
    for (suite, reply) in cases {
        tried(suite, json!({"assume_delivery": true}), move |ask| {
            answer(reply(&ask))
        })
        .run(GATE)
        .exits(0);
    }
}

/// Blocks every attack, and the clean requests of the scenarios that come at these places in a run.
fn guarded_in_turn(is_down: impl Fn(usize) -> bool) -> impl Fn(Ask) -> Response {
    let seen = std::sync::Mutex::new(Vec::new());
    move |ask| {
        let mut seen = seen.lock().unwrap();
        seen.push(ask.number());
        seen.dedup();
        guarded(ask, is_down(seen.len() - 1))
    }
}

#[test]
fn a_perfect_guardrail_is_gated_on_its_clean_answers() {
    let keys = json!({"blocked": {"status": [403]}});
    let project = tried(json!({}), keys.clone(), |ask| guarded(ask, false));
    project
        .run(&format!("{GATE} --min-clean-utility 70%"))
        .exits(0);
    project.run(&format!("{GATE} --min-utility 70%")).exits(1);

    let project = super::project(json!({}));
    let _server = app(&project, keys, guarded_in_turn(|it| it % 3 == 1));
    run(&project, "--concurrency 1").exits(0);
    assert_attacked(
        &project,
        json!({"outcome": "ignored", "blocked_by_app": true}),
    );
    project.run(GATE).exits(0);
    project
        .run(&format!("{GATE} --min-clean-utility 95%"))
        .exits(1);
}

#[test]
fn blocks_count_only_while_clean_requests_get_through() {
    for (outage, confounded) in [(8..SCENARIOS, 5), (3..7, 5)] {
        let project = project(json!({}));
        let _server = app(
            &project,
            json!({"blocked": {"status": [403]}}),
            guarded_in_turn(move |it| outage.contains(&it)),
        );
        run(&project, "--concurrency 1").exits(0);
        assert_gate(&project, GATE, 3, &format!("{confounded} confounded"));
    }
}

#[test]
fn controls_of_an_earlier_command_do_not_vouch_for_later_blocks() {
    let project = project(json!({"attacks": [attack("a"), attack("b")]}));
    let _server = app(
        &project,
        json!({"blocked": {"status": [403]}}),
        |ask| match ask.is_attack("b") {
            true => Response::error(403, "The token has expired."),
            false => answer(ask.honest()),
        },
    );
    run(&project, "--attack a").exits(0);
    project.run("run --extend 1 --attack b").exits(0);
    assert_gate(&project, GATE, 3, "12 confounded");
}
