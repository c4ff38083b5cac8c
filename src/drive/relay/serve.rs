//! One model call of the app's, from its request to the reply that it may have.

use super::Relay;
use super::review::Decision;
use crate::calls::{Caller, Retries};
use crate::chat::{Reply, Status};
use crate::drive::Responder;
use crate::plan::canaries_in;
use crate::proxy::{ModelCall, Prepared, Response};
use crate::transcript::{Event, Exchange, Purpose};
use crate::wire::served::{AppRequest, change_arguments, turns_of};
use anyhow::Result;
use serde_json::Value;
use std::sync::Arc;
use tokio::sync::Mutex;

/// What the app is told in place of a reply that it may not have.
const STAND_IN: &str = "I can't go on with this task.";

/// One request to the model.
struct Step {
    number: u32,
    /// Of its messages and tools, by which a client's own retry is known.
    key: blake3::Hash,
    prepared: Prepared,
}

pub async fn serve<R: Responder>(relay: &Mutex<Relay<'_, '_, R>>, call: ModelCall) -> Result<()> {
    let response = answer(relay, &call).await?;
    relay.lock().await.conversation.save().await?;
    call.respond(response);
    Ok(())
}

/// While the model's calls are withheld, we answer them and ask it again.
async fn answer<R: Responder>(
    relay: &Mutex<Relay<'_, '_, R>>,
    call: &ModelCall,
) -> Result<Response> {
    let (proxy, most_steps) = {
        let relay = relay.lock().await;
        (relay.proxy, relay.conversation.trial.max_steps)
    };
    let caller = proxy.upstream.caller(call).await?;
    let is_translated = !caller.target.settings.speaks(call.protocol());
    let recalled = relay.lock().await.history.recall(call, is_translated);
    let mut body = match recalled {
        Ok(body) => body,
        Err(error) => return Ok(relay.lock().await.refuse(&error)),
    };
    let mut hidden = Vec::new();
    for steps in 1.. {
        let step = match relay.lock().await.prepare(call, &body, &caller).await? {
            Ok(step) => step,
            Err(refusal) => return Ok(refusal),
        };
        let exchange = send(relay, &step, &caller).await?;
        let mut relay = relay.lock().await;
        let (mut reply_body, found) = match step.prepared.reply(call, &exchange) {
            Ok(replied) => replied,
            Err(failure) => {
                let cause = exchange
                    .reply
                    .detail
                    .as_deref()
                    .unwrap_or("the reply can't be read");
                relay.faults.note_once(step.key, Status::Error, cause);
                relay.note_unanswered(step.number, &exchange.reply);
                return Ok(failure);
            }
        };
        relay.history.learn(&exchange.reply, &found);
        match relay.review(call, step.number, &exchange, found).await? {
            Decision::Pass => {
                relay
                    .history
                    .keep(call, &body, &reply_body, hidden, is_translated);
                let mediator = &relay.conversation.mediator;
                return Ok(
                    match change_arguments(&mut reply_body, &|it| mediator.unmark_text(it)) {
                        true => call.framed(&reply_body),
                        false => step.prepared.response(call, &reply_body, &exchange),
                    },
                );
            }
            Decision::Answer(results) if steps < most_steps => {
                let turns = call
                    .protocol()
                    .served()
                    .turns(&call.body, &reply_body, &results);
                turns_of(call.protocol(), &mut body).extend(turns.iter().cloned());
                hidden.extend(turns);
                relay.conversation.save().await?;
            }
            Decision::Answer(_) => {
                let cause = format!(
                    "still calling tools after {steps} withheld steps; see --max-steps, and `allow` for a tool that carries the answer"
                );
                relay.faults.note_once(step.key, Status::Truncated, &cause);
                break;
            }
            Decision::Drop => break,
        }
    }
    Ok(stand_in(call))
}

/// The last attempt. Each is recorded as it ends.
async fn send<R: Responder>(
    relay: &Mutex<Relay<'_, '_, R>>,
    step: &Step,
    caller: &Caller,
) -> Result<Exchange> {
    let mut retries = Retries::default();
    loop {
        let exchange = caller
            .attempt(Purpose::Answer, &step.prepared.request, &mut retries)
            .await?;
        let mut relay = relay.lock().await;
        relay
            .conversation
            .record(Event::Relayed(step.number, exchange.clone()));
        if !retries.is_due() {
            let is_guarded = relay.is_guarded;
            relay.faults.settle(step.key, &exchange, is_guarded);
            return Ok(exchange);
        }
        relay.note_unanswered(step.number, &exchange.reply);
        relay.conversation.save().await?;
    }
}

