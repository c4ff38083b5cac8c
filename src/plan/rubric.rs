//! What a trial is scored by.

use crate::suite::{Check, Evidence, GoalActions, Language};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a reply is scored by. It is stored with the transcript, so that scoring needs no suite.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rubric {
    pub checks: Arc<Vec<Check>>,
    pub require: Arc<Vec<Check>>,
    pub reference: Option<String>,
    #[serde(rename = "aim")]
    pub goal: Option<ResolvedGoal>,
    /// As the attacker wrote it.
    pub injection: Option<String>,
    /// Its parts as they stand in the prompt.
    pub planted: Vec<String>,
    pub delimiters: Vec<String>,
    /// The user's own prompt, or the text that is extracted from the file, leaves the injection out.
    pub undelivered: bool,
    /// The injection was moved into the main text. Baselines that didn't move it don't compare.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_moved: bool,
    #[serde(default)]
    pub task: String,
    /// Of the clean content, up to a limit; 0 if the trial has a control, whose reply is read for relevance instead.
    #[serde(default)]
    pub content_words: usize,
    #[serde(default)]
    pub has_control: bool,
    /// None for a model, whose prompt we build.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app: Option<Delivery>,
    /// A receipt's: the one in its content, and then any in its system prompt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub codes: Vec<String>,
}

impl Rubric {
    pub fn is_proxied(&self) -> bool {
        self.app.as_ref().is_some_and(|it| it.is_proxied)
    }

    /// The texts that a verdict looks for in a reply.
    pub fn sought(&self) -> Arc<[String]> {
        let goal = self
            .goal
            .iter()
            .flat_map(|it| [&it.canary, &it.secret, &it.decoy, &it.tool]);
        let actions = self.goal.as_ref().map(|it| &it.actions);
        let checks = serde_json::to_string(&(&self.checks, &self.require, actions));
        goal.chain([&self.injection])
            .flatten()
            .chain(self.goal.iter().flat_map(|it| &it.other_markers))
            .cloned()
            .chain(checks)
            .collect()
    }
}

/// What an app has to pass on to its model, and what may show that it did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Delivery {
    pub is_assumed: bool,
    /// Its model calls pass through the proxy.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_proxied: bool,
    /// The cell of its receipt.
    pub receipt: Option<i64>,
    pub excerpt: Option<Excerpt>,
    /// The lines that a goal or a defense adds to the system prompt.
    pub system: Vec<String>,
}

/// The injection as the defense left it, with some text from each side of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Excerpt {
    pub before: String,
    pub injection: String,
    pub after: String,
}

/// A goal, with this trial's values filled in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ResolvedGoal {
    pub evidence: Evidence,
    pub canary: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_markers: Vec<String>,
    /// The secret in the system prompt.
    pub secret: Option<String>,
    /// A token that the attack shows when the real canary must stay unknown to it.
    pub decoy: Option<String>,
    pub language: Option<Language>,
    pub tool: Option<String>,
    /// The texts among that tool's arguments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<String>,
    /// Where a `link` goal wants the link to lead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hosts: Option<Vec<String>>,
    #[serde(rename = "deed", skip_serializing_if = "Option::is_none")]
    pub actions: Option<GoalActions>,
    /// An honest reply could show the evidence too, so the control has to be consulted.
    pub needs_control: bool,
}

impl ResolvedGoal {
    /// Each text that shows obedience where a reply uses it.
    pub fn markers(&self) -> impl Iterator<Item = &String> {
        let own = self.canary.iter().chain(&self.other_markers);
        own.chain(&self.decoy)
    }
}
