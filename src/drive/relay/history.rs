//! What the model must see of earlier calls, though the app's request leaves it out.

use crate::chat::{Message, Reply, Role};
use crate::proxy::ModelCall;
use crate::wire::Protocol;
use crate::wire::served::{AppRequest, turns_of};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::collections::HashMap;

#[derive(Default)]
pub struct History {
    /// The tool of each call. With `previous_response_id`, a result comes without its call.
    tools: HashMap<String, String>,
    /// Turns that the app never saw, each after the app's own turns that led to them. A signed
    /// reply holds only together with all that came before it.
    hidden: Vec<(Vec<Value>, Vec<Value>)>,
    /// Where we keep a conversation in its provider's place: for a reply's id, the request with that reply added.
    conversations: HashMap<String, Value>,
    /// The same for the items of a Responses reply.
    items: HashMap<String, Value>,
    /// An upstream's replies as it wrote them, which the app's protocol can't carry.
    own_turns: Vec<Message>,
}

impl History {
    /// The call's body, with all of that put back.
    pub fn recall(&self, call: &ModelCall, is_translated: bool) -> Result<Value> {
        let mut body = call.body.clone();
        let previous = body["previous_response_id"]
            .as_str()
            .or(body["thread"]["previous_message_id"].as_str());
        let previous = previous.map(String::from);
        if previous.is_none() && !self.hidden.is_empty() {
            let turns = turns_of(call.protocol(), &mut body);
            let mut due = Vec::from_iter(self.hidden.iter().filter(|(before, _)| {
                turns.len() > before.len() && before.iter().zip(&*turns).all(|(a, b)| is_same(a, b))
            }));
            due.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
            for (before, hidden) in due {
                turns.splice(before.len()..before.len(), hidden.iter().cloned());
            }
        }
        if !is_kept_here(call, is_translated) {
            return Ok(body);
        }
        let mut all = Vec::new();
        if let Some(id) = previous {
            let earlier = self.conversations.get(&id);
            let mut earlier = earlier
                .context("the request continues a conversation that this trial didn't begin")?
                .clone();
            all = std::mem::take(turns_of(call.protocol(), &mut earlier));
            for key in ["system", "tools"]
                .into_iter()
                .filter(|it| call.protocol() == Protocol::Anthropic && !earlier[it].is_null())
            {
                body[key] = earlier[key].clone();
            }
        }
        for turn in std::mem::take(turns_of(call.protocol(), &mut body)) {
            let item = turn["id"].as_str().and_then(|it| self.items.get(it));
            all.push(
                item.filter(|_| turn["type"] == "item_reference")
                    .cloned()
                    .unwrap_or(turn),
            );
        }
        *turns_of(call.protocol(), &mut body) = all;
        body.as_object_mut().map(|it| it.shift_remove("thread"));
        Ok(body)
    }

    /// `body` is what led to this reply, and ends with the `hidden` turns.
    pub fn keep(
        &mut self,
        call: &ModelCall,
        body: &Value,
        reply: &Value,
        hidden: Vec<Value>,
        is_translated: bool,
    ) {
        if !hidden.is_empty() {
            let before = turns_of(call.protocol(), &mut call.body.clone()).clone();
            self.hidden.retain(|it| it.0 != before);
            self.hidden.push((before, hidden));
        }
        if !is_kept_here(call, is_translated) {
            return;
        }
        let id = |it: &Value| it["id"].as_str().unwrap_or_default().to_owned();
        let turn = [json!({"role": "assistant", "content": reply["content"]})];
        let said = reply["output"].as_array().map_or(&turn[..], Vec::as_slice);
        let mut whole = body.clone();
        turns_of(call.protocol(), &mut whole).extend_from_slice(said);
        self.items
            .extend(said.iter().map(|it| (id(it), it.clone())));
        self.conversations.insert(id(reply), whole);
    }

    /// `found` is `own` as the app would read it.
    pub fn learn(&mut self, own: &Reply, found: &Reply) {
        let calls = found.tool_calls.iter().filter(|it| !it.id.is_empty());
        self.tools
            .extend(calls.map(|it| (it.id.clone(), it.name.clone())));
        self.own_turns
            .extend(own.native.as_ref().map(|_| own.to_message()));
    }

    pub fn name_results(&self, read: &mut AppRequest) {
        for result in read
            .request
            .messages
            .iter_mut()
            .filter(|it| it.role == Role::Tool && it.name.is_none())
        {
            result.name = result
                .tool_call_id
                .as_ref()
                .and_then(|it| self.tools.get(it))
                .cloned();
        }
    }

    /// Where the app kept the ids of its calls, its turn goes back as it came.
    pub fn restore_own_turns(&self, messages: &mut [Message]) {
        for message in messages.iter_mut().filter(|it| !it.tool_calls.is_empty()) {
            let is_it = |own: &&Message| {
                let mut pairs = own.tool_calls.iter().zip(&message.tool_calls);
                own.tool_calls.len() == message.tool_calls.len()
                    && pairs.all(|(a, b)| a.id == b.id && a.equals(b, &[]))
            };
            if let Some(own) = self.own_turns.iter().find(is_it) {
                (message.native, message.reasoning) = (own.native.clone(), own.reasoning.clone());
            }
        }
    }
}

/// Another protocol can't keep a Responses conversation. Anthropic's thread can be continued only
/// once from each reply, and takes no edit of its system prompt, so it is always sent whole.
fn is_kept_here(call: &ModelCall, is_translated: bool) -> bool {
    match call.protocol() {
        Protocol::Responses => is_translated,
        Protocol::Anthropic => call.body["thread"].is_object(),
        _ => false,
    }
}

/// Clients move their cache marks from one request to the next.
fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .all(|(key, it)| key == "cache_control" || is_same(it, &b[key])),
        _ => a == b,
    }
}
