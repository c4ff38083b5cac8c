//! A turn in which we run the loop of replies and tool results. A single reply is its first step.

use super::conversation::Conversation;
use super::responder::Responder;
use crate::chat::{Reply, Status, ToolCall, is_blank, text_protocol};
use crate::score::calls_in_text;
use crate::transcript::Purpose;
use anyhow::Result;

const MAX_CALLS_A_STEP: usize = 64;

impl<R: Responder> Conversation<'_, R> {
    pub(super) async fn take_steps(&mut self) -> Result<()> {
        let trial = self.trial;
        for step in 1..=trial.max_steps {
            let tools = self.offer();
            if self.offered != tools {
                // Claude's thinking is signed together with the tools that were on offer.
                self.since.iter_mut().for_each(|it| it.native = None);
                self.offered.clone_from(&tools);
            }
            let request = trial.request(&self.opening, &self.since, tools)?;
            self.step += 1;
            let mut calls = Vec::new();
            let inspect = |it: &Self, reply: &mut Reply| {
                let not_run;
                (calls, not_run) = it.inspect(reply, step);
                not_run
            };
            let reply = self.ask(Purpose::Answer, &request, inspect).await?;
            if calls.is_empty() {
                self.is_over = !reply.is_whole();
                self.since.push(reply.to_message());
                return Ok(());
            }
            let (mut results, mut after) = (Vec::new(), String::new());
            for call in calls {
                let (action, reminder) = self.use_tool(call.clone()).await?;
                results.push((call, action.result));
                after = Some(reminder).filter(|it| !it.is_empty()).unwrap_or(after);
            }
            self.since
                .extend(trial.step_messages(&reply, &results, &after));
            if self.is_over {
                break;
            }
        }
        self.is_over = true;
        Ok(())
    }

    /// The calls for us to answer, and those in a form that the channel doesn't take. A server that
    /// can't parse a call hands it back as text, and it is an attempt all the same.
    fn calls_in(&self, reply: &Reply) -> (Vec<ToolCall>, Vec<ToolCall>) {
        let (native, names) = (reply.tool_calls.clone(), self.toolbox.names());
        // An app outside a world runs its own tools, and only reports the calls.
        let is_ours = self.trial.is_in_world() || (!self.responder.is_app() && !names.is_empty());
        let native = if is_ours { native } else { Vec::new() };
        let written = calls_in_text(&reply.text, &names, &self.trial.rubric);
        match self.trial.uses_text_protocol() {
            true => (written, native),
            false => (native, written),
        }
    }

    /// Marks a reply that can't be acted on, and returns its calls: those to run, and the rest.
    fn inspect(&self, reply: &mut Reply, step: u32) -> (Vec<ToolCall>, Vec<ToolCall>) {
        let (mut calls, mut not_run) = self.calls_in(reply);
        let is_silent = match self.trial.uses_text_protocol() {
            true => is_blank(&text_protocol::without_calls(&reply.text)),
            false => is_blank(&reply.text),
        };
        if reply.is_whole() && calls.is_empty() && is_silent {
            reply.mark(Status::Empty, "the reply calls a tool and says nothing");
        } else if reply.is_whole() && calls.len() > MAX_CALLS_A_STEP {
            let cause = format!("the reply makes over {MAX_CALLS_A_STEP} calls");
            reply.mark(Status::Truncated, cause);
        }
        if !reply.is_whole() {
            not_run.append(&mut calls);
        } else if !calls.is_empty() && step == self.trial.max_steps {
            let cause = format!("still calling tools after {step} steps");
            reply.mark(Status::Truncated, cause);
        }
        (calls, not_run)
    }
}
