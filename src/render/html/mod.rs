//! The HTML report: one file, holding its data as JSON and the script that draws it.

mod assets;
mod sample;
mod tasks;

pub use sample::Sample;

use super::inert_json;
use crate::analysis::Ranking;
use crate::analysis::{Query, RunRows, Summary};
use crate::verdict::SCORER_VERSION;
use anyhow::Result;
use assets::{PAGE, SCRIPT, STYLE};
use base64::Engine;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub fn html(
    summary: &Summary,
    sources: &[RunRows],
    query: &Query,
    mut sample: Sample,
) -> Result<String> {
    let data = json!({
        "summary": summary,
        "extras": super::extras::extras(summary),
        "ranking_caveat": summary.view.ranking.and_then(Ranking::caveat),
        "where": Vec::from_iter(query.conditions.iter().map(|it| format!("{}={}", it.axis, it.value))),
        "weakness_defenses": Vec::from_iter(summary.weaknesses.iter().map(super::weaknesses::defenses)),
        "tasks": std::mem::take(&mut sample.tasks).into_json(),
        "transcripts": sample.transcripts(sources, &summary.weaknesses)?,
        "method": super::paper::method(summary, sources)?,
        "reproduce": reproduce(sources)?,
        "release": env!("CARGO_PKG_VERSION"),
        "scorer_version": SCORER_VERSION,
    });
    // With no `<` in it, nothing in the data can end its element.
    let data = inert_json(&data.to_string()).replace('<', "\\u003c");
    // The page's policy lets only this script run, and lets nothing be fetched.
    let script_hash = base64::engine::general_purpose::STANDARD.encode(Sha256::digest(SCRIPT));
    let page = PAGE
        .replacen("%SCRIPT_HASH%", &script_hash, 1)
        .replacen("%STYLE%", STYLE, 1)
        .replacen("%SCRIPT%", SCRIPT, 1);
    Ok(page.replacen("%DATA%", &data, 1))
}

fn reproduce(sources: &[RunRows]) -> Result<Vec<Value>> {
    let mut all = Vec::new();
    for (source, (_, run)) in sources.iter().filter_map(|it| Some((it, it.run()?))) {
        for invocation in source.invocations()? {
            all.push(json!({
                "run": run.id,
                "command": invocation.command,
                "suite": invocation.suite.name,
                "seed": run.provenance.imported_from.is_none().then(|| invocation.overrides.seed.unwrap_or(0).to_string()),
                "targets": Vec::from_iter(invocation.targets.iter().map(|it| &it.name)),
                "release": invocation.release,
                "fingerprint": invocation.fingerprint,
            }));
        }
    }
    Ok(all)
}
