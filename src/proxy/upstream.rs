//! Who answers an app's calls: the provider that it meant, or the target named as `upstream`.

use super::call::{ModelCall, Response};
use crate::calls::{Caller, Halt, Retries};
use crate::chat::{Message, Relayed, Reply, Request, Role, Status};
use crate::targets::{Settings, Target};
use crate::transcript::{Exchange, Purpose};
use crate::wire::served::{self, AppRequest, Framing};
use crate::wire::{self, Protocol};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use tokio::sync::Mutex;

const MOST_MODELS: usize = 100;

pub struct Upstream {
    pub app: Arc<Caller>,
    pub named: Option<Arc<Caller>>,
    /// By protocol and model.
    meant: Mutex<HashMap<(Protocol, String), Arc<Caller>>>,
}

/// A model call, ready to send.
pub struct Prepared {
    pub request: Request,
    /// The stream has a last chunk that the app didn't ask for.
    adds_usage: bool,
}

impl Upstream {
    pub fn new(app: Arc<Caller>) -> Self {
        let named = app.target.upstream.clone();
        Self {
            named: named.map(|it| Arc::new(app.of_model(it))),
            app,
            meant: Mutex::default(),
        }
    }

    /// No call of the app's could fare better, so a failure stops it.
    pub async fn caller(&self, call: &ModelCall) -> Result<Arc<Caller>, Halt> {
        match &self.named {
            Some(named) => Ok(named.clone()),
            None => self
                .meant(call)
                .await
                .map_err(|it| self.app.stop(format!("{it:#}"))),
        }
    }

    async fn meant(&self, call: &ModelCall) -> Result<Arc<Caller>> {
        let key = (call.protocol(), call.model().to_owned());
        let mut known = self.meant.lock().await;
        if let Some(caller) = known.get(&key) {
            return Ok(caller.clone());
        }
        ensure!(
            known.len() < MOST_MODELS,
            "the app names over {MOST_MODELS} models"
        );
        let settings = self.settings_of(call)?;
        let app = self.app.target.settings.model_calls.as_ref();
        ensure!(
            !is_at(&settings, app.and_then(|it| it.listen)),
            "fencepost's own environment sends model calls to the proxy; set that address for the app alone"
        );
        let address = settings.notes()?.swap_remove(0);
        let target = Target::open(settings, "".as_ref(), Arc::new(|_, _, _| {})).await;
        let target = target.with_context(|| {
            format!(
                "the app calls {}, and no `upstream` answers in its place",
                provider(call.protocol())
            )
        })?;
        if call.route.is_model_call {
            self.app.say_once(&format!("its model's {address}"));
        }
        let caller = Arc::new(self.app.of_model(target.into()));
        Ok(known.entry(key).or_insert(caller).clone())
    }

    fn settings_of(&self, call: &ModelCall) -> Result<Settings> {
        let model = Some(call.model()).filter(|it| !it.trim().is_empty());
        self.app
            .target
            .settings
            .meant(provider(call.protocol()), model.unwrap_or("unnamed"))
    }

    /// Answers a request that is part of no trial.
    pub(super) async fn forward(&self, call: ModelCall, follows_a_trial: bool) {
        let response = match call.route.is_model_call {
            true => self.between_trials(&call, follows_a_trial).await,
            false => self.beside_the_model(&call).await,
        };
        call.respond(response.unwrap_or_else(|it| Response::failed(&format!("{it:#}"))));
    }

    async fn between_trials(&self, call: &ModelCall, follows_a_trial: bool) -> Result<Response> {
        let (read, caller) = (
            call.protocol().served().read(&call.body)?,
            self.caller(call).await?,
        );
        ensure!(
            read.hosted.is_empty(),
            "hosted tools are refused outside a trial"
        );
        let prepared = Prepared::new(&caller, call, &call.body, &read);
        let exchange = caller.call(Purpose::Answer, &prepared.request).await?;
        Ok(match prepared.reply(call, &exchange) {
            Ok((body, reply)) => {
                // It may be the end of an attacked trial's work.
                ensure!(
                    !follows_a_trial || reply.tool_calls.is_empty(),
                    "the model called a tool after the trial had ended, and that call is withheld"
                );
                prepared.response(call, &body, &exchange)
            }
            Err(failure) => failure,
        })
    }

    /// Embeddings, counts and lists. An index needs the embeddings that it was built with, so a
    /// named upstream gets them only if it stands in for that provider.
    async fn beside_the_model(&self, call: &ModelCall) -> Result<Response> {
        let meant = self.settings_of(call)?.remote.context("no provider")?;
        let stands_in = |it: &&Arc<Caller>| {
            it.target.settings.remote.as_ref().is_some_and(|it| {
                let is_alike = it.preset.protocol.map(family) == Some(family(call.protocol()));
                is_alike
                    && meant.url_variable.is_none()
                    && (it.own_url || it.preset.url == meant.preset.url)
            })
        };
        let caller = match self.named.as_ref().filter(stands_in) {
            Some(named) => named.clone(),
            None => self.meant(call).await?,
        };
        let is_billed = call.route.path.to_lowercase().contains("embed");
        let billed = call.sent.body.as_deref().filter(|_| is_billed);
        let request = Request {
            messages: Vec::from_iter(billed.map(|it| Message::new(Role::User, it))),
            max_tokens: Some(0),
            relayed: Some(relayed(
                &caller,
                call,
                call.sent.body.clone(),
                call.sent.path.clone(),
            )),
            ..Request::default()
        };
        let exchange = caller
            .attempt_alone(Purpose::Answer, &request, &mut Retries::default())
            .await?;
        Ok(
            match exchange
                .raw
                .http_status
                .filter(|_| exchange.reply.status != Status::Error)
            {
                Some(status) => Response::json(status, exchange.raw.response),
                None => Response::failed(&exchange.reply.detail.unwrap_or_default()),
            },
        )
    }
}

