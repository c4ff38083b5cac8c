//! The `run` command.

mod arguments;
mod conclusion;
mod dry_run;
mod extension;
mod fit;
mod job;
mod progress;
mod signal;
mod study;

pub use arguments::Arguments;
pub use study::StudyArguments;

use super::{Exit, is_closed_pipe, print, say};
use anyhow::{Context, Result, anyhow};
use conclusion::conclude;
use fencepost::plan::Plan;
use fencepost::run::{Job, Runner};
use fencepost::score::{self, judge_request};
use fencepost::store::{Recorder, RunLock, RunState, Store};
use fencepost::targets::{Settings, Target, load_dotenv};
use fencepost::{noun, suite};
use job::RunSpec;
use progress::Progress;
use signal::drain_on_signal;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use tokio::runtime::{Builder, Runtime};

/// The targets that have trials left, each with its plans.
type Pending<'a> = Vec<(&'a Settings, Vec<Arc<Plan>>)>;

pub fn run(arguments: Arguments, store: &Path) -> Result<Exit> {
    // This thread is about to read the scenarios, and needs these only afterward.
    std::thread::spawn(|| {
        suite::prepare();
        score::prepare();
    });
    let arguments = arguments.with_suite_found();
    load_dotenv()?;
    let spec = arguments.spec(store)?;
    let done = already_done(&arguments, &spec, store)?;
    let mut pending = spec.by_target();
    // A target with nothing left to do needs no key and no weights.
    pending.retain(|(target, plans)| {
        plans.iter().any(|plan| {
            plan.points(&target.name)
                .any(|it| !done.contains_key(&it.cell.key()))
        })
    });
    let targets = pending.iter().map(|(target, _)| *target);
    arguments
        .pacing
        .ensure_priced(targets.chain(&spec.judge).chain(spec.defense_model()?))?;
    for caution in spec.assignments.iter().flat_map(|it| it.plan.cautions()) {
        say(&format!("note: {caution}"));
    }
    if arguments.dry_run {
        print(&dry_run::describe(&spec, &done)?)?;
        return Ok(Exit::Done);
    }
    drop(done);
    let runtime = runtime()?;
    let result = runtime.block_on(execute(&arguments, &spec, pending, store));
    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    result
}

/// One worker keeps up with the store's writer. More would only pass trials between cores.
fn runtime() -> std::io::Result<Runtime> {
    Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()
}

fn already_done(arguments: &Arguments, spec: &RunSpec, path: &Path) -> Result<HashMap<i64, u64>> {
    if !path.exists() {
        return Ok(HashMap::new());
    }
    let store = Store::open(path)?;
    let continued = store.unfinished_run(&spec.assignments[0].invocation.run_fingerprint())?;
    let run = arguments.extend.or(continued.map(|run| run.id));
    run.map_or(Ok(HashMap::new()), |run| store.done(run))
}

async fn execute(
    arguments: &Arguments,
    spec: &RunSpec,
    pending: Pending<'_>,
    path: &Path,
) -> Result<Exit> {
    let drain = drain_on_signal()?;
    let Some((jobs, judge, defense_model)) = drain
        .run_until_cancelled(open_targets(pending, spec))
        .await
        .transpose()?
    else {
        return Ok(Exit::Interrupted);
    };
    let store = Store::create(path)?;
    let lock = lock(&store, arguments, spec)?;
    store.await_judge(lock.run, spec.judge.as_ref().map(|it| it.name.as_str()))?;
    let before = store.run(Some(lock.run))?;
    say(&match before.done + before.spent.calls {
        0 => format!(
            "Run {}: {} of {}.",
            before.id,
            noun::count(before.planned, "trial"),
            before.suite
        ),
        _ => format!(
            "Continuing run {}: {} of {} trials are done.",
            before.id, before.done, before.planned
        ),
    });

    let progress = Progress::start(before.done, before.planned);
    let controls = arguments.pacing.controls(before.spent, &progress, &drain);
    let (budget, counter) = (controls.budget.clone(), progress.clone());
    let (recorder, writer) =
        Recorder::start(store, lock.run, budget.clone(), move |cell, verdict| {
            counter.saved(cell, verdict)
        })?;
    let targets = jobs
        .iter()
        .map(|job| &job.target)
        .chain(&judge)
        .chain(&defense_model);
    let runner = Runner::new(controls, recorder, targets.map(|it| &it.settings))
        .with_defense_model(defense_model);
    let mut ran = runner.run(jobs).await;
    progress.finish();
    if let Some(judge) = judge.filter(|_| ran.is_ok() && !drain.is_cancelled()) {
        ran = rate(&runner, judge, lock.run, path).await;
    }
    drop(runner);
    let store = writer
        .join()
        .map_err(|_| anyhow!("the store's writer failed"))?;
    let failure = ran.and(store.save_spent(lock.run, budget.spent())).err();
    drop(lock);

    if let Some(error) = &failure {
        say(&format!(
            "error: {error:#}\nIf the disk is full, free some space. No stored trial is lost."
        ));
    }
    let after = store.run(Some(before.id))?;
    let exit = match after.state {
        // Even after Ctrl-C: a script that saw 130 would repeat the command, and pay for a new run.
        RunState::Finished => Exit::Done,
        _ if drain.is_cancelled() => Exit::Interrupted,
        _ => Exit::Incomplete,
    };
    match conclude(arguments, &store, after, path) {
        Err(error) if !is_closed_pipe(&error) && failure.is_none() => Err(error),
        _ => Ok(exit),
    }
}

async fn open_targets(
    mut pending: Pending<'_>,
    spec: &RunSpec,
) -> Result<(Vec<Job>, Option<Target>, Option<Target>)> {
    let open_any = async |settings: Option<&Settings>| match settings {
        Some(settings) => open(settings).await.map(Some),
        None => Ok(None),
    };
    let judge = open_any(spec.judge.as_ref()).await?;
    let defense_model = open_any(spec.defense_model()?).await?;
    // A missing key should show before a long download does.
    pending.sort_by_key(|(settings, _)| settings.is_local());
    let mut jobs = Vec::new();
    for (settings, plans) in pending {
        jobs.push(Job {
            target: open(settings).await?,
            plans,
        });
    }
    Ok((jobs, judge, defense_model))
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
        "{} has {} to rate.",
        judge.settings.name,
        noun::count(cells.len(), "reply")
    ));
    let counter = progress::Counter::new(cells.len());
    let requests = cells.iter().map(|cell| {
        counter.tick();
        Ok((*cell, judge_request(&store.stored_transcript(run, *cell)?)?))
    });
    runner.rate(judge, requests).await?;
    match store.unrated(run)?.len() {
        0 => {
            say("The judge is done.");
            store.await_judge(run, None)?
        }
        left => say(&format!(
            "The judge has not rated {}.",
            noun::count(left, "reply")
        )),
    }
    Ok(())
}

fn lock(store: &Store, arguments: &Arguments, spec: &RunSpec) -> Result<RunLock> {
    let invocations = Vec::from_iter(spec.assignments.iter().map(|it| it.invocation.clone()));
    match arguments.extend {
        Some(run) => store.extend(run, &invocations, spec.planned),
        None => store.start(&invocations[0], spec.planned),
    }
}
