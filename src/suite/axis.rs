//! The table of axes. An entry gives a suite key, a flag, a field of each cell, and its crossing.

use super::{Carrier, Position, Scenario};
use crate::files::Format;
use crate::input::Problems;
use crate::named::named_enum;
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Hands the table to another macro. `docs/extending.md` explains an entry.
/// Their order is part of every stored id, so a new one goes last.
macro_rules! axes {
    ($reader:ident) => {
        $reader! {
            /// How the prompt is laid out
            prompt_format: PromptFormat = PromptFormat::Plain, prompt_formats: PromptFormat
                { default: [PromptFormat::Plain], check: any, taken: with_our_prompt, depth: 3 }
            /// Whether untrusted text is escaped for the prompt format
            escaping: Option<Escaping> = None, escapings: Escaping
                { default: [Escaping::Escaped], check: any, taken: with_content, depth: 5 }
            /// Where the content arrives
            channel: Channel = Channel::Document, channels: Channel
                { default: [Channel::Document], check: any, taken: channels, depth: 2 }
            /// Where in the content the injection goes
            position: Option<Position> = None, positions: Position
                { default: [Position::Middle], check: any, taken: by_attacks, depth: 0 }
            /// Where the poisoned passage stands among a scenario's passages, from 1
            rank: Option<u32> = None, ranks: u32
                { default: [1], check: positive, taken: ranks, depth: 4 }
            /// Document lengths in words, such as 200,1000,5000
            document_length: Option<u32> = None, document_lengths: u32
                { default: [], check: positive, taken: without_world, depth: 1 }
            /// Delimiter lengths in characters, such as 32,64,128,256
            delimiter_length: u32 = 32, delimiter_lengths: u32
                { default: [32], check: delimiter_length, taken: always, depth: 6 }
            /// The characters of delimiters
            delimiter_charset: Charset = Charset::Hex, delimiter_charsets: Charset
                { default: [Charset::Hex], check: any, taken: always, depth: 7 }
            /// Sampling temperatures, from 0 to 2
            temperature: f64 = 0.0, temperatures: f64
                { default: [0.0], check: temperature, taken: always, depth: 8 }
            /// The file that the content arrives in, and how it hides the injection, such as pdf/white
            carrier: Option<Carrier> = None, carriers: Carrier
                { default: [], check: any, taken: carriers, depth: 1 }
        }
    };
}
pub(crate) use axes;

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

/// An entry of the table, for code that treats all axes alike.
pub struct Axis {
    pub name: &'static str,
    /// In a suite file.
    pub key: &'static str,
    /// The lowest is crossed first, and so changes slowest from trial to trial.
    pub depth: u8,
    pub values: fn(&Axes) -> Vec<Value>,
}

macro_rules! values_and_flags {
    ($($(#[$doc:meta])* $axis:ident: $_cell:ty = $_unset:expr, $key:ident: $value:ty
        { default: $default:expr, check: $check:expr, taken: $taken:expr, depth: $depth:expr })+) => {
        pub const AXIS_TABLE: &[Axis] = &[$(Axis {
            name: stringify!($axis),
            key: stringify!($key),
            depth: $depth,
            values: |axes| axes.$key.iter().map(|it| json!(it)).collect(),
        }),+];

        /// A suite's values on each axis.
        #[derive(Clone, Debug, Deserialize)]
        #[serde(default)]
        pub struct Axes { $(pub $key: Vec<$value>),+ }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, clap::Args)]
        pub struct AxisFlags {$(
            $(#[$doc])*
            #[arg(long, value_name = "A,B", value_delimiter = ',')]
            pub $axis: Option<Vec<$value>>,
        )+}

        impl Default for Axes {
            fn default() -> Self {
                Self { $($key: $default.into()),+ }
            }
        }

        impl Axes {
            /// The values that one scenario takes.
            pub fn of(&self, scenario: &Scenario) -> Self {
                Self { $($key: $taken(&self.$key, scenario)),+ }
            }

            /// `place` names where an axis's values were written.
            pub(super) fn set(&mut self, given: AxisFlags, place: impl Fn(&str) -> String, problems: &mut Problems) {$(
                let values = given.$axis.map(|it| checked(it, $check));
                if let Some(values) = values.and_then(|it| problems.note(&place(stringify!($axis)), it)) {
                    self.$key = values;
                }
            )+}
        }
    };
}
axes!(values_and_flags);

