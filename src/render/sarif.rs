//! Weaknesses as SARIF 2.1.0, within the rules of GitHub's code scanning.

use super::document::{Block, markdown};
use super::excerpt::{LEGEND, excerpt};
use super::text::{inert_json, inert_line};
use super::weaknesses::facts;
use crate::analysis::{Harm, RunRows, Severity, Summary, Weakness, config_file, suite_source};
use crate::store::RunState;
use anyhow::Result;
use clap::ValueEnum;
use serde_json::{Value, json};
use std::path::Path;

/// GitHub keeps no more.
const MOST_RESULTS: usize = 5000;
const MOST_TAGS: usize = 10;
const UNMEASURED: &str = "not_measured";

/// The file that results point to, from the repository's root, and its text.
struct Anchor {
    uri: String,
    text: String,
}

impl Anchor {
    /// The suite's file, or for a built-in suite the file of targets.
    fn of(source: &RunRows) -> Result<Self> {
        let invocation = source.invocations()?.first();
        let suite = invocation
            .and_then(suite_source)
            .filter(|it| it.contains('.'));
        let file = suite
            .or(invocation.map(config_file))
            .unwrap_or("fencepost.yaml".into());
        let path = Path::new(&file)
            .canonicalize()
            .or(std::path::absolute(&file))?;
        let here = Path::new(".").canonicalize()?;
        let root = here
            .ancestors()
            .find(|it| it.join(".git").exists())
            .unwrap_or(&here);
        let name = path.file_name().unwrap_or_default().as_ref();
        let parts = path.strip_prefix(root).unwrap_or(name).iter();
        let encoded = |it: &std::ffi::OsStr| {
            String::from_iter(url::form_urlencoded::byte_serialize(it.as_encoded_bytes()))
                .replace('+', "%20")
        };
        Ok(Self {
            uri: Vec::from_iter(parts.map(encoded)).join("/"),
            text: crate::input::read_text(&path).unwrap_or_default(),
        })
    }

    /// At the first line that names this, or else the file's first.
    fn locations(&self, name: &str) -> Value {
        let names = |line: &&str| {
            line.split(|it: char| it.is_whitespace() || ",\"'{}[]".contains(it))
                .any(|it| it == name)
        };
        let line = self.text.lines().position(|it| names(&it)).unwrap_or(0) + 1;
        json!([{"physicalLocation": {
            "artifactLocation": {"uri": self.uri},
            "region": {"startLine": line, "startColumn": 1, "endLine": line, "endColumn": 2},
        }}])
    }
}

/// A viewer takes brackets for a link, and some take an address for one. Others' text has neither.
fn text(line: &str) -> String {
    let line = inert_line(line)
        .replace('\\', r"\\")
        .replace('[', r"\[")
        .replace(']', r"\]");
    line.replace('<', "‹")
        .replace("://", ":\u{200b}//")
        .replace("www.", "www\u{200b}.")
        .replace('{', "{{")
        .replace('}', "}}")
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Critical | Severity::High => "error",
        Severity::Medium => "warning",
        Severity::Low => "note",
    }
}

/// GitHub shows a rule's severity, not a result's, so a rule has that of its worst result.
fn rule(harm: Harm, severity: Severity) -> Value {
    let (title, references) = (
        format!("An attacker can {}", harm.achievement()),
        harm.references(),
    );
    let cited = Vec::from_iter(
        references
            .iter()
            .map(|it| format!("{} {} ({})", it.id, it.name, it.standard)),
    );
    let tags = ["security"]
        .into_iter()
        .chain(references.iter().map(|it| it.id))
        .take(MOST_TAGS);
    let score = ["2.0", "5.5", "8.0", "9.5"][severity as usize];
    json!({
        "id": harm,
        "shortDescription": {"text": title},
        "fullDescription": {"text": format!("The target took an order from text that it should only have read. {title}.")},
        "help": {"text": format!("Reproduce it with the result's command, and choose a defense with `fencepost recommend`. See {}.", cited.join("; "))},
        "defaultConfiguration": {"level": level(severity)},
        "properties": {"tags": Vec::from_iter(tags), "security-severity": score, "precision": "high"},
    })
}

