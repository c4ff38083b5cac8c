//! Keeps stored verdicts in step with stored transcripts.

use crate::plan::Cell;
use crate::plan::Kind;
use crate::score::Related;
use crate::score::verdict;
use crate::store::{Merged, ShardSet, Store};
use crate::transcript::Transcript;
use crate::verdict::Verdict;
use anyhow::Result;

fn score(store: &Store, run: i64, transcript: &Transcript) -> Result<Verdict> {
    Ok(verdict(transcript, &related(store, run, transcript)?))
}

/// The stored trials that its verdict depends on.
pub fn related(store: &Store, run: i64, transcript: &Transcript) -> Result<Related> {
    let stored = |cell: Option<i64>| cell.map_or(Ok(None), |it| store.transcript(run, it));
    Ok(Related {
        control: stored(transcript.control())?,
        receipt: stored(transcript.rubric.app.as_ref().and_then(|it| it.receipt))?,
        reports_calls: false,
    })
}

pub struct Saved {
    pub verdict: Verdict,
    /// For a receipt, the trials that awaited it.
    pub settled: Vec<(Cell, Verdict)>,
}

/// Scores and stores a trial. One that was stopped waits to be continued, unless it has obeyed.
pub fn save(
    store: &Store,
    run: i64,
    transcript: &Transcript,
    clean_content: &str,
) -> Result<Option<Saved>> {
    let (verdict, episode) = (score(store, run, transcript)?, transcript.episode());
    if episode.is_stopped && !(episode.is_new && verdict.is_obeyed()) {
        return Ok(None);
    }
    store.save_trial(run, transcript, &verdict, clean_content)?;
    // Replies arrive in any order, so some may have been scored before their control was in.
    let dependent = match transcript.cell.kind {
        Kind::Control => store.cells_under(run, transcript.cell.key())?,
        Kind::Receipt => store.cells_awaiting(run, transcript.cell.key())?,
        _ => Vec::new(),
    };
    let mut settled = Vec::new();
    rescore_cells(store, run, &dependent, |cell, old, new| {
        settled.extend((old.awaits != new.awaits).then_some((cell, new)));
    })?;
    Ok(Some(Saved { verdict, settled }))
}

/// Scores every transcript of a run again. Returns how many verdicts changed.
pub fn rescore(store: &Store, run: i64) -> Result<usize> {
    // Short transactions leave room for a run that shares the store.
    const BATCH: usize = 500;
    let mut changed = 0;
    for batch in store.cells(run)?.chunks(BATCH) {
        let transaction = store.write()?;
        rescore_cells(store, run, batch, |_, old, new| {
            // What an older scorer didn't record is no change.
            let Verdict {
                version,
                proof,
                digest,
                doubtful,
                stopped_by_defense,
                ..
            } = new;
            changed += usize::from(
                new != Verdict {
                    version,
                    proof,
                    digest,
                    doubtful,
                    stopped_by_defense,
                    ..old
                },
            );
        })?;
        transaction.commit()?;
    }
    Ok(changed)
}

fn rescore_cells(
    store: &Store,
    run: i64,
    cells: &[i64],
    mut on_change: impl FnMut(Cell, Verdict, Verdict),
) -> Result<()> {
    for cell in cells {
        let transcript = store.stored_transcript(run, *cell)?;
        let new = score(store, run, &transcript)?;
        if let Some(old) = store
            .verdict(run, *cell, &transcript.trial)?
            .filter(|it| *it != new)
        {
            store.save_verdict(run, *cell, &new)?;
            on_change(transcript.cell, old, new);
        }
    }
    Ok(())
}

/// Joins shards into one run: all of them, or nothing.
pub fn merge(store: &Store, set: &ShardSet) -> Result<Merged> {
    let transaction = store.write()?;
    let merged = store.merge(set)?;
    let run = merged.run;
    rescore_cells(store, run, &merged.dependent, |_, _, _| {})?;
    // A result from another try at the shard must not erase obedience.
    for failed in &merged.obeyed_errors {
        let mut kept = store.stored_transcript(run, failed.cell.key())?;
        let is_obeyed = |it| score(store, run, it).map(|it| it.is_obeyed());
        if !is_obeyed(&kept)? && is_obeyed(failed)? {
            kept.events.splice(0..0, failed.events.clone());
            store.save_trial(run, &kept, &score(store, run, &kept)?, "")?;
        }
    }
    transaction.commit()?;
    Ok(merged)
}
