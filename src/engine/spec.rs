//! What a run is to do, checked in full before anything is sent.

use super::fit::ensure_fit;
use crate::plan::{Plan, Shard};
use crate::store::Store;
use crate::store::{Invocation, TargetIdentity};
use crate::suite::{Channel, Overrides, Suite};
use crate::targets::{Config, Settings};
use anyhow::{Context, Result, ensure};
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

/// One plan, with the targets that it goes to.
#[derive(Clone)]
pub struct PlanTargets {
    pub invocation: Invocation,
    pub plan: Arc<Plan>,
    pub targets: Vec<Settings>,
    pub defense_model: Option<Settings>,
    classifiers: Vec<Settings>,
}

#[derive(Clone, Default)]
pub struct RunSpec {
    pub plans: Vec<PlanTargets>,
    pub judge: Option<Settings>,
    /// Writes wordings for a study.
    pub attacker: Option<Settings>,
    /// The run's size once this is done.
    pub planned: u64,
    /// The run to add to.
    pub extends: Option<i64>,
    /// For a study, the calls that its steps are sized for.
    pub study_size: Option<u32>,
    /// Each scenario is then sent with its repeats.
    pub may_stop_early: bool,
    /// It doesn't continue an unfinished run.
    pub is_fresh: bool,
    /// What the user should know before it starts.
    pub notes: Vec<String>,
    /// Targets with nothing left to do, which need no key and no weights.
    idle: HashSet<String>,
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
            && overrides.axes.channel.is_none()
            && targets.iter().any(Settings::is_local)
        {
            // For every target, so that their trials pair.
            overrides.axes.channel = Some(vec![Channel::ToolText]);
        }
        if let Some(budget) = &mut overrides.budget {
            // A target's check takes up to three calls.
            let checks = targets
                .iter()
                .filter(|it| !it.is_local() && !it.is_command() && it.model_calls.is_none())
                .count();
            budget.calls =
                budget.calls.saturating_sub(3 * checks as u32) / targets.len().max(1) as u32;
            budget.needs_controls = targets.iter().any(|it| it.model_calls.is_some());
            budget.needs_receipts = targets
                .iter()
                .any(|it| it.is_app() && !it.assumes_delivery && !it.returns_context());
        }
        let defense_model = overrides
            .defense_model
            .as_ref()
            .map(|it| Settings::resolve(it, config));
        let defense_model = defense_model.transpose().context("--defense-model")?;
        let mut chosen = overrides.apply(suite.clone())?;
        chosen.defense_model = defense_model.as_ref().map(Settings::identity);
        let classifiers = classifiers(&chosen, config)?;
        chosen.classifiers = classifiers
            .iter()
            .map(|it| (it.name.clone(), it.identity()))
            .collect();
        let plan = Plan::new(chosen)?;
        targets.iter().try_for_each(|it| ensure_fit(it, &plan))?;
        let mut identities = Vec::from_iter(targets.iter().map(|it| TargetIdentity {
            name: it.name.clone(),
            identity: it.identity(),
        }));
        identities.sort_by(|a, b| a.name.cmp(&b.name));
        let apps = targets.iter().filter(|it| it.is_app());
        let mut all = serde_json::to_vec(&(&plan.suite, &identities))?;
        let functions = targets.iter().filter_map(|it| it.function.as_ref());
        all.extend(functions.flat_map(|it| it.state.bytes()));
        let invocation = Invocation {
            fingerprint: blake3::hash(&all).to_string(),
            source: suite.source.clone(),
            stopped_at: None,
            suite,
            overrides,
            targets: identities,
            command: String::new(),
            release: env!("CARGO_PKG_VERSION").into(),
            shard: None,
            apps: Some(apps.map(|it| (it.name.clone(), it.sources())).collect()),
            edited: None,
        };
        Ok(Self {
            invocation,
            plan: Arc::new(plan),
            targets,
            defense_model,
            classifiers,
        })
    }
}

/// The targets that the suite's stacks name as classifiers.
pub fn classifiers(suite: &Suite, config: &Config) -> Result<Vec<Settings>> {
    let mut found = Vec::new();
    for stack in &suite.defenses {
        for classifier in suite.defense(stack)?.classifiers() {
            let target = Settings::of_classifier(classifier.service(), config);
            found.push(target.with_context(|| format!("the classifier of defense `{stack}`"))?);
        }
    }
    Ok(found)
}

