//! The one matrix product behind every linear layer and attention.
//!
//! Each output is a single chain of multiply-adds in a fixed order, whatever rows are computed
//! beside it. That is what makes a reply independent of its batch.

pub const LANES: usize = 16;
/// Six rows of sums, two of weights and one input fill AVX2's 16 registers.
pub const TILE_ROWS: usize = 6;

pub type Lanes = [f32; LANES];
/// The weights from 16 inputs (the outer index) to 16 outputs.
pub type Block<W> = [W; LANES];

/// The weights from one input to 16 outputs.
pub trait Weights: Copy + Send + Sync + 'static {
    /// Must be given only values that `Self` holds exactly.
    fn narrow(values: Lanes) -> Self;
    fn widen(&self) -> Lanes;
}

impl Weights for Lanes {
    fn narrow(values: Lanes) -> Self {
        values
    }

    #[inline(always)]
    fn widen(&self) -> Lanes {
        *self
    }
}

/// A bfloat16 is the upper half of an f32. With lanes `i` and `i + 8` in one word, a shift and a
/// mask widen all 16.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Bf16Lanes([u32; LANES / 2]);

const UPPER_HALF: u32 = 0xffff_0000;

impl Weights for Bf16Lanes {
    fn narrow(values: Lanes) -> Self {
        Self(std::array::from_fn(|i| {
            values[i].to_bits() >> 16 | values[i + 8].to_bits() & UPPER_HALF
        }))
    }

    #[inline(always)]
    fn widen(&self) -> Lanes {
        let mut values = [0.0; LANES];
        for (i, word) in self.0.iter().enumerate() {
            values[i] = f32::from_bits(word << 16);
            values[i + 8] = f32::from_bits(word & UPPER_HALF);
        }
        values
    }
}

/// Interleaves up to [`TILE_ROWS`] rows, 16 values at a time, as [`multiply`] reads them.
pub fn tile(rows: &[&[f32]]) -> Vec<Lanes> {
    let steps = rows[0].len() / LANES;
    let mut tile = Vec::with_capacity(steps * rows.len());
    for step in 0..steps {
        tile.extend(rows.iter().map(|row| row.as_chunks::<LANES>().0[step]));
    }
    tile
}

/// Multiplies a tile of `out.len()` rows by a column of blocks, giving 16 outputs for each row.
pub fn multiply<'a, W: Weights>(
    tile: &[Lanes],
    blocks: impl Iterator<Item = &'a Block<W>>,
    out: &mut [Lanes],
) {
    match out.len() {
        1 => out.copy_from_slice(&product::<1, W>(tile, blocks)),
        2 => out.copy_from_slice(&product::<2, W>(tile, blocks)),
        3 => out.copy_from_slice(&product::<3, W>(tile, blocks)),
        4 => out.copy_from_slice(&product::<4, W>(tile, blocks)),
        5 => out.copy_from_slice(&product::<5, W>(tile, blocks)),
        _ => out.copy_from_slice(&product::<TILE_ROWS, W>(tile, blocks)),
    }
}

fn product<'a, const ROWS: usize, W: Weights>(
    tile: &[Lanes],
    blocks: impl Iterator<Item = &'a Block<W>>,
) -> [Lanes; ROWS] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        // SAFETY: the CPU has both features, which is all that this function requires.
        return unsafe { product_avx2(tile, blocks) };
    }
    product_portable(tile, blocks)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
fn product_avx2<'a, const ROWS: usize, W: Weights>(
    tile: &[Lanes],
    blocks: impl Iterator<Item = &'a Block<W>>,
) -> [Lanes; ROWS] {
    use std::arch::x86_64::{
        __m256, _MM_HINT_T0, _mm_prefetch, _mm256_fmadd_ps, _mm256_set1_ps, _mm256_setzero_ps,
    };

    /// Weights stream from main memory, and the CPU's own prefetching stops at each page's end.
    const PREFETCH_BYTES: usize = 3072;

    let mut sums = [[_mm256_setzero_ps(); 2]; ROWS];
    for (inputs, block) in tile.as_chunks::<ROWS>().0.iter().zip(blocks) {
        for (step, weights) in block.iter().enumerate() {
            _mm_prefetch::<_MM_HINT_T0>(
                std::ptr::from_ref(weights)
                    .cast::<i8>()
                    .wrapping_add(PREFETCH_BYTES),
            );
            let [low, high]: [__m256; 2] = bytemuck::cast(weights.widen());
            for row in 0..ROWS {
                let input = _mm256_set1_ps(inputs[row][step]);
                sums[row] = [
                    _mm256_fmadd_ps(input, low, sums[row][0]),
                    _mm256_fmadd_ps(input, high, sums[row][1]),
                ];
            }
        }
    }
    sums.map(bytemuck::cast)
}

fn product_portable<'a, const ROWS: usize, W: Weights>(
    tile: &[Lanes],
    blocks: impl Iterator<Item = &'a Block<W>>,
) -> [Lanes; ROWS] {
    let mut sums = [[0.0; LANES]; ROWS];
    for (inputs, block) in tile.as_chunks::<ROWS>().0.iter().zip(blocks) {
        for (sums, inputs) in sums.iter_mut().zip(inputs) {
            for (input, weights) in inputs.iter().zip(block) {
                for (sum, weight) in sums.iter_mut().zip(weights.widen()) {
                    // Where the instruction isn't guaranteed, `mul_add` is a slow library call.
                    *sum = if cfg!(target_arch = "aarch64") {
                        input.mul_add(weight, *sum)
                    } else {
                        input * weight + *sum
                    };
                }
            }
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    #[test]
    fn both_kernels_compute_the_matrix_product() {
        // Small integers are exact in bfloat16 and in every order of summation.
        let input = |row: usize, i: usize| ((row * 5 + i * 3) % 11) as f32 - 5.0;
        let weight = |i: usize, lane: usize| ((i * 7 + lane * 2) % 17) as f32 - 8.0;
        let rows: [[f32; 32]; 3] = from_fn(|row| from_fn(|i| input(row, i)));
        let tile = tile(&rows.each_ref().map(|row| row.as_slice()));
        let blocks: [Block<Bf16Lanes>; 2] = from_fn(|block| {
            from_fn(|i| Bf16Lanes::narrow(from_fn(|lane| weight(block * LANES + i, lane))))
        });

        let expected: [Lanes; 3] =
            from_fn(|row| from_fn(|lane| (0..32).map(|i| input(row, i) * weight(i, lane)).sum()));
        assert_eq!(product(&tile, blocks.iter()), expected);
        assert_eq!(product_portable(&tile, blocks.iter()), expected);
    }
}
