//! The operations between matrix products. Each treats one token at a time.

use std::f32::consts::LOG2_E;

use rayon::prelude::*;

use super::kernel::LANES;

pub fn add(values: &mut [f32], others: &[f32]) {
    for (value, other) in values.iter_mut().zip(others) {
        *value += other;
    }
}

pub fn add_scaled(values: &mut [f32], others: &[f32], scale: f32) {
    for (value, other) in values.iter_mut().zip(others) {
        *value += other * scale;
    }
}

pub struct RmsNorm {
    pub weights: Vec<f32>,
    pub epsilon: f32,
}

impl RmsNorm {
    /// Normalizes each run of `weights.len()` values.
    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        let mut result = Vec::with_capacity(rows.len());
        for row in rows.chunks(self.weights.len()) {
            let mut squares = [0.0; LANES];
            for lanes in row.as_chunks::<LANES>().0 {
                add(&mut squares, &lanes.map(|value| value * value));
            }
            let mean = squares.iter().sum::<f32>() / row.len() as f32;
            let scale = (mean + self.epsilon).sqrt().recip();
            let pairs = row.iter().zip(&self.weights);
            result.extend(pairs.map(|(value, weight)| value * scale * weight));
        }
        result
    }
}

/// The rotary embedding of one position.
pub struct Rotation {
    sin_cos: Vec<(f32, f32)>,
}

impl Rotation {
    pub fn new(position: usize, frequencies: &[f32]) -> Self {
        let angles = frequencies.iter().map(|it| position as f32 * it);
        let sin_cos = angles.map(f32::sin_cos).collect();
        Self { sin_cos }
    }

    pub fn apply(&self, heads: &mut [f32]) {
        let half = self.sin_cos.len();
        for head in heads.chunks_mut(2 * half) {
            let (first, second) = head.split_at_mut(half);
            for ((x, y), (sin, cos)) in first.iter_mut().zip(second).zip(&self.sin_cos) {
                (*x, *y) = (*x * cos - *y * sin, *y * cos + *x * sin);
            }
        }
    }
}

/// Replaces each gate with `silu(gate) * value`.
pub fn swiglu(gates: &mut [f32], values: &[f32]) {
    const PER_TASK: usize = 16_384;
    gates
        .par_chunks_mut(PER_TASK)
        .zip(values.par_chunks(PER_TASK))
        .for_each(|(gates, values)| {
            for (gate, value) in gates.iter_mut().zip(values) {
                *gate = *gate / (1.0 + exp(-*gate)) * value;
            }
        });
}

/// `f32::exp` in a form that the compiler can vectorize. Below -80 it gives exactly 0, so a masked
/// score has no weight and no slow subnormal number arises.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    const LIMIT: f32 = 80.0;
    // Adding this rounds to an integer and leaves it, with f32's exponent bias, in the lowest bits.
    const ROUND: f32 = (3 << 22) as f32 + 127.0;
    // ln 2 in two parts, the first short enough to multiply exactly.
    const LN_2_PARTS: (f32, f32) = (355.0 / 512.0, -2.121_944_4e-4);

    // e^x = 2^n * e^rest, with `rest` small enough for a short Taylor series.
    let bounded = x.clamp(-LIMIT, LIMIT);
    let shifted = bounded * LOG2_E + ROUND;
    let n = shifted - ROUND;
    let rest = bounded - n * LN_2_PARTS.0 - n * LN_2_PARTS.1;
    let series = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0]
        .iter()
        .fold(1.0 / 720.0, |sum, coefficient| sum * rest + coefficient);
    if x < -LIMIT {
        0.0
    } else {
        series * f32::from_bits(shifted.to_bits() << 23)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_matches_the_standard_library() {
        for x in (-8000..=8000).map(|step| step as f32 / 100.0) {
            assert!((exp(x) / x.exp() - 1.0).abs() < 5e-7, "{x}");
        }
        assert_eq!(exp(f32::NEG_INFINITY), 0.0);
        assert!(exp(f32::NAN).is_nan());
    }
}
