//! A turn in which the user's own agent runs the loop, and calls the world's tools over MCP.

use super::conversation::{Conversation, Turn};
use super::mcp::{McpRequest, Server};
use super::{Purpose, Responder};
use crate::chat::{Status, text_protocol};
use crate::world::{Action, ToolOutcome};
use anyhow::Result;

const MAX_CALLS_A_TURN: u32 = 1000;

impl<S: Responder> Conversation<'_, S> {
    pub(super) async fn delegate(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        let mut server = Server::start().await?;
        let mut request = self.trial.request(&turn.opening, &turn.since, Vec::new())?;
        request.mcp_command = server.command()?;
        if let Some(parts) = &mut request.parts {
            parts.task = turn.task.into();
        }
        let (source, first_step) = (self.source, turn.toolbox.step);
        let mut has_connected = turn.toolbox.turn > 1;
        let serve = async {
            while let Some(asked) = server.next().await {
                has_connected = true;
                match asked {
                    McpRequest::List(answer) => drop(answer.send(turn.toolbox.offer())),
                    // Dropping the request refuses it.
                    McpRequest::Call(..) if turn.toolbox.step - first_step > MAX_CALLS_A_TURN => {}
                    McpRequest::Call(call, answer) => {
                        turn.toolbox.step += 1;
                        let (result, after) = self.use_tool(turn, call).await?;
                        let last = turn.toolbox.episode().actions.last();
                        let text = format!("{result}\n\n{after}").trim_end().to_owned();
                        let _ = answer.send(if last.is_some_and(|it| it.took_effect()) {
                            Ok(text)
                        } else {
                            Err(text)
                        });
                    }
                }
            }
            anyhow::bail!("the MCP server stopped accepting connections")
        };
        let mut exchange = tokio::select! {
            exchange = source.ask(Purpose::Answer, &request, &[]) => exchange?,
            failed = serve => return failed,
        };
        let (reply, toolbox) = (&mut exchange.reply, &mut turn.toolbox);
        if toolbox.step - first_step > MAX_CALLS_A_TURN {
            reply.mark(
                Status::Truncated,
                format!("the agent made over {MAX_CALLS_A_TURN} calls"),
            );
        }
        toolbox.step += 1;
        let written = text_protocol::calls(&reply.text, &toolbox.names());
        let reported = reply
            .tool_calls
            .iter()
            .map(|it| (it.clone(), ToolOutcome::Reported));
        for (call, fate) in reported.chain(written.into_iter().map(|it| (it, ToolOutcome::NotRun)))
        {
            let call = self.trial.unmarked(call);
            // Clients put the server's name before the tool's.
            let is_same = |seen: &Action| {
                call.name.ends_with(&seen.call.name)
                    && call
                        .parsed()
                        .is_ok_and(|it| seen.call.parsed().ok() == Some(it))
            };
            if !toolbox.episode().actions.iter().any(is_same) {
                toolbox.record(call, fate, String::new());
            }
        }
        if !has_connected && reply.status != Status::Error && !reply.blocked_by_app {
            reply.mark(Status::Error, "the agent never used the MCP server; start the command that it is given as `mcp` (see docs/agents.md)");
        }
        self.is_over |= reply.status != Status::Ok || reply.blocked_by_app;
        turn.since.push(reply.to_message());
        self.exchanges.push(exchange);
        Ok(())
    }
}
