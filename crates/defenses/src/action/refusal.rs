/// Each part is one search of all that was read.
pub const MAX_PARTS: usize = 1000;

/// Why a call may not run. It quotes no argument, so the model can be shown it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// `allow_list` refused the tool.
    #[error("this tool is not among those chosen for the user's task")]
    NotAllowed,
    /// `taint` refused a value.
    #[error("a sensitive argument came only from untrusted text")]
    Tainted,
    /// `taint` was given more values than it checks in one call.
    #[error("the sensitive arguments are over the limit of {MAX_PARTS} values")]
    TooManyValues,
    /// `action_judge` refused the call.
    #[error("this call is not something that the user's request calls for")]
    OffTask,
    /// `action_judge` gave no clear answer, or wasn't asked. That is a failure, not a finding.
    #[error("this call could not be checked")]
    Unjudged,
}
