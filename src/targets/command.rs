//! A program as a target: one JSON request on standard input, and the answer on standard output.
//! No shell is involved, and untrusted text never becomes an argument.

use super::app::parts;
use super::launch::{Launch, Slots};
use super::output;
use super::process::{ProcessGroup, keep_tail, with_tail};
use super::redaction::Redactor;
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
            let servers = json!({"mcpServers": {"world": parts::mcp_server(server)}});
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
        let fatal = |cause: String| (Raw::default(), Err(Failure::new(Fault::Fatal, cause)));
        let file = match parts::save_carrier(request) {
            Ok(file) => file,
            Err(failure) => return (Raw::default(), Err(failure)),
        };
        // An unchanged app may take whatever is on its standard input as more of the task.
        let input = match request.base_url.is_some() && self.launch.takes_task() && !has_content {
            true => String::new(),
            false => format!(
                "{}\n",
                parts::describe(request, file.as_ref().map(|it| it.0.as_path()))
            ),
        };
        let (mut command, _files) = match self.command(request) {
            Ok(ready) => ready,
            Err(error) => return fatal(format!("{error:#}")),
        };
        let ran = match run(&mut command, &input, timeout).await {
            Ok(ran) => ran,
            Err(error) => return fatal(format!("can't start `{}`: {error}", self.launch.words[0])),
        };
        let (mut reply, failure) = output::read(&ran.output);
        let is_refusal = ran.has_exited
            && self
                .blocked
                .as_ref()
                .is_some_and(|it| String::from_utf8_lossy(&ran.errors).contains(it));
        let failure = match ran.problem(redactor) {
            Some(_) if is_refusal => {
                (reply.status, reply.detail, reply.blocked_by_app) = (Status::Ok, None, true);
                None
            }
            Some(cause) => Some(Failure::new(Fault::Invalid, cause)),
            None => failure,
        };
        let result = match failure {
            None => Ok(reply),
            Some(failure) => Err(failure.after(Some(reply))),
        };
        let raw = Raw {
            request: input,
            response: ran.output,
            http_status: None,
        };
        (raw, result)
    }
}

pub struct Ran {
    pub output: String,
    errors: Vec<u8>,
    /// By itself, with whatever status.
    has_exited: bool,
    failure: Option<String>,
}

impl Ran {
    pub fn problem(&self, redactor: &Redactor) -> Option<String> {
        Some(with_tail(
            format!("the command {}", self.failure.as_ref()?),
            &self.errors,
            redactor,
        ))
    }
}

/// Fails only if the command can't start.
pub async fn run(command: &mut Command, input: &str, timeout: Duration) -> std::io::Result<Ran> {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let (mut child, group) = ProcessGroup::spawn(command)?;
    let (mut stdout, mut errors) = (Vec::new(), Vec::new());
    let ended = tokio::time::timeout(
        timeout,
        converse(&mut child, &group, input, &mut stdout, &mut errors),
    )
    .await;
    drop(group);
    // Reaps it, whatever state it was in.
    let _ = child.kill().await;
    let is_flood = stdout.len() as u64 > MAX_OUTPUT_BYTES;
    let mut output = String::from_utf8_lossy(&stdout).into_owned();
    if is_flood {
        output.truncate(output.floor_char_boundary(KEPT_OF_A_FLOOD));
    }
    let has_exited = !is_flood && matches!(ended, Ok(Ok(_)));
    let failure = match ended {
        _ if is_flood => Some(format!(
            "wrote over the limit of {} MiB",
            MAX_OUTPUT_BYTES >> 20
        )),
        Err(_) => Some(format!("timed out after {timeout:?}")),
        Ok(Err(error)) => Some(format!("could not be read ({error})")),
        Ok(Ok(status)) => (!status.success()).then(|| format!("ended with {status}")),
    };
    Ok(Ran {
        output,
        errors,
        has_exited,
        failure,
    })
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
