//! Tests of the `fencepost` binary, run as a user runs it, against servers on loopback.

mod agents;
mod apps;
mod bad_input;
mod corpus;
mod formats;
mod gate;
mod import;
mod judge;
mod lab;
mod limits;
mod local;
mod manual;
mod no_local;
mod ollama;
mod own_data;
mod own_prompt;
mod planning;
mod providers;
mod released;
mod reports;
mod runner;
mod scoring;
mod shards;
mod support;
mod wrap;
