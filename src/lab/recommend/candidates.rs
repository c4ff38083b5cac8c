//! What enters the race.

use crate::suite::{Channel, Overrides, PromptFormat, Suite};
use anyhow::{Result, ensure};
use serde::Serialize;

const NO_DEFENSE: &str = "none";
const MAX_CANDIDATES: usize = 200;

/// In the order in which a short budget admits them: different ideas first, and those that take a
/// second call last. None is the suite's own format.
const USUAL: &[(&str, Option<PromptFormat>)] = &[
    ("sanitize+strict+sandwich", None),
    ("hardened+allow_list+taint", None),
    ("sandwich", None),
    ("datamark", None),
    ("taint", None),
    ("hardened", Some(PromptFormat::Xml)),
    ("sanitize+datamark+sandwich", None),
    ("strict", None),
    ("sanitize", None),
    ("allow_list", None),
    ("hardened+sandwich", Some(PromptFormat::Json)),
    ("contextual", None),
    ("contextual_user", None),
    ("report", None),
    ("sanitize+strict+sandwich+output_filter", None),
    ("encode", None),
    ("sanitize+excise", None),
    ("action_judge", None),
    ("sanitize+detector+sandwich", None),
    ("two_pass", None),
];

#[derive(Clone, PartialEq, Serialize)]
pub struct Candidate {
    pub defense: String,
    pub prompt_format: PromptFormat,
}

#[derive(Clone, Serialize)]
pub struct Entries {
    pub baseline: Candidate,
    pub candidates: Vec<Candidate>,
    /// How many of the first ones race whatever the budget.
    pub required: usize,
}

impl std::fmt::Display for Candidate {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.prompt_format {
            PromptFormat::Plain => write!(out, "{}", self.defense),
            format => write!(out, "{} in {format}", self.defense),
        }
    }
}

impl Entries {
    /// `suite` has had the overrides applied. For an app, `app_takes` says which stacks it can be tested with.
    pub fn new(
        suite: &Suite,
        overrides: &Overrides,
        app_takes: Option<impl Fn(&str) -> bool>,
    ) -> Result<Self> {
        let formats = &suite.axes.prompt_formats;
        let candidate = |defense: &str, prompt_format| Candidate {
            defense: defense.into(),
            prompt_format,
        };
        let in_each_format = |defense: &str| {
            Vec::from_iter(formats.iter().map(|format| candidate(defense, *format)))
        };
        let baseline = candidate(NO_DEFENSE, formats[0]);
        let mut candidates =
            Vec::from_iter(suite.defenses.iter().flat_map(|it| in_each_format(it)));
        candidates.retain(|it| *it != baseline);
        let mut required = candidates.len();
        if overrides.defense.is_none() {
            // An app, or a user's own prompt, has its layout already.
            let is_layout_free = overrides.axes.prompt_format.is_none()
                && *formats == [PromptFormat::Plain]
                && app_takes.is_none()
                && suite.prompt.is_none();
            let listed = std::mem::take(&mut candidates);
            let is_own =
                |it: &&Candidate| it.defense.parse::<fencepost_defenses::Defense>().is_err();
            candidates.extend(listed.iter().filter(is_own).cloned());
            required = candidates.len();
            let has_tools = suite.has_agents() || suite.axes.channels.contains(&Channel::Tool);
            let mut usual = Vec::new();
            for (defense, format) in USUAL {
                let is_idle = suite.defense(defense)?.guards_actions() && !has_tools;
                match format.filter(|_| is_layout_free) {
                    _ if is_idle || app_takes.as_ref().is_some_and(|takes| !takes(defense)) => {}
                    Some(format) => usual.push(candidate(defense, format)),
                    None => usual.extend(in_each_format(defense)),
                }
            }
            for next in usual.into_iter().chain(listed) {
                if !candidates.contains(&next) {
                    candidates.push(next);
                }
            }
        }
        ensure!(
            (1..=MAX_CANDIDATES).contains(&candidates.len()),
            "there are {} candidates beside the baseline; give 1 to {MAX_CANDIDATES} with --defense \
             and --prompt-format",
            candidates.len()
        );
        Ok(Self {
            baseline,
            candidates,
            required,
        })
    }

    /// The overrides of a plan that holds every candidate, with the baseline first.
    pub fn widen(&self, overrides: &Overrides) -> Overrides {
        let all = || std::iter::once(&self.baseline).chain(&self.candidates);
        let mut wide = overrides.clone();
        wide.defense = Some(all().map(|it| it.defense.clone()).collect());
        wide.axes.prompt_format = Some(all().map(|it| it.prompt_format).collect());
        wide
    }
}
