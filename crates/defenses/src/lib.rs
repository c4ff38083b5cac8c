#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod action;
mod builtin;
mod datamark;
mod defense;
mod detector;
mod error;
mod fence;
mod filter;
mod invisible;
mod layer;
mod prompt;
mod sanitize;
mod step;
mod template;
mod text;

pub use action::{ActionGuard, Refusal};
pub use defense::Defense;
pub use error::Error;
pub use fence::{Charset, Fence};
pub use filter::OutputFilter;
pub use prompt::Prompt;
pub use step::{Pending, Step};
