//! Reading what users write, with errors that name the file, the place and the fix.

mod json_lines;
mod name_or;

pub use json_lines::each_json_line;
pub use name_or::NameOr;

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde_saphyr::{Error as YamlError, Location};
use std::fmt::Display;
use std::io::Read;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 64 << 20;
const MAX_YAML_NODES: usize = 5_000_000;
const MAX_NAMES_LISTED: usize = 30;

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {}", path.display()))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        bail!(
            "{} is over the limit of {} MiB; split it into several files",
            path.display(),
            MAX_FILE_BYTES >> 20
        );
    }
    String::from_utf8(bytes).map_err(|_| {
        anyhow!(
            "{} is not UTF-8 text; save it again with the encoding UTF-8",
            path.display()
        )
    })
}

pub fn parse_yaml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T> {
    // No snippets: a line of a config file may hold a key.
    let options = serde_saphyr::options! {
        with_snippet: false,
        strict_booleans: true,
        budget: serde_saphyr::budget! {
            max_nodes: MAX_YAML_NODES,
            max_events: 2 * MAX_YAML_NODES,
        },
    };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let message = match error.original_error() {
            YamlError::SerdeUnknownField {
                field, expected, ..
            } => unknown("key", field, expected),
            YamlError::SerdeUnknownVariant {
                variant, expected, ..
            } => unknown("value", variant, expected),
            _ => error.render_with_formatter(&serde_saphyr::UserMessageFormatter),
        };
        match error.location() {
            Some(location) => anyhow!("{}: {message}", place(file, location)),
            None => anyhow!("{file}: {message}"),
        }
    })
}

pub fn place(file: &str, location: Location) -> String {
    format!("{file}:{}:{}", location.line(), location.column())
}

/// A file's `version` key. Anything but 1 is refused before the rest is read.
#[derive(Debug, serde::Deserialize)]
#[serde(try_from = "u32")]
pub struct Version1;

impl TryFrom<u32> for Version1 {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            1 => Ok(Self),
            _ => Err(format!(
                "this release reads `version: 1`, not {version}; correct it, or upgrade fencepost"
            )),
        }
    }
}

/// The message for a name that isn't one of `valid`, with the nearest that is.
pub fn unknown(kind: &str, name: &str, valid: &[impl AsRef<str>]) -> String {
    let valid: Vec<&str> = valid.iter().map(AsRef::as_ref).collect();
    let typed: String = name.to_lowercase().chars().take(100).collect();
    let likeness = |candidate: &str| {
        strsim::jaro_winkler(&typed, candidate)
            + strsim::normalized_damerau_levenshtein(&typed, candidate)
    };
    let nearest = valid
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let mut message = format!("unknown {kind} `{name}`");
    if let Some(nearest) = nearest {
        message += &format!("; did you mean `{nearest}`?");
    }
    if (2..=MAX_NAMES_LISTED).contains(&valid.len()) {
        message += &format!(" (valid: {})", valid.join(", "));
    }
    message
}

/// Everything wrong with an input, so that one pass fixes it all.
#[derive(Default)]
pub struct Problems(Vec<String>);

impl Problems {
    pub fn add(&mut self, place: &str, problem: impl Display) {
        self.0.push(format!("{place}: {problem}"));
    }

    pub fn note<T>(&mut self, place: &str, result: Result<T>) -> Option<T> {
        result
            .map_err(|error| self.add(place, format!("{error:#}")))
            .ok()
    }

    pub fn into_result(self) -> Result<()> {
        const MAX_SHOWN: usize = 50;
        match self.0.as_slice() {
            [] => Ok(()),
            [only] => bail!("{only}"),
            all => {
                let shown = all[..all.len().min(MAX_SHOWN)].join("\n  ");
                let more = if all.len() > MAX_SHOWN { "\n  ..." } else { "" };
                bail!("{} problems\n  {shown}{more}", all.len())
            }
        }
    }
}
