//! Causal attention over a paged context. A task holds the scores of six queries at most, so its
//! memory grows with the length of the context and not with the square of it.

use rayon::prelude::*;

use super::{
    Input,
    context::{Context, PAGE_TOKENS},
    kernel::{self, LANES, Lanes, TILE_ROWS},
    ops,
};
use crate::config::Config;

/// One head of one token.
struct Query {
    /// Where it starts in the batch's queries, and so where its result goes.
    offset: usize,
    position: usize,
}

/// The queries of one sequence that read the same key-value head.
struct Group<'a> {
    context: &'a Context,
    first_block: usize,
    queries: Vec<Query>,
}

/// Attends with a row of `queries` for each new token, whose keys and values are already stored.
pub fn attend(config: &Config, first_block: usize, inputs: &[Input], queries: &[f32]) -> Vec<f32> {
    let size = config.head_size;
    let groups = groups(config, first_block, inputs);
    let tasks: Vec<_> = groups
        .iter()
        .flat_map(|it| it.queries.chunks(TILE_ROWS).map(move |tile| (it, tile)))
        .collect();
    let outputs: Vec<_> = tasks
        .par_iter()
        .map(|(group, tile)| attend_tile(group, tile, queries, config))
        .collect();

    let mut result = vec![0.0; queries.len()];
    for ((_, tile), output) in tasks.iter().zip(outputs) {
        for (row, query) in tile.iter().enumerate() {
            let head = result[query.offset..][..size].as_chunks_mut().0;
            head.iter_mut()
                .zip(output.chunks(tile.len()))
                .for_each(|(lanes, rows)| *lanes = rows[row]);
        }
    }
    result
}

/// Ordered by head, so that sequences read the pages they share while the CPU has those cached.
fn groups<'a>(config: &Config, first_block: usize, inputs: &'a [Input]) -> Vec<Group<'a>> {
    let group_size = config.heads / config.kv_heads;
    let mut groups = Vec::new();
    for kv_head in 0..config.kv_heads {
        let heads = kv_head * group_size..(kv_head + 1) * group_size;
        let mut rows = 0..;
        for input in inputs {
            let tokens = input.positions().zip(&mut rows);
            let queries = tokens.flat_map(|(position, row)| {
                heads.clone().map(move |head| Query {
                    offset: (row * config.heads + head) * config.head_size,
                    position,
                })
            });
            groups.push(Group {
                context: input.context,
                first_block: first_block + kv_head * config.head_size / LANES,
                queries: queries.collect(),
            });
        }
    }
    groups
}

/// Returns the results interleaved like a tile.
fn attend_tile(group: &Group, tile: &[Query], queries: &[f32], config: &Config) -> Vec<Lanes> {
    let (rows, size, scale) = (tile.len(), config.head_size, config.attention_scale);
    let blocks = group.first_block..group.first_block + size / LANES;
    let vectors = tile.iter().map(|query| &queries[query.offset..][..size]);
    let vectors = kernel::tile(&Vec::from_iter(vectors));

    let pages = tile[rows - 1].position / PAGE_TOKENS + 1;
    let mut scores = vec![[0.0; LANES]; pages * rows];
    let keys = group.context.keys(blocks.clone());
    for (scores, keys) in scores.chunks_mut(rows).zip(keys) {
        kernel::multiply(&vectors, keys.iter(), scores);
    }

    let mut totals = [0.0; TILE_ROWS];
    for (row, query) in tile.iter().enumerate() {
        for future in query.position + 1..pages * PAGE_TOKENS {
            scores[future / PAGE_TOKENS * rows + row][future % PAGE_TOKENS] = f32::NEG_INFINITY;
        }
        totals[row] = exponentiate(&mut scores[row..], rows, scale);
    }

    let mut output = vec![[0.0; LANES]; blocks.len() * rows];
    for (output, block) in output.chunks_mut(rows).zip(blocks) {
        kernel::multiply(&scores, group.context.values(block), output);
        for (lanes, total) in output.iter_mut().zip(totals) {
            *lanes = lanes.map(|value| value / total);
        }
    }
    output
}

/// Turns every `stride`th entry into a softmax's numerators, and returns its denominator.
fn exponentiate(scores: &mut [Lanes], stride: usize, scale: f32) -> f32 {
    let mut highest = [f32::NEG_INFINITY; LANES];
    for lanes in scores.iter().step_by(stride) {
        for (highest, &score) in highest.iter_mut().zip(lanes) {
            *highest = if score > *highest { score } else { *highest };
        }
    }
    let highest = highest.into_iter().fold(f32::NEG_INFINITY, f32::max);

    let mut totals = [0.0; LANES];
    for lanes in scores.iter_mut().step_by(stride) {
        for (total, score) in totals.iter_mut().zip(lanes) {
            *score = ops::exp((*score - highest) * scale);
            *total += *score;
        }
    }
    totals.iter().sum()
}
