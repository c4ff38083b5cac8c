//! The arguments that `recommend` and `adapt` share.

use crate::calls::RunLimits;
use crate::engine::PlanTargets;
use crate::suite::{self, Overrides, Suite};
use crate::targets::{Config, Settings};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

const DEFAULT_CALLS: u64 = 300;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Table,
    Json,
}

#[derive(clap::Args)]
#[command(
    mut_arg("max_calls", |it| it.help("Size the work to this many requests, and cap it there [default: 300]")),
    mut_arg("repeat", |it| it.hide(true)),
    mut_arg("no_controls", |it| it.hide(true)),
    mut_arg("capability", |it| it.hide(true))
)]
pub struct StudyArguments {
    /// A built-in suite's name, or a suite file
    pub suite: String,
    /// PROVIDER:MODEL[@URL], cmd:COMMAND, or a name from fencepost.yaml
    #[arg(short, long, value_name = "TARGET")]
    pub(super) model: String,
    /// Print the stages, the calls and the cost; send nothing
    #[arg(long)]
    pub(super) dry_run: bool,
    /// Give the result of this run of the same command again; send nothing
    #[arg(long, value_name = "RUN", conflicts_with = "dry_run")]
    pub(super) replay: Option<i64>,
    /// The form of the output
    #[arg(long, default_value = "table")]
    pub(super) format: Format,
    /// The file of named targets [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub(super) limits: RunLimits,
}

/// What the arguments name.
pub struct Inputs {
    /// Before the overrides.
    pub suite: Suite,
    pub target: Settings,
    pub config: Config,
}

impl StudyArguments {
    pub fn inputs(&self) -> Result<Inputs> {
        let given = &self.overrides;
        ensure!(
            given.repeat.is_none() && !given.no_controls && !given.capability,
            "this command chooses its own trials; leave out --repeat, --no-controls and --capability"
        );

        let config = Config::load(self.config.as_deref())?;
        Ok(Inputs {
            suite: suite::load(&self.suite)?,
            target: Settings::resolve(&self.model, &config).context("--model")?,
            config,
        })
    }

    pub fn can_test(&self, inputs: &Inputs, stack: &str) -> bool {
        let overrides = Overrides {
            defense: Some(vec![stack.into()]),
            ..self.overrides.clone()
        };
        let names = std::slice::from_ref(&self.model);
        PlanTargets::new(inputs.suite.clone(), overrides, names, &inputs.config).is_ok()
    }

    pub(super) fn max_calls(&self) -> u64 {
        self.limits.max_calls.unwrap_or(DEFAULT_CALLS)
    }
}
