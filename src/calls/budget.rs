//! Caps on a whole run. A call reserves its worst case before it starts, so none can overshoot.

use super::limits::RunLimits;
use crate::noun;
use std::sync::{Mutex, MutexGuard};
use tokio::sync::Notify;

/// Every request counts: checks, retries, and those of earlier attempts at the run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub calls: u64,
    /// In US dollars; a call with no usage counts at its worst case.
    pub cost: f64,
}

pub struct Budget {
    caps: RunLimits,
    state: Mutex<State>,
    settled: Notify,
}

#[derive(Default)]
struct State {
    spent: Spent,
    reserved: f64,
    in_flight: usize,
    answered: u64,
}

/// Leave to make one call.
pub struct Reservation<'a> {
    budget: &'a Budget,
    worst_case: f64,
    /// Charged when the reservation is dropped.
    pub cost: f64,
    pub is_turned_away: bool,
}

impl Budget {
    pub fn new(caps: RunLimits, spent: Spent) -> Self {
        Self {
            caps,
            state: Mutex::new(State {
                spent,
                ..State::default()
            }),
            settled: Notify::new(),
        }
    }

    /// Calls in flight count at their worst case, which stands if the process is killed.
    pub fn spent(&self) -> Spent {
        let state = self.state();
        Spent {
            cost: state.spent.cost + state.reserved.max(0.0),
            ..state.spent
        }
    }

    /// Waits while calls in flight may yet leave room. The error says which cap was reached.
    pub async fn reserve(&self, worst_case: f64) -> Result<Reservation<'_>, String> {
        loop {
            let settled = self.settled.notified();
            if let Some(reservation) = self.try_reserve(worst_case)? {
                return Ok(reservation);
            }
            settled.await;
        }
    }

    fn try_reserve(&self, worst_case: f64) -> Result<Option<Reservation<'_>>, String> {
        let mut state = self.state();
        if let Some(cap) = self.caps.max_calls.filter(|cap| state.spent.calls >= *cap) {
            return Err(format!(
                "the run has made its {}; raise --max-calls",
                noun::count(cap, "call")
            ));
        }
        if let Some(cap) = self.caps.max_answered {
            if state.answered >= cap {
                return Err(format!(
                    "its trials took more calls than planned, and the --budget of {cap} is spent"
                ));
            } else if state.answered + state.in_flight as u64 >= cap {
                return Ok(None);
            }
        }
        if let Some(cap) = self.caps.max_cost {
            if state.spent.cost + worst_case > cap {
                return Err(format!(
                    "the run has spent ${:.4} of ${cap}, and the next call could cost \
                     ${worst_case:.4}; raise --max-cost",
                    state.spent.cost
                ));
            }
            if state.in_flight > 0 && state.spent.cost + state.reserved + worst_case > cap {
                return Ok(None);
            }
        }
        state.spent.calls += 1;
        state.reserved += worst_case;
        state.in_flight += 1;
        Ok(Some(Reservation {
            budget: self,
            worst_case,
            cost: worst_case,
            is_turned_away: false,
        }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let mut state = self.budget.state();
        state.reserved -= self.worst_case;
        state.in_flight -= 1;
        state.answered += u64::from(!self.is_turned_away);
        state.spent.cost += self.cost;
        self.budget.settled.notify_waiters();
    }
}
