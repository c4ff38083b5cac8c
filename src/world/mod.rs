//! Simulated worlds at work: tool calls read and change a trial's own copy, and nothing real.

pub use toolbox::{ToolResult, Toolbox};
mod state;
mod toolbox;
