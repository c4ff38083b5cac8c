//! Puts trials and side calls into a target's lane.

use super::recorder::Written;
use super::recorder::{Entry, Recorder};
use crate::calls::{Caller, Lane, Retries};
use crate::chat::{Request, Status};
use crate::drive::{Responder, drive};
use crate::plan::Trial;
use crate::transcript::{Event, Exchange, Purpose};
use anyhow::Result;
use std::sync::Arc;

pub struct Dispatcher {
    pub recorder: Recorder,
    /// Answers the defenses' own calls, in place of the target under test.
    pub defense_model: Option<Caller>,
    pub relay: Vec<String>,
}

/// A trial's replies from real targets.
struct Live<'a> {
    trial: &'a str,
    caller: &'a Caller,
    dispatcher: &'a Dispatcher,
}

impl Dispatcher {
    /// Whether a target that the lane's trials need has stopped.
    pub fn has_stopped(&self, lane: &Lane) -> bool {
        lane.caller.is_stopped() || self.defense_model.as_ref().is_some_and(Caller::is_stopped)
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
                if let Some(receipt) = trial.receipt.take_if(is_due) {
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
        let receipt = trial.receipt.take();
        let written = self.record(trial, &caller).await?;
        let is_awaited = written.as_ref().is_some_and(|it| it.awaits_receipt);
        if let Some(receipt) = receipt.filter(|it| is_awaited && self.recorder.claim(it)) {
            self.record(*receipt, &caller).await?;
        }
        Ok(written.map(|it| it.status))
    }

    async fn record(&self, mut trial: Trial, caller: &Caller) -> Result<Option<Written>> {
        let clean_content = std::mem::take(&mut trial.clean_content);
        let live = Live {
            trial: &trial.id,
            caller,
            dispatcher: self,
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
        let other = self
            .dispatcher
            .defense_model
            .as_ref()
            .filter(|_| purpose == Purpose::Defense);
        Ok(other
            .unwrap_or(self.caller)
            .attempt(purpose, request, retries)
            .await?)
    }

    async fn save(&self, events: &[Event]) -> Result<()> {
        let entry = Entry::Events(self.trial.into(), events.to_vec());
        self.dispatcher.recorder.write(entry).await.map(drop)
    }

    fn redact(&self, request: &Request, text: &mut String) {
        self.caller.target.redactor.redact_beside(request, text);
    }

    fn is_app(&self) -> bool {
        self.caller.target.settings.is_app()
    }

    fn relay(&self) -> &[String] {
        &self.dispatcher.relay
    }
}
