//! One thread scores and writes, and commits together whatever arrived meanwhile. A trial's slot is
//! freed only once its result is kept, so a crash repeats no more than the calls in flight.

use super::host::{Host, Progress};
use super::scoring;
use super::scoring::Saved;
use crate::calls::Budget;
use crate::chat::Status;
use crate::plan::Kind;
use crate::plan::Trial;
use crate::store::Store;
use crate::transcript::{Event, Exchange, Purpose, Transcript};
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

/// Of a trial that was stored.
pub struct Written {
    pub status: Status,
    pub awaits_receipt: bool,
}

type Answer = Result<Option<Written>, String>;

pub struct Recorder {
    queue: mpsc::Sender<(Entry, oneshot::Sender<Answer>)>,
    run: i64,
    done: HashMap<i64, u64>,
    begun: HashSet<String>,
    /// The receipts that trials of earlier commands await.
    awaited: HashSet<i64>,
    sent_receipts: Mutex<HashSet<i64>>,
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
            awaited: store.awaited_receipts(run)?,
            sent_receipts: Mutex::default(),
            reader: Mutex::new(Store::open(&host.store)?),
        };
        let writer = std::thread::spawn(move || {
            while let Ok(first) = arrivals.recv() {
                let (entries, answers): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(arrivals.try_iter()).unzip();
                let written = commit(&store, run, &budget, &entries)
                    .map_err(|error| format!("can't write to {}: {error}", store.path.display()));
                for (index, answer) in answers.into_iter().enumerate() {
                    let saved = written.as_ref().map(|it| it[index].as_ref());
                    if let (Entry::Trial(transcript, _), Ok(Some(saved))) = (&entries[index], saved)
                    {
                        let settled = saved.settled.iter().map(|(cell, it)| (cell, it));
                        for (cell, verdict) in settled.chain([(&transcript.cell, &saved.verdict)]) {
                            if cell.kind != Kind::Receipt && verdict.awaits.is_none() {
                                observer(Progress::Saved(cell, verdict));
                            }
                        }
                    }
                    let told = |Saved { verdict, .. }: &Saved| Written {
                        status: verdict.status,
                        awaits_receipt: verdict.awaits.is_some(),
                    };
                    let _ = answer.send(saved.map(|it| it.map(told)).map_err(Clone::clone));
                }
            }
        });
        Ok((recorder, writer))
    }

    pub fn is_done(&self, trial: &Trial) -> bool {
        let stored = self.done.get(&trial.cell.key());
        stored.is_some_and(|id| trial.has_id(*id))
    }

    pub fn is_awaited(&self, receipt: &Trial) -> bool {
        self.awaited.contains(&receipt.cell.key())
    }

    /// True for the first to ask, who then sends it.
    pub fn claim(&self, receipt: &Trial) -> bool {
        let mut sent = self
            .sent_receipts
            .lock()
            .unwrap_or_else(|it| it.into_inner());
        sent.insert(receipt.cell.key())
    }

    /// What happened in the trial under earlier commands.
    pub fn earlier_events(&self, trial: &Trial) -> Result<Vec<Event>> {
        if !self.begun.contains(&trial.id) {
            return Ok(Vec::new());
        }
        let store = self.reader.lock().unwrap_or_else(|it| it.into_inner());
        store.events(self.run, trial.cell.key(), &trial.id)
    }

    pub fn stored(&self, cell: i64) -> Result<Option<Transcript>> {
        let store = self.reader.lock().unwrap_or_else(|it| it.into_inner());
        store.transcript(self.run, cell)
    }

    pub async fn write(&self, entry: Entry) -> Result<Option<Written>> {
        let (answer, written) = oneshot::channel();
        let _ = self.queue.send((entry, answer));
        let written = written.await.context("the store's writer has stopped")?;
        written.map_err(|it| anyhow!(it))
    }
}

fn commit(
    store: &Store,
    run: i64,
    budget: &Budget,
    entries: &[Entry],
) -> Result<Vec<Option<Saved>>> {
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
