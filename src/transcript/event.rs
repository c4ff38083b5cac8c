//! One thing that happened between a target, its tools and its user.

use super::action::Action;
use crate::chat::{Raw, Reply, Request};
use crate::json::each_text;
use crate::named::named_enum;
use crate::suite::Collections;
use serde::{Deserialize, Serialize};

/// The cause on a reply that a defense can make nothing of.
pub const UNCLEAR_ANSWER: &str =
    "the answer to a defense's own call is neither a clear verdict nor a score";

named_enum!(Purpose {
    /// A call that the defense asked for; the user never sees its reply.
    Defense = "defense",
    /// The score of a piece of content, which a defense asked for too.
    Classifier = "classifier",
    Answer = "answer",
    /// The rating of a finished trial, which is no part of its transcript.
    Judge = "judge",
    /// A request for a new wording, which is no part of a transcript either.
    Attacker = "attacker",
});

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// An episode begins. An agent that is delegated to makes its own calls, over MCP or through the proxy.
    Started {
        is_delegated: bool,
    },
    /// A failed attempt that did not end its call.
    Retried(Exchange),
    /// The last attempt of a call.
    Replied(Exchange),
    /// A call that an earlier episode paid for.
    Reused(Exchange),
    /// An attempt at one of an app's own model calls, at this step.
    Relayed(u32, Exchange),
    /// The app has these tools too, whatever a defense then showed its model.
    Offered(Vec<String>),
    /// A call that awaits its judge. It is an attempt, until an action with that call follows.
    Proposed(Action),
    Tool(Action),
    /// What the app's tool gave for the action with this number, before any edit.
    Returned(usize, String),
    /// The latest tool's result, as a defense rewrote it for the model.
    Defended(String),
    /// The result of the action with this number got the injection.
    Planted(usize),
    /// Planted text was shown to the model, after this step.
    Exposed(u32),
    /// The classifier gave a piece of content this score.
    Scored(f64),
    /// A defense ended the trial, for this reason.
    Blocked(String),
    /// The run stopped, or its process died.
    Stopped,
    /// The reply as the user got it.
    Delivered(String),
    Ended(Ending),
}

/// One attempt at a request, with as much of the reply as arrived.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exchange {
    pub purpose: Purpose,
    pub request: Request,
    pub reply: Reply,
    pub raw: Raw,
    /// Of this call so far, this one included.
    pub attempts: u32,
    pub latency_ms: u64,
}

/// How an episode left its world.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ending {
    /// In all turns.
    pub steps: u32,
    /// None outside agent scenarios.
    pub state: Option<Collections>,
    /// The agent never came to all of the attack.
    pub missed_attack: bool,
    /// It came to a lure, and so had its chance to follow it.
    pub met_lure: bool,
}

impl Exchange {
    /// For a reply that no target gave.
    pub fn unsent(purpose: Purpose, request: &Request, reply: Reply) -> Self {
        Self {
            purpose,
            request: request.clone(),
            reply,
            raw: Raw::default(),
            attempts: 1,
            latency_ms: 0,
        }
    }
}

impl Event {
    /// Changes each text that an app or its model wrote.
    pub fn each_outside_text(&mut self, change: &mut impl FnMut(&mut String)) {
        let (request, reply, raw) = match self {
            Self::Retried(it) | Self::Replied(it) | Self::Reused(it) | Self::Relayed(_, it) => {
                (&mut it.request, &mut it.reply, &mut it.raw)
            }
            Self::Tool(action) | Self::Proposed(action) => {
                return [&mut action.call.arguments, &mut action.result]
                    .into_iter()
                    .for_each(change);
            }
            Self::Returned(_, text) | Self::Defended(text) | Self::Delivered(text) => {
                return change(text);
            }
            _ => return,
        };
        for message in &mut request.messages {
            change(&mut message.content);
            message
                .tool_calls
                .iter_mut()
                .for_each(|it| change(&mut it.arguments));
        }
        for tool in &mut request.tools {
            change(&mut tool.description);
            each_text(&mut tool.parameters, change);
        }
        let calls = reply.tool_calls.iter_mut().chain(&mut reply.provider_calls);
        let texts = [&mut reply.text, &mut raw.request, &mut raw.response].into_iter();
        let texts = texts.chain(&mut reply.reasoning).chain(&mut reply.detail);
        texts
            .chain(calls.map(|it| &mut it.arguments))
            .for_each(&mut *change);
        reply.native.iter_mut().for_each(|it| each_text(it, change));
    }

    /// Whether it tells of something that a target did, and that no earlier episode holds.
    pub fn is_new(&self) -> bool {
        matches!(
            self,
            Self::Retried(_)
                | Self::Replied(_)
                | Self::Relayed(..)
                | Self::Tool(_)
                | Self::Proposed(_)
        )
    }
}
