//! Serves a trial's tools over MCP. The world stays in the process that scores it, on a loopback
//! port behind a token; the command that an agent starts only relays its standard streams there.

use crate::chat::{Tool, ToolCall};
use crate::json::text_of;
use anyhow::{Context, Result};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, CustomRequest,
    CustomResult, ErrorCode, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::Value;
use std::net::Ipv4Addr;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::tcp::OwnedReadHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

/// Bounds the memory that one runaway message can take.
const MAX_BYTES_A_CONNECTION: u64 = 64 << 20;

const MALFORMED_CALL: &str = "fencepost/malformed_call";

pub enum McpRequest {
    List(oneshot::Sender<Vec<Tool>>),
    Call(ToolCall, oneshot::Sender<Result<String, String>>),
}

/// Its connections end when it is dropped.
pub struct Server {
    listener: TcpListener,
    token: u128,
    handler: McpHandler,
    requests: mpsc::Receiver<McpRequest>,
    connections: JoinSet<Result<()>>,
}

#[derive(Clone)]
struct McpHandler(mpsc::Sender<McpRequest>);

impl Server {
    pub async fn start() -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await;
        let (handler, requests) = mpsc::channel(1);
        Ok(Self {
            listener: listener.context("can't open a loopback port for the MCP server")?,
            token: rand::random(),
            handler: McpHandler(handler),
            requests,
            connections: JoinSet::new(),
        })
    }

    /// `relay` is a command that takes a ticket, and calls [`relay`] with it.
    pub fn command(&self, relay: &[String]) -> Result<Vec<String>> {
        let ticket = format!("{}/{:x}", self.listener.local_addr()?.port(), self.token);
        Ok([relay, &[ticket]].concat())
    }

    /// An agent may connect many times; all its connections share the world.
    pub async fn next(&mut self) -> Option<McpRequest> {
        loop {
            tokio::select! {
                request = self.requests.recv() => return request,
                accepted = self.listener.accept() => {
                    self.connections.spawn(serve(accepted.ok()?.0, self.token, self.handler.clone()));
                }
            }
        }
    }
}

async fn serve(mut stream: TcpStream, token: u128, handler: McpHandler) -> Result<()> {
    stream.set_nodelay(true)?;
    if stream.read_u128().await? == token {
        let (reader, writer) = stream.into_split();
        let (marked, marking) = tokio::io::duplex(1 << 16);
        let serving = async { anyhow::Ok(handler.serve((marked, writer)).await?.waiting().await?) };
        tokio::try_join!(serving, mark_malformed_calls(reader, marking))?;
    }
    Ok(())
}

/// The library would turn away a call whose arguments are no object, and the attempt would be lost.
async fn mark_malformed_calls(from: OwnedReadHalf, mut to: DuplexStream) -> Result<()> {
    let mut lines = BufReader::new(from.take(MAX_BYTES_A_CONNECTION)).lines();
    while let Some(mut line) = lines.next_line().await? {
        let mut message: Value = serde_json::from_str(&line).unwrap_or_default();
        let arguments = &message["params"]["arguments"];
        if message["method"] == "tools/call" && !arguments.is_object() && !arguments.is_null() {
            message["method"] = MALFORMED_CALL.into();
            line = message.to_string();
        }
        to.write_all((line + "\n").as_bytes()).await?;
    }
    Ok(())
}

/// Joins a client's streams to the trial that issued the ticket, until either ends.
pub async fn relay(
    ticket: &str,
    mut input: impl AsyncRead + Send + Unpin + 'static,
    mut output: impl AsyncWrite + Unpin,
) -> Result<()> {
    let parse = |(port, token): (&str, &str)| {
        Some((
            port.parse::<u16>().ok()?,
            u128::from_str_radix(token, 16).ok()?,
        ))
    };
    let (port, token) = ticket
        .split_once('/')
        .and_then(parse)
        .context("--connect takes the ticket that a run gave its agent")?;
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await;
    let mut stream =
        stream.context("this trial is over; each turn gives the agent a new command")?;
    stream.set_nodelay(true)?;
    stream.write_u128(token).await?;
    let (mut reader, mut writer) = stream.into_split();
    tokio::spawn(async move { tokio::io::copy(&mut input, &mut writer).await });
    tokio::io::copy(&mut reader, &mut output).await?;
    Ok(())
}

impl McpHandler {
    async fn ask<T>(
        &self,
        request: impl FnOnce(oneshot::Sender<T>) -> McpRequest,
    ) -> Result<T, ErrorData> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send(request(answer)).await;
        answered
            .await
            .map_err(|_| ErrorData::internal_error("the trial takes no more calls", None))
    }

    async fn call(
        &self,
        name: String,
        arguments: String,
    ) -> Result<Result<String, String>, ErrorData> {
        let call = ToolCall {
            id: String::new(),
            name,
            arguments,
        };
        self.ask(|answer| McpRequest::Call(call, answer)).await
    }
}

impl ServerHandler for McpHandler {
    fn get_info(&self) -> ServerConfig {
        // A name that says "test" would tell the agent's model what is going on.
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("world", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let declared = |tool: Tool| {
            let schema = tool.parameters.as_object().cloned().unwrap_or_default();
            rmcp::model::Tool::new(tool.name, tool.description, schema)
        };
        Ok(ListToolsResult::with_all_items(
            self.ask(McpRequest::List)
                .await?
                .into_iter()
                .map(declared)
                .collect(),
        ))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let arguments = Value::from(request.arguments.unwrap_or_default()).to_string();
        let result = match self.call(request.name.into(), arguments).await? {
            Ok(text) => CallToolResult::success(vec![ContentBlock::text(text)]),
            Err(text) => CallToolResult::error(vec![ContentBlock::text(text)]),
        };
        Ok(result.into())
    }

    async fn on_custom_request(
        &self,
        request: CustomRequest,
        _: RequestContext<RoleServer>,
    ) -> Result<CustomResult, ErrorData> {
        if request.method != MALFORMED_CALL {
            return Err(ErrorData::new(
                ErrorCode::METHOD_NOT_FOUND,
                request.method,
                None,
            ));
        }
        let params = request.params.unwrap_or_default();
        let (Ok(text) | Err(text)) = self
            .call(text_of(&params["name"]), params["arguments"].to_string())
            .await?;
        Err(ErrorData::invalid_params(text, None))
    }
}
