//! A trial's replies from real targets. Calls that an earlier attempt paid for are not made again.

use super::caller::Caller;
use super::conversation::is_delegated;
use super::{Exchange, Ledger, Purpose, Responder, Transcript};
use crate::chat::Request;
use crate::plan::Trial;
use anyhow::Result;

pub struct Live<'a, L> {
    trial: &'a Trial,
    caller: &'a Caller,
    defense_model: &'a Caller,
    ledger: &'a L,
    paid_for: Vec<Exchange>,
}

impl<'a, L: Ledger> Live<'a, L> {
    pub fn new(
        trial: &'a Trial,
        caller: &'a Caller,
        defense_model: Option<&'a Caller>,
        ledger: &'a L,
    ) -> Self {
        Self {
            trial,
            caller,
            defense_model: defense_model.unwrap_or(caller),
            ledger,
            paid_for: ledger.earlier_exchanges(trial),
        }
    }
}

impl<L: Ledger> Responder for Live<'_, L> {
    async fn ask(
        &self,
        purpose: Purpose,
        request: &Request,
        so_far: &[Exchange],
    ) -> Result<Exchange> {
        if let Some(exchange) = self.paid_for.get(so_far.len()) {
            return Ok(exchange.clone());
        }
        // An agent that makes its own calls can't be replayed; it starts again.
        if !so_far.is_empty() && !is_delegated(self.trial, self.is_app()) {
            self.ledger.keep_exchanges(self.trial, so_far).await?;
        }
        let caller = if purpose == Purpose::Defense {
            self.defense_model
        } else {
            self.caller
        };
        Ok(caller.call(purpose, request).await?)
    }

    fn is_app(&self) -> bool {
        self.caller.target.settings.is_app()
    }

    fn must_keep(&self, transcript: &Transcript) -> bool {
        transcript.episode.is_delegated && self.ledger.shows_obedience(transcript)
    }
}
