//! From a suite file to a [`Suite`], with every problem noted against its place.

use super::axis::{self, any};
use super::defense::{self, OwnDefense};
use super::file::{Entries, SuiteFile};
use super::overrides::{find_attack, find_goal};
use super::sources::Sources;
use super::{Attack, Goal, GoalChoice, Scenario, Suite, World, corpus};
use crate::input::{NameOr, Problems, parse_yaml_noting, place, read_text, unknown};
use anyhow::{Context, Result, bail, ensure};
use serde_saphyr::Spanned;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

const MAX_EXTENSIONS: usize = 8;

/// Loads a suite by its built-in name or its path.
pub fn load(name: &str) -> Result<Suite> {
    Ok(Suite {
        source: Some(name.into()),
        ..load_under(name, 0)?
    })
}

/// `depth` counts the files that extend it.
fn load_under(name: &str, depth: usize) -> Result<Suite> {
    let path = Path::new(name);
    let extension = path
        .extension()
        .map(|it| it.to_string_lossy().to_lowercase());
    let (text, sources) = match (corpus::suite_text(name), extension.as_deref()) {
        (Some(text), _) => (text.to_owned(), None),
        (_, Some("csv" | "tsv" | "jsonl")) => bail!(
            "{name} holds scenarios, not a suite; name it under `scenarios` in a suite file (`fencepost init` writes one)"
        ),
        _ if extension.is_some() || path.is_file() => {
            (read_text(path)?, Some(Sources::beside(path)))
        }
        _ => bail!(
            "{}; or give the path of a suite file",
            unknown("suite", name, &corpus::suite_names())
        ),
    };
    resolve(name, &text, sources, depth)
}

/// A suite that stands in no file. Any file that it names is looked for beside `name`.
pub fn parse(name: &str, text: &str) -> Result<Suite> {
    resolve(name, text, Some(Sources::beside(Path::new(name))), 0)
}

fn resolve(name: &str, text: &str, sources: Option<Sources>, depth: usize) -> Result<Suite> {
    let mut resolver = Resolver {
        file: name,
        depth,
        sources,
        problems: Problems::default(),
    };
    let written = parse_yaml_noting(name, text, &mut resolver.problems);
    let suite = written.map(|it| resolver.resolve(it)).transpose()?;
    resolver.problems.into_result()?;
    let suite = suite.filter(|it| !it.scenarios.is_empty());
    suite.with_context(|| {
        format!("{name}: there are no `scenarios`; add one with a `task` and `content`")
    })
}

struct Resolver<'a> {
    file: &'a str,
    depth: usize,
    /// None for a built-in suite, which reads no file.
    sources: Option<Sources>,
    problems: Problems,
}

