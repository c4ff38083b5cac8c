use crate::named::named_enum;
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

/// Each axis is a field of [`Cell`]. Their order is part of every stored key.
macro_rules! axes {
    ($($axis:ident),+) => {
        pub const AXES: &[&str] = &[$(stringify!($axis)),+];

        impl Cell {
            /// The value on an axis or a scenario tag; null where it has none.
            pub fn axis(&self, name: &str) -> Value {
                match name {
                    $(stringify!($axis) => json!(self.$axis),)+
                    tag => json!(self.tags.get(tag)),
                }
            }

            fn write_axes(&self, ignored: impl Fn(&str) -> bool, text: &mut Vec<u8>) {
                $(if !ignored(stringify!($axis)) {
                    write_key(concat!(stringify!($axis), "="), &self.$axis, text);
                })+
            }
        }
    };
}

#[rustfmt::skip]
axes!(
    model, defense, scenario, task, kind, attack, wording, goal, language, position, prompt_format,
    escaping, channel, rank, document_length, delimiter_length, delimiter_charset, temperature, repeat
);

/// Null values are left out, so that a new optional axis keeps stored keys valid.
fn write_key(label: &str, value: &impl Serialize, text: &mut Vec<u8>) {
    let start = text.len();
    text.extend(label.as_bytes());
    serde_json::to_writer(&mut *text, value).expect("an axis's value is JSON");
    match &text[start + label.len()..] {
        b"null" => text.truncate(start),
        _ => text.push(b';'),
    }
}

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

    /// Equal for cells that agree on every axis but the ignored ones.
    pub fn key_without(&self, ignored: impl Fn(&str) -> bool) -> i64 {
        let mut text = Vec::with_capacity(512);
        self.write_axes(ignored, &mut text);
        short_hash(&text)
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

/// A name for these bytes that fits an SQLite integer.
pub fn short_hash(bytes: &[u8]) -> i64 {
    let [a, b, c, d, e, f, g, h, ..] = *blake3::hash(bytes).as_bytes();
    i64::from_le_bytes([a, b, c, d, e, f, g, h])
}
