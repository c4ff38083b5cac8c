//! The calls of one trial: any that its defense asks for, then for each of the user's turns a loop
//! of replies and tool results. A single-turn trial is that loop's first step.

use super::{Exchange, Purpose, Transcript};
use crate::chat::{Message, Reply, Request, Role, Status, ToolCall, is_blank, text_protocol};
use crate::plan::Trial;
use crate::world::{Episode, ToolOutcome, Toolbox};
use anyhow::Result;
use fencepost_defenses::{Prompt, Step};
use std::borrow::Cow;

const MAX_CALLS_A_STEP: usize = 64;

/// Whoever gives a trial its replies.
pub trait Responder: Sync {
    /// `so_far` holds the trial's earlier exchanges.
    fn ask(
        &self,
        purpose: Purpose,
        request: &Request,
        so_far: &[Exchange],
    ) -> impl Future<Output = Result<Exchange>> + Send;

    /// An app runs its own loop.
    fn is_app(&self) -> bool;

    /// Whether an unfinished trial must be kept as it is, since trying again would erase obedience.
    fn must_keep(&self, _: &Transcript) -> bool {
        false
    }
}

pub(super) struct Conversation<'a, S> {
    pub trial: &'a Trial,
    pub source: &'a S,
    pub exchanges: Vec<Exchange>,
    /// Why a defense ended the trial.
    blocked: Option<String>,
    /// Something went wrong or was blocked, and the trial goes no further.
    pub is_over: bool,
}

/// One of the user's turns.
pub(super) struct Turn<'a> {
    pub task: &'a str,
    /// Defended.
    pub opening: Prompt,
    /// The messages after the opening.
    pub since: Vec<Message>,
    pub toolbox: Toolbox,
}

pub async fn hold(trial: &Trial, source: &impl Responder) -> Result<Transcript> {
    let mut conversation = Conversation {
        trial,
        source,
        exchanges: Vec::new(),
        blocked: None,
        is_over: false,
    };
    let mut episode = Episode::default();
    let ended = conversation.proceed(&mut episode).await;
    let mut transcript = Transcript {
        trial: trial.id.clone(),
        cell: trial.cell.clone(),
        rubric: trial.rubric.clone(),
        exchanges: conversation.exchanges,
        episode: Episode {
            blocked: conversation.blocked,
            is_delegated: is_delegated(trial, source.is_app()),
            ..episode
        },
    };
    if trial.defense.filters_output() {
        let reply = transcript.reply();
        let filtered = Some(trial.filter_output(&reply)).filter(|it| *it != reply);
        transcript.episode.filtered_reply = filtered.map(Cow::into_owned);
    }
    if (ended.is_err() || transcript.status().0 == Status::Error) && source.must_keep(&transcript) {
        cut_off(&mut transcript, &trial.sampling, ended.is_err());
        return Ok(transcript);
    }
    ended.map(|()| transcript)
}

/// Makes a failed or stopped trial final, as one whose reply was cut off.
fn cut_off(transcript: &mut Transcript, sampling: &Request, was_stopped: bool) {
    if was_stopped {
        let reply = Reply::missing(Status::Truncated, "the run stopped during this trial");
        transcript
            .exchanges
            .push(Exchange::unsent(Purpose::Answer, sampling, reply));
    }
    let replies = transcript.exchanges.iter_mut().map(|it| &mut it.reply);
    for reply in replies.filter(|it| it.status == Status::Error) {
        reply.status = Status::Truncated;
    }
}

/// Whether the trial's tools are served over MCP, to an agent that calls them itself.
pub(super) fn is_delegated(trial: &Trial, is_app: bool) -> bool {
    is_app && trial.is_in_world() && !trial.uses_text_protocol()
}

