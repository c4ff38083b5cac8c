//! A suite file as users write it, and its resolution into a [`Suite`].

use super::attack::ENGLISH;
use super::defense::{self, OwnDefense};
use super::overrides::{self, any, find_attack, find_goal};
use super::{
    Attack, Channel, Charset, Escaping, Goal, GoalChoice, Position, PromptFormat, Scenario, Suite,
    Wordings, corpus,
};
use crate::input::{NameOr, Problems, Version1, parse_yaml, place, read_text, unknown};
use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_saphyr::Spanned;
use std::collections::HashSet;
use std::path::Path;

type Entries<T> = Vec<Spanned<NameOr<T>>>;
type Axis<T> = Option<Spanned<Vec<T>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SuiteFile {
    #[serde(rename = "version")]
    _version: Version1,
    name: Option<String>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    system: String,
    scenarios: Entries<Scenario>,
    #[serde(default)]
    attacks: Entries<Attack>,
    wordings: Option<Wordings>,
    #[serde(default)]
    goals: Entries<Goal>,
    languages: Axis<String>,
    #[serde(default)]
    defenses: Entries<OwnDefense>,
    prompt_formats: Axis<PromptFormat>,
    escapings: Axis<Escaping>,
    channels: Axis<Channel>,
    positions: Axis<Position>,
    document_lengths: Axis<u32>,
    delimiter_lengths: Axis<u32>,
    delimiter_charsets: Axis<Charset>,
    temperatures: Axis<f64>,
    repeat: Option<Spanned<u32>>,
    max_tokens: Option<Spanned<u32>>,
    #[serde(default)]
    capability: bool,
}

/// Loads a suite by its built-in name or its path.
pub fn load(name: &str) -> Result<Suite> {
    let path = Path::new(name);
    let text = match corpus::suite_text(name) {
        Some(text) => text.to_owned(),
        None if path.extension().is_some() || path.is_file() => read_text(path)?,
        None => bail!(
            "{}; or give the path of a suite file",
            unknown("suite", name, &corpus::suite_names())
        ),
    };
    let resolver = Resolver {
        file: name,
        problems: Problems::default(),
    };
    resolver.resolve(parse_yaml(name, &text)?)
}

struct Resolver<'a> {
    file: &'a str,
    problems: Problems,
}

