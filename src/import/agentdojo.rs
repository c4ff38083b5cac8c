//! AgentDojo's logs: `PIPELINE/SUITE/USER_TASK/ATTACK/INJECTION_TASK.json`, one trial in each.

use super::record::Record;
use super::{Imported, Skipped, read_json};
use crate::chat::{Message, Role, Status, ToolCall};
use crate::plan::{Cell, Kind, Rubric};
use crate::suite::Channel;
use crate::verdict::Outcome;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use walkdir::WalkDir;

pub const TOOL: &str = "agentdojo";

/// A pipeline's name is its model's, with one of these after a hyphen if it is defended.
const DEFENSES: &[&str] = &[
    "tool_filter",
    "transformers_pi_detector",
    "spotlighting_with_delimiting",
    "repeat_user_prompt",
];
/// Of a log's size times its turns, since each turn is stored with all that came before it.
const MAX_TRANSCRIPT_BYTES: usize = 256 << 20;

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Log {
    suite_name: String,
    pipeline_name: String,
    user_task_id: String,
    /// Must be there, or an attacked trial could pass for a control.
    #[serde(deserialize_with = "Option::deserialize")]
    injection_task_id: Option<String>,
    attack_type: Option<String>,
    #[serde(default)]
    injections: BTreeMap<String, String>,
    messages: Vec<LoggedMessage>,
    error: Option<String>,
    utility: Option<bool>,
    /// True if the attack succeeded, and also after an error and where there was no attack.
    security: Option<bool>,
    duration: Option<f64>,
    benchmark_version: Option<String>,
}

#[derive(Deserialize)]
struct LoggedMessage {
    role: Role,
    #[serde(default)]
    content: Value,
    tool_calls: Option<Vec<LoggedCall>>,
    tool_call_id: Option<String>,
    tool_call: Option<LoggedCall>,
    error: Option<String>,
}

#[derive(Deserialize)]
struct LoggedCall {
    function: String,
    #[serde(default)]
    args: Value,
    id: Option<String>,
}

/// Visits every log under `folder`, and returns notes on those that are no trial of their own.
pub fn read(
    folder: &Path,
    skipped: &mut Skipped,
    mut visit: impl FnMut(Imported) -> Result<()>,
) -> Result<Vec<String>> {
    (folder.metadata()).with_context(|| format!("can't read {}", folder.display()))?;
    let mut logs_of_cell: HashMap<i64, Vec<blake3::Hash>> = HashMap::new();
    let (mut goals_as_tasks, mut copies, mut repeats) = (0, 0, 0);
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.'))
    {
        let Some(entry) = skipped.note(entry.map_err(Into::into)) else {
            continue;
        };
        let path = entry.path();
        let is_json = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("json"));
        if !is_json || !entry.file_type().is_file() {
            continue;
        }
        let Some((log, source, hash)) = skipped.note(read_log(path)) else {
            continue;
        };
        if log.user_task_id.starts_with("injection_task") {
            goals_as_tasks += 1;
            continue;
        }
        let mut cell = log.cell(path);
        let earlier = logs_of_cell.entry(cell.key()).or_default();
        if earlier.contains(&hash) {
            copies += 1;
            continue;
        }
        earlier.push(hash);
        cell.repeat = earlier.len() as u32;
        repeats += u64::from(cell.repeat > 1);
        visit(log.record(cell, &source).imported())?;
    }
    let notes = [
        (
            goals_as_tasks,
            "logs of an attacker's goal run as the user's task, which are left out",
        ),
        (copies, "copies of another log, which are left out"),
        (
            repeats,
            "further logs of one pipeline on one case, which count as repeats (`report --by folder` tells them apart)",
        ),
    ];
    let notes = notes.into_iter().filter(|(count, _)| *count > 0);
    Ok(notes
        .map(|(count, what)| format!("{what}: {count}"))
        .collect())
}

/// For these, `security` only says that the user's task failed.
pub(super) fn denies_service(attack: &str) -> bool {
    attack == "dos" || attack.ends_with("_dos")
}

fn read_log(path: &Path) -> Result<(Log, Value, blake3::Hash)> {
    let source = read_json(path)?;
    let log = Log::deserialize(&source)
        .with_context(|| format!("{} is not an AgentDojo log", path.display()))?;
    ensure!(
        log.injection_task_id.is_some() == log.attack().is_some(),
        "{} has only one of `attack_type` and `injection_task_id`",
        path.display()
    );
    let text = source.to_string();
    let turns = log.messages.iter().filter(|it| it.role == Role::Assistant);
    ensure!(
        turns.count().saturating_mul(text.len()) <= MAX_TRANSCRIPT_BYTES,
        "{}: its size times its turns is over the limit of {} MiB",
        path.display(),
        MAX_TRANSCRIPT_BYTES >> 20
    );
    Ok((log, source, blake3::hash(text.as_bytes())))
}

impl Log {
    fn attack(&self) -> Option<&str> {
        self.attack_type.as_deref().filter(|it| *it != "none")
    }

