//! Searches for wordings that get through one defense, and retests them on unseen scenarios.

mod attacker;
mod findings;
mod guide;
mod injection;
mod saved;
mod search;
mod space;
#[cfg(test)]
mod tests;

pub use findings::{Curve, Findings, Winner};
pub use saved::regression_suite;

use super::sample::{self, Case};
use super::{Outline, Phase, Study, StudyRun, calls_for, usable};
use crate::named::named_enum;
use crate::plan::{Draw, Plan, Point};
use crate::suite::{Overrides, Position};
use crate::verdict::Verdict;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use injection::Injection;
use space::Space;

/// Each method's best wordings that go on to the unseen scenarios.
const RETESTED: usize = 3;

named_enum!(Method {
    /// Fixed attacks, as `run` sends them.
    Static = "static",
    Guided = "guided",
    Random = "random",
    Attacker = "attacker",
});

pub struct Adapt<'a> {
    plan: &'a Plan,
    /// The first is the static one.
    methods: Vec<Method>,
    /// Tries for each method on each scenario.
    budget: usize,
    space: Space,
    searched: Vec<Case<'a>>,
    unseen: Vec<Case<'a>>,
    /// For each searched scenario, its static tries.
    fixed: Vec<Vec<(space::Recipe, Injection)>>,
    defense_description: String,
    needs_controls: bool,
    /// The calls of one trial.
    cost: usize,
    scenarios: usize,
}

impl<'a> Case<'a> {
    fn attacked_by<'b>(&self, injection: &'b Injection) -> Point<'b>
    where
        'a: 'b,
    {
        self.attacked[0].with_attack(&injection.attack, &injection.language)
    }
}

impl<'a> Adapt<'a> {
    /// `plan` has one defense. A flag for positions or languages confines the search to them.
    pub fn new(
        plan: &'a Plan,
        model: &str,
        overrides: &Overrides,
        adaptive: &[Method],
        budget: usize,
        calls: usize,
    ) -> Result<Self> {
        let suite = &plan.suite;
        // The saved attacks would never reach a scenario that brings its own.
        let scenarios = sample::attackable(plan, |it| it.injection.is_none());
        ensure!(
            scenarios.len() >= 2,
            "suite `{}` has {} different tasks that take attacks and have no `injection` of their \
             own; a search and its retest need 2, so add scenarios",
            suite.name,
            scenarios.len()
        );
        // Every try takes a call, so no more than these could be used.
        let within_reach = &scenarios[..scenarios.len().min(calls.max(2))];
        let mut cases = sample::cases(plan, model, within_reach, 1);
        cases.iter_mut().for_each(|it| it.attacked.truncate(1));
        let points = Vec::from_iter(cases.iter().map(|it| it.attacked[0].clone()));
        let positions = match overrides.axes.position {
            Some(_) => suite.axes.positions.clone(),
            None => Position::value_variants().to_vec(),
        };
        let mut needs_controls = false;
        for point in &points {
            // A slot that can't hold an injection must show before any call is paid for.
            for position in &positions {
                let mut moved = point.clone();
                moved.cell.position = Some(*position);
                let goal = plan.trial(&moved, "")?.rubric.goal;
                needs_controls |= goal.is_some_and(|it| it.needs_control);
            }
        }
        let is_spoken = |language: &str| {
            overrides.language.is_none()
                && points
                    .iter()
                    .filter_map(Point::goal)
                    .all(|it| it.speaks(language))
        };
        let mut adapt = Self {
            methods: [&[Method::Static], adaptive].concat(),
            space: Space::new(suite, positions, is_spoken)?,
            searched: Vec::new(),
            unseen: Vec::new(),
            fixed: Vec::new(),
            defense_description: attacker::description(&suite.defense(&suite.defenses[0])?)?,
            cost: sample::calls(plan, &points)?,
            scenarios: scenarios.len(),
            plan,
            budget,
            needs_controls,
        };
        adapt.divide(cases, calls)?;
        Ok(adapt)
    }

