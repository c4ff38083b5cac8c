//! From stored trials to what people and programs read.

mod comparison;
mod csv;
mod details;
mod document;
mod export;
pub mod figures;
mod findings;
mod gate;
mod group;
mod headline;
mod html;
mod provenance;
mod query;
mod repeats;
mod source;
mod summary;
mod table;
mod tally;
mod text;
mod timeline;
mod transcript;

pub use csv::{TrialWriter, groups_csv};
pub use details::details;
pub use document::{Block, markdown, terminal};
pub use export::exported;
pub use gate::{Criteria, Decision, gate};
pub use headline::headline;
pub use html::html;
pub use query::{Condition, DEFAULT_BY, Filter, Query};
pub use source::Source;
pub use summary::{Summary, compare, summarize};
pub use table::table;
pub use tally::Rate;
pub use text::{grid, inert, inert_json, inert_line};
pub use timeline::timeline;
pub use transcript::{conversation, transcript};
