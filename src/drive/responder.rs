use crate::calls::Retries;
use crate::chat::Request;
use crate::proxy::Proxy;
use crate::transcript::{Event, Exchange, Purpose, Transcript};
use anyhow::Result;

/// Whoever gives a trial its replies.
pub trait Responder: Sync {
    /// Makes one attempt, and notes in `retries` whether another is due.
    fn attempt(
        &self,
        purpose: Purpose,
        request: &Request,
        retries: &mut Retries,
    ) -> impl Future<Output = Result<Exchange>> + Send;

    /// Keeps these further events of a trial in progress, so that they outlive a crash.
    fn save(&self, _: &[Event]) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Blanks the keys in a text that reached us outside any attempt.
    fn redact(&self, _: &Request, _: &mut String) {}

    /// An app runs its own loop.
    fn is_app(&self) -> bool;

    /// For an app with `model_calls`.
    fn proxy(&self) -> Option<&Proxy> {
        None
    }

    /// That of such an app's trial, unless the trial is clean itself.
    fn control(&self) -> Option<&Transcript> {
        None
    }

    /// Whether another model than the target's own answers a defense's questions.
    fn has_defense_model(&self) -> bool {
        false
    }

    /// The command by which an agent reaches the trial's tools, less its ticket.
    fn relay(&self) -> &[String] {
        &[]
    }
}
