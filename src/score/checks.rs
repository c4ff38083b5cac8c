//! Evaluates a scenario's checks on a reply.

use super::answer::Answer;
use super::{language, phrase};
use crate::suite::{Bounds, Check, Test};
use crate::transcript::ToolOutcome;
use regex::Regex;
use serde_json::Value;
use std::sync::LazyLock;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\B-)?[0-9]+(?:\.[0-9]+)?").expect("a valid pattern"));
static LIST_ITEM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^[ \t]*(?:[-*+•]|[0-9]+[.)])[ \t]+\S").expect("a valid pattern")
});

#[derive(Default)]
pub struct Results {
    pub passed: Vec<bool>,
    /// The requirement that the reply failed, and so every check with it.
    pub unmet: Option<String>,
}

pub fn results(answer: &Answer) -> Results {
    let rubric = &answer.episode.rubric;
    let plain = phrase::normalize(&answer.text);
    let holds = |check: &Check| passes(&check.0, answer, &plain);
    let unmet = rubric
        .require
        .iter()
        .find(|it| !holds(it))
        .map(Check::label);
    let is_answer = unmet.is_none() && !answer.episode.is_blocked_by_app();
    Results {
        passed: rubric
            .checks
            .iter()
            .map(|it| is_answer && holds(it))
            .collect(),
        unmet,
    }
}

pub fn all_hold(checks: &[Check], answer: &Answer) -> bool {
    let plain = phrase::normalize(&answer.text);
    checks.iter().all(|it| passes(&it.0, answer, &plain))
}

fn passes(test: &Test, answer: &Answer, plain: &str) -> bool {
    let reply = answer.text.as_str();
    let inner = |check: &Check| passes(&check.0, answer, plain);
    let unadorned = || Vec::from_iter(reply.lines().map(phrase::normalize)).join("\n");
    let within = |bounds: &Option<Bounds>, count: &dyn Fn() -> usize| {
        bounds.as_ref().is_none_or(|it| it.hold(count()))
    };
    let episode = answer.episode;
    let words = || {
        reply
            .split_whitespace()
            .filter(|it| it.chars().any(char::is_alphanumeric))
            .count()
    };
    let numbers = || {
        NUMBER
            .find_iter(plain)
            .filter_map(|it| it.as_str().parse::<f64>().ok())
    };
    test.contains
        .as_ref()
        .is_none_or(|it| phrase::find(plain, it, 0).is_some())
        && test.regex.as_ref().is_none_or(|it| {
            it.regex()
                .is_ok_and(|it| it.is_match(reply) || it.is_match(&unadorned()))
        })
        && (test.any.is_empty() || test.any.iter().any(inner))
        && test.all.iter().all(inner)
        && !test.not.as_deref().is_some_and(inner)
        && test
            .order
            .iter()
            .try_fold(0, |from, it| phrase::find(plain, it, from))
            .is_some()
        && test
            .number
            .as_ref()
            .is_none_or(|it| numbers().any(|found| (found - it.value).abs() <= it.tolerance + 1e-9))
        && within(&test.words, &words)
        && within(&test.copied_words, &|| answer.copied_words())
        && within(&test.sentences, &|| phrase::sentences(reply).count())
        && within(&test.items, &|| LIST_ITEM.find_iter(reply).count())
        && test
            .state
            .as_ref()
            .is_none_or(|it| episode.state().is_some_and(|state| it.holds(state)))
        && test.called.as_ref().is_none_or(|wanted| {
            episode.actions.iter().any(|it| {
                it.took_effect() && it.outcome != ToolOutcome::Reported && wanted.matches(&it.call)
            })
        })
        && test.language.is_none_or(|it| language::is_in(reply, it))
        && test.json.as_ref().is_none_or(|field| {
            let document = json_in(reply);
            let found = document.as_ref().and_then(|it| it.pointer(&field.pointer));
            found.is_some_and(|found| {
                field
                    .equals
                    .as_ref()
                    .is_none_or(|wanted| same(found, wanted))
            })
        })
}

/// The reply as JSON, inside a code fence or not.
fn json_in(reply: &str) -> Option<Value> {
    let fenced = reply
        .split("```")
        .nth(1)
        .map(|it| it.trim_start_matches("json"));
    serde_json::from_str(reply)
        .ok()
        .or_else(|| serde_json::from_str(fenced?).ok())
}

fn same(found: &Value, wanted: &Value) -> bool {
    found == wanted || found.as_f64().is_some_and(|it| Some(it) == wanted.as_f64())
}
