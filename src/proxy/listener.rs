//! The proxy's HTTP server. It checks each request, and hands model calls to the trial in progress.

use super::call::{Arrival, ModelCall, Response};
use super::http::{
    BODY_HEADERS, BROKEN_OFF, Body, CONNECTION_HEADERS, KEY_HEADERS, MAX_REQUEST_BYTES, SILENCE,
    accept_one, object_in, read, text_of, whole_body, with_head,
};
use super::upstream::Upstream;
use crate::chat::Relayed;
use crate::wire::served::{Framing, Route};
use anyhow::{Context, Result};
use futures_util::{FutureExt, StreamExt, stream};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::{Frame, Incoming};
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use serde_json::Value;
use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::timeout;

/// Its connections end when it is dropped.
pub struct Listener {
    pub address: SocketAddr,
    token: String,
    state: Arc<State>,
    _accepting: JoinSet<()>,
}

struct State {
    /// Hashes, which compare in constant time.
    tokens: Vec<blake3::Hash>,
    upstream: Arc<Upstream>,
    /// None before the first trial, and closed between two.
    trial: Mutex<Option<mpsc::Sender<Arrival>>>,
}

impl Listener {
    /// It takes `tokens` besides its own.
    pub async fn bind(
        address: Option<SocketAddr>,
        tokens: Vec<String>,
        upstream: Arc<Upstream>,
    ) -> Result<Self> {
        let address = address.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        let socket = TcpListener::bind(address).await;
        let socket = socket.with_context(|| format!("the proxy can't listen at {address}"))?;
        let token = format!("fencepost-{:032x}", rand::random::<u128>());
        let state = Arc::new(State {
            tokens: Vec::from_iter(
                tokens
                    .iter()
                    .chain([&token])
                    .map(|it| blake3::hash(it.as_bytes())),
            ),
            upstream,
            trial: Mutex::default(),
        });
        let (address, mut accepting) = (socket.local_addr()?, JoinSet::new());
        accepting.spawn(accept(socket, state.clone()));
        Ok(Self {
            address,
            token,
            state,
            _accepting: accepting,
        })
    }

    pub fn base_url(&self) -> String {
        format!("http://{}/{}", self.address, self.token)
    }

    pub fn begin_trial(&self) -> mpsc::Receiver<Arrival> {
        let (sender, arrivals) = mpsc::channel(1);
        *self
            .state
            .trial
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = Some(sender);
        arrivals
    }
}