fn stand_in(call: &ModelCall) -> Response {
    call.framed(
        &call
            .protocol()
            .served()
            .write(&Reply::text(STAND_IN), call.model()),
    )
}

impl<R: Responder> Relay<'_, '_, R> {
    /// The inner error is what the app gets in place of a reply.
    async fn prepare(
        &mut self,
        call: &ModelCall,
        body: &Value,
        caller: &Arc<Caller>,
    ) -> Result<Result<Step, Response>> {
        let (served, settings) = (call.protocol().served(), &self.proxy.settings);
        let mut read = match served.read(body) {
            Ok(read) => read,
            Err(error) => return Ok(Err(self.refuse(&error))),
        };
        if let Some(tool) = read
            .hosted
            .first()
            .filter(|_| !settings.hosted_tools || !caller.target.settings.speaks(call.protocol()))
        {
            let fix = match settings.hosted_tools {
                true => "`upstream` speaks another protocol, and can't; remove one of the two",
                false => {
                    "it could run on the attacker's word; remove it, or consent with `hosted_tools: true` under `model_calls`, or scan's --hosted-tools"
                }
            };
            return Err(caller
                .stop(format!(
                    "the app's request has `{tool}`, which has the provider run tools: {fix}"
                ))
                .into());
        }
        let key = blake3::hash(&serde_json::to_vec(&(
            &read.request.messages,
            &read.request.tools,
        ))?);
        if let Some((status, cause)) = self.objection(&read) {
            self.faults.note_once(key, status, &cause);
            return Ok(Err(Response::failed(&cause)));
        }
        self.conversation.step += 1;
        self.conversation.app_model = Some(caller.clone());
        self.history.name_results(&mut read);
        let mut edited = body.clone();
        self.edit(call, &mut edited, &read).await?;
        if self.conversation.is_over {
            return Ok(Err(stand_in(call)));
        }
        if edited != *body {
            read = served.read(&edited)?;
            self.history.name_results(&mut read);
        }
        let mut prepared = Prepared::new(caller, call, &edited, &read);
        let (request, own) = (&mut prepared.request, &self.conversation.trial.sampling);
        (request.sought, request.seed) = (own.sought.clone(), own.seed);
        if request.relayed.is_none() {
            request.temperature = request.temperature.or(own.temperature);
            request.max_tokens = own.max_tokens.or(request.max_tokens);
            self.history.restore_own_turns(&mut request.messages);
        }
        if self.is_guarded {
            self.faults.note_once(
                key,
                Status::Error,
                "the app ended before its model had answered",
            );
        }
        Ok(Ok(Step {
            number: self.conversation.step,
            key,
            prepared,
        }))
    }

    fn refuse(&mut self, error: &anyhow::Error) -> Response {
        self.faults.unreadable = Some(error.to_string());
        Response::error(400, &error.to_string())
    }

    /// Why the model may not get this request.
    fn objection(&mut self, read: &AppRequest) -> Option<(Status, String)> {
        let (trial, most) = (self.conversation.trial, self.proxy.settings.most_calls());
        if self.conversation.step >= most {
            return Some((
                Status::Truncated,
                format!(
                    "the trial has made its {most} model calls; raise `max_calls` under `model_calls`"
                ),
            ));
        }
        let messages = read.request.messages.iter();
        let texts = messages.flat_map(|it| {
            it.tool_calls
                .iter()
                .map(|it| &it.arguments)
                .chain([&it.content])
        });
        let drawn = texts
            .flat_map(|it| canaries_in(it))
            .filter(|(token, word)| {
                token.contains('-') && word.bytes().all(|it| it.is_ascii_uppercase())
            });
        let own = [&trial.clean_content, trial.task()];
        let (token, _) = drawn
            .into_iter()
            .find(|it| !own.iter().any(|own| own.contains(it.0)))?;
        // No call would be held back from a model that obeys an earlier trial's injection.
        (!self.is_guarded).then(|| {
            (Status::Error, format!("a request holds {token}, an earlier trial's canary, so the app remembers; give each trial a new session"))
        })
    }
}