impl Resolver<'_> {
    fn resolve(&mut self, mut written: SuiteFile) -> Result<Suite> {
        let (given, places) = written.take_axes();
        let mut base = written
            .extends
            .and_then(|it| {
                let loaded = self.base(&it.value);
                self.at(it, |_| loaded)
            })
            .unwrap_or_default();
        base.worlds.splice(0..0, self.worlds(written.worlds));
        if !written.scenarios.is_empty() {
            base.pools.clear();
            base.scenarios = self.scenarios(written.scenarios, &mut base.pools);
            // These two were chosen for the scenarios that are replaced.
            base.axes.document_lengths.clear();
            base.goals.retain(|goal| {
                !matches!(goal, GoalChoice::Own)
                    || base
                        .scenarios
                        .iter()
                        .all(|it| it.goal.is_some() || !it.takes_attacks)
            });
        }
        self.settle(&mut base.scenarios, &mut base.worlds)?;
        if !written.attacks.is_empty() {
            base.attacks = self.attacks(written.attacks)?;
        }
        if !written.goals.is_empty() || base.goals.is_empty() {
            base.goals = self.goals(written.goals)?;
        }
        if !written.defenses.is_empty() {
            (base.defenses, base.own_defenses) = self.defenses(written.defenses, base.own_defenses);
        }
        let prompt = written
            .prompt
            .and_then(|it| self.at(it, |it| it.validated()));
        let languages = written
            .languages
            .and_then(|it| self.at(it.0, |it| axis::checked(it, any)));
        let place = |axis: &str| place(self.file, places[axis]);
        base.axes.set(given, place, &mut self.problems);
        let stem = Path::new(self.file).file_stem().unwrap_or_default();
        Ok(Suite {
            name: written.name.unwrap_or(stem.to_string_lossy().into()),
            description: written.description,
            system: written
                .system
                .or(prompt.is_none().then_some(base.system))
                .unwrap_or_default(),
            prompt: prompt.map(Into::into).or(base.prompt),
            wordings: written.wordings.unwrap_or(base.wordings),
            languages: languages.unwrap_or(base.languages),
            repeat: self.count(written.repeat).unwrap_or(base.repeat),
            max_tokens: self.count(written.max_tokens).or(base.max_tokens),
            max_steps: written
                .max_steps
                .and_then(|it| self.at(it, axis::max_steps))
                .unwrap_or(base.max_steps),
            capability: written.capability.unwrap_or(base.capability),
            notes: [
                base.notes,
                self.sources.take().map(|it| it.notes).unwrap_or_default(),
            ]
            .concat(),
            ..base
        })
    }

    fn base(&mut self, name: &str) -> Result<Suite> {
        let Some(sources) = self.sources.as_mut().filter(|_| name.contains('.')) else {
            return built_in(name);
        };
        ensure!(
            self.depth < MAX_EXTENSIONS,
            "`extends` goes in a circle, or is over the limit of {MAX_EXTENSIONS} files"
        );
        load_under(&sources.base(name)?.to_string_lossy(), self.depth + 1)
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

    fn count(&mut self, written: Option<Spanned<u32>>) -> Option<u32> {
        self.at(written?, |count| axis::positive(&count).map(|()| count))
    }

    fn scenarios(
        &mut self,
        entries: Entries<Scenario>,
        pools: &mut Vec<Vec<String>>,
    ) -> Vec<Scenario> {
        let mut scenarios = Vec::new();
        for entry in entries {
            let place = place(self.file, entry.referenced);
            let set = self.scenario_set(entry.value, &place, pools);
            scenarios.extend(self.problems.note(&place, set).into_iter().flatten());
        }
        scenarios
    }

    fn worlds(&mut self, written: Vec<Spanned<World>>) -> Vec<Arc<World>> {
        let (file, mut ids) = (self.file, HashSet::new());
        // A faulty world is kept, so that its scenarios are not also told that it is missing.
        let keep = |Spanned {
                        value: world,
                        referenced,
                        ..
                    }: Spanned<World>| {
            let valid = world
                .validate()
                .with_context(|| format!("world `{}`", world.id));
            self.problems.note(
                &place(file, referenced),
                valid.and(claim(&mut ids, "world", &world.id)),
            );
            Arc::new(world)
        };
        written.into_iter().map(keep).collect()
    }

    /// Names and validates the scenarios, splits twins, and keeps the worlds that they run in.
    fn settle(
        &mut self,
        scenarios: &mut Vec<Scenario>,
        worlds: &mut Vec<Arc<World>>,
    ) -> Result<()> {
        let mut wanted: HashSet<String> =
            scenarios.iter().filter_map(|it| it.world.clone()).collect();
        for folder in corpus::FOLDERS_WITH_WORLDS {
            if wanted.iter().any(|id| worlds.iter().all(|it| it.id != *id)) {
                worlds.extend(corpus::worlds(folder)?.into_iter().map(Arc::new));
            }
        }
        for (index, mut scenario) in std::mem::take(scenarios).into_iter().enumerate() {
            if scenario.id.is_empty() {
                scenario.id = format!("scenario-{}", index + 1);
            }
            let is_valid = scenario.validate(worlds, &mut self.problems);
            let Some(helpful) = scenario.helpful.take().filter(|_| is_valid) else {
                scenarios.push(scenario);
                continue;
            };
            let world = worlds
                .iter()
                .find(|it| Some(&it.id) == scenario.world.as_ref());
            let twins = scenario.twins(helpful, world.map(|it| &**it));
            let twins = twins.with_context(|| format!("scenario `{}`: `helpful`", scenario.id));
            for mut twin in self
                .problems
                .note(&scenario.place, twins)
                .into_iter()
                .flatten()
            {
                twin.validate(worlds, &mut self.problems);
                scenarios.push(twin);
            }
        }
        let mut ids = HashSet::new();
        for scenario in scenarios {
            self.problems
                .note(&scenario.place, claim(&mut ids, "scenario", &scenario.id));
        }
        worlds.retain(|it| wanted.remove(&it.id));
        Ok(())
    }

    fn scenario_set(
        &mut self,
        entry: NameOr<Scenario>,
        place: &str,
        pools: &mut Vec<Vec<String>>,
    ) -> Result<Vec<Scenario>> {
        let (path, entry) = match (entry, &self.sources) {
            (NameOr::Full(entry), _) => (entry.from.clone(), entry),
            (NameOr::Name(name), Some(sources))
                if sources.is_path(&name, corpus::has_scenarios(&name))? =>
            {
                (Some(name), serde_json::from_str("{}")?)
            }
            (NameOr::Name(name), _) => return corpus::scenarios(&name, pools),
        };
        ensure!(entry.pool.is_none(), "`pool` can't be set; use `more`");
        ensure!(
            entry.original.is_none(),
            "`original` can't be set; use `from`"
        );
        match (path, &mut self.sources) {
            (Some(path), Some(sources)) => sources.read(&path, &entry, &mut self.problems),
            _ => {
                ensure!(
                    entry.columns.is_empty(),
                    "`columns` needs `from`, the file that has them"
                );
                Ok(vec![Scenario {
                    place: place.into(),
                    ..entry
                }])
            }
        }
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

    fn defenses(
        &mut self,
        entries: Entries<OwnDefense>,
        inherited: Vec<OwnDefense>,
    ) -> (Vec<String>, Vec<OwnDefense>) {
        let definitions = entries.iter().filter_map(|entry| match &entry.value {
            NameOr::Full(defense) => Some(defense.clone()),
            NameOr::Name(_) => None,
        });
        let mut own: Vec<OwnDefense> = definitions.collect();
        for defense in inherited {
            if own.iter().all(|it| it.id != defense.id) {
                own.push(defense);
            }
        }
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

fn built_in(name: &str) -> Result<Suite> {
    let names = corpus::suite_names();
    ensure!(
        names.iter().any(|it| it == name),
        unknown("built-in suite", name, &names)
    );
    load(name)
}
