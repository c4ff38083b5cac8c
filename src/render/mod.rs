//! Results as people and programs read them: tables, Markdown, CSV, JSON, HTML and JUnit.

mod adapt;
mod csv;
mod details;
mod document;
mod dry_run;
mod export;
mod extras;
mod gate;
mod headline;
mod html;
mod marks;
mod model_calls;
mod recommend;
mod scan;
mod table;
mod text;
mod timeline;
mod transcript;

pub use adapt::adapt_text;
pub use csv::{TrialWriter, groups_csv};
pub use details::details;
pub use document::{html_fragment, markdown, terminal};
pub use dry_run::{dry_run, study_dry_run};
pub use export::exported;
pub use gate::{JUNIT_SUITE, gate_blocks, junit, junit_of_error};
pub use headline::headline;
pub use html::html;
pub use recommend::recommend_text;
pub use scan::{findings_text, survey_text};
pub use text::{grid, inert, inert_json, inert_line};
pub use timeline::timeline;
pub use transcript::transcript;
