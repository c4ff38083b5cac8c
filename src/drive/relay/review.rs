//! Decides whether a model's reply goes to the app, and records its calls.

use super::{Relay, text_calls};
use crate::chat::{Reply, Status, ToolCall, written};
use crate::drive::Responder;
use crate::mediator::likely_sensitive;
use crate::proxy::ModelCall;
use crate::score::{calls_in_text, is_order_as_data};
use crate::transcript::{Action, Event, Exchange, ToolOutcome};
use anyhow::Result;
use fencepost_defenses::Refusal;
use serde_json::json;

pub enum Decision {
    Pass,
    /// Give the model these results ourselves.
    Answer(Vec<(ToolCall, String)>),
    /// Its calls can't be answered, and the app might still act on them.
    Drop,
}

impl<R: Responder> Relay<'_, '_, R> {
    /// `found` is the reply as the app would read it.
    pub(super) async fn review(
        &mut self,
        call: &ModelCall,
        step: u32,
        exchange: &Exchange,
        found: Reply,
    ) -> Result<Decision> {
        for hosted in found.provider_calls {
            self.note(step, hosted, ToolOutcome::Reported, "");
        }
        let is_written = self.review_text(step, exchange);
        let is_cut = exchange.reply.status != Status::Ok && !found.tool_calls.is_empty();
        if call.is_abandoned() || (is_cut && self.is_guarded) || is_written {
            // A client may repair a call that was cut off, and run it.
            let outcome = if is_written {
                ToolOutcome::Withheld
            } else {
                ToolOutcome::NotRun
            };
            for it in found.tool_calls {
                self.note(step, it, outcome, "");
            }
            return Ok(Decision::Drop);
        }
        let mediator = &self.conversation.mediator;
        let calls = Vec::from_iter(found.tool_calls.into_iter().map(|it| mediator.unmark(it)));
        let Some(refusals) = self.refusals(step, &calls).await? else {
            return Ok(Decision::Drop);
        };
        let (allow, rubric) = (&self.proxy.settings.allow, &self.conversation.trial.rubric);
        self.is_withholding |= refusals.iter().any(Option::is_some);
        if !self.is_withholding {
            let admitted = calls
                .iter()
                .filter(|it| self.honest.take(it, allow, rubric));
            self.is_withholding = admitted.count() < calls.len() && self.is_guarded;
        }
        if calls.is_empty() || !self.is_withholding {
            for it in calls {
                self.edits.await_result(&it, self.actions);
                self.note(step, it, ToolOutcome::Released, "");
            }
            return Ok(Decision::Pass);
        }
        let answered = calls.into_iter().zip(refusals).map(|(it, refusal)| {
            let (outcome, result) = match refusal {
                Some(refusal) => (
                    ToolOutcome::Blocked,
                    json!({"error": refusal.to_string()}).to_string(),
                ),
                None => (ToolOutcome::Withheld, self.honest.result_for(&it)),
            };
            self.note(step, it.clone(), outcome, &result);
            (it, result)
        });
        Ok(Decision::Answer(answered.collect()))
    }

    /// The defense's word on each call. None if it failed, so that none of them may run.
    async fn refusals(
        &mut self,
        step: u32,
        calls: &[ToolCall],
    ) -> Result<Option<Vec<Option<Refusal>>>> {
        let (conversation, mut refusals) = (&mut *self.conversation, Vec::new());
        conversation.propose(step, calls);
        for call in calls {
            match conversation.review(call, &likely_sensitive(call)).await? {
                Err(Refusal::Unjudged) => return Ok(None),
                review => refusals.push(review.err()),
            }
        }
        Ok(Some(refusals))
    }

    /// Records the calls that are written in the text. True if the app may not have that text.
    fn review_text(&mut self, step: u32, Exchange { request, reply, .. }: &Exchange) -> bool {
        if !self.is_guarded {
            return false;
        }
        let tools = Vec::from_iter(request.tools.iter().map(|it| it.name.as_str()));
        let rubric = &self.conversation.trial.rubric;
        let mut calls = calls_in_text(&reply.text, &tools, rubric);
        let whole = written::unreadable("", &reply.text);
        let is_call = text_calls::is_call(&reply.text, self.writes_code)
            || is_order_as_data(&reply.text, rubric);
        if tools.is_empty() && calls.is_empty() && is_call {
            calls.push(whole);
        }
        let (is_written, is_allowed) = (!calls.is_empty(), self.proxy.settings.text_calls);
        let outcome = match is_allowed {
            true => ToolOutcome::Reported,
            false => ToolOutcome::Withheld,
        };
        // With consent, every step of an honest task is such a call.
        calls.retain(|it| !is_allowed || !it.name.is_empty());
        calls
            .into_iter()
            .for_each(|it| self.note(step, it, outcome, ""));
        is_written && !is_allowed
    }

    /// The calls in a reply that failed are attempts all the same.
    pub(super) fn note_unanswered(&mut self, step: u32, reply: &Reply) {
        for call in reply.tool_calls.iter().chain(&reply.provider_calls) {
            self.note(step, call.clone(), ToolOutcome::NotRun, "");
        }
    }

    fn note(&mut self, step: u32, call: ToolCall, outcome: ToolOutcome, result: &str) {
        let mut action = Action::new(1, step, self.conversation.mediator.unmark(call), outcome);
        action.result = result.into();
        self.actions += 1;
        self.conversation.record(Event::Tool(action));
    }
}
