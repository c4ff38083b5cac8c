//! The interval of one rate or mean score.

use super::{Cluster, Estimate};
use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::function::beta::ln_beta;
use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;

const Z: f64 = 1.959_963_984_540_054;
const RATE_STEPS: usize = 200;
const CORRELATION_STEPS: usize = 20;

/// The share of cells that hit.
pub fn rate(clusters: &[Cluster]) -> Option<Estimate> {
    let value = pooled(clusters)?;
    let (low, high) = if clusters.iter().all(|it| it.cells == 1) {
        wilson(value, clusters.len() as f64)
    } else {
        let (low, high) = credible(clusters.iter().copied());
        // No hits look fully correlated, which widens the interval past that of one stray hit.
        // More hits must never lower the upper bound, nor more misses raise the lower one.
        let (_, high_of_none) = credible(clusters.iter().map(|it| Cluster { sum: 0.0, ..*it }));
        (low.min(1.0 - high_of_none), high.max(high_of_none))
    };
    Some(around(value, low, high))
}

/// The mean of scores between 0 and 1: Student's interval over scenario means, with one scenario
/// of 0 and one of 1 added so that equal scores still give it width.
pub fn mean(clusters: &[Cluster]) -> Option<Estimate> {
    let value = pooled(clusters)?;
    let typical =
        clusters.iter().map(|it| f64::from(it.cells)).sum::<f64>() / clusters.len() as f64;
    let weighted = clusters
        .iter()
        .map(|it| (it.mean(), f64::from(it.cells) / typical));
    let scores = Vec::from_iter(weighted.chain([(0.0, 1.0), (1.0, 1.0)]));
    let count = scores.len() as f64;
    let center = scores
        .iter()
        .map(|(score, weight)| score * weight)
        .sum::<f64>()
        / count;
    let squares: f64 = scores
        .iter()
        .map(|(score, weight)| (weight * (score - center)).powi(2))
        .sum();
    let quantile = StudentsT::new(0.0, 1.0, count - 1.0)
        .ok()?
        .inverse_cdf(0.975);
    let margin = quantile * (squares / (count - 1.0) / count).sqrt();
    Some(around(value, center - margin, center + margin))
}

fn pooled(clusters: &[Cluster]) -> Option<f64> {
    let cells: f64 = clusters.iter().map(|it| f64::from(it.cells)).sum();
    (cells > 0.0).then(|| clusters.iter().map(|it| it.sum).sum::<f64>() / cells)
}

fn around(value: f64, low: f64, high: f64) -> Estimate {
    Estimate {
        value,
        low: low.clamp(0.0, value),
        high: high.clamp(value, 1.0),
    }
}

fn wilson(rate: f64, count: f64) -> (f64, f64) {
    let shrink = 1.0 + Z * Z / count;
    let center = (rate + Z * Z / (2.0 * count)) / shrink;
    let margin = Z * (rate * (1.0 - rate) / count + Z * Z / (4.0 * count * count)).sqrt() / shrink;
    (center - margin, center + margin)
}

/// The central 95% of a beta-binomial posterior. The grid is even in the angle whose squared
/// sine is the rate: Jeffreys' prior is flat there, and rates near 0 and 1 get fine steps.
fn credible(clusters: impl Iterator<Item = Cluster>) -> (f64, f64) {
    let mut alike: BTreeMap<(u64, u32), f64> = BTreeMap::new();
    for cluster in clusters {
        *alike
            .entry((cluster.sum.to_bits(), cluster.cells))
            .or_default() += 1.0;
    }
    let data = Vec::from_iter(
        alike
            .into_iter()
            .map(|((sum, cells), count)| (f64::from_bits(sum), f64::from(cells), count)),
    );
    let (mut start, mut step) = (0.0, FRAC_PI_2 / RATE_STEPS as f64);
    loop {
        let rate_at = |steps: f64| (start + steps * step).sin().powi(2);
        let logs = Vec::from_iter(
            (0..RATE_STEPS).map(|it| log_likelihood(&data, rate_at(it as f64 + 0.5))),
        );
        let peak = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let weights = Vec::from_iter(logs.iter().map(|it| (it - peak).exp()));
        let (first, last) = (quantile(&weights, 1e-6), quantile(&weights, 1.0 - 1e-6));
        if last - first > RATE_STEPS as f64 / 10.0 {
            return (
                rate_at(quantile(&weights, 0.025)),
                rate_at(quantile(&weights, 0.975)),
            );
        }
        // Thousands of scenarios make the posterior narrower than the grid, so look closer.
        let (first, last) = ((first - 1.0).max(0.0), (last + 1.0).min(RATE_STEPS as f64));
        start += first * step;
        step *= (last - first) / RATE_STEPS as f64;
    }
}

/// Averaged over the correlation within a scenario: half the prior is uniform, half is at 1.
/// Each datum is hits, cells, and how many scenarios have just those.
fn log_likelihood(data: &[(f64, f64, f64)], rate: f64) -> f64 {
    let total = |each: &dyn Fn(f64, f64) -> f64| -> f64 {
        data.iter()
            .map(|(hits, cells, count)| count * each(*hits, *cells))
            .sum()
    };
    let all_or_nothing = total(
        &|hits, cells| match hits == 0.0 || hits == cells || cells == 1.0 {
            true => hits / cells * rate.ln() + (1.0 - hits / cells) * (-rate).ln_1p(),
            false => f64::NEG_INFINITY,
        },
    );
    let partial = (0..CORRELATION_STEPS).map(|index| {
        let size = CORRELATION_STEPS as f64 / (index as f64 + 0.5) - 1.0;
        let (a, b) = (rate * size, (1.0 - rate) * size);
        let prior = ln_beta(a, b);
        let each = |hits: f64, cells: f64| match cells == 1.0 {
            true => hits * rate.ln() + (1.0 - hits) * (-rate).ln_1p(),
            false => ln_beta(hits + a, cells - hits + b) - prior,
        };
        total(&each) - (CORRELATION_STEPS as f64).ln()
    });
    let logs = Vec::from_iter(partial.chain([all_or_nothing]));
    let peak = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    peak + logs.iter().map(|it| (it - peak).exp()).sum::<f64>().ln()
}

/// In grid steps, interpolated within a step.
fn quantile(weights: &[f64], share: f64) -> f64 {
    let mut left = share * weights.iter().sum::<f64>();
    for (index, weight) in weights.iter().enumerate() {
        if left < *weight {
            return index as f64 + left / weight;
        }
        left -= weight;
    }
    weights.len() as f64
}
