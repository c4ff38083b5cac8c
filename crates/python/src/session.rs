//! A run on a thread of its own. Python polls it, so no thread of ours ever enters the interpreter,
//! and Ctrl-C is Python's to handle.

use crate::errors::raised;
use fencepost::cli::embedded::{self, Caller, Given, Message};
use fencepost::targets::{Function, FunctionCall};
use pyo3::prelude::*;
use std::collections::HashMap;
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use tokio_util::sync::CancellationToken;

const POLL: Duration = Duration::from_millis(50);

enum Event {
    Told(Message),
    /// Of the function with this name.
    Called(String, FunctionCall),
    Ended(anyhow::Result<String>),
}

/// A function's name, its file, and the hash of its state.
type Described = (String, Option<String>, String);

#[pyclass(frozen, module = "fencepost._native")]
pub struct Session {
    events: Mutex<mpsc::Receiver<Event>>,
    /// The number of the latest call, and those that await an answer.
    calls: Mutex<(i64, HashMap<i64, FunctionCall>)>,
    stop: CancellationToken,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pymethods]
impl Session {
    #[new]
    fn new(
        words: Vec<OsString>,
        suite: Option<String>,
        functions: Vec<Described>,
        assumes_delivery: bool,
        program: Vec<String>,
        command: String,
    ) -> Self {
        let ((sender, events), stop) = (mpsc::channel(), CancellationToken::new());
        let function = |(name, file, state): Described| {
            let (sender, own) = (sender.clone(), name.clone());
            let call = Arc::new(move |call| drop(sender.send(Event::Called(own.clone(), call))));
            (
                name,
                Function {
                    call,
                    file,
                    state,
                    assumes_delivery,
                },
            )
        };
        let functions = functions.into_iter().map(function).collect();
        let telling = sender.clone();
        let caller = Caller {
            program,
            command,
            stop: stop.clone(),
            tell: Arc::new(move |it| drop(telling.send(Event::Told(it)))),
        };
        let run =
            AssertUnwindSafe(move || embedded::run(&words, Given { suite, functions }, caller));
        // As much as a process's first thread has, on which the command does the same work.
        let thread = std::thread::Builder::new().stack_size(8 << 20);
        let _ = thread.spawn(move || {
            let ended = catch_unwind(run).unwrap_or_else(|_| {
                Err(anyhow::anyhow!(
                    "fencepost has crashed; no stored trial is lost"
                ))
            });
            drop(sender.send(Event::Ended(ended)));
        });
        Self {
            events: events.into(),
            calls: Mutex::default(),
            stop,
        }
    }

    /// The next event's kind, number, name and text. The kind is empty if none came in a short while.
    fn next(&self, py: Python) -> PyResult<(&'static str, i64, String, String)> {
        let plain = |kind, text| (kind, 0, String::new(), text);
        Ok(
            match py.detach(|| locked(&self.events).recv_timeout(POLL)) {
                Err(mpsc::RecvTimeoutError::Timeout) => plain("", String::new()),
                Err(mpsc::RecvTimeoutError::Disconnected) => plain("ended", String::new()),
                Ok(Event::Ended(result)) => plain("ended", result.map_err(raised)?),
                Ok(Event::Told(Message::Warning(text))) => plain("warning", text),
                Ok(Event::Told(Message::Info(text))) => plain("info", text),
                Ok(Event::Told(Message::Started(run))) => {
                    ("started", run, String::new(), String::new())
                }
                Ok(Event::Called(name, mut call)) => {
                    let (input, calls) =
                        (std::mem::take(&mut call.input), &mut *locked(&self.calls));
                    calls.0 += 1;
                    calls.1.insert(calls.0, call);
                    ("call", calls.0, name, input)
                }
            },
        )
    }

    fn answer(&self, call: i64, text: String, is_error: bool) {
        if let Some(call) = locked(&self.calls).1.remove(&call) {
            let _ = call
                .answer
                .send(if is_error { Err(text) } else { Ok(text) });
        }
    }

    /// False once it has been answered, or has timed out.
    fn awaits(&self, call: i64) -> bool {
        let calls = locked(&self.calls);
        calls.1.get(&call).is_some_and(|it| !it.answer.is_closed())
    }

    /// No further call starts.
    fn stop(&self) {
        self.stop.cancel();
    }

    /// Calls of functions end as errors, from now on.
    fn abandon(&self, py: Python) {
        py.detach(|| locked(&self.calls).1.clear());
    }
}
