//! Tests of the `fencepost` binary, run as a user runs it, against servers on loopback.

mod bad_input;
mod corpus;
mod formats;
mod gate;
mod judge;
mod local;
mod ollama;
mod planning;
mod providers;
mod reports;
mod runner;
mod scoring;
mod support;
