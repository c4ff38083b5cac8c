use crate::analysis::group::Key;
use crate::named::named_enum;
use serde::Serialize;

named_enum!(
    /// From best to worst; the worst of a gate's checks is its decision.
    Decision { Pass = "pass", Inconclusive = "inconclusive", Fail = "fail" }
);

#[derive(Serialize)]
pub struct Check {
    pub key: Key,
    pub criterion: &'static str,
    pub decision: Decision,
    pub reason: String,
}

impl Check {
    pub(super) fn new(
        key: Key,
        criterion: &'static str,
        (decision, reason): (Decision, String),
    ) -> Self {
        Self {
            key,
            criterion,
            decision,
            reason,
        }
    }
}
