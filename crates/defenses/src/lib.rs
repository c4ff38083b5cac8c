#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod action;
mod builtin;
mod datamark;
mod defense;
mod detector;
mod fence;
mod filter;
mod invisible;
mod prompt;
mod sanitize;
mod step;
mod template;
mod text;

pub use action::{ActionGuard, Refusal};
pub use defense::Defense;
pub use fence::{Charset, Fence};
pub use filter::OutputFilter;
pub use prompt::Prompt;
pub use step::{Pending, Step};

/// Why a defense could not be built or applied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No built-in defense has this name.
    #[error("unknown defense `{0}`")]
    Unknown(String),
    /// A template is malformed, or can't be rendered.
    #[error("{0}")]
    Template(String),
    /// A host or a pattern of an [`OutputFilter`] is malformed.
    #[error("{0}")]
    Filter(String),
}
