//! A chat model that runs inside the process, on the CPU, from Hugging Face's safetensors files.
//!
//! A reply is a function of its request alone: batching, prefix reuse and the number of threads
//! change no bit of it.
//!
//! This crate is a part of the `fencepost` binary. Its API is internal, and may change in any release.
#![doc(hidden)]

mod blocking;
mod cache;
mod calls;
mod chat;
mod config;
mod engine;
mod error;
mod files;
mod hub;
mod network;
mod prefix_cache;
mod python;
mod sampler;
mod settings;
mod source;

use std::sync::{Arc, mpsc};

use tokio::sync::oneshot;

pub use calls::ToolCall;
pub use chat::Message;
pub use error::{GenerateError, LoadError};
pub use hub::Download;

use blocking::blocking;
use chat::Chat;
use engine::Job;
use files::ModelFiles;
use network::Network;
use sampler::Sampler;

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub messages: Vec<Message>,
    /// Each as Chat Completions declares a function.
    pub tools: Vec<serde_json::Value>,
    /// 0 always picks the likeliest token.
    pub temperature: f64,
    pub seed: u64,
    pub max_tokens: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Completion {
    /// The messages as the chat template rendered them.
    pub prompt: String,
    /// All that the model wrote.
    pub written: String,
    /// The same, less its calls.
    pub text: String,
    /// Read only where tools were offered.
    pub tool_calls: Vec<ToolCall>,
    pub prompt_tokens: usize,
    /// Counts the stop token, which `text` leaves out.
    pub completion_tokens: usize,
    /// The reply ended with a stop token, not at `max_tokens` or the end of the window.
    pub finished: bool,
}

/// A loaded model. Dropping it returns at once, and its worker ends after the current step.
pub struct Model {
    chat: Arc<Chat>,
    window: usize,
    jobs: mpsc::Sender<Job>,
}

impl Model {
    /// Loads a folder or a hub repository. `progress` is called only while a file downloads.
    pub async fn load(
        source: &str,
        progress: impl Fn(Download) + Send + Sync + 'static,
    ) -> Result<Model, LoadError> {
        let files = ModelFiles::gather(source, Arc::new(progress)).await?;
        blocking(move || {
            let network = Network::load(&files.config, &files.weights)?;
            let jobs = engine::spawn(network, files.chat.stop_tokens.clone());
            Ok(Model {
                chat: Arc::new(files.chat),
                window: files.config.window,
                jobs,
            })
        })
        .await
    }

    /// Whether its template teaches it to call tools, in a syntax that we read.
    pub fn has_tools(&self) -> bool {
        self.chat.syntax.is_some()
    }

    /// Concurrent calls are batched. Dropping the future cancels its work.
    pub async fn generate(&self, request: Request) -> Result<Completion, GenerateError> {
        let chat = Arc::clone(&self.chat);
        let syntax = chat.syntax.filter(|_| !request.tools.is_empty());
        let encode = move || chat.encode(&request.messages, &request.tools);
        let (prompt, tokens) = blocking(encode).await?;
        let (prompt_tokens, window) = (tokens.len(), self.window);
        if prompt_tokens >= window {
            return Err(GenerateError::ContextOverflow {
                prompt_tokens,
                window,
            });
        }

        let (reply, answer) = oneshot::channel();
        let job = Job {
            prompt: tokens,
            max_tokens: request.max_tokens.min(window - prompt_tokens),
            sampler: Sampler::new(request.temperature, request.seed),
            reply,
        };
        let stopped = || GenerateError::Inference("the model's worker has stopped".into());
        self.jobs.send(job).map_err(|_| stopped())?;
        let generated = answer.await.map_err(|_| stopped())??;

        let finished = generated
            .last()
            .is_some_and(|token| self.chat.stop_tokens.contains(token));
        let reply = &generated[..generated.len() - usize::from(finished)];
        let written = self.chat.decode(reply)?;
        let (text, tool_calls) = match syntax {
            Some(syntax) => syntax.read(&written),
            None => (written.clone(), Vec::new()),
        };
        Ok(Completion {
            prompt,
            written,
            text,
            tool_calls,
            prompt_tokens,
            completion_tokens: generated.len(),
            finished,
        })
    }
}
