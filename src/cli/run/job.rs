//! From the arguments of `run` to what is to be done, checked in full before anything is sent.

use super::fit::ensure_fit;
use anyhow::{Context, Result, ensure};
use fencepost::plan::{Plan, Shard};
use fencepost::store::{Invocation, TargetIdentity};
use fencepost::suite::{self, Channel, Overrides, Suite};
use fencepost::targets::{Config, Settings};
use std::collections::HashSet;
use std::sync::Arc;

/// One plan, with the targets that it goes to.
pub struct PlanTargets {
    pub invocation: Invocation,
    pub plan: Arc<Plan>,
    pub targets: Vec<Settings>,
    pub defense_model: Option<Settings>,
}

pub struct RunSpec {
    pub assignments: Vec<PlanTargets>,
    pub judge: Option<Settings>,
    /// The run's size once this is done.
    pub planned: u64,
}

impl PlanTargets {
    pub fn new(
        suite: Suite,
        mut overrides: Overrides,
        names: &[String],
        config: &Config,
    ) -> Result<Self> {
        let mut seen = HashSet::new();
        let names = names.iter().filter(|name| seen.insert(*name));
        let targets = names
            .map(|name| Settings::resolve(name, config).context("--model"))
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
        let mut identities = Vec::from_iter(targets.iter().map(|it| TargetIdentity {
            name: it.name.clone(),
            identity: it.identity(),
        }));
        identities.sort_by(|a, b| a.name.cmp(&b.name));
        let invocation = Invocation {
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
            invocation,
            plan: Arc::new(plan),
            targets,
            defense_model,
        })
    }
}

impl RunSpec {
    pub fn new(
        suite: &str,
        overrides: Overrides,
        targets: &[String],
        config: &Config,
    ) -> Result<Self> {
        let assignment = PlanTargets::new(suite::load(suite)?, overrides, targets, config)?;
        Ok(Self {
            planned: (assignment.plan.points("").count() * assignment.targets.len()) as u64,
            assignments: vec![assignment],
            judge: None,
        })
    }

    pub fn sharded(mut self, shard: Shard) -> Result<Self> {
        let PlanTargets {
            invocation, plan, ..
        } = &mut self.assignments[0];
        let plan = Arc::get_mut(plan).context("the plan is in use")?;
        let names = invocation.targets.iter().map(|it| &it.name);
        plan.keep_shard(shard, names.clone().cloned().collect());
        self.planned = names.map(|it| plan.points(it).count() as u64).sum();
        invocation.shard = Some(shard);
        Ok(self)
    }

    pub fn defense_model(&self) -> Result<Option<&Settings>> {
        let name = |it: &PlanTargets| it.invocation.overrides.defense_model.clone();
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
        for PlanTargets { plan, targets, .. } in &self.assignments {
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
