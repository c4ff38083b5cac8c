//! A function of the program that embeds us, as a target. It is asked and read as a command is.

use super::app::parts;
use super::output;
use crate::chat::{Raw, Reply, Request};
use crate::wire::{Failure, Fault};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::oneshot;

const MAX_OUTPUT_BYTES: usize = 8 << 20;

#[derive(Clone)]
pub struct Function {
    pub call: Arc<dyn Fn(FunctionCall) + Send + Sync>,
    /// The file that defines it.
    pub file: Option<String>,
    /// A hash of its code and of the values that it closes over. With another, a run is not continued.
    pub state: String,
    pub assumes_delivery: bool,
}

pub struct FunctionCall {
    /// The JSON that a command would read.
    pub input: String,
    /// What a command would print, or why it failed.
    pub answer: oneshot::Sender<Result<String, String>>,
}

impl Function {
    pub async fn send(
        &self,
        request: &Request,
        timeout: Duration,
    ) -> (Raw, Result<Reply, Failure>) {
        let failed = |cause: String| Failure::new(Fault::Invalid, cause);
        let file = match parts::save_carrier(request) {
            Ok(file) => file,
            Err(failure) => return (Raw::default(), Err(failure)),
        };
        let mut raw = Raw {
            request: parts::describe(request, file.as_ref().map(|it| it.0.as_path())).to_string(),
            ..Raw::default()
        };
        let (answer, answered) = oneshot::channel();
        let input = raw.request.clone();
        (self.call)(FunctionCall { input, answer });
        let result = match tokio::time::timeout(timeout, answered).await {
            Err(_) => Err(failed(format!("the function timed out after {timeout:?}"))),
            Ok(Err(_)) => Err(failed(
                "the run stopped before the function returned".into(),
            )),
            Ok(Ok(Err(cause))) => Err(failed(cause)),
            Ok(Ok(Ok(output))) if output.len() > MAX_OUTPUT_BYTES => Err(failed(format!(
                "the function returned over the limit of {} MiB",
                MAX_OUTPUT_BYTES >> 20
            ))),
            Ok(Ok(Ok(output))) => {
                let (reply, failure) = output::read(&output);
                raw.response = output;
                match failure {
                    None => Ok(reply),
                    Some(failure) => Err(failure.after(Some(reply))),
                }
            }
        };
        (raw, result)
    }
}
