//! `scan`: learns an app from its clean runs, writes a suite that attacks it, and sums up what happened.

mod findings;
mod goals;
mod places;
mod project;
mod real_tools;
mod survey;
mod tasks;

pub use findings::{Breach, Findings};
pub use project::{config_text, suite_text, trial_suite};
pub use real_tools::real_tools_note;
pub use survey::{CleanRun, Survey};
pub use tasks::{clean_suite, read_tasks};
