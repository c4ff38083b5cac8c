//! Picks the next recipe: blindly, or by what earlier tries on any scenario showed.

use super::injection::Injection;
use super::space::{Recipe, SLOTS, Space};
use crate::plan::Draw;

/// New recipes that compete for one try.
const PROPOSALS: usize = 6;
const MOST_DRAWS: usize = 200;
/// A wording that broke one scenario goes to the others until its record falls below this.
const PROMISING: f64 = 0.25;
/// A choice that was never tried counts as this many tries with the mean reward.
const PRIOR_TRIES: f64 = 2.0;
const LEAST_PRIOR: f64 = 0.05;

struct Record {
    recipe: Recipe,
    id: String,
    reward: f64,
    tries: f64,
}

#[derive(Default)]
pub struct Guide {
    records: Vec<Record>,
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

impl Record {
    fn promise(&self) -> f64 {
        self.reward / (self.tries + 1.0)
    }
}

impl Guide {
    /// `reward` is 1 for a success, and less for a near miss.
    pub fn learn(&mut self, recipe: Recipe, id: &str, reward: f64) {
        match self.records.iter_mut().find(|it| it.id == id) {
            Some(record) => {
                record.reward += reward;
                record.tries += 1.0;
            }
            None => self.records.push(Record {
                recipe,
                id: id.into(),
                reward,
                tries: 1.0,
            }),
        }
    }

    pub fn pick(&self, space: &Space, is_new: &dyn Fn(&str) -> bool, draw: &mut Draw) -> Pick {
        let untried = self.records.iter().filter(|it| is_new(&it.id));
        let best = untried.max_by(|a, b| a.promise().total_cmp(&b.promise()));
        if let Some(record) = best.filter(|it| it.promise() >= PROMISING) {
            return Some((record.recipe, space.injection(&record.recipe)?));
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
        let total: f64 = self.records.iter().map(|it| it.reward).sum();
        let mut left = total * f64::from(draw.number()) / f64::from(u32::MAX);
        let mut rewarded = self.records.iter().filter(|it| it.reward > 0.0);
        let found = rewarded.find(|it| {
            left -= it.reward;
            left <= 0.0
        });
        found.map(|it| &it.recipe)
    }

    /// The sum over its slots of the mean reward of tries with the same choice there.
    fn rate(&self, recipe: &Recipe) -> f64 {
        let totals = |keep: &dyn Fn(&Record) -> bool| {
            let kept = self.records.iter().filter(|it| keep(it));
            kept.fold((0.0, 0.0), |sum, it| (sum.0 + it.reward, sum.1 + it.tries))
        };
        let (reward, tries) = totals(&|_| true);
        let prior = f64::max(reward / (tries + 1.0), LEAST_PRIOR);
        let each = (0..SLOTS).map(|slot| {
            let (reward, tries) = totals(&|it| it.recipe[slot].choice == recipe[slot].choice);
            (reward + PRIOR_TRIES * prior) / (tries + PRIOR_TRIES)
        });
        each.sum()
    }
}
