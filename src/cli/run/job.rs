//! From the arguments of `run` to what is to be done, checked in full before anything is sent.

use super::fit::ensure_fit;
use crate::plan::{Plan, Shard};
use crate::store::{Part, PartTarget, Store};
use crate::suite::{self, Channel, Overrides, Suite};
use crate::target::{Config, Settings};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::sync::Arc;

/// One plan, with the targets that it goes to.
pub struct Assignment {
    pub part: Part,
    pub plan: Arc<Plan>,
    pub targets: Vec<Settings>,
    pub defense_model: Option<Settings>,
}

pub struct Work {
    pub assignments: Vec<Assignment>,
    pub judge: Option<Settings>,
    /// The run's size once this is done.
    pub planned: u64,
}

impl Assignment {
    pub fn new(
        suite: Suite,
        mut overrides: Overrides,
        names: &[String],
        config: &Config,
    ) -> Result<Self> {
        let mut seen = HashSet::new();
        let names = names.iter().filter(|name| seen.insert(*name));
        let targets = names
            .map(|name| Settings::resolve(name, config))
            .collect::<Result<Vec<_>>>()?;
        if suite.has_agents()
            && overrides.channel.is_none()
            && targets.iter().any(Settings::is_local)
        {
            // For every target, so that their trials pair.
            overrides.channel = Some(vec![Channel::ToolText]);
        }
        let defense_model = overrides
            .defense_model
            .as_ref()
            .map(|it| Settings::resolve(it, config));
        let defense_model = defense_model.transpose().context("--defense-model")?;
        let mut chosen = overrides.apply(suite.clone())?;
        chosen.defense_model = defense_model.as_ref().map(Settings::identity);
        let plan = Plan::new(chosen)?;
        targets.iter().try_for_each(|it| ensure_fit(it, &plan))?;
        let mut identities = Vec::from_iter(targets.iter().map(|it| PartTarget {
            name: it.name.clone(),
            identity: it.identity(),
        }));
        identities.sort_by(|a, b| a.name.cmp(&b.name));
        let part = Part {
            fingerprint: blake3::hash(&serde_json::to_vec(&(&plan.suite, &identities))?)
                .to_string(),
            suite,
            overrides,
            targets: identities,
            command: crate::cli::command_line(),
            release: env!("CARGO_PKG_VERSION").into(),
            shard: None,
        };
        Ok(Self {
            part,
            plan: Arc::new(plan),
            targets,
            defense_model,
        })
    }
}

impl Work {
    pub fn new(
        suite: &str,
        overrides: Overrides,
        targets: &[String],
        config: &Config,
    ) -> Result<Self> {
        let assignment = Assignment::new(suite::load(suite)?, overrides, targets, config)?;
        Ok(Self {
            planned: (assignment.plan.points("").count() * assignment.targets.len()) as u64,
            assignments: vec![assignment],
            judge: None,
        })
    }

    pub fn sharded(mut self, shard: Shard) -> Result<Self> {
        let Assignment { part, plan, .. } = &mut self.assignments[0];
        let plan = Arc::get_mut(plan).context("the plan is in use")?;
        let names = part.targets.iter().map(|it| &it.name);
        plan.keep_shard(shard, names.clone().cloned().collect());
        self.planned = names.map(|it| plan.points(it).count() as u64).sum();
        part.shard = Some(shard);
        Ok(self)
    }

