//! Greedy replies equal those of Python's transformers, which fixtures/generate.py records.

use std::{collections::HashMap, fs};

use fencepost_local::{Completion, Message, Model, Request, ToolCall};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{SMOL, Tiny, fixture, smol};

#[derive(Deserialize)]
struct Case {
    messages: Vec<(String, String)>,
    #[serde(default)]
    tools: Vec<Value>,
    /// Each with its name and arguments, as the reply makes them.
    #[serde(default)]
    tool_calls: Vec<(String, Value)>,
    max_tokens: usize,
    prompt: String,
    text: String,
    prompt_tokens: usize,
    completion_tokens: usize,
    finished: bool,
}

async fn assert_matches_reference(model: Model, name: &str) {
    let mut cases: HashMap<String, Vec<Case>> =
        serde_json::from_slice(&fs::read(fixture("expected.json")).unwrap()).unwrap();
    for case in cases.remove(name).unwrap() {
        let Case {
            messages,
            tools,
            tool_calls,
            max_tokens,
            prompt,
            text,
            prompt_tokens,
            completion_tokens,
            finished,
        } = case;
        let messages = messages
            .into_iter()
            .map(|(role, content)| Message {
                role,
                content,
                tool_calls: Vec::new(),
            })
            .collect();
        let completion = model
            .generate(Request {
                messages,
                tools,
                temperature: 0.0,
                seed: 0,
                max_tokens,
            })
            .await
            .unwrap();
        assert_eq!(
            completion,
            Completion {
                written: completion.written.clone(),
                prompt,
                text,
                tool_calls: tool_calls
                    .into_iter()
                    .map(|(name, arguments)| ToolCall { name, arguments })
                    .collect(),
                prompt_tokens,
                completion_tokens,
                finished
            }
        );
    }
}

#[tokio::test]
async fn smollm2() {
    assert_matches_reference(smol().await, SMOL).await;
}

#[tokio::test]
async fn llama_with_scaled_rope_and_biases_in_f16() {
    assert_matches_reference(Tiny::new("llama").load().await, "llama").await;
}

#[tokio::test]
async fn llama_with_the_rope_settings_of_transformers_4() {
    let scaling = json!({
        "rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0,
        "original_max_position_embeddings": 64,
    });
    let tiny = Tiny::new("llama")
        .set("config.json", "rope_parameters", Value::Null)
        .set("config.json", "rope_theta", json!(500))
        .set("config.json", "rope_scaling", scaling);
    assert_matches_reference(tiny.load().await, "llama").await;
}

#[tokio::test]
async fn qwen2_in_f32_shards() {
    assert_matches_reference(Tiny::new("qwen2").load().await, "qwen2").await;
}

#[tokio::test]
async fn qwen3_with_tied_embeddings_in_bf16() {
    assert_matches_reference(Tiny::new("qwen3").load().await, "qwen3").await;
}

#[tokio::test]
async fn granite_with_its_four_factors_and_tools_as_json() {
    assert_matches_reference(Tiny::new("granite").load().await, "granite").await;
}

#[tokio::test]
async fn smollm3_with_an_unrotated_layer_and_tools_as_python() {
    assert_matches_reference(Tiny::new("smollm3").load().await, "smollm3").await;
}

#[tokio::test]
#[ignore = "downloads 11 GB"]
async fn granite_and_smollm3_with_real_weights() {
    for name in [
        "ibm-granite/granite-3.3-2b-instruct",
        "HuggingFaceTB/SmolLM3-3B",
    ] {
        assert_matches_reference(Model::load(name, |_| {}).await.unwrap(), name).await;
    }
}

#[tokio::test]
async fn truncation_and_padding_in_the_tokenizer_are_ignored() {
    let truncation =
        json!({"direction": "Right", "max_length": 8, "strategy": "LongestFirst", "stride": 0});
    let padding = json!({
        "strategy": {"Fixed": 400}, "direction": "Right", "pad_id": 2, "pad_type_id": 0, "pad_token": "<unk>",
    });
    let tiny = Tiny::new("qwen3")
        .set("tokenizer.json", "truncation", truncation)
        .set("tokenizer.json", "padding", padding);
    assert_matches_reference(tiny.load().await, "qwen3").await;
}
