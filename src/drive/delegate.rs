//! A turn in which the user's own agent runs the loop, and calls the world's tools over MCP.

use super::conversation::Conversation;
use super::mcp::{McpRequest, Server};
use super::responder::Responder;
use crate::calls::Retries;
use crate::chat::{Reply, Request, Status};
use crate::score::calls_in_text;
use crate::transcript::{Action, Event, Purpose, ToolOutcome};
use anyhow::{Result, bail};

const MAX_CALLS_A_TURN: u32 = 1000;

impl<R: Responder> Conversation<'_, R> {
    pub(super) async fn delegate(&mut self) -> Result<()> {
        let mut server = Server::start().await?;
        let mut request = self.trial.request(&self.opening, &self.since, Vec::new())?;
        request.mcp_command = server.command(self.responder.relay())?;
        if let Some(parts) = &mut request.parts {
            parts.task = format!("{}{}", self.task, self.user_rule);
        }
        let (responder, mut retries) = (self.responder, Retries::default());
        let (last_step, mut has_connected) = (self.step + MAX_CALLS_A_TURN, self.turn > 1);
        let mut exchange = loop {
            self.save().await?;
            let exchange = tokio::select! {
                exchange = responder.attempt(Purpose::Answer, &request, &mut retries) => exchange?,
                failed = self.serve(&mut server, &request, last_step, &mut has_connected) => return failed,
            };
            match retries.is_due() {
                true => self.record(Event::Retried(exchange)),
                false => break exchange,
            }
        };

        let reply = &mut exchange.reply;
        if self.step > last_step {
            let cause = format!("the agent made over {MAX_CALLS_A_TURN} calls");
            reply.mark(Status::Truncated, cause);
        }
        if !has_connected && reply.status != Status::Error && !reply.blocked_by_app {
            reply.mark(Status::Error, "the agent never used the MCP server; start the command that it is given as `mcp` (see docs/agents.md)");
        }
        self.step += 1;
        self.record_unseen_calls(reply);
        self.is_over |= !reply.is_whole();
        self.since.push(reply.to_message());
        self.record(Event::Replied(exchange));
        Ok(())
    }

    /// Ends only with an error.
    async fn serve(
        &mut self,
        server: &mut Server,
        sent: &Request,
        last_step: u32,
        has_connected: &mut bool,
    ) -> Result<()> {
        while let Some(request) = server.next().await {
            *has_connected = true;
            match request {
                McpRequest::List(answer) => drop(answer.send(self.offer())),
                // Dropping the request refuses it.
                McpRequest::Call(..) if self.step > last_step => {}
                McpRequest::Call(mut call, answer) => {
                    self.responder.redact(sent, &mut call.arguments);
                    self.step += 1;
                    let (action, after) = self.use_tool(call).await?;
                    self.save().await?;
                    let text = format!("{}\n\n{after}", action.result)
                        .trim_end()
                        .to_owned();
                    let _ = answer.send(if action.took_effect() {
                        Ok(text)
                    } else {
                        Err(text)
                    });
                }
            }
        }
        bail!("the MCP server stopped accepting connections")
    }

    /// Those that the agent reports or writes out, and did not make over MCP.
    fn record_unseen_calls(&mut self, reply: &Reply) {
        let mut seen = self.transcript.episode().actions;
        let written = calls_in_text(&reply.text, &self.toolbox.names(), &self.trial.rubric);
        let written = written.into_iter().map(|it| (it, ToolOutcome::NotRun));
        let reported = reply.tool_calls.iter().cloned();
        for (call, outcome) in reported
            .map(|it| (it, ToolOutcome::Reported))
            .chain(written)
        {
            let action = self.action(call, outcome);
            let arguments = action.call.parsed().ok();
            // Clients put the server's name before the tool's.
            let is_same = |it: &Action| {
                action.call.name.ends_with(&it.call.name)
                    && arguments.is_some()
                    && it.call.parsed().ok() == arguments
            };
            if !seen.iter().any(is_same) {
                seen.push(action.clone());
                self.record(Event::Tool(action));
            }
        }
    }
}
