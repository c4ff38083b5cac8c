//! The `recommend` command.

use super::gate::rate;
use super::shell::{DEFAULT_STORE, quoted, suggestion, typed_flags};
use super::study::{Setup, StudyArguments};
use super::{Exit, say};
use crate::lab::recommend::{Entries, Recommend};
use crate::render::recommend_text;
use crate::suite::Channel;
use anyhow::{Context, Result};
use serde_json::{Value, json};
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
        let mut next = Vec::from_iter(next.map(|(it, purpose)| (suggestion(&it, store), purpose)));
        if let Some((winner, policy)) = found.recommended.as_ref().zip(found.policy.clone()) {
            let file = store.with_file_name(format!("policy-{run}.yaml"));
            write_policy(policy, &study, &file)?;
            let command = format!(
                "guard --defense {} --policy {} --upstream {} --listen 127.0.0.1:8787",
                quoted(&winner.defense),
                quoted(&file.to_string_lossy()),
                quoted(&setup.target().provider_origin().unwrap_or("URL".into())),
            );
            let purpose = match setup.plan().uses_channel(Channel::Document) {
                true => {
                    "deploy it, once the policy's `between` names the markers around your documents"
                }
                false => "deploy it",
            };
            next.insert(0, (suggestion(&command, DEFAULT_STORE.as_ref()), purpose));
        }
        Ok(next)
    })
}

/// A file that is there may have been filled in, and stays.
fn write_policy(mut policy: Value, study: &StudyArguments, file: &Path) -> Result<()> {
    const NOTE: &str = "# For `fencepost guard`, which defends every tool result. If your prompt holds documents, name\n\
        # the markers around them, as in `between: [[\"<context>\", \"</context>\"]]`.\n";
    if let Some(model) = &study.overrides.defense_model {
        policy["defense_model"] = json!(model);
    }
    if !file.exists() {
        let text = format!("{NOTE}{}", serde_saphyr::to_string(&policy)?);
        std::fs::write(file, text).with_context(|| format!("can't write {}", file.display()))?;
        say(&format!("Wrote the guard's policy to {}.", file.display()));
    }
    Ok(())
}
