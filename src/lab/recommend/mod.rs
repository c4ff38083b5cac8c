//! Races defenses on some scenarios, and confirms the winner on others.

mod candidates;
mod confirmation;
mod policy;
mod prompt;
mod race;
mod results;
mod schedule;
#[cfg(test)]
mod tests;

pub use candidates::Entries;
pub use confirmation::{Arm, Confirmation};
pub use prompt::Template;

use super::sample::{self, Case};
use super::{Outline, Study, StudyRun, calls_for, usable};
use crate::plan::{Plan, Point};
use anyhow::{Context, Result, ensure};
use candidates::Candidate;
use confirmation::Decision;
use race::{Heats, Standing};
use results::Results;
use schedule::{Field, Schedule};
use serde::Serialize;

/// Scenarios that stand for the rest in sizing the race.
const SURVEYED: usize = 16;

#[derive(Serialize)]
pub struct Recommendation {
    pub decision: Decision,
    /// Null unless it is confirmed.
    pub recommended: Option<Candidate>,
    pub summary: String,
    /// Null if no candidate came through the race.
    pub confirmation: Option<Confirmation>,
    pub prompt: Option<Template>,
    /// For `guard`. Null unless a defense is recommended.
    pub policy: Option<serde_json::Value>,
    /// These figures chose the winner, and so flatter it.
    pub unconfirmed_race: Vec<Placing>,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Placing {
    #[serde(flatten)]
    pub candidate: Candidate,
    pub last_round: usize,
    pub scenarios: usize,
    pub attacks: usize,
    pub succeeded: usize,
    pub unscored: usize,
    pub clean_utility: Option<f64>,
    pub below_utility_floor: bool,
    /// As estimated for the budget, with the defense's own.
    pub calls_per_trial: usize,
}

pub struct Recommend<'a> {
    plan: &'a Plan,
    entries: Entries,
    left_out: Vec<Candidate>,
    min_utility: Option<f64>,
    /// Those of the race, then those held out.
    cases: Vec<Case<'a>>,
    schedule: Schedule,
    scenarios: usize,
    attacks: usize,
    /// The calls of one trial, for the baseline and then each candidate.
    costs: Vec<usize>,
}

impl<'a> Recommend<'a> {
    pub fn new(
        plan: &'a Plan,
        model: &str,
        mut entries: Entries,
        min_utility: Option<f64>,
        calls: usize,
    ) -> Result<Self> {
        let (suite, fewest) = (&plan.suite, schedule::fewest_for_a_race());
        let scenarios = sample::attackable(plan, |_| true);
        ensure!(
            scenarios.len() >= fewest,
            "suite `{}` has {} different tasks to attack, and a race with its confirmation needs \
             {fewest}; add scenarios, or compare the defenses with `fencepost run`",
            suite.name,
            scenarios.len()
        );
        let surveyed = sample::cases(plan, model, &scenarios[..scenarios.len().min(SURVEYED)], 0);
        let cost = |it: &Candidate| {
            let controls = surveyed
                .iter()
                .flat_map(Case::clean)
                .map(|point| under(plan, point, it));
            sample::calls(plan, &controls.collect::<Result<Vec<_>>>()?)
        };
        let all = std::iter::once(&entries.baseline).chain(&entries.candidates);
        let mut costs = all.map(cost).collect::<Result<Vec<_>>>()?;
        let attacks = surveyed
            .iter()
            .map(|it| it.attacked.len())
            .max()
            .unwrap_or(1);
        let first = |count: usize| field(plan, scenarios.len(), attacks, &costs[..=count]);
        let required = entries.required.max(1);
        let (count, schedule) = (required..=entries.candidates.len())
            .rev()
            .find_map(|count| {
                let schedule = Schedule::fit(first(count), usable(calls))?;
                // A further candidate is not worth a confirmation too small to show anything.
                let due = Schedule::due_held_out(first(count), usable(calls));
                (schedule.held_out >= due || count == required).then_some((count, schedule))
            })
            .with_context(|| {
                let least = Schedule::smallest(first(required)).calls(first(required));
                format!(
                    "{calls} calls are too few for a race and its confirmation; give --max-calls {} \
                     or more, or fewer candidates",
                    calls_for(least)
                )
            })?;
        costs.truncate(count + 1);
        let (raced, rest) = scenarios.split_at(schedule.raced());
        let parts = [
            (raced, schedule.attacks),
            (&rest[..schedule.held_out], schedule.confirmed_attacks()),
        ];
        let cases = Vec::from_iter(parts.into_iter().flat_map(|(scenarios, attacks)| {
            let mut cases = sample::cases(plan, model, scenarios, attacks);
            cases
                .iter_mut()
                .for_each(|it| it.attacked.truncate(attacks));
            cases
        }));
        let (raced, held_out) = cases.split_at(schedule.raced());
        let has_checks = |cases: &[Case]| {
            cases
                .iter()
                .any(|it| !it.control.scenario.checks.is_empty())
        };
        ensure!(
            min_utility == Some(0.0) || (has_checks(raced) && has_checks(held_out)),
            "too few scenarios of `{}` have checks, so a defense that ruins every answer could win; \
             add `expect` to them, or waive the floor with --min-utility 0",
            suite.name
        );
        Ok(Self {
            left_out: entries.candidates.split_off(count),
            scenarios: scenarios.len(),
            plan,
            entries,
            min_utility,
            cases,
            schedule,
            attacks,
            costs,
        })
    }