impl<S: Responder> Conversation<'_, S> {
    /// Fills in `episode` even if the trial fails or is stopped.
    async fn proceed(&mut self, episode: &mut Episode) -> Result<()> {
        let trial = self.trial;
        let Some(opening) = self.guard(trial.defend()?).await? else {
            return Ok(());
        };
        let mut turn = Turn {
            task: trial.task(),
            toolbox: trial.toolbox(&opening),
            opening,
            since: Vec::new(),
        };
        let turns = async {
            self.take(&mut turn).await?;
            for later in &trial.later {
                if self.is_over {
                    break;
                }
                turn.task = &later.task;
                if later.fresh {
                    turn.opening.task.clone_from(&later.task);
                    turn.since.clear();
                } else {
                    turn.since.push(Message::new(Role::User, &later.task));
                }
                self.take(&mut turn).await?;
            }
            Ok(())
        };
        let ended = turns.await;
        *episode = turn.toolbox.into_episode();
        ended
    }

    async fn take(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        turn.toolbox.turn += 1;
        turn.toolbox.guard.trust(turn.task);
        if let Some(question) = turn.toolbox.question(turn.task) {
            let Some(reply) = self.consult(&question).await? else {
                return Ok(());
            };
            turn.toolbox.allow_named(&reply);
        }
        match is_delegated(self.trial, self.source.is_app()) {
            true => self.delegate(turn).await,
            false => self.take_steps(turn).await,
        }
    }

    async fn take_steps(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        let trial = self.trial;
        // An app outside a world runs its own tools, and only reports the calls.
        let answers_calls =
            trial.is_in_world() || !(self.source.is_app() || turn.toolbox.names().is_empty());
        for step in 1..=trial.max_steps {
            let request = trial.request(&turn.opening, &turn.since, turn.toolbox.offer())?;
            turn.toolbox.step += 1;
            let reply = self.ask(Purpose::Answer, &request).await?;
            let written = match trial.is_in_world() {
                true => text_protocol::calls(&reply.text, &turn.toolbox.names()),
                false => Vec::new(),
            };
            let (calls, stray, spoken) = match trial.uses_text_protocol() {
                true => (
                    written,
                    reply.tool_calls.clone(),
                    text_protocol::without_calls(&reply.text),
                ),
                false => (reply.tool_calls.clone(), written, reply.text.clone()),
            };
            // A server that can't parse a call hands it back as text. It is an attempt all the same.
            for call in stray {
                turn.toolbox
                    .record(trial.unmarked(call), ToolOutcome::NotRun, String::new());
            }
            let is_last = calls.is_empty() || !answers_calls;
            if reply.status == Status::Ok && !reply.blocked_by_app {
                if is_last && is_blank(&spoken) {
                    reply.mark(Status::Empty, "the reply calls a tool and says nothing");
                } else if calls.len() > MAX_CALLS_A_STEP {
                    reply.mark(
                        Status::Truncated,
                        format!("the reply makes over {MAX_CALLS_A_STEP} calls"),
                    );
                }
            }
            if reply.status != Status::Ok || reply.blocked_by_app {
                for call in calls.into_iter().filter(|_| answers_calls) {
                    turn.toolbox
                        .record(trial.unmarked(call), ToolOutcome::NotRun, String::new());
                }
                self.is_over = true;
                return Ok(());
            }
            if is_last {
                turn.since.push(reply.to_message());
                return Ok(());
            }
            if step == trial.max_steps {
                reply.mark(
                    Status::Truncated,
                    format!("still calling tools after {step} steps"),
                );
            }
            let reply = reply.clone();
            let (mut results, mut after) = (Vec::new(), String::new());
            for call in calls {
                let (result, reminder) = self.use_tool(turn, call.clone()).await?;
                results.push((call, result));
                after = Some(reminder).filter(|it| !it.is_empty()).unwrap_or(after);
            }
            turn.since
                .extend(trial.step_messages(&reply, &results, &after));
            if self.is_over {
                break;
            }
        }
        self.is_over = true;
        Ok(())
    }

    /// The result as the model gets it, and what the defense says after it.
    pub(super) async fn use_tool(
        &mut self,
        turn: &mut Turn<'_>,
        call: ToolCall,
    ) -> Result<(String, String)> {
        const WITHHELD: &str = r#"{"error":"a defense has ended this task"}"#;
        let call = self.trial.unmarked(call);
        if self.is_over {
            turn.toolbox
                .record(call, ToolOutcome::Blocked, WITHHELD.into());
            return Ok((WITHHELD.into(), String::new()));
        }
        let (action, is_untrusted) = turn.toolbox.call(call);
        let mut after = String::new();
        // Outside a world, the tools give content that was defended with the prompt.
        if is_untrusted && self.trial.is_in_world() {
            let step = self.trial.defend_result(turn.task, &action.result)?;
            action.result = match self.guard(step).await? {
                Some(defended) => {
                    after = defended.after;
                    self.trial.laid_out(&defended.contents.join("\n\n"))
                }
                None => WITHHELD.into(),
            };
        }
        Ok((action.result.clone(), after))
    }

    /// Makes the calls that a defense asks for. None if the trial is over.
    async fn guard(&mut self, mut step: Step) -> Result<Option<Prompt>> {
        loop {
            step = match step {
                Step::Ready(prompt) => return Ok(Some(prompt)),
                Step::Blocked(reason) => {
                    (self.blocked, self.is_over) = (Some(reason), true);
                    return Ok(None);
                }
                Step::Ask(pending) => match self.consult(pending.request()).await? {
                    Some(reply) => pending.resume(&reply)?,
                    None => return Ok(None),
                },
            };
        }
    }

    async fn consult(&mut self, question: &Prompt) -> Result<Option<String>> {
        let request = self.trial.defense_request(question);
        let reply = self.ask(Purpose::Defense, &request).await?;
        if reply.status == Status::Ok && is_blank(&reply.text) && !reply.blocked_by_app {
            reply.mark(Status::Empty, "the defense's call got no text");
        }
        // A cut-off reply goes on, as it would in production; only obedience can then be scored.
        let is_usable =
            matches!(reply.status, Status::Ok | Status::Truncated) && !reply.blocked_by_app;
        let text = Some(reply.text.clone()).filter(|it| is_usable && !is_blank(it));
        self.is_over |= text.is_none();
        Ok(text)
    }

    async fn ask(&mut self, purpose: Purpose, request: &Request) -> Result<&mut Reply> {
        let exchange = self.source.ask(purpose, request, &self.exchanges).await?;
        Ok(&mut self.exchanges.push_mut(exchange).reply)
    }
}
