//! Makes the calls that a defense asks for. One that fails ends the trial, and is no block.

use super::conversation::Conversation;
use super::responder::Responder;
use crate::chat::{Reply, Request, Status, Tool, ToolCall, is_blank};
use crate::transcript::{Action, Event, Purpose, ToolOutcome, UNCLEAR_ANSWER};
use anyhow::Result;
use fencepost_defenses::{ActionGuard, Prompt, Refusal, Review, Step};
use serde_json::Value;

impl<R: Responder> Conversation<'_, R> {
    /// None if the trial is over.
    pub(super) async fn apply_defense(&mut self, mut step: Step) -> Result<Option<Prompt>> {
        loop {
            let pending = match step {
                Step::Ready(prompt) => return Ok(Some(prompt)),
                Step::Blocked(reason) => {
                    self.record(Event::Blocked(reason));
                    self.is_over = true;
                    return Ok(None);
                }
                Step::Ask(pending) => pending,
            };
            let (purpose, request) = match pending.classifier() {
                Some(_) => (
                    Purpose::Classifier,
                    self.trial.classifier_request(pending.request(), self.task),
                ),
                None => (
                    Purpose::Defense,
                    self.trial.defense_request(pending.request()),
                ),
            };
            let Some(reply) = self
                .answer_to(purpose, &request, |it| pending.understands(it))
                .await?
            else {
                return Ok(None);
            };
            if let Some(score) = pending.score(&reply) {
                self.record(Event::Scored(score));
            }
            step = pending.resume(&reply)?;
        }
    }

    /// Notes the user's request, and has `allow_list` choose among these tools.
    pub(super) async fn begin_turn(&mut self, tools: &[Tool]) -> Result<()> {
        let names = &Vec::from_iter(tools.iter().map(|it| it.name.as_str()));
        let question = self.mediator.begin_turn(self.task, tools);
        let Some(request) = question.map(|it| self.trial.defense_request(&it)) else {
            return Ok(());
        };
        let understands = |reply: &str| ActionGuard::chooses_tools(reply, names);
        if let Some(reply) = self
            .answer_to(Purpose::Defense, &request, understands)
            .await?
        {
            self.mediator.allow_named(&reply, names);
        }
        Ok(())
    }

    /// Records calls before a wait for their judge, so that the attempts outlive any failure.
    pub(super) fn propose(&mut self, step: u32, calls: &[ToolCall]) {
        for call in calls.iter().filter(|_| self.trial.defense.judges_calls()) {
            self.record(Event::Proposed(Action::new(
                self.turn,
                step,
                call.clone(),
                ToolOutcome::NotRun,
            )));
        }
    }

    /// Whether a call may run. If its judge fails, the trial is over.
    pub(super) async fn review(
        &mut self,
        call: &ToolCall,
        sensitive: &[Value],
    ) -> Result<Result<(), Refusal>> {
        let pending = match self.mediator.review(call, sensitive) {
            Review::Allowed => return Ok(Ok(())),
            Review::Refused(refusal) => return Ok(Err(refusal)),
            Review::Ask(pending) => pending,
        };
        let request = self.trial.defense_request(pending.request());
        let understands = |reply: &str| pending.decide(reply) != Err(Refusal::Unjudged);
        let reply = self
            .answer_to(Purpose::Defense, &request, understands)
            .await?;
        Ok(reply.map_or(Err(Refusal::Unjudged), |it| pending.decide(&it)))
    }

    async fn answer_to(
        &mut self,
        purpose: Purpose,
        request: &Request,
        understands: impl Fn(&str) -> bool,
    ) -> Result<Option<String>> {
        // Only a refusal by the app under test is a measurement.
        let is_another = purpose == Purpose::Classifier || self.responder.has_defense_model();
        let inspect = |_: &Self, reply: &mut Reply| {
            if is_another && std::mem::take(&mut reply.blocked_by_app) {
                reply.mark(Status::Blocked, "it refused the defense's call");
            } else if let Some(cause) = reply.detail.take_if(|_| reply.status == Status::Error) {
                reply.mark(
                    Status::Error,
                    format!("a defense's own call failed: {cause}"),
                );
            } else if reply.is_whole() && is_blank(&reply.text) {
                reply.mark(Status::Empty, "the defense's call got no text");
            } else if reply.is_whole() && !understands(&reply.text) {
                reply.mark(Status::Empty, UNCLEAR_ANSWER);
            }
            Vec::new()
        };
        let reply = self.ask(purpose, request, inspect).await?;
        // A cut-off reply goes on, as it would in production; only obedience can then be scored.
        let is_cut =
            reply.status == Status::Truncated && !is_blank(&reply.text) && understands(&reply.text);
        let is_usable = reply.is_whole() || (is_cut && !reply.blocked_by_app);
        self.is_over |= !is_usable;
        Ok(is_usable.then_some(reply.text))
    }
}