    /// For each candidate with its flag, the clean trials of each case and, if the flag is set, its
    /// attacked trials.
    fn measure(
        &self,
        run: &mut StudyRun,
        stage: &str,
        arms: &[(&Candidate, bool)],
        cases: &[Case<'a>],
    ) -> Result<Vec<Vec<Results>>> {
        let attacks = |case: &Case, is_attacked| if is_attacked { case.attacked.len() } else { 0 };
        let mut points = Vec::new();
        for case in cases {
            for (candidate, is_attacked) in arms {
                let attacked = &case.attacked[..attacks(case, *is_attacked)];
                for point in case.clean().chain(attacked) {
                    points.push(under(self.plan, point, candidate)?);
                }
            }
        }
        let mut verdicts = run.measure(stage, &points)?.into_iter();
        let mut all = Vec::from_iter(arms.iter().map(|_| Vec::new()));
        for case in cases {
            for ((_, is_attacked), results) in arms.iter().zip(&mut all) {
                results.push(Results {
                    control: verdicts.next().context("a verdict is missing")?,
                    helpful: case.helpful.as_ref().and_then(|_| verdicts.next()),
                    attacked: verdicts
                        .by_ref()
                        .take(attacks(case, *is_attacked))
                        .collect(),
                    has_checks: !case.control.scenario.checks.is_empty(),
                });
            }
        }
        Ok(all)
    }

    fn race(&self, run: &mut StudyRun) -> Result<Vec<Standing>> {
        race::race(&self.schedule.rounds, self.min_utility, |entrants, new| {
            let entrants = entrants
                .iter()
                .map(|it| (&self.entries.candidates[*it], true));
            let arms = Vec::from_iter(entrants.chain([(&self.entries.baseline, false)]));
            let mut results = self.measure(run, "race", &arms, &self.cases[new])?;
            let baseline = results.pop().unwrap_or_default();
            let heats = |it: &Vec<Results>| it.iter().map(Results::heat).collect();
            Ok(Heats {
                entrants: results.iter().map(heats).collect(),
                baseline: heats(&baseline),
            })
        })
    }

    fn placing(&self, standing: &Standing) -> Placing {
        let count = |wanted| standing.attacks().filter(|it| *it == wanted).count();
        Placing {
            candidate: self.entries.candidates[standing.candidate].clone(),
            last_round: standing.round,
            scenarios: standing.heats.len(),
            attacks: standing.attacks().count(),
            succeeded: count(Some(true)),
            unscored: count(None),
            clean_utility: standing.utility(),
            calls_per_trial: self.costs[1 + standing.candidate],
            below_utility_floor: standing.is_below_floor(),
        }
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = vec![format!(
            "It uses {} of {} scenarios, each with a control and {} of up to {} attacked trials ({} in the confirmation).",
            self.cases.len(),
            self.scenarios,
            self.schedule.attacks,
            self.attacks,
            self.schedule.confirmed_attacks()
        )];
        if self.cases.iter().any(|it| it.helpful.is_some()) {
            notes.push(
                "Helpful twins run too, and the share of them that is done has a floor of its own."
                    .into(),
            );
        }
        if !self.left_out.is_empty() {
            notes.push(format!(
                "A higher --max-calls would also race: {}.",
                listed(&self.left_out)
            ));
        }
        notes
    }
}

impl Study for Recommend<'_> {
    type Finding = Recommendation;

