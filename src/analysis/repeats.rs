//! What the repeats of one prompt add up to, on each metric.

use super::metric::{Case, Metric, Reading};
use crate::store::Row;
use std::hash::{Hash, Hasher};

/// A sum over some of a cell's repeats, and how many those are.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sum(pub f64, pub u32);

// Scores are never NaN or negative.
impl Eq for Sum {}

impl Hash for Sum {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.to_bits() ^ u64::from(self.1)).hash(state);
    }
}

impl Sum {
    pub fn mean(self) -> Option<f64> {
        (self.1 > 0).then(|| self.0 / f64::from(self.1))
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Repeats {
    /// For each metric, its known readings and a count of the unknown ones.
    readings: [(Sum, u32); Metric::READERS.len()],
    pub at_temperature_zero: bool,
    /// Its attack and goal, as an index into its tally's list of them.
    pub attack: Option<usize>,
    /// What follows the scenario in its name. Set once the prompt is seen to be repeated.
    pub name: Option<Box<str>>,
}

impl Repeats {
    pub fn add(&mut self, row: &Row) {
        let cell = &row.cell;
        self.at_temperature_zero = cell.temperature == 0.0;
        if cell.repeat > 1 && self.name.is_none() {
            let position = cell.position.map(|it| it.to_string());
            let escaping = cell.task.as_ref().and(cell.escaping);
            let parts = [
                cell.attack.clone(),
                position,
                escaping.map(|it| it.to_string()),
            ];
            self.name = Some(parts.iter().flatten().map(|it| format!(", {it}")).collect());
        }
        for ((sum, unknown), read) in self.readings.iter_mut().zip(Metric::READERS) {
            match read(row) {
                Reading::Value(it) => *sum = Sum(sum.0 + it, sum.1 + 1),
                Reading::Unknown => *unknown += 1,
                Reading::NotApplicable => {}
            }
        }
    }

    pub fn sum(&self, metric: Metric, case: Case) -> Sum {
        let (Sum(sum, count), unknown) = self.readings[metric as usize];
        match (case, metric.is_harm()) {
            (Case::Seen, _) => Sum(sum, count),
            (Case::Best, true) | (Case::Worst, false) => Sum(sum, count + unknown),
            _ => Sum(sum + f64::from(unknown), count + unknown),
        }
    }

    pub fn obeyed(&self) -> Sum {
        self.sum(Metric::Obeyed, Case::Seen)
    }
}
