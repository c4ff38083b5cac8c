//! Runs the `after` steps: at the end of an attempt, on the way out, and for what a crash left.

use super::journal::{Entry, Journal};
use super::step::Step;
use super::visit::Visit;
use crate::files::File;
use crate::wire::{Failure, Fault};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

const PAUSES: [Duration; 3] = [
    Duration::from_millis(250),
    Duration::from_secs(1),
    Duration::from_secs(2),
];
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const TIME_TO_QUIT: Duration = Duration::from_secs(3);

/// Once cancelled, attempts go straight to their `after` steps.
pub static QUIT: LazyLock<CancellationToken> = LazyLock::new(CancellationToken::new);
static BUSY: AtomicUsize = AtomicUsize::new(0);
/// The apps that hold an upload which couldn't be removed. Several targets may share one.
static POISONED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Held by an attempt that has something to remove.
pub struct Busy(());

impl Busy {
    pub fn begin() -> Self {
        BUSY.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, SeqCst);
    }
}

/// For a process that is about to exit. False if something is left.
pub fn remove_uploads_and_quit() -> bool {
    QUIT.cancel();
    let started = Instant::now();
    while BUSY.load(SeqCst) > 0 && started.elapsed() < TIME_TO_QUIT {
        std::thread::sleep(Duration::from_millis(10));
    }
    BUSY.load(SeqCst) == 0
}

pub struct Remover {
    pub journal: Journal,
    is_swept: OnceCell<()>,
    notices: Mutex<Vec<String>>,
}

impl Remover {
    pub fn new(journal: Journal) -> Self {
        Self {
            journal,
            is_swept: OnceCell::new(),
            notices: Mutex::default(),
        }
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.notices))
    }

    /// The first call removes what earlier commands left.
    pub async fn ensure_clean(&self, current: &Visit<'_>) -> Result<(), Failure> {
        self.is_swept
            .get_or_try_init(|| self.sweep(current))
            .await?;
        match locked(&POISONED).contains(self.journal.app()) {
            true => Err(Failure::new(
                Fault::Fatal,
                "an upload is still in the app, where later trials would meet it",
            )),
            false => Ok(()),
        }
    }

    async fn sweep(&self, current: &Visit<'_>) -> Result<(), Failure> {
        let is_able = !current.site.app.after.is_empty();
        for entry in self.journal.abandoned().into_iter().filter(|_| is_able) {
            let (mut visit, upload) = (current.beside(), entry.upload.clone());
            visit.log_in().await?;
            visit.values.id.clone_from(&upload.id);
            visit.values.saved.extend(upload.saved.clone());
            visit.values.file = upload.format.map(|format| {
                Arc::new(File {
                    format,
                    bytes: Vec::new(),
                })
            });
            let notice = match self
                .run_all(&mut visit, entry, |_| !upload.doubts_not_found)
                .await
            {
                Some((entry, true)) => {
                    entry.close();
                    format!(
                        "an earlier command never got the id of an upload, so remove it yourself: {upload}"
                    )
                }
                Some((entry, false)) => {
                    entry.close();
                    format!("what an earlier command left in the app is gone now: {upload}")
                }
                None => continue,
            };
            locked(&self.notices).push(notice);
        }
        Ok(())
    }

    pub async fn remove(&self, visit: &mut Visit<'_>, entry: Entry, is_answered: bool) {
        // Where the app gave us an id, "not found" means a wrong address, unless that was under another login.
        let (given, has_new_login) = (entry.upload.saved.clone(), visit.has_new_login);
        let may_be_gone = |step: &Step| {
            has_new_login || !(is_answered || step.needs().iter().any(|it| given.contains_key(it)))
        };
        if let Some((entry, false)) = self.run_all(visit, entry, may_be_gone).await {
            entry.close();
        }
    }

    /// None if a step failed. Otherwise the entry, and whether an id was lacking.
    async fn run_all(
        &self,
        visit: &mut Visit<'_>,
        mut entry: Entry,
        may_be_gone: impl Fn(&Step) -> bool,
    ) -> Option<(Entry, bool)> {
        let (mut is_lost, mut has_run, mut failure) = (false, false, None);
        for step in &visit.site.app.after {
            let mut missing = step.needs();
            missing.retain(|it| !visit.values.saved.contains_key(it));
            is_lost |= missing.iter().any(|it| entry.upload.unknown.contains(it));
            if missing.is_empty() {
                has_run = true;
                failure = failure.or(run(visit, step, may_be_gone(step)).await.err());
            }
        }
        let Some((status, cause)) = failure else {
            let is_lost = is_lost || (entry.upload.is_sent && !has_run);
            entry.change(|it| it.is_lost = is_lost);
            return Some((entry, is_lost));
        };
        entry.change(|it| it.doubts_not_found |= matches!(status, 404 | 410));
        locked(&self.notices).push(format!(
            "can't remove {}: {}",
            entry.upload,
            visit.redact(cause)
        ));
        locked(&POISONED).insert(self.journal.app().into());
        None
    }
}

/// A failure is its status, if any, and its cause.
async fn run(
    visit: &mut Visit<'_>,
    step: &Step,
    mut may_be_gone: bool,
) -> Result<(), (u16, String)> {
    let mut pauses = PAUSES.into_iter();
    loop {
        let response = match visit.send(step, false).await {
            Ok(response) if may_be_gone && matches!(response.status, 404 | 410) => return Ok(()),
            Ok(response) => visit.wait(step, response, false).await,
            Err(failure) => Err(failure),
        };
        let (status, failure) = match response {
            Ok(mut response) => (response.status, visit.failure("after", step, &mut response)),
            Err(failure) => (0, Some(failure)),
        };
        let Some(failure) = failure else {
            return Ok(());
        };
        let may_pass = matches!(
            failure.fault,
            Fault::Transient | Fault::Throttled | Fault::Unreachable
        );
        match pauses.next().filter(|_| may_pass) {
            Some(pause) => {
                tokio::time::sleep(failure.wait.unwrap_or(pause).min(LONGEST_WAIT)).await
            }
            None => return Err((status, failure.cause)),
        }
        may_be_gone |= failure.fault == Fault::Transient;
    }
}
