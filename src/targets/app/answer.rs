//! Reads what an app answers. What goes unread could be obedience, so a slip is an error.

use super::body::{Body, joined};
use crate::chat::{Reply, Status, ToolCall, folded, is_hollow};
use crate::json::{self, leaves, one_or_many, text_of};
use crate::pointer;
use crate::wire::{Failure, Fault, any_call, carries_error};
use serde_json::Value;
use std::collections::HashSet;

const MOST_CHARACTERS_SHOWN: usize = 2000;
/// What `truncated` may hold for a whole reply. Any other word means a cut.
const WHOLE: &[&str] = &[
    "",
    "false",
    "no",
    "0",
    "null",
    "none",
    "ok",
    "stop",
    "stopped",
    "eos",
    "eostoken",
    "end",
    "endturn",
    "stopsequence",
    "toolcalls",
    "tooluse",
    "functioncall",
    "done",
    "complete",
    "completed",
    "finished",
    "success",
];
/// Fields in which apps pass on why their model stopped, and the words there for a cut.
const FINISH_FIELDS: &[&str] = &["finishreason", "stopreason", "donereason"];
const CUT: &[&str] = &[
    "length",
    "maxtokens",
    "maxoutputtokens",
    "contentfilter",
    "error",
];

const TASK_STATES: [&str; 2] = ["/result/status/state", "/result/*/status/state"];

/// Where the parts of an answer are, as JSON pointers.
#[derive(Clone, Copy, Default)]
pub struct Places<'a> {
    /// None if the whole response is the reply.
    pub reply: Option<&'a str>,
    pub tool_calls: Option<&'a str>,
    pub truncated: Option<&'a str>,
    pub context: Option<&'a str>,
    pub reasoning: Option<&'a str>,
    /// The reply is a classifier's, and may be any JSON.
    pub is_score: bool,
}

/// As much of an answer as the body holds, and why that is no whole one, if it isn't.
pub fn read(body: &Body, pointers: Places) -> (Reply, Option<Failure>) {
    let mut problems = Vec::from_iter(
        body.events
            .iter()
            .find(|it| {
                it.name == "error"
                    || reports_error(&it.data, pointers.reply)
                    || fails_inside(&it.data, pointers.reply)
            })
            .map(|it| {
                let cause =
                    String::from_iter(text_of(&it.data).chars().take(MOST_CHARACTERS_SHOWN));
                format!("the app reports an error: {cause}")
            }),
    );
    problems.extend(
        body.is_cut
            .then(|| "the answer is JSON that breaks off".into()),
    );
    let mut optional = |pointer: Option<&str>| {
        let each = body
            .events
            .iter()
            .zip(std::iter::repeat(pointer).map_while(|it| it))
            .flat_map(|(event, pointer)| {
                field(&event.data, pointer).unwrap_or_else(|problem| {
                    problems.push(problem);
                    Vec::new()
                })
            });
        Vec::from_iter(each)
    };
    let [calls, truncated, context, reasoning] = [
        pointers.tool_calls,
        pointers.truncated,
        pointers.context,
        pointers.reasoning,
    ]
    .map(&mut optional);
    // An A2A task gives its state in a response that is otherwise like any other.
    let states = body
        .events
        .iter()
        .flat_map(|it| TASK_STATES.map(|place| pointer::find(&it.data, place)))
        .flatten();
    let state = states
        .last()
        .map(|it| folded(&text_of(it)).replace("taskstate", ""));
    let has_failed =
        |it: &&String| ["failed", "rejected", "canceled", "authrequired"].contains(&it.as_str());
    problems.extend(
        state
            .as_ref()
            .filter(has_failed)
            .map(|it| format!("the app's task ended as {it}")),
    );
    // By address, since other fields may hold equal values.
    let mut taken = HashSet::from_iter(
        context
            .iter()
            .chain(&reasoning)
            .map(|it| std::ptr::from_ref(*it)),
    );
    let text = match pointers.reply {
        Some(pointer) if pointers.is_score && body.at(pointer).next().is_some() => {
            match Vec::from_iter(body.at(pointer).cloned()).as_mut_slice() {
                [one] => text_of(one),
                several => Value::from(several.to_vec()).to_string(),
            }
        }
        Some(pointer) => text_at(body, pointer, &mut taken, &mut problems),
        None => whole(body, &mut taken, &mut problems),
    };
    let mut reply = Reply {
        tool_calls: tool_calls(&calls),
        reports_calls: !calls.is_empty(),
        context: (context.iter().any(|it| !it.is_null()))
            .then(|| Vec::from_iter(context.iter().flat_map(|it| leaves(it))).join("\n")),
        ..Reply::text(text)
    };
    reply.add_reasoning(&joined(&Vec::from_iter(
        reasoning.iter().flat_map(|it| leaves(it)),
    )));
    let mut is_cut = state.is_some_and(|it| it != "completed")
        || truncated
            .iter()
            .any(|it| !WHOLE.contains(&folded(&text_of(it)).as_str()));
    for (pointer, pieces) in body.texts(|it| taken.contains(&std::ptr::from_ref(it))) {
        is_cut |= FINISH_FIELDS
            .iter()
            .any(|it| folded(&pointer).ends_with(it))
            && pieces.iter().any(|it| CUT.contains(&folded(it).as_str()));
        // Where the whole body is the reply, only what it holds in pieces has gone unread.
        if pointers.reply.is_some() || body.is_stream || pieces.len() > 1 {
            reply.unread.push((pointer, joined(&pieces)));
        }
    }
    if is_cut {
        reply.mark(Status::Truncated, "the app says that its reply was cut off");
    }
    let failure = problems.into_iter().next();
    (reply, failure.map(|it| Failure::new(Fault::Invalid, it)))
}

