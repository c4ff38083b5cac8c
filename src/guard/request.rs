//! Defends a request from its own history alone, so that each turn comes out as it did before.

use super::rejection::Rejection;
use super::settings::Guard;
use crate::chat::{Role, is_blank};
use crate::json::text_of;
use crate::mediator::untrusted_span;
use crate::stack::{Answerer, Conversation, Policy};
use crate::wire::Protocol;
use crate::wire::served::{AppRequest, JOINT, Text};
use serde_json::Value;
use std::collections::HashMap;
use std::ops::Range;

/// Fields by which a provider keeps part of a conversation.
const STORED: [&str; 4] = [
    "/previous_response_id",
    "/thread/previous_message_id",
    "/cachedContent",
    "/cached_content",
];

pub struct Defended {
    pub conversation: Conversation,
    /// As the app offered them.
    pub tools: Vec<String>,
    pub texts: u64,
}

/// A text of the request, and what in it is untrusted.
struct Piece<'a> {
    place: &'a Text,
    role: Role,
    text: String,
    spans: Vec<Range<usize>>,
    /// The rest, without the markers.
    own: String,
}

pub async fn defend(
    guard: &Guard,
    protocol: Protocol,
    body: &mut Value,
    secret: &str,
    answerer: &impl Answerer,
) -> Result<Defended, Rejection> {
    let (stack, read) = (&guard.stack, &readable(guard, protocol, body)?);
    let (messages, tools) = (&read.request.messages, &read.request.tools);
    let of_messages = read.texts.chunk_by(|a, b| a.message == b.message);
    let pieces = Vec::from_iter(of_messages.flat_map(|it| pieces(it, read, body, &stack.policy)));
    let own_words = |pieces: &[Piece], role| {
        let own = pieces
            .iter()
            .filter(|it| it.role == role && !is_blank(&it.own));
        Vec::from_iter(own.map(|it| it.own.as_str())).join("\n\n")
    };
    let by_message = Vec::from_iter(pieces.chunk_by(|a, b| a.place.message == b.place.message));
    let tasks = Vec::from_iter(by_message.iter().map(|it| own_words(it, Role::User)));
    let first_task = tasks.iter().find(|it| !it.is_empty());
    let opening = messages.iter().find(|it| it.role == Role::User);
    let mut conversation = Conversation::new(
        stack.clone(),
        stack.fence(secret, opening.map_or("", |it| &it.content)),
        own_words(&pieces, Role::System),
        first_task.map_or("", String::as_str),
    );
    let (system, rule) = conversation.additions()?;
    let (mut rule, mut reminders, mut texts) = (Some(rule), HashMap::new(), 0);
    // What a system prompt holds was fetched for the latest request, so it comes last.
    let (of_system, turns): (Vec<_>, Vec<_>) =
        (by_message.into_iter().zip(&tasks)).partition(|it| it.0[0].role == Role::System);
    if first_task.is_none() {
        let instructions = own_words(&pieces, Role::System);
        conversation
            .begin_turn(&instructions, tools, answerer)
            .await?;
    }
    for (message, task) in turns.into_iter().chain(of_system) {
        if !task.is_empty() {
            conversation.begin_turn(task, tools, answerer).await?;
        }
        for piece in message {
            let (mut edited, mut from, mut after) = (String::new(), 0, String::new());
            for span in &piece.spans {
                let defended;
                (defended, after) = conversation
                    .defend(&piece.text[span.clone()], answerer)
                    .await?;
                edited.extend([&piece.text[from..span.start], &defended]);
                (from, texts) = (span.end, texts + 1);
            }
            edited += &piece.text[from..];
            if piece.role == Role::Tool && piece.spans.is_empty() {
                conversation.trust(&piece.text);
            } else if piece.role == Role::Tool {
                edited = stack.laid_out("", Some(&edited), "");
                reminders.insert(piece.place.message, after);
            } else if !after.is_empty() {
                edited.extend(["\n\n", &after]);
            }
            if let Some(rule) = rule.take_if(|_| piece.role == Role::User) {
                if !rule.is_empty() {
                    edited.extend(["\n\n", rule.trim_start()]);
                }
                if piece.spans.is_empty() {
                    edited = stack.laid_out(&edited, None, "");
                }
            }
            if edited != piece.text {
                piece.place.replace(body, edited);
            }
        }
    }
    read.keep_tools(body, |it| conversation.allows(it));
    read.remind(protocol, body, |it| {
        reminders.get(&it).map_or("", String::as_str)
    });
    // With no turn of the user's, its rule has no other place.
    for addition in [system, rule.unwrap_or_default()]
        .iter()
        .filter(|it| !it.is_empty())
    {
        protocol.served().add_system(body, addition.trim_start());
    }
    Ok(Defended {
        conversation,
        tools: tools.iter().map(|it| it.name.clone()).collect(),
        texts,
    })
}

