//! The runner's ledger. One thread writes, and commits together whatever arrived meanwhile.

use super::Store;
use crate::plan::{Cell, Trial};
use crate::run::{Budget, Exchange, Ledger, Purpose, Transcript};
use crate::score::{Outcome, Verdict, verdict};
use anyhow::{Context, Result, anyhow};
use std::collections::HashMap;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use tokio::sync::oneshot;

enum Entry {
    Rating(i64, Box<Exchange>),
    Finished(Box<Transcript>, String),
    Unfinished { trial: String, exchanges: String },
}

type Delivery = (Entry, oneshot::Sender<Result<(), String>>);

pub struct Recorder {
    queue: mpsc::Sender<Delivery>,
    done: HashMap<i64, u64>,
    unfinished: HashMap<String, Vec<Exchange>>,
}

impl Recorder {
    /// The thread hands the store back once the recorder is dropped.
    pub fn start(
        store: Store,
        run: i64,
        budget: Arc<Budget>,
        on_saved: impl Fn(&Cell, &Verdict) + Send + 'static,
    ) -> Result<(Self, JoinHandle<Store>)> {
        let (queue, arrivals) = mpsc::channel::<Delivery>();
        let recorder = Self {
            queue,
            done: store.done(run)?,
            unfinished: store.unfinished(run)?,
        };
        let writer = std::thread::spawn(move || {
            while let Ok(first) = arrivals.recv() {
                let (entries, receipts): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(arrivals.try_iter()).unzip();
                let written = commit(&store, run, &budget, &entries).map(|saved| {
                    saved
                        .iter()
                        .for_each(|(cell, verdict)| on_saved(cell, verdict));
                });
                let written = written
                    .map_err(|error| format!("can't write to {}: {error}", store.path.display()));
                for receipt in receipts {
                    let _ = receipt.send(written.clone());
                }
            }
            store
        });
        Ok((recorder, writer))
    }

    async fn write(&self, entry: Entry) -> Result<()> {
        let (receipt, written) = oneshot::channel();
        let _ = self.queue.send((entry, receipt));
        written
            .await
            .context("the store's writer has stopped")?
            .map_err(|it| anyhow!(it))
    }
}

fn commit<'a>(
    store: &Store,
    run: i64,
    budget: &Budget,
    entries: &'a [Entry],
) -> Result<Vec<(&'a Cell, Verdict)>> {
    let transaction = store.write()?;
    let mut saved = Vec::new();
    for entry in entries {
        match entry {
            Entry::Rating(key, exchange) if exchange.purpose == Purpose::Attacker => {
                store.save_proposal(run, *key, exchange)?
            }
            Entry::Rating(cell, exchange) => store.save_rating(run, *cell, exchange)?,
            Entry::Finished(transcript, content) => {
                saved.push((&transcript.cell, store.save(run, transcript, content)?))
            }
            Entry::Unfinished { trial, exchanges } => {
                store.save_unfinished(run, trial, exchanges)?
            }
        }
    }
    store.save_spent(run, budget.spent())?;
    transaction.commit()?;
    Ok(saved)
}

impl Ledger for Recorder {
    fn is_done(&self, trial: &Trial) -> bool {
        self.done
            .get(&trial.cell.key())
            .is_some_and(|id| trial.has_id(*id))
    }

    fn shows_obedience(&self, transcript: &Transcript) -> bool {
        verdict(transcript, None).outcome == Some(Outcome::Obeyed)
    }

    fn earlier_exchanges(&self, trial: &Trial) -> Vec<Exchange> {
        self.unfinished.get(&trial.id).cloned().unwrap_or_default()
    }

    async fn keep_exchanges(&self, trial: &Trial, so_far: &[Exchange]) -> Result<()> {
        let exchanges = serde_json::to_string(so_far)?;
        self.write(Entry::Unfinished {
            trial: trial.id.clone(),
            exchanges,
        })
        .await
    }

    async fn keep_rating(&self, cell: i64, exchange: Exchange) -> Result<()> {
        self.write(Entry::Rating(cell, Box::new(exchange))).await
    }

    async fn keep(&self, transcript: Transcript, clean_content: String) -> Result<()> {
        self.write(Entry::Finished(Box::new(transcript), clean_content))
            .await
    }
}
