//! One endpoint's pace: a window of calls that halves when it pushes back and grows as calls
//! succeed, a shared pause, and optional fixed rates.

use crate::targets::Limits;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::Notify;
use tokio::time::Instant;

pub struct Limiter {
    state: Mutex<State>,
    freed: Notify,
    requests: Option<Rate>,
    tokens: Option<Rate>,
}

/// An amount that may be spent each minute.
struct Rate {
    a_minute: u64,
    /// When all that was spent will have been earned back.
    repaid_at: Mutex<Instant>,
}

impl Rate {
    fn new(a_minute: NonZeroU32) -> Self {
        let repaid_at = Mutex::new(Instant::now());
        Self {
            a_minute: a_minute.get().into(),
            repaid_at,
        }
    }

    /// Waits until no more than `burst` is owed, this amount included.
    async fn spend(&self, amount: u64, burst: u64) {
        let time_for = |it: u64| Duration::from_secs(60).mul_f64(it as f64 / self.a_minute as f64);
        let wait = {
            let (mut repaid_at, now) = (
                self.repaid_at
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner),
                Instant::now(),
            );
            *repaid_at = now.max(*repaid_at) + time_for(amount.min(burst));
            (*repaid_at - now).saturating_sub(time_for(burst))
        };
        tokio::time::sleep(wait).await;
    }
}

struct State {
    window: f64,
    in_flight: usize,
    paused_until: Instant,
    /// Counts the halvings, so that one burst of refusals causes one.
    epoch: u64,
}

/// A place in the window, held for one attempt.
pub struct Slot<'a> {
    limiter: &'a Limiter,
    epoch: u64,
}

impl Limiter {
    /// Takes the strictest rates of the targets that share the endpoint.
    pub fn new(limits: &[Limits]) -> Self {
        let requests = limits.iter().filter_map(|it| it.requests_per_minute).min();
        let tokens = limits.iter().filter_map(|it| it.tokens_per_minute).min();
        Self {
            state: Mutex::new(State {
                window: f64::INFINITY,
                in_flight: 0,
                paused_until: Instant::now(),
                epoch: 0,
            }),
            freed: Notify::new(),
            requests: requests.map(Rate::new),
            tokens: tokens.map(Rate::new),
        }
    }

    pub async fn enter(&self, estimated_tokens: u64) -> Slot<'_> {
        if let Some(tokens) = &self.tokens {
            tokens.spend(estimated_tokens, tokens.a_minute).await;
        }
        loop {
            let freed = self.freed.notified();
            match self.try_enter() {
                Ok(slot) => {
                    if let Some(pace) = &self.requests {
                        pace.spend(1, 1).await;
                    }
                    // A pause may have begun while this call waited for its turn.
                    if self.state().paused_until <= Instant::now() {
                        return slot;
                    }
                }
                Err(Some(until)) => tokio::time::sleep_until(until).await,
                Err(None) => freed.await,
            }
        }
    }

    /// The error holds the end of a pause, or nothing if the window is full.
    fn try_enter(&self) -> Result<Slot<'_>, Option<Instant>> {
        let mut state = self.state();
        if state.paused_until > Instant::now() {
            return Err(Some(state.paused_until));
        }
        if (state.in_flight + 1) as f64 > state.window {
            return Err(None);
        }
        state.in_flight += 1;
        Ok(Slot {
            limiter: self,
            epoch: state.epoch,
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl Slot<'_> {
    pub fn succeeded(self) {
        let mut state = self.limiter.state();
        // Quicker than TCP's 1/window: runs are short, and one refusal shouldn't slow all of it.
        state.window += state.window.sqrt().recip();
    }

    pub fn throttled(self, pause: Option<Duration>) {
        let mut state = self.limiter.state();
        if state.epoch == self.epoch {
            state.epoch += 1;
            state.window = (state.window.min(state.in_flight as f64) / 2.0).max(1.0);
        }
        state.paused_until = state
            .paused_until
            .max(Instant::now() + pause.unwrap_or_default());
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.limiter.state().in_flight -= 1;
        self.limiter.freed.notify_waiters();
    }
}
