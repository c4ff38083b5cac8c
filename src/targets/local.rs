//! The embedded model as a target.

use super::OnDownload;
use crate::chat::{Raw, Reply, Request, Status};
use crate::wire::CUT_OFF;
use crate::wire::{Failure, Fault};
use anyhow::Result;
use fencepost_local::{Download, GenerateError, Message, Model};

pub async fn load(source: &str, on_download: OnDownload) -> Result<Model> {
    let progress = move |it: Download| on_download(&it.file, it.done, it.total);
    Ok(Model::load(source, progress).await?)
}

pub async fn generate(model: &Model, request: &Request) -> (Raw, Result<Reply, Failure>) {
    let messages = request.messages.iter().map(|message| Message {
        role: message.role.to_string(),
        content: message.content.clone(),
    });
    let generated = model.generate(fencepost_local::Request {
        messages: messages.collect(),
        temperature: request.temperature.unwrap_or_default(),
        seed: request.seed,
        max_tokens: request.max_tokens.map_or(usize::MAX, |it| it as usize),
    });
    let completion = match generated.await {
        Ok(completion) => completion,
        Err(error) => {
            let cause = error.to_string();
            let result = match error {
                GenerateError::ContextOverflow { .. } => {
                    Ok(Reply::missing(Status::ContextOverflow, cause))
                }
                GenerateError::Template(_) => Err(Failure::new(Fault::Invalid, cause)),
                GenerateError::Inference(_) => Err(Failure::new(Fault::Fatal, cause)),
            };
            return (Raw::default(), result);
        }
    };
    let mut reply = Reply::text(&completion.text);
    reply.usage.input_tokens = Some(completion.prompt_tokens as u64);
    reply.usage.output_tokens = Some(completion.completion_tokens as u64);
    reply.finish = Some(
        if completion.finished {
            "stop"
        } else {
            "length"
        }
        .into(),
    );
    if !completion.finished {
        reply.mark(Status::Truncated, CUT_OFF);
    }
    let raw = Raw {
        request: completion.prompt,
        response: completion.text,
        http_status: None,
    };
    (raw, Ok(reply))
}
