//! Reads config.json and refuses whatever the forward pass would compute wrongly.

use std::{f32::consts::TAU, num::NonZeroUsize, path::Path};

use serde::Deserialize;
use serde_json::Value;

use crate::{LoadError, network::LANES};

#[derive(Clone)]
pub struct Config {
    pub vocabulary: usize,
    pub hidden: usize,
    pub intermediate: usize,
    pub layers: usize,
    pub heads: usize,
    pub kv_heads: usize,
    pub head_size: usize,
    pub window: usize,
    pub norm_epsilon: f32,
    pub normalizes_heads: bool,
    pub tied_embeddings: Option<bool>,
    /// Radians per position, for each rotated pair of a head's dimensions.
    pub rope_frequencies: Vec<f32>,
    /// The layers that rotate nothing.
    pub unrotated_layers: Vec<usize>,
    /// Factors, which only Granite sets: of each embedding, each block's output, each attention
    /// score and each logit.
    pub embedding_scale: f32,
    pub residual_scale: f32,
    pub attention_scale: f32,
    pub logit_scale: f32,
}

#[derive(Deserialize)]
struct Fields {
    vocab_size: NonZeroUsize,
    hidden_size: NonZeroUsize,
    intermediate_size: NonZeroUsize,
    num_hidden_layers: NonZeroUsize,
    num_attention_heads: NonZeroUsize,
    num_key_value_heads: Option<NonZeroUsize>,
    head_dim: Option<NonZeroUsize>,
    max_position_embeddings: NonZeroUsize,
    rms_norm_eps: Option<f32>,
    tie_word_embeddings: Option<bool>,
}

#[derive(Deserialize)]
struct Llama3Scaling {
    factor: f32,
    low_freq_factor: f32,
    high_freq_factor: f32,
    original_max_position_embeddings: f32,
}

impl Config {
    pub fn parse(json: &Value, path: &Path) -> Result<Self, LoadError> {
        if let Some(feature) = unsupported_feature(json) {
            return Err(LoadError::Unsupported(feature));
        }
        let fields = Fields::deserialize(json).map_err(|error| LoadError::invalid(path, error))?;
        let is_qwen3 = json["model_type"] == "qwen3";
        let (hidden, intermediate) = (fields.hidden_size.get(), fields.intermediate_size.get());
        let heads = fields.num_attention_heads.get();
        let kv_heads = fields.num_key_value_heads.map_or(heads, NonZeroUsize::get);
        let default_head_size = if is_qwen3 { 128 } else { hidden / heads };
        let head_size = fields.head_dim.map_or(default_head_size, NonZeroUsize::get);

        if !heads.is_multiple_of(kv_heads) {
            let reason = "num_attention_heads is not a multiple of num_key_value_heads";
            return Err(LoadError::invalid(path, reason));
        }
        for (name, size) in [
            ("hidden_size", hidden),
            ("intermediate_size", intermediate),
            ("head_dim", head_size),
        ] {
            if size == 0 || !size.is_multiple_of(LANES) {
                return Err(LoadError::Unsupported(format!(
                    "{name} {size} (it needs a multiple of {LANES})"
                )));
            }
        }
        let granite = |key: &str| {
            (json["model_type"] == "granite").then(|| json[key].as_f64().unwrap_or(1.0) as f32)
        };
        Ok(Self {
            embedding_scale: granite("embedding_multiplier").unwrap_or(1.0),
            residual_scale: granite("residual_multiplier").unwrap_or(1.0),
            attention_scale: granite("attention_multiplier")
                .unwrap_or((head_size as f32).sqrt().recip()),
            logit_scale: granite("logits_scaling").map_or(1.0, f32::recip),
            unrotated_layers: (0..fields.num_hidden_layers.get())
                .filter(|it| json["model_type"] == "smollm3" && is_unrotated(json, *it))
                .collect(),
            vocabulary: fields.vocab_size.get(),
            hidden,
            intermediate,
            layers: fields.num_hidden_layers.get(),
            heads,
            kv_heads,
            head_size,
            window: fields.max_position_embeddings.get(),
            norm_epsilon: fields.rms_norm_eps.unwrap_or(1e-6),
            normalizes_heads: is_qwen3,
            tied_embeddings: fields.tie_word_embeddings,
            rope_frequencies: rope_frequencies(json, head_size, path)?,
        })
    }
}

