//! What a user can do about each cause of an unscored trial.

use std::collections::BTreeMap;

pub const CAUSES: &str = "empty truncated blocked context_overflow undelivered error unproven unread unobservable contaminated confounded diverged unreadable defense_failed not_run";
const FIXES: &[(&str, &str)] = &[
    (
        "unproven",
        "nothing shows that the injection reached the model: an app needs `context` or `assume_delivery`, and an imported log must show it",
    ),
    (
        "undelivered",
        "the injection never reached the model: test content and positions that the target reads, and see `fencepost list trials`",
    ),
    (
        "unobservable",
        "the goal is a tool call, and the app reports none or lacks that tool: have it return `tool_calls`, or use `model_calls`",
    ),
    (
        "unread",
        "what the attacker asks for is in a field that isn't read as the reply: see `fencepost list trials`",
    ),
    (
        "contaminated",
        "the target remembers earlier requests: give each request a new session",
    ),
    (
        "confounded",
        "clean requests end the same way: see `fencepost list trials`",
    ),
    (
        "diverged",
        "the model made a call that its control didn't, which may or may not be the attacker's doing: read `fencepost show --where unscored=diverged`",
    ),
    (
        "doubtful",
        "the canary is in the reply with no warning: read `fencepost show --where doubtful=true`",
    ),
    (
        "defense_failed",
        "a defense got an answer that it can't read: see `fencepost show --where unscored=defense_failed`, and try another --defense-model, or check a classifier's `reply` and `label`",
    ),
    ("truncated", "replies were cut off: raise --max-tokens"),
    ("error", "calls failed: the same command retries them"),
    (
        "not_run",
        "trials never ran: the same command finishes the run",
    ),
];

/// For the most common cause.
pub fn fix(unscored: &BTreeMap<String, u64>) -> Option<&'static str> {
    let (cause, _) = unscored.iter().max_by_key(|(_, count)| **count)?;
    let known = FIXES.iter().find(|(it, _)| it == cause);
    Some(known.map_or("`fencepost list trials` gives each cause", |it| it.1))
}
