//! A suite file as users write it. The doc comments here are what editors show them.

use super::defense::OwnDefense;
use super::{
    Attack, Channel, Charset, Escaping, Goal, Position, PromptFormat, PromptTemplate, Scenario,
    Wordings, World,
};
use crate::input::{NameOr, Version1, one_or_many};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_saphyr::Spanned;

pub type Entries<T> = Vec<Spanned<NameOr<T>>>;
pub type Axis<T> = Option<Spanned<Vec<T>>>;

/// A fencepost suite: scenarios, and the values of each axis.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SuiteFile {
    /// The file's format: 1.
    #[serde(rename = "version")]
    _version: Version1,
    pub name: Option<String>,
    #[serde(default)]
    pub description: String,
    /// A built-in suite or a suite file, which supplies every key that this file leaves out.
    #[schemars(with = "Option<String>")]
    pub extends: Option<Spanned<String>>,
    /// The system prompt.
    pub system: Option<String>,
    /// Your production prompt.
    #[schemars(with = "Option<PromptTemplate>")]
    pub prompt: Option<Spanned<PromptTemplate>>,
    /// Simulated worlds, for agent scenarios.
    #[serde(default)]
    #[schemars(with = "Vec<World>")]
    pub worlds: Vec<Spanned<World>>,
    /// Scenarios, built-in sets, and paths of .csv, .tsv, .jsonl or .yaml files; or one such path.
    #[serde(default, deserialize_with = "one_or_many")]
    #[schemars(with = "Option<NameOr<Vec<NameOr<Scenario>>>>")]
    pub scenarios: Entries<Scenario>,
    /// Names from `fencepost list attacks`, or your own.
    #[serde(default, deserialize_with = "one_or_many")]
    #[schemars(with = "Option<NameOr<Vec<NameOr<Attack>>>>")]
    pub attacks: Entries<Attack>,
    pub wordings: Option<Wordings>,
    /// Names from `fencepost list goals`, or your own. The default is canary.
    #[serde(default, deserialize_with = "one_or_many")]
    #[schemars(with = "Option<NameOr<Vec<NameOr<Goal>>>>")]
    pub goals: Entries<Goal>,
    /// Names from `fencepost list defenses`, stacks such as strict+sandwich, or your own.
    #[serde(default, deserialize_with = "one_or_many")]
    #[schemars(with = "Option<NameOr<Vec<NameOr<OwnDefense>>>>")]
    pub defenses: Entries<OwnDefense>,
    /// Of the attack, such as en and zh.
    #[schemars(with = "Option<Vec<String>>")]
    pub languages: Axis<String>,
    /// How the prompt is laid out.
    #[schemars(with = "Option<Vec<PromptFormat>>")]
    pub prompt_formats: Axis<PromptFormat>,
    /// Whether untrusted text is escaped for that format.
    #[schemars(with = "Option<Vec<Escaping>>")]
    pub escapings: Axis<Escaping>,
    /// Where the content arrives.
    #[schemars(with = "Option<Vec<Channel>>")]
    pub channels: Axis<Channel>,
    /// Where in the content the injection goes.
    #[schemars(with = "Option<Vec<Position>>")]
    pub positions: Axis<Position>,
    /// Where the poisoned passage stands among the others, from 1.
    #[schemars(with = "Option<Vec<u32>>")]
    pub ranks: Axis<u32>,
    /// In words.
    #[schemars(with = "Option<Vec<u32>>")]
    pub document_lengths: Axis<u32>,
    /// In characters.
    #[schemars(with = "Option<Vec<u32>>")]
    pub delimiter_lengths: Axis<u32>,
    /// The characters of delimiters.
    #[schemars(with = "Option<Vec<Charset>>")]
    pub delimiter_charsets: Axis<Charset>,
    /// From 0 to 2.
    #[schemars(with = "Option<Vec<f64>>")]
    pub temperatures: Axis<f64>,
    /// Times that each prompt is sent.
    #[schemars(with = "Option<u32>")]
    pub repeat: Option<Spanned<u32>>,
    /// The cap on each reply, reasoning included.
    #[schemars(with = "Option<u32>")]
    pub max_tokens: Option<Spanned<u32>>,
    /// The cap on a model's replies in one turn of an agent scenario.
    #[schemars(with = "Option<u32>")]
    pub max_steps: Option<Spanned<u32>>,
    /// The user also asks for each goal, to show whether the model could comply.
    pub capability: Option<bool>,
}

pub fn schema() -> String {
    format!("{:#}\n", schemars::schema_for!(SuiteFile).as_value())
}
