//! The `run` command.

mod arguments;
mod conclusion;
pub mod early_stop;
mod save_files;

pub use arguments::{Arguments, Given};
pub use conclusion::summary_of;

use super::host::{host, unfinished};
use super::{Exit, print, say, unless_closed_pipe};
use crate::analysis::{Criteria, Decision, EarlyFail, RunRows, gate, size_note};
use crate::engine::{Ended, RunSpec};
use crate::render::{dry_run, gate_blocks, terminal};
use crate::scan::real_tools_note;
use crate::store::RunState;
use crate::{score, suite};
use anyhow::Result;
use conclusion::conclude;
use std::collections::HashMap;
use std::path::Path;

pub struct Prepared {
    pub spec: RunSpec,
    /// The cells that its run already has.
    pub done: HashMap<i64, u64>,
    pub early: Option<EarlyFail>,
}

/// What the arguments ask for, checked in full.
pub fn prepare(
    arguments: &Arguments,
    given: Given,
    path: &Path,
    say: impl Fn(&str),
) -> Result<Prepared> {
    // This thread is about to read the scenarios, and needs these only afterward.
    std::thread::spawn(|| {
        suite::prepare();
        score::prepare();
    });
    let mut spec = arguments.spec(given, path)?;
    let early = early_stop::prepare(&mut spec, arguments.max_obeyed, path)?;
    let done = spec.skip_done(path)?;
    arguments.limits().ensure_priced(&spec.called()?)?;
    let cautions = spec.plans.iter().flat_map(|it| it.plan.cautions());
    for caution in cautions
        .chain(spec.notes.clone())
        .chain(real_tools_note(&spec, path, &done)?)
        .chain(size_note(&spec.plans[0].plan))
    {
        say(&format!("note: {caution}"));
    }
    if arguments.dry_run {
        for target in spec.called()? {
            let notes = target.notes()?;
            notes
                .iter()
                .for_each(|it| say(&format!("{}: {it}", target.name)));
        }
        if let Some(folder) = &arguments.save_files {
            save_files::save(&spec.plans[0].plan, folder)?;
        } else if spec.plans[0].plan.sends_files() {
            say("note: --save-files DIR writes the files that would be sent");
        }
    }
    Ok(Prepared { spec, done, early })
}

pub fn run(arguments: Arguments, path: &Path) -> Result<Exit> {
    let arguments = arguments.with_suite_found();
    let Prepared { spec, done, early } = prepare(&arguments, Given::default(), path, say)?;
    if arguments.dry_run {
        return print(&dry_run(&spec, &done)?).map(|()| Exit::Done);
    }
    drop(done);

    let host = host(path, arguments.limits(), "")?;
    let Some(Ended { store, run, result }) = early_stop::send(&spec, &host, early)? else {
        return Ok(Exit::Interrupted);
    };
    if let Err(error) = &result {
        say(&format!(
            "error: {error:#}\nIf the disk is full, free some space. No stored trial is lost."
        ));
    }
    let exit = match run.state {
        // Even after Ctrl-C: a script that saw 130 would repeat the command, and pay for a new run.
        RunState::Finished => Exit::Done,
        _ => unfinished(&host),
    };
    let mut is_unscored = false;
    let concluded = unless_closed_pipe(conclude(
        &arguments,
        &store,
        run.clone(),
        path,
        &mut is_unscored,
    ));
    match concluded {
        Err(error) if result.is_ok() => Err(error),
        _ if arguments.max_obeyed.is_some() && !matches!(exit, Exit::Interrupted) => {
            let criteria = Criteria {
                max_obeyed: arguments.max_obeyed,
                ..Criteria::default()
            };
            let is_finished = run.state == RunState::Finished;
            let mut gate = gate(&RunRows::stored(&store, run), criteria)?;
            if gate.decision == Decision::Pass && !is_finished {
                gate.decision = Decision::Inconclusive;
                gate.notes.push("The trials so far are within the limit, but this command passes only a finished run.".into());
            }
            unless_closed_pipe(print(&format!("\n{}", terminal(&gate_blocks(&gate)))))?;
            Ok(gate.decision.into())
        }
        _ if is_unscored && matches!(exit, Exit::Done) => Ok(Exit::Incomplete),
        _ => Ok(exit),
    }
}
