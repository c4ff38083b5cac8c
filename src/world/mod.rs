//! Simulated worlds at work: tool calls read and change a trial's own copy, and nothing real.

mod episode;
mod state;
pub mod text_protocol;
mod toolbox;

pub use episode::{Action, Episode, Fate};
pub use toolbox::{Planted, Stage, Toolbox};
