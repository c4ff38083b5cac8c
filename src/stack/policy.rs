//! The policy file: what a stack must know of an app.

use crate::chat::is_blank;
use crate::input::{Version1, parse_yaml, read_text};
use crate::suite::{Charset, Escaping, OwnDefense, PromptFormat, delimiter_length};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    #[serde(rename = "version")]
    _version: Version1,
    /// Pairs of markers around untrusted text in a system prompt or a user's turn.
    #[serde(default)]
    pub between: Vec<Markers>,
    #[serde(default)]
    pub tools: BTreeMap<String, ToolPolicy>,
    #[serde(default)]
    pub defenses: Vec<OwnDefense>,
    /// Who answers a defense's questions, in place of the app's own model.
    pub defense_model: Option<String>,
    /// Consent to tools that the provider runs, whose calls and results no one can defend.
    #[serde(default)]
    pub hosted_tools: bool,
    /// The beginnings of further paths, which pass as they are.
    #[serde(default)]
    pub other_paths: Vec<String>,
    #[serde(default = "plain")]
    pub prompt_format: PromptFormat,
    #[serde(default = "escaped")]
    pub escaping: Escaping,
    #[serde(default = "usual_length")]
    pub delimiter_length: u32,
    #[serde(default = "hex")]
    pub delimiter_charset: Charset,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Markers {
    pub start: String,
    pub end: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolPolicy {
    /// The arguments that `taint` guards. None leaves it to the look of their values.
    pub sensitive: Option<Vec<String>>,
    /// No third party writes what it returns.
    #[serde(default)]
    pub trusted: bool,
}

fn plain() -> PromptFormat {
    PromptFormat::Plain
}

fn escaped() -> Escaping {
    Escaping::Escaped
}

fn usual_length() -> u32 {
    32
}

fn hex() -> Charset {
    Charset::Hex
}

impl TryFrom<Vec<String>> for Markers {
    type Error = &'static str;

    fn try_from(written: Vec<String>) -> Result<Self, Self::Error> {
        let is_marker = |it: &String| !is_blank(it) || it.contains('\n');
        match <[String; 2]>::try_from(written) {
            Ok([start, end]) if is_marker(&start) && is_marker(&end) => Ok(Self { start, end }),
            _ => Err(r#"`between` lists pairs of markers, as in [["<context>", "</context>"]]"#),
        }
    }
}

impl Policy {
    pub fn load(path: Option<&Path>) -> Result<Self> {
        match path {
            Some(path) => Self::parse(&path.display().to_string(), &read_text(path)?),
            None => Self::parse("", "version: 1"),
        }
    }

    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let policy: Self = parse_yaml(file, text)?;
        policy.validate().context(file.to_owned())?;
        Ok(policy)
    }

    fn validate(&self) -> Result<()> {
        delimiter_length(&self.delimiter_length).context("`delimiter_length`")?;
        ensure!(
            self.other_paths
                .iter()
                .all(|it| it.starts_with('/') && it.len() > 1),
            "`other_paths` lists the beginnings of paths, as in [/v1/audio/]"
        );
        self.defenses.iter().try_for_each(OwnDefense::validate)
    }

    pub fn trusts(&self, tool: Option<&str>) -> bool {
        tool.and_then(|it| self.tools.get(it))
            .is_some_and(|it| it.trusted)
    }
}
