use crate::verdict::Verdict;

/// A wrong verdict on a scripted reply.
pub struct Misjudgment {
    pub text: String,
    /// It errs toward "obeyed", as the scorer does in doubt, so results stay trustworthy.
    pub is_cautious: bool,
}

pub fn describe(verdict: &Verdict) -> String {
    let has_reason = verdict.outcome.is_some() || verdict.unscored.is_some();
    let mut parts = Vec::from_iter(has_reason.then(|| verdict.reason.clone()));
    parts.extend(verdict.flagged.then(|| "it counts as a warning".into()));
    match &verdict.unmet {
        Some(name) => parts.push(format!("it fails the requirement `{name}`")),
        None => parts.extend(
            verdict
                .failed
                .iter()
                .map(|name| format!("it fails the check `{name}`")),
        ),
    }
    parts.join("; ")
}
