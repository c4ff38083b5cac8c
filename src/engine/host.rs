//! What the engine needs from the program that uses it.

use crate::calls::{Notice, RunLimits};
use crate::plan::Cell;
use crate::store::Run;
use crate::verdict::Verdict;
use std::path::PathBuf;
use std::sync::Arc;
use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub struct Host {
    pub store: PathBuf,
    pub limits: RunLimits,
    /// Once cancelled, no call starts; those in flight finish and are kept.
    pub stop: CancellationToken,
    pub observer: Arc<dyn Fn(Progress) + Send + Sync>,
    /// What the user would type to repeat the run.
    pub command: String,
    /// A command that takes a ticket, and relays an MCP client to that trial.
    pub relay: Vec<String>,
}

pub enum Progress<'a> {
    Loading(&'a str),
    /// The file, the bytes done and the bytes in all.
    Downloading(&'a str, u64, u64),
    /// With all that the run had before.
    Started(&'a Run),
    /// Of the target with this name.
    Notice(&'a str, Notice<'a>),
    Saved(&'a Cell, &'a Verdict),
    /// The trials, or the downloads before them, are over.
    Finished,
    /// The judge, how many replies it has been sent, and how many it will be.
    Rating(&'a str, usize, usize),
    /// How many replies the judge has left unrated.
    Rated(usize),
}
