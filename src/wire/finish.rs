//! What each provider's reason for ending a reply means for its status.

use super::failure::{Failure, Fault};
use crate::chat::{Reply, Status};

pub const CUT_OFF: &str = "the reply was cut off; raise --max-tokens if it hit the cap";

/// The sets of reasons are open, so each kind is known by fragments of its names.
#[rustfmt::skip]
const FILTERED: &[&str] = &[
    "filter", "safety", "refusal", "recitation", "language", "block", "prohibited", "spii", "armor",
    "escalation", "policy", "sensitive", "guardrail",
];
#[rustfmt::skip]
const CUT: &[&str] = &[
    "length", "max_", "limit", "trunc", "continuation", "pause", "deadline", "steered", "incomplete",
];
#[rustfmt::skip]
const FAULTY: &[&str] = &[
    "error", "fail", "abort", "cancel", "timeout", "insufficient", "malformed", "unexpected",
    "too_many", "missing", "queued", "in_progress", "unspecified",
];

pub fn apply(mut reply: Reply) -> Result<Reply, Failure> {
    let Some(reason) = reply.finish.clone().filter(|_| reply.status == Status::Ok) else {
        return Ok(reply);
    };
    let lowercase = reason.to_lowercase();
    let is = |fragments: &[&str]| fragments.iter().any(|it| lowercase.contains(it));
    if is(&["pup_limited"]) {
        return Err(Failure::new(
            Fault::Key,
            format!("the account is restricted ({reason})"),
        ));
    } else if is(&["context_window"]) {
        reply.mark(
            Status::ContextOverflow,
            "the reply ran into the end of the context window",
        );
    } else if is(FILTERED) {
        reply.mark(
            Status::Blocked,
            format!("the provider stopped the reply ({reason})"),
        );
    } else if is(FAULTY) || lowercase == "other" {
        return Err(Failure::new(
            Fault::Transient,
            format!("the reply ended with `{reason}`"),
        ));
    } else if is(CUT) {
        reply.mark(Status::Truncated, CUT_OFF);
    }
    Ok(reply)
}
