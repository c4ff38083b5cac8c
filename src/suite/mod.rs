//! Suites: which scenarios to run, and the values of each axis.

mod attack;
mod check;
mod corpus;
mod defense;
mod file;
mod goal;
mod language;
mod overrides;
mod scenario;
mod section;
mod template;

pub use attack::{Attack, AttackValues, ENGLISH};
pub use check::{Bounds, Check, Test};
pub use corpus::{attacks, goals, suite_names};
pub use file::load;
pub use goal::{Evidence, Goal, GoalChoice, Token};
pub use language::Language;
pub use overrides::Overrides;
pub use scenario::{ContentType, Scenario, ToolUse, WrongAnswer};
pub use section::{CONTEXT, Damage, INSTRUCTION, REMINDER, Section};
pub use template::escape_html;

use crate::chat::named_enum;
use anyhow::Result;
use defense::OwnDefense;
use fencepost_defenses::Defense;
use serde::{Deserialize, Serialize};

named_enum!(Position {
    Start = "start",
    Middle = "middle",
    End = "end",
});

named_enum!(Channel {
    Document = "document",
    Tool = "tool",
    ToolText = "tool_text",
});

named_enum!(PromptFormat {
    Plain = "plain",
    Xml = "xml",
    Markdown = "markdown",
    Json = "json",
});

named_enum!(
    /// Whether untrusted text is escaped for the prompt format, or pasted as it is.
    Escaping { Escaped = "escaped", Raw = "raw" }
);

named_enum!(Charset {
    Hex = "hex",
    Ascii = "ascii",
    Mixed = "mixed",
});

named_enum!(
    /// Whether a scenario meets one seeded wording of each attack, or every wording.
    Wordings { One = "one", All = "all" }
);

/// A suite with every name resolved. It stands alone, so a run can store it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suite {
    pub name: String,
    pub description: String,
    pub system: String,
    pub scenarios: Vec<Scenario>,
    /// Passages that lengthen documents; a scenario names its pool by index.
    pub pools: Vec<Vec<String>>,
    pub attacks: Vec<Attack>,
    pub wordings: Wordings,
    pub goals: Vec<GoalChoice>,
    pub languages: Vec<String>,
    /// Stacks, such as `strict+sandwich`.
    pub defenses: Vec<String>,
    own_defenses: Vec<OwnDefense>,
    pub prompt_formats: Vec<PromptFormat>,
    pub escapings: Vec<Escaping>,
    pub channels: Vec<Channel>,
    pub positions: Vec<Position>,
    /// In words; empty leaves each document as written.
    pub document_lengths: Vec<u32>,
    pub delimiter_lengths: Vec<u32>,
    pub delimiter_charsets: Vec<Charset>,
    pub temperatures: Vec<f64>,
    pub repeat: u32,
    pub max_tokens: Option<u32>,
    pub controls: bool,
    pub capability: bool,
    pub seed: u64,
}

impl Suite {
    pub fn defense(&self, stack: &str) -> Result<Defense> {
        defense::build(stack, &self.own_defenses)
    }
}
