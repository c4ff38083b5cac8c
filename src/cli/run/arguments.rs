//! The arguments of `run`, and the work that they ask for.

use super::job::RunSpec;
use super::progress::Progress;
use anyhow::{Context, Result, bail, ensure};
use fencepost::plan::Shard;
use fencepost::run::{Budget, Caps, Controls, Spent};
use fencepost::store::Store;
use fencepost::suite::{Overrides, suite_names};
use fencepost::targets::{Config, Limits, Settings};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tokio_util::sync::CancellationToken;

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
    pub(super) dry_run: bool,
    /// Add targets, axis values or repeats to this run, paying only for the new trials
    #[arg(long, value_name = "RUN")]
    pub(super) extend: Option<i64>,
    /// Run only the Ith of N even shares of the trials, from 1; `merge` joins them
    #[arg(long, value_name = "I/N", conflicts_with = "extend")]
    shard: Option<Shard>,
    /// Have this model rate each reply from 1 to 5; with --extend, it rates a stored run
    #[arg(long, value_name = "TARGET")]
    pub(super) judge: Option<String>,
    /// The file of named targets [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    pub(super) pacing: Pacing,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Pacing {
    #[command(
        flatten,
        next_help_heading = "Limits (changing these continues the same run)"
    )]
    pub(super) limits: Limits,
    /// Give up on a call after this long [default: 600; none for local models]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
    /// Further tries of a failed call; three times as many after a rate limit
    #[arg(long, value_name = "N", default_value_t = 4)]
    pub(super) retries: u32,
    /// Cap the run's requests, checks and retries included
    #[arg(long, value_name = "N")]
    pub(super) max_calls: Option<u64>,
    /// Cap the run's cost; needs prices in fencepost.yaml
    #[arg(long, value_name = "USD", value_parser = positive)]
    pub(super) max_cost: Option<f64>,
}

impl Pacing {
    pub(super) fn ensure_priced<'a>(
        &self,
        mut targets: impl Iterator<Item = &'a Settings>,
    ) -> Result<()> {
        let unpriced = targets.find(|it| it.prices.is_none());
        if let Some(target) = unpriced.filter(|_| self.max_cost.is_some()) {
            bail!(
                "--max-cost can't be kept without a price for `{}`; define the target in fencepost.yaml \
                 with `prices: {{input: USD, output: USD}}` for a million tokens, or use --max-calls",
                target.name
            );
        }
        Ok(())
    }

    pub(super) fn controls(
        &self,
        spent: Spent,
        progress: &Arc<Progress>,
        drain: &CancellationToken,
    ) -> Controls {
        let caps = Caps {
            calls: self.max_calls,
            cost: self.max_cost,
        };
        let watcher = progress.clone();
        Controls {
            budget: Arc::new(Budget::new(caps, spent)),
            limits: self.limits,
            retries: self.retries,
            timeout: self.timeout,
            drain: drain.child_token(),
            observer: Box::new(move |event| watcher.observe(event)),
        }
    }
}

fn positive(text: &str) -> Result<f64> {
    let number = text
        .parse()
        .ok()
        .filter(|it: &f64| *it > 0.0 && it.is_finite());
    number.context("give a number above 0")
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(positive(text)?)?)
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

    pub(super) fn is_demo(&self) -> bool {
        self.models.is_empty() && self.extend.is_none()
    }

    pub(super) fn spec(&self, store: &Path) -> Result<RunSpec> {
        let config = Config::load(self.config.as_deref())?;
        let judge = self
            .judge
            .as_ref()
            .map(|name| Settings::resolve(name, &config));
        Ok(RunSpec {
            judge: judge.transpose().context("--judge")?,
            ..self.trials(store, &config)?
        })
    }

    fn trials(&self, store: &Path, config: &Config) -> Result<RunSpec> {
        let suite = self.suite.as_deref();
        if let Some(run) = self.extend {
            return RunSpec::extending(
                &Store::open(store)?,
                run,
                suite,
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
        let spec = RunSpec::new(suite, self.overrides.clone(), targets, config)?;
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
