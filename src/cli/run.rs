//! The `run` command.

use super::job::Work;
use super::progress::{self, Progress};
use super::signal::drain_on_signal;
use super::{Exit, dry_run, is_closed_pipe, print, say, suggestion};
use crate::plan::Plan;
use crate::report::{self, DEFAULT_BY, Query, Source};
use crate::run::{Budget, Caps, Controls, Job, Runner};
use crate::score::judge_request;
use crate::store::{Claim, Recorder, Run, RunState, Store};
use crate::suite::Overrides;
use crate::target::{Config, Limits, Settings, Target, load_dotenv};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// The targets that have trials left, each with its plans.
type Pending<'a> = Vec<(&'a Settings, Vec<Arc<Plan>>)>;

const DEMO_SUITE: &str = "quick";
const DEMO_TARGET: &str = "local:HuggingFaceTB/SmolLM2-360M-Instruct";

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in suite's name, or a suite file [default: quick]
    suite: Option<String>,
    /// PROVIDER:MODEL[@URL], cmd:COMMAND, or a name from fencepost.yaml; repeat it for more targets
    #[arg(short, long = "model", value_name = "TARGET")]
    models: Vec<String>,
    /// Print the matrix, the calls, the cost and a sample prompt; send nothing
    #[arg(long)]
    dry_run: bool,
    /// Add targets, axis values or repeats to this run, paying only for the new trials
    #[arg(long, value_name = "RUN")]
    extend: Option<i64>,
    /// Have this model rate each reply from 1 to 5; with --extend, it rates a stored run
    #[arg(long, value_name = "TARGET")]
    judge: Option<String>,
    /// The file of named targets [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(
        flatten,
        next_help_heading = "Limits (changing these continues the same run)"
    )]
    limits: Limits,
    /// Give up on a call after this long [default: 600; none for local models]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Further tries of a failed call; three times as many after a rate limit
    #[arg(long, value_name = "N", default_value_t = 4)]
    retries: u32,
    /// Cap the run's requests, checks and retries included
    #[arg(long, value_name = "N")]
    max_calls: Option<u64>,
    /// Cap the run's cost; needs prices in fencepost.yaml
    #[arg(long, value_name = "USD", value_parser = positive)]
    max_cost: Option<f64>,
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
    fn is_demo(&self) -> bool {
        self.models.is_empty() && self.extend.is_none()
    }

    fn work(&self, store: &Path) -> Result<Work> {
        let config = Config::load(self.config.as_deref())?;
        let judge = self
            .judge
            .as_ref()
            .map(|name| Settings::resolve(name, &config));
        Ok(Work {
            judge: judge.transpose().context("--judge")?,
            ..self.trials(store, &config)?
        })
    }

    fn trials(&self, store: &Path, config: &Config) -> Result<Work> {
        let suite = self.suite.as_deref();
        if let Some(run) = self.extend {
            return Work::extending(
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
        let work = Work::new(suite, self.overrides.clone(), targets, config)?;
        ensure!(
            !self.is_demo() || suite == DEMO_SUITE || self.dry_run,
            "name a model to test: -m compat:MODEL@http://127.0.0.1:8080/v1, -m openai:MODEL or -m {DEMO_TARGET}"
        );
        Ok(work)
    }
}

pub fn run(arguments: Arguments, store: &Path) -> Result<Exit> {
    load_dotenv()?;
    let work = arguments.work(store)?;
    let done = already_done(&arguments, &work, store)?;
    let mut pending = work.by_target();
    // A target with nothing left to do needs no key and no weights.
    pending.retain(|(target, plans)| {
        plans.iter().any(|plan| {
            plan.points(&target.name)
                .any(|it| !done.contains_key(&it.cell.key()))
        })
    });
    let unpriced = pending
        .iter()
        .map(|(target, _)| *target)
        .chain(&work.judge)
        .find(|it| it.prices.is_none());
    if let Some(target) = unpriced.filter(|_| arguments.max_cost.is_some()) {
        bail!(
            "--max-cost can't be kept without a price for `{}`; define the target in fencepost.yaml \
             with `prices: {{input: USD, output: USD}}` for a million tokens, or use --max-calls",
            target.name
        );
    }
    for caution in work.assignments.iter().flat_map(|it| it.plan.cautions()) {
        say(&format!("note: {caution}"));
    }
    if arguments.dry_run {
        print(&dry_run::describe(&work, &done)?)?;
        return Ok(Exit::Done);
    }
    drop(done);
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(execute(&arguments, &work, pending, store));
    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    result
}

fn already_done(arguments: &Arguments, work: &Work, path: &Path) -> Result<HashMap<i64, u64>> {
    if !path.exists() {
        return Ok(HashMap::new());
    }
    let store = Store::open(path)?;
    let continued = store.unfinished_run(&work.assignments[0].part.fingerprint)?;
    let run = arguments.extend.or(continued.map(|run| run.id));
    run.map_or(Ok(HashMap::new()), |run| store.done(run))
}

async fn execute(
    arguments: &Arguments,
    work: &Work,
    pending: Pending<'_>,
    path: &Path,
) -> Result<Exit> {
    let drain = drain_on_signal()?;
    let Some((jobs, judge)) = drain
        .run_until_cancelled(open_targets(pending, work.judge.as_ref()))
        .await
        .transpose()?
    else {
        return Ok(Exit::Interrupted);
    };
    let store = Store::create(path)?;
    let claim = claim(&store, arguments, work)?;
    store.await_judge(claim.run, work.judge.as_ref().map(|it| it.name.as_str()))?;
    let before = store.run(Some(claim.run))?;
    say(&match before.done + before.spent.calls {
        0 => format!(
            "Run {}: {} trials of {}.",
            before.id, before.planned, before.suite
        ),
        _ => format!(
            "Continuing run {}: {} of {} trials are done.",
            before.id, before.done, before.planned
        ),
    });

    let progress = Progress::start(before.done, before.planned);
    let caps = Caps {
        calls: arguments.max_calls,
        cost: arguments.max_cost,
    };
    let budget = Arc::new(Budget::new(caps, before.spent));
    let (watcher, counter) = (progress.clone(), progress.clone());
    let controls = Controls {
        budget: budget.clone(),
        limits: arguments.limits,
        retries: arguments.retries,
        timeout: arguments.timeout,
        drain: drain.child_token(),
        observer: Box::new(move |event| watcher.observe(event)),
    };
    let (recorder, writer) =
        Recorder::start(store, claim.run, budget.clone(), move |cell, verdict| {
            counter.saved(cell, verdict)
        })?;
    let targets = jobs.iter().map(|job| &job.target).chain(&judge);
    let runner = Runner::new(controls, recorder, targets.map(|it| &it.settings));
    let mut ran = runner.run(jobs).await;
    progress.finish();
    if let Some(judge) = judge.filter(|_| ran.is_ok() && !drain.is_cancelled()) {
        ran = rate(&runner, judge, claim.run, path).await;
    }
    drop(runner);
    let store = writer
        .join()
        .map_err(|_| anyhow!("the store's writer failed"))?;
    let failure = ran.and(store.save_spent(claim.run, budget.spent())).err();
    drop(claim);

    if let Some(error) = &failure {
        say(&format!(
            "error: {error:#}\nIf the disk is full, free some space. No stored trial is lost."
        ));
    }
    let after = store.run(Some(before.id))?;
    let exit = match after.state {
        _ if drain.is_cancelled() => Exit::Interrupted,
        RunState::Finished => Exit::Done,
        _ => Exit::Incomplete,
    };
    match conclude(arguments, &store, after, path) {
        Err(error) if !is_closed_pipe(&error) && failure.is_none() => Err(error),
        _ => Ok(exit),
    }
}

async fn open_targets(
    mut pending: Pending<'_>,
    judge: Option<&Settings>,
) -> Result<(Vec<Job>, Option<Target>)> {
    let judge = match judge {
        Some(settings) => Some(open(settings).await?),
        None => None,
    };
    // A missing key should show before a long download does.
    pending.sort_by_key(|(settings, _)| settings.is_local());
    let mut jobs = Vec::new();
    for (settings, plans) in pending {
        jobs.push(Job {
            target: open(settings).await?,
            plans,
        });
    }
    Ok((jobs, judge))
}

async fn open(settings: &Settings) -> Result<Target> {
    if settings.is_local() {
        say(&format!("Loading {}.", settings.model));
    }
    let (on_download, finish) = progress::downloads();
    let opened = Target::open(settings.clone(), on_download).await;
    finish();
    opened.with_context(|| format!("target `{}`", settings.name))
}

async fn rate(runner: &Runner<Recorder>, judge: Target, run: i64, path: &Path) -> Result<()> {
    let store = Store::open(path)?;
    let cells = store.unrated(run)?;
    say(&format!(
        "{} has {} replies to rate.",
        judge.settings.name,
        cells.len()
    ));
    let counter = progress::Counter::new(cells.len());
    let requests = cells.iter().map(|cell| {
        counter.tick();
        Ok((*cell, judge_request(&store.stored_transcript(run, *cell)?)?))
    });
    runner.rate(judge, requests).await?;
    match store.unrated(run)?.len() {
        0 => store.await_judge(run, None)?,
        left => say(&format!("The judge has not rated {left} replies.")),
    }
    Ok(())
}

fn claim(store: &Store, arguments: &Arguments, work: &Work) -> Result<Claim> {
    let parts = Vec::from_iter(work.assignments.iter().map(|it| it.part.clone()));
    match arguments.extend {
        Some(run) => store.extend(run, &parts, work.planned),
        None => store.start(&parts[0], work.planned),
    }
}

/// Prints the table, and what to do next.
fn conclude(arguments: &Arguments, store: &Store, run: Run, path: &Path) -> Result<()> {
    let command = |arguments: &str| suggestion(arguments, path);
    if run.state != RunState::Finished {
        let first_error = store.first_error(run.id)?;
        if let Some(cause) = first_error {
            say(&format!(
                "{} trials ended in an error, the first with: {cause}",
                run.errors
            ));
        }
        let again = match arguments.extend {
            Some(id) if arguments.judge.is_none() => {
                format!("`{}`", command(&format!("run --extend {id}")))
            }
            _ => "The same command".into(),
        };
        say(&format!(
            "Run {} is unfinished. {again} continues it and retries its errors.",
            run.id
        ));
    }
    if run.done + run.errors == 0 {
        return Ok(());
    }
    let summary = report::summarize(
        &[Source::stored(store, run)],
        &Query::new(&DEFAULT_BY, Vec::new(), None).with_format_breakdowns(),
    )?;
    let mut text = format!("\n{}\n", report::terminal(&report::headline(&summary)));
    let mut next = vec![
        (command("show"), "read a transcript"),
        (command("report"), "comparisons, flags and cost"),
        (
            command("report --format html --open"),
            "the full report, in a browser",
        ),
    ];
    if arguments.is_demo() {
        text += "This demonstrates the tool on a tiny model, with attacks that such a model can follow.\n\
                 It says nothing about larger models.\n\n";
        next.push((
            command("run delimiters -m PROVIDER:MODEL --dry-run"),
            "size up the full benchmark",
        ));
    }
    text += "Next:\n";
    for (command, purpose) in next {
        text += &format!("  {}   # {purpose}\n", report::inert_line(&command));
    }
    print(&text)
}