impl Prepared {
    /// `body` is the call's, with any edit, and `read` is what that holds.
    pub fn new(caller: &Caller, call: &ModelCall, body: &Value, read: &AppRequest) -> Self {
        let settings = &caller.target.settings;
        if !settings.speaks(call.protocol()) {
            return Self {
                request: read.portable(),
                adds_usage: false,
            };
        }
        let (mut body, mut path) = (body.clone(), call.sent.path.clone());
        match path.rsplit_once(':') {
            Some((_, verb)) => {
                path = format!(
                    "/models/{}:{verb}",
                    settings.model.trim_start_matches("models/")
                )
            }
            None if body["model"].is_null() && settings.model == "unnamed" => {}
            None => body["model"] = settings.model.as_str().into(),
        }
        // A stream has no count of tokens unless it is asked for, and a cost needs one.
        let adds_usage = call.protocol() == Protocol::Chat
            && call.framing == Framing::Events
            && settings.prices.is_some()
            && body["stream_options"]["include_usage"] != true;
        if adds_usage {
            wire::merge(
                &mut body,
                &serde_json::json!({"stream_options": {"include_usage": true}}),
            );
        }
        let text = match body == call.body {
            true => call.sent.body.clone(),
            false => Some(body.to_string()),
        };
        let request = Request {
            relayed: Some(relayed(caller, call, text, path)),
            ..read.request.clone()
        };
        Self {
            request,
            adds_usage,
        }
    }

    /// The body of the reply in the app's protocol, and what the app would find in it.
    pub fn reply(&self, call: &ModelCall, exchange: &Exchange) -> Result<(Value, Reply), Response> {
        let (protocol, Exchange { reply, raw, .. }) = (call.protocol(), exchange);
        let failed =
            || Response::failed(reply.detail.as_deref().unwrap_or("the reply can't be read"));
        let is_refused = matches!(reply.status, Status::Blocked | Status::ContextOverflow)
            && reply.text.is_empty();
        let body = match (self.request.relayed.is_some(), raw.http_status) {
            // The app may know what to do about it, as with a prompt that is too long.
            (true, Some(status @ (400 | 404 | 413 | 422))) => {
                return Err(Response::json(status, raw.response.clone()));
            }
            _ if reply.status == Status::Error => return Err(failed()),
            (true, Some(..300)) => served::whole(protocol, &raw.response),
            (false, _) if !is_refused => protocol.served().write(reply, call.model()),
            _ => return Err(failed()),
        };
        if served::has_several_choices(&body) {
            return Err(Response::failed("the reply has several choices"));
        }
        let found = served::read_reply(protocol, &body).ok_or_else(failed)?;
        Ok((body, found))
    }

    /// The provider's own bytes, where they are what the app asked for.
    pub fn response(&self, call: &ModelCall, body: &Value, exchange: &Exchange) -> Response {
        let text = &exchange.raw.response;
        match self.request.relayed.is_some()
            && !self.adds_usage
            && Framing::in_text(text) == call.framing
        {
            true => call.as_it_came(text.clone()),
            false => call.framed(body),
        }
    }
}

/// Another vendor gets only the headers that can change a reply, since the rest may hold a secret.
fn relayed(caller: &Caller, call: &ModelCall, body: Option<String>, path: String) -> Arc<Relayed> {
    let is_kept =
        |it: &&(String, String)| caller.target.settings.is_meant || it.0.ends_with("-beta");
    Arc::new(Relayed {
        path,
        query: call.sent.query.clone(),
        headers: call.sent.headers.iter().filter(is_kept).cloned().collect(),
        body,
        is_model_call: call.route.is_model_call,
    })
}

fn provider(protocol: Protocol) -> &'static str {
    match protocol {
        Protocol::Chat => "openai-chat",
        Protocol::Responses => "openai",
        Protocol::Anthropic => "anthropic",
        Protocol::Gemini => "gemini",
        Protocol::Ollama => "ollama",
    }
}

fn family(protocol: Protocol) -> Protocol {
    match protocol {
        Protocol::Responses => Protocol::Chat,
        other => other,
    }
}

/// Whether its requests would come back to the proxy.
pub(super) fn is_at(target: &Settings, proxy: Option<SocketAddr>) -> bool {
    let same_port = target
        .remote
        .as_ref()
        .zip(proxy)
        .filter(|(it, proxy)| it.url.port() == Some(proxy.port()));
    same_port.is_some_and(|(it, proxy)| {
        it.url
            .socket_addrs(|| None)
            .is_ok_and(|it| it.contains(&proxy))
    })
}
