use fencepost_local::{LoadError, Model};
use serde_json::json;

use crate::{SMOL, Tiny, ask, smol};

async fn assert_refused(tiny: Tiny, cause: &str) {
    let message = tiny.try_load().await.err().expect(cause).to_string();
    assert!(message.contains(cause), "{message}");
}

#[tokio::test]
async fn a_missing_folder_is_not_taken_for_a_repository() {
    for source in [
        "./absent",
        "../absent",
        "/absent/model",
        "absent",
        "a/b/c",
        "",
    ] {
        let error = Model::load(source, |_| {}).await.err().unwrap();
        assert!(
            matches!(&error, LoadError::NoFolder(name) if name == source),
            "{error}"
        );
    }
}

#[tokio::test]
async fn an_unsupported_config_is_refused_before_the_weights_are_needed() {
    for (key, value, cause) in [
        ("model_type", json!("gpt2"), "architecture \"gpt2\""),
        (
            "architectures",
            json!(["Qwen3ForSequenceClassification"]),
            "model class",
        ),
        (
            "quantization_config",
            json!({"bits": 4}),
            "quantized weights",
        ),
        (
            "rope_scaling",
            json!({"type": "yarn", "factor": 4}),
            "rope scaling \"yarn\"",
        ),
        (
            "layer_types",
            json!(["full_attention", "sliding_attention"]),
            "sliding-window",
        ),
        ("hidden_act", json!("gelu"), "activation \"gelu\""),
        ("partial_rotary_factor", json!(0.5), "partial rotary"),
        ("head_dim", json!(100), "head_dim 100"),
        ("num_attention_heads", json!(0), "nonzero"),
    ] {
        assert_refused(
            Tiny::new("qwen3")
                .remove("model.safetensors")
                .set("config.json", key, value),
            cause,
        )
        .await;
    }
}

#[tokio::test]
async fn a_sliding_window_matters_only_when_a_layer_uses_it() {
    let sliding_from = |layer: u32| {
        Tiny::new("qwen2")
            .set("config.json", "layer_types", json!(null))
            .set("config.json", "use_sliding_window", json!(true))
            .set("config.json", "max_window_layers", json!(layer))
    };
    assert_refused(sliding_from(1), "sliding-window").await;
    assert!(sliding_from(2).try_load().await.is_ok());
}

#[tokio::test]
async fn a_missing_file_is_named() {
    for file in ["config.json", "tokenizer.json", "model.safetensors"] {
        assert_refused(Tiny::new("qwen3").remove(file), &format!("has no {file}")).await;
    }
    let shard = "model-00002-of-00002.safetensors";
    assert_refused(Tiny::new("qwen2").remove(shard), shard).await;
    assert_refused(
        Tiny::new("qwen3").remove("chat_template.jinja"),
        "no chat template",
    )
    .await;
}

#[tokio::test]
async fn a_damaged_file_is_named() {
    for file in ["config.json", "tokenizer.json", "model.safetensors"] {
        assert_refused(Tiny::new("qwen3").write(file, "{"), file).await;
    }
    assert_refused(
        Tiny::new("qwen3").write("chat_template.jinja", "{% if"),
        "chat template",
    )
    .await;
    assert_refused(
        Tiny::new("qwen3").set("config.json", "hidden_size", json!(64)),
        "shape",
    )
    .await;
    let outside = json!({"lm_head.weight": "../other.safetensors"});
    assert_refused(
        Tiny::new("qwen2").set("model.safetensors.index.json", "weight_map", outside),
        "own folder",
    )
    .await;
}

#[tokio::test]
async fn weights_that_are_cut_short_missing_or_of_another_type_are_refused() {
    let one_tensor = |name: &str, dtype: &str, data: &str| {
        let header = json!({name: {"dtype": dtype, "shape": [4], "data_offsets": [0, 4]}});
        format!("\x7f\0\0\0\0\0\0\0{:127}{data}", header.to_string())
    };
    let table = "model.embed_tokens.weight";
    for (weights, cause) in [
        (String::new(), "header too small"),
        (one_tensor(table, "I8", "12"), "incomplete"),
        (one_tensor(table, "I8", "1234"), "weights of type I8"),
        (one_tensor("other", "I8", "1234"), "weight is missing"),
    ] {
        let tiny = Tiny::new("qwen3").write("model.safetensors", &weights);
        assert_refused(tiny, cause).await;
    }
}

#[tokio::test]
async fn a_named_template_gets_the_special_tokens_and_a_fixed_date() {
    let templates = json!([
        {"name": "tool_use", "template": "tools"},
        {"name": "default", "template": "{{ bos_token }}{{ strftime_now('%d %b %Y') }}"},
    ]);
    let tiny = Tiny::new("qwen3")
        .remove("chat_template.jinja")
        .set("tokenizer_config.json", "chat_template", templates)
        .set(
            "tokenizer_config.json",
            "bos_token",
            json!({"content": "<s>"}),
        );
    assert_eq!(
        tiny.load().await.generate(ask("", 1)).await.unwrap().prompt,
        "<s>26 Jul 2024"
    );
}

#[tokio::test]
async fn a_cached_model_reports_no_download() {
    smol().await;
    let loading = tokio::spawn(Model::load(SMOL, |download| panic!("{download:?}")));
    assert!(loading.await.unwrap().is_ok());
}
