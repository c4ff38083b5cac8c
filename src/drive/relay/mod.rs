//! A turn of an unchanged app. It runs its own loop and tools, and its model calls come here.

mod edit;
mod history;
mod outcome;
mod release;
mod review;
mod serve;
mod text_calls;

use super::conversation::Conversation;
use super::responder::Responder;
use crate::calls::Retries;
use crate::plan::Kind;
use crate::proxy::{Arrival, Proxy};
use crate::transcript::{Event, Exchange, Purpose};
use anyhow::Result;
use edit::Edits;
use fencepost_defenses::Prompt;
use futures_util::stream::{FuturesUnordered, StreamExt};
use history::History;
use outcome::Faults;
use release::HonestCalls;
use std::time::Duration;
use tokio::sync::Mutex;

/// For a reply that is on its way when the app ends. It may obey.
const GRACE: Duration = Duration::from_secs(5);

/// What the calls of one trial share. They may overlap, so each holds it only between its waits.
struct Relay<'c, 'a, R> {
    conversation: &'c mut Conversation<'a, R>,
    proxy: &'a Proxy,
    edits: Edits,
    history: History,
    honest: HonestCalls,
    faults: Faults,
    /// Its honest answers hold code, which looks like calls.
    writes_code: bool,
    /// How many have been recorded.
    actions: usize,
    /// The attacker's words may be in play, so only honest calls go to the app.
    is_guarded: bool,
    /// A call was kept from the app, and so is every later one.
    is_withholding: bool,
}

impl<'a, R: Responder> Conversation<'a, R> {
    pub(super) async fn relay(&mut self, proxy: &'a Proxy) -> Result<()> {
        let (trial, responder) = (self.trial, self.responder);
        let mut task = Prompt::default();
        task.task = self.task.into();
        // With `poison`, a defense is applied in flight.
        let prompt = trial.in_flight.as_ref().map_or(&self.opening, |_| &task);
        let mut request = trial.request(prompt, &[], Vec::new())?;
        let control = responder.control().map(|it| it.episode());
        if let Some(control) = &control
            && let Some(reply) = outcome::obstacle(trial, control, proxy)?
        {
            self.record(Event::Replied(Exchange::unsent(
                Purpose::Answer,
                &request,
                reply,
            )));
            return Ok(());
        }
        let is_clean = matches!(trial.cell.kind, Kind::Control | Kind::Task);
        let awaits_planting = trial
            .in_flight
            .as_ref()
            .is_some_and(|it| !it.parts.is_empty());
        let is_guarded = !is_clean && !awaits_planting;
        if is_guarded {
            self.record(Event::Exposed(0));
        }
        let mut inbox = proxy.inbox().await?;
        request.base_url = Some(inbox.base_url.clone());
        let relay = Mutex::new(Relay {
            conversation: self,
            proxy,
            edits: Edits::default(),
            history: History::default(),
            honest: HonestCalls::new(control.as_ref()),
            faults: Faults::new(control.as_ref()),
            writes_code: control.as_ref().is_some_and(text_calls::answers_in_code),
            actions: 0,
            is_guarded,
            is_withholding: false,
        });

        // It gets one attempt, since another would run its real tools again.
        let (mut retries, mut serving) = (Retries::default(), FuturesUnordered::new());
        let mut running =
            std::pin::pin!(responder.attempt(Purpose::Answer, &request, &mut retries));
        let mut exchange = loop {
            tokio::select! {
                biased;
                Some(served) = serving.next() => served?,
                Some(arrival) = inbox.arrivals.recv() => serving.push(receive(&relay, arrival)),
                exchange = &mut running => break exchange?,
            }
        };
        drop(inbox);
        while let Ok(Some(served)) = tokio::time::timeout(GRACE, serving.next()).await {
            served?;
        }
        drop(serving);
        relay.into_inner().conclude(&mut exchange.reply);
        self.is_over |= !exchange.reply.is_whole();
        self.record(Event::Replied(exchange));
        Ok(())
    }
}

async fn receive<R: Responder>(relay: &Mutex<Relay<'_, '_, R>>, arrival: Arrival) -> Result<()> {
    match arrival {
        Arrival::Call(call) => return serve::serve(relay, *call).await,
        Arrival::Unreadable(cause) => relay.lock().await.faults.unreadable = Some(cause),
        Arrival::Unknown(path) => relay.lock().await.faults.unknown_path = Some(path),
    }
    Ok(())
}
