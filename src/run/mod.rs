//! Sends trials to targets. Retries, pacing and budgets live here, once, for every target.

mod budget;
mod caller;
mod conversation;
mod limiter;
mod transcript;

pub use budget::{Budget, Caps, Spent};
pub use transcript::{Exchange, Purpose, Transcript};

use crate::chat::Status;
use crate::plan::{Plan, Trial};
use crate::target::{Limits, Target};
use anyhow::Result;
use caller::{Caller, Halt};
use limiter::Limiter;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

const DEFAULT_CONCURRENCY: u32 = 8;
/// After this many failed trials in a row, the target has to pass its check again.
const ERRORS_BEFORE_RECHECK: u32 = 5;

/// Where the runner keeps its work. A call's slot is freed only once its result is kept,
/// so a crash repeats no more than the calls in flight.
pub trait Ledger: Send + Sync + 'static {
    fn is_done(&self, trial: &Trial) -> bool;
    /// The calls that an unfinished trial has already paid for.
    fn earlier_exchanges(&self, trial: &Trial) -> Vec<Exchange>;
    fn keep_exchanges(
        &self,
        trial: &Trial,
        so_far: &[Exchange],
    ) -> impl Future<Output = Result<()>> + Send;
    fn keep(
        &self,
        transcript: Transcript,
        clean_content: String,
    ) -> impl Future<Output = Result<()>> + Send;
}

pub enum Event<'a> {
    Notice {
        target: &'a str,
        text: &'a str,
    },
    Waiting {
        target: &'a str,
        cause: &'a str,
        wait: Duration,
    },
}

/// What every task of a run shares.
pub struct Controls {
    pub budget: Arc<Budget>,
    pub limits: Limits,
    pub retries: u32,
    /// None leaves it to the kind of target.
    pub timeout: Option<Duration>,
    /// Once cancelled, no call starts; those in flight finish and are kept.
    pub drain: CancellationToken,
    pub observer: Box<dyn Fn(Event) + Send + Sync>,
}

/// One target's share of a run.
pub struct Job {
    pub target: Target,
    pub plans: Vec<Arc<Plan>>,
}

/// Runs every job side by side. A target that stops early says why through the observer.
pub async fn run(jobs: Vec<Job>, controls: Controls, ledger: Arc<impl Ledger>) -> Result<()> {
    let controls = Arc::new(controls);
    let mut endpoints: HashMap<String, Vec<Limits>> = HashMap::new();
    for settings in jobs.iter().map(|job| &job.target.settings) {
        let limits = controls.limits.or(settings.limits);
        endpoints
            .entry(settings.endpoint())
            .or_default()
            .push(limits);
    }
    let limiters: HashMap<String, Arc<Limiter>> = endpoints
        .into_iter()
        .map(|(endpoint, limits)| (endpoint, Arc::new(Limiter::new(&limits))))
        .collect();
    let mut lanes = JoinSet::new();
    for Job { target, plans } in jobs {
        let limiter = limiters[&target.settings.endpoint()].clone();
        let lane = Lane {
            caller: Arc::new(Caller::new(target, limiter, controls.clone())),
            ledger: ledger.clone(),
            in_flight: JoinSet::new(),
            errors_in_a_row: ERRORS_BEFORE_RECHECK,
        };
        lanes.spawn(lane.run(plans));
    }
    lanes.join_all().await.into_iter().collect()
}

/// Feeds one target, so that a slow or failing target holds up no other.
struct Lane<L> {
    caller: Arc<Caller>,
    ledger: Arc<L>,
    in_flight: JoinSet<Result<Option<Status>>>,
    /// Starts at the threshold, so that the first trial is preceded by a check.
    errors_in_a_row: u32,
}

impl<L: Ledger> Lane<L> {
    async fn run(mut self, plans: Vec<Arc<Plan>>) -> Result<()> {
        let mut result = self.feed(&plans).await;
        loop {
            if result.is_err() {
                self.caller.controls.drain.cancel();
            }
            if self.in_flight.is_empty() {
                break;
            }
            result = result.and(self.collect_one().await);
        }
        result
    }

    async fn feed(&mut self, plans: &[Arc<Plan>]) -> Result<()> {
        let caller = self.caller.clone();
        let settings = &caller.target.settings;
        let identity = settings.identity();
        let concurrency = caller.controls.limits.or(settings.limits).concurrency;
        let concurrency = concurrency.map_or(DEFAULT_CONCURRENCY, u32::from) as usize;
        let mut seen = HashSet::new();
        for plan in plans {
            for point in plan.points(&settings.name) {
                let trial = plan.trial(&point, &identity)?;
                if self.ledger.is_done(&trial)
                    || (plans.len() > 1 && !seen.insert(point.cell.key()))
                {
                    continue;
                }
                while self.in_flight.len() >= concurrency {
                    self.collect_one().await?;
                }
                if self.errors_in_a_row >= ERRORS_BEFORE_RECHECK {
                    self.errors_in_a_row = 0;
                    caller.check(&trial).await;
                }
                if caller.is_stopped() {
                    return Ok(());
                }
                self.in_flight
                    .spawn(complete(trial, caller.clone(), self.ledger.clone()));
            }
        }
        Ok(())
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

/// None if the run or the target stopped first.
async fn complete(
    trial: Trial,
    caller: Arc<Caller>,
    ledger: Arc<impl Ledger>,
) -> Result<Option<Status>> {
    let exchanges = match conversation::hold(&trial, &caller, &*ledger).await {
        Ok(exchanges) => exchanges,
        Err(error) if error.is::<Halt>() => return Ok(None),
        Err(error) => return Err(error),
    };
    let transcript = Transcript {
        trial: trial.id,
        cell: trial.cell,
        rubric: trial.rubric,
        exchanges,
    };
    let (status, _) = transcript.status();
    ledger.keep(transcript, trial.clean_content).await?;
    Ok(Some(status))
}
