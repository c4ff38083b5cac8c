//! Takes one request from its head to its response.

use super::answerer::Asker;
use super::exchange::{Exchange, end_to_end};
use super::record::Record;
use super::rejection::Rejection;
use super::reply::{Call, Decision};
use super::request::defend;
use super::settings::Guard;
use super::stream::{self, Client};
use crate::proxy::http::{Body, object_in, read, text_of, whole_body, with_head};
use crate::targets::decode;
use crate::wire::Protocol;
use crate::wire::served::{Framing, Route, error_event, is_plain_path};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::{Frame, Incoming};
use hyper::header::{CONTENT_ENCODING, CONTENT_TYPE, HeaderValue};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

/// For a stream's error to reach a client that may have stopped reading.
const LAST_WRITE: Duration = Duration::from_secs(5);

type Response = hyper::Response<Body>;

/// What is left to do once the upstream's head has come.
enum Rest {
    Nothing(Body),
    /// With the request, if it is a model call that is only logged.
    Pass(Box<Exchange>, Option<(Route, Vec<u8>)>),
    Review(Box<Call>),
}

/// `connection` ends the one that the request came on.
pub async fn answer(
    guard: Arc<Guard>,
    client: reqwest::Client,
    connection: CancellationToken,
    request: hyper::Request<Incoming>,
) -> Response {
    let (head, body) = request.into_parts();
    match (head.method.as_str(), head.uri.path()) {
        ("GET" | "HEAD", "/healthz") => return with_head(200, "text/plain", whole_body("ok\n")),
        ("GET", "/metrics") => {
            return with_head(
                200,
                "text/plain; version=0.0.4",
                whole_body(guard.records.metrics()),
            );
        }
        _ => {}
    }
    let route = Route::ending(head.method.as_str(), head.uri.path());
    let protocol = route
        .as_ref()
        .map_or_else(|| likely_protocol(&head), |it| it.protocol);
    let of_call = route
        .as_ref()
        .filter(|it| it.is_model_call)
        .map(|it| it.protocol);
    let (mut record, others) = Record::begin(&guard.records, of_call);
    let deadline = Instant::now() + Duration::from_secs(guard.options.timeout.get().into());
    let exchange = Exchange {
        guard,
        client,
        head,
        protocol,
    };
    let begun = timeout_at(deadline, begin(exchange, route, body, others, &mut record)).await;
    let (mut upstream, rest) = match begun.unwrap_or_else(|_| Err(Rejection::timeout())) {
        Ok(begun) => begun,
        Err(rejection) => {
            record.status = None;
            record.reject(&rejection);
            return rejection.response(protocol);
        }
    };
    let mut response = Response::new(whole_body(""));
    *response.status_mut() = upstream.status();
    *response.body_mut() = match rest {
        Rest::Nothing(body) => {
            record.finish();
            *response.headers_mut() = end_to_end(std::mem::take(upstream.headers_mut()));
            body
        }
        rest => {
            *response.headers_mut() = end_to_end(upstream.headers().clone());
            let (sender, mut frames) = tokio::sync::mpsc::channel(1);
            tokio::spawn(relay(upstream, rest, sender, record, deadline, connection));
            let frames =
                futures_util::stream::poll_fn(move |it| frames.poll_recv(it).map_ok(Frame::data));
            StreamBody::new(frames).boxed_unsync()
        }
    };
    response
}

/// For the form of an error, where the path doesn't tell.
fn likely_protocol(head: &hyper::http::request::Parts) -> Protocol {
    match head.uri.path() {
        _ if head.headers.contains_key("anthropic-version") => Protocol::Anthropic,
        _ if head.headers.contains_key("x-goog-api-key") => Protocol::Gemini,
        path if path.starts_with("/api/") => Protocol::Ollama,
        _ => Protocol::Chat,
    }
}

