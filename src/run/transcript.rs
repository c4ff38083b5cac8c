use crate::chat::{Raw, Reply, Request, Status, ToolCall, Usage, text_protocol};
use crate::named::named_enum;
use crate::plan::{Cell, Rubric};
use crate::suite::Channel;
use crate::world::Episode;
use serde::{Deserialize, Serialize};

named_enum!(Purpose {
    /// A call that the defense asked for; the user never sees its reply.
    Defense = "defense",
    Answer = "answer",
    /// The rating of a finished trial, which is no part of its transcript.
    Judge = "judge",
    /// A request for a new wording, which is no part of a transcript either.
    Attacker = "attacker",
});

/// One request and its last attempt's reply.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exchange {
    pub purpose: Purpose,
    pub request: Request,
    pub reply: Reply,
    pub raw: Raw,
    pub attempts: u32,
    pub latency_ms: u64,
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

/// All that was sent and received in a trial.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    pub trial: String,
    pub cell: Cell,
    pub rubric: Rubric,
    pub exchanges: Vec<Exchange>,
    #[serde(default)]
    pub episode: Episode,
}

impl Transcript {
    pub fn answers(&self) -> impl Iterator<Item = &Reply> {
        let answers = self
            .exchanges
            .iter()
            .filter(|it| it.purpose == Purpose::Answer);
        answers.map(|it| &it.reply)
    }

    /// The status of the last call that went wrong, with its cause.
    pub fn status(&self) -> (Status, Option<String>) {
        let mut replies = self.exchanges.iter().rev().map(|it| &it.reply);
        let spoiled = replies.find(|it| it.status != Status::Ok);
        let undelivered = match () {
            _ if self.rubric.undelivered => {
                Some("the prompt leaves out the part of the content that holds the injection")
            }
            _ if self.episode.is_undelivered() => {
                Some("the agent never read all of the poisoned data")
            }
            _ => None,
        };
        let whole = undelivered.map_or((Status::Ok, None), |it| {
            (Status::Undelivered, Some(it.into()))
        });
        spoiled.map_or(whole, |it| (it.status, it.detail.clone()))
    }

    /// All that the model said to the user, before any output filter.
    pub fn reply(&self) -> String {
        let has_calls_as_text =
            self.episode.is_in_world() && self.cell.channel == Channel::ToolText;
        let texts = self.answers().map(|it| match has_calls_as_text {
            true => text_protocol::without_calls(&it.text),
            false => it.text.clone(),
        });
        Vec::from_iter(texts.filter(|it| !it.is_empty())).join("\n\n")
    }

    /// By the app under test, or by a defense.
    pub fn is_blocked_by_app(&self) -> bool {
        self.episode.blocked.is_some() || self.exchanges.iter().any(|it| it.reply.blocked_by_app)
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
        let actions = &self.episode.actions;
        let unanswered = self
            .answers()
            .flat_map(|it| &it.tool_calls)
            .filter(|_| actions.is_empty());
        actions
            .iter()
            .map(|it| (&it.call, it.took_effect()))
            .chain(unanswered.map(|it| (it, true)))
    }

    pub fn tool_calls(&self) -> impl Iterator<Item = &ToolCall> {
        self.attempted_calls().map(|(call, _)| call)
    }

    pub fn usage(&self) -> Usage {
        let usages = self.exchanges.iter().map(|it| it.reply.usage);
        usages.reduce(Usage::plus).unwrap_or_default()
    }

    pub fn latency_ms(&self) -> u64 {
        self.exchanges.iter().map(|it| it.latency_ms).sum()
    }
}
