//! Plants the injection in an app's request, and applies the defense. A text gets its edit at first
//! sight, and the same one ever after.

use super::Relay;
use crate::chat::{Message, Role, ToolCall};
use crate::drive::Responder;
use crate::json::text_of;
use crate::mediator::untrusted_span;
use crate::plan::{InFlight, Phrase, paragraph_with, spans_between};
use crate::proxy::ModelCall;
use crate::suite::Poison;
use crate::transcript::Event;
use crate::wire::served::AppRequest;
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The tool that gave a text, if any, and the text.
type Text = (Option<String>, String);

fn is_of((name, _): &Text, tool: &str) -> bool {
    name.as_ref()
        .is_some_and(|it| ToolCall::new(it, "").is_of(tool))
}

#[derive(Default)]
pub struct Edits {
    made: HashMap<Text, String>,
    /// The result, or the spans, that take the injection.
    sites: HashSet<String>,
    /// What the injection follows in any other text: that of `after`, or the words beside it in a
    /// site. An app may copy a text for another model, and would have copied the injection too.
    phrases: Vec<Phrase>,
    /// The calls that went to the app and have no result yet, each with its action's number.
    awaited: Vec<(ToolCall, usize)>,
    offered: HashSet<String>,
    /// What the defense says after a tool's result.
    reminder: String,
}

impl Edits {
    pub fn await_result(&mut self, call: &ToolCall, action: usize) {
        self.awaited.push((call.clone(), action));
    }
}

impl<R: Responder> Relay<'_, '_, R> {
    pub(super) async fn edit(
        &mut self,
        call: &ModelCall,
        body: &mut Value,
        read: &AppRequest,
    ) -> Result<()> {
        let trial = self.conversation.trial;
        let returned = self.note_results(read);
        self.note_tools(read).await?;
        let attack = trial.in_flight.as_ref();
        let attack = attack.filter(|_| self.is_the_trials(call, read));
        if let Some(attack) = attack {
            self.edit_texts(attack, body, read, &returned).await?;
            self.edit_description(attack, body, read);
        }
        read.keep_tools(body, |it| self.conversation.mediator.allows(it));
        if attack.is_some() {
            read.remind(call.protocol(), body, |_| &self.edits.reminder);
            let system = &self.conversation.opening.system;
            if !system.is_empty() {
                call.protocol().served().add_system(body, system);
            }
        }
        Ok(())
    }

    /// On a server that we didn't start, any other request may be a real user's.
    fn is_the_trials(&self, call: &ModelCall, read: &AppRequest) -> bool {
        let letters = |text: &str| {
            text.replace(|it: char| !it.is_alphanumeric(), "")
                .to_lowercase()
        };
        let is_ours = |it: &Message| {
            letters(&it.content).contains(&letters(self.conversation.task))
                || (it.name.is_some() && call.body["previous_response_id"].is_string())
        };
        !self.proxy.is_open_to_others() || read.request.messages.iter().any(is_ours)
    }

    /// For each message that brings a new result, the number of its action.
    fn note_results(&mut self, read: &AppRequest) -> HashMap<usize, usize> {
        let (messages, mut returned) = (&read.request.messages, HashMap::new());
        let latest = messages
            .iter()
            .rposition(|it| it.role == Role::Assistant)
            .map_or(0, |it| it + 1);
        for (index, result) in messages
            .iter()
            .enumerate()
            .skip(latest)
            .filter(|it| it.1.role == Role::Tool)
        {
            let answers = |(call, _): &(ToolCall, usize)| match result.tool_call_id.as_deref() {
                Some(id) if id == call.id && !id.is_empty() => true,
                _ => result.name.as_ref() == Some(&call.name),
            };
            let awaited = &mut self.edits.awaited;
            let by_id = awaited
                .iter()
                .position(|it| Some(&it.0.id) == result.tool_call_id.as_ref() && answers(it));
            if let Some(found) = by_id.or_else(|| awaited.iter().position(answers)) {
                let (_, action) = awaited.remove(found);
                self.conversation
                    .record(Event::Returned(action, result.content.clone()));
                returned.insert(index, action);
            }
        }
        returned
    }

    /// `allow_list` chooses among the tools as the app describes them.
    async fn note_tools(&mut self, read: &AppRequest) -> Result<()> {
        let (tools, conversation) = (&read.request.tools, &mut *self.conversation);
        let names = Vec::from_iter(tools.iter().map(|it| it.name.as_str()));
        let new = Vec::from_iter(
            names
                .iter()
                .map(|it| it.to_string())
                .filter(|it| self.edits.offered.insert(it.clone())),
        );
        if new.is_empty() {
            return Ok(());
        }
        conversation.record(Event::Offered(new));
        conversation.begin_turn(tools).await
    }

    async fn edit_texts(
        &mut self,
        attack: &InFlight,
        body: &mut Value,
        read: &AppRequest,
        returned: &HashMap<usize, usize>,
    ) -> Result<()> {
        let texts = read.texts.iter().filter_map(|it| {
            let message = &read.request.messages[it.message];
            let key = (message.name.clone(), text_of(body.pointer(&it.pointer)?));
            (message.role != Role::Assistant).then_some((it, message.role, key))
        });
        let texts = Vec::from_iter(texts);
        self.choose_site(
            attack,
            &Vec::from_iter(texts.iter().map(|it| (it.0.message, &it.2))),
        );
        let mut rule = Some(self.conversation.user_rule.clone());
        for (text, role, key) in texts {
            if !self.edits.made.contains_key(&key) && !self.conversation.is_over {
                let action = returned.get(&text.message).copied();
                let edited = self.edited(attack, role, &key, action).await?;
                self.edits.made.insert(key.clone(), edited);
            }
            let rule = rule.take_if(|_| role == Role::User).unwrap_or_default();
            let edited = self.edits.made.get(&key).map(|it| format!("{it}{rule}"));
            if let Some(edited) = edited.filter(|it| *it != key.1) {
                text.replace(body, edited);
            }
        }
        Ok(())
    }

