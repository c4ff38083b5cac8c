//! Keeps one target's calls in flight, so that a slow or failing target holds up no other.

use super::caller::Caller;
use crate::chat::{Request, Status};
use anyhow::Result;
use std::sync::Arc;
use tokio::task::JoinSet;

const DEFAULT_CONCURRENCY: u32 = 8;
/// After this many failures in a row, the target has to pass its check again.
const ERRORS_BEFORE_RECHECK: u32 = 5;

pub struct Lane {
    pub caller: Arc<Caller>,
    /// Each gives its status, or None if the run or the target stopped first.
    in_flight: JoinSet<Result<Option<Status>>>,
    errors_in_a_row: u32,
    /// One of them must work. None for a judge or an attacker, whose check is bare.
    checks: Vec<Request>,
}

impl Lane {
    pub fn new(caller: Caller, checks: Vec<Request>) -> Self {
        // A check comes before the first call, except for a command: starting it is check enough.
        let settings = &caller.target.settings;
        let is_command = settings.is_command() || settings.model_calls.is_some();
        Self {
            caller: Arc::new(caller),
            checks,
            in_flight: JoinSet::new(),
            errors_in_a_row: if is_command { 0 } else { ERRORS_BEFORE_RECHECK },
        }
    }

    /// For how many trials at once.
    pub fn room(&self) -> usize {
        let Caller { shared, target, .. } = &*self.caller;
        let limits = shared.limits.pacing.or(target.settings.limits);
        match target.settings.has_one_address() || self.caller.takes_turns() {
            true => 1,
            false => limits.concurrency.map_or(DEFAULT_CONCURRENCY, u32::from) as usize,
        }
    }

    /// Waits for room, and checks the target when that is due.
    pub async fn admit(&mut self, sampling: &Request) -> Result<()> {
        let room = self.room();
        while self.in_flight.len() >= room {
            self.collect_one().await?;
        }
        let is_failing = self.errors_in_a_row >= ERRORS_BEFORE_RECHECK;
        if is_failing && self.caller.target.settings.model_calls.is_some() {
            // A check would run its real tools on a task that the user never chose.
            self.caller.stop(format!(
                "{ERRORS_BEFORE_RECHECK} trials in a row ended in an error"
            ));
        } else if is_failing {
            self.errors_in_a_row = 0;
            match &self.checks[..] {
                [] => self.caller.check(&[sampling.bare_check()]).await,
                checks => self.caller.check(checks).await,
            }
        }
        Ok(())
    }

    pub fn spawn(&mut self, work: impl Future<Output = Result<Option<Status>>> + Send + 'static) {
        self.in_flight.spawn(work);
    }

    /// Lets the calls in flight finish. A failure, here or in `fed`, drains the whole run.
    pub async fn finish(&mut self, mut fed: Result<()>) -> Result<()> {
        loop {
            if fed.is_err() {
                self.caller.shared.stop.cancel();
            }
            if self.in_flight.is_empty() {
                return fed;
            }
            fed = fed.and(self.collect_one().await);
        }
    }

    async fn collect_one(&mut self) -> Result<()> {
        if let Some(joined) = self.in_flight.join_next().await {
            match joined?? {
                Some(Status::Error) => self.errors_in_a_row += 1,
                Some(_) => self.errors_in_a_row = 0,
                None => {}
            }
        }
        Ok(())
    }
}