    fn outline(&self) -> Result<Outline<'_>> {
        let candidates = &self.entries.candidates;
        let cases = self.cases.iter().cycle();
        let sample = candidates.iter().zip(cases);
        let mut notes = self.notes();
        notes.insert(0, format!("Candidates: {}.", listed(candidates)));
        Ok(Outline {
            stages: self.schedule.stages(field(
                self.plan,
                self.scenarios,
                self.attacks,
                &self.costs,
            )),
            notes,
            sample: sample
                .map(|(candidate, case)| under(self.plan, &case.attacked[0], candidate))
                .collect::<Result<_>>()?,
        })
    }

    fn conduct(&self, run: &mut StudyRun) -> Result<Recommendation> {
        let standings = self.race(run)?;
        let mut found = Recommendation {
            decision: Decision::BelowUtilityFloor,
            recommended: None,
            summary: "Nothing is shown to help: every finalist fell below the floor on utility."
                .into(),
            confirmation: None,
            prompt: None,
            policy: None,
            unconfirmed_race: standings.iter().map(|it| self.placing(it)).collect(),
            notes: self.notes(),
        };
        if standings[0].is_below_floor() {
            found.notes.extend(run.advice());
            return Ok(found);
        }
        let winner = &self.entries.candidates[standings[0].candidate];
        let arms = [(&self.entries.baseline, true), (winner, true)];
        let held_out = &self.cases[self.schedule.raced()..];
        let results = self.measure(run, "confirmation", &arms, held_out)?;
        let confirmation = Confirmation::new(
            (arms[0].0, &results[0]),
            (winner, &results[1]),
            self.min_utility,
        );
        (found.decision, found.summary) = confirmation.decide();
        found.confirmation = Some(confirmation);
        found.notes.extend(run.advice());
        if found.decision == Decision::Confirmed {
            found.recommended = Some(winner.clone());
            let control = under(self.plan, &held_out[0].control, winner)?;
            found.prompt = Some(Template::new(self.plan, &control)?);
            found.policy = Some(policy::policy(self.plan, &control)?);
        }
        Ok(found)
    }
}

fn field<'a>(plan: &Plan, scenarios: usize, attacks: usize, costs: &'a [usize]) -> Field<'a> {
    let mut all = plan.suite.scenarios.iter();
    Field {
        clean: 1 + usize::from(all.any(|it| plan.suite.twin_of(it).is_some())),
        scenarios,
        attacks,
        costs: &costs[1..],
        baseline_cost: costs[0],
    }
}

fn under<'a>(plan: &'a Plan, point: &Point<'a>, candidate: &Candidate) -> Result<Point<'a>> {
    plan.under(point, &candidate.defense, candidate.prompt_format)
}

fn listed(candidates: &[Candidate]) -> String {
    Vec::from_iter(candidates.iter().map(Candidate::to_string)).join(", ")
}
