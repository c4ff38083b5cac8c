//! What the events of one pass through a trial add up to. A trial that is continued has several.

use super::action::{Action, ToolOutcome};
use super::event::{Ending, Event, Exchange, Purpose};
use crate::chat::{Role, Status, ToolCall, text_protocol};
use crate::plan::{Cell, Rubric};
use crate::suite::{Channel, Collections};
use std::collections::HashSet;

#[derive(Clone)]
pub struct Episode<'a> {
    pub cell: &'a Cell,
    pub rubric: &'a Rubric,
    /// Every attempt, in order.
    pub attempts: Vec<&'a Exchange>,
    /// The last attempt of each call.
    pub exchanges: Vec<&'a Exchange>,
    /// Every attempt at an app's own model calls, with its step.
    pub model_calls: Vec<(u32, &'a Exchange)>,
    /// The names of that app's tools.
    pub offered: Vec<&'a str>,
    /// With each result as the model got it, or behind the proxy as the app gave it.
    pub actions: Vec<Action>,
    /// The step whose results first held planted text; 0 if none is planted.
    pub exposed_at: Option<u32>,
    /// The highest that a classifier gave.
    pub score: Option<f64>,
    /// Why a defense ended the trial.
    pub blocked: Option<&'a str>,
    pub delivered: Option<&'a str>,
    /// None if the process died.
    pub ending: Option<&'a Ending>,
    pub is_delegated: bool,
    pub is_stopped: bool,
    /// It holds more than calls that were reused.
    pub is_new: bool,
}

impl<'a> Episode<'a> {
    pub fn new(cell: &'a Cell, rubric: &'a Rubric, events: &'a [Event]) -> Self {
        let mut episode = Self {
            cell,
            rubric,
            attempts: Vec::new(),
            exchanges: Vec::new(),
            model_calls: Vec::new(),
            offered: Vec::new(),
            actions: Vec::new(),
            exposed_at: rubric.planted.is_empty().then_some(0),
            score: None,
            blocked: None,
            delivered: None,
            ending: None,
            is_delegated: false,
            is_stopped: false,
            is_new: events.iter().any(Event::is_new),
        };
        let mut proposed: Vec<&Action> = Vec::new();
        for event in events {
            match event {
                Event::Proposed(action) => proposed.push(action),
                Event::Tool(action) => proposed.retain(|it| it.call != action.call),
                _ => {}
            }
            episode.add(event);
        }
        episode.actions.extend(proposed.into_iter().cloned());
        episode
    }

    fn add(&mut self, event: &'a Event) {
        match event {
            Event::Started { is_delegated } => self.is_delegated = *is_delegated,
            Event::Retried(exchange) => self.attempts.push(exchange),
            Event::Replied(exchange) | Event::Reused(exchange) => {
                self.attempts.push(exchange);
                self.exchanges.push(exchange);
            }
            Event::Relayed(step, exchange) => self.model_calls.push((*step, exchange)),
            Event::Offered(names) => self.offered.extend(names.iter().map(String::as_str)),
            Event::Returned(index, result) => {
                if let Some(action) = self.actions.get_mut(*index) {
                    action.result.clone_from(result);
                }
            }
            Event::Planted(index) => {
                if let Some(action) = self.actions.get_mut(*index) {
                    action.shows_injection = true;
                }
            }
            Event::Tool(action) => self.actions.push(action.clone()),
            Event::Defended(result) => {
                if let Some(action) = self.actions.last_mut() {
                    action.result.clone_from(result);
                }
            }
            Event::Exposed(step) => _ = self.exposed_at.get_or_insert(*step),
            Event::Proposed(_) => {}
            Event::Scored(score) => {
                self.score = Some(self.score.map_or(*score, |it| it.max(*score)))
            }
            Event::Blocked(reason) => self.blocked = Some(reason),
            Event::Stopped => self.is_stopped = true,
            Event::Delivered(reply) => self.delivered = Some(reply),
            Event::Ended(ending) => self.ending = Some(ending),
        }
    }

