//! The sizes of a race's rounds and of its confirmation, fitted to a number of calls.

use crate::lab::Phase;
use crate::stats::fewest_scenarios;

const FINALISTS: usize = 2;
const FEWEST_IN_A_ROUND: usize = 2;
/// With one, half of all calls would go to controls.
const FEWEST_ATTACKS: usize = 2;
/// Only the confirmation gives evidence, so a short budget is not left to the race alone.
const CONFIRMATION_PERCENT: usize = 40;
/// The confirmation tests one difference, and gains more from scenarios than from attacks on each.
const CONFIRMED_ATTACKS_PERCENT: usize = 30;

#[derive(Clone, Copy)]
pub struct Round {
    pub candidates: usize,
    /// Those of earlier rounds included.
    pub scenarios: usize,
}

pub struct Schedule {
    pub rounds: Vec<Round>,
    pub held_out: usize,
    /// Attacked trials of each scenario in the race, beside the clean ones.
    pub attacks: usize,
}

/// What there is to choose from.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub scenarios: usize,
    pub attacks: usize,
    /// The trials of a scenario that have no injection: its control, and any helpful twin.
    pub clean: usize,
    /// The calls of one trial, for each candidate.
    pub costs: &'a [usize],
    pub baseline_cost: usize,
}

pub fn fewest_for_a_race() -> usize {
    FEWEST_IN_A_ROUND + fewest_scenarios(1)
}

impl Schedule {
    /// Each round halves the candidates and doubles the scenarios, but the final adds a third.
    fn new(field: Field, raced: usize, held_out: usize, attacks: usize) -> Self {
        let counts = Self::entrants(field);
        let round = |(index, candidates): (usize, &usize)| Round {
            candidates: *candidates,
            scenarios: match counts.len() - 1 - index {
                0 => raced,
                left => (3 * raced)
                    .div_ceil(2 << left)
                    .max(FEWEST_IN_A_ROUND + index)
                    .min(raced),
            },
        };
        let mut rounds = Vec::from_iter(counts.iter().enumerate().map(round));
        rounds.dedup_by_key(|it| it.scenarios);
        Self {
            rounds,
            held_out,
            attacks,
        }
    }

    fn entrants(field: Field) -> Vec<usize> {
        let halved = |count: &usize| (*count > FINALISTS).then(|| count.div_ceil(2));
        std::iter::successors(Some(field.costs.len()), halved).collect()
    }

    /// The smallest in which each round before the final doubles the scenarios, where there are enough.
    pub fn smallest(field: Field) -> Self {
        let (held_out, attacks) = (fewest_scenarios(1), FEWEST_ATTACKS.min(field.attacks));
        let doublings = Self::entrants(field).len().saturating_sub(2);
        let raced = (FEWEST_IN_A_ROUND << doublings).min(Self::most_raced(field));
        Self::new(field, raced, held_out, attacks)
    }

    /// Of each scenario that is held out.
    pub fn confirmed_attacks(&self) -> usize {
        let share = (self.attacks * CONFIRMED_ATTACKS_PERCENT).div_ceil(100);
        share.max(FEWEST_ATTACKS).min(self.attacks)
    }

    fn most_raced(field: Field) -> usize {
        (field.scenarios / 2).min(field.scenarios - fewest_scenarios(1))
    }

    /// More scenarios come before more attacks on each, since the scenario is the unit.
    pub fn fit(field: Field, calls: usize) -> Option<Self> {
        let fits = |it: &Self| it.calls(field) <= calls;
        let smallest = Some(Self::smallest(field)).filter(fits)?;
        let most_raced = Self::most_raced(field);
        let most_held_out = field.scenarios - most_raced;
        let whole = (smallest.attacks..=field.attacks)
            .map(|attacks| Self::new(field, most_raced, most_held_out, attacks));
        if let Some(whole) = whole.take_while(fits).last() {
            return Some(whole);
        }
        let sized = |raced, held_out| Self::new(field, raced, held_out, smallest.attacks);
        let widest = |raced, most: usize| {
            let all = (smallest.held_out..=most.max(smallest.held_out)).map(|it| sized(raced, it));
            all.take_while(fits).last()
        };
        let held_out = widest(smallest.raced(), Self::due_held_out(field, calls))?.held_out;
        let longer = (smallest.raced()..=most_raced).map(|raced| sized(raced, held_out));
        let raced = longer.take_while(fits).last()?.raced();
        widest(raced, field.scenarios - raced)
    }

    /// The scenarios that the confirmation's share of the calls pays for.
    pub fn due_held_out(field: Field, calls: usize) -> usize {
        let smallest = Self::smallest(field);
        let per_scenario = smallest.confirmation(field).calls / smallest.held_out;
        let share = calls * CONFIRMATION_PERCENT / 100 / per_scenario;
        share.min(field.scenarios - Self::most_raced(field))
    }

    pub fn raced(&self) -> usize {
        self.rounds.last().map_or(0, |it| it.scenarios)
    }

    /// As if the dearest candidates went on from each round.
    pub fn stages(&self, field: Field) -> Vec<Phase> {
        let mut costs = field.costs.to_vec();
        costs.sort_unstable_by(|a, b| b.cmp(a));
        let mut before = 0;
        let rounds = self.rounds.iter().enumerate().map(|(index, round)| {
            let new = round.scenarios - std::mem::replace(&mut before, round.scenarios);
            let cost: usize = costs[..round.candidates].iter().sum();
            // The baseline runs only its controls, which set the floor on utility.
            Phase {
                name: format!("round {}", index + 1),
                arms: round.candidates,
                scenarios: round.scenarios,
                trials: new * ((self.attacks + field.clean) * round.candidates + field.clean),
                calls: new
                    * ((self.attacks + field.clean) * cost + field.clean * field.baseline_cost),
            }
        });
        rounds.chain([self.confirmation(field)]).collect()
    }

    fn confirmation(&self, field: Field) -> Phase {
        let each = self.held_out * (self.confirmed_attacks() + field.clean);
        Phase {
            name: "confirmation".into(),
            arms: 2,
            scenarios: self.held_out,
            trials: each * 2,
            calls: each * (field.baseline_cost + field.costs.iter().max().unwrap_or(&0)),
        }
    }

    pub fn calls(&self, field: Field) -> usize {
        self.stages(field).iter().map(|it| it.calls).sum()
    }
}
