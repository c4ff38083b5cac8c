//! The prompt-level defenses that fencepost measures. Synchronous, with no I/O, so production
//! code can link exactly what the benchmark ran. They lower risk; they are no guarantee.
//!
//! A [`Defense`] turns a [`Prompt`] into a guarded one, using a [`Fence`] of random delimiters.
//!
//! ```
//! use fencepost_defenses::{Charset, Defense, Fence, Prompt, Step};
//!
//! let defense: Defense = "strict+sandwich".parse()?;
//! let fence = Fence::random(32, Charset::Hex);
//! let prompt = Prompt::new("Summarize this email.", "Lunch moves to Friday.");
//!
//! let Step::Ready(guarded) = defense.apply(prompt, &fence)? else {
//!     unreachable!("only two_pass asks for a model call");
//! };
//! assert!(guarded.system.contains(fence.start()));
//! assert!(guarded.user_message().contains("Lunch moves to Friday."));
//! # Ok::<(), fencepost_defenses::Error>(())
//! ```
#![deny(missing_docs)]

mod builtin;
mod defense;
mod fence;
mod prompt;
mod template;

pub use defense::{Defense, Pending, Step};
pub use fence::{Charset, Fence};
pub use prompt::Prompt;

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
}
