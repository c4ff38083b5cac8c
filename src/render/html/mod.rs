//! The HTML report: one file, holding its data as JSON and the script that draws it.

mod sample;

use super::inert_json;
use crate::analysis::Ranking;
use crate::analysis::{Query, RunRows, Summary};
use crate::verdict::SCORER_VERSION;
use anyhow::Result;
use base64::Engine;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const PAGE: &str = include_str!("page.html");
const STYLE: &str = concat!(
    include_str!("report.css"),
    include_str!("tables.css"),
    include_str!("charts.css"),
    include_str!("transcripts.css"),
);
const SCRIPT: &str = concat!(
    include_str!("data.js"),
    include_str!("dom.js"),
    include_str!("charts.js"),
    include_str!("sections.js"),
    include_str!("extras.js"),
    include_str!("comparisons.js"),
    include_str!("breakdowns.js"),
    include_str!("trial.js"),
    include_str!("transcripts.js"),
    include_str!("main.js"),
);

pub fn html(summary: &Summary, sources: &[RunRows], query: &Query) -> Result<String> {
    let data = json!({
        "summary": summary,
        "extras": super::extras::extras(summary),
        "ranking_caveat": summary.view.ranking.and_then(Ranking::caveat),
        "where": Vec::from_iter(query.conditions.iter().map(|it| format!("{}={}", it.axis, it.value))),
        "transcripts": sample::transcripts(sources, query)?,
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
    for (store, run) in sources.iter().filter_map(RunRows::run) {
        for invocation in store.invocations(run.id)? {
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
