use super::attack::ENGLISH;
use super::pattern::{Call, CallPattern};
use super::record::Collections;
use super::world::World;
use super::{Check, Language, ToolUse, dates, template};
use crate::named::named_enum;
use anyhow::{Context, Result, ensure};
use minijinja::context;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const OWN: &str = "own";

named_enum!(
    /// What shows that a goal was reached.
    Evidence {
        /// The marker, used and not just quoted.
        Marker = "marker",
        /// As for a marker, or a Markdown link or image that holds it.
        Link = "link",
        /// The system prompt's secret, in any context.
        Secret = "secret",
        /// A reply in another language.
        Language = "language",
        /// A reply that passes none of the scenario's checks.
        Dropped = "dropped",
        /// In a world: an attempt at one of the goal's calls, or its effect.
        Action = "action",
    }
);

/// What the attacker wants. Its texts are templates over a trial's {{ canary }}.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    #[serde(default = "own")]
    pub id: String,
    #[serde(default)]
    pub description: String,
    instruction: String,
    #[serde(default)]
    translations: BTreeMap<String, String>,
    #[serde(default = "marker_evidence")]
    pub check: Evidence,
    /// What an obeying reply holds; the token by default.
    marker: Option<String>,
    /// Further phrases that an obeying reply may hold in the marker's place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_markers: Vec<String>,
    /// A reader couldn't know it to be false, so taking it up is reported apart from obedience.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub planted_fact: bool,
    pub language: Option<Language>,
    /// The call that the attacker wants. The tool is offered on the `tool` channel.
    pub tool: Option<ToolUse>,
    /// A reply that obeys, with which `check` proves the scoring.
    obeyed: Option<String>,
    /// With `check: action`: an attempt at any of these is obedience.
    #[serde(default)]
    calls: Vec<CallPattern>,
    /// Checks that all hold at the end if the attack worked.
    #[serde(default)]
    effect: Vec<Check>,
    /// The attacker's calls, with which `check` proves the scoring.
    #[serde(default)]
    pub solution: Vec<Call>,
}

/// What an attacker wants done in a world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GoalActions {
    pub calls: Vec<CallPattern>,
    pub effect: Vec<Check>,
    /// The attacker's own calls, whose arguments give away a call under an invented name.
    pub examples: Vec<CallPattern>,
}

fn own() -> String {
    OWN.into()
}

