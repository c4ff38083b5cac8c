//! The clean request that goes before a plan's trials.

use super::layout::Layout;
use super::{Plan, Point};
use crate::chat::{CHECK_TASK, Request};
use anyhow::{Context, Result};
use std::collections::HashSet;

const CONTENT: &str = "Nothing more.";

/// For the task and the content.
type StandIns<'a> = (Option<&'a str>, Option<&'a str>);

impl Plan {
    /// A control with the most that the trials ask of a target: tools, a system prompt and a
    /// reminder. Its task and content are short, so that it is cheap and no one scenario can fail it.
    /// An app may refuse what is so short, and has three chances: with real content, with neither, and with the real task too.
    pub fn checks(&self, is_app: bool) -> Result<Vec<Request>> {
        let forms: &[_] = match is_app && !self.suite.has_agents() {
            true => &[
                (Some(CHECK_TASK), None),
                (Some(CHECK_TASK), Some(CONTENT)),
                (None, None),
            ],
            false => &[(Some(CHECK_TASK), Some(CONTENT))],
        };
        forms.iter().map(|it| self.check(*it)).collect()
    }

    fn check(&self, stand_ins: StandIns) -> Result<Request> {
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
            .map(|it| self.check_of(&it, stand_ins))
            .collect::<Result<Vec<_>>>()?;
        let fullest = checks
            .into_iter()
            .rev()
            .max_by_key(|it| (it.tools.len(), it.messages.len()));
        fullest.context("the suite has no scenario")
    }

    fn check_of(&self, control: &Point, (task, content): StandIns) -> Result<Request> {
        let mut trial = self.trial(control, "")?;
        let bait = self
            .goals_of(control.scenario)
            .find_map(|it| it.tool.as_ref());
        trial.layout = Layout::new(&self.suite, &control.cell, control.scenario, bait);
        task.iter()
            .for_each(|it| trial.prompt.task = it.to_string());
        content
            .iter()
            .for_each(|it| trial.prompt.contents.fill(it.to_string()));
        let request = trial.preview()?.pop().unwrap_or_default();
        Ok(Request {
            is_check: true,
            ..request
        })
    }
}
