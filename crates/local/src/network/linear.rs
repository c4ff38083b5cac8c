//! A linear layer, with its weights rearranged into the order in which the kernel reads them.

use rayon::prelude::*;

use super::kernel::{self, Bf16Lanes, Block, LANES, Lanes, TILE_ROWS, Weights};

pub struct Linear {
    /// For each 16 outputs, a column of `inputs / 16` blocks.
    blocks: Blocks,
    bias: Option<Vec<f32>>,
    inputs: usize,
    outputs: usize,
}

enum Blocks {
    Bf16(Vec<Block<Bf16Lanes>>),
    F32(Vec<Block<Lanes>>),
}

impl Linear {
    /// `weights` holds one row of `inputs` values for each output.
    pub fn new(weights: &[f32], inputs: usize, bias: Option<Vec<f32>>) -> Self {
        // Decoding is bound by memory traffic, so 16 bits are used wherever they lose nothing.
        let bits = weights.iter().fold(0, |bits, it| bits | it.to_bits());
        let fits_bf16 = bits as u16 == 0;
        let blocks = if fits_bf16 {
            Blocks::Bf16(pack(weights, inputs))
        } else {
            Blocks::F32(pack(weights, inputs))
        };
        Self {
            blocks,
            bias,
            inputs,
            outputs: weights.len() / inputs,
        }
    }

    /// Maps rows of inputs to rows of outputs.
    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        let rows: Vec<&[f32]> = rows.chunks(self.inputs).collect();
        if rows.is_empty() {
            return Vec::new();
        }
        let columns = match &self.blocks {
            Blocks::Bf16(blocks) => multiply_columns(&rows, blocks),
            Blocks::F32(blocks) => multiply_columns(&rows, blocks),
        };
        let mut result = vec![0.0; rows.len() * self.outputs];
        result
            .par_chunks_mut(self.outputs)
            .enumerate()
            .for_each(|(row, outputs)| {
                for (outputs, column) in outputs.chunks_mut(LANES).zip(columns.chunks(rows.len())) {
                    for (output, value) in outputs.iter_mut().zip(&column[row]) {
                        *output = *value;
                    }
                }
                if let Some(bias) = &self.bias {
                    super::ops::add(outputs, bias);
                }
            });
        result
    }

    /// The weights of one output. In an embedding table, that is a token's vector.
    pub fn row(&self, output: usize) -> impl Iterator<Item = f32> {
        let first = output / LANES * (self.inputs / LANES);
        (0..self.inputs).map(move |input| {
            let lanes = match &self.blocks {
                Blocks::Bf16(blocks) => blocks[first + input / LANES][input % LANES].widen(),
                Blocks::F32(blocks) => blocks[first + input / LANES][input % LANES],
            };
            lanes[output % LANES]
        })
    }
}

/// The last column is padded with zeros.
fn pack<W: Weights>(weights: &[f32], inputs: usize) -> Vec<Block<W>> {
    let depth = inputs / LANES;
    let columns = (weights.len() / inputs).div_ceil(LANES);
    let block = |index: usize| {
        let rows = weights[index / depth * LANES * inputs..]
            .chunks(inputs)
            .take(LANES);
        let mut block = [[0.0; LANES]; LANES];
        for (lane, row) in rows.enumerate() {
            for (lanes, weight) in block.iter_mut().zip(&row[index % depth * LANES..]) {
                lanes[lane] = *weight;
            }
        }
        block.map(W::narrow)
    };
    (0..columns * depth).into_par_iter().map(block).collect()
}

/// Returns each column's outputs for every row. A column stays in the CPU's cache while all rows
/// pass through it, so a batch reads the weights from memory once.
fn multiply_columns<W: Weights>(rows: &[&[f32]], blocks: &[Block<W>]) -> Vec<Lanes> {
    let depth = rows[0].len() / LANES;
    let tiles: Vec<_> = rows.par_chunks(TILE_ROWS).map(kernel::tile).collect();
    let mut columns = vec![[0.0; LANES]; blocks.len() / depth * rows.len()];
    columns
        .par_chunks_mut(rows.len())
        .zip(blocks.par_chunks(depth))
        // Short tasks keep a thread that falls behind from holding up the others.
        .with_max_len(8)
        .for_each(|(outputs, column)| {
            for (tile, outputs) in tiles.iter().zip(outputs.chunks_mut(TILE_ROWS)) {
                kernel::multiply(tile, column.iter(), outputs);
            }
        });
    columns
}
