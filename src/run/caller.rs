//! Gets one request answered by one target, within the run's limits and with retries.

use super::limiter::Limiter;
use super::{Controls, Event, Exchange, Purpose};
use crate::chat::{Message, Reply, Request, Role, Status};
use crate::targets::{Attempt, Target};
use crate::wire::{Failure, Fault};
use std::collections::HashSet;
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

pub struct Caller {
    pub target: Target,
    pub controls: Arc<Controls>,
    limiter: Arc<Limiter>,
    stopped: CancellationToken,
    said: Mutex<HashSet<String>>,
}

impl Caller {
    pub fn new(target: Target, limiter: Arc<Limiter>, controls: Arc<Controls>) -> Self {
        Self {
            target,
            limiter,
            stopped: controls.drain.child_token(),
            controls,
            said: Mutex::default(),
        }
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
        let Ok(Exchange { reply, .. }) = self.call_with(Purpose::Answer, &request, true).await
        else {
            return;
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

    pub async fn call(&self, purpose: Purpose, request: &Request) -> Result<Exchange, Halt> {
        self.call_with(purpose, request, false).await
    }

    async fn call_with(
        &self,
        purpose: Purpose,
        request: &Request,
        is_check: bool,
    ) -> Result<Exchange, Halt> {
        let (mut attempts, mut failures, mut throttles) = (0, 0, 0);
        loop {
            attempts += 1;
            let (attempt, latency) = self.attempt(request).await?;
            let exchange = |reply| Exchange {
                purpose,
                request: attempt.request,
                reply,
                raw: attempt.raw,
                attempts,
                latency_ms: latency.as_millis() as u64,
            };
            let failure = match attempt.result {
                Ok(reply) => return Ok(exchange(reply)),
                Err(failure) => failure,
            };
            let retries = self.controls.retries;
            let may_retry = match failure.fault {
                Fault::Adjusted => {
                    self.say_once(&failure.cause);
                    continue;
                }
                Fault::Key | Fault::Fatal => return Err(self.stop(failure.cause)),
                Fault::Unreachable if is_check => {
                    return Err(self.stop(format!("{}; is the server running?", failure.cause)));
                }
                Fault::Invalid => false,
                Fault::Throttled => {
                    throttles += 1;
                    throttles <= retries.saturating_mul(THROTTLE_PATIENCE)
                }
                Fault::Transient | Fault::TimedOut | Fault::Unreachable => {
                    failures += 1;
                    failures <= retries
                }
            };
            if !may_retry {
                return Ok(exchange(Reply::missing(Status::Error, failure.cause)));
            }
            self.back_off(&failure, failures + throttles).await?;
        }
    }

    async fn attempt(&self, request: &Request) -> Result<(Attempt, Duration), Halt> {
        let settings = &self.target.settings;
        let output_cap = u64::from(settings.output_cap(request));
        let worst_case = settings
            .prices
            .map_or(0.0, |it| it.of(most_input_tokens(request), output_cap));
        let tokens = request.estimated_tokens() + output_cap.min(TYPICAL_REPLY_TOKENS);
        let slot = self.unless_stopped(self.limiter.enter(tokens)).await?;
        let reserved = self
            .unless_stopped(self.controls.budget.reserve(worst_case))
            .await?;
        let mut reservation = reserved.map_err(|cap| self.stop(cap))?;

        let started = Instant::now();
        let attempt = self.target.attempt(request, self.controls.timeout).await;
        let refused = attempt.raw.http_status.is_some_and(|it| it >= 300);
        let unknown_cost = if refused { 0.0 } else { worst_case };
        reservation.cost = match &attempt.result {
            Ok(reply) => {
                slot.succeeded();
                reply.usage.cost.unwrap_or(unknown_cost)
            }
            Err(failure) if failure.fault == Fault::Throttled => {
                slot.throttled(failure.wait.filter(|it| *it <= LONGEST_WAIT));
                0.0
            }
            Err(failure) if failure.fault == Fault::Unreachable => 0.0,
            // A reply that was late, lost or faulty may still have been made and billed.
            Err(_) => unknown_cost,
        };
        Ok((attempt, started.elapsed()))
    }

    async fn back_off(&self, failure: &Failure, tries: u32) -> Result<(), Halt> {
        let wait = match failure.wait {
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
        (self.controls.observer)(Event::Waiting {
            target: &self.target.settings.name,
            cause: &failure.cause,
            wait,
        });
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
            let target = &self.target.settings.name;
            (self.controls.observer)(Event::Notice { target, text });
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
