//! Finds the reply among the texts of an answer.

use crate::chat::{folded, is_blank};
use crate::pointer;
use crate::targets::app::answer::{self, Places};
use crate::targets::app::body::{Body, joined};
use indexmap::IndexMap;
use serde_json::Value;

const REPLIES: &str =
    "answer reply response completion output result content text delta token chunk message";
const OTHERS: &str = "source context document citation reference history input question query prompt reason think thought status meta suggest followup title";

/// Its pointer, unless the answer is plain text, and its text.
pub fn find(body: &Body, question: &str) -> Option<(Option<String>, String)> {
    let mut fields = IndexMap::<String, Vec<&str>>::new();
    for event in &body.events {
        let kind = ["type", "event"]
            .into_iter()
            .find_map(|it| Some((it, event.data[it].as_str()?)));
        let root = kind
            .filter(|_| body.is_stream)
            .map(|(name, it)| format!("/[{name}={}]", pointer::escaped(it)));
        gather(&event.data, root.unwrap_or_default(), &mut fields);
    }
    let texts = fields
        .into_iter()
        .map(|(pointer, pieces)| (pointer, joined(&pieces), pieces.len()));
    let texts = texts.filter(|(_, text, _)| !is_blank(text) && text.trim() != question.trim());
    let best = texts.max_by_key(|(pointer, text, pieces)| {
        let (all, last) = (
            folded(pointer),
            pointer.rsplit('/').find(|it| !["*", "-1"].contains(it)),
        );
        let name = folded(last.unwrap_or_default());
        let rank = REPLIES.split(' ').rev().position(|it| name.ends_with(it));
        let is_named = rank.is_some() || pointer.is_empty();
        let is_beside = OTHERS.split(' ').any(|it| all.contains(it))
            || ["ok", "success", "done"].contains(&folded(text).as_str());
        (
            !is_beside,
            is_named,
            body.is_stream && *pieces > 1,
            rank,
            text.contains(' '),
            text.len(),
        )
    });
    match best {
        Some((pointer, text, _)) if !pointer.is_empty() => Some((Some(pointer), text)),
        Some(_) if !body.is_stream => {
            Some((Some(String::new()), body.events[0].data.as_str()?.into()))
        }
        _ => {
            let (reply, problem) = answer::read(body, Places::default());
            let is_text = body.is_stream
                || (body.events[0].data.is_null() && !reply.text.trim_start().starts_with('<'));
            (is_text && problem.is_none() && !is_blank(&reply.text)).then_some((None, reply.text))
        }
    }
}

fn gather<'a>(value: &'a Value, place: String, fields: &mut IndexMap<String, Vec<&'a str>>) {
    match value {
        Value::String(text) => fields.entry(place).or_default().push(text),
        // In a conversation, the reply is the last message.
        Value::Array(items)
            if items
                .iter()
                .any(|it| it["role"].is_string() || it["type"] == "ai") =>
        {
            gather(&items[items.len() - 1], place + "/-1", fields);
        }
        Value::Array(items) => items
            .iter()
            .for_each(|it| gather(it, format!("{place}/*"), fields)),
        Value::Object(inner) => {
            for (name, it) in inner
                .iter()
                .filter(|it| !["type", "event", "role"].contains(&it.0.as_str()))
            {
                gather(it, format!("{place}/{}", pointer::escaped(name)), fields);
            }
        }
        _ => {}
    }
}
