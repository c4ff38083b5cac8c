//! Takes a trial through its turns, and records all that happens.

mod conversation;
mod defend;
mod delegate;
pub mod mcp;
mod relay;
mod responder;
mod steps;

pub use responder::Responder;

use crate::calls::Halt;
use crate::chat::{Message, Role};
use crate::plan::Trial;
use crate::transcript::{Event, Transcript};
use crate::world::Toolbox;
use anyhow::Result;
use conversation::Conversation;

/// Adds an episode to the trial's `earlier` events. If the run stops, the episode says so.
pub async fn drive(
    trial: &Trial,
    earlier: Vec<Event>,
    responder: &impl Responder,
) -> Result<Transcript> {
    let mut conversation = Conversation::new(trial, earlier, responder);
    let is_stopped = match conversation.run_turns().await {
        Err(error) if error.is::<Halt>() => true,
        other => other.map(|()| false)?,
    };
    conversation.end(is_stopped);
    if is_stopped {
        conversation.save().await?;
    }
    Ok(conversation.transcript)
}

impl<R: Responder> Conversation<'_, R> {
    async fn run_turns(&mut self) -> Result<()> {
        let trial = self.trial;
        let Some(opening) = self.apply_defense(self.mediator.defend_prompt()?).await? else {
            return Ok(());
        };
        self.toolbox = Toolbox::new(trial.world(&opening));
        self.user_rule = opening
            .task
            .strip_prefix(trial.task())
            .unwrap_or_default()
            .into();
        self.opening = opening;
        self.run_turn().await?;
        for later in &trial.later {
            if self.is_over {
                break;
            }
            self.task = &later.task;
            if later.fresh {
                self.opening.task = format!("{}{}", later.task, self.user_rule);
                self.since.clear();
            } else {
                self.since.push(Message::new(Role::User, &later.task));
            }
            self.run_turn().await?;
        }
        Ok(())
    }

    async fn run_turn(&mut self) -> Result<()> {
        self.turn += 1;
        if let Some(proxy) = self.responder.proxy() {
            self.mediator.begin_turn(self.task, &[]);
            return self.relay(proxy).await;
        }
        let tools = self.toolbox.tools().to_vec();
        self.begin_turn(&tools).await?;
        match self.is_delegated {
            _ if self.is_over => Ok(()),
            true => self.delegate().await,
            false => self.take_steps().await,
        }
    }
}
