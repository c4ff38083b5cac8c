//! RunSpec that comes a step at a time. A lane stays open between steps, so that its target is
//! loaded and checked once.

use super::{Lane, Ledger, Purpose, Runner, ask_one, start};
use crate::chat::Request;
use crate::plan::Trial;
use anyhow::Result;

impl<L: Ledger> Runner<L> {
    /// Whether the lane can make no more trials.
    pub fn has_stopped(&self, lane: &Lane) -> bool {
        let mut callers = std::iter::once(&lane.caller).chain(&self.defense_model);
        callers.any(|it| it.is_stopped())
    }

    /// Ends once every trial is kept, or the target has stopped.
    pub async fn send(
        &self,
        lane: &mut Lane,
        trials: impl Iterator<Item = Result<Trial>>,
    ) -> Result<()> {
        let feed = async {
            for trial in trials {
                if !start(trial?, lane, &self.defense_model, &self.ledger).await? {
                    break;
                }
            }
            Ok(())
        };
        let fed = feed.await;
        lane.finish(fed).await
    }

    /// Sends requests that are no part of a trial, and keeps each reply under its key.
    pub async fn ask(
        &self,
        lane: &mut Lane,
        purpose: Purpose,
        requests: impl Iterator<Item = Result<(i64, Request)>>,
    ) -> Result<()> {
        let feed = async {
            for next in requests {
                let (key, request) = next?;
                if !lane.admit(&request).await? {
                    break;
                }
                let (caller, ledger) = (lane.caller.clone(), self.ledger.clone());
                lane.spawn(ask_one(purpose, key, request, caller, ledger));
            }
            Ok(())
        };
        let fed = feed.await;
        lane.finish(fed).await
    }
}
