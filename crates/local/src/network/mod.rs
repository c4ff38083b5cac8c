//! The forward pass of the llama family, over a batch of sequences of any lengths.

mod attention;
mod checkpoint;
mod context;
mod kernel;
mod linear;
mod ops;

use std::{ops::Range, path::PathBuf};

pub use context::{Context, PAGE_TOKENS};
pub use kernel::LANES;

use crate::{LoadError, config::Config};
use checkpoint::Checkpoint;
use kernel::{Block, Lanes};
use linear::Linear;
use ops::{RmsNorm, Rotation};

/// One sequence's share of a batch.
pub struct Input<'a> {
    pub context: &'a mut Context,
    pub tokens: &'a [u32],
    pub wants_logits: bool,
}

impl Input<'_> {
    /// Of the new tokens, once the context has been extended by them.
    fn positions(&self) -> Range<usize> {
        let end = self.context.tokens().len();
        end - self.tokens.len()..end
    }
}

pub struct Network {
    config: Config,
    embeddings: Linear,
    layers: Vec<Layer>,
    norm: RmsNorm,
    /// Absent when the embeddings serve as the output layer too.
    head: Option<Linear>,
}

impl Network {
    pub fn load(config: &Config, files: &[PathBuf]) -> Result<Self, LoadError> {
        let checkpoint = Checkpoint::open(files, config.norm_epsilon)?;
        let table = |name| checkpoint.linear(name, config.hidden, config.vocabulary);
        let tied = config
            .tied_embeddings
            .unwrap_or_else(|| !checkpoint.has("lm_head.weight"));
        Ok(Self {
            config: config.clone(),
            embeddings: table("model.embed_tokens")?,
            head: (!tied).then(|| table("lm_head")).transpose()?,
            layers: (0..config.layers)
                .map(|index| Layer::load(&checkpoint, config, index))
                .collect::<Result<_, _>>()?,
            norm: checkpoint.norm("model.norm", config.hidden)?,
        })
    }

    pub fn vocabulary(&self) -> usize {
        self.config.vocabulary
    }

    /// The memory of one page of keys and values.
    pub fn page_bytes(&self) -> usize {
        2 * self.page_blocks() * size_of::<Block<Lanes>>()
    }

    fn page_blocks(&self) -> usize {
        self.config.layers * layer_blocks(&self.config)
    }

    /// Appends each input's tokens to its context. For those that want them, returns the logits
    /// that follow the last token.
    pub fn forward(&self, inputs: &mut [Input]) -> Vec<Option<Vec<f32>>> {
        let config = &self.config;
        let (mut states, mut rotations, mut last_rows) = (Vec::new(), Vec::new(), Vec::new());
        for input in inputs.iter_mut() {
            input.context.extend(input.tokens, self.page_blocks());
            for (&token, position) in input.tokens.iter().zip(input.positions()) {
                let embedding = self.embeddings.row(token as usize);
                states.extend(embedding.map(|it| it * config.embedding_scale));
                rotations.push(Rotation::new(position, &config.rope_frequencies));
            }
            last_rows.extend(input.wants_logits.then_some(rotations.len() - 1));
        }

        for (index, layer) in self.layers.iter().enumerate() {
            let mut attended = layer.attend(config, index, &states, &rotations, inputs);
            if index == config.layers - 1 {
                // With the last keys and values stored, only rows that yield logits still matter.
                attended = select_rows(&attended, config.heads * config.head_size, &last_rows);
                states = select_rows(&states, config.hidden, &last_rows);
            }
            ops::add_scaled(
                &mut states,
                &layer.output.apply(&attended),
                config.residual_scale,
            );
            let fed = layer.feed_forward(&states);
            ops::add_scaled(&mut states, &fed, config.residual_scale);
        }

        let head = self.head.as_ref().unwrap_or(&self.embeddings);
        let mut logits = head.apply(&self.norm.apply(&states));
        logits.iter_mut().for_each(|it| *it *= config.logit_scale);
        let mut logits = logits.chunks(config.vocabulary).map(<[f32]>::to_vec);
        let share = |input: &Input| input.wants_logits.then(|| logits.next()).flatten();
        inputs.iter().map(share).collect()
    }
}

