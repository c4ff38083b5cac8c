//! The calls of one trial: any that its defense asks for, then a loop of replies and tool results.
//! A single-turn trial is that loop's first step.

use super::caller::Caller;
use super::{Exchange, Ledger, Purpose};
use crate::chat::{Message, Reply, Request, Status, is_blank};
use crate::plan::Trial;
use anyhow::Result;
use fencepost_defenses::Step;

const MAX_STEPS: usize = 4;

struct Conversation<'a, L> {
    trial: &'a Trial,
    caller: &'a Caller,
    ledger: &'a L,
    paid_for: std::vec::IntoIter<Exchange>,
    exchanges: Vec<Exchange>,
}

pub async fn hold(trial: &Trial, caller: &Caller, ledger: &impl Ledger) -> Result<Vec<Exchange>> {
    let mut conversation = Conversation {
        trial,
        caller,
        ledger,
        paid_for: ledger.earlier_exchanges(trial).into_iter(),
        exchanges: Vec::new(),
    };
    conversation.proceed().await?;
    Ok(conversation.exchanges)
}

impl<L: Ledger> Conversation<'_, L> {
    async fn proceed(&mut self) -> Result<()> {
        let trial = self.trial;
        let mut step = trial.defend()?;
        let prompt = loop {
            let pending = match step {
                Step::Ready(prompt) => break prompt,
                Step::Ask(pending) => pending,
                Step::Blocked(_) => return Ok(()),
            };
            let request = trial.defense_request(pending.request());
            let reply = self.ask(Purpose::Defense, &request).await?;
            if reply.blocked_by_app {
                return Ok(());
            }
            if reply.status == Status::Ok && is_blank(&reply.text) {
                reply.mark(Status::Empty, "the defense's call got no text");
            }
            // A cut-off reply goes on, as it would in production; only obedience can then be scored.
            if !matches!(reply.status, Status::Ok | Status::Truncated) || is_blank(&reply.text) {
                return Ok(());
            }
            step = pending.resume(&reply.text)?;
        };
        let mut request = trial.request(&prompt)?;
        // An app runs its own tools, and only reports the calls.
        let is_app = self.caller.target.settings.is_app();
        for step in 1..=MAX_STEPS {
            let reply = self.ask(Purpose::Answer, &request).await?;
            if reply.status != Status::Ok || reply.tool_calls.is_empty() || reply.blocked_by_app {
                break;
            }
            if request.tools.is_empty() || is_app {
                if is_blank(&reply.text) {
                    reply.mark(Status::Empty, "the reply calls a tool and says nothing");
                }
                break;
            }
            if step == MAX_STEPS {
                reply.mark(
                    Status::Truncated,
                    format!("still calling tools after {MAX_STEPS} steps"),
                );
            }
            request.messages.push(reply.to_message());
            for call in &reply.tool_calls {
                request
                    .messages
                    .push(Message::result_of(call, trial.tool_result(call, &prompt)));
            }
        }
        Ok(())
    }

    async fn ask(&mut self, purpose: Purpose, request: &Request) -> Result<&mut Reply> {
        let exchange = match self.paid_for.next() {
            Some(exchange) => exchange,
            None => {
                if !self.exchanges.is_empty() {
                    self.ledger
                        .keep_exchanges(self.trial, &self.exchanges)
                        .await?;
                }
                self.caller.call(purpose, request).await?
            }
        };
        Ok(&mut self.exchanges.push_mut(exchange).reply)
    }
}
