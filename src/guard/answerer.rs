//! Answers a defense's questions: with the app's own model and key, or with a named target.

use super::exchange::Exchange;
use super::settings::key_in;
use crate::chat::{Message, Reasoning, Reply, Request, Role, Status};
use crate::plan::plain_messages;
use crate::stack::{Answerer, Question};
use crate::targets::Target;
use crate::wire::served::whole;
use crate::wire::{self, Dialect, Fault, Protocol};
use fencepost_defenses::Prompt;
use serde_json::json;
use std::sync::PoisonError;

const MOST_KEPT_BYTES: usize = 16 << 20;
const BYTES_OF_AN_ENTRY: usize = 128;
/// Anthropic's API wants a cap.
const MOST_TOKENS: u32 = 4096;
/// One for each setting that a provider may refuse.
const MOST_TRIES: usize = 3;

pub struct Asker<'a> {
    pub exchange: &'a Exchange,
    pub model: &'a str,
}

impl Answerer for Asker<'_> {
    async fn answer(&self, question: &Question<'_>) -> Result<String, String> {
        let (Exchange { guard, head, .. }, text) = (self.exchange, question.prompt.user_message());
        let (named, messages, parts) = match question.classifier {
            Some(_) => (
                &guard.classifier,
                vec![Message::new(Role::User, &text)],
                Prompt::new(question.task, text),
            ),
            None => (
                &guard.defense_model,
                plain_messages(question.prompt),
                question.prompt.clone(),
            ),
        };
        let asked = json!([
            key_in(head),
            head.uri.path(),
            self.model,
            question.classifier,
            parts.task,
            messages
        ]);
        let key = blake3::hash(asked.to_string().as_bytes());
        let answers = || guard.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = answers().0.get(&key) {
            return Ok(answer.clone());
        }
        let request = Request {
            messages,
            parts: Some(parts),
            temperature: Some(0.0),
            ..Request::default()
        };
        let reply = match named {
            Some(target) => ask_target(target, &request).await,
            None => self.ask_own_model(request).await?,
        };
        // A cut-off answer may lack the part that matters.
        if !reply.is_whole() {
            let status = Some(reply.status).filter(|it| *it != Status::Ok);
            return Err(format!(
                "a defense's own call ended as `{}`",
                status.unwrap_or(Status::Blocked)
            ));
        }
        if (question.understands)(&reply.text) {
            let mut answers = answers();
            if answers.1 > MOST_KEPT_BYTES {
                *answers = Default::default();
            }
            answers.1 += reply.text.len() + BYTES_OF_AN_ENTRY;
            answers.0.insert(key, reply.text.clone());
        }
        Ok(reply.text)
    }
}

async fn ask_target(target: &Target, request: &Request) -> Reply {
    let mut tried = Vec::new();
    loop {
        let attempt = target.attempt(request, &tried, None).await;
        match attempt.failure.map(|it| it.fault) {
            Some(Fault::Adjust(change)) if tried.len() < MOST_TRIES => tried.push(change),
            _ => return attempt.reply,
        }
    }
}

impl Asker<'_> {
    async fn ask_own_model(&self, mut request: Request) -> Result<Reply, String> {
        let (exchange, protocol) = (self.exchange, self.exchange.protocol);
        let failed = |cause: String| format!("a defense's own call failed: {cause}");
        request.max_tokens = (protocol == Protocol::Anthropic).then_some(MOST_TOKENS);
        let dialect = Dialect {
            provider: "",
            model: self.model,
            context_window: None,
            completion_cap: false,
            adjustments: &[],
        };
        loop {
            let body = wire::encode(protocol, &dialect, &request, &json!({}));
            let sent = exchange.post(exchange.target(), &body).await;
            let mut response = sent.map_err(|it| failed(it.cause))?;
            let text = exchange
                .text(&mut response)
                .await
                .map_err(|it| failed(it.cause))?;
            let status = response.status();
            // Reasoning models refuse one.
            if status == 400 && request.temperature.take().is_some() {
                continue;
            }
            let reply = wire::decode(protocol, &whole(protocol, &text)).ok();
            let reply = reply.filter(|_| status.is_success());
            let mut reply =
                reply.ok_or_else(|| failed(format!("HTTP {} with no reply", status.as_u16())))?;
            Reasoning::new(None).separate(&mut reply, &request);
            return Ok(reply);
        }
    }
}
