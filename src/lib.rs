//! The engine behind the `fencepost` command. Its API is internal, and may change in any release.
//!
//! Outside `cli`, it never prints, exits, takes signals or sets variables. docs/architecture.md has the map.

#![doc(hidden)]
#![cfg_attr(
    not(test),
    deny(clippy::print_stdout, clippy::print_stderr, clippy::exit)
)]

pub mod analysis;
pub mod calls;
pub mod chat;
#[allow(clippy::exit)]
pub mod cli;
pub mod drive;
pub mod engine;
pub mod files;
pub mod guard;
pub mod import;
pub mod input;
pub mod json;
pub mod lab;
mod links;
pub mod mediator;
pub mod named;
pub mod noun;
pub mod plan;
pub mod pointer;
pub mod proxy;
mod quoting;
pub mod render;
pub mod scan;
pub mod score;
pub mod self_test;
pub mod stack;
pub mod stats;
pub mod store;
pub mod suite;
pub mod targets;
pub mod transcript;
pub mod verdict;
pub mod wire;
pub mod world;
