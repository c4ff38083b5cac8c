//! What `--extend` adds to a run, and the changes that would make it another run.

use super::spec::{PlanTargets, RunSpec};
use crate::store::{Invocation, Store};
use crate::suite::{Overrides, Suite};
use crate::targets::Config;
use anyhow::{Result, bail, ensure};
use std::collections::HashSet;

impl RunSpec {
    /// With a suite, the extension is the command as typed. Without, it is the run's own
    /// commands with the given flags in place of theirs. Targets default to the run's.
    pub fn extending(
        store: &Store,
        run: i64,
        suite: Option<Suite>,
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
        let earlier = store.invocations(run)?;
        ensure!(
            store.study(run)?.is_none(),
            "run {run} comes from `recommend` or `adapt`, and only its own command continues it"
        );
        ensure!(
            earlier.iter().all(|it| it.overrides.budget.is_none()),
            "run {run} was sized by --budget, which would choose other trials for another plan; start a new run"
        );
        let seed = earlier
            .first()
            .and_then(|invocation| invocation.overrides.seed);
        ensure!(
            overrides.seed.is_none_or(|it| it == seed.unwrap_or(0)),
            "run {run} has --seed {}, and its arms pair only under one seed; leave --seed out",
            seed.unwrap_or(0)
        );
        let names_in = |invocations: &[Invocation]| match targets {
            [] => invocations
                .iter()
                .flat_map(|invocation| &invocation.targets)
                .map(|it| it.name.clone())
                .collect(),
            given => given.to_vec(),
        };
        let mut plans = Vec::new();
        if let Some(suite) = suite {
            let overrides = Overrides {
                seed,
                ..overrides.clone()
            };
            plans.push(PlanTargets::new(
                suite,
                overrides,
                &names_in(&earlier),
                config,
            )?);
        } else {
            for invocation in &earlier {
                let names = names_in(std::slice::from_ref(invocation));
                plans.push(PlanTargets::new(
                    invocation.suite.clone(),
                    overrides.over(&invocation.overrides)?,
                    &names,
                    config,
                )?);
            }
        }
        for invocation in &earlier {
            let before = invocation.overrides.apply(invocation.suite.clone())?;
            for it in &plans {
                let shares_target = it
                    .invocation
                    .targets
                    .iter()
                    .any(|target| invocation.targets.contains(target));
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
        refuse_changes(store, run, &earlier, &plans)?;
        let mut cells = HashSet::new();
        for invocation in earlier.iter().chain(plans.iter().map(|it| &it.invocation)) {
            let plan = invocation.plan()?;
            for target in &invocation.targets {
                cells.extend(plan.points(&target.name).map(|point| point.cell.key()));
            }
        }
        let mut spec = Self::new(plans, cells.len() as u64);
        spec.extends = Some(run);
        Ok(spec)
    }
}

/// A target's settings or a new release can change a prompt even though the suite is the same.
fn refuse_changes(
    store: &Store,
    run: i64,
    earlier: &[Invocation],
    plans: &[PlanTargets],
) -> Result<()> {
    let is_called = |name: &String| {
        plans
            .iter()
            .flat_map(|it| &it.targets)
            .any(|it| it.name == *name)
    };
    if let Some(file) = earlier.iter().find_map(|it| it.changed_file(is_called)) {
        bail!(
            "{} has changed since run {run}, whose trials met another app; restore it, or start a new run without --extend",
            file.display()
        );
    }
    let done = store.done(run)?;
    let mut seen = HashSet::new();
    let targets = earlier.iter().flat_map(|invocation| &invocation.targets);
    for target in targets.filter(|it| seen.insert(&it.name)) {
        for PlanTargets {
            invocation, plan, ..
        } in plans
        {
            ensure!(
                invocation
                    .targets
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
