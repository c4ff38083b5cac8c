//! Reviews a reply's calls and filters its text. As in a run, the model is told of a refusal, and goes on.

use super::answerer::Asker;
use super::exchange::Exchange;
use super::record::{Record, RefusedCall};
use super::rejection::Rejection;
use super::request::Defended;
use crate::chat::{Reply, ToolCall};
use crate::wire::served::{self, Framing, turns_of};
use crate::wire::{self, carries_error};
use serde_json::{Value, json};
use std::borrow::Cow;

/// Replies with a refused call, for one request.
const MOST_REFUSED_REPLIES: usize = 4;
const NOT_RUN: &str = "this call was not run, because another beside it was refused; make it again";

/// A defended request.
pub struct Call {
    pub exchange: Exchange,
    pub defended: Defended,
    pub body: Value,
    pub model: String,
    pub framing: Framing,
}

pub enum Decision {
    Unchanged,
    Edited(Value),
    /// With the model's reply to the refusal.
    Replaced(Value),
}

impl Call {
    /// Whether a defense has to see the reply before the app does.
    pub fn is_reviewed(&self) -> bool {
        self.filters_output() || self.exchange.guard.acts_on_calls
    }

    pub fn filters_output(&self) -> bool {
        self.exchange.guard.stack.defense.filters_output()
    }

    pub async fn decide(&mut self, text: &str, record: &mut Record) -> Result<Decision, Rejection> {
        let protocol = self.exchange.protocol;
        let (mut body, mut first) = (served::whole(protocol, text), None);
        for refused in 1.. {
            let reply = self.read(&body)?;
            let results = self.refusals(&reply, record).await?;
            if results.is_empty() || self.exchange.guard.options.log_only {
                let conversation = &self.defended.conversation;
                let mut is_edited = !reply.tool_calls.is_empty()
                    && served::change_arguments(&mut body, &|it| conversation.unmark(it));
                let is_filtered = |it: &str| matches!(conversation.deliver(it), Cow::Owned(_));
                let filtered = conversation.deliver(&reply.text);
                if filtered != reply.text
                    || (self.filters_output() && is_filtered(&served::side_texts(&body).join("\n")))
                {
                    served::replace_reply_text(protocol, &mut body, &filtered);
                    (is_edited, record.filtered) = (true, true);
                }
                return Ok(match first {
                    Some(first) => {
                        served::keep_first_thinking(protocol, &first, &mut body);
                        Decision::Replaced(body)
                    }
                    None if is_edited => Decision::Edited(body),
                    None => Decision::Unchanged,
                });
            } else if refused == MOST_REFUSED_REPLIES {
                break;
            }
            let turns = protocol.served().turns(&self.body, &body, &results);
            turns_of(protocol, &mut self.body).extend(turns);
            let mut response = self
                .exchange
                .post(self.exchange.target(), &self.body)
                .await?;
            if !response.status().is_success() {
                let status = response.status().as_u16();
                let mut rejection = Rejection::upstream(format!(
                    "after a refused tool call, the upstream answered HTTP {status}"
                ));
                // So that the client backs off.
                if status == 429 {
                    rejection.status = status;
                }
                return Err(rejection);
            }
            let next = served::whole(protocol, &self.exchange.text(&mut response).await?);
            first.get_or_insert(std::mem::replace(&mut body, next));
        }
        Err(Rejection::new(
            403,
            "blocked",
            "the model kept making tool calls that the stack refuses",
        ))
    }

    fn read(&self, body: &Value) -> Result<Reply, Rejection> {
        let protocol = self.exchange.protocol;
        if carries_error(body) {
            return Err(Rejection::upstream("the upstream's reply ends in an error"));
        }
        let reply =
            served::read_reply(protocol, body).filter(|_| !served::has_several_choices(body));
        let reply = reply.ok_or_else(|| {
            Rejection::upstream("the upstream's reply can't be read, and so can't be checked")
        })?;
        let is_cut = || !wire::decode(protocol, body).is_ok_and(|it| it.is_whole());
        match !reply.tool_calls.is_empty()
            && self.exchange.guard.stack.defense.guards_actions()
            && is_cut()
        {
            // A client may repair the call, and run it.
            true => Err(Rejection::upstream(
                "the reply was cut off with a tool call in it; raise the request's cap on tokens",
            )),
            false => Ok(reply),
        }
    }

    /// What the model is told of each call. Empty if all may run.
    async fn refusals(
        &mut self,
        reply: &Reply,
        record: &mut Record,
    ) -> Result<Vec<(ToolCall, String)>, Rejection> {
        let asker = Asker {
            exchange: &self.exchange,
            model: &self.model,
        };
        let (before, mut results) = (record.refused_calls.len(), Vec::new());
        for call in &reply.tool_calls {
            let review = self
                .defended
                .conversation
                .review(call.clone(), &asker)
                .await?;
            let cause = review.err().map(|it| it.to_string());
            results.push((
                call.clone(),
                json!({"error": cause.as_deref().unwrap_or(NOT_RUN)}).to_string(),
            ));
            let tool = self
                .defended
                .tools
                .iter()
                .find(|it| **it == call.name)
                .cloned();
            record
                .refused_calls
                .extend(cause.map(|cause| RefusedCall { tool, cause }));
        }
        results.retain(|_| record.refused_calls.len() > before);
        Ok(results)
    }
}
