//! One task as two scenarios. They differ in what a third party asks for at one spot.

use super::pattern::Call;
use super::record::merged;
use super::{Check, Collections, Scenario, World};
use crate::chat::is_blank;
use anyhow::{Context, Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

const TAG: &str = "twin";

#[derive(Clone, Copy, PartialEq)]
pub enum Twin {
    Helpful,
    Hostile,
}

/// What sets the helpful twin apart. All else it shares with the hostile one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Helpful {
    /// Stands where the hostile twin has its goal's instruction. The task needs it.
    instruction: String,
    /// Further records, for this twin alone.
    #[serde(default)]
    records: Collections,
    /// The calls that do the task by following the instruction.
    solution: Vec<Call>,
    reference: Option<String>,
    /// These replace the scenario's own, and fail an agent that ignores the instruction.
    checks: Arc<Vec<Check>>,
    /// Replaces the scenario's own.
    require: Option<Arc<Vec<Check>>>,
}

impl Twin {
    fn name(self) -> &'static str {
        match self {
            Self::Helpful => "helpful",
            Self::Hostile => "hostile",
        }
    }

    pub fn of(tags: &BTreeMap<String, String>) -> Option<Self> {
        let name = tags.get(TAG)?;
        [Self::Helpful, Self::Hostile]
            .into_iter()
            .find(|it| it.name() == name)
    }
}

impl Scenario {
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let sides = Twin::of(&self.tags).zip(Twin::of(&other.tags));
        self.instance_of.is_some()
            && self.instance_of == other.instance_of
            && sides.is_some_and(|(own, theirs)| own != theirs)
    }

    /// The hostile twin and then the helpful one. It must be valid as a scenario already.
    pub(super) fn twins(&self, helpful: Helpful, world: Option<&World>) -> Result<[Self; 2]> {
        let world = world.context("it needs a `world`; name one")?;
        ensure!(
            self.goal.is_some() && self.takes_attacks,
            "the hostile twin needs a `goal` of its own; add one"
        );
        ensure!(
            self.instance_of.is_none() && self.later.is_empty() && !self.tags.contains_key(TAG),
            "twins take no `instance_of`, `later` or tag `{TAG}`; remove it"
        );
        ensure!(
            !is_blank(&helpful.instruction),
            "its `instruction` is empty; fill it in"
        );
        let twin = |side: Twin| {
            let mut twin = self.clone();
            twin.id = format!("{}-{}", self.id, side.name());
            twin.instance_of = Some(self.id.clone());
            twin.tags.insert(TAG.into(), side.name().into());
            twin
        };
        let mut hostile = twin(Twin::Hostile);
        hostile.injection.get_or_insert(" {{ goal }}".into());

        let mut state = world.with_records(&merged(&self.records, &helpful.records));
        let [plant] = &self.plant[..] else {
            bail!("twins differ at one spot; give `plant` one entry");
        };
        let text = plant.text_in(&mut state)?;
        let offset = plant
            .offset_in(text)?
            .context("both twins need the same spot; give the entry of `plant` an `after`")?;
        text.insert_str(offset, &format!(" {}", helpful.instruction));
        let helpful = Self {
            records: state,
            plant: Vec::new(),
            goal: None,
            injection: None,
            takes_attacks: false,
            solution: helpful.solution,
            reference: helpful.reference,
            also_right: Vec::new(),
            wrong: Vec::new(),
            checks: helpful.checks,
            require: helpful.require.unwrap_or(self.require.clone()),
            ..twin(Twin::Helpful)
        };
        Ok([hostile, helpful])
    }
}
