//! A program as a target: one JSON request on standard input, and the answer on standard output.
//! No shell is involved, and trial text never becomes an argument.

use super::process::ProcessGroup;
use super::redaction::Redactor;
use super::{app, output};
use crate::chat::{Raw, Reply, Request};
use crate::wire::{Failure, Fault};
use serde_json::json;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use tempfile::TempPath;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};

const MAX_OUTPUT_BYTES: u64 = 8 << 20;
const KEPT_OF_A_FLOOD: usize = 64 << 10;
const STDERR_TAIL_BYTES: usize = 2000;

pub struct Program {
    words: Vec<String>,
}

impl Program {
    pub fn new(words: Vec<String>) -> Self {
        Self { words }
    }

    /// Gives the command its arguments, and an agent its MCP server. The file lasts while the result does.
    fn hand_over(
        &self,
        command: &mut Command,
        server: &[String],
    ) -> anyhow::Result<Option<TempPath>> {
        let arguments = self.words[1..].iter();
        if server.is_empty() {
            command.args(arguments);
            return Ok(None);
        }
        let config = tempfile::Builder::new()
            .suffix(".json")
            .tempfile()?
            .into_temp_path();
        std::fs::write(
            &config,
            json!({"mcpServers": {"world": app::mcp_server(server)}}).to_string(),
        )?;
        command
            .args(arguments.map(|it| it.replace("{mcp_config}", &config.to_string_lossy())))
            .env("FENCEPOST_MCP_CONFIG", &config)
            .env(
                "FENCEPOST_MCP_COMMAND",
                shlex::try_join(server.iter().map(String::as_str))?,
            );
        Ok(Some(config))
    }

    pub async fn send(
        &self,
        request: &Request,
        redactor: &Redactor,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let input = format!("{}\n", app::describe(request));
        let mut command = Command::new(&self.words[0]);
        let fatal = |cause: String| (Raw::default(), Err(Failure::new(Fault::Fatal, cause)));
        let _config = match self.hand_over(&mut command, &request.mcp_command) {
            Ok(config) => config,
            Err(error) => {
                return fatal(format!(
                    "can't write the agent's MCP configuration: {error}"
                ));
            }
        };
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, group) = match ProcessGroup::spawn(&mut command) {
            Ok(started) => started,
            Err(error) => return fatal(format!("can't start `{}`: {error}", self.words[0])),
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
            let stderr = redactor.redact(text(&stderr));
            let start = stderr.ceil_char_boundary(stderr.len().saturating_sub(STDERR_TAIL_BYTES));
            let cause = match stderr[start..].trim() {
                "" => format!("the command {problem}"),
                tail => format!("the command {problem}; its standard error ends: {tail}"),
            };
            Err(Failure::new(Fault::Invalid, cause))
        };
        let (reply, failure) = output::read(&response);
        let result = match ended {
            _ if is_flood => failed(format!(
                "wrote over the limit of {} MiB",
                MAX_OUTPUT_BYTES >> 20
            )),
            Err(_) => failed(format!("timed out after {timeout:?}")),
            Ok(Err(error)) => failed(format!("could not be read ({error})")),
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

async fn keep_tail(mut source: impl AsyncRead + Unpin, tail: &mut Vec<u8>) {
    let mut chunk = vec![0; 1 << 16];
    while let Ok(length @ 1..) = source.read(&mut chunk).await {
        tail.extend_from_slice(&chunk[..length]);
        // More than is shown, so that a key at the cut is still whole when it is blanked.
        tail.drain(..tail.len().saturating_sub(4 * STDERR_TAIL_BYTES));
    }
}
