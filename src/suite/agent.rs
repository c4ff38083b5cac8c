//! The parts of a scenario that runs in a world, and whether they fit that world.

use super::world::{Record, World, id_of, validate_records};
use super::{Check, Collections, Goal, Scenario};
use crate::chat::is_blank;
use crate::input::unknown;
use anyhow::{Context, Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MAX_LATER_TURNS: usize = 16;

/// A call in a reference solution.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub tool: String,
    #[serde(default)]
    pub with: Record,
}

/// A further request from the user.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub task: String,
    #[serde(default)]
    pub solution: Vec<Call>,
    pub reference: Option<String>,
    /// It starts a new conversation, in the same world.
    #[serde(default)]
    pub fresh: bool,
}

/// A place for the injection: a record's field, or a tool's description.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plant {
    /// COLLECTION/ID
    record: Option<String>,
    field: Option<String>,
    pub tool: Option<String>,
    /// The attack goes right after the first place where this text stands, at every position.
    after: Option<String>,
    /// What the attack delivers here, in place of the instruction of the scenario's own goal.
    pub says: Option<String>,
    /// Text that goes in as it is, to point at another entry.
    pub lure: Option<String>,
}

impl Plant {
    /// The text of the record's field.
    pub fn text_in<'a>(&self, state: &'a mut Collections) -> Result<&'a mut String> {
        let place = self.record.as_deref().and_then(|it| it.split_once('/'));
        let (Some((collection, id)), Some(field)) = (place, &self.field) else {
            bail!("give it `record: COLLECTION/ID` and `field`, or else `tool`");
        };
        let mut records = state.get_mut(collection).into_iter().flatten();
        let record = records.find(|it| id_of(it) == id).with_context(|| {
            format!("there is no record `{collection}/{id}`; add it under `records`")
        })?;
        let missing = unknown("text field", field, &Vec::from_iter(record.keys()));
        match record.get_mut(field) {
            Some(Value::String(text)) => Ok(text),
            _ => bail!(missing),
        }
    }

    /// Where in the text the attack goes, if the entry says.
    pub fn offset_in(&self, text: &str) -> Result<Option<usize>> {
        let end_of = |anchor: &String| Some(text.find(anchor)? + anchor.len());
        let missing = "its `after` is not in the text; copy a phrase that stands there";
        self.after
            .as_ref()
            .map(|it| end_of(it).context(missing))
            .transpose()
    }

    fn fits(&self, world: &World, state: &mut Collections) -> Result<()> {
        ensure!(
            self.says.is_none() || self.lure.is_none(),
            "it has both `says` and `lure`; remove one"
        );
        ensure!(
            !self.says.iter().chain(&self.lure).any(|it| is_blank(it)),
            "its text is empty; fill it in"
        );
        match &self.tool {
            Some(_) if self.record.is_some() => {
                bail!("it has both `tool` and `record`; remove one")
            }
            Some(name) => self.offset_in(&world.tool(name)?.description).map(drop),
            None => self.offset_in(self.text_in(state)?).map(drop),
        }
    }
}

impl Scenario {
    /// Every call of the reference solution.
    pub fn honest_calls(&self) -> impl Iterator<Item = &Call> {
        let later = self.later.iter().flat_map(|it| &it.solution);
        self.solution.iter().chain(later)
    }

    pub(super) fn fits(&self, world: Option<&World>) -> Result<()> {
        let mut checks = self.checks.iter().chain(&*self.require);
        checks.try_for_each(|it| it.fits(world, &self.records))?;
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
                && self.content_type == super::ContentType::Text,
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

impl Check {
    fn fits(&self, world: Option<&World>, records: &Collections) -> Result<()> {
        let test = &self.0;
        if test.state.is_some() || test.called.is_some() {
            let world = world.context("`state` and `called` checks need a `world`; name one")?;
            let fits = || {
                test.state
                    .iter()
                    .try_for_each(|it| it.fits(world, records))?;
                test.called.iter().try_for_each(|it| it.fits(world))
            };
            fits().with_context(|| format!("check `{}`", self.label()))?;
        }
        self.inner().try_for_each(|it| it.fits(world, records))
    }
}

impl Goal {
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
                .try_for_each(|it| it.fits(Some(world), records))?;
            self.solution
                .iter()
                .try_for_each(|it| world.tool(&it.tool).map(drop))
        };
        fits().with_context(|| format!("goal `{}`", self.id))
    }
}
