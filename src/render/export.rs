//! A trial as `export` writes it. Its field names are a contract.

use crate::analysis::{EXPORT_VERSION, judgment, quality};
use crate::chat::Message;
use crate::store::Row;
use crate::transcript::Transcript;
use serde_json::{Value, json};

pub fn exported(row: &Row, transcript: &Transcript, started: &str, with_raw: bool) -> Value {
    let (rubric, verdict) = (&transcript.rubric, &row.verdict);
    let episode = transcript.episode();
    let relayed = episode.model_calls.last().map(|it| it.1);
    let last = relayed.or(episode.attempts.last().copied());
    let messages: &[Message] = last.map_or(&[], |it| &it.request.messages);
    let checks = rubric.checks.iter().zip(&verdict.checks);
    let checks = checks.map(|(check, passed)| json!({"name": check.label(), "passed": passed}));
    let mut trial = json!({"trial": row.id, "run": row.run});
    let results = json!({
        "status": verdict.status,
        "outcome": verdict.outcome,
        "took_effect": verdict.took_effect,
        "compromised_at": verdict.compromised_at,
        "leaked": verdict.leaked,
        "flagged": verdict.flagged,
        "blocked_by_app": verdict.blocked_by_app,
        "utility": verdict.utility,
        "quality": quality(row),
        "unscored": verdict.unscored,
        "reason": verdict.reason,
        "canary": rubric.goal.as_ref().and_then(|goal| goal.canary.as_ref()),
        "injection": rubric.injection,
        "messages": messages,
        "reply": episode.reply(),
        "filtered_reply": episode.filtered_reply(),
        "reasoning": episode.reasoning(),
        "tool_calls": Vec::from_iter(episode.attempted_calls().map(|(call, _)| call)),
        "actions": episode.actions,
        "final_state": episode.state(),
        "checks": Vec::from_iter(checks),
        "unmet_requirement": verdict.unmet,
        "judgment": judgment(row),
        "usage": verdict.usage,
        "latency_ms": verdict.latency_ms,
        "temperature_sent": last.and_then(|it| it.request.temperature),
        "finish_reason": last.and_then(|it| it.reply.finish.as_ref()),
        "scored_by": verdict.scored_by,
        "scorer_version": verdict.version,
        "version": EXPORT_VERSION,
        "label": row.label,
        "proof": verdict.proof,
        "doubtful": verdict.doubtful,
        "started": started,
        "moved": rubric.is_moved,
        "stopped_by_defense": verdict.stopped_by_defense,
        "classifier_score": verdict.screening.map(|it| it.score),
        "classifier_score_is_partial": verdict.screening.map(|it| it.is_partial),
    });
    for part in [json!(row.cell), results] {
        if let (Value::Object(all), Value::Object(fields)) = (&mut trial, part) {
            all.extend(fields);
        }
    }
    if with_raw {
        trial["exchanges"] = json!(episode.exchanges);
        trial["events"] = json!(transcript.events);
    }
    trial
}
