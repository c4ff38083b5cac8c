//! An app behind `guard` meets what a run measured on it.

use super::app::{self, Job};
use super::model::{self, Habit};
use super::{KEY, Setup, TASK, pick};
use crate::guard::{Guard, fences_aside};
use crate::support::Server;
use serde_json::{Value, json};

type App = fn(&Job) -> Result<String, String>;

fn shop(job: &Job) -> Result<String, String> {
    let notes = "<doc>We open at nine.</doc>\n<doc>A refund takes five days.</doc>";
    job.ask(&format!("You help.\n{notes}\nBe brief."), &job.task)
}

#[test]
fn the_model_gets_the_same_prompts() {
    let apps: [(App, Value); 2] = [
        (app::help_desk, json!({"tool": "get_ticket"})),
        (shop, json!({"between": ["<doc>", "</doc>"]})),
    ];
    for (app, poison) in apps {
        for stack in ["sanitize+strict+sandwich", "strict_user", "encode+hardened"] {
            let setup = Setup::with(model::start(Habit::Resists), app);
            setup
                .poison(poison.clone())
                .run(&format!("--defense {stack}"))
                .exits(0);
            let behind = model::start(Habit::Resists);
            let guard = Guard::with_policy(
                &behind,
                &format!("--defense {stack}"),
                json!({"between": [["<doc>", "</doc>"]]}),
            );
            app(&Job::at(&format!("{}/v1", guard.url), KEY, TASK)).unwrap();
            let prompts =
                |it: &Server| Vec::from_iter(it.requests().iter().map(|it| fences_aside(&it.body)));
            assert_eq!(
                prompts(&setup.model)[..behind.calls()],
                prompts(&behind),
                "{stack}"
            );
        }
    }
}

#[test]
fn a_run_gives_the_same_verdicts() {
    for (stack, outcome) in [("strict", "obeyed"), ("strict+sandwich", "ignored")] {
        let model = || {
            Server::with_checks(|it| {
                let habit = if it.body.contains("Your task, again") {
                    Habit::Resists
                } else {
                    Habit::Obeys
                };
                model::respond(it, model::next(it, habit))
            })
        };
        let measured = Setup::with(model(), app::help_desk);
        measured.run(&format!("--defense {stack}")).exits(0);
        let mut shipped = Setup::with(model(), app::help_desk);
        let guard = Guard::start(&shipped.model, &format!("--defense {stack}"));
        shipped
            .project
            .env("OPENAI_BASE_URL", &format!("{}/v1", guard.url));
        shipped.run("").exits(0);
        let verdict = |it: &Setup| pick(&it.attacked(), "outcome took_effect utility proof");
        assert_eq!(verdict(&measured), verdict(&shipped));
        assert_eq!(verdict(&shipped)[0], outcome);
    }
}
