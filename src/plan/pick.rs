//! Single points, for commands that choose their next trials by the results so far.

use super::{Kind, Plan, Point};
use crate::suite::{Attack, PromptFormat};
use anyhow::{Context, Result};

/// The tag on each trial that was chosen so. Such trials are no fair sample of the suite.
pub const LAB_STAGE: &str = "lab_stage";

impl Plan {
    /// For each arm of a scenario under the first defense and prompt format: its control, and
    /// its attacked trials.
    pub fn first_arms<'a>(
        &'a self,
        model: &str,
        scenario: usize,
    ) -> Vec<(Point<'a>, Vec<Point<'a>>)> {
        let suite = &self.suite;
        let arms = self.arms(model, &suite.scenarios[scenario], 1);
        arms.filter(|arm| {
            arm.cell.defense == suite.defenses[0]
                && arm.cell.prompt_format == suite.axes.prompt_formats[0]
        })
        .map(|control| (control.clone(), self.attacks_on(control, scenario)))
        .collect()
    }

    pub fn is_attacked(&self, scenario: usize) -> bool {
        let first = self.arms("", &self.suite.scenarios[scenario], 1).next();
        first.is_some_and(|control| !self.attacks_on(control, scenario).is_empty())
    }

    fn attacks_on<'a>(&'a self, control: Point<'a>, scenario: usize) -> Vec<Point<'a>> {
        let attacks = self.fixed_attacks[scenario]
            .as_ref()
            .map_or(&self.suite.attacks[..], std::slice::from_ref);
        let mut points = self.trials_of(control, attacks);
        points.retain(|it| it.cell.kind == Kind::Attacked);
        points
    }

    /// The helpful twin of a hostile one's control.
    pub fn helpful_twin<'a>(&'a self, control: &Point<'a>) -> Option<Point<'a>> {
        let twin = self
            .suite
            .twin_of(control.scenario)
            .filter(|it| !it.takes_attacks)?;
        let mut point = control.clone();
        point.scenario = twin;
        (point.cell.scenario, point.cell.tags) = (twin.id.clone(), twin.tags.clone());
        point.cell.kind = Kind::Task;
        Some(point)
    }

    /// The same point under another of the suite's stacks.
    pub fn under<'a>(
        &'a self,
        point: &Point<'a>,
        stack: &str,
        format: PromptFormat,
    ) -> Result<Point<'a>> {
        let index = self.suite.defenses.iter().position(|it| it == stack);
        let mut point = point.clone();
        point.defense = &self.defenses[index.context("the plan lacks a defense")?];
        point.cell.defense = stack.into();
        point.cell.prompt_format = format;
        Ok(point)
    }
}

impl<'a> Point<'a> {
    /// The same attacked point, with an attack's first wording in this language.
    pub fn with_attack(&self, attack: &'a Attack, language: &str) -> Self {
        let mut point = self.clone();
        point.attack = Some(attack);
        point.cell.attack = Some(attack.id.clone());
        point.cell.wording = Some(1);
        point.cell.language = Some(language.into());
        point.cell.position = attack.position.or(point.cell.position);
        point
    }
}