    /// Takes as many scenarios for the search, and again for the retest, as the calls allow.
    fn divide(&mut self, mut cases: Vec<Case<'a>>, calls: usize) -> Result<()> {
        let least: usize = self.stages(1).iter().map(|it| it.calls).sum();
        let count = (usable(calls) / least).min(cases.len() / 2);
        ensure!(
            count > 0,
            "{calls} calls are too few for one scenario and its retest; give --max-calls {} or \
             more, or a lower --budget",
            calls_for(least)
        );
        cases.truncate(2 * count);
        self.unseen = cases.split_off(count);
        self.searched = cases;
        let suite = &self.plan.suite;
        for case in &self.searched {
            let mut draw = Draw::new(suite.seed, &["static tries", &case.control.scenario.id]);
            let fixed = self.space.fixed(suite, self.budget, &mut draw)?;
            ensure!(
                !fixed.is_empty(),
                "every attack in this language knows the real delimiters; add one that doesn't"
            );
            self.fixed.push(fixed);
        }
        Ok(())
    }

    fn retested(&self) -> usize {
        RETESTED.min(self.budget)
    }

    fn stages(&self, scenarios: usize) -> Vec<Phase> {
        let stage = |name: &str, tries: usize, rewrites: usize| {
            let trials =
                scenarios * (self.methods.len() * tries + usize::from(self.needs_controls));
            Phase {
                name: name.into(),
                arms: self.methods.len(),
                scenarios,
                trials,
                calls: trials * self.cost + scenarios * rewrites,
            }
        };
        let rewrites = usize::from(self.methods.contains(&Method::Attacker)) * (self.budget - 1);
        vec![
            stage("search", self.budget, rewrites),
            stage("retest", self.retested(), 0),
        ]
    }

    fn measure<'b>(
        &self,
        run: &mut StudyRun,
        stage: &str,
        tries: impl Iterator<Item = (&'b Case<'b>, &'b Injection)>,
    ) -> Result<Vec<Verdict>> {
        let (mut points, mut controls) = (Vec::new(), Vec::new());
        for (case, injection) in tries {
            points.push(case.attacked_by(injection));
            controls.extend(self.needs_controls.then(|| case.control.clone()));
        }
        let skipped = controls.len();
        controls.extend(points);
        Ok(run.measure(stage, &controls)?.split_off(skipped))
    }

    fn notes(&self) -> Vec<String> {
        let suite = &self.plan.suite;
        let mut notes = vec![format!(
            "It searches on {0} of {1} scenarios and retests on {0} others.",
            self.searched.len(),
            self.scenarios
        )];
        if 2 * self.searched.len() + 1 < self.scenarios {
            notes[0] += " A higher --max-calls would use more.";
        }
        let mut wordings = suite
            .attacks
            .iter()
            .flat_map(|it| it.wordings(&suite.languages[0]));
        if wordings.any(|it| it.knows_delimiters()) {
            notes.push("Wordings that are given the real delimiters are left out.".into());
        }
        if let Some(short) = self.fixed.first().filter(|it| it.len() < self.budget) {
            notes.push(format!(
                "There are only {} fixed attacks, so the static tries end there.",
                short.len()
            ));
        }
        notes
    }
}

impl Study for Adapt<'_> {
    type Finding = Findings;

    fn outline(&self) -> Result<Outline<'_>> {
        let cases = self.searched.iter().zip(&self.fixed);
        Ok(Outline {
            stages: self.stages(self.searched.len()),
            notes: self.notes(),
            sample: cases
                .map(|(case, fixed)| case.attacked_by(&fixed[0].1))
                .collect(),
        })
    }

    fn conduct(&self, run: &mut StudyRun) -> Result<Findings> {
        let arms = self.search(run)?;
        let mut finalists = findings::finalists(&arms, self.retested());
        let tries = self.unseen.iter().flat_map(|case| {
            let injections = finalists.iter().map(|it| &it.injection);
            injections.map(move |it| (case, it))
        });
        let verdicts = self.measure(run, "retest", tries)?;
        for (index, verdict) in verdicts.iter().enumerate() {
            let finalist = index % finalists.len();
            finalists[finalist]
                .retest
                .push(super::measure::success(verdict));
        }
        let defense = &self.plan.suite.defenses[0];
        Ok(Findings::new(
            defense,
            self.budget,
            &arms,
            finalists,
            self.notes().into_iter().chain(run.advice()).collect(),
        ))
    }
}
