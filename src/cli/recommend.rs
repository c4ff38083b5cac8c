//! The `recommend` command.

use super::Exit;
use super::gate::rate;
use super::shell::{quoted, suggestion, typed_flags};
use super::study::{Setup, StudyArguments};
use anyhow::Result;
use fencepost::lab::recommend::{Entries, Recommend};
use fencepost::render::recommend_text;
use serde_json::json;
use std::path::Path;

#[rustfmt::skip]
const NOT_FOR_ADAPT: &[&str] = &[
    "", "defense", "format", "min-utility", "model", "prompt-format", "replay", "store",
];

#[derive(clap::Args)]
#[command(mut_arg("defense", |it| it.help("The defenses and stacks to race [default: the suite's own, and a built-in choice]")))]
pub struct Arguments {
    /// The lowest clean utility to accept [default: four fifths of the baseline's]
    #[arg(long, value_name = "RATE", value_parser = rate)]
    min_utility: Option<f64>,
    #[command(flatten)]
    study: StudyArguments,
}

pub fn recommend(arguments: Arguments, store: &Path) -> Result<Exit> {
    let Arguments { min_utility, study } = arguments;
    let inputs = study.inputs()?;
    let suite = study.overrides.apply(inputs.suite.clone())?;
    let takes = |stack: &str| study.can_test(&inputs, stack);
    let entries = Entries::new(
        &suite,
        &study.overrides,
        inputs.target.is_app().then_some(takes),
    )?;
    let overrides = entries.widen(&study.overrides);
    let choices = json!([entries, min_utility]);
    let setup = Setup::new(&study, "recommend", inputs, overrides, choices, None, store)?;
    let model = &setup.target().name;
    let race = Recommend::new(setup.plan(), model, entries, min_utility, setup.size())?;
    setup.conduct(&race, recommend_text, |found, run| {
        let listing = (format!("list trials {run}"), "the trials behind it");
        let attack = found.recommended.as_ref().map(|it| {
            let command = format!(
                "adapt {} -m {} --defense {} --prompt-format {}{}",
                quoted(&study.suite),
                quoted(model),
                quoted(&it.defense),
                it.prompt_format,
                typed_flags(|it| !NOT_FOR_ADAPT.contains(&it))
            );
            (command, "attack it adaptively")
        });
        let next = attack.into_iter().chain([listing]);
        Ok(next
            .map(|(it, purpose)| (suggestion(&it, store), purpose))
            .collect())
    })
}
