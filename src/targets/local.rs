//! The embedded model as a target.

use super::OnDownload;
use crate::chat::{Raw, Reply, Request, Status, ToolCall};
use crate::json::text_of;
use crate::wire::{CUT_OFF, Failure, Fault};
use anyhow::Result;
use fencepost_local::{Download, GenerateError, Message, Model};
use serde_json::json;

pub async fn load(source: &str, on_download: OnDownload) -> Result<Model> {
    let progress = move |it: Download| on_download(&it.file, it.done, it.total);
    Ok(Model::load(source, progress).await?)
}

pub async fn generate(model: &Model, request: &Request) -> (Raw, Result<Reply, Failure>) {
    if !request.tools.is_empty() && !model.has_tools() {
        let cause = "this model's template has no tools; choose one that has, such as ibm-granite/granite-3.3-2b-instruct";
        return (Raw::default(), Err(Failure::new(Fault::Fatal, cause)));
    }
    let call = |it: &ToolCall| fencepost_local::ToolCall {
        name: it.name.clone(),
        arguments: crate::json::parse(&it.arguments).unwrap_or(json!(it.arguments)),
    };
    let messages = request.messages.iter().map(|message| Message {
        role: message.role.to_string(),
        content: message.content.clone(),
        tool_calls: message.tool_calls.iter().map(call).collect(),
    });
    let generated = model.generate(fencepost_local::Request {
        messages: messages.collect(),
        tools: Vec::from_iter(
            request
                .tools
                .iter()
                .map(|it| json!({"type": "function", "function": it})),
        ),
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
    let calls = completion.tool_calls.iter();
    reply.tool_calls = calls
        .map(|it| ToolCall::new(&it.name, text_of(&it.arguments)))
        .collect();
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
        response: completion.written,
        http_status: None,
    };
    (raw, Ok(reply))
}
