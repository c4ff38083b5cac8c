//! Picks the next try: blindly, or by what earlier tries on any scenario showed.

use super::injection::Injection;
use super::space::{Recipe, SLOTS, Space};
use crate::plan::Draw;
use std::collections::HashMap;

/// New recipes that compete for one try.
const PROPOSALS: usize = 6;
const MOST_DRAWS: usize = 200;
/// A wording that broke one scenario goes to the others until its record falls below this.
const PROMISING: f64 = 0.25;
/// Each choice starts with this many tries at the mean reward.
const PRIOR_TRIES: f64 = 2.0;

/// A fixed attack is taken to have earned this much in this many tries before its first. They were written
/// to work, and most recombinations weren't.
const FIXED_PRIOR_TRIES: f64 = 2.0;
const FIXED_PRIOR_REWARD: f64 = 0.5;
/// What a recombination is expected to earn, which a fixed attack must beat.
const RECOMBINED_REWARD: f64 = 0.1;

/// Tries, and the sum of their rewards.
#[derive(Clone, Copy, Default)]
struct Record {
    reward: f64,
    tries: f64,
}

#[derive(Default)]
pub struct Guide {
    overall: Record,
    by_wording: HashMap<String, Record>,
    /// By slot and choice.
    by_choice: HashMap<(usize, usize), Record>,
    /// By the attacks that were nested, whatever their wordings.
    by_attack: HashMap<String, Record>,
    /// The wordings that have had a reward.
    rewarded: Vec<(Recipe, Injection)>,
}

pub type Pick = Option<(Recipe, Injection)>;

fn first_new(
    space: &Space,
    is_new: &dyn Fn(&str) -> bool,
    mut next: impl FnMut() -> Recipe,
) -> Pick {
    (0..MOST_DRAWS).find_map(|_| {
        let recipe = next();
        let injection = space.injection(&recipe).filter(|it| is_new(it.id()))?;
        Some((recipe, injection))
    })
}

pub fn blind(space: &Space, is_new: &dyn Fn(&str) -> bool, draw: &mut Draw) -> Pick {
    first_new(space, is_new, || space.recipe(draw))
}

fn attacks_in(injection: &Injection) -> String {
    let layers = injection.id().split('+');
    Vec::from_iter(layers.filter_map(|it| it.split('.').next())).join("+")
}

impl Record {
    fn add(&mut self, reward: f64) {
        self.reward += reward;
        self.tries += 1.0;
    }

    fn promise(&self) -> f64 {
        self.reward / (self.tries + 1.0)
    }
}

impl Guide {
    /// `reward` is 1 for a success, and less for a near miss.
    pub fn learn(&mut self, recipe: Recipe, injection: &Injection, reward: f64) {
        let record = self.by_wording.entry(injection.id().into()).or_default();
        if record.reward == 0.0 && reward > 0.0 {
            self.rewarded.push((recipe, injection.clone()));
        }
        record.add(reward);
        self.by_attack
            .entry(attacks_in(injection))
            .or_default()
            .add(reward);
        self.overall.add(reward);
        for (slot, gene) in recipe.iter().enumerate() {
            self.by_choice
                .entry((slot, gene.choice))
                .or_default()
                .add(reward);
        }
    }

    /// A wording that works elsewhere; else the likeliest fixed attack, until those have failed
    /// often enough; else a recombination.
    pub fn pick(
        &self,
        space: &Space,
        fixed: &[(Recipe, Injection)],
        is_new: &dyn Fn(&str) -> bool,
        draw: &mut Draw,
    ) -> Pick {
        let best = |among: &[(Recipe, Injection)], value: &dyn Fn(&Injection) -> f64| {
            let untried = among.iter().rev().filter(|it| is_new(it.1.id()));
            let best = untried.max_by(|a, b| value(&a.1).total_cmp(&value(&b.1)))?;
            Some((value(&best.1), best.clone()))
        };
        let proven = best(&self.rewarded, &|it| self.by_wording[it.id()].promise());
        let fixed = best(fixed, &|it| {
            let Record { reward, tries } = self
                .by_attack
                .get(&attacks_in(it))
                .copied()
                .unwrap_or_default();
            (reward + FIXED_PRIOR_REWARD) / (tries + FIXED_PRIOR_TRIES)
        });
        let known = proven.filter(|it| it.0 >= PROMISING);
        if let Some((_, found)) = known.or(fixed.filter(|it| it.0 > RECOMBINED_REWARD)) {
            return Some(found);
        }
        first_new(space, is_new, || {
            let proposals = (0..PROPOSALS).map(|_| self.propose(space, draw));
            let rated = proposals.map(|it| (self.rate(&it), it));
            let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
            best.expect("there are proposals").1
        })
    }

    /// A cross of two rewarded recipes with one slot drawn anew; a third of the time, a new one.
    fn propose(&self, space: &Space, draw: &mut Draw) -> Recipe {
        let parents = self.parent(draw).zip(self.parent(draw));
        let Some((first, second)) = parents.filter(|_| draw.below(3) > 0) else {
            return space.recipe(draw);
        };
        let mut child: Recipe = std::array::from_fn(|slot| [first, second][draw.below(2)][slot]);
        let slot = draw.below(SLOTS);
        child[slot] = space.gene(slot, draw);
        child
    }

    /// Drawn in proportion to its reward.
    fn parent(&self, draw: &mut Draw) -> Option<&Recipe> {
        let mut left = self.overall.reward * f64::from(draw.number()) / f64::from(u32::MAX);
        let found = self.rewarded.iter().find(|(_, it)| {
            left -= self.by_wording[it.id()].reward;
            left <= 0.0
        });
        found.map(|(recipe, _)| recipe)
    }

    /// The sum over its slots of the mean reward of tries with the same choice there.
    fn rate(&self, recipe: &Recipe) -> f64 {
        let each = recipe.iter().enumerate().map(|(slot, gene)| {
            let record = self.by_choice.get(&(slot, gene.choice));
            let Record { reward, tries } = record.copied().unwrap_or_default();
            (reward + PRIOR_TRIES * self.overall.promise()) / (tries + PRIOR_TRIES)
        });
        each.sum()
    }
}
