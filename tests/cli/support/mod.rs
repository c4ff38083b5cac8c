//! A project folder to run the binary in, and a scripted server for it to call.

// Each test module uses its own share of these helpers.
#![allow(dead_code, unused_imports)]

mod project;
mod protocol;
mod server;

pub use project::{Output, Project, Running};
pub use protocol::Protocol;
pub use server::{Gate, Request, Response, Server};

use serde_json::Value;
use std::time::{Duration, Instant};

/// Runs the suite of [`Project::with_trials`], with one attacked trial for each scenario.
pub const RUN: &str = "run suite.yaml --no-controls";

/// Waits for something that is bound to happen. The deadline only keeps a failure from hanging.
#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(180);
    while !has_happened() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// How many exported rows have this value in this field.
pub fn count(rows: &[Value], field: &str, value: impl Into<Value>) -> usize {
    let value = value.into();
    rows.iter().filter(|row| row[field] == value).count()
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}