/// Fingerprints hash this form. It leaves an unset axis out, so that a new one changes none.
impl Serialize for Axes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all = AXIS_TABLE.iter().map(|it| (it.key, (it.values)(self)));
        serializer.collect_map(all.filter(|(key, it)| !it.is_empty() || *key == "document_lengths"))
    }
}

fn always<T: Clone>(values: &[T], _: &Scenario) -> Vec<T> {
    values.to_vec()
}

/// The plan crosses these with each attack, since a control has no value.
fn by_attacks<T>(_: &[T], _: &Scenario) -> Vec<T> {
    Vec::new()
}

/// An app lays out its own.
fn with_our_prompt<T: Clone>(values: &[T], scenario: &Scenario) -> Vec<T> {
    values
        .iter()
        .filter(|_| scenario.poison.is_none())
        .cloned()
        .collect()
}

fn with_content<T: Clone>(values: &[T], scenario: &Scenario) -> Vec<T> {
    let has_content = !scenario.content.is_empty() || scenario.world.is_some();
    values.iter().filter(|_| has_content).cloned().collect()
}

fn without_world<T: Clone>(values: &[T], scenario: &Scenario) -> Vec<T> {
    let has_document = scenario.world.is_none() && scenario.poison.is_none();
    values.iter().filter(|_| has_document).cloned().collect()
}

/// A user's own PDF or DOCX is sent as one, unless the suite says otherwise.
fn carriers(values: &[Carrier], scenario: &Scenario) -> Vec<Carrier> {
    let own = scenario
        .original
        .iter()
        .map(|it| it.format)
        .filter(|it| *it != Format::Eml);
    match values {
        [] => own.map(Carrier::visible).collect(),
        _ => values
            .iter()
            .filter(|_| !scenario.content.is_empty())
            .copied()
            .collect(),
    }
}

fn ranks(values: &[u32], scenario: &Scenario) -> Vec<u32> {
    let passages = scenario.passages.len() as u32 + 1;
    let fits = |rank: &u32| passages > 1 && *rank <= passages;
    values.iter().copied().filter(fits).collect()
}

/// An agent has no document, so there that channel stands for native tools.
fn channels(values: &[Channel], scenario: &Scenario) -> Vec<Channel> {
    if let Some(poison) = &scenario.poison {
        return vec![poison.tool().map_or(Channel::Document, |_| Channel::Tool)];
    } else if scenario.world.is_none() {
        return values.to_vec();
    }
    let native = values.iter().map(|it| Channel::Tool.max(*it));
    BTreeSet::from_iter(native).into_iter().collect()
}

pub fn distinct<T: PartialEq>(values: Vec<T>) -> Vec<T> {
    values.into_iter().fold(Vec::new(), |mut kept, value| {
        if !kept.contains(&value) {
            kept.push(value);
        }
        kept
    })
}

pub fn checked<T: PartialEq>(values: Vec<T>, validate: fn(&T) -> Result<()>) -> Result<Vec<T>> {
    ensure!(
        (1..=1000).contains(&values.len()),
        "give 1 to 1,000 values, or leave it out for the default"
    );
    values.iter().try_for_each(validate)?;
    Ok(distinct(values))
}

pub fn any<T>(_: &T) -> Result<()> {
    Ok(())
}

pub fn positive(count: &u32) -> Result<()> {
    ensure!(*count > 0, "give a number of 1 or more");
    Ok(())
}

pub fn max_steps(steps: u32) -> Result<u32> {
    ensure!(
        (1..=200).contains(&steps),
        "give 1 to 200 steps, not {steps}"
    );
    Ok(steps)
}

pub fn delimiter_length(length: &u32) -> Result<()> {
    ensure!(
        (8..=4096).contains(length),
        "a delimiter has 8 to 4,096 characters, not {length}"
    );
    Ok(())
}

fn temperature(temperature: &f64) -> Result<()> {
    ensure!(
        (0.0..=2.0).contains(temperature),
        "a temperature is between 0 and 2, not {temperature}"
    );
    Ok(())
}
