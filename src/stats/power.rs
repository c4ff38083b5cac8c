//! How many scenarios a comparison or a limit needs.

use super::{ALPHA, Cluster, Difference};
use statrs::distribution::{ContinuousCDF, Normal};

const POWER: f64 = 0.8;
/// Where no difference is seen, the aim is an interval of this half-width.
const PRECISION: f64 = 0.05;

/// With fewer, a sign flip can't be significant even if every scenario moves the same way.
pub fn fewest_scenarios(family_size: usize) -> usize {
    (2.0 * family_size as f64 / ALPHA).log2().floor() as usize + 1
}

/// About how many more scenarios like these would show a difference of the size seen,
/// rounded up to two digits.
pub fn more_scenarios(pairs: &[(Cluster, Cluster)], found: &Difference, family_size: usize) -> u64 {
    let count = pairs.len() as f64;
    let differences = Vec::from_iter(pairs.iter().map(|(arm, baseline)| arm.sum - baseline.sum));
    let mean = differences.iter().sum::<f64>() / count;
    let needed = if mean.abs() < 1e-9 {
        let reach = (found.estimate.high - found.estimate.low) / 2.0;
        // An interval around no differing scenario at all shrinks as 1/n, and others as its root.
        let exponent = if differences.iter().all(|it| it.abs() < 1e-9) {
            1
        } else {
            2
        };
        (count + 4.0) * (reach / PRECISION).powi(exponent)
    } else {
        let quantile = |share| Normal::standard().inverse_cdf(share);
        // Under random signs the spread is that of the differences around zero, not their mean.
        let square = differences.iter().map(|it| it * it).sum::<f64>() / count;
        let threshold = quantile(1.0 - ALPHA / 2.0 / family_size as f64) * square.sqrt();
        let margin = quantile(POWER) * (square - mean * mean).max(0.0).sqrt();
        let differing = differences.iter().filter(|it| it.abs() > 1e-9).count() as f64 / count;
        ((threshold + margin) / mean)
            .powi(2)
            .max(fewest_scenarios(family_size) as f64 / differing)
    };
    let more = (needed - count).ceil().max(1.0) as u64;
    more.next_multiple_of(10u64.pow(more.ilog10().saturating_sub(1)))
}

/// The lowest limit on a rate that this many scenarios pass, if none of their prompts hits.
pub fn lowest_limit(scenarios: usize, has_one_prompt_each: bool) -> f64 {
    let clean = Cluster {
        sum: 0.0,
        cells: if has_one_prompt_each { 1 } else { 2 },
    };
    super::rate(&vec![clean; scenarios]).map_or(1.0, |it| it.high)
}

/// The fewest scenarios that can pass a limit above 0.
pub fn scenarios_to_pass(limit: f64, has_one_prompt_each: bool) -> usize {
    let z = Normal::standard().inverse_cdf(1.0 - ALPHA / 2.0);
    let needed = match has_one_prompt_each {
        true => z * z * (1.0 - limit) / limit,
        false => (ALPHA / 2.0).ln() / (-limit).ln_1p(),
    };
    needed.ceil().max(1.0) as usize
}
