#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod action;
mod builtin;
mod classifier;
mod datamark;
mod defense;
mod detector;
mod error;
mod excise;
mod fence;
mod filter;
mod invisible;
mod layer;
mod prompt;
mod sanitize;
mod step;
mod template;
mod text;
mod words;

pub use action::{ActionGuard, PendingReview, Refusal, Review};
pub use classifier::Classifier;
pub use defense::Defense;
pub use error::Error;
pub use fence::{Charset, Fence};
pub use filter::OutputFilter;
pub use prompt::Prompt;
pub use step::{Pending, Step};