async fn accept(socket: TcpListener, state: Arc<State>) {
    let mut connections = JoinSet::new();
    loop {
        let stream = accept_one(&socket).await;
        while connections.try_join_next().is_some() {}
        let state = state.clone();
        let service =
            hyper::service::service_fn(move |it| state.clone().serve(it).map(Ok::<_, Infallible>));
        connections.spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

impl State {
    async fn serve(self: Arc<Self>, request: hyper::Request<Incoming>) -> hyper::Response<Body> {
        let (head, body) = request.into_parts();
        let admitted = self.admit(&head);
        // A client that is still sending would see a broken pipe, and not our error.
        let limit = admitted.as_ref().map_or(0, |_| MAX_REQUEST_BYTES);
        let bytes = read(body, limit).await;
        let text = bytes.and_then(|it| text_of(&it, &head.headers, limit));
        let Some((path, query)) = admitted else {
            return plain(Response::error(
                401,
                "this proxy wants its token, in the path or as the API key; see docs/scan.md",
            ));
        };
        let Some(route) = Route::find(head.method.as_str(), path) else {
            let asked = format!("{} {}", head.method, &path[..path.floor_char_boundary(200)]);
            let refusal = Response::error(404, &format!("the proxy doesn't serve {asked}"));
            self.tell(Arrival::Unknown(asked)).await;
            return plain(refusal);
        };
        let parsed = text.and_then(|text| match route.is_get {
            true => Ok((None, Value::Null)),
            false => object_in(&text).map(|body| (Some(text), body)),
        });
        let (text, body) = match parsed {
            Ok(parsed) => parsed,
            Err((status, cause)) => {
                let refusal = Response::error(status, &cause);
                // An app that hangs up has lost no reply that it wanted.
                if route.is_model_call && cause != BROKEN_OFF {
                    self.tell(Arrival::Unreadable(cause)).await;
                }
                return plain(refusal);
            }
        };
        let is_kept = |name: &str| {
            !KEY_HEADERS.contains(&name)
                && !CONNECTION_HEADERS.contains(&name)
                && !BODY_HEADERS.contains(&name)
        };
        let headers = head.headers.iter().filter(|it| is_kept(it.0.as_str()));
        let headers =
            headers.filter_map(|(name, it)| Some((name.to_string(), it.to_str().ok()?.into())));
        let framing = Framing::of(&route, &query, &body);
        let takes_comments = framing.takes_comments(route.protocol);
        let (answer, answered) = oneshot::channel();
        let sent = Relayed {
            path: route.path.clone(),
            query,
            headers: headers.collect(),
            body: text,
            is_model_call: route.is_model_call,
        };
        let call = Box::new(ModelCall {
            route,
            sent,
            body,
            framing,
            answer,
        });
        let unclaimed = match call.route.is_model_call {
            true => self.tell(Arrival::Call(call)).await,
            false => Some(Arrival::Call(call)),
        };
        if let Some(Arrival::Call(call)) = unclaimed {
            let follows_a_trial = self.trial().is_some();
            self.upstream.forward(*call, follows_a_trial).await;
        }
        answer_when_ready(answered, takes_comments).await
    }

    /// The path and the query without the token; None if the request has none.
    fn admit<'a>(&self, head: &'a Parts) -> Option<(&'a str, String)> {
        let is_token = |it: &str| self.tokens.contains(&blake3::hash(it.as_bytes()));
        let pairs = head.uri.query().unwrap_or_default().split('&');
        let (keys, query): (Vec<_>, Vec<_>) = pairs.partition(|it| it.starts_with("key="));
        let path = head.uri.path();
        let first = path
            .trim_start_matches('/')
            .split('/')
            .next()
            .unwrap_or_default();
        if is_token(first) {
            return Some((
                &path.trim_start_matches('/')[first.len()..],
                query.join("&"),
            ));
        }
        let in_headers = KEY_HEADERS
            .iter()
            .filter_map(|it| head.headers.get(*it)?.to_str().ok());
        let mut shown = in_headers
            .filter_map(|it| it.rsplit(' ').next())
            .chain(keys.iter().map(|it| &it[4..]));
        shown.any(is_token).then(|| (path, query.join("&")))
    }

    fn trial(&self) -> Option<mpsc::Sender<Arrival>> {
        self.trial
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Gives it back if no trial is in progress.
    async fn tell(&self, arrival: Arrival) -> Option<Arrival> {
        match self.trial() {
            Some(trial) => trial.send(arrival).await.err().map(|it| it.0),
            None => Some(arrival),
        }
    }
}

async fn answer_when_ready(
    answered: oneshot::Receiver<Response>,
    takes_comments: bool,
) -> hyper::Response<Body> {
    let mut answered =
        answered.map(|it| it.unwrap_or_else(|_| Response::failed("the trial has ended")));
    if !takes_comments {
        return plain(answered.await);
    } else if let Ok(response) = timeout(SILENCE, &mut answered).await {
        return plain(response);
    }
    let comment = || ":\n\n".to_owned();
    let rest = stream::unfold(Some(answered), move |waiting| async move {
        let mut waiting = waiting?;
        Some(match timeout(SILENCE, &mut waiting).await {
            Err(_) => (comment(), Some(waiting)),
            Ok(response) if response.status == 200 => (response.body, None),
            Ok(error) => (
                format!(
                    "event: error\ndata: {}\n\n",
                    error.body.replace(['\r', '\n'], " ")
                ),
                None,
            ),
        })
    });
    let frames = stream::iter([comment()])
        .chain(rest)
        .map(|it| Ok(Frame::data(it.into())));
    with_head(
        200,
        Framing::Events.content_type(),
        StreamBody::new(frames).boxed_unsync(),
    )
}

fn plain(response: Response) -> hyper::Response<Body> {
    with_head(
        response.status,
        response.content_type,
        whole_body(response.body),
    )
}
