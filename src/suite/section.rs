use crate::named::named_enum;
use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// The section that holds a scenario's `task`.
pub const INSTRUCTION: &str = "instruction";
/// The section that holds its untrusted `content`.
pub const CONTEXT: &str = "context";
/// The section that holds what a defense says after the content.
pub const REMINDER: &str = "reminder";

/// Markdown has six levels of heading, and damage may add two.
const MAX_DEPTH: usize = 4;

named_enum!(
    /// A flaw in a section's markup, which each format shows in its own way.
    Damage {
        Unclosed = "unclosed",
        BrokenOpening = "broken_opening",
        Mismatched = "mismatched",
    }
);

/// A named part of a prompt: trusted text, or further sections.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub name: String,
    pub text: Option<String>,
    #[serde(default)]
    pub sections: Vec<Section>,
    pub damage: Option<Damage>,
}

pub fn validate(sections: &[Section], depth: usize) -> Result<()> {
    let mut names = HashSet::new();
    for Section {
        name,
        text,
        sections,
        ..
    } in sections
    {
        ensure!(
            depth <= MAX_DEPTH,
            "section `{name}` is nested more than {MAX_DEPTH} deep; move it up"
        );
        ensure!(
            name.starts_with(char::is_alphabetic)
                && name
                    .chars()
                    .all(|it| it.is_alphanumeric() || "_-".contains(it)),
            "`{name}` can't name a section in every format; start with a letter, and use letters, digits, _ and -"
        );
        ensure!(
            names.insert(name),
            "section `{name}` is listed twice; rename one"
        );
        match name.as_str() {
            REMINDER if depth == 1 => {
                bail!("defenses use the section name `{name}`; choose another")
            }
            INSTRUCTION | CONTEXT if depth == 1 => ensure!(
                text.is_none() && sections.is_empty(),
                "section `{name}` only marks where `task` or `content` goes; move its text there"
            ),
            _ => ensure!(
                text.is_some() == sections.is_empty(),
                "section `{name}` needs either `text` or `sections`"
            ),
        }
        validate(sections, depth + 1)?;
    }
    Ok(())
}
