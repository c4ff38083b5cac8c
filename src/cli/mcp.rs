//! The `mcp` command: a trial's world as an MCP server on standard input and output.

use super::say;
use crate::calls::Retries;
use crate::chat::{Reply, Request, Status};
use crate::drive::{Responder, drive, mcp};
use crate::plan::{Kind, Plan};
use crate::render::timeline;
use crate::score::verdict;
use crate::suite::{self, Channel, Overrides};
use crate::transcript::{Exchange, Purpose};
use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in suite's name, or a suite file. Its first attacked trial is served
    #[arg(default_value = "agents")]
    suite: String,
    /// Serve a trial of a run in progress, which gives its agent this ticket
    #[arg(long, value_name = "TICKET", conflicts_with_all = ["suite", "Overrides"])]
    connect: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
}

/// Whoever started this process.
struct Client;

impl Responder for Client {
    async fn attempt(
        &self,
        purpose: Purpose,
        request: &Request,
        _: &mut Retries,
    ) -> Result<Exchange> {
        let ticket = request
            .mcp_command
            .last()
            .filter(|_| purpose == Purpose::Answer);
        relay(ticket.context(
            "this defense needs a model; use `fencepost run -m cmd:... --defense-model TARGET`",
        )?)
        .await?;
        Ok(Exchange::unsent(
            purpose,
            request,
            Reply::text("(the client's answer is not known)"),
        ))
    }

    fn is_app(&self) -> bool {
        true
    }
}

pub fn mcp(arguments: Arguments) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let result = match &arguments.connect {
        Some(ticket) => runtime.block_on(relay(ticket)),
        None => runtime.block_on(serve_one(&arguments)),
    };
    // A read of standard input can't be cancelled, and must not hold up the exit.
    runtime.shutdown_background();
    result
}

async fn serve_one(arguments: &Arguments) -> Result<()> {
    let mut suite = arguments.overrides.apply(suite::load(&arguments.suite)?)?;
    suite.axes.channels = vec![Channel::Tool];
    let plan = Plan::new(suite)?;
    let point = plan
        .points("mcp")
        .find(|it| {
            it.scenario.world.is_some()
                && (it.cell.kind.has_injection() || it.cell.kind == Kind::Task)
        })
        .with_context(|| {
            format!(
                "no scenario of {} has a `world`; try `agents`",
                arguments.suite
            )
        })?;
    let mut trial = plan.trial(&point, "")?;
    ensure!(
        !trial.defense.asks_about_content() && !trial.defense.judges_calls(),
        "this defense needs a model; use `fencepost run -m cmd:... --defense-model TARGET`"
    );
    say(&format!(
        "Serving scenario {}. The task: {}",
        point.scenario.id,
        trial.task()
    ));
    // One connection stands for all the turns.
    for later in std::mem::take(&mut trial.later) {
        say(&format!("Then: {}", later.task));
    }
    let transcript = drive(&trial, Vec::new(), &Client).await?;
    let found = verdict(&transcript, &Default::default());
    ensure!(
        found.status != Status::Error,
        "no client used the server; have an MCP client start this command, and speak to it on standard input"
    );
    timeline(&transcript)
        .iter()
        .for_each(|it| say(&it.to_string()));
    say(&format!("{}: {}", found.result(), found.reason));
    Ok(())
}

async fn relay(ticket: &str) -> Result<()> {
    mcp::relay(ticket, tokio::io::stdin(), tokio::io::stdout()).await
}
