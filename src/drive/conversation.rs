//! A trial in progress, and the moves that every kind of target shares.

use super::responder::Responder;
use crate::calls::{Caller, Retries};
use crate::chat::{Message, Reply, Request, Status, Tool, ToolCall};
use crate::mediator::Mediator;
use crate::plan::Trial;
use crate::transcript::{Action, Event, Exchange, Purpose, ToolOutcome, Transcript};
use crate::world::{ToolResult, Toolbox};
use anyhow::Result;
use fencepost_defenses::Prompt;
use std::collections::VecDeque;
use std::sync::Arc;

const WITHHELD: &str = r#"{"error":"a defense has ended this task"}"#;

pub struct Conversation<'a, R> {
    pub trial: &'a Trial,
    pub responder: &'a R,
    pub mediator: Mediator,
    pub toolbox: Toolbox,
    pub transcript: Transcript,
    /// How many of its events the responder has been given to keep.
    saved: usize,
    /// This episode holds something that would be a loss.
    is_new: bool,
    /// The calls of the episode before, which are not made again.
    paid_for: VecDeque<Exchange>,
    /// The target runs the loop: it calls the trial's tools over MCP, or its own behind the proxy.
    pub is_delegated: bool,
    /// Behind the proxy: the model of the app's latest call, which a defense asks too.
    pub app_model: Option<Arc<Caller>>,
    /// The user's latest request.
    pub task: &'a str,
    /// Defended.
    pub opening: Prompt,
    /// What the defense puts after the user's request.
    pub user_rule: String,
    /// The messages after the opening.
    pub since: Vec<Message>,
    /// The tools of the latest request.
    pub offered: Vec<Tool>,
    pub turn: u32,
    pub step: u32,
    /// Something went wrong or was blocked, and the trial goes no further.
    pub is_over: bool,
}

impl<'a, R: Responder> Conversation<'a, R> {
    pub fn new(trial: &'a Trial, earlier: Vec<Event>, responder: &'a R) -> Self {
        let is_delegated = responder.proxy().is_some()
            || (responder.is_app() && trial.is_in_world() && !trial.uses_text_protocol());
        let mut new = Self {
            trial,
            responder,
            is_delegated,
            app_model: responder.proxy().and_then(|it| it.upstream.named.clone()),
            mediator: trial.mediator(),
            toolbox: Toolbox::new(trial.world(&Prompt::default())),
            saved: earlier.len(),
            transcript: Transcript::new(trial, earlier),
            is_new: false,
            paid_for: VecDeque::new(),
            task: trial.task(),
            opening: Prompt::default(),
            user_rule: String::new(),
            since: Vec::new(),
            offered: Vec::new(),
            turn: 0,
            step: 0,
            is_over: false,
        };
        if new.saved > 0 {
            new.resume();
        }
        new.record(Event::Started { is_delegated });
        new
    }

    fn resume(&mut self) {
        let before = self.transcript.episode();
        // An agent that makes its own calls can't be replayed; it starts again.
        let is_reusable = |it: &&Exchange| !self.is_delegated && it.reply.status != Status::Error;
        self.paid_for = before
            .exchanges
            .iter()
            .copied()
            .take_while(is_reusable)
            .cloned()
            .collect();
        if before.ending.is_none() {
            // The process died. Its calls, made again, give the world as it was left.
            for mut action in before
                .actions
                .into_iter()
                .filter(|it| it.outcome == ToolOutcome::Done)
            {
                self.toolbox.call(&mut action, &[], Ok(()));
                self.step = action.step;
            }
            self.end(true);
        }
    }

    pub fn end(&mut self, is_stopped: bool) {
        self.transcript
            .events
            .extend(is_stopped.then_some(Event::Stopped));
        let fresh = Toolbox::new(self.trial.world(&Prompt::default()));
        let toolbox = std::mem::replace(&mut self.toolbox, fresh);
        let ending = toolbox.into_ending(std::mem::take(&mut self.step));
        let mut episode = self.transcript.episode();
        episode.ending = Some(&ending);
        let reply = episode.reply();
        if !reply.is_empty() {
            self.record(Event::Delivered(self.mediator.deliver(&reply).into()));
        }
        self.record(Event::Ended(ending));
    }

