//! The interval of one rate or mean score.

use super::bound::{lower, upper};
use super::{ALPHA, Cluster, Estimate};
use statrs::distribution::{ContinuousCDF, Normal};

/// The share of cells that hit.
pub fn rate(clusters: &[Cluster]) -> Option<Estimate> {
    interval(clusters, wilson(clusters, ALPHA), false, ALPHA)
}

/// The mean of scores between 0 and 1.
pub fn mean(clusters: &[Cluster]) -> Option<Estimate> {
    interval(clusters, None, false, ALPHA)
}

/// For a decision: as [`rate`] or [`mean`], but a higher result never lowers a bound.
pub fn monotone(clusters: &[Cluster], is_rate: bool, alpha: f64) -> Option<Estimate> {
    let wilson = wilson(clusters, alpha).filter(|_| is_rate);
    interval(clusters, wilson, true, alpha)
}

fn interval(
    clusters: &[Cluster],
    wilson: Option<(f64, f64)>,
    is_monotone: bool,
    alpha: f64,
) -> Option<Estimate> {
    let value = pooled(clusters)?;
    let (low, high) = wilson.unwrap_or_else(|| {
        (
            lower(clusters, alpha, is_monotone),
            upper(clusters, alpha, is_monotone),
        )
    });
    Some(Estimate {
        value,
        low: low.clamp(0.0, value),
        high: high.clamp(value, 1.0),
    })
}

fn pooled(clusters: &[Cluster]) -> Option<f64> {
    let cells: f64 = clusters.iter().map(|it| f64::from(it.cells)).sum();
    (cells > 0.0).then(|| (clusters.iter().map(|it| it.sum).sum::<f64>() / cells).min(1.0))
}

/// None unless each scenario has one cell.
fn wilson(clusters: &[Cluster], alpha: f64) -> Option<(f64, f64)> {
    let rate = pooled(clusters).filter(|_| clusters.iter().all(|it| it.cells == 1))?;
    let (z, count) = (
        Normal::standard().inverse_cdf(1.0 - alpha / 2.0),
        clusters.len() as f64,
    );
    let shrink = 1.0 + z * z / count;
    let center = (rate + z * z / (2.0 * count)) / shrink;
    let margin = z * (rate * (1.0 - rate) / count + z * z / (4.0 * count * count)).sqrt() / shrink;
    Some((center - margin, center + margin))
}