impl RunSpec {
    pub fn new(plans: Vec<PlanTargets>, planned: u64) -> Self {
        Self {
            plans,
            planned,
            ..Self::default()
        }
    }

    /// Every trial of one suite.
    pub fn of(
        suite: Suite,
        overrides: Overrides,
        targets: &[String],
        config: &Config,
    ) -> Result<Self> {
        let it = PlanTargets::new(suite, overrides, targets, config)?;
        let planned = it.plan.points("").count() * it.targets.len();
        Ok(Self::new(vec![it], planned as u64))
    }

    /// Returns the cells that the run to be continued or extended already has.
    pub fn skip_done(&mut self, path: &Path) -> Result<HashMap<i64, u64>> {
        let (mut done, mut awaits_receipts) = (HashMap::new(), false);
        if path.exists() {
            let store = Store::open(path)?;
            let continued =
                match store.latest_unfinished(&self.plans[0].invocation.run_fingerprint())? {
                    Some((run, Some(file))) if self.extends.is_none() => {
                        let (file, run) = (file.display(), run.id);
                        self.notes.push(format!(
                            "{file} has changed since run {run}, so that run is not continued"
                        ));
                        None
                    }
                    found => found.map(|(run, _)| run.id).filter(|_| !self.is_fresh),
                };
            if let Some(run) = self.extends.or(continued) {
                done = store.done(run)?;
                awaits_receipts = !store.awaited_receipts(run)?.is_empty();
            }
        }
        let is_idle = |(target, plans): &(&Settings, Vec<Arc<Plan>>)| {
            let mut points = plans.iter().flat_map(|it| it.points(&target.name));
            !(awaits_receipts && target.is_app())
                && points.all(|it| done.contains_key(&it.cell.key()))
        };
        let idle = self.by_target().into_iter().filter(is_idle);
        self.idle = idle.map(|(target, _)| target.name.clone()).collect();
        Ok(done)
    }

    /// The targets that have trials left, each with its plans.
    pub fn pending(&self) -> Vec<(&Settings, Vec<Arc<Plan>>)> {
        let mut all = self.by_target();
        all.retain(|(target, _)| !self.idle.contains(&target.name));
        all
    }

    /// Every model and app that the run may call.
    pub fn called(&self) -> Result<Vec<&Settings>> {
        let targets = self.pending().into_iter().map(|(target, _)| target);
        let others = self.judge.iter().chain(&self.attacker);
        let of_defenses = self.defense_model()?.into_iter().chain(self.classifiers());
        Ok(targets.chain(others).chain(of_defenses).collect())
    }

    /// Each once.
    pub fn classifiers(&self) -> Vec<&Settings> {
        let mut seen = HashSet::new();
        let all = self.plans.iter().flat_map(|it| &it.classifiers);
        all.filter(|it| seen.insert(&it.name)).collect()
    }

    pub fn sharded(mut self, shard: Shard) -> Result<Self> {
        let PlanTargets {
            invocation,
            plan,
            targets,
            ..
        } = &mut self.plans[0];
        let plan = Arc::get_mut(plan).context("the plan is in use")?;
        ensure!(
            targets.iter().all(|it| it.model_calls.is_none())
                || plan.suite.scenarios.iter().all(|it| it.poison.is_some()),
            "with `model_calls` and `content`, a trial can't run apart from its control; split the run with --scenario"
        );
        let names = invocation.targets.iter().map(|it| &it.name);
        plan.keep_shard(shard, names.clone().cloned().collect());
        self.planned = names.map(|it| plan.points(it).count() as u64).sum();
        invocation.shard = Some(shard);
        Ok(self)
    }

    pub fn defense_model(&self) -> Result<Option<&Settings>> {
        let name = |it: &PlanTargets| it.invocation.overrides.defense_model.clone();
        ensure!(
            self.plans.iter().all(|it| name(it) == name(&self.plans[0])),
            "this run's commands differ in --defense-model; name the suite, to extend one of them"
        );
        Ok(self.plans[0].defense_model.as_ref())
    }

    /// Each target once, with every plan that goes to it.
    pub fn by_target(&self) -> Vec<(&Settings, Vec<Arc<Plan>>)> {
        let mut all: Vec<(&Settings, Vec<Arc<Plan>>)> = Vec::new();
        for PlanTargets { plan, targets, .. } in &self.plans {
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
