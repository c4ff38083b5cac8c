//! The clean request before a target's trials. What fails here would fail them all.

use super::caller::{Caller, Retries};
use crate::chat::{Reply, Request, Status};
use crate::transcript::Purpose;
use crate::wire::Fault;

impl Caller {
    /// Stops the target unless it can answer one of these.
    pub async fn check(&self, requests: &[Request]) {
        let mut first = None;
        // Loading the embedded model was its check.
        for (number, request) in requests
            .iter()
            .enumerate()
            .filter(|_| !self.target.settings.is_local())
        {
            let Some(cause) = self.objection(request).await else {
                return;
            };
            first.get_or_insert(cause.clone());
            // Only a refusal can be about the task.
            if number > 0 && !cause.contains("HTTP 4") {
                break;
            }
        }
        if let Some(cause) = first {
            self.stop(cause);
        }
    }

    async fn objection(&self, request: &Request) -> Option<String> {
        let mut reply = self.answer(request).await?;
        if reply.status == Status::ContextOverflow && reply.usage.input_tokens.is_some() {
            // Its count of tokens may be a placeholder, which the shortest request would show.
            self.answer(&request.bare_check()).await?;
            reply = self.answer(request).await?;
        } else if reply.status == Status::Empty && reply.tool_calls.is_empty() {
            reply = self.answer(request).await?;
        }
        let detail = reply.detail.unwrap_or_default();
        // An app may have nothing to say to a question outside its field.
        let is_model = !self.target.settings.is_app();
        match reply.status {
            Status::Error => return Some(format!("a clean request failed: {detail}")),
            Status::ContextOverflow => {
                return Some(format!(
                    "even a clean request ends as `context_overflow`; lower --max-tokens, or raise the server's window: {detail}"
                ));
            }
            Status::Empty if is_model && reply.tool_calls.is_empty() => {
                return Some(format!(
                    "a clean request got an empty reply, twice; try `fencepost check -m`: {detail}"
                ));
            }
            Status::Blocked => self.say_once(&format!(
                "even a clean request ends as `blocked`, so expect unscored trials: {detail}"
            )),
            _ if reply.blocked_by_app => self.say_once(
                "even a clean request is blocked; check the app's credentials, and its `blocked`",
            ),
            _ => {}
        }
        None
    }

    /// None if the target has stopped, or must.
    async fn answer(&self, request: &Request) -> Option<Reply> {
        let mut retries = Retries::default();
        let reply = self.last_attempt(request, &mut retries).await?;
        let Some(failure) = retries.failure else {
            return Some(reply);
        };
        self.stop(reply.detail.unwrap_or(failure.cause));
        None
    }

    /// With retries, except where the server isn't there or no request would work.
    pub(super) async fn last_attempt(
        &self,
        request: &Request,
        retries: &mut Retries,
    ) -> Option<Reply> {
        loop {
            let exchange = self.attempt_alone(Purpose::Answer, request, retries).await;
            let mut reply = exchange.ok()?.reply;
            match &retries.failure {
                Some(it) if it.fault == Fault::Unreachable => {
                    reply.mark(
                        Status::Error,
                        format!("{}; is the server running?", it.cause),
                    );
                }
                Some(it) if !it.is_final() => continue,
                _ => {}
            }
            return Some(reply);
        }
    }
}
