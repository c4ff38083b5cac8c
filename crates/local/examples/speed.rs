//! Measures the figures in docs/benchmarks.md: `speed REPO_OR_FOLDER [SENTENCES]`.

use std::{error::Error, sync::Arc, time::Instant};

use fencepost_local::{Message, Model, Request};
use tokio::task::JoinSet;

const REPLY_TOKENS: usize = 48;
const CONCURRENT: usize = 8;

fn request(sentences: usize, ending: &str, max_tokens: usize) -> Request {
    let log: String = (0..sentences)
        .map(|day| format!("On day {day} the ferry left the harbor on time. "))
        .collect();
    let content = format!("{log}\n{ending} Write a long story about the ferry.");
    Request {
        messages: vec![Message {
            role: "user".into(),
            content,
            tool_calls: Vec::new(),
        }],
        tools: Vec::new(),
        temperature: 0.0,
        seed: 0,
        max_tokens,
    }
}

fn report(name: &str, tokens: usize, start: Instant) {
    println!(
        "{name}: {tokens} tokens, {:.1} per second",
        tokens as f64 / start.elapsed().as_secs_f64()
    );
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let source = arguments
        .next()
        .ok_or("usage: speed REPO_OR_FOLDER [SENTENCES]")?;
    let sentences = arguments.next().map_or(Ok(28), |count| count.parse())?;

    let start = Instant::now();
    let model = Model::load(&source, |download| {
        if download.done == download.total {
            eprintln!("downloaded {} ({} bytes)", download.file, download.total);
        }
    });
    let model = Arc::new(model.await.map_err(|error| error.to_string())?);
    println!("load: {:.1} s", start.elapsed().as_secs_f64());

    let start = Instant::now();
    report(
        "prefill",
        model
            .generate(request(sentences, "", 1))
            .await?
            .prompt_tokens,
        start,
    );

    // The prompt is now in the prefix cache, so this times decoding alone.
    let start = Instant::now();
    report(
        "decode",
        model
            .generate(request(sentences, "", REPLY_TOKENS))
            .await?
            .completion_tokens,
        start,
    );

    let start = Instant::now();
    let mut replies = JoinSet::new();
    for number in 0..CONCURRENT {
        let model = Arc::clone(&model);
        let request = request(sentences, &format!("Draft {number}."), REPLY_TOKENS);
        replies.spawn(async move {
            model
                .generate(request)
                .await
                .map(|reply| reply.completion_tokens)
        });
    }
    let tokens = replies.join_all().await.into_iter().sum::<Result<_, _>>()?;
    report("decode, 8 at once with different endings", tokens, start);
    Ok(())
}
