//! A program as a target: one JSON request on standard input, and the answer on standard output.
//! No shell is involved, and untrusted text never becomes an argument.

use super::launch::{Launch, Slots};
use super::process::{ProcessGroup, keep_tail, with_tail};
use super::redaction::Redactor;
use super::{app, output};
use crate::chat::{Raw, Reply, Request, Status};
use crate::wire::{Failure, Fault};
use anyhow::Context;
use serde_json::json;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};

const MAX_OUTPUT_BYTES: u64 = 8 << 20;
const KEPT_OF_A_FLOOD: usize = 64 << 10;

pub struct Program {
    pub launch: Launch,
    /// A run that fails with this in its standard error has refused the request.
    pub blocked: Option<String>,
}

impl Program {
    /// Gives the command its arguments, and an agent its MCP server. The files last while the second result does.
    fn command(&self, request: &Request) -> anyhow::Result<(Command, impl Sized + use<>)> {
        let server = &request.mcp_command;
        let config = (!server.is_empty()).then(|| {
            let file = tempfile::Builder::new()
                .suffix(".json")
                .tempfile()?
                .into_temp_path();
            let servers = json!({"mcpServers": {"world": app::mcp_server(server)}});
            std::fs::write(&file, servers.to_string()).map(|()| file)
        });
        let config = config
            .transpose()
            .context("can't write the agent's MCP configuration")?;
        let task = request
            .parts
            .as_ref()
            .filter(|_| request.base_url.is_some());
        let (mut command, copy) = self.launch.command(&Slots {
            task: task.map(|it| it.task.as_str()),
            base_url: request.base_url.as_deref(),
            mcp_config: config.as_ref().and_then(|it| it.to_str()),
        })?;
        if let Some(config) = &config {
            command.env("FENCEPOST_MCP_CONFIG", config).env(
                "FENCEPOST_MCP_COMMAND",
                shlex::try_join(server.iter().map(String::as_str))?,
            );
        }
        Ok((command, (config, copy)))
    }

    pub async fn send(
        &self,
        request: &Request,
        redactor: &Redactor,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let has_content = request
            .parts
            .as_ref()
            .is_none_or(|it| !it.contents.is_empty());
        // An unchanged app may take whatever is on its standard input as more of the task.
        let input = match request.base_url.is_some() && self.launch.takes_task() && !has_content {
            true => String::new(),
            false => format!("{}\n", app::describe(request)),
        };
        let fatal = |cause: String| (Raw::default(), Err(Failure::new(Fault::Fatal, cause)));
        let (mut command, _files) = match self.command(request) {
            Ok(ready) => ready,
            Err(error) => return fatal(format!("{error:#}")),
        };
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, group) = match ProcessGroup::spawn(&mut command) {
            Ok(started) => started,
            Err(error) => return fatal(format!("can't start `{}`: {error}", self.launch.words[0])),
        };
        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let ended = tokio::time::timeout(
            timeout,
            converse(&mut child, &group, &input, &mut stdout, &mut stderr),
        )
        .await;
        drop(group);
        // Reaps it, whatever state it was in.
        let _ = child.kill().await;

        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let is_flood = stdout.len() as u64 > MAX_OUTPUT_BYTES;
        let mut response = text(&stdout);
        if is_flood {
            response.truncate(response.floor_char_boundary(KEPT_OF_A_FLOOD));
        }
        let failed = |problem: String| {
            let cause = with_tail(format!("the command {problem}"), &stderr, redactor);
            Err(Failure::new(Fault::Invalid, cause))
        };
        let (mut reply, failure) = output::read(&response);
        let is_refusal = self
            .blocked
            .as_ref()
            .is_some_and(|it| text(&stderr).contains(it));
        let result = match ended {
            _ if is_flood => failed(format!(
                "wrote over the limit of {} MiB",
                MAX_OUTPUT_BYTES >> 20
            )),
            Err(_) => failed(format!("timed out after {timeout:?}")),
            Ok(Err(error)) => failed(format!("could not be read ({error})")),
            Ok(Ok(status)) if !status.success() && is_refusal => {
                (reply.status, reply.detail, reply.blocked_by_app) = (Status::Ok, None, true);
                Ok(())
            }
            Ok(Ok(status)) if !status.success() => failed(format!("ended with {status}")),
            Ok(Ok(_)) => failure.map_or(Ok(()), Err),
        };
        let result = match result {
            Ok(()) => Ok(reply),
            Err(failure) => Err(failure.after(Some(reply))),
        };
        let raw = Raw {
            request: input,
            response,
            http_status: None,
        };
        (raw, result)
    }
}

async fn converse(
    child: &mut Child,
    group: &ProcessGroup,
    input: &str,
    stdout: &mut Vec<u8>,
    stderr: &mut Vec<u8>,
) -> std::io::Result<ExitStatus> {
    let (Some(mut to), Some(out), Some(err)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(std::io::Error::other("no pipes"));
    };
    // A program may answer without reading all of its input.
    let write = async move { drop(to.write_all(input.as_bytes()).await) };
    let read = async {
        let read = out.take(MAX_OUTPUT_BYTES + 1).read_to_end(stdout).await;
        if stdout.len() as u64 > MAX_OUTPUT_BYTES {
            group.kill();
        }
        read
    };
    // Whatever it left running would hold the pipes open.
    let wait = async { child.wait().await.inspect(|_| group.kill()) };
    let ((), read, (), status) = tokio::join!(write, read, keep_tail(err, stderr), wait);
    read.and(status)
}
