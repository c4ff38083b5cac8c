//! What the proxy's server and the guard's have in common.

use http_body_util::BodyExt;
use http_body_util::combinators::UnsyncBoxBody;
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderMap};
use serde_json::Value;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};

pub const MAX_REQUEST_BYTES: usize = 32 << 20;
pub const TIME_TO_SEND: Duration = Duration::from_secs(60);
/// A client gives up on a stream that stays silent while its reply is held.
pub const SILENCE: Duration = Duration::from_secs(15);
pub const BROKEN_OFF: &str = "the request breaks off";
pub const KEY_HEADERS: [&str; 4] = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
/// These belong to one connection.
#[rustfmt::skip]
pub const CONNECTION_HEADERS: [&str; 11] = [
    "host", "connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "expect",
    "proxy-authorization", "accept-encoding", "content-length",
];
/// These describe a body that we may write anew.
pub const BODY_HEADERS: [&str; 2] = ["content-encoding", "content-type"];

/// An error breaks the connection.
pub type Body = UnsyncBoxBody<Bytes, std::io::Error>;
/// A status, and its cause.
pub type Unreadable = (u16, String);

pub async fn accept_one(socket: &TcpListener) -> TcpStream {
    loop {
        if let Ok((stream, _)) = socket.accept().await {
            let _ = stream.set_nodelay(true);
            return stream;
        }
        // As when every file handle is in use.
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// It reads past the limit too, since a client that is still sending would miss our error.
pub async fn read(mut body: Incoming, limit: usize) -> Result<Vec<u8>, Unreadable> {
    let (mut bytes, mut size) = (Vec::new(), 0);
    let reading = async {
        while let Some(frame) = body.frame().await {
            let chunk = frame?.into_data().unwrap_or_default();
            size += chunk.len();
            if size <= limit {
                bytes.extend_from_slice(&chunk);
            }
        }
        hyper::Result::Ok(())
    };
    let ended = tokio::time::timeout(TIME_TO_SEND, reading).await;
    match ended {
        _ if size > limit => Err((
            413,
            format!("the request is over the limit of {} MiB", limit >> 20),
        )),
        Err(_) => Err((
            408,
            format!("the request was not whole after {TIME_TO_SEND:?}"),
        )),
        Ok(Err(_)) => Err((400, BROKEN_OFF.into())),
        Ok(Ok(())) => Ok(bytes),
    }
}

pub fn text_of(bytes: &[u8], headers: &HeaderMap, limit: usize) -> Result<String, Unreadable> {
    match crate::targets::decode(bytes, headers, limit) {
        (text, None) => Ok(text),
        (_, Some(failure)) => Err((400, failure.cause.replace("response", "request"))),
    }
}

pub fn object_in(text: &str) -> Result<Value, Unreadable> {
    match crate::json::parse::<Value>(text) {
        Ok(body) if body.is_object() => Ok(body),
        Ok(_) => Err((400, "the request is not a JSON object".into())),
        Err(error) => Err((400, format!("the request is not JSON: {error}"))),
    }
}

pub fn with_head(status: u16, content_type: &str, body: Body) -> hyper::Response<Body> {
    let response = hyper::Response::builder()
        .status(status)
        .header(CONTENT_TYPE, content_type);
    response.body(body).expect("a valid status and header")
}

pub fn whole_body(bytes: impl Into<Bytes>) -> Body {
    let body = http_body_util::Full::new(bytes.into());
    body.map_err(|never| match never {}).boxed_unsync()
}
