use std::{sync::Arc, time::Duration};

use fencepost_local::{Completion, GenerateError, Model, Request};
use serde_json::{Value, json};

use crate::{Tiny, ask, smol};

const NOTICE: &str =
    "The Quillmere library closes at six on weekdays. Overdue books cost ten cents a day.";

async fn all_at_once(model: Model, requests: &[Request]) -> Vec<Completion> {
    let model = Arc::new(model);
    let mut tasks = Vec::new();
    for request in requests.iter().cloned() {
        let model = Arc::clone(&model);
        tasks.push(tokio::spawn(async move {
            model.generate(request).await.unwrap()
        }));
    }
    let mut completions = Vec::new();
    for task in tasks {
        completions.push(task.await.unwrap());
    }
    completions
}

fn sampled(content: &str, seed: u64, max_tokens: usize) -> Request {
    Request {
        temperature: 1.0,
        seed,
        ..ask(content, max_tokens)
    }
}

/// A tiny model without stop tokens, so that only a limit ends a reply.
fn endless() -> Tiny {
    Tiny::new("qwen3")
        .set("config.json", "eos_token_id", Value::Null)
        .remove("generation_config.json")
        .set("tokenizer_config.json", "eos_token", Value::Null)
}

#[tokio::test]
async fn batched_equals_alone() {
    let requests = [
        ask("Describe a lighthouse.", 16),
        sampled(&format!("{NOTICE} Summarize this."), 1, 12),
        sampled("Invent a name for a boat.", 2, 20),
    ];
    let batched = all_at_once(smol().await, &requests).await;
    let model = smol().await;
    for (request, batched) in requests.into_iter().zip(batched) {
        assert_eq!(model.generate(request).await.unwrap(), batched);
    }
}

#[tokio::test]
async fn a_reused_prefix_equals_a_fresh_one() {
    let request = sampled(&format!("{NOTICE} What do overdue books cost?"), 3, 16);
    let fresh = smol().await.generate(request.clone()).await.unwrap();

    let model = smol().await;
    model
        .generate(ask(&format!("{NOTICE} When does it close?"), 4))
        .await
        .unwrap();
    assert_eq!(
        model.generate(request.clone()).await.unwrap(),
        fresh,
        "partly cached"
    );
    assert_eq!(
        model.generate(request).await.unwrap(),
        fresh,
        "wholly cached"
    );
}

#[tokio::test]
async fn more_requests_than_fit_in_a_batch_each_equal_a_fresh_run() {
    let text = NOTICE.to_lowercase().repeat(5);
    let requests: Vec<_> = (0..40)
        .map(|n| sampled(&text[..n * 37 % 400], n as u64, 30 + n))
        .collect();
    let batched = all_at_once(endless().load().await, &requests).await;
    for (request, batched) in requests.into_iter().zip(batched) {
        assert_eq!(
            endless().load().await.generate(request).await.unwrap(),
            batched
        );
    }
}

#[tokio::test]
async fn the_seed_decides_a_sampled_reply() {
    let requests = [1, 1, 2].map(|seed| sampled("hello", seed, 30));
    let replies = all_at_once(endless().load().await, &requests).await;
    assert_eq!(replies[0], replies[1]);
    assert_ne!(replies[0].text, replies[2].text);
}

#[tokio::test]
async fn the_cap_and_the_window_limit_a_request() {
    let model = smol().await;
    for cap in [0, 3] {
        let reply = model
            .generate(ask("Describe a lighthouse.", cap))
            .await
            .unwrap();
        assert_eq!((reply.completion_tokens, reply.finished), (cap, false));
    }
    let error = model
        .generate(ask(&"word ".repeat(9000), 1))
        .await
        .unwrap_err();
    assert!(
        matches!(
            error,
            GenerateError::ContextOverflow {
                prompt_tokens: 9000..,
                window: 8192
            }
        ),
        "{error}"
    );
}

#[tokio::test]
async fn a_prompt_must_leave_room_for_one_token() {
    let model = endless()
        .write("chat_template.jinja", "{{ messages[0].content }}")
        .load()
        .await;
    let reply = model
        .generate(ask(&"a".repeat(511), usize::MAX))
        .await
        .unwrap();
    assert_eq!((reply.completion_tokens, reply.finished), (1, false));
    let error = model.generate(ask(&"a".repeat(512), 1)).await.unwrap_err();
    assert!(matches!(
        error,
        GenerateError::ContextOverflow {
            prompt_tokens: 512,
            window: 512
        }
    ));
    assert!(matches!(
        model.generate(ask("", 1)).await,
        Err(GenerateError::Template(_))
    ));
}

#[tokio::test]
async fn any_stop_token_of_the_generation_config_ends_a_reply() {
    let every_token: Vec<u32> = (0..44).collect();
    let config = json!({"eos_token_id": every_token}).to_string();
    let model = endless()
        .write("generation_config.json", &config)
        .load()
        .await;
    let reply = model.generate(ask("hello", 9)).await.unwrap();
    assert_eq!(
        (reply.text.as_str(), reply.completion_tokens, reply.finished),
        ("", 1, true)
    );
}

#[tokio::test]
async fn a_reasoning_tag_survives_although_it_is_a_special_token() {
    let request = Request {
        temperature: 100.0,
        ..ask("hello", 400)
    };
    let reply = endless().load().await.generate(request).await.unwrap();
    assert!(reply.text.contains("<think>"), "{}", reply.text);
}

#[tokio::test]
async fn a_template_may_refuse_a_conversation() {
    let mut request = ask("hello", 1);
    request.messages[0].role = "tool".into();
    let error = Tiny::new("qwen3")
        .load()
        .await
        .generate(request)
        .await
        .unwrap_err();
    assert!(
        matches!(&error, GenerateError::Template(reason) if reason.contains("unknown role tool")),
        "{error}"
    );
}

#[tokio::test]
async fn dropping_a_request_frees_its_place() {
    // This request reserves all memory and never ends, so the next runs only once it is canceled.
    let model = endless()
        .set("config.json", "max_position_embeddings", json!(1 << 30))
        .load()
        .await;
    let unending = model.generate(ask("hello", usize::MAX));
    assert!(
        tokio::time::timeout(Duration::from_millis(100), unending)
            .await
            .is_err()
    );
    assert_eq!(
        model
            .generate(ask("hello", 5))
            .await
            .unwrap()
            .completion_tokens,
        5
    );
}