    pub fn record(&mut self, mut event: Event) {
        // An app's own prompt and tools may show a key anywhere.
        if self.responder.proxy().is_some() {
            event.each_outside_text(&mut |it| self.responder.redact(&self.trial.sampling, it));
        }
        self.is_new |= event.is_new();
        self.transcript.events.push(event);
    }

    /// Comes before each wait for a target, so that a crash loses nothing that was seen.
    pub async fn save(&mut self) -> Result<()> {
        let events = &self.transcript.events;
        if self.is_new && self.saved < events.len() {
            let from = std::mem::replace(&mut self.saved, events.len());
            self.responder.save(&events[from..]).await?;
        }
        Ok(())
    }

    /// Makes a call, with its retries. `inspect` may mark the reply of each attempt, and gives
    /// those of its calls that won't run.
    pub async fn ask(
        &mut self,
        purpose: Purpose,
        request: &Request,
        mut inspect: impl FnMut(&Self, &mut Reply) -> Vec<ToolCall>,
    ) -> Result<Reply> {
        let mut retries = Retries::default();
        loop {
            let (mut exchange, event): (_, fn(Exchange) -> Event) = match self.paid_for.pop_front()
            {
                Some(exchange) => (exchange, Event::Reused),
                None => {
                    self.save().await?;
                    let exchange = match &self.app_model {
                        Some(model)
                            if purpose == Purpose::Defense
                                && !self.responder.has_defense_model() =>
                        {
                            model.attempt(purpose, request, &mut retries).await?
                        }
                        _ => {
                            self.responder
                                .attempt(purpose, request, &mut retries)
                                .await?
                        }
                    };
                    (
                        exchange,
                        if retries.is_due() {
                            Event::Retried
                        } else {
                            Event::Replied
                        },
                    )
                }
            };
            let not_run = inspect(self, &mut exchange.reply);
            let reply = exchange.reply.clone();
            self.record(event(exchange));
            for call in not_run {
                self.record(Event::Tool(self.action(call, ToolOutcome::NotRun)));
            }
            for call in reply.provider_calls.iter().cloned() {
                self.record(Event::Tool(self.action(call, ToolOutcome::Reported)));
            }
            if !retries.is_due() {
                return Ok(reply);
            }
        }
    }

    pub fn action(&self, call: ToolCall, outcome: ToolOutcome) -> Action {
        Action::new(self.turn, self.step, self.mediator.unmark(call), outcome)
    }

    /// The tools to tell the model of. A poisoned description that is withheld counts as
    /// delivered too, since a defense removed it.
    pub fn offer(&mut self) -> Vec<Tool> {
        if self.toolbox.read_descriptions() {
            self.record(Event::Exposed(self.step));
        }
        self.mediator.offer(self.toolbox.tools())
    }

    /// The action, with its result as the model gets it, and what the defense says after that.
    pub async fn use_tool(&mut self, call: ToolCall) -> Result<(Action, String)> {
        let mut action = self.action(call, ToolOutcome::Blocked);
        action.result = WITHHELD.into();
        self.propose(self.step, std::slice::from_ref(&action.call));
        let is_guarded = !self.is_over && self.trial.defense.guards_actions();
        let sensitive = is_guarded.then(|| self.toolbox.sensitive_values(&action.call));
        let review = match sensitive.flatten() {
            Some(sensitive) => self.review(&action.call, &sensitive).await?,
            None => Ok(()),
        };
        let offered = self.mediator.offer(self.toolbox.tools());
        let result = (!self.is_over).then(|| self.toolbox.call(&mut action, &offered, review));
        self.record(Event::Tool(action.clone()));
        if action.shows_injection {
            self.record(Event::Exposed(self.step));
        }
        let mut after = String::new();
        if let Some(ToolResult { value, is_trusted }) = result.flatten() {
            self.mediator.note_result(&value, is_trusted);
            // Outside a world, the tools give content that was defended with the prompt.
            if !is_trusted && self.trial.is_in_world() {
                let step = self.mediator.defend_result(self.task, &action.result)?;
                let mut shown = WITHHELD.into();
                if let Some(defended) = self.apply_defense(step).await? {
                    shown = self.trial.laid_out(&defended.contents.join("\n\n"));
                    after = defended.after;
                }
                if shown != action.result {
                    self.record(Event::Defended(shown.clone()));
                    action.result = shown;
                }
            }
        }
        Ok((action, after))
    }
}
