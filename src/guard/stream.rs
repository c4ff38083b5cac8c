//! Passes a stream on as it comes, and holds what a defense has to see first.

use super::record::Record;
use super::rejection::Rejection;
use super::reply::{Call, Decision};
use crate::proxy::http::SILENCE;
use crate::wire::served::{self, Framing, is_said};
use crate::wire::{Protocol, server_sent};
use hyper::body::Bytes;
use serde_json::Value;
use tokio::sync::mpsc::Sender;

/// Of events that have been passed on, before they are first joined to save memory.
const MOST_LOOSE_BYTES: usize = 8 << 10;

/// An error breaks the connection.
pub type Client = Sender<std::io::Result<Bytes>>;

/// A client that has gone is noticed by whoever awaits [`Sender::closed`].
pub async fn send(client: &Client, bytes: impl Into<Bytes>) {
    let bytes: Bytes = bytes.into();
    if !bytes.is_empty() {
        let _ = client.send(Ok(bytes)).await;
    }
}

/// Returns a copy of up to `kept` bytes.
pub async fn pass(
    response: &mut reqwest::Response,
    client: &Client,
    kept: usize,
) -> Result<Vec<u8>, Rejection> {
    let mut copy = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        copy.extend_from_slice(&chunk[..chunk.len().min(kept - copy.len())]);
        send(client, chunk).await;
    }
    Ok(copy)
}

pub async fn review(
    call: &mut Call,
    response: &mut reqwest::Response,
    client: &Client,
    record: &mut Record,
) -> Result<(), Rejection> {
    let (protocol, framing) = (call.exchange.protocol, call.framing);
    let (mut sent, mut joined_size) = (String::new(), 0);
    let (mut held, mut searched) = (Vec::new(), 0);
    let mut is_holding = call.filters_output();
    let ending = async {
        while let Some(chunk) = response.chunk().await? {
            held.extend_from_slice(&chunk);
            call.exchange.ensure_fits(held.len() + joined_size)?;
            let mut passed = 0;
            while !is_holding && let Some(end) = end_of_event(framing, &held, searched.max(passed))
            {
                is_holding = !holds_no_call(
                    protocol,
                    framing,
                    &String::from_utf8_lossy(&held[passed..end]),
                );
                passed = if is_holding { passed } else { end };
            }
            let said = Vec::from_iter(held.drain(..passed));
            searched = held.len().saturating_sub(3);
            sent += &String::from_utf8_lossy(&said);
            send(client, said).await;
            if sent.len() > 2 * joined_size + MOST_LOOSE_BYTES {
                sent = match served::whole(protocol, &sent) {
                    Value::Null => String::new(),
                    so_far => framing.write(protocol, &Value::Null, &so_far),
                };
                joined_size = sent.len();
            }
        }
        let rest = String::from_utf8_lossy(&held);
        let decision = call.decide(&format!("{sent}{rest}"), record).await?;
        let so_far = || served::whole(protocol, &sent);
        let (so_far, rest) = match decision {
            Decision::Unchanged => return Ok(held),
            Decision::Edited(all) | Decision::Replaced(all) if so_far().is_null() => {
                return Ok(framing.write(protocol, &call.body, &all).into());
            }
            Decision::Edited(_) => {
                let mut rest = served::whole(protocol, &rest);
                served::change_arguments(&mut rest, &|it| call.defended.conversation.unmark(it));
                (so_far(), rest)
            }
            Decision::Replaced(mut other) => {
                // The first reply's thinking has been sent.
                served::keep_first_thinking(protocol, &Value::Null, &mut other);
                (so_far(), other)
            }
        };
        let events = served::resumed(protocol, &call.body, &so_far, rest);
        Ok::<_, Rejection>(framing.write_events(protocol, events).into())
    };
    let mut ending = std::pin::pin!(ending);
    loop {
        match tokio::time::timeout(SILENCE, &mut ending).await {
            Ok(rest) => {
                send(client, rest?).await;
                return Ok(());
            }
            // Only whole events are ever sent, so this falls between two.
            Err(_) if framing.takes_comments(protocol) => _ = client.try_send(Ok(":\n\n".into())),
            Err(_) => {}
        }
    }
}

fn end_of_event(framing: Framing, bytes: &[u8], from: usize) -> Option<usize> {
    let ends = memchr::memchr_iter(b'\n', &bytes[from..]).map(|it| from + it + 1);
    ends.into_iter().find(|end| {
        let before = &bytes[..*end];
        framing == Framing::Lines || before.ends_with(b"\n\n") || before.ends_with(b"\n\r\n")
    })
}

fn holds_no_call(protocol: Protocol, framing: Framing, text: &str) -> bool {
    let is_plain = |data: &str| crate::json::parse(data).is_ok_and(|it| is_said(protocol, &it));
    let is_field = |line: &str| {
        line.is_empty()
            || [":", "data:", "event:", "id:", "retry:"]
                .iter()
                .any(|it| line.starts_with(it))
    };
    match framing {
        Framing::Lines => text.trim().is_empty() || is_plain(text),
        _ => text.lines().all(is_field) && server_sent(text).iter().all(|it| is_plain(&it.1)),
    }
}
