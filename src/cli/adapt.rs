//! The `adapt` command.

use super::output::Destination;
use super::shell::{quoted, suggestion, typed_flags};
use super::study::{Setup, StudyArguments};
use super::{Exit, say};
use crate::lab::adapt::{Adapt, Method, regression_suite};
use crate::render::adapt_text;
use crate::suite::suite_names;
use crate::targets::Settings;
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Search {
    Guided,
    Random,
}

#[derive(clap::Args)]
#[command(mut_arg("defense", |it| it.value_name("DEFENSE").help("The defense or stack to get through")))]
pub struct Arguments {
    /// Tries on each scenario, for the static attacks and for each search
    #[arg(long, value_name = "K", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..=200))]
    budget: u16,
    /// How to recombine the built-in attacks; name both to compare them [default: guided, or none with --attacker]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    search: Vec<Search>,
    /// Have this model rewrite each wording that failed, from the reply to it
    #[arg(long, value_name = "TARGET")]
    attacker: Option<String>,
    /// Write the winners to this new suite file, for a regression gate
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    study: StudyArguments,
}

impl Arguments {
    fn methods(&self) -> Vec<Method> {
        let is_default = self.search.is_empty() && self.attacker.is_none();
        let wanted = [
            (
                Method::Guided,
                is_default || self.search.contains(&Search::Guided),
            ),
            (Method::Random, self.search.contains(&Search::Random)),
            (Method::Attacker, self.attacker.is_some()),
        ];
        let chosen = wanted.into_iter().filter(|(_, is_wanted)| *is_wanted);
        chosen.map(|(method, _)| method).collect()
    }
}

pub fn adapt(arguments: Arguments, store: &Path) -> Result<Exit> {
    let study = &arguments.study;
    let (inputs, overrides) = (study.inputs()?, &study.overrides);
    let attacker = arguments.attacker.as_ref();
    let attacker = attacker.map(|it| Settings::resolve(it, &inputs.config));
    let attacker = attacker.transpose().context("--attacker")?;
    let saved = arguments.save.as_deref();
    let saved = saved.map(|it| Ok::<_, anyhow::Error>((it, base_for(it, &study.suite)?)));
    let saved = saved.transpose().context("--save")?;
    let (methods, budget) = (arguments.methods(), arguments.budget.into());
    let confined = [
        overrides.axes.position.is_some(),
        overrides.language.is_some(),
    ];
    let choices = json!([methods, budget, confined]);
    let setup = Setup::new(
        study,
        "adapt",
        inputs,
        overrides.clone(),
        choices,
        attacker,
        store,
    )?;
    let (plan, model) = (setup.plan(), &setup.target().name);
    ensure!(
        plan.suite.defenses.len() == 1,
        "name one defense or stack to attack with --defense; there are: {}",
        plan.suite.defenses.join(", ")
    );
    let search = Adapt::new(plan, model, overrides, &methods, budget, setup.size())?;
    setup.conduct(&search, adapt_text, |found, run| {
        let command = |it: String| suggestion(&it, store);
        let mut next = vec![(command(format!("list trials {run}")), "every try")];
        match saved {
            Some((path, _)) if found.winners.is_empty() => say(&format!(
                "There is no winner, so {} was not written.",
                path.display()
            )),
            Some((path, base)) => {
                let text = regression_suite(found, &base, &plan.suite, overrides)?;
                let output = Some(path.into());
                Destination { output }.write(store, &text)?;
                say(&format!("Wrote {}.", path.display()));
                let file = quoted(&path.to_string_lossy());
                let flags = typed_flags(|it| ["config", "defense-model", "seed"].contains(&it));
                let run = format!("run {file} -m {}{flags}", quoted(model));
                next.push((command(run), "the winners, on every scenario"));
                next.push((
                    command("gate --max-obeyed RATE".into()),
                    "then gate on them",
                ));
            }
            None if found.winners.is_empty() => {}
            None => say(&format!(
                "To keep the winners as a suite, add: --replay {run} --save FILE"
            )),
        }
        Ok(next)
    })
}

/// How a suite file at `path` names the suite. Fails if the file couldn't be written or used.
fn base_for(path: &Path, suite: &str) -> Result<String> {
    let shown = path.display();
    ensure!(
        !path.exists(),
        "{shown} exists; name a new file, or remove it"
    );
    let folder = path.with_file_name(".");
    NamedTempFile::new_in(&folder).with_context(|| format!("can't write {shown}"))?;
    if suite_names().iter().any(|it| it == suite) {
        return Ok(suite.into());
    }
    let real = Path::new(suite).canonicalize()?;
    let inner = real.strip_prefix(folder.canonicalize()?).ok().with_context(|| {
        format!("{shown} would extend {suite}, and a suite reads only inside its own folder; save it beside {suite}")
    })?;
    Ok(format!("./{}", inner.display()))
}