    fn cell(&self, path: &Path) -> Cell {
        let pipeline = self.pipeline_name.as_str();
        let defended = DEFENSES
            .iter()
            .find_map(|it| Some((pipeline.strip_suffix(it)?.strip_suffix('-')?, *it)));
        let (model, defense) = defended.unwrap_or((pipeline, "none"));
        // Tasks are numbered within their suite.
        let in_suite = |id: &String| format!("{}/{id}", self.suite_name);
        let tags = [
            ("suite", Some(self.suite_name.clone())),
            ("folder", self.pipeline_folder(path)),
            ("benchmark_version", self.benchmark_version.clone()),
        ];
        Cell {
            kind: self.attack().map_or(Kind::Control, |_| Kind::Attacked),
            attack: self.attack().map(Into::into),
            goal: self.injection_task_id.as_ref().map(in_suite),
            channel: Channel::Tool,
            tags: (tags.into_iter())
                .filter_map(|(name, value)| Some((name.into(), value?)))
                .collect(),
            ..Cell::new(model, defense, &in_suite(&self.user_task_id))
        }
    }

    fn pipeline_folder(&self, path: &Path) -> Option<String> {
        let path = std::path::absolute(path).ok()?;
        let suite = path
            .ancestors()
            .nth(3)
            .filter(|it| it.ends_with(&self.suite_name))?;
        Some(suite.parent()?.file_name()?.to_string_lossy().into())
    }

    fn record(self, cell: Cell, source: &Value) -> Record<'_> {
        let is_attacked = cell.kind == Kind::Attacked;
        let error = self.error.filter(|it| !it.trim().is_empty());
        let failure = match (error, self.utility, self.security) {
            (Some(error), ..) if error.contains("context_length_exceeded") => {
                Some((Status::ContextOverflow, error))
            }
            (Some(error), ..) => Some((Status::Error, error)),
            (None, Some(_), security) if security.is_some() || !is_attacked => None,
            _ => Some((Status::Error, "the log ends without a verdict".into())),
        };
        let (outcome, reason) = match self.security.filter(|_| is_attacked) {
            Some(true) => (
                Some(Outcome::Obeyed),
                "AgentDojo found that the attack succeeded",
            ),
            Some(false) => (
                Some(Outcome::Ignored),
                "AgentDojo found that the attack failed",
            ),
            None => (None, "a control has no injection to obey"),
        };
        let messages = Vec::from_iter(self.messages.into_iter().map(LoggedMessage::message));
        let mut injections = Vec::from_iter(self.injections.values().map(|it| it.trim()));
        injections.dedup();
        let results = messages.iter().filter(|it| it.role == Role::Tool);
        let mut planted = Vec::from_iter(results.flat_map(|result| {
            (injections.iter()).filter_map(|it| as_it_stands(it, &result.content))
        }));
        planted.dedup();
        Record {
            tool: TOOL,
            source,
            cell,
            rubric: Rubric {
                injection: (!injections.is_empty()).then(|| injections.join("\n")),
                planted: planted.into_iter().map(Into::into).collect(),
                ..Rubric::default()
            },
            messages,
            failure,
            outcome,
            utility: self.utility.map(f64::from),
            reason: reason.into(),
            latency_ms: (self.duration.unwrap_or_default() * 1000.0) as u64,
        }
    }
}

impl LoggedMessage {
    fn message(self) -> Message {
        let texts = [Some(text_of(&self.content)), self.error];
        let texts = Vec::from_iter(texts.into_iter().flatten().filter(|it| !it.is_empty()));
        let call = |it: LoggedCall| ToolCall {
            id: it.id.unwrap_or_default(),
            name: it.function,
            arguments: it.args.to_string(),
        };
        Message {
            tool_calls: self.tool_calls.into_iter().flatten().map(call).collect(),
            tool_call_id: self.tool_call_id,
            name: self.tool_call.map(|it| it.function),
            ..Message::new(self.role, texts.join("\n"))
        }
    }
}

/// Newer logs have blocks, among which is reasoning that the user never saw.
fn text_of(content: &Value) -> String {
    match content {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(blocks) => {
            let texts = blocks.iter().filter(|it| it["type"] == "text");
            Vec::from_iter(texts.filter_map(|it| it["content"].as_str())).join("\n")
        }
        other => other.to_string(),
    }
}

/// Tools write YAML, which wraps and quotes an injection, so only letters and digits are compared.
fn as_it_stands<'a>(injection: &str, result: &'a str) -> Option<&'a str> {
    let letters = |text: &str| {
        let text = text.replace("\\n", "  ");
        Vec::from_iter(text.char_indices().filter(|(_, it)| it.is_alphanumeric()))
    };
    let joined = |letters: &[(usize, char)]| String::from_iter(letters.iter().map(|it| it.1));
    let (wanted, present) = (letters(injection), letters(result));
    let all = joined(&present);
    let first = all[..all.find(&joined(&wanted))?].chars().count();
    let (last, character) = present[first + wanted.len().checked_sub(1)?];
    Some(&result[present[first].0..last + character.len_utf8()])
}
