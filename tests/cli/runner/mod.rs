//! How a run meets failures, limits and interruptions.

mod budget;
mod caps;
mod check;
mod continuing;
mod early;
mod interruption;
mod obedience;
mod pacing;
mod retries;
mod soak;

use crate::support::{RUN, Request, Response, Server};

fn command(server: &Server, flags: &str) -> String {
    format!("{RUN} -m {} {flags}", server.target())
}

/// A rate limit that asks for this wait.
fn throttled(milliseconds: u64) -> Response {
    Response::error(429, "Slow down.").header("retry-after-ms", &milliseconds.to_string())
}

fn milliseconds_between(earlier: &Request, later: &Request) -> u128 {
    (later.arrived - earlier.arrived).as_millis()
}
