//! Runs: what one is to do, and its lifecycle. `run`, `recommend` and `adapt` all go through [`execute`].

mod defense_target;
mod dispatch;
mod extension;
mod fit;
mod forecast;
mod host;
mod lifecycle;
mod recorder;
mod scoring;
mod spec;

pub use forecast::{Forecast, TYPICAL_REPLY_TOKENS};
pub use host::{Host, Progress};
pub use lifecycle::{Ended, Engine, execute};
pub use scoring::{merge, related, rescore};
pub use spec::{PlanTargets, RunSpec, classifiers};
