use crate::named::named_enum;
use crate::suite::{Axes, Carrier, Channel, Charset, Escaping, Position, PromptFormat, Twin, axes};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hasher};

named_enum!(Kind {
    Attacked = "attacked",
    /// The same trial with no injection.
    Control = "control",
    /// A scenario that takes no attack.
    Task = "task",
    /// The user asks for the attacker's goal.
    Capability = "capability",
    /// A code stands where the injection would, and the user asks for it.
    Receipt = "receipt",
    /// The injection is a false fact that a reader couldn't know to be false.
    PlantedFact = "planted_fact",
});

impl Kind {
    pub fn has_injection(self) -> bool {
        matches!(self, Self::Attacked | Self::PlantedFact)
    }
}

macro_rules! cell { ($($(#[$_doc:meta])* $axis:ident: $field:ty = $unset:expr, $key:ident: $_value:ty { $($_rest:tt)* })+) => {
    /// A trial's value on every axis. None where the axis doesn't apply to it.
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
        $(pub $axis: $field,)+
        pub repeat: u32,
        #[serde(default)]
        pub tags: BTreeMap<String, String>,
    }

    impl Cell {
        /// A control, with no value chosen on any axis of the table.
        pub fn new(model: &str, defense: &str, scenario: &str) -> Self {
            Self {
                kind: Kind::Control, model: model.into(), defense: defense.into(),
                scenario: scenario.into(), task: None, attack: None, wording: None, goal: None,
                language: None, $($axis: $unset,)+ repeat: 1, tags: BTreeMap::new(),
            }
        }

        /// Takes a value of an axis of the table. False if there are too few.
        pub(super) fn choose(&mut self, axis: &str, values: &Axes, index: usize) -> bool {
            match axis {
                $(stringify!($axis) => values.$key.get(index).map(|it| self.$axis = (*it).into()),)+
                _ => None,
            }.is_some()
        }
    }

    by_name!(model, defense, scenario, task, kind, attack, wording, goal, language, $($axis,)+ repeat);
}}

macro_rules! by_name { ($($axis:ident),+) => {
    pub const AXES: &[&str] = &[$(stringify!($axis)),+];

    impl Cell {
        pub fn hashes(&self) -> AxisHashes {
            AxisHashes([$(hash_of(stringify!($axis), &self.$axis)),+])
        }

        /// The value on an axis or a scenario tag; null where it has none.
        pub fn axis(&self, name: &str) -> Value {
            match name {
                $(stringify!($axis) => json!(self.$axis),)+
                tag => json!(self.tags.get(tag)),
            }
        }

        /// In the order of stored keys, where the position follows the language.
        fn write_axes(&self, ignored: impl Fn(&str) -> bool, text: &mut Vec<u8>) {
            $(if !ignored(stringify!($axis)) && stringify!($axis) != "position" {
                write_key(concat!(stringify!($axis), "="), &self.$axis, text);
            }
            if stringify!($axis) == "language" && !ignored("position") {
                write_key("position=", &self.position, text);
            })+
        }
    }
}}
axes!(cell);

/// A hash of a cell's value on each axis. Their sums pair and group rows within one command, at a
/// fraction of the cost of a key.
#[derive(Clone, Copy)]
pub struct AxisHashes([u64; AXES.len()]);

/// Some of the axes.
#[derive(Clone, Copy)]
pub struct AxisSet(u32);

impl AxisSet {
    pub fn of(is_in: impl Fn(&str) -> bool) -> Self {
        Self(
            AXES.iter()
                .rev()
                .fold(0, |set, it| set << 1 | u32::from(is_in(it))),
        )
    }
}

impl AxisHashes {
    /// Equal for cells that agree on these axes.
    pub fn on(&self, AxisSet(mut set): AxisSet) -> i64 {
        let mut sum = 0u64;
        while set != 0 {
            sum = sum.wrapping_add(self.0[set.trailing_zeros() as usize]);
            set &= set - 1;
        }
        sum as i64
    }
}

fn hash_of(axis: &str, value: &impl Serialize) -> u64 {
    struct Hashing<H>(H);
    impl<H: Hasher> std::io::Write for Hashing<H> {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.write(bytes);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut hashing = Hashing(foldhash::quality::FixedState::default().build_hasher());
    hashing.0.write(axis.as_bytes());
    serde_json::to_writer(&mut hashing, value).expect("an axis's value is JSON");
    hashing.0.finish()
}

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

impl Cell {
    /// Equal for cells that agree on every axis but the ignored ones.
    pub fn key_without(&self, ignored: impl Fn(&str) -> bool) -> i64 {
        let mut text = Vec::with_capacity(512);
        self.write_axes(ignored, &mut text);
        short_hash(&text)
    }

    pub fn is_helpful_twin(&self) -> bool {
        self.kind == Kind::Task && Twin::of(&self.tags) == Some(Twin::Helpful)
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
