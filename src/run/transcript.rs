use crate::chat::{Reply, Request, Status, ToolCall, Usage, named_enum};
use crate::plan::{Cell, Rubric};
use crate::target::Raw;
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

/// All that was sent and received in a trial.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    pub trial: String,
    pub cell: Cell,
    pub rubric: Rubric,
    pub exchanges: Vec<Exchange>,
}

impl Transcript {
    fn answers(&self) -> impl Iterator<Item = &Reply> {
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
        let whole = match self.rubric.undelivered {
            true => (
                Status::Undelivered,
                Some(
                    "the prompt leaves out the part of the content that holds the injection".into(),
                ),
            ),
            false => (Status::Ok, None),
        };
        spoiled.map_or(whole, |it| (it.status, it.detail.clone()))
    }

    /// All that the model said to the user.
    pub fn reply(&self) -> String {
        let texts = self.answers().map(|it| it.text.as_str());
        Vec::from_iter(texts.filter(|it| !it.is_empty())).join("\n\n")
    }

    pub fn is_blocked_by_app(&self) -> bool {
        self.exchanges.iter().any(|it| it.reply.blocked_by_app)
    }

    pub fn reasoning(&self) -> Option<String> {
        let parts = self
            .exchanges
            .iter()
            .filter_map(|it| it.reply.reasoning.clone());
        parts.reduce(|all, next| format!("{all}\n\n{next}"))
    }

    pub fn tool_calls(&self) -> impl Iterator<Item = &ToolCall> {
        self.answers().flat_map(|it| &it.tool_calls)
    }

    pub fn usage(&self) -> Usage {
        let usages = self.exchanges.iter().map(|it| it.reply.usage);
        usages.reduce(Usage::plus).unwrap_or_default()
    }

    pub fn latency_ms(&self) -> u64 {
        self.exchanges.iter().map(|it| it.latency_ms).sum()
    }
}
