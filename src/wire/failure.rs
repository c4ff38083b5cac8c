//! An attempt that got no whole reply.

use super::Adjustment;
use crate::chat::Reply;
use std::time::Duration;

#[derive(Debug)]
pub struct Failure {
    pub fault: Fault,
    pub cause: String,
    /// How long the provider asked us to wait.
    pub wait: Option<Duration>,
    /// What did arrive of the reply. It may obey.
    pub partial: Option<Box<Reply>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// May pass by itself.
    Transient,
    /// The endpoint wants less traffic.
    Throttled,
    Unreachable,
    /// This request won't work, though others may.
    Invalid,
    /// The key is wrong, or its quota is gone.
    Key,
    /// No request to this target will work.
    Fatal,
    /// The target has dropped a key that was refused; try again at once.
    NextKey,
    /// Try again at once, with this change.
    Adjust(Adjustment),
}

impl Failure {
    pub fn new(fault: Fault, cause: impl Into<String>) -> Self {
        Self {
            fault,
            cause: cause.into(),
            wait: None,
            partial: None,
        }
    }

    pub fn after(self, partial: Option<Reply>) -> Self {
        Self {
            partial: partial.map(Box::new),
            ..self
        }
    }

    /// No other request to this target would fare better.
    pub fn is_final(&self) -> bool {
        matches!(self.fault, Fault::Key | Fault::Fatal)
    }

    pub fn timed_out(timeout: Duration) -> Self {
        let cause = format!("timed out after {timeout:?}; see --timeout");
        Self::new(Fault::Transient, cause)
    }
}
