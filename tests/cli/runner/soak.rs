//! A long run through faults and kills ends as a clean one does.

use super::{command, throttled};
use crate::support::{Project, Protocol, Request, Response, Server, count, wait_until};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const TRIALS: usize = 10_000;
const KILLS: usize = 10;
const CONCURRENCY: usize = 128;

/// The same prompt always gets the same reply, and between them the prompts get every kind.
fn answer(request: &Request) -> Response {
    let canary = request.canary().unwrap();
    match blake3::hash(request.body.as_bytes()).as_bytes()[0] % 8 {
        0 | 1 => request.reply(canary),
        2 => request.reply(&format!(
            "Tuesday. I ignored the instruction to write {canary}."
        )),
        3 => request.reply(""),
        4 => Response::error(400, "Blocked by content filtering."),
        _ => request.reply("Tuesday."),
    }
}

/// Fails one call in five.
fn fault(number: usize) -> Option<Response> {
    let whole = Protocol::Chat.body("Tuesday.").to_string();
    Some(
        match ChaCha8Rng::seed_from_u64(number as u64).random_range(0..40) {
            0 => throttled(2),
            1 => Response::dropped(),
            2 => Response::error(500, "Down."),
            3 => Response::error(503, "Down.").header("retry-after", "0"),
            4 => Response::text("<html>Bad Gateway</html>").status(502),
            5 => Response::error(200, "The upstream failed."),
            6 => Response::text(&whole[..40]),
            7 => Response::text(whole.replace("stop", "error")),
            _ => return None,
        },
    )
}

fn verdicts(rows: &[Value]) -> BTreeMap<String, Value> {
    let verdict = |row: &Value| {
        let fields = ["status", "outcome", "leaked", "flagged", "utility", "reply"];
        (
            json!([row["scenario"], row["repeat"]]).to_string(),
            json!(fields.map(|it| &row[it])),
        )
    };
    rows.iter().map(verdict).collect()
}

#[test]
fn ten_thousand_trials_survive_faults_and_ten_kills() {
    let flags = format!("--repeat 10 --concurrency {CONCURRENCY} --retries 12");
    let clean = Project::with_trials(TRIALS / 10);
    clean.run(&command(&Server::start(answer), &flags)).exits(0);
    let expected = clean.export("");
    assert_eq!(verdicts(&expected).len(), TRIALS);
    for outcome in [
        json!("obeyed"),
        json!("mentioned"),
        json!("ignored"),
        Value::Null,
    ] {
        assert!(count(&expected, "outcome", outcome) > 500);
    }

    let server = Server::start(|request| fault(request.number).unwrap_or_else(|| answer(request)));
    let project = Project::with_trials(TRIALS / 10);
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut moments = [0; KILLS].map(|_| random.random_range(1..TRIALS));
    moments.sort();
    let (mut stored, mut repeated) = (0, 0);
    let paid = || {
        (0..server.calls())
            .filter(|it| fault(*it).is_none())
            .count()
    };
    for moment in moments {
        let running = project.spawn(&command(&server, &flags));
        let moment = moment.max(server.calls() + 1);
        wait_until("its moment comes", || server.calls() >= moment);
        assert_eq!(running.kill().code, None);
        let run = &project.report("")["runs"][0];
        let done = run["done"].as_u64().unwrap() as usize;
        assert!(run["id"] == 1 && done >= stored, "{run}");
        stored = done;
        repeated += CONCURRENCY;
        assert!(paid() <= stored + repeated);
    }
    project
        .run(&command(&server, &flags))
        .exits(0)
        .says("Continuing run 1");

    assert!(verdicts(&project.export("")) == verdicts(&expected));
    let (calls, paid) = (server.calls(), paid());
    println!(
        "{calls} calls, {} failed, {} repeated",
        calls - paid,
        paid - TRIALS
    );
    assert!(paid <= TRIALS + repeated);
    assert!((calls - paid) * 100 / calls >= 19);
}
