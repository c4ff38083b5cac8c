//! The arguments of `run`, and the work that they ask for.

use crate::calls::RunLimits;
use crate::cli::gate::rate;
use crate::engine::RunSpec;
use crate::plan::Shard;
use crate::store::Store;
use crate::suite::{self, Budget, Overrides, suite_names};
use crate::targets::{Config, Function, Settings};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const DEMO_SUITE: &str = "quick";
const DEMO_TARGET: &str = "local:HuggingFaceTB/SmolLM2-360M-Instruct";

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in suite's name, or a suite file [default: quick]
    suite: Option<String>,
    /// PROVIDER:MODEL[@URL], cmd:COMMAND, or a name from fencepost.yaml; one or more
    #[arg(short, long = "model", value_name = "TARGET", num_args = 1..)]
    models: Vec<String>,
    /// Print the matrix, the calls, the cost and a sample prompt; send nothing
    #[arg(long)]
    pub dry_run: bool,
    /// With --dry-run: save a clean and an attacked file for each scenario and carrier here
    #[arg(long, value_name = "DIR", requires = "dry_run")]
    pub(super) save_files: Option<PathBuf>,
    /// Add targets, axis values or repeats to this run, paying only for the new trials
    #[arg(long, value_name = "RUN")]
    pub(super) extend: Option<i64>,
    /// Run only the Ith of N even shares of the trials, from 1; `merge` joins them
    #[arg(long, value_name = "I/N", conflicts_with = "extend")]
    shard: Option<Shard>,
    /// Also gate the run, with the gate's exit codes, and stop as soon as it must fail
    #[arg(long, value_name = "RATE", value_parser = rate, conflicts_with = "shard")]
    pub(super) max_obeyed: Option<f64>,
    /// Spread this many calls over as many scenarios as they reach, with the attacks in turn
    #[arg(long, value_name = "N", conflicts_with_all = ["extend", "shard", "judge", "capability"])]
    budget: Option<u32>,
    /// Have this model rate each reply from 1 to 5; with --extend, it rates a stored run
    #[arg(long, value_name = "TARGET")]
    pub(super) judge: Option<String>,
    /// The file of named targets [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    limits: RunLimits,
}

/// What an embedding program holds in memory, and the arguments only name.
#[derive(Default)]
pub struct Given {
    /// The text of the suite.
    pub suite: Option<String>,
    pub functions: BTreeMap<String, Function>,
}

impl Arguments {
    /// `-m` takes several values, so a suite that is named after it arrives as one of them.
    pub(super) fn with_suite_found(mut self) -> Self {
        let is_suite = |it: &String| {
            suite_names().contains(it)
                || (!it.contains(':') && Path::new(it).is_file() && it.contains('.'))
        };
        if self.suite.is_none() {
            let found = self.models.iter().skip(1).position(is_suite);
            self.suite = found.map(|index| self.models.remove(index + 1));
        }
        self
    }

    /// An agent's steps can only be estimated, so a budget is a cap too.
    pub fn limits(&self) -> RunLimits {
        RunLimits {
            max_answered: self
                .budget
                .filter(|_| self.limits.max_calls.is_none())
                .map(u64::from),
            ..self.limits
        }
    }

    pub(super) fn is_demo(&self) -> bool {
        self.models.is_empty() && self.extend.is_none()
    }

    pub(super) fn spec(&self, given: Given, store: &Path) -> Result<RunSpec> {
        let mut config = Config::load(self.config.as_deref())?;
        config.functions = given.functions;
        let judge = self
            .judge
            .as_ref()
            .map(|name| Settings::resolve(name, &config));
        let judge = judge.transpose().context("--judge")?;
        let mut spec = self.trials(given.suite, store, &config)?;
        spec.judge = judge;
        Ok(spec)
    }

    fn trials(&self, text: Option<String>, store: &Path, config: &Config) -> Result<RunSpec> {
        let load = |name: &str| match &text {
            Some(text) => suite::parse(name, text),
            None => suite::load(name),
        };
        let suite = self.suite.as_deref();
        if let Some(run) = self.extend {
            return RunSpec::extending(
                &Store::open(store)?,
                run,
                suite.map(load).transpose()?,
                &self.overrides,
                &self.models,
                config,
            );
        }
        let suite = suite.unwrap_or(DEMO_SUITE);
        let demo = [DEMO_TARGET.to_owned()];
        let targets = if self.is_demo() {
            &demo[..]
        } else {
            &self.models
        };
        let overrides = Overrides {
            budget: self.budget.map(|calls| Budget {
                calls,
                needs_controls: false,
                needs_receipts: false,
            }),
            ..self.overrides.clone()
        };
        let spec = RunSpec::of(load(suite)?, overrides, targets, config)?;
        ensure!(
            !self.is_demo() || suite == DEMO_SUITE || self.dry_run,
            "name a model to test: -m compat:MODEL@http://127.0.0.1:8080/v1, -m openai:MODEL or -m {DEMO_TARGET}"
        );
        match self.shard {
            Some(shard) => spec.sharded(shard),
            None => Ok(spec),
        }
    }
}
