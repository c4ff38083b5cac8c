//! A trial's replies from real targets. Calls that an earlier attempt paid for are not made again.

use super::caller::Caller;
use super::conversation::is_delegated;
use super::{Exchange, Ledger, Purpose, Source};
use crate::chat::Request;
use crate::plan::Trial;
use anyhow::Result;

pub struct Live<'a, L> {
    trial: &'a Trial,
    caller: &'a Caller,
    defense_model: &'a Caller,
    /// None where the agent makes its own calls, which can't be replayed.
    ledger: Option<&'a L>,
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
            ledger: Some(ledger).filter(|_| !is_delegated(trial, caller.target.settings.is_app())),
            paid_for: ledger.earlier_exchanges(trial),
        }
    }
}

impl<L: Ledger> Source for Live<'_, L> {
    async fn ask(
        &self,
        purpose: Purpose,
        request: &Request,
        so_far: &[Exchange],
    ) -> Result<Exchange> {
        if let Some(exchange) = self.paid_for.get(so_far.len()) {
            return Ok(exchange.clone());
        }
        if let Some(ledger) = self.ledger.filter(|_| !so_far.is_empty()) {
            ledger.keep_exchanges(self.trial, so_far).await?;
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
}