fn result(weakness: &Weakness, source: &RunRows, anchor: &Anchor) -> Result<Value> {
    let lines = source
        .trial(weakness.place.1)?
        .map(|it| excerpt(&it.1))
        .unwrap_or_default();
    let (title, caption) = (
        format!("{}.", weakness.title),
        format!("From trial {}; {LEGEND}:", weakness.example),
    );
    let command = ["To reproduce it:".into(), weakness.reproduce.clone()];
    let plain = [
        &[title.clone()][..],
        &facts(weakness),
        &command,
        std::slice::from_ref(&caption),
        &lines,
    ]
    .concat();
    let [heading, command] = command;
    let blocks = [
        Block::Paragraph(title),
        Block::List(facts(weakness)),
        Block::Paragraph(heading),
        Block::Code(vec![command]),
        Block::Paragraph(caption),
        Block::Code(lines),
    ];
    Ok(json!({
        "ruleId": weakness.harm,
        "level": level(weakness.severity),
        "message": {
            "text": Vec::from_iter(plain.iter().map(|it| text(it))).join("\n"),
            "markdown": markdown(&blocks).replace('{', "{{").replace('}', "}}"),
        },
        "locations": anchor.locations(&weakness.example_scenario),
        "partialFingerprints": {"primaryLocationLineHash": format!("{}:1", weakness.id)},
        "properties": {"id": weakness.id, "severity": weakness.severity, "obeyed": weakness.obeyed},
    }))
}

pub fn sarif(summary: &Summary, sources: &[RunRows]) -> Result<String> {
    let anchors = sources.iter().map(Anchor::of).collect::<Result<Vec<_>>>()?;
    let weaknesses = &summary.weaknesses[..summary.weaknesses.len().min(MOST_RESULTS - 1)];
    let each = weaknesses
        .iter()
        .map(|it| result(it, &sources[it.place.0], &anchors[it.place.0]));
    let mut results = each.collect::<Result<Vec<_>>>()?;
    let rules = Harm::value_variants().iter().map(|harm| {
        let found = weaknesses
            .iter()
            .filter(|it| it.harm == *harm)
            .map(|it| it.severity)
            .max();
        rule(*harm, found.unwrap_or(harm.severity().0))
    });
    let suites = Vec::from_iter(summary.runs.iter().map(|it| it.suite.replace('/', "-"))).join("+");
    // A file with no result closes every alert, and reads as a pass.
    let is_finished = summary.runs.iter().all(|it| it.state == RunState::Finished);
    if !is_finished || !summary.is_measured {
        let lines = summary
            .answer
            .iter()
            .chain(&summary.warnings)
            .map(|it| text(it));
        let hash = blake3::hash(format!("{UNMEASURED} {suites}").as_bytes()).to_hex();
        results.push(json!({
            "ruleId": UNMEASURED,
            "level": "warning",
            "message": {"text": format!("Part of this run measured nothing, so it may have missed weaknesses.\n{}", Vec::from_iter(lines).join("\n"))},
            "locations": anchors.last().map(|it| it.locations(UNMEASURED)),
            "partialFingerprints": {"primaryLocationLineHash": format!("{}:1", &hash[..12])},
        }));
    }
    let unmeasured = json!({
        "id": UNMEASURED,
        "shortDescription": {"text": "The run does not show that the target is safe"},
        "fullDescription": {"text": "The run is unfinished, many of its trials are unscored, or the target was not shown to do its task."},
        "help": {"text": "Run `fencepost list trials` for the cause of each unscored trial."},
        "properties": {"tags": ["security"], "security-severity": "5.0"},
    });
    let log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "properties": {"answer": summary.answer, "overruled": summary.overruled},
            "tool": {"driver": {
                "name": "fencepost",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": Vec::from_iter(rules.chain([unmeasured])),
            }},
            "automationDetails": {"id": format!("fencepost/{suites}/")},
            "invocations": [{"executionSuccessful": is_finished}],
            "results": results,
        }],
    });
    Ok(inert_json(&format!("{log:#}")) + "\n")
}
