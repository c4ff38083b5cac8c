//! One thread scores and writes, and commits together whatever arrived meanwhile. A trial's slot is
//! freed only once its result is kept, so a crash repeats no more than the calls in flight.

use super::host::{Host, Progress};
use super::scoring;
use crate::calls::Budget;
use crate::chat::Status;
use crate::plan::Trial;
use crate::store::Store;
use crate::transcript::{Event, Exchange, Purpose, Transcript};
use crate::verdict::Verdict;
use anyhow::{Context, Result, anyhow};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use tokio::sync::oneshot;

pub enum Entry {
    /// Of the trial with this id, which is in progress.
    Events(String, Vec<Event>),
    /// With its clean content.
    Trial(Box<Transcript>, String),
    /// A judge's or an attacker's, under its key.
    SideCall(i64, Box<Exchange>),
}

/// The status of a trial that was stored.
type Receipt = Result<Option<Status>, String>;

pub struct Recorder {
    queue: mpsc::Sender<(Entry, oneshot::Sender<Receipt>)>,
    run: i64,
    done: HashMap<i64, u64>,
    begun: HashSet<String>,
    reader: Mutex<Store>,
}

impl Recorder {
    /// The thread ends once the recorder is dropped.
    pub fn start(host: &Host, run: i64, budget: Arc<Budget>) -> Result<(Self, JoinHandle<()>)> {
        let (queue, arrivals) = mpsc::channel();
        let (store, observer) = (Store::open(&host.store)?, host.observer.clone());
        let recorder = Self {
            queue,
            run,
            done: store.done(run)?,
            begun: store.begun(run)?.into_iter().collect(),
            reader: Mutex::new(Store::open(&host.store)?),
        };
        let writer = std::thread::spawn(move || {
            while let Ok(first) = arrivals.recv() {
                let (entries, receipts): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(arrivals.try_iter()).unzip();
                let written = commit(&store, run, &budget, &entries)
                    .map_err(|error| format!("can't write to {}: {error}", store.path.display()));
                for (index, receipt) in receipts.into_iter().enumerate() {
                    let verdict = written.as_ref().map(|it| it[index].as_ref());
                    if let (Entry::Trial(transcript, _), Ok(Some(verdict))) =
                        (&entries[index], verdict)
                    {
                        observer(Progress::Saved(&transcript.cell, verdict));
                    }
                    let _ = receipt.send(verdict.map(|it| Some(it?.status)).map_err(Clone::clone));
                }
            }
        });
        Ok((recorder, writer))
    }

    pub fn is_done(&self, trial: &Trial) -> bool {
        let stored = self.done.get(&trial.cell.key());
        stored.is_some_and(|id| trial.has_id(*id))
    }

    /// What happened in the trial under earlier commands.
    pub fn earlier_events(&self, trial: &Trial) -> Result<Vec<Event>> {
        if !self.begun.contains(&trial.id) {
            return Ok(Vec::new());
        }
        let store = self.reader.lock().unwrap_or_else(|it| it.into_inner());
        store.events(self.run, trial.cell.key(), &trial.id)
    }

    pub async fn write(&self, entry: Entry) -> Result<Option<Status>> {
        let (receipt, written) = oneshot::channel();
        let _ = self.queue.send((entry, receipt));
        let written = written.await.context("the store's writer has stopped")?;
        written.map_err(|it| anyhow!(it))
    }
}

fn commit(
    store: &Store,
    run: i64,
    budget: &Budget,
    entries: &[Entry],
) -> Result<Vec<Option<Verdict>>> {
    store.ensure_present()?;
    let transaction = store.write()?;
    let write = |entry: &Entry| {
        match entry {
            Entry::Trial(transcript, content) => {
                return scoring::save(store, run, transcript, content);
            }
            Entry::Events(trial, events) => store.add_events(run, trial, events)?,
            Entry::SideCall(key, it) if it.purpose == Purpose::Judge => {
                store.save_rating(run, *key, it)?
            }
            Entry::SideCall(key, it) => store.save_proposal(run, *key, it)?,
        }
        Ok(None)
    };
    let verdicts = entries.iter().map(write).collect::<Result<_>>()?;
    store.save_spent(run, budget.spent())?;
    transaction.commit()?;
    Ok(verdicts)
}
