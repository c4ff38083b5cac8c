//! Simulated worlds at work: tool calls read and change a trial's own copy, and nothing real.

mod episode;
mod state;
mod toolbox;

pub use episode::{Action, Episode, ToolOutcome};
pub use toolbox::{Planted, Toolbox, TrialWorld};
