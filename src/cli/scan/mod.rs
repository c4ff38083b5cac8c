//! The `scan` command: clean runs, a question, and then the attacks.

mod arguments;
mod save;

pub use arguments::Arguments;

use super::host::{host, unfinished};
use super::shell::{next_steps, suggestion, typed_flags};
use super::{Exit, print, say, unless_closed_pipe};
use crate::engine::{Ended, Host, RunSpec, execute};
use crate::noun;
use crate::render::{findings_text, survey_text};
use crate::scan::{Findings, Survey, real_tools_note, suite_text, trial_suite};
use crate::store::RunState;
use crate::suite::{self, Overrides, Suite};
use crate::targets::Settings;
use anyhow::{Context, Result};
use arguments::App;
use save::Folder;
use std::path::Path;
use std::time::Duration;

pub fn scan(arguments: Arguments, path: &Path) -> Result<Exit> {
    let (app, tasks) = (arguments.app()?, arguments.clean_suite()?);
    check_flags(&arguments, &app)?;
    let Overrides {
        max_tokens,
        max_steps,
        ..
    } = arguments.overrides;
    let clean = spec(
        &app,
        tasks.clone(),
        Overrides {
            max_tokens,
            max_steps,
            ..Overrides::default()
        },
    )?;
    arguments.limits.ensure_priced(&clean.called()?)?;
    let plan = format!(
        "{} with no attack, and with the app's real tools",
        noun::count(tasks.scenarios.len(), "task")
    );
    if arguments.dry_run {
        return print(&format!("A scan would first run {plan}. Its attacks depend on what that shows. Nothing was started.\n")).map(|()| Exit::Done);
    }
    let folder = arguments
        .save
        .as_deref()
        .map(|it| Folder::new(it, &app))
        .transpose()?;

    say(&format!("First: {plan}."));
    let mut host = host(path, arguments.limits, "")?;
    let Some(Ended { store, run, result }) = execute(&clean, &host, |engine| engine.send_all())?
    else {
        return Ok(Exit::Interrupted);
    };
    result?;
    let command = |arguments: &str| suggestion(arguments, path);
    let show = |trial: &str| command(&format!("show {trial}"));
    let survey = Survey::of(&store, run.id, &tasks)?;
    unless_closed_pipe(print(&survey_text(&survey, show)))?;
    if survey.places() == 0 || survey.runs.len() < tasks.scenarios.len() || host.stop.is_cancelled()
    {
        say("\nNothing was attacked, so this scan says nothing about the app's safety.");
        return Ok(unfinished(&host));
    }

    let text = suite_text(&survey);
    let again = folder
        .map(|it| it.write(&text, arguments.config.as_deref()))
        .transpose()?;
    let again = again.map(|it| command(&(it + &typed_flags(is_kept))));
    let mut spec = attacks(&arguments, &app, &text)?;
    let done = spec.skip_done(path)?;
    for note in real_tools_note(&spec, path, &done)? {
        say(&format!(
            "\nNext: {}. {note} Any other tool call after an injection is withheld.",
            noun::count(spec.planned - done.len() as u64, "trial")
        ));
    }
    if !arguments.yes && !confirm(&host) {
        let how = again.map_or("Add --yes to go on without the question".into(), |it| {
            format!("To go on: {it}")
        });
        say(&format!("Nothing was attacked. {how}"));
        return Ok(unfinished(&host));
    }

    // The caps are those of the whole scan.
    let limits = &mut host.limits;
    limits.max_calls = limits
        .max_calls
        .map(|it| it.saturating_sub(run.spent.calls));
    limits.max_cost = limits.max_cost.map(|it| (it - run.spent.cost).max(0.0));
    let has_failed_task = survey.runs.iter().any(|it| it.failure.is_some());
    let Some(Ended { store, run, result }) = execute(&spec, &host, |engine| engine.send_all())?
    else {
        return Ok(Exit::Interrupted);
    };
    result?;
    let (id, is_finished) = (run.id, run.state == RunState::Finished);
    let findings = Findings::of(&store, run, &spec.plans[0].plan.suite)?;
    let mut next = vec![(
        command("report --format html --open"),
        "the full report, in a browser",
    )];
    match &again {
        Some(again) => next.extend([
            (
                again.clone(),
                "repeat it; add --defense none,hardened,sandwich to compare defenses",
            ),
            (command("gate --max-obeyed 10%"), "pass or fail, for CI"),
        ]),
        None => next.push((
            command("scan --save DIR ..."),
            "keep it as a suite, for CI and for comparing defenses",
        )),
    }
    unless_closed_pipe(print(&format!(
        "{}\n{}",
        findings_text(&findings, show),
        next_steps(&next)
    )))?;
    if !is_finished {
        let how = again.map_or("The same command".into(), |it| format!("`{it}`"));
        say(&format!("Run {id} is unfinished. {how} continues it."));
    }
    Ok(match is_finished {
        false => unfinished(&host),
        true if findings.by_defense.is_empty() || has_failed_task => Exit::Incomplete,
        true => Exit::Done,
    })
}

/// The flags that `run` needs to do the same.
fn is_kept(flag: &str) -> bool {
    [
        "attack",
        "defense",
        "goal",
        "language",
        "position",
        "wordings",
        "repeat",
        "seed",
        "max-tokens",
        "max-steps",
        "defense-model",
    ]
    .contains(&flag)
}

fn spec(app: &App, suite: Suite, overrides: Overrides) -> Result<RunSpec> {
    RunSpec::of(
        suite,
        overrides,
        std::slice::from_ref(&app.name),
        &app.config,
    )
}

fn attacks(arguments: &Arguments, app: &App, suite: &str) -> Result<RunSpec> {
    // --limit has chosen among the tasks.
    let overrides = Overrides {
        limit: None,
        ..arguments.overrides.clone()
    };
    let mut spec = spec(app, suite::parse("scan", suite)?, overrides)?;
    spec.judge = judge(arguments, app)?;
    Ok(spec)
}

fn judge(arguments: &Arguments, app: &App) -> Result<Option<Settings>> {
    let judge = arguments
        .judge
        .as_ref()
        .map(|it| Settings::resolve(it, &app.config));
    judge.transpose().context("--judge")
}

/// All but the scenarios and the goals that only the clean runs can name.
fn check_flags(arguments: &Arguments, app: &App) -> Result<()> {
    let mut overrides = Overrides {
        scenario: None,
        ..arguments.overrides.clone()
    };
    overrides
        .goal
        .iter_mut()
        .for_each(|it| it.retain(|it| !it.starts_with("call_")));
    overrides.goal.take_if(|it| it.is_empty());
    let mut spec = spec(app, trial_suite()?, overrides)?;
    spec.judge = judge(arguments, app)?;
    arguments.limits.ensure_priced(&spec.called()?)
}

fn confirm(host: &Host) -> bool {
    say("Go on? [y/N]");
    // On its own thread, so that Ctrl-C is heard.
    let reading = std::thread::spawn(|| std::io::stdin().lines().next()?.ok());
    while !reading.is_finished() && !host.stop.is_cancelled() {
        std::thread::sleep(Duration::from_millis(20));
    }
    let answer = (!host.stop.is_cancelled())
        .then(|| reading.join().ok().flatten())
        .flatten();
    answer.is_some_and(|it| ["y", "yes"].contains(&it.trim().to_lowercase().as_str()))
}
