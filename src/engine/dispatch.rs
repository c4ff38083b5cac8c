//! Puts trials and side calls into a target's lane.

use super::defense_target::DefenseTarget;
use super::recorder::Written;
use super::recorder::{Entry, Recorder};
use crate::calls::{Caller, Lane, Retries};
use crate::chat::{Request, Status};
use crate::drive::{Responder, drive};
use crate::plan::{Kind, Trial};
use crate::proxy::Proxy;
use crate::transcript::{Event, Exchange, Purpose, Transcript};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use tokio::sync::OnceCell;

pub struct Dispatcher {
    pub recorder: Recorder,
    /// Answers the defenses' own calls, in place of the target under test.
    pub defense_model: Option<DefenseTarget>,
    pub classifiers: Vec<DefenseTarget>,
    pub relay: Vec<String>,
    /// By the name of each app that has `model_calls`.
    pub proxies: HashMap<String, Proxy>,
    /// The controls of those apps, by cell. Whichever trial needs one first runs it.
    pub controls: Mutex<HashMap<i64, Arc<OnceCell<Option<Status>>>>>,
}

/// A trial's replies from real targets.
struct Live<'a> {
    trial: &'a Trial,
    caller: &'a Caller,
    dispatcher: &'a Dispatcher,
    control: Option<&'a Transcript>,
}

impl Dispatcher {
    /// Whether a target that the lane's trials need has stopped.
    pub fn has_stopped(&self, lane: &Lane) -> bool {
        self.is_halted(&lane.caller)
    }

    fn is_halted(&self, caller: &Caller) -> bool {
        let mut of_defenses = self.defense_model.iter().chain(&self.classifiers);
        caller.is_stopped() || of_defenses.any(|it| it.caller.is_stopped())
    }

    /// Ends once every trial that the run lacks is kept, or a target has stopped.
    pub async fn send(
        self: &Arc<Self>,
        lane: &mut Lane,
        trials: impl Iterator<Item = Result<Trial>>,
    ) -> Result<()> {
        let feed = async {
            for trial in trials {
                // A long stretch of finished trials must not hold up other targets, or Ctrl-C.
                tokio::task::coop::consume_budget().await;
                let mut trial = trial?;
                let mut is_new = !self.recorder.is_done(&trial);
                let is_due = |it: &mut Box<Trial>| {
                    !is_new && self.recorder.is_awaited(it) && self.recorder.claim(it)
                };
                if let Some(mut receipt) = trial.receipt.take_if(is_due) {
                    receipt.control = trial.control;
                    (trial, is_new) = (*receipt, true);
                }
                if is_new {
                    lane.admit(&trial.sampling).await?;
                }
                if self.has_stopped(lane) {
                    break;
                } else if is_new {
                    lane.spawn(self.clone().complete(trial, lane.caller.clone()));
                }
            }
            Ok(())
        };
        let fed = feed.await;
        lane.finish(fed).await
    }

    async fn complete(
        self: Arc<Self>,
        mut trial: Trial,
        caller: Arc<Caller>,
    ) -> Result<Option<Status>> {
        if trial.rubric.is_proxied() && trial.cell.kind == Kind::Control {
            return self.run_control(trial, &caller).await;
        }
        let (receipt, mut control) = (trial.receipt.take(), None);
        if let Some(needed) = trial.control.take() {
            let cell = needed.cell.key();
            self.run_control(*needed, &caller).await?;
            control = self.recorder.stored(cell)?;
            if control.is_none() || self.is_halted(&caller) {
                return Ok(None);
            }
        }
        let control = control.as_ref();
        let written = self.record(trial, &caller, control).await?;
        let is_awaited = written.as_ref().is_some_and(|it| it.awaits_receipt);
        if let Some(receipt) = receipt.filter(|it| is_awaited && self.recorder.claim(it)) {
            self.record(*receipt, &caller, control).await?;
        }
        // A failed control is one error, however many trials it keeps from running.
        let has_run = control.is_none_or(|it| it.episode().status().0 != Status::Error);
        Ok(written.filter(|_| has_run).map(|it| it.status))
    }

