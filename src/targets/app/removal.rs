//! Runs the `after` steps: at the end of an attempt, on the way out, and for what a crash left.

use super::journal::Entry;
use super::step::Step;
use super::visit::Visit;
use crate::files::File;
use crate::wire::{Failure, Fault};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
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

/// Removes what earlier commands left.
pub async fn sweep(current: &Visit<'_>) -> Result<(), Failure> {
    let session = current.session;
    for entry in session.journal.abandoned() {
        let mut visit = session.visit(None, current.key, current.timeout);
        let upload = entry.upload.clone();
        visit.log_in().await?;
        visit.values.id.clone_from(&upload.id);
        visit.values.saved.extend(upload.saved.clone());
        visit.values.file = upload.format.map(|format| {
            Arc::new(File {
                format,
                bytes: Vec::new(),
            })
        });
        if session.app.after.is_empty() {
            continue;
        } else if remove_all(&mut visit, entry, Age::Earlier).await {
            session.say(format!(
                "what an earlier command left in the app is gone now: {upload}"
            ));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Age {
    Answered,
    Unanswered,
    /// It may have been removed already.
    Earlier,
}

pub async fn remove(visit: &mut Visit<'_>, entry: Entry, is_answered: bool) {
    remove_all(
        visit,
        entry,
        if is_answered {
            Age::Answered
        } else {
            Age::Unanswered
        },
    )
    .await;
}

/// True if nothing is left.
async fn remove_all(visit: &mut Visit<'_>, entry: Entry, age: Age) -> bool {
    let (session, upload) = (visit.session, &entry.upload);
    let (mut is_lost, mut cause) = (false, None);
    for step in &session.app.after {
        let needs = step.needs();
        let missing = Vec::from_iter(
            needs
                .iter()
                .filter(|it| !visit.values.saved.contains_key(*it)),
        );
        is_lost |= missing.iter().any(|it| upload.unknown.contains(it));
        // Where the app gave us an id, "not found" means a wrong address.
        let may_be_gone = age == Age::Earlier
            || (age == Age::Unanswered && !needs.iter().any(|it| upload.saved.contains_key(it)));
        if missing.is_empty() {
            cause = cause.or(run(visit, step, may_be_gone).await.err().map(|it| it.cause));
        }
    }
    if let Some(cause) = cause {
        let cause = visit
            .logins
            .iter()
            .fold(session.redactor.redact(cause), |text, it| it.redact(text));
        session.say(format!("can't remove {upload}: {cause}"));
        let _ = session
            .dirt
            .set("an upload is still in the app, where later trials would meet it".into());
        return false;
    } else if is_lost {
        session.say(format!("an upload may still be in the app, since the answer with its id never came; remove it yourself: {upload}"));
    }
    entry.close();
    !is_lost
}

async fn run(visit: &mut Visit<'_>, step: &Step, mut may_be_gone: bool) -> Result<(), Failure> {
    let mut pauses = PAUSES.into_iter();
    loop {
        let failure = match visit.send(step, false).await {
            Ok(response) if may_be_gone && matches!(response.status, 404 | 410) => return Ok(()),
            Ok(response) => match visit.wait(step, response, false).await {
                Ok(mut response) => visit.failure("after", step, &mut response),
                Err(failure) => Some(failure),
            },
            Err(failure) => Some(failure),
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
            None => return Err(failure),
        }
        may_be_gone |= failure.fault == Fault::Transient;
    }
}