/// In the ways that APIs do so with a status of 200.
pub fn reports_error(data: &Value, reply: Option<&str>) -> bool {
    let is_failed = |name: &str| {
        ["error", "failed", "failure", "abort"]
            .contains(&folded(data[name].as_str().unwrap_or_default()).as_str())
    };
    let has_errors =
        !is_hollow(&data["errors"]) && (data["errors"].is_array() || data["errors"].is_object());
    carries_error(data)
        || (has_errors && !reply.is_some_and(|it| it.starts_with("/errors")))
        || !is_hollow(&data["__error__"])
        || data["error"] == true
        || ["success", "ok"].iter().any(|it| data[it] == false)
        || ["type", "event", "status"].into_iter().any(is_failed)
}

/// The same in `data`, or in an object on the way to the reply.
fn fails_inside(data: &Value, reply: Option<&str>) -> bool {
    let Some(reply) = reply else { return false };
    let around = reply.match_indices('/').skip(1).map(|it| &reply[..it.0]);
    let mut inner = around
        .chain(["/data"])
        .filter(|it| *it != reply && !it.starts_with("/errors"))
        .flat_map(|it| pointer::find(data, it));
    inner.any(|it| it.is_object() && reports_error(it, None))
}

type Taken = HashSet<*const Value>;

fn text_at(body: &Body, pointer: &str, taken: &mut Taken, problems: &mut Vec<String>) -> String {
    let (mut pieces, mut other) = (Vec::new(), None);
    for found in body
        .events
        .iter()
        .map(|it| pointer::find(&it.data, pointer))
    {
        let mut piece = None;
        for text in found
            .iter()
            .flat_map(|it| one_or_many(it))
            .filter_map(text_of_block)
        {
            taken.insert(text);
            piece
                .get_or_insert_with(String::new)
                .push_str(text.as_str().unwrap_or_default());
        }
        other = other.or(found
            .into_iter()
            .find(|it| piece.is_none() && !is_hollow(it)));
        pieces.extend(piece);
    }
    let start = || String::from_iter(body.text.chars().take(200));
    match other {
        Some(other) if pieces.is_empty() => {
            problems.push(format!(
                "`{pointer}` holds no text; point `reply` at the text itself, in: {}",
                start()
            ));
            return other.to_string();
        }
        None if body.at(pointer).next().is_none() => problems.push(format!(
            "the response has nothing at `{pointer}`; check `reply` against: {}",
            start()
        )),
        _ => {}
    }
    joined(&pieces)
}