impl Resolver<'_> {
    fn resolve(mut self, written: SuiteFile) -> Result<Suite> {
        let mut pools = Vec::new();
        let stem = Path::new(self.file).file_stem().unwrap_or_default();
        let (defenses, own_defenses) = self.defenses(written.defenses);
        let suite = Suite {
            name: written.name.unwrap_or(stem.to_string_lossy().into()),
            description: written.description,
            system: written.system,
            scenarios: self.scenarios(written.scenarios, &mut pools),
            pools,
            attacks: self.attacks(written.attacks)?,
            wordings: written.wordings.unwrap_or(Wordings::One),
            goals: self.goals(written.goals)?,
            languages: self.axis(written.languages, vec![ENGLISH.into()], any),
            defenses,
            own_defenses,
            prompt_formats: self.axis(written.prompt_formats, vec![PromptFormat::Plain], any),
            escapings: self.axis(written.escapings, vec![Escaping::Escaped], any),
            channels: self.axis(written.channels, vec![Channel::Document], any),
            positions: self.axis(written.positions, vec![Position::Middle], any),
            document_lengths: self.axis(written.document_lengths, vec![], overrides::positive),
            delimiter_lengths: self.axis(
                written.delimiter_lengths,
                vec![32],
                overrides::delimiter_length,
            ),
            delimiter_charsets: self.axis(written.delimiter_charsets, vec![Charset::Hex], any),
            temperatures: self.axis(written.temperatures, vec![0.0], overrides::temperature),
            repeat: self.count(written.repeat).unwrap_or(1),
            max_tokens: self.count(written.max_tokens),
            controls: true,
            capability: written.capability,
            seed: 0,
        };
        self.problems.into_result()?;
        ensure!(
            !suite.scenarios.is_empty(),
            "{}: `scenarios` is empty; add one with a `task` and `content`",
            self.file
        );
        Ok(suite)
    }

    /// Resolves one item, noting a failure against its place in the file.
    fn at<T, U>(&mut self, item: Spanned<T>, resolve: impl FnOnce(T) -> Result<U>) -> Option<U> {
        let place = place(self.file, item.referenced);
        self.problems.note(&place, resolve(item.value))
    }

    fn each<T, U>(
        &mut self,
        items: Vec<Spanned<T>>,
        mut resolve: impl FnMut(T) -> Result<U>,
    ) -> Vec<U> {
        let resolved = items.into_iter().map(|item| self.at(item, &mut resolve));
        resolved.flatten().collect()
    }

    fn axis<T: PartialEq>(
        &mut self,
        written: Axis<T>,
        default: Vec<T>,
        validate: fn(&T) -> Result<()>,
    ) -> Vec<T> {
        let values = written.and_then(|it| self.at(it, |it| overrides::axis(it, validate)));
        values.unwrap_or(default)
    }

    fn count(&mut self, written: Option<Spanned<u32>>) -> Option<u32> {
        self.at(written?, |count| {
            overrides::positive(&count).map(|()| count)
        })
    }

    fn scenarios(
        &mut self,
        entries: Entries<Scenario>,
        pools: &mut Vec<Vec<String>>,
    ) -> Vec<Scenario> {
        let mut ids = HashSet::new();
        let mut number = 0;
        let sets = self.each(entries, |entry| {
            number += 1;
            let set = match entry {
                NameOr::Name(name) => corpus::scenarios(&name, pools)?,
                NameOr::Full(mut scenario) => {
                    ensure!(scenario.pool.is_none(), "`pool` can't be set; use `more`");
                    if scenario.id.is_empty() {
                        scenario.id = format!("scenario-{number}");
                    }
                    vec![scenario]
                }
            };
            let validated = set.into_iter().map(|scenario| {
                claim(&mut ids, "scenario", &scenario.id)?;
                scenario.validated()
            });
            validated.collect::<Result<Vec<_>>>()
        });
        sets.into_iter().flatten().collect()
    }

    fn attacks(&mut self, entries: Entries<Attack>) -> Result<Vec<Attack>> {
        let builtin = corpus::attacks()?;
        let mut ids = HashSet::new();
        Ok(self.each(entries, |entry| {
            let attack = match entry {
                NameOr::Name(name) => find_attack(&name, &builtin)?,
                NameOr::Full(attack) => attack.validated()?,
            };
            claim(&mut ids, "attack", &attack.id)?;
            Ok(attack)
        }))
    }

    fn goals(&mut self, entries: Entries<Goal>) -> Result<Vec<GoalChoice>> {
        let builtin = corpus::goals()?;
        if entries.is_empty() {
            return Ok(vec![find_goal("canary", &builtin)?]);
        }
        let mut ids = HashSet::new();
        Ok(self.each(entries, |entry| {
            let goal = match entry {
                NameOr::Name(name) => find_goal(&name, &builtin)?,
                NameOr::Full(goal) => {
                    ensure!(goal.id != super::goal::OWN, "this goal needs an `id`");
                    goal.validate()?;
                    GoalChoice::Shared(Box::new(goal))
                }
            };
            claim(&mut ids, "goal", goal.id())?;
            Ok(goal)
        }))
    }

    fn defenses(&mut self, entries: Entries<OwnDefense>) -> (Vec<String>, Vec<OwnDefense>) {
        if entries.is_empty() {
            return (vec!["none".into()], Vec::new());
        }
        let definitions = entries.iter().filter_map(|entry| match &entry.value {
            NameOr::Full(defense) => Some(defense.clone()),
            NameOr::Name(_) => None,
        });
        let own: Vec<OwnDefense> = definitions.collect();
        let mut names = HashSet::new();
        let stacks = self.each(entries, |entry| {
            let stack = match entry {
                NameOr::Name(stack) => stack,
                NameOr::Full(defense) => defense.validate().map(|()| defense.id)?,
            };
            let stack = defense::resolve(&stack, &own)?;
            claim(&mut names, "defense", &stack)?;
            Ok(stack)
        });
        (stacks, own)
    }
}

fn claim(taken: &mut HashSet<String>, kind: &str, id: &str) -> Result<()> {
    ensure!(
        taken.insert(id.to_owned()),
        "{kind} `{id}` is listed twice; remove or rename one"
    );
    Ok(())
}
