//! What `recommend` and `adapt` share: a run whose trials come a step at a time.

use super::arguments::Pacing;
use super::job::Assignment;
use super::progress::Progress;
use super::signal::drain_on_signal;
use super::{dry_run, open};
use crate::cli::{Exit, is_closed_pipe, print, say};
use crate::lab::{Bench, Outline, Paused, Sender, Study};
use crate::plan::Plan;
use crate::report::{inert_json, inert_line, terminal};
use crate::run::Runner;
use crate::store::{Recorder, Run, Store};
use crate::suite::{self, Overrides, Suite};
use crate::target::{Config, Settings, load_dotenv};
use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use tokio::runtime::Runtime;

const FORMAT_VERSION: u32 = 1;
const DEFAULT_CALLS: u64 = 300;
const MOST_CALLS: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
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
    dry_run: bool,
    /// Give the result of this run of the same command again; send nothing
    #[arg(long, value_name = "RUN", conflicts_with = "dry_run")]
    replay: Option<i64>,
    #[arg(long, default_value = "table")]
    format: Format,
    /// The file of named targets [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pacing: Pacing,
}

/// What the arguments name.
pub struct Inputs {
    /// Before the overrides.
    pub suite: Suite,
    pub target: Settings,
    pub config: Config,
}

/// A study's run, checked in full before anything is sent.
pub struct Setup<'a> {
    arguments: &'a StudyArguments,
    command: &'static str,
    path: &'a Path,
    assignment: Assignment,
    attacker: Option<Settings>,
    /// The calls to size the work for. A run keeps the size that it began with.
    pub size: usize,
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
            target: Settings::resolve(&self.model, &config)?,
            config,
        })
    }

    fn max_calls(&self) -> u64 {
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
        let mut assignment = Assignment::new(inputs.suite, overrides, names, &inputs.config)?;
        self.pacing
            .ensure_priced(assignment.targets.iter().chain(&attacker))?;
        let part = &mut assignment.part;
        let attacker_identity = attacker.as_ref().map(Settings::identity);
        let identity = json!([command, part.fingerprint, choices, attacker_identity]);
        part.fingerprint = blake3::hash(identity.to_string().as_bytes()).to_string();
        part.suite.name += &format!(" ({command})");
        let asked = self.max_calls().min(MOST_CALLS) as usize;
        let size = self.earlier_size(&part.fingerprint, path)?;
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
                let parts = store.parts(store.run(Some(run))?.id)?;
                let first = parts.first().context("--replay: the run has no command")?;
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

impl Setup<'_> {
    pub fn plan(&self) -> &Plan {
        &self.assignment.plan
    }

    pub fn target(&self) -> &Settings {
        &self.assignment.targets[0]
    }

    /// `follow_up` is given the finding and the run's number, and says what to do next.
    pub fn conduct<S: Study>(
        &self,
        study: &S,
        follow_up: impl FnOnce(&S::Finding, i64) -> Result<Vec<(String, &'static str)>>,
    ) -> Result<Exit> {
        let outline = study.outline()?;
        if self.arguments.dry_run {
            print(&self.forecast(&outline)?)?;
            return Ok(Exit::Done);
        }
        let conclude = |store: &Store, run: i64, finding: S::Finding| {
            let next = follow_up(&finding, run)?;
            store.conclude_study(run)?;
            let printed = match self.arguments.format {
                Format::Json => self.print_json(&store.run(Some(run))?, json!(finding)),
                Format::Table => print(&(study.present(&finding) + &suggestions(&next))),
            };
            printed.map(|()| Exit::Done)
        };
        if let Some(run) = self.arguments.replay {
            let store = Store::open(self.path)?;
            let finding = study.conduct(&mut self.bench(&store, run, None)?)?;
            return conclude(&store, run, finding);
        }
        let runtime = Runtime::new()?;
        let planned = outline.stages.iter().map(|it| it.trials as u64).sum();
        let result = self.execute(&runtime, study, planned, conclude);
        // A name lookup that hangs must not hold up the exit.
        runtime.shutdown_background();
        result
    }

    fn bench<'a>(
        &'a self,
        store: &'a Store,
        run: i64,
        sender: Option<Sender>,
    ) -> Result<Bench<'a>> {
        Bench::new(self.plan(), self.target().identity(), store, run, sender)
    }

    fn execute<S: Study>(
        &self,
        runtime: &Runtime,
        study: &S,
        planned: u64,
        conclude: impl FnOnce(&Store, i64, S::Finding) -> Result<Exit>,
    ) -> Result<Exit> {
        let _context = runtime.enter();
        let drain = drain_on_signal()?;
        let opening = drain.run_until_cancelled(async {
            let attacker = match &self.attacker {
                Some(settings) => Some(open(settings).await?),
                None => None,
            };
            anyhow::Ok((open(self.target()).await?, attacker))
        });
        let Some((target, attacker)) = runtime.block_on(opening).transpose()? else {
            return Ok(Exit::Interrupted);
        };
        let store = Store::create(self.path)?;
        let claim = store.start(&self.assignment.part, planned)?;
        let run = claim.run;
        store.begin_study(run, self.size as u32)?;
        let before = store.run(Some(run))?;
        say(&match before.done + before.spent.calls {
            0 => format!("Run {run}: up to {planned} trials of {}.", before.suite),
            _ => format!("Continuing run {run}: {} trials are done.", before.done),
        });

        let progress = Progress::start(before.done, planned);
        let pacing = Pacing {
            max_calls: Some(self.arguments.max_calls()),
            ..self.arguments.pacing
        };
        let controls = pacing.controls(before.spent, &progress, &drain);
        let (budget, counter) = (controls.budget.clone(), progress.clone());
        let (recorder, writer) = Recorder::start(
            Store::open(self.path)?,
            run,
            budget.clone(),
            move |cell, it| counter.saved(cell, it),
        )?;
        let targets = std::iter::once(self.target()).chain(&self.attacker);
        let runner = Runner::new(controls, recorder, targets);
        let sender = Sender {
            runtime: runtime.handle().clone(),
            target: runner.lane(target),
            attacker: attacker.map(|it| runner.lane(it)),
            runner,
        };
        let found = study.conduct(&mut self.bench(&store, run, Some(sender))?);
        progress.finish();
        writer
            .join()
            .map_err(|_| anyhow!("the store's writer failed"))?;
        let saved = store.save_spent(run, budget.spent());
        match saved.and(found) {
            Ok(finding) => conclude(&store, run, finding),
            Err(error) => {
                drop(claim);
                self.pause(&store, run, &error)?;
                Ok(match drain.is_cancelled() {
                    true => Exit::Interrupted,
                    false => Exit::Incomplete,
                })
            }
        }
    }

    /// Figures from part of a study would mislead, so there are none.
    fn pause(&self, store: &Store, run: i64, cause: &anyhow::Error) -> Result<()> {
        if !cause.is::<Paused>() {
            say(&format!("error: {cause:#}"));
        }
        if let Some(cause) = store.first_error(run)? {
            say(&format!("A trial ended in an error: {cause}"));
        }
        say(&format!(
            "Run {run} is unfinished, and has no result yet. The same command continues it and \
             retries its errors."
        ));
        if self.arguments.format == Format::Table {
            return Ok(());
        }
        match self.print_json(&store.run(Some(run))?, Value::Null) {
            Err(error) if is_closed_pipe(&error) => Ok(()),
            printed => printed,
        }
    }

    fn json(&self, fields: Value) -> String {
        let mut all = json!({
            "version": FORMAT_VERSION,
            "command": self.command,
            "suite": self.plan().suite.name,
            "model": self.target().name,
        });
        if let (Value::Object(all), Value::Object(fields)) = (&mut all, fields) {
            all.extend(fields);
        }
        inert_json(&format!("{all:#}")) + "\n"
    }

    fn print_json(&self, run: &Run, result: Value) -> Result<()> {
        let fields = json!({"run": run.id, "calls": run.spent.calls, "result": result});
        print(&self.json(fields))
    }

    fn forecast(&self, outline: &Outline) -> Result<String> {
        let calls: u64 = outline.stages.iter().map(|it| it.calls as u64).sum();
        let (tokens, cost) =
            dry_run::extrapolate(self.plan(), &outline.sample, calls, self.target())?;
        if self.arguments.format == Format::Json {
            return Ok(self.json(json!({
                "stages": outline.stages,
                "calls": calls,
                "input_tokens": tokens,
                "notes": outline.notes,
            })));
        }
        let attacker = match self.attacker {
            Some(_) => "The attacker's calls are priced as if they were the target's.\n",
            None => "",
        };
        Ok(format!(
            "{}\nAbout {calls} calls at most, with about {tokens} input tokens, before any retry or \
             check.\nCost: {cost}\n{attacker}Nothing was sent.\n",
            terminal(&outline.blocks())
        ))
    }
}

fn suggestions(next: &[(String, &str)]) -> String {
    let line =
        |(command, purpose): &(String, &str)| format!("  {}   # {purpose}\n", inert_line(command));
    format!("\nNext:\n{}", String::from_iter(next.iter().map(line)))
}
