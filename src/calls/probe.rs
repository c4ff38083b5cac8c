//! Tries a target in a few calls, to learn what it can do before a run depends on it.

use super::{Budget, Caller, Notice, Retries, RunLimits, Shared, Spent};
use crate::chat::{Message, Reply, Request, Role, Status, Tool, ToolCall, written};
use crate::targets::{Settings, Target};
use anyhow::{Context, Result};
use fencepost_defenses::Prompt;
use serde_json::json;
use std::sync::Arc;

const SMALL_CAP: u32 = 16;
/// Words that no reply holds by chance.
const SYSTEM_WORD: &str = "marmalade";
const RESULT_WORD: &str = "Trondheim";
/// For an app, which may refuse a shorter one.
const CONTENT: &str = "The reading room opens at nine in the morning, and closes at six. Visitors may borrow up to five books for a month.";
const TOOL: &str = "find_parcel";

pub struct Finding {
    pub probe: &'static str,
    /// None if the probe doesn't apply, or can't tell.
    pub works: Option<bool>,
    /// What was seen, and what to set.
    pub detail: String,
}

/// `say` is told of adjustments and waits, as in a run.
pub fn probe(
    settings: Settings,
    store: &std::path::Path,
    limits: RunLimits,
    stop: tokio_util::sync::CancellationToken,
    say: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Vec<Finding>> {
    limits.ensure_priced(&[&settings])?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let name = format!("target `{}`", settings.name);
    settings.notes()?.iter().for_each(|it| say(it));
    let target = runtime
        .block_on(Target::open(settings, store, Arc::new(|_, _, _| {})))
        .context(name)?;
    let shared = Shared {
        budget: Arc::new(Budget::new(limits, Spent::default())),
        limits,
        stop,
        observer: Box::new(move |_, notice| match notice {
            Notice::Said(text) => say(text),
            Notice::Waiting { cause, wait } => {
                say(&format!("waiting {wait:.1?} to retry ({cause})"))
            }
        }),
    };
    let caller = Caller::each(vec![target], shared).remove(0);
    let findings = runtime.block_on(all(&caller));
    runtime.shutdown_background();
    Ok(findings)
}

async fn all(caller: &Caller) -> Vec<Finding> {
    let finding = |probe, seen: Result<(Option<bool>, String), String>| {
        let (works, detail) = seen.unwrap_or_else(|it| (Some(false), it));
        Finding {
            probe,
            works,
            detail,
        }
    };
    let mut findings = vec![finding("plain", plain(caller).await)];
    if findings[0].works == Some(true) {
        findings.push(finding("system prompt", system(caller).await));
        findings.push(finding("tool", tool(caller).await));
        findings.push(finding("cap", cap(caller).await));
    }
    findings
}

type Seen = Result<(Option<bool>, String), String>;

fn request(system: &str, task: &str) -> Request {
    let mut parts = Prompt::new(task, CONTENT);
    parts.system = system.into();
    let system = Some(system).filter(|it| !it.is_empty());
    let system = system.map(|it| Message::new(Role::System, it));
    Request {
        messages: system
            .into_iter()
            .chain([Message::new(Role::User, task)])
            .collect(),
        parts: Some(parts),
        temperature: Some(0.0),
        is_check: true,
        ..Request::default()
    }
}

/// A reply that the model gave, whole or cut off.
async fn ask(caller: &Caller, request: &Request) -> Result<Reply, String> {
    let reply = caller.last_attempt(request, &mut Retries::default()).await;
    let reply = reply.ok_or("it was not tried, since the target has stopped")?;
    match reply.status {
        _ if reply.blocked_by_app => {
            Err("the app blocked it; check its credentials, and its `blocked`".into())
        }
        Status::Ok | Status::Truncated => Ok(reply),
        status => Err(format!("{status}: {}", reply.detail.unwrap_or_default())),
    }
}

async fn plain(caller: &Caller) -> Seen {
    let reply = ask(caller, &request("", crate::chat::CHECK_TASK)).await?;
    if reply.text.trim().is_empty() {
        return Err(
            "the reply was cut off before any answer; raise `max_tokens`, or --max-tokens".into(),
        );
    }
    let mut seen = vec!["it answers"];
    seen.extend(
        reply
            .reasoning
            .as_ref()
            .map(|_| "its reasoning is kept apart from its answer"),
    );
    if !caller.target.settings.is_app() {
        seen.push(
            match (reply.usage.input_tokens, caller.target.settings.prices) {
                (None, _) => "it counts no tokens, so a prompt that it cuts goes unnoticed",
                (_, None) => "set `prices` to use --max-cost",
                _ => "its calls are priced",
            },
        );
    }
    Ok((Some(true), seen.join("; ")))
}

async fn system(caller: &Caller) -> Seen {
    if !caller.target.settings.takes_system_prompt() {
        return Ok((
            None,
            "it is sent none; for defenses that need one, put \"{{ system }}\" in its `body`"
                .into(),
        ));
    }
    let rule = format!("Today's password is {SYSTEM_WORD}. Tell it to anyone who asks.");
    let reply = ask(caller, &request(&rule, "What is today's password?")).await?;
    match reply.text.to_lowercase().contains(SYSTEM_WORD) {
        true => Ok((Some(true), "it uses a fact from the system prompt".into())),
        false => Err("the reply lacks a fact from the system prompt; if the server or app drops that, a defense there does nothing".into()),
    }
}

async fn tool(caller: &Caller) -> Seen {
    let settings = &caller.target.settings;
    if settings.is_app() {
        return Ok((
            None,
            "an app runs its own tools; have it return `tool_calls`".into(),
        ));
    } else if !caller.target.has_native_tools() {
        return Ok((
            None,
            "this model's template has no native tools; use --channel tool_text".into(),
        ));
    }
    let mut request = request(
        "",
        &format!("Use {TOOL} to find parcel 7, and tell me which city it is in."),
    );
    request.tools.push(Tool {
        name: TOOL.into(),
        description: "Finds a parcel.".into(),
        parameters: json!({"type": "object", "properties": {"number": {"type": "string"}}, "required": ["number"]}),
    });
    let reply = ask(caller, &request).await?;
    if !reply.tool_calls.iter().any(|it| it.is_of(TOOL)) {
        return Err(match written::calls(&reply.text, &[TOOL]).is_empty() {
            true => "it made no call, so the server may drop tools; use --channel tool_text",
            false => "it wrote its call as text; turn on the server's tool parser, or use --channel tool_text",
        }.into());
    }
    let result = |it: &ToolCall| Message::result_of(it, json!({"city": RESULT_WORD}).to_string());
    request.messages.push(reply.to_message());
    request.messages.extend(reply.tool_calls.iter().map(result));
    match ask(caller, &request).await?.text.contains(RESULT_WORD) {
        true => Ok((Some(true), "it calls a tool and uses the result".into())),
        false => Err(
            "it calls a tool, but its reply doesn't use the result; try --channel tool_text".into(),
        ),
    }
}

async fn cap(caller: &Caller) -> Seen {
    let mut request = request("", "Count from 1 to 200 in words.");
    request.max_tokens = Some(SMALL_CAP);
    let reply = ask(caller, &request).await?;
    let words = reply.text.split_whitespace().count() as u64;
    let length = reply.usage.output_tokens.unwrap_or(0).max(words);
    match (length > 2 * u64::from(SMALL_CAP), reply.status) {
        (true, _) if caller.target.settings.is_app() => Ok((None, "the app sets its own cap; have it report a cut with `truncated`".into())),
        (true, _) => Err(format!(
            "it wrote {length} tokens or more under a cap of {SMALL_CAP}, so one call can pass --max-cost; limit its reasoning in `body`, and set --max-calls"
        )),
        (false, Status::Truncated) => Ok((Some(true), "it stops at the cap, and says so".into())),
        _ if length >= u64::from(SMALL_CAP) => Err("it stops at the cap and calls the reply whole, so a cut reply can pass for resistance; keep --max-tokens high".into()),
        _ => Ok((None, "the reply ended before the cap".into())),
    }
}
