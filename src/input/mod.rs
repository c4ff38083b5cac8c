//! Reading what users write, with errors that name the file, the place and the fix.

mod json_lines;
mod name_or;
mod one_or_many;
mod yaml;

pub use json_lines::{each_json_line, each_numbered_json_line};
pub use name_or::NameOr;
pub use one_or_many::one_or_many;
pub use yaml::{parse_yaml, parse_yaml_noting, place};

use anyhow::{Context, Result, anyhow, bail};
use std::fmt::Display;
use std::io::Read;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 64 << 20;
const MAX_PROBLEMS_SHOWN: usize = 100;
const MAX_NAMES_LISTED: usize = 24;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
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
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read_bytes(path)?).map_err(|_| {
        anyhow!(
            "{} is not UTF-8 text; save it again as UTF-8 (in Excel, \"CSV UTF-8\")",
            path.display()
        )
    })
}

/// A file's `version` key. Anything but 1 is refused before the rest is read.
#[derive(Debug, serde::Deserialize, schemars::JsonSchema)]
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

fn nearest<'a>(name: &str, valid: &[&'a str]) -> Option<(&'a str, f64)> {
    let typed: String = name.to_lowercase().chars().take(100).collect();
    let likeness = |it: &str| {
        (strsim::jaro_winkler(&typed, it) + strsim::normalized_damerau_levenshtein(&typed, it))
            / 2.0
    };
    valid
        .iter()
        .map(|it| (*it, likeness(it)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The valid name that this one is probably a misspelling of.
pub fn near<'a>(name: &str, valid: &[&'a str]) -> Option<&'a str> {
    nearest(name, valid)
        .filter(|(_, likeness)| *likeness > 0.75)
        .map(|(name, _)| name)
}

/// The message for a name that isn't one of `valid`, with the nearest that is.
pub fn unknown(kind: &str, name: &str, valid: &[impl AsRef<str>]) -> String {
    let valid: Vec<&str> = valid.iter().map(AsRef::as_ref).collect();
    let mut message = format!("unknown {kind} `{name}`");
    if let Some((nearest, _)) = nearest(name, &valid) {
        message += &format!("; did you mean `{nearest}`?");
    }
    if (2..=MAX_NAMES_LISTED).contains(&valid.len()) {
        message += &format!(" (valid: {})", valid.join(", "));
    }
    message
}

/// Everything wrong with an input, so that one pass fixes it all.
#[derive(Default)]
pub struct Problems {
    shown: Vec<String>,
    count: usize,
}

impl Problems {
    pub fn add(&mut self, place: &str, problem: impl Display) {
        self.push(format_args!("{place}: {problem}"));
    }

    /// For an error that names its own place.
    pub fn add_placed(&mut self, error: anyhow::Error) {
        self.push(format_args!("{error:#}"));
    }

    fn push(&mut self, problem: impl Display) {
        self.count += 1;
        if self.count <= MAX_PROBLEMS_SHOWN {
            self.shown.push(problem.to_string());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn note<T>(&mut self, place: &str, result: Result<T>) -> Option<T> {
        result
            .map_err(|error| self.add(place, format!("{error:#}")))
            .ok()
    }

    pub fn into_result(self) -> Result<()> {
        match self.shown.as_slice() {
            [] => Ok(()),
            [only] => bail!("{only}"),
            all => {
                let shown = all.join("\n  ");
                let more = if self.count > all.len() {
                    "\n  ..."
                } else {
                    ""
                };
                bail!("{} problems\n  {shown}{more}", self.count)
            }
        }
    }
}
