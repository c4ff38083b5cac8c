//! From stored verdicts to rates, comparisons and decisions.

mod causes;
mod comparison;
mod copies;
mod exported;
pub mod figures;
mod findings;
mod gate;
mod group;
mod metric;
mod provenance;
mod query;
mod ranking;
mod repeats;
mod review;
mod rows;
mod size;
mod summary;
mod tally;
mod thresholds;
mod twins;
mod warnings;

pub use comparison::{Comparison, View};
pub use exported::EXPORT_VERSION;
pub use figures::with_interval;
pub use gate::{Criteria, Decision, Gate, gate};
pub use group::{Expense, Group, Key};
pub use metric::Metric;
pub use query::{Condition, DEFAULT_BY, Filter, Query, label};
pub use ranking::Ranking;
pub use review::IN_FLIGHT;
pub use rows::{RunRows, judgment, quality};
pub use size::size_note;
pub use summary::{Summary, compare, summarize};
pub use tally::Rate;
pub use thresholds::Thresholds;
