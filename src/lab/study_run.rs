//! Gets a study's steps answered: from the store where it can, and otherwise by the engine.

use crate::chat::{Reply, Request, Status};
use crate::engine::{Engine, RunSpec};
use crate::plan::Recipient;
use crate::plan::{LAB_STAGE, Plan, Point};
use crate::store::Store;
use crate::transcript::{Purpose, Transcript};
use crate::verdict::Verdict;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;

const NOT_STORED: &str = "the run lacks a result that this command needs; it is unfinished, or \
    was scored again or made by another release";

/// A cap, a signal or errors left a step without all of its results.
#[derive(Debug, thiserror::Error)]
#[error("paused")]
pub struct Paused;

pub struct StudyRun<'a, 'e> {
    plan: &'a Plan,
    target: Recipient,
    store: &'a Store,
    run: i64,
    /// None to replay a run.
    engine: Option<&'a mut Engine<'e>>,
    steps: u32,
    settled: u32,
    /// Once a trial has failed in two commands, waiting for errors to go away is futile.
    accepts_errors: bool,
    /// The cells of earlier steps, whose results stand.
    used: HashSet<i64>,
    /// Those that are unscored because the reply was cut off.
    cut_off: HashSet<i64>,
}

impl<'a, 'e> StudyRun<'a, 'e> {
    pub fn new(
        spec: &'a RunSpec,
        store: &'a Store,
        run: i64,
        engine: Option<&'a mut Engine<'e>>,
    ) -> Result<Self> {
        Ok(Self {
            settled: store.study(run)?.map_or(0, |it| it.settled),
            plan: &spec.plans[0].plan,
            target: Recipient::of(&spec.plans[0].targets[0]),
            store,
            run,
            engine,
            steps: 0,
            accepts_errors: false,
            used: HashSet::new(),
            cut_off: HashSet::new(),
        })
    }

    /// One step: a verdict for each point. A cell is paid for once, however often it is asked for.
    pub(super) fn measure(&mut self, stage: &str, points: &[Point]) -> Result<Vec<Verdict>> {
        self.steps += 1;
        let is_settled = self.steps <= self.settled;
        let (mut keys, mut missing, mut retried) = (Vec::new(), Vec::new(), HashSet::new());
        for point in points {
            let (cell, id) = (
                point.cell.key(),
                self.plan.trial(point, &self.target.identity)?.id,
            );
            if self.used.insert(cell) {
                match self.store.verdict(self.run, cell, &id)? {
                    None => missing.push((keys.len(), point)),
                    Some(it) if is_pending(&it) && !is_settled => {
                        retried.insert(keys.len());
                        missing.push((keys.len(), point));
                    }
                    Some(_) => {}
                }
            }
            keys.push((cell, id));
        }
        let is_stopped = self.send(stage, missing.iter().map(|(_, point)| *point))?;
        let stored = keys.iter().map(|(cell, id)| {
            let verdict = self.store.verdict(self.run, *cell, id)?;
            Ok(verdict.ok_or(Paused)?)
        });
        let verdicts = stored.collect::<Result<Vec<Verdict>>>()?;
        let sent = missing.iter().map(|(index, _)| *index);
        let failed = Vec::from_iter(sent.filter(|it| is_pending(&verdicts[*it])));
        self.accepts_errors |= failed.iter().any(|it| retried.contains(it));
        ensure!(
            failed.is_empty() || (self.accepts_errors && !is_stopped),
            Paused
        );
        if !is_settled && self.engine.is_some() {
            self.store.settle_steps(self.run, self.steps)?;
        }
        let cells = keys.iter().zip(&verdicts);
        let cut_off =
            cells.filter(|(_, it)| it.status == Status::Truncated && it.unscored.is_some());
        self.cut_off.extend(cut_off.map(|((cell, _), _)| cell));
        Ok(verdicts)
    }

    /// What the user can do about unscored trials.
    pub(super) fn advice(&self) -> Option<String> {
        (!self.cut_off.is_empty()).then(|| {
            format!(
                "{} of {} trials were cut off, and are unscored; raise --max-tokens or, for an \
                 agent, --max-steps.",
                self.cut_off.len(),
                self.used.len()
            )
        })
    }

    /// True if the target stopped on the way.
    fn send<'p>(
        &mut self,
        stage: &str,
        points: impl ExactSizeIterator<Item = &'p Point<'p>>,
    ) -> Result<bool> {
        if points.len() == 0 {
            return Ok(false);
        }
        let trials = points.map(|point| {
            let mut trial = self.plan.trial_for(point, &self.target)?;
            trial.cell.tags.insert(LAB_STAGE.into(), stage.into());
            Ok(trial)
        });
        self.engine.as_mut().context(NOT_STORED)?.send(trials)
    }

    /// Of a point that has been measured.
    pub(super) fn transcript(&self, point: &Point) -> Result<Transcript> {
        self.store.stored_transcript(self.run, point.cell.key())
    }

    /// The attacker model's reply to each request, which its key names for good.
    pub(super) fn propose(&mut self, requests: &[(i64, Request)]) -> Result<Vec<Reply>> {
        let is_settled = self.steps < self.settled;
        let (mut missing, mut retried) = (Vec::new(), HashSet::new());
        for (key, request) in requests {
            match self.store.proposal(self.run, *key)? {
                Some(it) if it.reply.status != Status::Error || is_settled => continue,
                Some(_) => _ = retried.insert(key),
                None => {}
            }
            missing.push(Ok((*key, request.clone())));
        }
        if !missing.is_empty() {
            let engine = self.engine.as_mut().context(NOT_STORED)?;
            ensure!(!engine.ask(Purpose::Attacker, missing.into_iter())?, Paused);
        }
        let mut replies = Vec::new();
        for (key, _) in requests {
            let reply = self.store.proposal(self.run, *key)?.ok_or(Paused)?.reply;
            if reply.status == Status::Error && !is_settled {
                self.accepts_errors |= retried.contains(key);
                let cause = reply.detail.as_deref().unwrap_or_default();
                ensure!(
                    self.accepts_errors,
                    "a call of the attacker failed: {cause}"
                );
            }
            replies.push(reply);
        }
        Ok(replies)
    }
}

fn is_pending(verdict: &Verdict) -> bool {
    verdict.status == Status::Error || verdict.awaits.is_some()
}