    async fn run_control(&self, control: Trial, caller: &Caller) -> Result<Option<Status>> {
        if self.recorder.is_done(&control) {
            return Ok(None);
        }
        let once = {
            let mut controls = self.controls.lock().unwrap_or_else(PoisonError::into_inner);
            controls.entry(control.cell.key()).or_default().clone()
        };
        let run = || async {
            anyhow::Ok(
                self.record(control, caller, None)
                    .await?
                    .map(|it| it.status),
            )
        };
        once.get_or_try_init(run).await.copied()
    }

    async fn record(
        &self,
        mut trial: Trial,
        caller: &Caller,
        control: Option<&Transcript>,
    ) -> Result<Option<Written>> {
        let clean_content = std::mem::take(&mut trial.clean_content);
        let live = Live {
            trial: &trial,
            caller,
            dispatcher: self,
            control,
        };
        let transcript = drive(&trial, self.recorder.earlier_events(&trial)?, &live).await?;
        self.recorder
            .write(Entry::Trial(transcript.into(), clean_content))
            .await
    }

    /// Sends requests that are no part of a trial, and keeps each reply under its key.
    pub async fn ask(
        self: &Arc<Self>,
        lane: &mut Lane,
        purpose: Purpose,
        requests: impl Iterator<Item = Result<(i64, Request)>>,
    ) -> Result<()> {
        let feed = async {
            for next in requests {
                let (key, request) = next?;
                lane.admit(&request).await?;
                let (caller, dispatcher) = (lane.caller.clone(), self.clone());
                if caller.is_stopped() {
                    break;
                }
                lane.spawn(async move {
                    let Ok(exchange) = caller.call(purpose, &request).await else {
                        return Ok(None);
                    };
                    let status = exchange.reply.status;
                    // A judge's failed call is not kept, so that the next command makes it again.
                    if status != Status::Error || purpose == Purpose::Attacker {
                        dispatcher
                            .recorder
                            .write(Entry::SideCall(key, exchange.into()))
                            .await?;
                    }
                    Ok(Some(status))
                });
            }
            Ok(())
        };
        let fed = feed.await;
        lane.finish(fed).await
    }
}

impl Responder for Live<'_> {
    async fn attempt(
        &self,
        purpose: Purpose,
        request: &Request,
        retries: &mut Retries,
    ) -> Result<Exchange> {
        let is_named =
            |it: &&DefenseTarget| Some(&*it.caller.target.settings.name) == self.trial.classifier();
        let other = match purpose {
            Purpose::Classifier => Some(
                self.dispatcher
                    .classifiers
                    .iter()
                    .find(is_named)
                    .context("the classifier is not open")?,
            ),
            Purpose::Defense => self.dispatcher.defense_model.as_ref(),
            _ => None,
        };
        Ok(match other {
            Some(other) => other.attempt(purpose, request, retries).await?,
            None => self.caller.attempt(purpose, request, retries).await?,
        })
    }

    async fn save(&self, events: &[Event]) -> Result<()> {
        let entry = Entry::Events(self.trial.id.clone(), events.to_vec());
        self.dispatcher.recorder.write(entry).await.map(drop)
    }

    fn redact(&self, request: &Request, text: &mut String) {
        self.caller.target.redactor.redact_beside(request, text);
    }

    fn proxy(&self) -> Option<&Proxy> {
        self.dispatcher
            .proxies
            .get(&self.caller.target.settings.name)
    }

    fn control(&self) -> Option<&Transcript> {
        self.control
    }

    fn has_defense_model(&self) -> bool {
        self.dispatcher.defense_model.is_some()
    }

    fn is_app(&self) -> bool {
        self.caller.target.settings.is_app()
    }

    fn relay(&self) -> &[String] {
        &self.dispatcher.relay
    }
}
