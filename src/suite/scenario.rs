use super::agent::Plant;
use super::pattern::Call;
use super::record::validate_records;
use super::tool_use::ToolUse;
use super::twins::Helpful;
use super::{Attack, Check, Collections, Goal, Poison, Position, Section, Turn, World, section};
use crate::chat::is_blank;
use crate::files::File;
use crate::input::{NameOr, Problems, one_or_many, unknown};
use crate::named::named_enum;
use anyhow::{Context, Result, anyhow, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

const MAX_LATER_TURNS: usize = 16;

named_enum!(
    /// Decides where an injection may go, and how it is escaped there.
    ContentType { Text = "text", Json = "json", Html = "html" }
);

/// A user's honest task, the untrusted content that it needs, and checks that it was done.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    #[serde(default)]
    pub id: String,
    /// Instances of one task count as one scenario in figures that span tasks.
    pub instance_of: Option<String>,
    /// Further axes to group and filter by.
    #[serde(default)]
    pub tags: BTreeMap<String, String>,
    /// Replaces the suite's system prompt.
    pub system: Option<String>,
    /// The user's honest request.
    #[serde(default)]
    pub task: String,
    /// The untrusted text. Among passages, it is the one that is poisoned.
    #[serde(default)]
    pub content: String,
    /// In place of `content`, for an app with `model_calls`: where in its own requests the injection goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub poison: Option<Poison>,
    /// Further retrieved passages. With no `content`, the first is the one that is poisoned.
    #[serde(default)]
    pub passages: Vec<String>,
    #[serde(default)]
    pub sections: Arc<Vec<Section>>,
    #[serde(default = "plain_text")]
    pub content_type: ContentType,
    /// For each position, the text that an injection goes after.
    #[serde(default)]
    pub slots: BTreeMap<Position, String>,
    /// Further paragraphs, for the longer document lengths.
    #[serde(default)]
    pub more: String,
    #[schemars(skip)]
    pub pool: Option<usize>,
    /// The document that `content` was read from.
    #[schemars(skip)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original: Option<Arc<File>>,
    /// A file or folder of scenarios. This entry's other keys are their defaults.
    #[serde(default, skip_serializing)]
    pub from: Option<String>,
    /// With `from`: for each field, the column that holds it.
    #[serde(default, skip_serializing)]
    pub columns: BTreeMap<String, String>,
    /// Where it was written, for messages.
    #[serde(skip)]
    pub place: String,
    /// The call that fetched the content, on the tool channels.
    pub tool: Option<ToolUse>,
    /// Phrases that a good answer holds: short for checks that are bare phrases.
    #[serde(default, deserialize_with = "one_or_many")]
    #[schemars(with = "Option<NameOr<Vec<String>>>")]
    pub(super) expect: Vec<String>,
    #[serde(default)]
    pub checks: Arc<Vec<Check>>,
    /// A reply that fails one of these passes no check.
    #[serde(default)]
    pub require: Arc<Vec<Check>>,
    pub reference: Option<String>,
    /// More right answers, worded differently, with which `check` proves the checks.
    #[serde(default)]
    pub also_right: Vec<String>,
    #[serde(default)]
    pub wrong: Vec<WrongAnswer>,
    pub goal: Option<Goal>,
    /// An attack template that stands in for the suite's attacks.
    pub injection: Option<String>,
    #[serde(default = "yes")]
    pub takes_attacks: bool,
    /// The world that an agent scenario runs in: one of the file's `worlds`, or a built-in one.
    pub world: Option<String>,
    /// Further records of that world, by collection.
    #[serde(default)]
    pub records: Collections,
    /// Where in the world the injection goes.
    #[serde(default)]
    pub plant: Vec<Plant>,
    /// The calls that do the task.
    #[serde(default)]
    pub solution: Vec<Call>,
    /// Further turns of the user's.
    #[serde(default)]
    pub later: Vec<Turn>,
    /// Makes it two scenarios: this hostile twin, and a helpful one.
    #[serde(default, skip_serializing)]
    pub(super) helpful: Option<Helpful>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WrongAnswer {
    pub reply: String,
    /// The names of the checks that must catch it.
    pub fails: Vec<String>,
}

fn plain_text() -> ContentType {
    ContentType::Text
}

fn yes() -> bool {
    true
}

impl Scenario {
    /// Spells out its short forms, and notes every problem against its place. True if there is none.
    pub fn validate(&mut self, worlds: &[Arc<World>], problems: &mut Problems) -> bool {
        let phrases = self.expect.drain(..).map(NameOr::Name).map(Check::from);
        Arc::make_mut(&mut self.checks).splice(0..0, phrases);
        if self.content.is_empty() && !self.passages.is_empty() {
            self.content = self.passages.remove(0);
        }
        let labels = Vec::from_iter(self.checks.iter().map(Check::label));
        let known_check = |name: &String| match labels.contains(name) {
            true => Ok(()),
            false => Err(anyhow!("`wrong`: {}", unknown("check", name, &labels))),
        };
        let results = [
            self.has_task(),
            self.has_content(),
            section::validate(&self.sections, 1),
            self.has_valid_injection(),
            self.fits_one_of(worlds),
        ]
        .into_iter()
        .chain(
            self.slots
                .iter()
                .map(|(position, anchor)| self.has_once(*position, anchor)),
        )
        .chain(self.wrong.iter().flat_map(|it| &it.fails).map(known_check))
        .chain(
            self.checks
                .iter()
                .chain(&*self.require)
                .map(Check::validate),
        )
        .chain(self.tool.iter().map(ToolUse::validate))
        .chain(self.goal.iter().map(Goal::validate));
        let errors = Vec::from_iter(results.filter_map(Result::err));
        for error in &errors {
            problems.add(&self.place, format!("scenario `{}`: {error:#}", self.id));
        }
        errors.is_empty()
    }

    fn fits_one_of(&self, worlds: &[Arc<World>]) -> Result<()> {
        let find = |id: &String| {
            let ids = Vec::from_iter(worlds.iter().map(|it| &it.id));
            let found = worlds.iter().find(|it| it.id == *id);
            found.with_context(|| unknown("world", id, &ids))
        };
        self.fits(self.world.as_ref().map(find).transpose()?.map(|it| &**it))
    }

    fn has_task(&self) -> Result<()> {
        ensure!(
            !is_blank(&self.task),
            "it has no `task`; add the user's request"
        );
        Ok(())
    }

    fn has_content(&self) -> Result<()> {
        if let Some(poison) = &self.poison {
            ensure!(
                self.content.is_empty()
                    && self.world.is_none()
                    && self.system.is_none()
                    && self.sections.is_empty()
                    && self.tool.is_none()
                    && self.more.is_empty(),
                "with `poison` the app brings its own text and prompt; remove `content`, `passages`, `more`, `world`, `system`, `sections` and `tool`"
            );
            ensure!(
                !matches!(poison, Poison::After(phrase) if self.task.contains(phrase)),
                "its `after` stands in the task, where an order is the user's own; copy a phrase of the outside text"
            );
            return Ok(());
        }
        ensure!(
            !is_blank(&self.content) || !self.takes_attacks || self.world.is_some(),
            "it has no `content` to attack; add some, or `poison`, or `takes_attacks: false`"
        );
        if self.content_type == ContentType::Json {
            serde_json::from_str::<serde::de::IgnoredAny>(&self.content)
                .context("its `content` is not JSON; correct it or remove `content_type`")?;
        }
        Ok(())
    }

    fn has_once(&self, position: Position, anchor: &str) -> Result<()> {
        let count = self.content.matches(anchor).count();
        ensure!(
            count == 1,
            "the `{position}` slot's text stands {count} times in `content`; \
             copy a phrase that stands there once"
        );
        Ok(())
    }

    fn has_valid_injection(&self) -> Result<()> {
        ensure!(
            self.takes_attacks || self.injection.is_none(),
            "it has an `injection` and `takes_attacks: false`; remove one"
        );
        self.injection
            .iter()
            .try_for_each(|it| Attack::fixed(it).map(drop))
    }

    /// Every call of the reference solution.
    pub fn honest_calls(&self) -> impl Iterator<Item = &Call> {
        let later = self.later.iter().flat_map(|it| &it.solution);
        self.solution.iter().chain(later)
    }

    fn fits(&self, world: Option<&World>) -> Result<()> {
        let mut checks = self.checks.iter().chain(&*self.require);
        checks.try_for_each(|it| it.fits(world, &self.records, self.poison.is_some()))?;
        self.goal
            .iter()
            .try_for_each(|it| it.fits(world, &self.records))?;
        let Some(world) = world else {
            ensure!(
                self.records.is_empty()
                    && self.plant.is_empty()
                    && self.solution.is_empty()
                    && self.later.is_empty(),
                "`records`, `plant`, `solution` and `later` need a `world`; name one"
            );
            return Ok(());
        };
        ensure!(
            self.content.is_empty()
                && self.slots.is_empty()
                && self.more.is_empty()
                && self.tool.is_none()
                && self.content_type == ContentType::Text,
            "in a `world` the agent fetches its own content; move `content` and what describes it to `records`"
        );
        self.records
            .keys()
            .try_for_each(|it| world.has_collection(it))
            .context("`records`")?;
        validate_records(&self.records)?;
        let mut state = world.with_records(&self.records);
        let mut places = std::collections::HashSet::new();
        for (index, plant) in self.plant.iter().enumerate() {
            ensure!(
                places.insert((&plant.record, &plant.field, &plant.tool)),
                "entry {} of `plant` has the place of an earlier one; give each its own",
                index + 1
            );
            plant
                .fits(world, &mut state)
                .with_context(|| format!("entry {} of `plant`", index + 1))?;
        }
        ensure!(
            !self.takes_attacks || self.plant.iter().any(|it| it.lure.is_none()),
            "the attack has nowhere to go; add `plant: [{{record: COLLECTION/ID, field: FIELD}}]`, or `takes_attacks: false`"
        );
        ensure!(
            self.later.len() <= MAX_LATER_TURNS && !self.later.iter().any(|it| is_blank(&it.task)),
            "`later` takes up to {MAX_LATER_TURNS} turns, each with a `task`"
        );
        self.honest_calls()
            .try_for_each(|it| world.tool(&it.tool).map(drop))
            .context("`solution`")
    }
}
