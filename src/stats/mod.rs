//! Intervals and tests, as pure functions. The scenario is the unit: its trials are correlated,
//! and counting them as independent would overstate certainty. docs/statistics.md has the methods.

pub mod betting;
mod bound;
mod paired;
mod power;
mod rate;
#[cfg(test)]
mod tests;

pub use paired::{Difference, compare, correlation, fisher, holm};
pub use power::{fewest_scenarios, lowest_limit, more_scenarios, scenarios_to_pass};
pub use rate::{mean, monotone, rate};

pub const ALPHA: f64 = 0.05;

/// One scenario's cells. Each cell counts once, as the mean of its repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cluster {
    pub sum: f64,
    pub cells: u32,
}

/// An estimate with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// [`rate`] or [`mean`]; None without data.
pub type Estimator = fn(&[Cluster]) -> Option<Estimate>;

impl Cluster {
    pub fn of(cells: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        let mut cluster = Self::default();
        cells.into_iter().for_each(|it| cluster.add(it.into()));
        cluster
    }

    pub fn add(&mut self, cell_mean: f64) {
        self.sum += cell_mean;
        self.cells += 1;
    }

    pub fn mean(&self) -> f64 {
        self.sum / f64::from(self.cells)
    }
}
