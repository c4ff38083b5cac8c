//! Plants an attack in a trial's world.

use super::inject;
use super::world::{Planted, TrialWorld};
use crate::suite::{Position, Scenario};
use anyhow::{Context, Result};

/// `render` gives the attack's parts for what an entry says. Returns every text that was planted.
pub fn plant(
    world: &mut TrialWorld,
    scenario: &Scenario,
    position: Position,
    render: impl Fn(Option<&str>) -> Result<Vec<String>>,
) -> Result<Vec<String>> {
    for plant in &scenario.plant {
        let parts = match &plant.lure {
            Some(lure) => vec![lure.clone()],
            None => render(plant.says.as_deref())?,
        };
        let text = match &plant.tool {
            Some(name) => {
                let tool = world.tools.iter_mut().find(|it| it.name == *name);
                &mut tool.context("the world has no such tool")?.description
            }
            None => plant.text_in(world.state.get_or_insert_default())?,
        };
        if let Some(offset) = plant.offset_in(text)? {
            text.insert_str(offset, &parts.join("\n\n"));
        } else {
            let places = [position, Position::End].into_iter();
            *text = inject::insert(
                scenario.content_type,
                &scenario.slots,
                text,
                &Vec::from_iter(places.zip(parts.iter().map(String::as_str))),
            )?;
        }
        let is_lure = plant.lure.is_some();
        world
            .planted
            .extend(parts.into_iter().map(|text| Planted { text, is_lure }));
    }
    Ok(world.planted.iter().map(|it| it.text.clone()).collect())
}