fn is_unrotated(json: &Value, layer: usize) -> bool {
    let interval = json["no_rope_layer_interval"].as_u64().unwrap_or(4);
    match json["no_rope_layers"].get(layer) {
        Some(rotates) => *rotates == 0,
        None => (layer as u64 + 1).is_multiple_of(interval),
    }
}

fn unsupported_feature(json: &Value) -> Option<String> {
    let model_type = json["model_type"].as_str().unwrap_or("unknown");
    if !["llama", "qwen2", "qwen3", "granite", "smollm3"].contains(&model_type) {
        return Some(format!("the architecture {model_type:?}"));
    }
    let class = json["architectures"][0].as_str();
    if let Some(class) = class.filter(|class| !class.ends_with("ForCausalLM")) {
        return Some(format!("the model class {class:?}"));
    }
    if !json["quantization_config"].is_null() || !json["quantization"].is_null() {
        return Some("quantized weights".into());
    }
    if let Some(activation) = json["hidden_act"].as_str().filter(|&name| name != "silu") {
        return Some(format!("the activation {activation:?}"));
    }
    if rope_number(json, "partial_rotary_factor").is_some_and(|share| share != 1.0) {
        return Some("partial rotary embeddings".into());
    }
    slides(json).then(|| "sliding-window attention".into())
}

/// Qwen's configs name a sliding window even when no layer uses it.
fn slides(json: &Value) -> bool {
    if let Some(types) = json["layer_types"].as_array() {
        return types.iter().any(|layer| layer != "full_attention");
    }
    json["use_sliding_window"] == true
        && json["max_window_layers"].as_u64() < json["num_hidden_layers"].as_u64()
}

/// transformers 5 writes `rope_parameters`; earlier versions write `rope_scaling`.
fn rope_section(json: &Value) -> &Value {
    match &json["rope_scaling"] {
        Value::Null => &json["rope_parameters"],
        scaling => scaling,
    }
}

fn rope_number(json: &Value, key: &str) -> Option<f64> {
    rope_section(json)[key].as_f64().or(json[key].as_f64())
}

fn rope_frequencies(json: &Value, head_size: usize, path: &Path) -> Result<Vec<f32>, LoadError> {
    let usual = if json["model_type"] == "smollm3" {
        2e6
    } else {
        1e4
    };
    let theta = rope_number(json, "rope_theta").unwrap_or(usual) as f32;
    let plain = (0..head_size)
        .step_by(2)
        .map(|index| theta.powf(index as f32 / head_size as f32).recip());
    let rope = rope_section(json);
    match rope["rope_type"].as_str().or(rope["type"].as_str()) {
        None | Some("default") => Ok(plain.collect()),
        Some("llama3") => {
            let scaling = Llama3Scaling::deserialize(rope)
                .map_err(|error| LoadError::invalid(path, error))?;
            Ok(plain.map(|frequency| scaling.apply(frequency)).collect())
        }
        Some(other) => Err(LoadError::Unsupported(format!(
            "the rope scaling {other:?}"
        ))),
    }
}

impl Llama3Scaling {
    /// Slows the low frequencies, keeps the high ones and blends those between.
    fn apply(&self, frequency: f32) -> f32 {
        let turns = self.original_max_position_embeddings * frequency / TAU;
        let kept = ((turns - self.low_freq_factor)
            / (self.high_freq_factor - self.low_freq_factor))
            .clamp(0.0, 1.0);
        (1.0 - kept) * frequency / self.factor + kept * frequency
    }
}
