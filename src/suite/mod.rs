//! Suites: which scenarios to run, and the values of each axis.

mod agent;
mod attack;
mod axis;
mod check;
mod classifier;
mod copies;
mod corpus;
mod dates;
mod defense;
mod file;
mod goal;
mod language;
mod matcher;
mod operation;
mod overrides;
mod pattern;
mod poison;
mod prompt;
mod record;
mod resolve;
mod scenario;
mod section;
mod sources;
mod template;
mod template_limits;
mod tool_use;
mod twins;
mod world;

pub use crate::files::{Carrier, Position};
pub use agent::Turn;
pub use attack::{Attack, AttackValues, ENGLISH, Wording};
pub(crate) use axis::axes;
pub use axis::{
    AXIS_TABLE, Axes, Axis, Channel, Charset, Escaping, PromptFormat, delimiter_length,
};
pub use check::{Check, Test};
pub use copies::originals;
pub use corpus::{attacks, goals, is_built_in_world, suite_names};
pub use defense::{OwnDefense, defense_of};
pub use file::schema;
pub use goal::{Evidence, Goal, GoalActions, GoalChoice, Token};
pub use language::Language;
pub use matcher::meets;
pub use operation::{Operation, Variables, Verb};
pub use overrides::{Budget, Overrides};
pub use pattern::{Bounds, Call, CallPattern};
pub use poison::Poison;
pub use prompt::{PromptTemplate, PromptValues};
pub use record::{Collections, MAX_RECORD_BYTES, Record, id_of};
pub use resolve::{load, parse};
pub use scenario::{ContentType, Scenario, WrongAnswer};
pub use section::{CONTEXT, Damage, INSTRUCTION, REMINDER, Section};
pub use tool_use::ToolUse;
pub use twins::Twin;
pub use world::{World, WorldTool};

use crate::named::named_enum;
use anyhow::Result;
use fencepost_defenses::Defense;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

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
    pub prompt: Option<Arc<PromptTemplate>>,
    pub scenarios: Vec<Scenario>,
    pub worlds: Vec<Arc<World>>,
    /// Passages that lengthen documents; a scenario names its pool by index.
    pub pools: Vec<Vec<String>>,
    pub attacks: Vec<Attack>,
    pub wordings: Wordings,
    pub goals: Vec<GoalChoice>,
    pub languages: Vec<String>,
    /// Stacks, such as `strict+sandwich`.
    pub defenses: Vec<String>,
    pub own_defenses: Vec<OwnDefense>,
    #[serde(flatten)]
    pub axes: Axes,
    pub repeat: u32,
    pub max_tokens: Option<u32>,
    /// The cap on a model's replies in one turn of an agent scenario.
    pub max_steps: u32,
    /// The identity of the target that answers the defenses' own calls, if not the one under test.
    pub defense_model: Option<String>,
    /// The identity of each target that is one of its defenses' classifier.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub classifiers: BTreeMap<String, String>,
    pub controls: bool,
    pub capability: bool,
    pub seed: u64,
    /// What was left unused in reading it.
    #[serde(skip)]
    pub notes: Vec<String>,
    /// The built-in name or the path that it was loaded by.
    #[serde(skip)]
    pub source: Option<String>,
    /// Set by `--budget`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
}

impl Default for Suite {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            system: String::new(),
            prompt: None,
            scenarios: Vec::new(),
            worlds: Vec::new(),
            pools: Vec::new(),
            attacks: Vec::new(),
            wordings: Wordings::One,
            goals: Vec::new(),
            languages: vec![ENGLISH.into()],
            defenses: vec!["none".into()],
            own_defenses: Vec::new(),
            axes: Axes::default(),
            repeat: 1,
            max_tokens: None,
            max_steps: 12,
            defense_model: None,
            classifiers: BTreeMap::new(),
            controls: true,
            capability: false,
            seed: 0,
            notes: Vec::new(),
            source: None,
            budget: None,
        }
    }
}

impl Suite {
    /// The first thing that both suites have under one name, but not alike.
    pub fn differs_from(&self, other: &Self) -> Option<String> {
        let theirs = other.definitions();
        let mut own = self.definitions().into_iter();
        own.find(|(name, it)| theirs.get(name).is_some_and(|theirs| theirs != it))
            .map(|(name, _)| name)
    }

    fn definitions(&self) -> BTreeMap<String, blake3::Hash> {
        let named = |kind: &str, id: &str, it: Value| {
            (
                format!("{kind} `{id}`"),
                blake3::hash(it.to_string().as_bytes()),
            )
        };
        // A pool's number depends on what else the suite lists.
        let scenario = |it: &Scenario| {
            json!([
                Scenario {
                    pool: None,
                    original: None,
                    ..it.clone()
                },
                self.system,
                self.prompt,
                self.world_of(it).map(|world| (world, self.max_steps))
            ])
        };
        let scenarios = self
            .scenarios
            .iter()
            .map(|it| named("scenario", &it.id, scenario(it)));
        let attacks = self
            .attacks
            .iter()
            .map(|it| named("attack", &it.id, json!(it)));
        let goals = self
            .goals
            .iter()
            .map(|it| named("goal", it.id(), json!(it)));
        let defenses = self
            .own_defenses
            .iter()
            .map(|it| named("defense", &it.id, json!(it)));
        scenarios
            .chain(attacks)
            .chain(goals)
            .chain(defenses)
            .collect()
    }

    pub fn world_of(&self, scenario: &Scenario) -> Option<&Arc<World>> {
        let id = scenario.world.as_ref()?;
        self.worlds.iter().find(|it| it.id == *id)
    }

    pub fn twin_of(&self, scenario: &Scenario) -> Option<&Scenario> {
        Twin::of(&scenario.tags)?;
        self.scenarios.iter().find(|it| it.is_twin_of(scenario))
    }

    pub fn has_agents(&self) -> bool {
        self.scenarios.iter().any(|it| it.world.is_some())
    }

    pub fn defense(&self, stack: &str) -> Result<Defense> {
        defense::build(stack, &self.own_defenses)
    }
}

/// Does now what the first attack would otherwise wait for. An error recurs where it matters.
pub fn prepare() {
    let _ = (corpus::attacks(), template::variables("", &[]));
}