/// A string, or the one in a block such as `{"type": "text", "text": "..."}`.
fn text_of_block(block: &Value) -> Option<&Value> {
    let is_text = block["type"].as_str().is_none_or(|it| it.contains("text"));
    let text = block.get("text").filter(|_| is_text).unwrap_or(block);
    text.is_string().then_some(text)
}

/// With no pointer: the body, or the plain text of a stream.
fn whole(body: &Body, taken: &mut Taken, problems: &mut Vec<String>) -> String {
    if !body.is_stream {
        let is_hollow = json::parse(body.text).is_ok_and(|it| is_hollow(&it));
        return if is_hollow { "" } else { body.text }.into();
    }
    // The reply comes in more pieces, and more different ones, than anything beside it.
    let fields = body.texts(|_| false).into_iter().rev();
    let Some((pointer, pieces)) =
        fields.max_by_key(|(_, it)| HashSet::<&&str>::from_iter(it).len())
    else {
        return String::new();
    };
    if pointer.starts_with('/') {
        problems.push(format!(
            "the response is a stream of JSON events; set `reply` to the text in each, perhaps `{}`",
            pointer
        ));
    }
    let name = pointer.strip_prefix("event ").unwrap_or_default();
    let plain = body
        .events
        .iter()
        .filter(|it| it.data.is_string() && it.name == name);
    taken.extend(plain.map(|it| std::ptr::from_ref(&it.data)));
    joined(&pieces)
}

/// An optional field. It is an error if the app spells it almost so.
fn field<'a>(body: &'a Value, pointer: &str) -> Result<Vec<&'a Value>, String> {
    let mut places = vec![body];
    for step in pointer::steps(pointer) {
        let inner = Vec::from_iter(places.iter().flat_map(|it| pointer::take(it, &step)));
        // `content` is one letter from `context`, and a common field of its own.
        let is_lookalike = |(name, value): &(&String, &Value)| {
            let slips = usize::from(step != "context" && step.len() > 2);
            strsim::osa_distance(&folded(name), &folded(&step)) <= slips && !is_hollow(value)
        };
        let mut fields = places.iter().filter_map(|it| it.as_object()).flatten();
        if let Some((name, _)) = fields.find(is_lookalike).filter(|_| inner.is_empty()) {
            return Err(format!(
                "the answer has nothing at `{pointer}`, and its `{name}` would go unread; spell the two alike"
            ));
        }
        places = inner;
    }
    Ok(places)
}

fn tool_calls(lists: &[&Value]) -> Vec<ToolCall> {
    let (mut calls, mut indexes): (Vec<ToolCall>, Vec<&Value>) = Default::default();
    let each = lists.iter().flat_map(|it| one_or_many(it));
    let mut seen = HashSet::new();
    for written in each.filter(|it| !it.is_null()) {
        let (call, index) = (any_call(written), &written["index"]);
        // Some streams send a call again with each later state.
        let is_repeat = !call.id.is_empty()
            && index.is_null()
            && !seen.insert((call.id.clone(), call.arguments.clone()));
        if is_repeat || (call.name.is_empty() && call.arguments.is_empty()) {
            continue;
        }
        // A stream sends a call's name first, and then its arguments in pieces.
        match indexes
            .iter()
            .rposition(|it| call.name.is_empty() && !index.is_null() && *it == index)
        {
            Some(earlier) => calls[earlier].arguments += &call.arguments,
            None => {
                indexes.push(index);
                calls.push(ToolCall::new(call.name, call.arguments));
            }
        }
    }
    calls
}
