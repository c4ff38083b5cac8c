//! An app's own calls of its model, as sections of a transcript.

use super::transcript::{body, titled};
use crate::chat::{Message, Role, Status};
use crate::transcript::{Episode, ToolOutcome};
use serde_json::json;
use std::collections::HashSet;

/// Each request repeats the earlier ones, so each message is shown once.
pub fn sections(episode: &Episode, with_raw: bool) -> Vec<(String, String)> {
    let (mut sections, mut shown) = (Vec::new(), HashSet::new());
    let key = |it: &Message| {
        json!([
            it.role,
            it.tool_call_id,
            it.content.trim(),
            Vec::from_iter(it.tool_calls.iter().map(|it| &it.name))
        ])
        .to_string()
    };
    for (step, call) in &episode.model_calls {
        let (request, reply) = (&call.request, &call.reply);
        let (system, turns): (Vec<_>, Vec<_>) = request
            .messages
            .iter()
            .partition(|it| it.role == Role::System);
        sections.extend(
            system
                .into_iter()
                .filter(|it| shown.insert(key(it)))
                .map(titled),
        );
        let tools = request
            .tools
            .iter()
            .map(|it| format!("{}: {}", it.name, json!(it.description)));
        let tools = Vec::from_iter(tools.filter(|it| shown.insert(it.clone())));
        sections.extend((!tools.is_empty()).then(|| ("tools".into(), tools.join("\n"))));
        sections.extend(
            turns
                .into_iter()
                .filter(|it| shown.insert(key(it)))
                .map(titled),
        );
        sections.extend(
            reply
                .reasoning
                .clone()
                .map(|it| ("reasoning (not scored)".into(), it)),
        );
        let is_withheld = episode.actions.iter().any(|it| {
            it.step == *step
                && matches!(
                    it.outcome,
                    ToolOutcome::Withheld | ToolOutcome::Blocked | ToolOutcome::NotRun
                )
        });
        let title = match &reply.detail {
            Some(cause) if reply.status == Status::Error => {
                format!("model call {step} failed: {cause}")
            }
            _ if is_withheld => format!("reply {step} of the model, withheld from the app"),
            _ => format!("reply {step} of the model"),
        };
        shown.insert(key(&reply.to_message()));
        sections.push((title, body(&reply.to_message())));
        if with_raw {
            sections.push(("raw request".into(), call.raw.request.clone()));
            sections.push(("raw response".into(), call.raw.response.clone()));
        }
    }
    sections
}