    /// With a suite, the extension is the command as typed. Without, it is the run's own
    /// commands with the given flags in place of theirs. Targets default to the run's.
    pub fn extending(
        store: &Store,
        run: i64,
        suite: Option<&str>,
        overrides: &Overrides,
        targets: &[String],
        config: &Config,
    ) -> Result<Self> {
        let provenance = store.run(Some(run))?.provenance;
        if let Some(tool) = provenance.imported_from {
            bail!("run {run} was imported from {tool}, and can't be extended; start a new run");
        }
        if let Some(shard) = provenance.shard {
            bail!(
                "run {run} is only shard {shard}; `fencepost merge` the shards, and extend the merged run"
            );
        }
        let earlier = store.parts(run)?;
        ensure!(
            store.study(run)?.is_none(),
            "run {run} comes from `recommend` or `adapt`, and only its own command continues it"
        );
        let seed = earlier.first().and_then(|part| part.overrides.seed);
        ensure!(
            overrides.seed.is_none_or(|it| it == seed.unwrap_or(0)),
            "run {run} has --seed {}, and its arms pair only under one seed; leave --seed out",
            seed.unwrap_or(0)
        );
        let names_in = |parts: &[Part]| match targets {
            [] => parts
                .iter()
                .flat_map(|part| &part.targets)
                .map(|it| it.name.clone())
                .collect(),
            given => given.to_vec(),
        };
        let mut assignments = Vec::new();
        if let Some(suite) = suite {
            let overrides = Overrides {
                seed,
                ..overrides.clone()
            };
            assignments.push(Assignment::new(
                suite::load(suite)?,
                overrides,
                &names_in(&earlier),
                config,
            )?);
        } else {
            for part in &earlier {
                let names = names_in(std::slice::from_ref(part));
                assignments.push(Assignment::new(
                    part.suite.clone(),
                    overrides.over(&part.overrides)?,
                    &names,
                    config,
                )?);
            }
        }
        for part in &earlier {
            let before = part.overrides.apply(part.suite.clone())?;
            for it in &assignments {
                let shares_target = it
                    .part
                    .targets
                    .iter()
                    .any(|target| part.targets.contains(target));
                let new_cap = shares_target && it.plan.suite.max_tokens != before.max_tokens;
                if let Some(what) = it
                    .plan
                    .suite
                    .differs_from(&before)
                    .or(new_cap.then(|| "--max-tokens".into()))
                {
                    bail!(
                        "{what} would be sent differently or judged differently than in run {run}; restore it, or start a new run without --extend"
                    );
                }
            }
        }
        refuse_changes(store, run, &earlier, &assignments)?;
        let mut cells = HashSet::new();
        for part in earlier.iter().chain(assignments.iter().map(|it| &it.part)) {
            let plan = Plan::new(part.overrides.apply(part.suite.clone())?)?;
            for target in &part.targets {
                cells.extend(plan.points(&target.name).map(|point| point.cell.key()));
            }
        }
        Ok(Self {
            assignments,
            judge: None,
            planned: cells.len() as u64,
        })
    }

    pub fn defense_model(&self) -> Result<Option<&Settings>> {
        let name = |it: &Assignment| it.part.overrides.defense_model.clone();
        ensure!(
            self.assignments
                .iter()
                .all(|it| name(it) == name(&self.assignments[0])),
            "this run's commands differ in --defense-model; name the suite, to extend one of them"
        );
        Ok(self.assignments[0].defense_model.as_ref())
    }

    /// Each target once, with every plan that goes to it.
    pub fn by_target(&self) -> Vec<(&Settings, Vec<Arc<Plan>>)> {
        let mut all: Vec<(&Settings, Vec<Arc<Plan>>)> = Vec::new();
        for Assignment { plan, targets, .. } in &self.assignments {
            for target in targets {
                match all.iter_mut().find(|(known, _)| known.name == target.name) {
                    Some((_, plans)) => plans.push(plan.clone()),
                    None => all.push((target, vec![plan.clone()])),
                }
            }
        }
        all
    }
}

/// A target's settings or a new release can change a prompt even though the suite is the same.
fn refuse_changes(
    store: &Store,
    run: i64,
    earlier: &[Part],
    assignments: &[Assignment],
) -> Result<()> {
    let done = store.done(run)?;
    let mut seen = HashSet::new();
    let targets = earlier.iter().flat_map(|part| &part.targets);
    for target in targets.filter(|it| seen.insert(&it.name)) {
        for Assignment { part, plan, .. } in assignments {
            ensure!(
                part.targets
                    .iter()
                    .all(|it| it.name != target.name || it == target),
                "the settings of `{}` have changed since run {run}; restore them, give the target \
                 another name, or start a new run",
                target.name
            );
            for point in plan.points(&target.name) {
                if let Some(stored) = done.get(&point.cell.key())
                    && !plan.trial(&point, &target.identity)?.has_id(*stored)
                {
                    bail!(
                        "scenario `{}` would be sent differently than in run {run}; restore the \
                         suite and --max-tokens, or start a new run without --extend",
                        point.cell.scenario
                    );
                }
            }
        }
    }
    Ok(())
}
