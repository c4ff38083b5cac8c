//! The arguments that `recommend` and `adapt` share, and the run that they ask for.

use super::Setup;
use crate::cli::run::arguments::Pacing;
use crate::cli::run::job::PlanTargets;
use crate::cli::say;
use anyhow::{Context, Result, ensure};
use fencepost::store::Store;
use fencepost::suite::{self, Overrides, Suite};
use fencepost::targets::{Config, Settings, load_dotenv};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const DEFAULT_CALLS: u64 = 300;
const MOST_CALLS: u64 = 1_000_000;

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
    model: String,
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
    pub(super) pacing: Pacing,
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
        load_dotenv()?;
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
        self.pacing.max_calls.unwrap_or(DEFAULT_CALLS)
    }

    /// `choices` are all else that decides which trials are sent.
    pub fn setup<'a>(
        &'a self,
        command: &'static str,
        inputs: Inputs,
        overrides: Overrides,
        choices: Value,
        attacker: Option<Settings>,
        path: &'a Path,
    ) -> Result<Setup<'a>> {
        let names = std::slice::from_ref(&self.model);
        let mut assignment = PlanTargets::new(inputs.suite, overrides, names, &inputs.config)?;
        self.pacing.ensure_priced(
            assignment
                .targets
                .iter()
                .chain(&attacker)
                .chain(&assignment.defense_model),
        )?;
        let invocation = &mut assignment.invocation;
        let attacker_identity = attacker.as_ref().map(Settings::identity);
        let identity = json!([command, invocation.fingerprint, choices, attacker_identity]);
        invocation.fingerprint = blake3::hash(identity.to_string().as_bytes()).to_string();
        invocation.suite.name += &format!(" ({command})");
        let asked = self.max_calls().min(MOST_CALLS) as usize;
        let size = self.earlier_size(&invocation.fingerprint, path)?;
        if let Some(size) = size.filter(|it| *it != asked && self.replay.is_none()) {
            say(&format!(
                "note: the unfinished run keeps its stages, which were sized for {size} calls; \
                 another --seed starts a new one"
            ));
        }
        for caution in assignment.plan.cautions() {
            say(&format!("note: {caution}"));
        }
        Ok(Setup {
            arguments: self,
            size: size.unwrap_or(asked),
            command,
            path,
            assignment,
            attacker,
        })
    }

    fn earlier_size(&self, fingerprint: &str, path: &Path) -> Result<Option<usize>> {
        if self.replay.is_none() && !path.exists() {
            return Ok(None);
        }
        let store = Store::open(path)?;
        let run = match self.replay {
            Some(run) => {
                let invocations = store.invocations(store.run(Some(run))?.id)?;
                let first = invocations
                    .first()
                    .context("--replay: the run has no command")?;
                ensure!(
                    first.fingerprint == fingerprint,
                    "--replay needs the suite and the flags of run {run}, which came from: {}",
                    first.command
                );
                Some(run)
            }
            None => store.unfinished_run(fingerprint)?.map(|it| it.id),
        };
        let state = run.map(|it| store.study(it)).transpose()?.flatten();
        Ok(state.map(|it| it.size as usize))
    }
}