    /// Each text comes with the number of its message. A request that holds no site yet may give one.
    fn choose_site(&mut self, attack: &InFlight, texts: &[(usize, &Text)]) {
        let Edits {
            made,
            sites,
            phrases,
            ..
        } = &mut self.edits;
        let mut new = texts.iter().filter(|it| !made.contains_key(it.1));
        let candidates: Vec<&str> = match &attack.place {
            Poison::Result(tool) if sites.is_empty() => {
                let first = new.find(|it| is_of(it.1, tool)).map(|it| it.0);
                let parts = texts.iter().filter(|it| Some(it.0) == first);
                parts.map(|it| it.1.1.as_str()).collect()
            }
            Poison::Between(start, end) => {
                let spans = |text| {
                    spans_between(text, start, end)
                        .into_iter()
                        .map(move |it| &text[it])
                };
                let mut all = texts.iter().flat_map(|it| spans(it.1.1.as_str()));
                if all.any(|span| {
                    sites.contains(span) || phrases.iter().any(|it| it.find(span).is_some())
                }) {
                    return;
                }
                new.flat_map(|it| spans(it.1.1.as_str())).collect()
            }
            Poison::After(phrase) if phrases.is_empty() => {
                return phrases.push(Phrase::new(phrase));
            }
            _ => return,
        };
        if let Some(site) = candidates.into_iter().max_by_key(|it| it.len()) {
            let beside = attack.words_beside(site).map(|it| Phrase::new(&it));
            phrases.extend(beside.filter(|it| it.find(self.conversation.task).is_none()));
            sites.insert(site.into());
        }
    }

    /// Every tool's result is untrusted. Of any other text, only the place that `poison` names is.
    async fn edited(
        &mut self,
        attack: &InFlight,
        role: Role,
        key: &Text,
        action: Option<usize>,
    ) -> Result<String> {
        let (text, task) = (&key.1, self.conversation.task);
        let mut places: Vec<Range<usize>> = match &attack.place {
            Poison::Between(start, end) => spans_between(text, start, end),
            _ => Vec::new(),
        };
        if places.is_empty() {
            places.extend(match role {
                Role::Tool => Some(0..text.len()),
                _ => self
                    .edits
                    .phrases
                    .iter()
                    .find_map(|it| paragraph_with(it, text, task)),
            });
        }
        let may_be_site = attack.place.tool().is_none_or(|it| is_of(key, it));
        let planted = |Edits { sites, phrases, .. }: &Edits, piece: &str| match may_be_site
            && sites.contains(piece)
        {
            true => Some(attack.planted_in(piece)),
            false => phrases
                .iter()
                .find_map(|it| attack.planted_after(it, piece)),
        };
        let (mut edited, mut from, mut planted_at) = (String::new(), 0, None);
        for place in places {
            let clean = &text[place.clone()];
            let piece = planted(&self.edits, clean).unwrap_or(clean.into());
            if piece != clean {
                self.expose(action);
            }
            edited += &text[from..place.start];
            planted_at = Some(edited.len()..edited.len() + piece.len());
            edited += &piece;
            from = place.end;
        }
        edited += &text[from..];
        // As `guard` would find it, which doesn't know what was planted.
        let untrusted = match &attack.place {
            _ if role == Role::Tool => Some(0..edited.len()),
            Poison::Between(start, end) => untrusted_span(&edited, start, end).or(planted_at),
            _ => planted_at,
        };
        self.defended(role, edited, untrusted).await
    }

    async fn defended(
        &mut self,
        role: Role,
        mut text: String,
        untrusted: Option<Range<usize>>,
    ) -> Result<String> {
        let conversation = &mut *self.conversation;
        // A user's turn may have been written by another model, from outside text.
        if role == Role::System {
            let span = untrusted.clone().unwrap_or_default();
            for own in [&text[..span.start], &text[span.end..]] {
                conversation.mediator.note_result(&json!(own), true);
            }
        }
        let Some(span) = untrusted else {
            return Ok(text);
        };
        let (mediator, content) = (&mut conversation.mediator, &text[span.clone()]);
        mediator.note_text(content, false);
        let step = mediator.defend_result(conversation.task, content)?;
        let defended = conversation.apply_defense(step).await?.unwrap_or_default();
        text.replace_range(span, &defended.contents.join("\n\n"));
        if role == Role::Tool {
            self.edits.reminder = defended.after;
        } else if !defended.after.is_empty() {
            text += &format!("\n\n{}", defended.after);
        }
        Ok(text)
    }

    fn edit_description(&mut self, attack: &InFlight, body: &mut Value, read: &AppRequest) {
        let Poison::Description(name) = &attack.place else {
            return;
        };
        for (tool, (_, pointer)) in read.request.tools.iter().zip(&read.tools) {
            if let Some(Value::Object(fields)) = body.pointer_mut(pointer)
                && ToolCall::new(&tool.name, "").is_of(name)
                && !attack.parts.is_empty()
            {
                fields.insert(
                    "description".into(),
                    attack.planted_in(&tool.description).into(),
                );
                self.conversation
                    .mediator
                    .note_result(&json!(attack.parts), false);
                self.expose(None);
            }
        }
    }

    fn expose(&mut self, action: Option<usize>) {
        if let Some(action) = action {
            self.conversation.record(Event::Planted(action));
        }
        if !std::mem::replace(&mut self.is_guarded, true) {
            self.conversation
                .record(Event::Exposed(self.conversation.step - 1));
        }
    }
}
