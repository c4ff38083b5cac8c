//! A suite file as users write it. The doc comments here are what editors show them.

use super::axis::{AxisFlags, axes};
use super::defense::OwnDefense;
use super::{
    Attack, Carrier, Channel, Charset, Escaping, Goal, Position, PromptFormat, PromptTemplate,
    Scenario, Wordings, World,
};
use crate::input::{NameOr, Version1, one_or_many};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_saphyr::{Location, Spanned};
use std::collections::HashMap;

pub type Entries<T> = Vec<Spanned<NameOr<T>>>;
type Listed<T> = Option<Placed<Vec<T>>>;

/// A value with its place in the file.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, bound = "T: JsonSchema", description = "")]
pub struct Placed<T>(#[schemars(with = "T")] pub Spanned<T>);

macro_rules! suite_file { ($($(#[$doc:meta])* $axis:ident: $_cell:ty = $_unset:expr, $key:ident: $value:ty { $($_rest:tt)* })+) => {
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
    pub languages: Listed<String>,
    $(
        $(#[$doc])*
        $key: Listed<$value>,
    )+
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

impl SuiteFile {
    /// The values that it gives to axes, and where each list stands.
    pub fn take_axes(&mut self) -> (AxisFlags, HashMap<&'static str, Location>) {
        let mut places = HashMap::new();
        let given = AxisFlags {$($axis: self.$key.take().map(|Placed(it)| {
            places.insert(stringify!($axis), it.referenced);
            it.value
        })),+};
        (given, places)
    }
}
}}
axes!(suite_file);

pub fn schema() -> String {
    format!("{:#}\n", schemars::schema_for!(SuiteFile).as_value())
}
