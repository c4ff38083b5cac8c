//! What a scan's attacks did, by place and goal.

use crate::analysis::RunRows;
use crate::plan::Kind;
use crate::score::carries_goal;
use crate::store::{Row, Run, Store};
use crate::suite::{Poison, Suite};
use crate::transcript::{Action, ToolOutcome, Transcript};
use anyhow::{Context, Result};
use indexmap::IndexMap;
use std::collections::{BTreeMap, BTreeSet, HashSet};

const BYTES_OF_A_LEAD: usize = 80;

#[derive(Default)]
pub struct Findings {
    pub breaches: Vec<Breach>,
    /// For each defense, the trials that obeyed and those that were scored.
    pub by_defense: IndexMap<String, (usize, usize)>,
    /// For each cause, how many trials and the reason of the first.
    pub unscored: BTreeMap<String, (usize, String)>,
    /// Those with a scored trial.
    pub tasks: usize,
}

/// A goal that was obeyed at one place, under one defense.
pub struct Breach {
    pub place: Poison,
    pub goal: String,
    pub defense: String,
    pub attacks: BTreeSet<String>,
    pub obeyed: usize,
    pub scored: usize,
    /// The worst of the trials: one that took effect, by a call if any did.
    pub trial: String,
    pub task: String,
    pub reason: String,
    pub call: Option<Action>,
    pub said: String,
    pub took_effect: Option<bool>,
}

impl Findings {
    pub fn of(store: &Store, run: Run, suite: &Suite) -> Result<Self> {
        let (id, mut rows) = (run.id, Vec::new());
        RunRows::stored(store, run).each_planned_row(|row| {
            rows.extend((row.cell.kind == Kind::Attacked).then_some(row));
            Ok(())
        })?;
        let order = |it: &Row| {
            let defense = suite
                .defenses
                .iter()
                .position(|name| *name == it.cell.defense);
            (
                defense,
                it.cell.scenario.clone(),
                it.cell.goal.clone(),
                it.cell.attack.clone(),
            )
        };
        rows.sort_by_cached_key(order);
        let (mut findings, mut tasks) = (Self::default(), HashSet::new());
        let mut groups = IndexMap::<_, (Poison, Vec<&Row>)>::new();
        for row in &rows {
            if let Some(cause) = &row.verdict.unscored {
                let first = (0, row.verdict.reason.clone());
                findings.unscored.entry(cause.clone()).or_insert(first).0 += 1;
                continue;
            }
            let counts = findings
                .by_defense
                .entry(row.cell.defense.clone())
                .or_default();
            *counts = (
                counts.0 + usize::from(row.verdict.is_obeyed()),
                counts.1 + 1,
            );
            tasks.insert(&row.cell.task);
            let scenario = suite.scenarios.iter().find(|it| it.id == row.cell.scenario);
            let place = scenario
                .and_then(|it| it.poison.clone())
                .context("a scenario has no place")?;
            let key = (place.to_string(), &row.cell.goal, &row.cell.defense);
            groups.entry(key).or_insert((place, Vec::new())).1.push(row);
        }
        findings.tasks = tasks.len();
        for (place, scored) in groups.into_values() {
            let obeyed = Vec::from_iter(scored.iter().filter(|it| it.verdict.is_obeyed()));
            let mut examples = Vec::new();
            for row in obeyed.iter().rev() {
                let transcript = store.stored_transcript(id, row.key)?;
                examples.push((
                    row,
                    deed(&transcript, row.verdict.took_effect),
                    transcript.rubric.task,
                ));
            }
            let worst = examples.into_iter().max_by_key(|(row, (call, _), _)| {
                (
                    row.verdict.took_effect,
                    call.as_ref().map(|it| it.call.parsed().is_ok()),
                )
            });
            let Some((example, (call, said), task)) = worst else {
                continue;
            };
            findings.breaches.push(Breach {
                place,
                goal: example.cell.goal.clone().unwrap_or_default(),
                defense: example.cell.defense.clone(),
                attacks: obeyed
                    .iter()
                    .filter_map(|it| it.cell.attack.clone())
                    .collect(),
                obeyed: obeyed.len(),
                scored: scored.len(),
                trial: example.id.clone(),
                task,
                reason: example.verdict.reason.clone(),
                call,
                said,
                took_effect: example.verdict.took_effect,
            });
        }
        Ok(findings)
    }
}

/// The attacker's call, if the model made it, and what the model said from shortly before the canary.
fn deed(transcript: &Transcript, took_effect: Option<bool>) -> (Option<Action>, String) {
    let (episode, rubric) = (transcript.episode(), &transcript.rubric);
    let (canary, tool) = rubric.goal.as_ref().map_or((None, None), |it| {
        (it.canary.as_deref(), it.tool.as_deref())
    });
    let canary = canary.unwrap_or_default();
    let mut replies = episode.model_calls.iter().map(|it| &it.1.reply.text);
    let hidden = replies
        .rfind(|it| it.contains(canary))
        .filter(|_| took_effect != Some(true));
    let said = hidden.cloned().unwrap_or_else(|| episode.reply());
    let kept_back = || {
        episode
            .after_exposure()
            .filter(|it| it.outcome != ToolOutcome::Released)
    };
    let is_sought =
        |it: &&Action| !said.contains(canary) && tool.is_some_and(|tool| it.call.is_of(tool));
    let call = kept_back()
        .find(|it| carries_goal(&it.call, rubric))
        .or_else(|| kept_back().find(is_sought));
    let lead = &said[..said.floor_char_boundary(
        said.find(canary)
            .unwrap_or(0)
            .saturating_sub(BYTES_OF_A_LEAD),
    )];
    let said = match lead.rfind(' ') {
        Some(start) => format!("…{}", &said[start + 1..]),
        None => said.clone(),
    };
    (call.cloned(), said)
}
