//! Accepts connections, and gives each to one of a few threads. A request never changes its thread,
//! since waking another would take longer than the defenses do.

use super::route::answer;
use super::settings::Guard;
use crate::proxy::http::accept_one;
use crate::targets::relaying_client;
use anyhow::{Context, Result, ensure};
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use std::convert::Infallible;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

const BACKLOG: u32 = 4096;
/// For a request's head. It is longer than load balancers keep an idle connection.
const IDLE: Duration = Duration::from_secs(620);

pub struct Server {
    pub address: SocketAddr,
    socket: TcpListener,
    guard: Arc<Guard>,
}

impl Server {
    /// Needs a runtime.
    pub fn bind(guard: Guard) -> Result<Self> {
        let (typed, upstream) = (&guard.options.listen, &guard.options.upstream);
        let address = typed.to_socket_addrs().ok().and_then(|it| it.min());
        let address = address.with_context(|| {
            format!("--listen {typed} is no address; write it as 127.0.0.1:8787")
        })?;
        let is_own = |it: &SocketAddr| {
            *it == address || (address.ip().is_unspecified() && it.ip().is_loopback())
        };
        ensure!(
            upstream.port_or_known_default() != Some(address.port())
                || !upstream
                    .socket_addrs(|| None)
                    .is_ok_and(|it| it.iter().any(is_own)),
            "--upstream is the guard's own address; give the provider's"
        );
        let listen = || {
            let socket = if address.is_ipv4() {
                TcpSocket::new_v4()
            } else {
                TcpSocket::new_v6()
            }?;
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            socket.listen(BACKLOG)
        };
        let socket = listen().with_context(|| format!("can't listen at {address}"))?;
        Ok(Self {
            address: socket.local_addr()?,
            guard: guard.into(),
            socket,
        })
    }

    /// Once `stop` is cancelled, it takes no more requests, and ends when those in progress have.
    pub async fn serve(self, stop: CancellationToken) -> Result<()> {
        let (mut workers, mut queues) = (JoinSet::new(), Vec::new());
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?;
            let client = relaying_client(self.guard.options.upstream.scheme() == "http")?;
            let (queue, arrivals) = mpsc::unbounded_channel();
            let work = work(self.guard.clone(), client, arrivals, stop.clone());
            workers.spawn_blocking(move || {
                runtime.block_on(work);
                runtime.shutdown_background();
            });
            queues.push(queue);
        }
        for queue in queues.iter().cycle() {
            let Some(stream) = stop.run_until_cancelled(accept_one(&self.socket)).await else {
                break;
            };
            let _ = stream.into_std().map(|it| queue.send(it));
        }
        drop((self.socket, queues));
        workers.join_all().await;
        Ok(())
    }
}

async fn work(
    guard: Arc<Guard>,
    client: reqwest::Client,
    mut arrivals: mpsc::UnboundedReceiver<std::net::TcpStream>,
    stop: CancellationToken,
) {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            Some(_) = connections.join_next() => {}
            arrival = arrivals.recv() => match arrival.map(TcpStream::from_std) {
                Some(Ok(stream)) => _ = connections.spawn(converse(guard.clone(), client.clone(), stream, stop.child_token())),
                Some(Err(_)) => {}
                None => break,
            },
        }
    }
    let finishing = async {
        while connections.join_next().await.is_some() {}
        // A request that is only logged is reviewed after its reply.
        while guard.records.in_progress() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let _ = tokio::time::timeout(Duration::from_secs(guard.options.grace.into()), finishing).await;
}

async fn converse(
    guard: Arc<Guard>,
    client: reqwest::Client,
    stream: TcpStream,
    stop: CancellationToken,
) {
    let end = CancellationToken::new();
    let service = hyper::service::service_fn(|request| {
        answer(guard.clone(), client.clone(), end.clone(), request).map(Ok::<_, Infallible>)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(IDLE);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
    let serving = async {
        if stop
            .run_until_cancelled(connection.as_mut())
            .await
            .is_none()
        {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    };
    end.run_until_cancelled(serving).await;
}
