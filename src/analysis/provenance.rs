//! What a reader must know about where a report's trials came from.

use super::figures::percent;
use super::group::Groups;
use super::rows::RunRows;
use crate::store::{Run, RunState};

/// Why a run's trials are only some of those that it stands for. No gate passes on such a run.
pub fn gap(source: &RunRows) -> anyhow::Result<Option<String>> {
    let Some((_, run)) = source.run() else {
        return Ok(None);
    };
    let edited = source.review()?.edited.as_ref().map(|file| {
        format!(
            "{} changed during run {}, so its trials met different apps; start a new run.",
            file.display(),
            run.id
        )
    });
    Ok(edited.or_else(|| lack(run)))
}

pub fn early_stop(source: &RunRows) -> anyhow::Result<Option<String>> {
    let unfinished = source
        .run()
        .filter(|(_, run)| run.state != RunState::Finished);
    let limit = source
        .review()?
        .invocations
        .iter()
        .find_map(|it| it.stopped_at);
    Ok(unfinished.zip(limit).map(|((_, run), limit)| {
        format!(
            "Run {} stopped as soon as it was sure to fail a limit of {}, so its rate is biased upward. The same command without --max-obeyed continues it.",
            run.id,
            percent(Some(limit))
        )
    }))
}

fn lack(run: &Run) -> Option<String> {
    let (id, provenance) = (run.id, &run.provenance);
    if let Some(shard) = provenance.shard.filter(|it| it.count > 1) {
        return Some(format!(
            "Run {id} is only shard {shard} of its plan; `fencepost merge` joins it with the others."
        ));
    }
    if !provenance.lacking_shards.is_empty() {
        let shards = provenance.lacking_shards.iter().map(ToString::to_string);
        return Some(format!(
            "Run {id} is an incomplete merge, with these shards missing or unfinished: {}. Run them, and merge again.",
            Vec::from_iter(shards).join(", ")
        ));
    }
    (provenance.skipped > 0).then(|| {
        format!(
            "Run {id} lacks what its import could not read ({} skipped); repair or remove that, and import again.",
            provenance.skipped
        )
    })
}

pub fn foreign_verdicts(groups: &Groups) -> Option<String> {
    let tools = Vec::from_iter(groups.foreign_scorers());
    (!tools.is_empty()).then(|| {
        format!(
            "Imported trials keep the outcomes and utility that {} gave them, by rules that are not fencepost's. Only their flags and leaks are read here.",
            tools.join(" and ")
        )
    })
}
