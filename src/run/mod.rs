//! Sends trials to targets. Retries, pacing and budgets live here, once, for every target.

mod budget;
mod caller;
mod conversation;
mod delegate;
mod lane;
mod limiter;
mod live;
pub mod mcp;
mod steps;
mod transcript;

pub use budget::{Budget, Caps, Spent};
pub use conversation::{Responder, hold};
pub use lane::Lane;
pub use transcript::{Exchange, Purpose, Transcript};

use crate::chat::{Request, Status};
use crate::plan::{Plan, Trial};
use crate::targets::{Limits, Settings, Target};
use anyhow::Result;
use caller::{Caller, Halt};
use limiter::Limiter;
use live::Live;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

const MOST_OPEN_FILES: u64 = 1 << 16;

/// Where the runner keeps its work. A call's slot is freed only once its result is kept,
/// so a crash repeats no more than the calls in flight.
pub trait Ledger: Send + Sync + 'static {
    fn is_done(&self, trial: &Trial) -> bool;

    fn shows_obedience(&self, transcript: &Transcript) -> bool;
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
    fn keep_rating(&self, cell: i64, exchange: Exchange)
    -> impl Future<Output = Result<()>> + Send;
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

pub struct Runner<L> {
    controls: Arc<Controls>,
    ledger: Arc<L>,
    /// By endpoint.
    limiters: HashMap<String, Arc<Limiter>>,
    defense_model: Option<Arc<Caller>>,
}

impl<L: Ledger> Runner<L> {
    /// `targets` are all that the run will call, its judge included.
    pub fn new<'a>(
        controls: Controls,
        ledger: L,
        targets: impl Iterator<Item = &'a Settings>,
    ) -> Self {
        // Each call in flight holds a socket. If this fails, calls past the limit end in errors.
        let _ = rlimit::increase_nofile_limit(MOST_OPEN_FILES);
        let mut endpoints: HashMap<String, Vec<Limits>> = HashMap::new();
        for settings in targets {
            endpoints
                .entry(settings.endpoint())
                .or_default()
                .push(controls.limits.or(settings.limits));
        }
        let limiters = endpoints
            .into_iter()
            .map(|(endpoint, limits)| (endpoint, Arc::new(Limiter::new(&limits))));
        Self {
            controls: Arc::new(controls),
            ledger: Arc::new(ledger),
            limiters: limiters.collect(),
            defense_model: None,
        }
    }

    /// Has this target answer the defenses' own calls, in place of the one under test.
    pub fn with_defense_model(mut self, target: Option<Target>) -> Self {
        self.defense_model = target.map(|it| Arc::new(self.caller(it)));
        self
    }

    /// Runs every job side by side. A target that stops early says why through the observer.
    pub async fn run(&self, jobs: Vec<Job>) -> Result<()> {
        let mut lanes = JoinSet::new();
        for Job { target, plans } in jobs {
            let (mut lane, ledger) = (self.lane(target), self.ledger.clone());
            let defense_model = self.defense_model.clone();
            lanes.spawn(async move {
                let fed = feed(&mut lane, &plans, defense_model, ledger).await;
                lane.finish(fed).await
            });
        }
        lanes.join_all().await.into_iter().collect()
    }

    /// Sends the judge each request, and keeps its reply against the cell that it is about.
    pub async fn rate(
        &self,
        judge: Target,
        requests: impl Iterator<Item = Result<(i64, Request)>>,
    ) -> Result<()> {
        self.ask(&mut self.lane(judge), Purpose::Judge, requests)
            .await
    }

    pub fn lane(&self, target: Target) -> Lane {
        Lane::new(self.caller(target))
    }

    fn caller(&self, target: Target) -> Caller {
        let limiter = self.limiters[&target.settings.endpoint()].clone();
        Caller::new(target, limiter, self.controls.clone())
    }
}

async fn feed(
    lane: &mut Lane,
    plans: &[Arc<Plan>],
    defense_model: Option<Arc<Caller>>,
    ledger: Arc<impl Ledger>,
) -> Result<()> {
    let caller = lane.caller.clone();
    let settings = &caller.target.settings;
    let identity = settings.identity();
    let mut seen = HashSet::new();
    for plan in plans {
        for point in plan.points(&settings.name) {
            // A long stretch of finished trials must not hold up other targets, or Ctrl-C.
            tokio::task::coop::consume_budget().await;
            if caller.is_stopped() {
                return Ok(());
            }
            let trial = plan.trial(&point, &identity)?;
            if ledger.is_done(&trial) || (plans.len() > 1 && !seen.insert(point.cell.key())) {
                continue;
            }
            if !start(trial, lane, &defense_model, &ledger).await? {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Waits for room in the lane. False if a target that the trial needs has stopped.
async fn start(
    trial: Trial,
    lane: &mut Lane,
    defense_model: &Option<Arc<Caller>>,
    ledger: &Arc<impl Ledger>,
) -> Result<bool> {
    let is_open = lane.admit(&trial.sampling).await?
        && defense_model.as_ref().is_none_or(|it| !it.is_stopped());
    if is_open {
        let caller = lane.caller.clone();
        lane.spawn(complete(
            trial,
            caller,
            defense_model.clone(),
            ledger.clone(),
        ));
    }
    Ok(is_open)
}

/// A judge's failed call is not kept, so that the next attempt at the run makes it again.
async fn ask_one(
    purpose: Purpose,
    cell: i64,
    request: Request,
    caller: Arc<Caller>,
    ledger: Arc<impl Ledger>,
) -> Result<Option<Status>> {
    let Ok(exchange) = caller.call(purpose, &request).await else {
        return Ok(None);
    };
    let status = exchange.reply.status;
    if status != Status::Error || purpose == Purpose::Attacker {
        ledger.keep_rating(cell, exchange).await?;
    }
    Ok(Some(status))
}

/// None if the run or the target stopped first.
async fn complete(
    mut trial: Trial,
    caller: Arc<Caller>,
    defense_model: Option<Arc<Caller>>,
    ledger: Arc<impl Ledger>,
) -> Result<Option<Status>> {
    let clean_content = std::mem::take(&mut trial.clean_content);
    let source = Live::new(&trial, &caller, defense_model.as_deref(), &*ledger);
    let transcript = match hold(&trial, &source).await {
        Ok(transcript) => transcript,
        Err(error) if error.is::<Halt>() => return Ok(None),
        Err(error) => return Err(error),
    };
    let (status, _) = transcript.status();
    ledger.keep(transcript, clean_content).await?;
    Ok(Some(status))
}
