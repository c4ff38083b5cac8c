//! Tests of the `fencepost` binary, run as a user runs it, against servers on loopback.

mod runner;
mod support;
