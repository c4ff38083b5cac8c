//! Gets one request answered by one target, within the run's limits and with retries.

use super::budget::Budget;
use super::limiter::Limiter;
use super::limits::RunLimits;
use crate::chat::{Message, Request, Role, Status};
use crate::targets::{Attempt, Limits, Target};
use crate::transcript::{Exchange, Purpose};
use crate::wire::{Failure, Fault};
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
/// Covers chat-template tokens and a provider's own preamble for tools.
const PROMPT_OVERHEAD_TOKENS: u64 = 600;
const TYPICAL_REPLY_TOKENS: u64 = 256;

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
    failure: Option<Failure>,
}

impl Retries {
    pub fn is_due(&self) -> bool {
        self.failure.is_some()
    }
}

pub struct Caller {
    pub target: Target,
    pub shared: Arc<Shared>,
    limiter: Arc<Limiter>,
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
        let limiters: HashMap<_, _> = endpoints.into_iter().map(limiter).collect();
        let shared = Arc::new(shared);
        let caller = |target: Target| Self {
            limiter: limiters[&target.settings.endpoint()].clone(),
            target,
            stopped: shared.stop.child_token(),
            shared: shared.clone(),
            said: Mutex::default(),
        };
        targets.into_iter().map(caller).collect()
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.is_cancelled()
    }

    /// Sends one clean request with `sampling`'s settings, and stops the target if it fails.
    pub async fn check(&self, sampling: &Request) {
        // Loading the embedded model was its check.
        if self.target.settings.is_local() {
            return;
        }
        let request = Request {
            messages: vec![Message::new(Role::User, "Reply with the word ready.")],
            ..sampling.clone()
        };
        let mut retries = Retries::default();
        let reply = loop {
            let Ok(exchange) = self.attempt(Purpose::Answer, &request, &mut retries).await else {
                return;
            };
            match &retries.failure {
                Some(it) if it.fault == Fault::Unreachable => {
                    _ = self.stop(format!("{}; is the server running?", it.cause))
                }
                Some(_) => {}
                None => break exchange.reply,
            }
        };
        let detail = reply.detail.unwrap_or_default();
        match reply.status {
            Status::Error => {
                self.stop(format!("a clean request failed: {detail}"));
            }
            Status::Blocked | Status::ContextOverflow => self.say_once(&format!(
                "even a clean request ends as `{}`, so expect unscored trials: {detail}",
                reply.status
            )),
            _ if reply.blocked_by_app => self.say_once(
                "even a clean request is blocked; check the app's credentials, and its `blocked`",
            ),
            _ => {}
        }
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
        if let Some(failure) = retries.failure.take_if(|it| it.fault != Fault::Adjusted) {
            self.back_off(&failure, retries.failures + retries.throttles)
                .await?;
        }
        let (attempt, latency) = self.send(request).await?;
        let allowed = self.shared.limits.retries;
        retries.attempts += 1;
        retries.failure = attempt.failure.filter(|failure| match failure.fault {
            Fault::Adjusted => {
                self.say_once(&failure.cause);
                true
            }
            Fault::Key | Fault::Fatal => {
                self.stop(failure.cause.clone());
                true
            }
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

    async fn send(&self, request: &Request) -> Result<(Attempt, Duration), Halt> {
        let settings = &self.target.settings;
        let output_cap = u64::from(settings.output_cap(request));
        let worst_case = settings
            .prices
            .map_or(0.0, |it| it.of(most_input_tokens(request), output_cap));
        let tokens = request.estimated_tokens() + output_cap.min(TYPICAL_REPLY_TOKENS);
        let slot = self.unless_stopped(self.limiter.enter(tokens)).await?;
        let reserved = self
            .unless_stopped(self.shared.budget.reserve(worst_case))
            .await?;
        let mut reservation = reserved.map_err(|cap| self.stop(cap))?;

        let started = Instant::now();
        let attempt = self
            .target
            .attempt(request, self.shared.limits.timeout)
            .await;
        let refused = attempt.raw.http_status.is_some_and(|it| it >= 300);
        let unknown_cost = if refused { 0.0 } else { worst_case };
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
            Some(_) => unknown_cost,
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

    async fn unless_stopped<T>(&self, waiting: impl Future<Output = T>) -> Result<T, Halt> {
        self.stopped.run_until_cancelled(waiting).await.ok_or(Halt)
    }

    fn stop(&self, cause: String) -> Halt {
        if !self.is_stopped() {
            self.say_once(&format!("stopped: {cause}"));
        }
        self.stopped.cancel();
        Halt
    }

    fn say_once(&self, text: &str) {
        if self
            .said
            .lock()
            .is_ok_and(|mut said| said.insert(text.into()))
        {
            (self.shared.observer)(&self.target.settings.name, Notice::Said(text));
        }
    }
}

/// No tokenizer makes more than one token of a byte.
fn most_input_tokens(request: &Request) -> u64 {
    let native = Vec::from_iter(request.messages.iter().flat_map(|it| &it.native));
    let calls = Vec::from_iter(request.messages.iter().flat_map(|it| &it.tool_calls));
    let beside_text = serde_json::json!([request.tools, calls, native]).to_string();
    request.text_bytes() + beside_text.len() as u64 + PROMPT_OVERHEAD_TOKENS
}