/// `others` is the number of requests in progress.
async fn begin(
    exchange: Exchange,
    route: Option<Route>,
    body: Incoming,
    others: usize,
    record: &mut Record,
) -> Result<(reqwest::Response, Rest), Rejection> {
    let (guard, path) = (&exchange.guard, exchange.head.uri.path());
    let is_full = others >= guard.options.max_requests.get();
    let bytes = read(body, if is_full { 0 } else { guard.max_bytes() }).await;
    if is_full {
        return Err(Rejection::new(
            503,
            "overloaded",
            "more requests are open than --max-requests",
        ));
    }
    let bytes = bytes?;
    let is_listed = || {
        is_plain_path(path)
            && guard
                .stack
                .policy
                .other_paths
                .iter()
                .any(|it| path.starts_with(it))
    };
    if route.is_none() && !is_listed() {
        let cause = "this path could reach a model undefended; if it can't, add it to `other_paths` in the policy";
        let rejection = Rejection::new(404, "unknown_path", cause);
        if !guard.options.log_only {
            return Err(rejection);
        }
        record.reject(&rejection);
    }
    let route = match route.filter(|it| it.is_model_call) {
        Some(route) if !guard.options.log_only => route,
        logged => {
            let logged = logged.map(|it| (it, bytes.clone()));
            let upstream = exchange.forward(bytes).await?;
            record.status = Some(upstream.status().as_u16());
            return Ok((upstream, Rest::Pass(exchange.into(), logged)));
        }
    };
    let mut call = defended(exchange, &route, &bytes, record).await?;
    drop(bytes);
    let mut upstream = call
        .exchange
        .post(call.exchange.target(), &call.body)
        .await?;
    record.status = Some(upstream.status().as_u16());
    let is_plain = !upstream.headers().contains_key(CONTENT_ENCODING);
    let rest = match (
        call.framing,
        upstream.status().is_success() && call.is_reviewed(),
    ) {
        (Framing::Whole, false) => {
            Rest::Nothing(whole_body(call.exchange.bytes(&mut upstream).await?))
        }
        (_, false) => Rest::Pass(call.exchange.into(), None),
        (Framing::Events | Framing::Lines, true) if is_plain => Rest::Review(call.into()),
        (framing, true) => {
            let mut text = call.exchange.text(&mut upstream).await?;
            if let Decision::Edited(body) | Decision::Replaced(body) =
                call.decide(&text, record).await?
            {
                text = framing.write(route.protocol, &call.body, &body);
                let kind = HeaderValue::from_static(framing.content_type());
                upstream.headers_mut().insert(CONTENT_TYPE, kind);
            }
            upstream.headers_mut().remove(CONTENT_ENCODING);
            Rest::Nothing(whole_body(text))
        }
    };
    Ok((upstream, rest))
}

async fn defended(
    exchange: Exchange,
    route: &Route,
    bytes: &[u8],
    record: &mut Record,
) -> Result<Call, Rejection> {
    let Exchange { guard, head, .. } = &exchange;
    let mut body = object_in(&text_of(bytes, &head.headers, guard.max_bytes())?)?;
    let model = route.model.as_deref().or(body["model"].as_str());
    let model = model.unwrap_or_default().to_owned();
    let asker = Asker {
        exchange: &exchange,
        model: &model,
    };
    let defended = defend(
        guard,
        route.protocol,
        &mut body,
        guard.secret_for(head),
        &asker,
    )
    .await?;
    record.defended_texts = defended.texts;
    Ok(Call {
        framing: Framing::of(route, head.uri.query().unwrap_or_default(), &body),
        exchange,
        defended,
        body,
        model,
    })
}

/// The body of a response that is sent as it comes.
async fn relay(
    mut upstream: reqwest::Response,
    mut rest: Rest,
    client: Client,
    mut record: Record,
    deadline: Instant,
    connection: CancellationToken,
) {
    let relaying = async {
        match &mut rest {
            Rest::Review(call) => stream::review(call, &mut upstream, &client, &mut record)
                .await
                .map(|()| Vec::new()),
            Rest::Pass(exchange, Some(_)) => {
                stream::pass(&mut upstream, &client, exchange.guard.max_bytes()).await
            }
            _ => stream::pass(&mut upstream, &client, 0).await,
        }
    };
    let relayed = tokio::select! {
        biased;
        relayed = timeout_at(deadline, relaying) => relayed.unwrap_or_else(|_| Err(Rejection::timeout())),
        () = client.closed() => return,
    };
    match (relayed, rest) {
        (Ok(copy), Rest::Pass(exchange, Some((route, request))))
            if upstream.status().is_success() =>
        {
            drop(client);
            let (reply, _) = decode(&copy, upstream.headers(), exchange.guard.max_bytes());
            let rehearsal = async {
                let mut call = defended(*exchange, &route, &request, &mut record).await?;
                match call.is_reviewed() {
                    true => call.decide(&reply, &mut record).await.map(drop),
                    false => Ok(()),
                }
            };
            let rehearsed = timeout_at(deadline, rehearsal).await;
            if let Err(rejection) = rehearsed.unwrap_or_else(|_| Err(Rejection::timeout())) {
                record.reject(&rejection);
            }
        }
        (Ok(_), _) => {}
        (Err(rejection), rest) => {
            record.reject(&rejection);
            let last = match rest {
                Rest::Review(call) => {
                    let protocol = call.exchange.protocol;
                    Ok(error_event(protocol, call.framing, rejection.body(protocol)).into())
                }
                // It may have stopped inside an event, where no error could be read.
                _ => Err(std::io::Error::other(rejection.cause)),
            };
            if client.send_timeout(last, LAST_WRITE).await.is_err() {
                connection.cancel();
            }
        }
    }
    record.finish();
}
