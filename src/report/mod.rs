//! From stored trials to what people and programs read.

mod export;
mod query;
mod summary;
mod table;
mod tally;
mod text;
mod transcript;

pub use export::exported;
pub use query::{Condition, Filter, Query};
pub use summary::summarize;
pub use table::{details, headline};
pub use text::{grid, inert, inert_line};
pub use transcript::{conversation, transcript};
