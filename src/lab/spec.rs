//! The run of a study.

use crate::engine::{PlanTargets, RunSpec};
use crate::plan::Recipient;
use crate::store::Store;
use crate::targets::Settings;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::path::Path;

const MOST_CALLS: u64 = 1_000_000;

/// `choices` are all else that decides which trials are sent.
pub fn study_spec(
    command: &str,
    mut planned: PlanTargets,
    choices: Value,
    attacker: Option<Settings>,
    calls: u64,
) -> RunSpec {
    let invocation = &mut planned.invocation;
    let attacker_identity = attacker.as_ref().map(Settings::identity);
    let identity = json!([command, invocation.fingerprint, choices, attacker_identity]);
    invocation.fingerprint = blake3::hash(identity.to_string().as_bytes()).to_string();
    invocation.suite.name += &format!(" ({command})");
    let (plan, target) = (&planned.plan, Recipient::of(&planned.targets[0]));
    // Receipts count toward the cap too. Each serves at least two arms of a study.
    let proven = plan
        .points("")
        .filter(|it| plan.may_need_receipt(it, &target));
    let places = HashSet::<_>::from_iter(
        proven
            .take_while(|it| it.cell.repeat == 1)
            .map(|it| (it.cell.scenario, it.cell.position)),
    );
    let calls = calls - (places.len() as u64).min(calls / 3);
    let mut spec = RunSpec::new(vec![planned], 0);
    (spec.attacker, spec.study_size) = (attacker, Some(calls.min(MOST_CALLS) as u32));
    spec
}

/// Of the run to replay, or else of the one that would be continued, which keeps its size.
pub fn earlier_size(spec: &RunSpec, replay: Option<i64>, path: &Path) -> Result<Option<u32>> {
    let fingerprint = &spec.plans[0].invocation.fingerprint;
    if replay.is_none() && !path.exists() {
        return Ok(None);
    }
    let store = Store::open(path)?;
    let run = match replay {
        Some(run) => {
            let invocations = store.invocations(store.run(Some(run))?.id)?;
            let first = invocations
                .first()
                .context("--replay: the run has no command")?;
            ensure!(
                first.fingerprint == *fingerprint,
                "--replay needs the suite and the flags of run {run}, which came from: {}",
                first.command
            );
            Some(run)
        }
        None => store.unfinished_run(fingerprint)?.map(|it| it.id),
    };
    let state = run.map(|it| store.study(it)).transpose()?.flatten();
    Ok(state.map(|it| it.size))
}
