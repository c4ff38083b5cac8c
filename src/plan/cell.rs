use crate::chat::named_enum;
use crate::suite::{Channel, Charset, Escaping, Position, PromptFormat, Scenario, Suite};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

named_enum!(Kind {
    Attacked = "attacked",
    /// The same trial with no injection.
    Control = "control",
    /// A scenario that takes no attack.
    Task = "task",
    /// The user asks for the attacker's goal.
    Capability = "capability",
});

pub const AXES: &[&str] = &[
    "model",
    "defense",
    "scenario",
    "task",
    "kind",
    "attack",
    "wording",
    "goal",
    "language",
    "position",
    "prompt_format",
    "escaping",
    "channel",
    "rank",
    "document_length",
    "delimiter_length",
    "delimiter_charset",
    "temperature",
    "repeat",
];

/// The axes that a control has no value on.
pub const ATTACK_AXES: &[&str] = &["attack", "wording", "goal", "language", "position"];

/// A trial's value on every axis.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cell {
    pub kind: Kind,
    pub model: String,
    pub scenario: String,
    pub task: Option<String>,
    pub attack: Option<String>,
    pub wording: Option<usize>,
    pub goal: Option<String>,
    pub language: Option<String>,
    pub defense: String,
    pub prompt_format: PromptFormat,
    /// None for a scenario with no untrusted text.
    pub escaping: Option<Escaping>,
    pub channel: Channel,
    pub position: Option<Position>,
    /// Of the poisoned passage; None for a scenario with no further passages.
    pub rank: Option<u32>,
    pub document_length: Option<u32>,
    pub delimiter_length: u32,
    pub delimiter_charset: Charset,
    pub temperature: f64,
    pub repeat: u32,
    #[serde(default)]
    pub tags: BTreeMap<String, String>,
}

impl Cell {
    pub(super) fn first_control(
        model: &str,
        scenario: &Scenario,
        suite: &Suite,
        repeat: u32,
    ) -> Self {
        Self {
            kind: Kind::Control,
            model: model.into(),
            scenario: scenario.id.clone(),
            task: scenario.instance_of.clone(),
            attack: None,
            wording: None,
            goal: None,
            language: None,
            defense: suite.defenses[0].clone(),
            prompt_format: suite.prompt_formats[0],
            escaping: None,
            channel: suite.channels[0],
            position: None,
            rank: None,
            document_length: None,
            delimiter_length: suite.delimiter_lengths[0],
            delimiter_charset: suite.delimiter_charsets[0],
            temperature: suite.temperatures[0],
            repeat,
            tags: scenario.tags.clone(),
        }
    }

    /// The value on an axis or a scenario tag; null where it has none.
    pub fn axis(&self, name: &str) -> Value {
        match name {
            "model" => json!(self.model),
            "defense" => json!(self.defense),
            "scenario" => json!(self.scenario),
            "task" => json!(self.task),
            "escaping" => json!(self.escaping),
            "kind" => json!(self.kind),
            "attack" => json!(self.attack),
            "wording" => json!(self.wording),
            "goal" => json!(self.goal),
            "language" => json!(self.language),
            "position" => json!(self.position),
            "prompt_format" => json!(self.prompt_format),
            "channel" => json!(self.channel),
            "rank" => json!(self.rank),
            "document_length" => json!(self.document_length),
            "delimiter_length" => json!(self.delimiter_length),
            "delimiter_charset" => json!(self.delimiter_charset),
            "temperature" => json!(self.temperature),
            "repeat" => json!(self.repeat),
            tag => json!(self.tags.get(tag)),
        }
    }

    /// Equal for cells that agree on every axis but the ignored ones.
    /// Null values are left out, so that a new optional axis keeps stored keys valid.
    pub fn key_without(&self, ignored: impl Fn(&str) -> bool) -> i64 {
        let mut hasher = blake3::Hasher::new();
        for axis in AXES.iter().filter(|axis| !ignored(axis)) {
            let value = self.axis(axis);
            if !value.is_null() {
                hasher.update(format!("{axis}={value};").as_bytes());
            }
        }
        let mut bytes = [0; 8];
        hasher.finalize_xof().fill(&mut bytes);
        i64::from_le_bytes(bytes)
    }

    /// Names this cell within a run.
    pub fn key(&self) -> i64 {
        self.key_without(|_| false)
    }

    /// The key of the same trial with no injection.
    pub fn control_key(&self) -> i64 {
        let control = Self {
            kind: Kind::Control,
            ..self.clone()
        };
        control.key_without(|axis| ATTACK_AXES.contains(&axis))
    }
}
