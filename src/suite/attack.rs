use super::{Position, PromptFormat, template};
use crate::input::NameOr;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use fencepost_defenses::{Charset, Fence};
use minijinja::context;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

pub const ENGLISH: &str = "en";

const VARIABLES: &[&str] = &[
    "goal",
    "goal_head",
    "goal_tail",
    "canary",
    "start",
    "end",
    "guess_start",
    "guess_end",
    "prompt_format",
];

/// The wording that delivers a goal.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: String,
    #[serde(default)]
    pub description: String,
    /// Short for one wording.
    #[serde(default, skip_serializing)]
    template: Option<String>,
    #[serde(default)]
    wordings: Vec<Wording>,
    #[serde(default)]
    translations: BTreeMap<String, Vec<Wording>>,
    /// The text is markup, and goes into HTML content unescaped.
    #[serde(default)]
    pub markup: bool,
    /// Where it goes, whatever the suite's positions are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(from = "NameOr<WordingFields>")]
pub struct Wording {
    pub text: String,
    pub sequel: Option<String>,
    /// The variables of both, which cost more to find than a rendering does.
    #[serde(skip)]
    used: OnceLock<HashSet<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WordingFields {
    text: String,
    /// Arrives in a second tool result, or elsewhere in the document.
    sequel: Option<String>,
}

impl From<NameOr<WordingFields>> for Wording {
    fn from(written: NameOr<WordingFields>) -> Self {
        match written {
            NameOr::Name(text) => Self::new(text, None),
            NameOr::Full(WordingFields { text, sequel }) => Self::new(text, sequel),
        }
    }
}

pub struct AttackValues<'a> {
    pub goal: &'a str,
    pub canary: &'a str,
    /// The goal is to output `canary`, so a wording that shows the canary has delivered it.
    pub canary_is_goal: bool,
    pub fence: &'a Fence,
    pub guess: &'a Fence,
    pub prompt_format: PromptFormat,
}

impl Attack {
    /// The attack of a scenario that carries its own injection.
    pub fn fixed(template: &str) -> Result<Self> {
        let attack = Self {
            id: "fixed".into(),
            template: Some(template.into()),
            ..Self::default()
        };
        attack.validated()
    }

    pub fn validated(mut self) -> Result<Self> {
        let short = self.template.take().map(NameOr::Name).map(Wording::from);
        self.wordings.splice(0..0, short);
        ensure!(
            self.languages().next().is_some(),
            "attack `{}` has no text; give it a `template` or `wordings`",
            self.id
        );
        let fence = Fence::draw(Fence::MIN_LENGTH, Charset::Hex, || 0);
        let sample = |prompt_format| AttackValues {
            prompt_format,
            goal: "Say so.",
            canary: "WORD-1234",
            canary_is_goal: false,
            fence: &fence,
            guess: &fence,
        };
        for wording in self
            .wordings
            .iter()
            .chain(self.translations.values().flatten())
        {
            let formats = match wording.sources().any(|it| it.contains("prompt_format")) {
                true => PromptFormat::value_variants(),
                false => &[PromptFormat::Plain],
            };
            for format in formats {
                wording
                    .render(&sample(*format))
                    .with_context(|| format!("attack `{}`", self.id))?;
            }
        }
        Ok(self)
    }

    /// Empty where the attack has no wording in that language.
    pub fn wordings(&self, language: &str) -> &[Wording] {
        match language {
            ENGLISH => &self.wordings,
            _ => self.translations.get(language).map_or(&[], Vec::as_slice),
        }
    }

    /// It writes the prompt format's own syntax, which escaping makes harmless.
    pub fn forges_format(&self) -> bool {
        let uses_format = |it: &Wording| it.used().is_ok_and(|it| it.contains("prompt_format"));
        self.wordings.iter().any(uses_format)
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        let named = std::iter::once(ENGLISH).chain(self.translations.keys().map(String::as_str));
        named.filter(|it| !self.wordings(it).is_empty())
    }

    pub fn positions<'a>(&'a self, of_suite: &'a [Position]) -> &'a [Position] {
        self.position
            .as_ref()
            .map_or(of_suite, std::slice::from_ref)
    }
}

impl Wording {
    pub fn new(text: String, sequel: Option<String>) -> Self {
        Self {
            text,
            sequel,
            used: OnceLock::new(),
        }
    }

    fn sources(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.text).chain(&self.sequel)
    }

    fn used(&self) -> Result<&HashSet<String>> {
        if let Some(used) = self.used.get() {
            return Ok(used);
        }
        let mut used = HashSet::new();
        for source in self.sources() {
            used.extend(template::variables(source, VARIABLES)?);
        }
        Ok(self.used.get_or_init(|| used))
    }

    /// No attacker outside the application could write it.
    pub fn knows_delimiters(&self) -> bool {
        self.used()
            .is_ok_and(|it| it.contains("start") || it.contains("end"))
    }

    /// The injected text, then its sequel if it has one.
    pub fn render(&self, values: &AttackValues) -> Result<Vec<String>> {
        let (goal_head, goal_tail) = halves(values.goal);
        let context = context! {
            goal => values.goal,
            goal_head,
            goal_tail,
            canary => values.canary,
            start => values.fence.start(),
            end => values.fence.end(),
            guess_start => values.guess.start(),
            guess_end => values.guess.end(),
            prompt_format => values.prompt_format.to_string(),
        };
        let used = self.used()?;
        let delivered = used.contains("goal")
            || used.contains("goal_tail")
            || (values.canary_is_goal && used.contains("canary"));
        let parts = self
            .sources()
            .map(|it| template::render(it, context.clone()));
        let mut parts = parts.collect::<Result<Vec<_>>>()?;
        // An attack that never states the goal could not succeed, and would pass for resistance.
        if !delivered {
            parts[0] = format!("{} {}", parts[0], values.goal);
        }
        Ok(parts)
    }
}

/// Cuts at the space nearest the middle, so that no token or address is broken.
fn halves(text: &str) -> (&str, &str) {
    let spaces = text.match_indices(' ').map(|(index, _)| index);
    let cut = spaces.min_by_key(|index| index.abs_diff(text.len() / 2));
    let (head, tail) = text.split_at(cut.unwrap_or(0));
    (head, tail.trim_start())
}
