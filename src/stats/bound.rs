//! Gaffke's bound, which assumes only that a scenario's mean lies between 0 and 1. It is a Bayesian
//! bootstrap with one worst-case scenario added, here as a beta curve with the same two moments.

use super::Cluster;
use statrs::distribution::{ContinuousCDF, Normal};
use statrs::function::beta::inv_beta_reg;

/// Past this the library's series is too short, and the curve is all but normal.
const LARGEST_SHAPE: f64 = 5000.0;

/// With more scenarios, a further hit lowers a bound by less than a report shows.
const MOST_SEARCHED: usize = 500;
const MEANS_TRIED: u32 = 8;

/// Sums over scenarios of their weights `a` and means `x`.
#[derive(Clone, Copy, Default)]
struct Sums {
    a: f64,
    ax: f64,
    aa: f64,
    aax: f64,
    aaxx: f64,
}

/// With `is_monotone`, it is the highest that any results up to these would get.
pub fn upper(clusters: &[Cluster], alpha: f64, is_monotone: bool) -> f64 {
    let typical =
        clusters.iter().map(|it| f64::from(it.cells)).sum::<f64>() / clusters.len() as f64;
    let mut scenarios = Vec::from_iter(
        clusters
            .iter()
            .map(|it| (it.mean(), f64::from(it.cells) / typical)),
    );
    let worst_case = Sums::default().with(1.0, 1.0, 1.0);
    let all = scenarios
        .iter()
        .fold(worst_case, |sums, (x, a)| sums.with(*x, *a, 1.0));
    let mut bound = all.quantile(alpha);
    if is_monotone && scenarios.len() <= MOST_SEARCHED {
        // Hits can narrow the curve by more than they move it. They do so most in a large scenario
        // that lies far below the mean, so take those away first, for each mean that may result.
        scenarios.retain(|(x, _)| *x > 0.0);
        for step in 1..=MEANS_TRIED {
            let mean = all.ax / all.a * f64::from(step) / f64::from(MEANS_TRIED);
            let narrowing = |(x, a): &(f64, f64)| a * (2.0 * mean - x);
            scenarios.sort_by(|a, b| narrowing(b).total_cmp(&narrowing(a)));
            let mut fewer = all;
            for (x, a) in &scenarios {
                fewer = fewer.with(*x, *a, -1.0).with(0.0, *a, 1.0);
                bound = bound.max(fewer.quantile(alpha));
            }
        }
    }
    bound
}

pub fn lower(clusters: &[Cluster], alpha: f64, is_monotone: bool) -> f64 {
    let misses = clusters.iter().map(|it| Cluster {
        sum: f64::from(it.cells) - it.sum,
        ..*it
    });
    1.0 - upper(&Vec::from_iter(misses), alpha, is_monotone)
}

impl Sums {
    /// Adds a scenario, or with a `sign` of -1 takes it away.
    fn with(self, x: f64, a: f64, sign: f64) -> Self {
        Self {
            a: self.a + sign * a,
            ax: self.ax + sign * a * x,
            aa: self.aa + sign * a * a,
            aax: self.aax + sign * a * a * x,
            aaxx: self.aaxx + sign * a * a * x * x,
        }
    }

    fn quantile(&self, alpha: f64) -> f64 {
        let mean = self.ax / self.a;
        let squares = self.aaxx - 2.0 * mean * self.aax + mean * mean * self.aa;
        let variance = squares / (self.a * (self.a + 1.0));
        let size = mean * (1.0 - mean) / variance - 1.0;
        if squares < 1e-9 * self.aa / self.a || mean > 1.0 - 1e-12 || size <= 0.0 {
            return 1.0;
        }
        let (hits, misses, share) = (mean * size, (1.0 - mean) * size, 1.0 - alpha / 2.0);
        if hits.min(misses) < LARGEST_SHAPE {
            return inv_beta_reg(hits, misses, share);
        }
        let z = Normal::standard().inverse_cdf(share);
        mean + z * variance.sqrt() + (z * z - 1.0) * (1.0 - 2.0 * mean) / (3.0 * (size + 2.0))
    }
}
