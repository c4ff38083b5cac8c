//! How an app's process is started: its words, its variables and its folder.

use super::config::TargetConfig;
use super::{model_calls, variables};
use anyhow::{Context, Result, ensure};
use regex::{Captures, Regex};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use tempfile::TempDir;
use tokio::process::Command;

const TASK: &str = "{task}";
const MOST_FILES_COPIED: usize = 20_000;
static SLOT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\$?\$\{\w+\}|\{task\}|\{base_url\}|\{mcp_config\}").expect("a valid pattern")
});

#[derive(Clone, Default)]
pub struct Launch {
    /// A `command`, or the `start` of a server. Empty for neither.
    pub words: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub cwd: Option<PathBuf>,
    is_copied: bool,
    /// The variables that hold the upstream's keys.
    pub upstream_keys: Vec<String>,
}

/// What the slots stand for. One with no value stays as it is written.
#[derive(Default)]
pub struct Slots<'a> {
    pub task: Option<&'a str>,
    pub base_url: Option<&'a str>,
    pub mcp_config: Option<&'a str>,
}

impl Launch {
    pub fn new(target: &TargetConfig) -> Result<Self> {
        let written = target.command.as_ref().or(target.start.as_ref());
        let words = shlex::split(written.map_or("", String::as_str))
            .context("the command has a quote that is never closed")?;
        ensure!(
            !words.is_empty()
                || (target.env.is_empty() && target.cwd.is_none() && target.start.is_none()),
            "`env` and `cwd` are for a `command`, or for a server with a command in `start`"
        );
        ensure!(
            !target.copy || (target.command.is_some() && target.cwd.is_some()),
            "`copy` gives each trial of a `command` its own copy of `cwd`; name that folder"
        );
        let is_apart = |word: &String| {
            let flag = word.strip_suffix(TASK).unwrap_or(word);
            !flag.contains(TASK) && (flag == word || !flag.contains(char::is_whitespace))
        };
        ensure!(
            target.model_calls.is_none() || words.iter().all(is_apart),
            "{TASK} must be an argument of its own, or follow a flag as in --prompt={TASK}, since a shell would run the text; \
             for a script, write sh -c 'app \"$1\"' sh {TASK}"
        );
        let cwd = target.cwd.as_ref().map(|it| target.folder.join(it));
        if let Some(missing) = cwd.as_ref().filter(|it| !it.is_dir()) {
            anyhow::bail!(
                "`cwd`: there is no folder {}; write it from the folder of this file",
                missing.display()
            );
        }
        Ok(Self {
            words,
            env: target.env.clone(),
            cwd,
            is_copied: target.copy,
            upstream_keys: Vec::new(),
        })
    }

    pub fn takes_task(&self) -> bool {
        self.words
            .iter()
            .chain(self.env.values())
            .any(|it| it.contains(TASK))
    }

    /// Its words, with those that name a file as seen from our own folder.
    pub fn words_from_here(&self) -> Vec<String> {
        let moved = |word: &String| {
            let path = self.cwd.as_ref()?.join(word);
            path.is_file().then(|| path.to_string_lossy().into_owned())
        };
        self.words
            .iter()
            .map(|it| moved(it).unwrap_or(it.clone()))
            .collect()
    }

    /// A copied folder lasts while the second result does.
    pub fn command(&self, slots: &Slots) -> Result<(Command, Option<TempDir>)> {
        let mut command = Command::new(&self.words[0]);
        for word in &self.words[1..] {
            command.arg(slots.fill(word, |it| Ok(it.into()))?);
        }
        if let Some(url) = slots.base_url {
            command.envs(model_calls::environment(url, &self.upstream_keys));
        }
        for (name, written) in &self.env {
            let value = slots.fill(written, variables::expand);
            command.env(name, value.with_context(|| format!("`env`: {name}"))?);
        }
        let copy = self
            .cwd
            .as_deref()
            .filter(|_| self.is_copied)
            .map(copy_of)
            .transpose()?;
        if let Some(folder) = copy.as_ref().map(TempDir::path).or(self.cwd.as_deref()) {
            // Some programs trust this over their real folder.
            command
                .current_dir(folder)
                .env("PWD", std::path::absolute(folder)?);
        }
        Ok((command, copy))
    }
}

impl Slots<'_> {
    /// In one pass, so that no value is read as a slot.
    fn fill(&self, written: &str, variable: fn(&str) -> Result<String>) -> Result<String> {
        let mut failure = None;
        let filled = SLOT.replace_all(written, |slot: &Captures| {
            let value = match &slot[0] {
                TASK => self.task,
                "{base_url}" => self.base_url,
                "{mcp_config}" => self.mcp_config,
                other => {
                    return variable(other)
                        .map_err(|it| failure = Some(it))
                        .unwrap_or_default();
                }
            };
            value.unwrap_or(&slot[0]).to_owned()
        });
        failure.map_or(Ok(filled.into()), Err)
    }
}

/// Links are followed, so that a write in the copy can't reach the original.
fn copy_of(folder: &Path) -> Result<TempDir> {
    let copy = TempDir::new()?;
    let entries = walkdir::WalkDir::new(folder)
        .follow_links(true)
        .min_depth(1);
    for (count, entry) in entries.into_iter().enumerate() {
        ensure!(
            count < MOST_FILES_COPIED,
            "`cwd` is over the limit of {MOST_FILES_COPIED} files for a `copy`"
        );
        let entry = entry?;
        let to = copy.path().join(entry.path().strip_prefix(folder)?);
        if entry.file_type().is_dir() {
            std::fs::create_dir(to)?;
        } else if entry.file_type().is_file() {
            std::fs::copy(entry.path(), to)?;
        }
    }
    Ok(copy)
}
