//! Gets requests answered within a run's limits. Retries, pacing and caps live here, for every target.

mod budget;
mod caller;
mod check;
mod cost;
mod lane;
mod limiter;
mod limits;
mod probe;

pub use budget::{Budget, Spent};
pub use caller::{Caller, Halt, Notice, Retries, Shared};
pub use lane::Lane;
pub use limits::RunLimits;
pub use probe::{Finding, probe};
