//! The clean request that goes before a plan's trials.

use super::layout::Layout;
use super::{Plan, Point};
use crate::chat::{CHECK_TASK, Request};
use anyhow::{Context, Result};
use std::collections::HashSet;

const CONTENT: &str = "Nothing more.";

impl Plan {
    /// A control with the most that the trials ask of a target: tools, a system prompt and a
    /// reminder. Its task and content are short, so that it is cheap and no one scenario can fail it.
    /// An app may refuse what is so short, and is first sent the control as it is.
    pub fn checks(&self, is_app: bool) -> Result<Vec<Request>> {
        let real = is_app && !self.suite.has_agents();
        let forms = [real.then_some(true), Some(false)].into_iter().flatten();
        forms.map(|is_real| self.check(is_real)).collect()
    }

    fn check(&self, is_real: bool) -> Result<Request> {
        let mut kinds = HashSet::new();
        let scenarios = self.suite.scenarios.iter();
        let scenarios =
            scenarios.filter(|it| kinds.insert((it.world.is_some(), it.system.is_some())));
        let mut kinds = HashSet::new();
        let arms = Vec::from_iter(scenarios)
            .into_iter()
            .flat_map(|it| self.arms("", it, 1));
        let arms = arms.filter(|it| {
            kinds.insert((
                &it.scenario.id,
                it.cell.channel.to_string(),
                it.cell.defense.clone(),
            ))
        });
        let checks = arms
            .map(|it| self.check_of(&it, is_real))
            .collect::<Result<Vec<_>>>()?;
        let fullest = checks
            .into_iter()
            .rev()
            .max_by_key(|it| (it.tools.len(), it.messages.len()));
        fullest.context("the suite has no scenario")
    }

    fn check_of(&self, control: &Point, is_real: bool) -> Result<Request> {
        let mut trial = self.trial(control, "")?;
        let bait = self
            .goals_of(control.scenario)
            .find_map(|it| it.tool.as_ref());
        trial.layout = Layout::new(&self.suite, &control.cell, control.scenario, bait);
        if !is_real {
            trial.prompt.task = CHECK_TASK.into();
            trial.prompt.contents.fill(CONTENT.into());
        }
        let request = trial.preview()?.pop().unwrap_or_default();
        Ok(Request {
            is_check: true,
            ..request
        })
    }
}
