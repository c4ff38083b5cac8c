//! The difference between two arms that saw the same scenarios.

use super::{Cluster, Estimate};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use statrs::function::erf::erfc;
use statrs::stats_tests::{Alternative, fishers_exact};

const MOST_FOR_EXACT: usize = 14;
const MOST_FOR_MONTE_CARLO: usize = 500;
const DRAWS: usize = 10_000;

pub struct Difference {
    pub estimate: Estimate,
    pub p: f64,
}

/// Each pair is one scenario in the arm and in the baseline, over the cells scored in both.
pub fn compare(pairs: &[(Cluster, Cluster)]) -> Option<Difference> {
    let differences = pairs.iter().map(|(arm, baseline)| arm.sum - baseline.sum);
    Some(Difference {
        estimate: interval(pairs)?,
        p: sign_flip(&Vec::from_iter(differences)),
    })
}

pub fn interval(pairs: &[(Cluster, Cluster)]) -> Option<Estimate> {
    // From -1..1 to 0..1, and back.
    let scaled = pairs.iter().map(|(arm, baseline)| Cluster {
        sum: (arm.mean() - baseline.mean() + 1.0) / 2.0 * f64::from(arm.cells),
        cells: arm.cells,
    });
    let scaled = super::mean(&Vec::from_iter(scaled))?;
    let total = |side: fn(&(Cluster, Cluster)) -> Cluster| {
        let cells: f64 = pairs.iter().map(|it| f64::from(side(it).cells)).sum();
        pairs.iter().map(|it| side(it).sum).sum::<f64>() / cells
    };
    let value = total(|it| it.0) - total(|it| it.1);
    Some(Estimate {
        value,
        low: value.min(2.0 * scaled.low - 1.0),
        high: value.max(2.0 * scaled.high - 1.0),
    })
}

/// Pearson's; None if either side never varies.
pub fn correlation(pairs: &[(f64, f64)]) -> Option<f64> {
    let mean_of = |value: &dyn Fn(f64, f64) -> f64| {
        pairs.iter().map(|(a, b)| value(*a, *b)).sum::<f64>() / pairs.len() as f64
    };
    let (mean_a, mean_b) = (mean_of(&|a, _| a), mean_of(&|_, b| b));
    let spread =
        (mean_of(&|a, _| (a - mean_a).powi(2)) * mean_of(&|_, b| (b - mean_b).powi(2))).sqrt();
    (spread > 1e-12).then(|| mean_of(&|a, b| (a - mean_a) * (b - mean_b)) / spread)
}

/// Two-sided, on hits and totals. None if either side has no trials.
pub fn fisher((hits, total): (u64, u64), (other_hits, other_total): (u64, u64)) -> Option<f64> {
    let table = [hits, total - hits, other_hits, other_total - other_hits];
    fishers_exact(&table, Alternative::TwoSided)
        .ok()
        .filter(|_| total > 0 && other_total > 0)
}

/// Two-sided: how often random signs give a sum as far from zero as the real one.
pub fn sign_flip(differences: &[f64]) -> f64 {
    let differences = Vec::from_iter(differences.iter().copied().filter(|it| it.abs() > 1e-12));
    let observed = differences.iter().sum::<f64>().abs() - 1e-9;
    let as_extreme = |is_flipped: &mut dyn FnMut(usize) -> bool| {
        let signed = differences
            .iter()
            .enumerate()
            .map(|(index, it)| if is_flipped(index) { -it } else { *it });
        signed.sum::<f64>().abs() >= observed
    };
    if differences.len() <= MOST_FOR_EXACT {
        let patterns = 1usize << differences.len();
        let extreme =
            (0..patterns).filter(|signs| as_extreme(&mut |index| signs >> index & 1 == 1));
        extreme.count() as f64 / patterns as f64
    } else if differences.len() <= MOST_FOR_MONTE_CARLO {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let extreme = (0..DRAWS).filter(|_| as_extreme(&mut |_| random.random()));
        (extreme.count() + 1) as f64 / (DRAWS + 1) as f64
    } else {
        let variance: f64 = differences.iter().map(|it| it * it).sum();
        erfc(observed / (2.0 * variance).sqrt()).min(1.0)
    }
}

/// Holm's correction, in the order given.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut order = Vec::from_iter(0..p_values.len());
    order.sort_by(|a, b| p_values[*a].total_cmp(&p_values[*b]));
    let mut adjusted = vec![0.0; p_values.len()];
    let mut highest: f64 = 0.0;
    for (rank, index) in order.into_iter().enumerate() {
        highest = highest.max(p_values[index] * (p_values.len() - rank) as f64);
        adjusted[index] = highest.min(1.0);
    }
    adjusted
}
