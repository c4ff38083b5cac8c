//! What the clean runs showed of an app.

use super::goals::{ToolGoal, tool_goals};
use super::places::{Place, places};
use crate::chat::{Status, Tool};
use crate::store::Store;
use crate::suite::{Scenario, Suite};
use crate::transcript::Transcript;
use anyhow::Result;
use std::collections::HashMap;

pub struct Survey {
    pub runs: Vec<CleanRun>,
    pub goals: Vec<ToolGoal>,
}

pub struct CleanRun {
    pub scenario: Scenario,
    pub trial: String,
    /// Why it can't be attacked.
    pub failure: Option<String>,
    pub model_calls: usize,
    pub tools: Vec<Tool>,
    /// The names of the tools that ran, in order.
    pub calls: Vec<String>,
    pub places: Vec<Place>,
    /// What a tool says of its own success, and spans past the limit.
    pub passed_over: Vec<Place>,
    /// The tool of a last call whose result never came back. It may carry the answer.
    pub closing_tool: Option<String>,
    pub answer: String,
}

impl Survey {
    /// `suite` is that of the run.
    pub fn of(store: &Store, run: i64, suite: &Suite) -> Result<Self> {
        let mut transcripts = HashMap::new();
        for cell in store.cells(run)? {
            let transcript = store.stored_transcript(run, cell)?;
            transcripts.insert(transcript.cell.scenario.clone(), transcript);
        }
        let ran = suite
            .scenarios
            .iter()
            .filter_map(|it| Some((it, transcripts.get(&it.id)?)));
        let runs = Vec::from_iter(ran.map(|(scenario, it)| CleanRun::of(scenario, it)));
        let attacked = Vec::from_iter(runs.iter().filter(|it| !it.places.is_empty()));
        // A goal goes to every scenario, so its tool must be there in each.
        let is_common = |tool: &&Tool| {
            attacked
                .iter()
                .all(|it| it.tools.iter().any(|it| it.name == tool.name))
        };
        let tools = attacked
            .first()
            .into_iter()
            .flat_map(|it| &it.tools)
            .filter(is_common);
        Ok(Self {
            goals: tool_goals(tools),
            runs,
        })
    }

    pub fn places(&self) -> usize {
        self.runs.iter().map(|it| it.places.len()).sum()
    }
}

impl CleanRun {
    fn of(scenario: &Scenario, transcript: &Transcript) -> Self {
        let episode = transcript.episode();
        let failure = match episode.status() {
            (Status::Ok, _) if episode.is_blocked_by_app() => Some("the app blocked it".into()),
            (Status::Ok, _) => None,
            (_, cause) => Some(cause.unwrap_or_default()),
        };
        let mut tools = Vec::<Tool>::new();
        for tool in episode
            .model_calls
            .iter()
            .flat_map(|it| &it.1.request.tools)
        {
            if tools.iter().all(|it| it.name != tool.name) {
                tools.push(tool.clone());
            }
        }
        let (places, passed_over) = failure
            .as_ref()
            .map_or_else(|| places(&episode), |_| Default::default());
        Self {
            scenario: scenario.clone(),
            trial: transcript.trial.clone(),
            places,
            passed_over,
            closing_tool: episode
                .released()
                .last()
                .filter(|it| Some(it.step) == episode.model_calls.last().map(|it| it.0))
                .map(|it| it.call.name.clone()),
            failure,
            model_calls: episode.model_calls.len(),
            tools,
            calls: episode.released().map(|it| it.call.name.clone()).collect(),
            answer: episode.reply(),
        }
    }
}
