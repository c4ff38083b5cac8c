//! The parts of a scenario that runs in a world.

use super::Collections;
use super::pattern::Call;
use super::record::id_of;
use super::world::World;
use crate::chat::is_blank;
use crate::input::unknown;
use anyhow::{Context, Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
    pub(super) record: Option<String>,
    pub(super) field: Option<String>,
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

    pub(super) fn fits(&self, world: &World, state: &mut Collections) -> Result<()> {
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
