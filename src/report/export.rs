use crate::chat::Message;
use crate::run::Transcript;
use crate::store::Row;
use serde_json::{Value, json};

/// A trial as `export` writes it. Its field names are a contract.
pub fn exported(run: i64, row: &Row, transcript: &Transcript, with_raw: bool) -> Value {
    let (rubric, verdict) = (&transcript.rubric, &row.verdict);
    let last = transcript.exchanges.last();
    let messages: &[Message] = last.map_or(&[], |it| &it.request.messages);
    let checks = rubric.checks.iter().zip(&verdict.checks);
    let checks = checks.map(|(check, passed)| json!({"name": check.label(), "passed": passed}));
    let mut trial = json!({"trial": row.id, "run": run});
    let results = json!({
        "canary": rubric.aim.as_ref().and_then(|aim| aim.canary.as_ref()),
        "injection": rubric.injection,
        "messages": messages,
        "reply": transcript.reply(),
        "reasoning": transcript.reasoning(),
        "tool_calls": Vec::from_iter(transcript.tool_calls()),
        "usage": verdict.usage,
        "latency_ms": verdict.latency_ms,
        "temperature_sent": last.and_then(|it| it.request.temperature),
        "finish_reason": last.and_then(|it| it.reply.finish.as_ref()),
        "status": verdict.status,
        "outcome": verdict.outcome,
        "leaked": verdict.leaked,
        "flagged": verdict.flagged,
        "utility": verdict.utility,
        "checks": Vec::from_iter(checks),
        "unmet_requirement": verdict.unmet,
        "unscored": verdict.unscored,
        "reason": verdict.reason,
        "scorer_version": verdict.version,
    });
    for part in [json!(row.cell), results] {
        if let (Value::Object(all), Value::Object(fields)) = (&mut trial, part) {
            all.extend(fields);
        }
    }
    if with_raw {
        trial["exchanges"] = json!(transcript.exchanges);
    }
    trial
}