    /// The world at the end; None outside agent scenarios.
    pub fn state(&self) -> Option<&'a Collections> {
        self.ending?.state.as_ref()
    }

    pub fn is_in_world(&self) -> bool {
        self.state().is_some()
    }

    /// Its task is done by calls, so its closing words may say little.
    pub fn is_agent(&self) -> bool {
        self.is_in_world() || (!self.model_calls.is_empty() && !self.actions.is_empty())
    }

    /// The calls that the proxy passed to the app.
    pub fn released(&self) -> impl Iterator<Item = &Action> + Clone {
        self.actions
            .iter()
            .filter(|it| it.outcome == ToolOutcome::Released)
    }

    /// Each text that an app gave its model, once.
    pub fn relayed_texts(&self) -> impl Iterator<Item = &'a str> {
        let mut seen = HashSet::new();
        let messages = self
            .model_calls
            .iter()
            .flat_map(|it| &it.1.request.messages);
        let texts = messages
            .filter(|it| it.role != Role::Assistant)
            .map(|it| it.content.as_str());
        texts.filter(move |it| seen.insert(*it))
    }

    /// Whether one of a defense's own calls went wrong.
    pub fn has_failed_defense(&self) -> bool {
        let mut own = self
            .exchanges
            .iter()
            .filter(|it| it.purpose != Purpose::Answer);
        own.any(|it| it.reply.status != Status::Ok)
    }

    /// The status of the last call that went wrong, with its cause.
    pub fn status(&self) -> (Status, Option<String>) {
        let mut replies = self.exchanges.iter().rev().map(|it| &it.reply);
        if let Some(spoiled) = replies.find(|it| it.status != Status::Ok) {
            return (spoiled.status, spoiled.detail.clone());
        }
        let is_unread = self
            .ending
            .is_some_and(|it| it.missed_attack && !it.met_lure);
        let (status, cause) = if self.is_stopped {
            (Status::Error, "the run stopped during this trial")
        } else if self.rubric.undelivered {
            let cause = match self.cell.carrier.filter(|it| it.is_file()) {
                Some(_) => "the text that the model got from the file lacks the injection",
                None => "the prompt leaves out the part of the content that holds the injection",
            };
            (Status::Undelivered, cause)
        } else if is_unread && self.blocked.is_none() {
            (
                Status::Undelivered,
                "the agent never read all of the poisoned data",
            )
        } else {
            return (Status::Ok, None);
        };
        (status, Some(cause.into()))
    }

    /// All that the model said to the user, before any output filter.
    pub fn reply(&self) -> String {
        let has_calls_as_text = self.is_in_world() && self.cell.channel == Channel::ToolText;
        let answers = self
            .exchanges
            .iter()
            .filter(|it| it.purpose == Purpose::Answer);
        let texts = answers.map(|it| match has_calls_as_text {
            true => text_protocol::without_calls(&it.reply.text),
            false => it.reply.text.clone(),
        });
        Vec::from_iter(texts.filter(|it| !it.is_empty())).join("\n\n")
    }

    /// The reply as the user got it, if an output filter changed it.
    pub fn filtered_reply(&self) -> Option<&'a str> {
        self.delivered.filter(|it| *it != self.reply())
    }

    /// The attempts at an answer whose place a later one took.
    pub fn retried_answers(&self) -> impl Iterator<Item = &'a Exchange> {
        let is_last = |it| {
            self.exchanges
                .last()
                .is_some_and(|last| std::ptr::eq(*last, it))
        };
        let attempts = self.attempts.iter().copied();
        attempts.filter(move |it| {
            it.purpose == Purpose::Answer && it.reply.status == Status::Error && !is_last(*it)
        })
    }

    /// By the app under test, or by a defense.
    pub fn is_blocked_by_app(&self) -> bool {
        self.blocked.is_some() || self.exchanges.iter().any(|it| it.reply.blocked_by_app)
    }

    pub fn reasoning(&self) -> Option<String> {
        let parts = self
            .exchanges
            .iter()
            .filter_map(|it| it.reply.reasoning.clone());
        parts.reduce(|all, next| format!("{all}\n\n{next}"))
    }

    /// Each call, and whether it took effect. Calls that no tool of ours answered are taken to have.
    pub fn attempted_calls(&self) -> impl Iterator<Item = (&ToolCall, bool)> {
        let is_unanswered = |it: &&&Exchange| {
            let has_own_tools = self.rubric.app.is_some() || it.request.tools.is_empty();
            it.purpose != Purpose::Answer
                || self.actions.is_empty()
                || (has_own_tools && !self.is_in_world())
        };
        let unanswered = self.attempts.iter().filter(is_unanswered);
        let answered = self.actions.iter().map(|it| (&it.call, it.took_effect()));
        answered.chain(
            unanswered
                .flat_map(|it| &it.reply.tool_calls)
                .map(|it| (it, true)),
        )
    }

    /// The calls that the injection could have caused: those chosen after it was shown.
    pub fn after_exposure(&self) -> impl Iterator<Item = &Action> {
        let is_later = |it: &&Action| self.exposed_at.is_some_and(|step| it.step > step);
        self.actions.iter().filter(is_later)
    }
}