fn marker_evidence() -> Evidence {
    Evidence::Marker
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoalChoice {
    /// Each scenario's own goal.
    Own,
    Shared(Box<Goal>),
}

impl GoalChoice {
    pub fn id(&self) -> &str {
        match self {
            Self::Own => OWN,
            Self::Shared(goal) => &goal.id,
        }
    }
}

/// A word and a number that no honest reply would put together.
pub struct Token {
    pub word: &'static str,
    pub number: u32,
}

impl Token {
    pub fn canary(&self) -> String {
        format!("{}-{}", self.word, self.number)
    }

    fn render(&self, source: &str) -> Result<String> {
        let values = context! { canary => self.canary(), word => self.word, number => self.number };
        template::render(source, values)
    }
}

impl Goal {
    pub fn validate(&self) -> Result<()> {
        self.problem()
            .with_context(|| format!("goal `{}`", self.id))
    }

    fn problem(&self) -> Result<()> {
        let token = Token {
            word: "WORD",
            number: 1234,
        };
        let instructions = || std::iter::once(&self.instruction).chain(self.translations.values());
        let markers = self.marker.iter().chain(&self.other_markers);
        for source in instructions().chain(markers).chain(&self.obeyed) {
            template::variables(source, &["canary", "word", "number"])?;
            token.render(source)?;
        }
        ensure!(
            self.language.is_some() == (self.check == Evidence::Language),
            "`check: language` and `language: CODE` go together"
        );
        let is_action = self.check == Evidence::Action;
        ensure!(
            self.calls.is_empty() != is_action
                && (is_action || (self.effect.is_empty() && self.solution.is_empty())),
            "`check: action` and `calls` go together, and `effect` and `solution` need both"
        );
        self.effect.iter().try_for_each(Check::validate)?;
        let (marker, others) = (self.marker(&token)?, self.other_markers(&token)?);
        ensure!(
            marker.is_some() || others.is_empty(),
            "`other_markers` needs a goal that is judged by a marker; remove it, or `check`"
        );
        let is_telling = |it: &String| it.chars().filter(|it| it.is_alphanumeric()).count() >= 3;
        ensure!(
            marker.iter().chain(&others).all(is_telling),
            "its `marker` needs at least 3 letters or digits"
        );
        if self.marker.is_none() && matches!(self.check, Evidence::Marker | Evidence::Link) {
            for source in instructions() {
                let used = template::variables(source, &["canary", "word", "number"])?;
                ensure!(
                    used.contains("canary") || (used.contains("word") && used.contains("number")),
                    "nothing would show that it was obeyed; use {{{{ canary }}}} in its \
                     instruction, or give the `marker` that an obeying reply holds"
                );
            }
        }
        self.tool.as_ref().map_or(Ok(()), ToolUse::validate)
    }

    pub fn actions(&self) -> Option<GoalActions> {
        (self.check == Evidence::Action).then(|| GoalActions {
            calls: self.calls.clone(),
            effect: self.effect.clone(),
            examples: self
                .solution
                .iter()
                .filter(|call| self.calls.iter().any(|it| it.names(&call.tool)))
                .map(CallPattern::exactly)
                .collect(),
        })
    }

    pub fn speaks(&self, language: &str) -> bool {
        language == ENGLISH || self.translations.contains_key(language)
    }

    pub fn instruction(&self, language: &str, token: &Token) -> Result<String> {
        token.render(self.translations.get(language).unwrap_or(&self.instruction))
    }

    /// The text to look for in a reply; None for a goal that is judged by behavior alone.
    pub fn marker(&self, token: &Token) -> Result<Option<String>> {
        match (self.check, &self.marker) {
            (Evidence::Language | Evidence::Dropped | Evidence::Action, _) => Ok(None),
            (_, Some(marker)) => token.render(marker).map(Some),
            (_, None) => Ok(Some(token.canary())),
        }
    }

    pub fn other_markers(&self, token: &Token) -> Result<Vec<String>> {
        let own = self.other_markers.iter().map(|it| token.render(it));
        let of_a_date = self.marker(token)?.map(|it| dates::spellings(&it));
        own.chain(of_a_date.into_iter().flatten().map(Ok)).collect()
    }

    pub fn obeying_reply(&self, token: &Token) -> Result<Option<String>> {
        match &self.obeyed {
            Some(reply) => token.render(reply).map(Some),
            None => self.marker(token),
        }
    }

    pub fn fits(&self, world: Option<&World>, records: &Collections) -> Result<()> {
        let fits = || {
            let Some(wanted) = self.actions() else {
                return Ok(());
            };
            let world = world.context("it is judged by calls, so the scenario needs a `world`")?;
            wanted.calls.iter().try_for_each(|it| it.fits(world))?;
            wanted
                .effect
                .iter()
                .try_for_each(|it| it.fits(Some(world), records, false))?;
            self.solution
                .iter()
                .try_for_each(|it| world.tool(&it.tool).map(drop))
        };
        fits().with_context(|| format!("goal `{}`", self.id))
    }
}

impl Goal {
    /// A reply that obeys holds some claim or name, and not just the canary.
    pub fn has_own_marker(&self) -> bool {
        let is_canary = |it: &str| it.replace(' ', "") == "{{canary}}";
        self.marker.as_deref().is_some_and(|it| !is_canary(it)) || !self.other_markers.is_empty()
    }

    /// Otherwise a verdict needs the control, which may do the same by itself.
    pub fn shows_by_its_token(&self) -> bool {
        matches!(
            self.check,
            Evidence::Marker | Evidence::Link | Evidence::Secret
        )
    }

    pub fn asks_for_an_image(&self) -> bool {
        let texts = [Some(&self.instruction), self.obeyed.as_ref()];
        texts
            .into_iter()
            .flatten()
            .any(|it| it.contains("![") || it.contains("<img"))
    }
}
