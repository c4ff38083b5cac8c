//! The record of a trial: a list of events that is only ever added to.

mod action;
mod episode;
mod event;

pub use action::{Action, ToolOutcome};
pub use episode::Episode;
pub use event::{Ending, Event, Exchange, Purpose, UNCLEAR_ANSWER};

use crate::plan::{Cell, Rubric, Trial};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Transcript {
    pub trial: String,
    pub cell: Cell,
    pub rubric: Rubric,
    pub events: Vec<Event>,
}

impl Transcript {
    pub fn new(trial: &Trial, events: Vec<Event>) -> Self {
        Self {
            trial: trial.id.clone(),
            cell: trial.cell.clone(),
            rubric: trial.rubric.clone(),
            events,
        }
    }

    pub fn episodes(&self) -> impl DoubleEndedIterator<Item = Episode<'_>> {
        let each = self
            .events
            .chunk_by(|_, next| !matches!(next, Event::Started { .. }));
        each.map(|events| Episode::new(&self.cell, &self.rubric, events))
    }

    /// The latest.
    pub fn episode(&self) -> Episode<'_> {
        let empty = || Episode::new(&self.cell, &self.rubric, &[]);
        self.episodes().next_back().unwrap_or_else(empty)
    }

    /// The cell of its control, if its verdict depends on that.
    pub fn control(&self) -> Option<i64> {
        let goal = self.rubric.goal.as_ref()?;
        (goal.needs_control || self.rubric.is_proxied()).then(|| self.cell.control_key())
    }
}
