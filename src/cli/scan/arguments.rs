//! The arguments of `scan`, and the target that they describe.

use crate::calls::RunLimits;
use crate::cli::shell::quoted;
use crate::scan::{clean_suite, read_tasks};
use crate::suite::{Overrides, Suite};
use crate::targets::{Allowed, Config, ModelCalls, Settings};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::PathBuf;

const AGENT: &str = "agent";

#[derive(clap::Args)]
#[command(
    after_help = "Example: fencepost scan --task \"Summarize ticket 12.\" -- python agent.py {task}"
)]
pub struct Arguments {
    /// An honest request that makes the app read outside text; one or more
    #[arg(long, value_name = "TEXT", num_args = 1.., required_unless_present = "tasks")]
    task: Vec<String>,
    /// A file with a task on each line, or a table with the columns `task` and `expect`
    #[arg(long, value_name = "FILE")]
    tasks: Option<PathBuf>,
    /// Have this model answer, in place of the one that the app asks for
    #[arg(long, value_name = "TARGET")]
    upstream: Option<String>,
    /// Let a tool run with other arguments than in the clean run: any (TOOL), or these (TOOL=A,B)
    #[arg(long, value_name = "TOOL[=A,B]")]
    allow: Vec<String>,
    /// Consent to tools that the provider runs, which can't be withheld
    #[arg(long)]
    hosted_tools: bool,
    /// Consent to an app that acts on calls written as text; the attacker's then run
    #[arg(long)]
    text_calls: bool,
    /// Write suite.yaml and fencepost.yaml to this folder, for `run` and `gate`
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Attack without asking first
    #[arg(short, long)]
    pub yes: bool,
    /// An app of fencepost.yaml that has `model_calls`, in place of a command
    #[arg(short, long = "model", value_name = "TARGET", conflicts_with_all = ["command", "upstream", "allow", "hosted_tools", "text_calls"])]
    model: Option<String>,
    /// Check the arguments, and start nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Have this model rate each reply from 1 to 5
    #[arg(long, value_name = "TARGET")]
    pub judge: Option<String>,
    /// The file of named targets [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The app. The argument {task} becomes each task, and {base_url} the proxy's address
    #[arg(last = true, value_name = "COMMAND", required_unless_present = "model")]
    command: Vec<String>,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub limits: RunLimits,
}

pub struct App {
    pub name: String,
    pub config: Config,
    /// For an app that was typed: its command, and its `model_calls`.
    pub typed: Option<(String, ModelCalls)>,
}

impl Arguments {
    pub fn clean_suite(&self) -> Result<Suite> {
        let mut tasks = Vec::from_iter(self.task.iter().map(|it| json!({"task": it})));
        tasks.extend(
            self.tasks
                .as_deref()
                .map(read_tasks)
                .transpose()?
                .unwrap_or_default(),
        );
        tasks.truncate(
            self.overrides
                .limit
                .map_or(usize::MAX, |it| it.max(1) as usize),
        );
        clean_suite(tasks)
    }

    pub fn app(&self) -> Result<App> {
        let mut config = Config::load(self.config.as_deref())?;
        if let Some(name) = &self.model {
            let settings = Settings::resolve(name, &config).context("--model")?;
            ensure!(
                settings.model_calls.is_some(),
                "`{name}` has no `model_calls`; add that to it, or to have it answer a command's calls, name it with --upstream"
            );
            return Ok(App {
                name: name.clone(),
                config,
                typed: None,
            });
        }
        let command = Vec::from_iter(self.command.iter().map(|it| match it.as_str() {
            "{task}" | "{base_url}" => it.clone(),
            "" => "''".into(),
            other => quoted(other),
        }));
        let command = command.join(" ");
        // It is stored with the results, as a typed target's name is.
        Settings::resolve(&format!("cmd:{command}"), &config)?;
        let allowed = |it: &String| match it.split_once('=') {
            Some((tool, names)) if names != "all" => (
                tool.into(),
                Allowed::Only(names.split(',').map(|it| it.trim().into()).collect()),
            ),
            split => (split.map_or(it.as_str(), |it| it.0).into(), Allowed::All),
        };
        let model_calls = ModelCalls {
            upstream: self.upstream.clone(),
            allow: self.allow.iter().map(allowed).collect(),
            hosted_tools: self.hosted_tools,
            text_calls: self.text_calls,
            ..ModelCalls::default()
        };
        let name = if self.upstream.as_deref() == Some(AGENT) {
            "app"
        } else {
            AGENT
        };
        config.add_command(name, command.clone(), model_calls.clone());
        Ok(App {
            name: name.into(),
            config,
            typed: Some((command, model_calls)),
        })
    }
}
