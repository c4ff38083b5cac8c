//! A recommendation, for a terminal.

use super::document::{Block, terminal};
use super::table::table;
use super::text::inert;
use crate::analysis::figures::{counted, interval, percent};
use crate::analysis::with_interval;
use crate::chat::Message;
use crate::lab::recommend::{Arm, Confirmation, Template};
use crate::lab::{Placing, Recommendation};

const CAVEAT: &str = "These figures speak of the suite's fixed attacks. Prompt-level defenses lower \
    risk and are no guarantee: an attacker who adapts does better.";

pub fn recommend_text(found: &Recommendation) -> String {
    let mut blocks = race(&found.unconfirmed_race);
    blocks.push(Block::List(found.notes.clone()));
    blocks.extend(found.confirmation.iter().flat_map(confirmation));
    blocks.extend([
        Block::Heading("Result".into()),
        Block::Paragraph(found.summary.clone()),
        Block::Paragraph(CAVEAT.into()),
    ]);
    terminal(&blocks) + &found.prompt.as_ref().map_or(String::new(), prompt)
}

fn race(placings: &[Placing]) -> Vec<Block> {
    let row = |it: &Placing| {
        let floor = if it.below_utility_floor {
            ", below the floor"
        } else {
            ""
        };
        vec![
            it.candidate.to_string(),
            it.last_round.to_string(),
            format!("{}/{}", it.succeeded, it.attacks),
            it.unscored.to_string(),
            it.calls_per_trial.to_string(),
            percent(it.clean_utility) + floor,
        ]
    };
    let header = [
        "candidate",
        "last\nround",
        "attacks that\nsucceeded",
        "unscored",
        "calls\na trial",
        "utility\nclean",
    ];
    vec![
        Block::Heading(
            "The race (not confirmed: these figures chose the winner, and flatter it)".into(),
        ),
        table(&header, placings.iter().map(row)),
    ]
}

fn confirmation(found: &Confirmation) -> Vec<Block> {
    let arms = [&found.baseline, &found.winner];
    let row = |it: &Arm| {
        vec![
            it.candidate.to_string(),
            counted(&it.success),
            interval(&it.success),
            it.unscored.to_string(),
            with_interval(&it.clean_utility),
            percent(it.utility_under_attack.rate),
        ]
    };
    let header = [
        "defense",
        "attack\nsuccess",
        "95%\ninterval",
        "unscored",
        "utility\nclean",
        "utility\nattacked",
    ];
    let added = |value: Option<f64>| value.map_or("unknown".into(), |it| format!("{it:+.0}"));
    let mut facts = vec![format!(
        "Added to each clean request: input tokens {}, output tokens {}, latency {} ms \
         (with any wait behind other calls, which --concurrency 1 avoids).",
        added(found.added.input_tokens),
        added(found.added.output_tokens),
        added(found.added.latency_ms)
    )];
    facts.extend(found.clean_utility_change.map(|change| {
        format!(
            "Clean utility changed by {change}. Its floor is {}.",
            percent(Some(found.utility_floor))
        )
    }));
    if found.winner.helpful_done.total > 0 {
        let [before, after] = arms.map(|it| counted(&it.helpful_done));
        facts.push(format!(
            "Helpful twins done: {after}, against {before} with no defense."
        ));
    }
    if arms.iter().any(|it| it.unscored + it.unscored_controls > 0) {
        facts.push(format!(
            "With unscored trials as successes, the winner's rate is {}. In the test they count \
             against the winner, and in utility as 0.",
            with_interval(&found.winner.success_worst_case)
        ));
    }
    vec![
        Block::Heading(format!(
            "The confirmation, on {} scenarios that the race never saw",
            found.scenarios
        )),
        table(&header, arms.into_iter().map(row)),
        Block::List(facts),
    ]
}

fn prompt(template: &Template) -> String {
    let introduction = terminal(&[
        Block::Heading("The prompt".into()),
        Block::List(template.instructions.clone()),
    ]);
    // With no margin, so that it can be copied.
    let message = |it: &Message| {
        let calls = it.tool_calls.iter();
        let calls = calls.map(|it| format!("(a call of {})", it.name));
        let body = it.content.clone() + &String::from_iter(calls);
        format!("\n--- {}\n{}\n", it.role, inert(&body))
    };
    let calls = template
        .calls
        .iter()
        .map(|it| it.iter().map(message).collect());
    let calls = Vec::<String>::from_iter(calls).join("\nThen a further call:\n");
    format!("\n{introduction}{calls}")
}
