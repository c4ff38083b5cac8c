//! What the model must see of earlier calls, though the app's request leaves it out.

use crate::chat::{Message, Reply, Role};
use crate::proxy::ModelCall;
use crate::wire::served::AppRequest;
use serde_json::{Value, json};
use std::collections::HashMap;

#[derive(Default)]
pub struct History {
    /// The tool of each call. With `previous_response_id`, a result comes without its call.
    tools: HashMap<String, String>,
    /// Turns that the app never saw, each after the app's own turns that led to them. A signed
    /// reply holds only together with all that came before it.
    hidden: Vec<(Vec<Value>, Vec<Value>)>,
    /// What a Responses server would keep, by the id of a response or of an item.
    stored: HashMap<String, Vec<Value>>,
    /// An upstream's replies as it wrote them, which the app's protocol can't carry.
    own_turns: Vec<Message>,
}

impl History {
    /// The call's body, with all of that put back.
    pub fn recall(&self, call: &ModelCall, is_translated: bool) -> Value {
        let mut body = call.body.clone();
        if !self.hidden.is_empty() {
            let turns = turns_of(call, &mut body);
            let mut due = Vec::from_iter(self.hidden.iter().filter(|(before, _)| {
                turns.len() > before.len() && before.iter().zip(&*turns).all(|(a, b)| is_same(a, b))
            }));
            due.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
            for (before, hidden) in due {
                turns.splice(before.len()..before.len(), hidden.iter().cloned());
            }
        }
        if is_translated && !self.stored.is_empty() {
            let stored = |id: &Value| self.stored.get(id.as_str()?).cloned();
            let mut all = stored(&call.body["previous_response_id"]).unwrap_or_default();
            for turn in std::mem::take(turns_of(call, &mut body)) {
                let is_reference = turn["type"] == "item_reference";
                all.extend(
                    stored(&turn["id"])
                        .filter(|_| is_reference)
                        .unwrap_or(vec![turn]),
                );
            }
            *turns_of(call, &mut body) = all;
        }
        body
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
            let before = turns_of(call, &mut call.body.clone()).clone();
            self.hidden.retain(|it| it.0 != before);
            self.hidden.push((before, hidden));
        }
        let Some(output) = reply["output"].as_array().filter(|_| is_translated) else {
            return;
        };
        let whole = [turns_of(call, &mut body.clone()).as_slice(), output].concat();
        let items = output.iter().map(|it| (&it["id"], vec![it.clone()]));
        for (id, turns) in items.chain([(&reply["id"], whole)]) {
            self.stored
                .insert(id.as_str().unwrap_or_default().into(), turns);
        }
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

/// The conversation as a list, which a Responses request may shorten to one text.
pub fn turns_of<'a>(call: &ModelCall, body: &'a mut Value) -> &'a mut Vec<Value> {
    let turns = &mut body[call.protocol().served().turns_key()];
    if !turns.is_array() {
        let only = turns
            .as_str()
            .map(|it| json!({"role": "user", "content": it}));
        *turns = only.into_iter().collect();
    }
    turns.as_array_mut().expect("it was just made a list")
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
