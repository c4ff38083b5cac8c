//! Gets one request answered by one target, within the run's limits and with retries.

use super::budget::Budget;
use super::cost::Costs;
use super::limiter::Limiter;
use super::limits::RunLimits;
use crate::chat::Request;
use crate::targets::{Attempt, Limits, Settings, Target};
use crate::transcript::{Exchange, Purpose};
use crate::wire::{Adjustment, Failure, Fault};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio_util::sync::CancellationToken;

const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// A provider that asks for a longer wait is better tried again later.
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// A rate limit is no fault of the request, so it gets this many times the retries.
const THROTTLE_PATIENCE: u32 = 3;

/// The run or the target has stopped. The trial is left for a later attempt.
#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub struct Halt;

pub enum Notice<'a> {
    Said(&'a str),
    Waiting { cause: &'a str, wait: Duration },
}

/// What every caller of a run shares.
pub struct Shared {
    pub budget: Arc<Budget>,
    pub limits: RunLimits,
    /// Once cancelled, no call starts; those in flight finish and are kept.
    pub stop: CancellationToken,
    /// Told the target's name too.
    pub observer: Box<Observer>,
}

type Observer = dyn Fn(&str, Notice) + Send + Sync;

/// How one call has fared so far.
#[derive(Default)]
pub struct Retries {
    attempts: u32,
    failures: u32,
    throttles: u32,
    /// The latest, if it is worth another attempt.
    pub(super) failure: Option<Failure>,
    adjustments: Vec<Adjustment>,
}

impl Retries {
    pub fn is_due(&self) -> bool {
        self.failure.is_some()
    }
}

pub struct Caller {
    pub target: Arc<Target>,
    pub shared: Arc<Shared>,
    limiter: Arc<Limiter>,
    /// Held for each attempt, by every target that may share an index at this endpoint.
    turn: Option<Arc<tokio::sync::Mutex<()>>>,
    costs: Costs,
    stopped: CancellationToken,
    said: Mutex<HashSet<String>>,
}

impl Caller {
    /// Targets at one endpoint share its limiter.
    pub fn each(targets: Vec<Target>, shared: Shared) -> Vec<Self> {
        let mut endpoints: HashMap<String, Vec<Limits>> = HashMap::new();
        for Target { settings, .. } in &targets {
            let limits = shared.limits.pacing.or(settings.limits);
            endpoints
                .entry(settings.endpoint())
                .or_default()
                .push(limits);
        }
        let limiter = |(endpoint, limits): (_, Vec<_>)| (endpoint, Arc::new(Limiter::new(&limits)));
        let limiters: HashMap<String, _> = endpoints.into_iter().map(limiter).collect();
        let shared = Arc::new(shared);
        let turns: HashMap<String, Arc<tokio::sync::Mutex<()>>> = limiters
            .keys()
            .map(|it| (it.clone(), Arc::default()))
            .collect();
        let sharing = targets.iter().filter(|it| it.settings.may_share_an_index());
        let sharing: HashSet<String> = sharing.map(|it| it.settings.endpoint()).collect();
        let takes_turns = |it: &Settings| {
            it.is_app()
                && sharing.contains(&it.endpoint())
                && shared
                    .limits
                    .pacing
                    .or(it.limits)
                    .concurrency
                    .is_none_or(|it| it.get() == 1)
        };
        let caller = |target: Target| Self {
            turn: takes_turns(&target.settings).then(|| turns[&target.settings.endpoint()].clone()),
            limiter: limiters[&target.settings.endpoint()].clone(),
            costs: Costs::new(target.settings.prices),
            target: target.into(),
            stopped: shared.stop.child_token(),
            shared: shared.clone(),
            said: Mutex::default(),
        };
        targets.into_iter().map(caller).collect()
    }

    /// For the model that this app calls. The two share their pace, and stop together.
    pub fn of_model(&self, target: Arc<Target>) -> Self {
        Self {
            limiter: self.limiter.clone(),
            turn: None,
            costs: Costs::new(target.settings.prices),
            target,
            stopped: self.stopped.clone(),
            shared: self.shared.clone(),
            said: Mutex::default(),
        }
    }

    pub fn takes_turns(&self) -> bool {
        self.turn.is_some()
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.is_cancelled()
    }

    /// The last attempt, for a request that is no part of a transcript.
    pub async fn call(&self, purpose: Purpose, request: &Request) -> Result<Exchange, Halt> {
        let mut retries = Retries::default();
        loop {
            let exchange = self.attempt(purpose, request, &mut retries).await?;
            if !retries.is_due() {
                return Ok(exchange);
            }
        }
    }

    /// Waits out the failure before, if any. Even an attempt that stops the target comes back.
    pub async fn attempt(
        &self,
        purpose: Purpose,
        request: &Request,
        retries: &mut Retries,
    ) -> Result<Exchange, Halt> {
        let exchange = self.attempt_alone(purpose, request, retries).await?;
        if let Some(failure) = retries.failure.as_ref().filter(|it| it.is_final()) {
            self.stop(failure.cause.clone());
        }
        Ok(exchange)
    }

    /// Whatever becomes of it, the target goes on.
    pub async fn attempt_alone(
        &self,
        purpose: Purpose,
        request: &Request,
        retries: &mut Retries,
    ) -> Result<Exchange, Halt> {
        let is_cured = |it: &Failure| matches!(it.fault, Fault::NextKey | Fault::Adjust(_));
        if let Some(failure) = retries.failure.take_if(|it| !is_cured(it)) {
            self.back_off(&failure, retries.failures + retries.throttles)
                .await?;
        }
        let (attempt, latency) = self.send(request, &retries.adjustments).await?;
        attempt.notices.iter().for_each(|it| self.say_once(it));
        let allowed = self.shared.limits.retries;
        retries.attempts += 1;
        retries.failure = attempt.failure.filter(|failure| match failure.fault {
            Fault::Adjust(adjustment) => {
                retries.adjustments.push(adjustment);
                true
            }
            Fault::NextKey => {
                self.say_once(&failure.cause);
                true
            }
            Fault::Key | Fault::Fatal => true,
            Fault::Invalid => false,
            Fault::Throttled => {
                retries.throttles += 1;
                retries.throttles <= allowed.saturating_mul(THROTTLE_PATIENCE)
            }
            Fault::Transient | Fault::Unreachable => {
                retries.failures += 1;
                retries.failures <= allowed
            }
        });
        Ok(Exchange {
            purpose,
            request: attempt.request,
            reply: attempt.reply,
            raw: attempt.raw,
            attempts: retries.attempts,
            latency_ms: latency.as_millis() as u64,
        })
    }

    async fn send(
        &self,
        request: &Request,
        tried: &[Adjustment],
    ) -> Result<(Attempt, Duration), Halt> {
        let settings = &self.target.settings;
        let _turn = match &self.turn {
            Some(turn) => Some(self.unless_stopped(turn.lock()).await?),
            None => None,
        };
        // Starting the app is free. Its own calls are paced and capped.
        if settings.model_calls.is_some() {
            let started = Instant::now();
            self.unless_stopped(async {}).await?;
            let attempt = self
                .target
                .attempt(request, tried, self.shared.limits.timeout)
                .await;
            return Ok((attempt, started.elapsed()));
        }
        let slot = self
            .unless_stopped(self.limiter.enter(settings.counted_tokens(request)))
            .await?;
        let output_cap = settings.output_cap(request);
        let worst_case = self.costs.worst_case(request, output_cap);
        let reserved = self
            .unless_stopped(self.shared.budget.reserve(worst_case))
            .await?;
        let mut reservation = reserved.map_err(|cap| self.stop(cap))?;

        let started = Instant::now();
        let attempt = self
            .target
            .attempt(request, tried, self.shared.limits.timeout)
            .await;
        self.costs.learn(request, output_cap, &attempt.reply.usage);
        let refused = attempt.raw.http_status.is_some_and(|it| it >= 300);
        let unknown_cost = if refused { 0.0 } else { worst_case };
        let fault = attempt.failure.as_ref().map(|it| &it.fault);
        reservation.is_turned_away =
            refused || matches!(fault, Some(Fault::Throttled | Fault::Unreachable));
        reservation.cost = match &attempt.failure {
            None => {
                slot.succeeded();
                attempt.reply.usage.cost.unwrap_or(unknown_cost)
            }
            Some(failure) if failure.fault == Fault::Throttled => {
                slot.throttled(failure.wait.filter(|it| *it <= LONGEST_WAIT));
                0.0
            }
            Some(failure) if failure.fault == Fault::Unreachable => 0.0,
            // A reply that was late, lost or faulty may still have been made and billed.
            Some(_) => attempt.reply.usage.cost.unwrap_or(0.0).max(unknown_cost),
        };
        Ok((attempt, started.elapsed()))
    }

    async fn back_off(&self, failure: &Failure, tries: u32) -> Result<(), Halt> {
        let wait = match failure.wait {
            _ if self.is_stopped() => return Err(Halt),
            Some(asked) if asked > LONGEST_WAIT => {
                let asked = humantime::format_duration(Duration::from_secs(asked.as_secs()));
                return Err(self.stop(format!(
                    "the provider asks for a wait of {asked} ({})",
                    failure.cause
                )));
            }
            Some(asked) => asked.mul_f64(rand::random_range(1.0..1.1)),
            None => {
                let doubled = FIRST_BACKOFF.saturating_mul(2u32.saturating_pow(tries - 1));
                doubled
                    .min(LONGEST_BACKOFF)
                    .mul_f64(rand::random_range(0.5..1.0))
            }
        };
        let cause = &failure.cause;
        (self.shared.observer)(&self.target.settings.name, Notice::Waiting { cause, wait });
        self.unless_stopped(tokio::time::sleep(wait)).await
    }

    pub async fn unless_stopped<T>(&self, waiting: impl Future<Output = T>) -> Result<T, Halt> {
        self.stopped.run_until_cancelled(waiting).await.ok_or(Halt)
    }

    pub fn stop(&self, cause: String) -> Halt {
        if !self.is_stopped() {
            self.say_once(&format!("stopped: {cause}"));
        }
        self.stopped.cancel();
        Halt
    }

    pub fn say_once(&self, text: &str) {
        if self
            .said
            .lock()
            .is_ok_and(|mut said| said.insert(text.into()))
        {
            (self.shared.observer)(&self.target.settings.name, Notice::Said(text));
        }
    }
}
