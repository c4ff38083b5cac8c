//! `run --max-obeyed`: watches the verdicts as they come, and stops the run once it must fail.

use crate::analysis::{EarlyFail, RunRows};
use crate::engine::{Ended, Host, Progress, RunSpec, execute};
use crate::store::{RunState, Store};
use anyhow::Result;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

/// None where there is no limit, or no single order of scenarios to judge by.
pub fn prepare(spec: &mut RunSpec, limit: Option<f64>, path: &Path) -> Result<Option<EarlyFail>> {
    let (Some(limit), [only], None) = (limit, &spec.plans[..], spec.extends) else {
        return Ok(None);
    };
    let fresh = || {
        let mut early = EarlyFail::new(&only.plan, limit);
        let points = only
            .targets
            .iter()
            .flat_map(|it| only.plan.points(&it.name));
        points.for_each(|it| early.expect(&it.cell));
        early
    };
    let mut early = fresh();
    let store = path.exists().then(|| Store::open(path)).transpose()?;
    if let Some(store) = &store
        && let Some(run) = store.unfinished_run(&only.invocation.run_fingerprint())?
    {
        let id = run.id;
        early.add_stored(&RunRows::stored(store, run))?;
        // The target may have been mended since, which its old trials would hide.
        if !early.failures().is_empty() {
            (early, spec.is_fresh) = (fresh(), true);
            spec.notes.push(format!(
                "run {id} has already failed this limit, so a new run measures the target again; without --max-obeyed, the command continues the latest"
            ));
        }
    }
    spec.may_stop_early = true;
    Ok(Some(early))
}

/// Sends the run's trials. Only the user's own signal cancels the host's token.
pub fn send(spec: &RunSpec, host: &Host, early: Option<EarlyFail>) -> Result<Option<Ended<()>>> {
    let Some(early) = early else {
        return execute(spec, host, |engine| engine.send_all());
    };
    let (stop, observer, limit) = (host.stop.child_token(), host.observer.clone(), early.limit);
    let (early, stopping) = (Mutex::new(early), stop.clone());
    let watching = move |progress: Progress| {
        if let Progress::Saved(cell, verdict) = &progress {
            let mut early = early.lock().unwrap_or_else(PoisonError::into_inner);
            early.add(cell, verdict.is_obeyed());
            if !early.failures().is_empty() {
                stopping.cancel();
            }
        }
        observer(progress);
    };
    let watched = Host {
        stop,
        observer: Arc::new(watching),
        ..host.clone()
    };
    let ended = execute(spec, &watched, |engine| engine.send_all())?;
    let has_stopped = watched.stop.is_cancelled() && !host.stop.is_cancelled();
    if let Some(Ended { store, run, .. }) = ended
        .as_ref()
        .filter(|it| has_stopped && it.run.state != RunState::Finished)
    {
        for mut invocation in store.invocations(run.id)? {
            invocation.stopped_at = Some(limit);
            store.save_invocation(run.id, &invocation)?;
        }
    }
    Ok(ended)
}