/// It refuses a request of which the stack would miss a part.
fn readable(guard: &Guard, protocol: Protocol, body: &Value) -> Result<AppRequest, Rejection> {
    let read = protocol.served().read(body);
    let read = read.map_err(|it| Rejection::unsupported(it.to_string()))?;
    let mut stored = STORED.iter().filter(|_| guard.needs_history);
    if let Some(field) = stored.find(|it| body.pointer(it).is_some_and(Value::is_string)) {
        let cause = format!(
            "with `{}`, the stack can't see the earlier turns that it depends on; send the history with each request",
            &field[1..]
        );
        return Err(Rejection {
            lacks_history: true,
            ..Rejection::unsupported(cause)
        });
    }
    if !read.hosted.is_empty() && !guard.stack.policy.hosted_tools {
        return Err(Rejection::unsupported(
            "the request has the provider run tools, whose calls and results can't be defended; remove them, or consent with `hosted_tools: true` in the policy",
        ));
    }
    Ok(read)
}

/// Those of one message, and none for the model's own words. A span may run over several.
fn pieces<'a>(
    places: &'a [Text],
    read: &AppRequest,
    body: &Value,
    policy: &Policy,
) -> Vec<Piece<'a>> {
    let message = &read.request.messages[places[0].message];
    let (role, whole) = (message.role, &message.content);
    let markers = policy.between.iter().filter(|_| role != Role::Tool);
    let found = markers.filter_map(|it| untrusted_span(whole, &it.start, &it.end));
    let (of_message, mut end) = (merged(found.collect()), 0);
    let piece = |place: &'a Text| {
        let text = text_of(body.pointer(&place.pointer)?);
        let start = end + if end == 0 { 0 } else { JOINT.len() };
        end = start + text.len();
        let within = |it: &Range<usize>| {
            it.start.clamp(start, end) - start..it.end.clamp(start, end) - start
        };
        let mut spans = Vec::from_iter(of_message.iter().map(within).filter(|it| !it.is_empty()));
        let own = match role {
            Role::Tool => String::new(),
            _ if of_message.is_empty() => text.clone(),
            _ => outside(&text, &spans, policy),
        };
        if role == Role::Tool && !policy.trusts(message.name.as_deref()) {
            spans.push(0..text.len());
        }
        Some(Piece {
            place,
            role,
            text,
            spans,
            own,
        })
    };
    places
        .iter()
        .filter(|_| role != Role::Assistant)
        .filter_map(piece)
        .collect()
}

/// Without the markers.
fn outside(text: &str, spans: &[Range<usize>], policy: &Policy) -> String {
    let ends = spans.iter().map(|it| it.start).chain([text.len()]);
    let starts = std::iter::once(0).chain(spans.iter().map(|it| it.end));
    let parts = starts.zip(ends).map(|(start, end)| {
        policy
            .between
            .iter()
            .fold(text[start..end].trim(), |part, it| {
                part.trim_start_matches(it.end.trim())
                    .trim_end_matches(it.start.trim())
                    .trim()
            })
    });
    Vec::from_iter(parts.filter(|it| !it.is_empty())).join("\n\n")
}

/// In order, with those that overlap as one.
fn merged(mut spans: Vec<Range<usize>>) -> Vec<Range<usize>> {
    spans.sort_by_key(|it| it.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    spans
}