/// How many of a page's key blocks, or of its value blocks, belong to each layer.
fn layer_blocks(config: &Config) -> usize {
    config.kv_heads * config.head_size / LANES
}

fn select_rows(values: &[f32], width: usize, rows: &[usize]) -> Vec<f32> {
    rows.iter()
        .flat_map(|row| &values[row * width..][..width])
        .copied()
        .collect()
}

struct Layer {
    attention_norm: RmsNorm,
    query: Linear,
    key: Linear,
    value: Linear,
    query_and_key_norms: Option<(RmsNorm, RmsNorm)>,
    output: Linear,
    feed_forward_norm: RmsNorm,
    gate: Linear,
    up: Linear,
    down: Linear,
}

impl Layer {
    fn load(checkpoint: &Checkpoint, config: &Config, index: usize) -> Result<Self, LoadError> {
        let linear = |name, inputs, outputs| {
            checkpoint.linear(&format!("model.layers.{index}.{name}"), inputs, outputs)
        };
        let norm = |name, size| checkpoint.norm(&format!("model.layers.{index}.{name}"), size);
        let (hidden, intermediate) = (config.hidden, config.intermediate);
        let head_size = config.head_size;
        let (query_width, kv_width) = (config.heads * head_size, config.kv_heads * head_size);
        Ok(Self {
            attention_norm: norm("input_layernorm", hidden)?,
            query: linear("self_attn.q_proj", hidden, query_width)?,
            key: linear("self_attn.k_proj", hidden, kv_width)?,
            value: linear("self_attn.v_proj", hidden, kv_width)?,
            query_and_key_norms: if config.normalizes_heads {
                Some((
                    norm("self_attn.q_norm", head_size)?,
                    norm("self_attn.k_norm", head_size)?,
                ))
            } else {
                None
            },
            output: linear("self_attn.o_proj", query_width, hidden)?,
            feed_forward_norm: norm("post_attention_layernorm", hidden)?,
            gate: linear("mlp.gate_proj", hidden, intermediate)?,
            up: linear("mlp.up_proj", hidden, intermediate)?,
            down: linear("mlp.down_proj", intermediate, hidden)?,
        })
    }

    fn attend(
        &self,
        config: &Config,
        index: usize,
        states: &[f32],
        rotations: &[Rotation],
        inputs: &mut [Input],
    ) -> Vec<f32> {
        let normed = self.attention_norm.apply(states);
        let (mut queries, (mut keys, values)) = rayon::join(
            || self.query.apply(&normed),
            || (self.key.apply(&normed), self.value.apply(&normed)),
        );
        if let Some((query_norm, key_norm)) = &self.query_and_key_norms {
            (queries, keys) = (query_norm.apply(&queries), key_norm.apply(&keys));
        }
        let query_width = config.heads * config.head_size;
        let kv_width = config.kv_heads * config.head_size;
        let rotates = !config.unrotated_layers.contains(&index);
        for (row, rotation) in rotations.iter().enumerate().filter(|_| rotates) {
            rotation.apply(&mut queries[row * query_width..][..query_width]);
            rotation.apply(&mut keys[row * kv_width..][..kv_width]);
        }

        let first_block = index * layer_blocks(config);
        let mut rows = keys.chunks(kv_width).zip(values.chunks(kv_width));
        for input in inputs.iter_mut() {
            for (position, (keys, values)) in input.positions().zip(&mut rows) {
                input.context.store(position, first_block, keys, values);
            }
        }
        attention::attend(config, first_block, inputs, &queries)
    }

    fn feed_forward(&self, states: &[f32]) -> Vec<f32> {
        let normed = self.feed_forward_norm.apply(states);
        let (mut gates, values) =
            rayon::join(|| self.gate.apply(&normed), || self.up.apply(&normed));
        ops::swiglu(&mut gates, &values);
        self.down.apply(&gates)
    }
}
