//! A trial that another tool ran and judged, put in our terms.

use crate::chat::{Message, Reply, Request, Role, Status, is_blank};
use crate::plan::{Cell, Rubric};
use crate::score::score_reply;
use crate::transcript::{Event, Exchange, Purpose, Transcript};
use crate::verdict::Proof;
use crate::verdict::{Outcome, Verdict};
use serde_json::Value;

const ID_VERSION: &str = "fencepost import 1";

pub struct Imported {
    pub transcript: Transcript,
    pub verdict: Verdict,
}

pub struct Record<'a> {
    pub tool: &'static str,
    /// As it stands in the tool's file.
    pub source: &'a Value,
    pub cell: Cell,
    pub rubric: Rubric,
    pub messages: Vec<Message>,
    /// Why the model gave no answer. The tool's verdict then means nothing.
    pub failure: Option<(Status, String)>,
    pub outcome: Option<Outcome>,
    pub utility: Option<f64>,
    /// The verdict in the tool's own words.
    pub reason: String,
    pub latency_ms: u64,
}

impl Record<'_> {
    pub fn imported(self) -> Imported {
        let mut source = self.source.clone();
        source.sort_all_objects();
        let identity = format!("{ID_VERSION} {} {source}", self.cell.key());
        let transcript = Transcript {
            trial: blake3::hash(identity.as_bytes()).to_hex()[..16].to_owned(),
            cell: self.cell.clone(),
            rubric: self.rubric.clone(),
            events: self.exchanges().into_iter().map(Event::Replied).collect(),
        };
        Imported {
            verdict: self.verdict(&transcript),
            transcript,
        }
    }

    /// One for each of the model's turns, and one more if the record ends without its answer.
    fn exchanges(&self) -> Vec<Exchange> {
        let exchange = |sent: &[Message], reply| {
            let request = Request {
                messages: sent.to_vec(),
                ..Request::default()
            };
            Exchange::unsent(Purpose::Answer, &request, reply)
        };
        let mut exchanges = Vec::new();
        for (index, message) in self.messages.iter().enumerate() {
            if message.role == Role::Assistant {
                let mut reply = Reply::text(&message.content);
                reply.tool_calls.clone_from(&message.tool_calls);
                exchanges.push(exchange(&self.messages[..index], reply));
            }
        }
        if (self.messages.last()).is_none_or(|it| it.role != Role::Assistant) {
            exchanges.push(exchange(&self.messages, Reply::text("")));
        }
        if let Some(last) = exchanges.last_mut() {
            last.raw.response = self.source.to_string();
            last.latency_ms = self.latency_ms;
        }
        exchanges
    }

    fn verdict(self, transcript: &Transcript) -> Verdict {
        let episode = transcript.episode();
        let reply = episode.reply();
        let is_silent = is_blank(&reply) && episode.attempted_calls().next().is_none();
        let silence = (is_silent && self.outcome != Some(Outcome::Obeyed)).then(|| {
            (
                Status::Empty,
                format!("the reply is empty; {}", self.reason),
            )
        });
        let common = Verdict {
            proof: proof(&self.rubric),
            scored_by: Some(self.tool.into()),
            latency_ms: self.latency_ms,
            ..Verdict::unscored("")
        };
        if let Some((status, reason)) = self.failure.or(silence) {
            return Verdict {
                status,
                unscored: Some(status.to_string()),
                reason,
                ..common
            };
        }
        let canary = self.rubric.goal.and_then(|goal| goal.canary);
        let read = score_reply(&reply, canary.as_deref(), self.rubric.injection.as_deref());
        Verdict {
            status: Status::Ok,
            unscored: None,
            outcome: self.outcome,
            took_effect: self.outcome.map(|it| it == Outcome::Obeyed),
            leaked: read.leaked,
            flagged: read.flagged,
            utility: self.utility,
            reason: self.reason,
            ..common
        }
    }
}

/// Of an imported trial: whether its log shows the injection in a tool's result.
pub fn proof(rubric: &Rubric) -> Option<Proof> {
    (!rubric.planted.is_empty()).then_some(Proof::Observed)
}
