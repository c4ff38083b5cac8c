//! The command that sends one trial again.

use super::query::label;
use crate::plan::{Cell, LAB_STAGE};
use crate::quoting::quoted;
use crate::store::Invocation;
use crate::suite::{AXIS_TABLE, Wordings, suite_names};

/// Their values are files, which a run stores only as it read them.
const FILE_FLAGS: [&str; 2] = ["--config", "--prompt"];

fn words(invocation: &Invocation) -> Vec<String> {
    let typed = shlex::split(&invocation.command)
        .unwrap_or_default()
        .into_iter();
    Vec::from_iter(typed.flat_map(|word| {
        match word.split_once('=').filter(|_| word.starts_with("--")) {
            Some((flag, value)) => vec![flag.to_owned(), value.to_owned()],
            None => vec![word],
        }
    }))
}

fn value_of<'a>(words: &'a [String], flag: &str) -> Option<&'a str> {
    words
        .windows(2)
        .find(|it| it[0] == flag)
        .map(|it| it[1].as_str())
}

/// The suite as it was named, if that is known.
pub fn suite_source(invocation: &Invocation) -> Option<String> {
    let words = words(invocation);
    let is_suite = |it: &&String| {
        suite_names().contains(it)
            || [".yaml", ".yml", ".json"]
                .iter()
                .any(|end| it.ends_with(end))
    };
    let typed = words
        .windows(2)
        .filter(|it| !FILE_FLAGS.contains(&it[0].as_str()))
        .map(|it| &it[1])
        .find(is_suite);
    let is_scan = words.get(1).is_some_and(|it| it == "scan");
    invocation
        .source
        .clone()
        .or(typed.filter(|_| !is_scan).cloned())
}

pub fn config_file(invocation: &Invocation) -> String {
    value_of(&words(invocation), "--config")
        .unwrap_or("fencepost.yaml")
        .into()
}

pub fn reproduce(invocations: &[Invocation], cell: &Cell, trial: &str) -> String {
    let has_it = |it: &&Invocation| {
        it.targets.iter().any(|it| it.name == cell.model)
            && it.suite.scenarios.iter().any(|it| it.id == cell.scenario)
    };
    // An import's prompts were another tool's, and an adaptive attack is in no suite.
    let is_replayable = |it: &&Invocation| {
        it.overrides.apply(it.suite.clone()).is_ok() && !cell.tags.contains_key(LAB_STAGE)
    };
    let Some(invocation) = invocations.iter().find(has_it).filter(is_replayable) else {
        return format!("fencepost show {trial}");
    };
    let flags = flags(invocation, cell);
    if let Some(call) = invocation.command.strip_prefix("fencepost.run(") {
        let keywords = flags.iter().map(|(flag, it)| format!(", {flag}={it:?}"));
        let (suite, _) = call.split_once(", [").unwrap_or_default();
        return format!(
            "fencepost.run({suite}, target{})",
            String::from_iter(keywords)
        );
    }
    let Some(suite) = suite_source(invocation).or_else(|| suite_source(&invocations[0])) else {
        return invocation.command.clone();
    };
    let flags = flags.iter().map(|(flag, value)| {
        let joint = if value.starts_with('-') { '=' } else { ' ' };
        format!(" --{}{joint}{}", flag.replace('_', "-"), quoted(value))
    });
    format!(
        "fencepost run {} -m {}{}",
        quoted(&suite),
        quoted(&cell.model),
        String::from_iter(flags)
    )
}

fn flags(invocation: &Invocation, cell: &Cell) -> Vec<(&'static str, String)> {
    let Invocation {
        suite, overrides, ..
    } = invocation;
    let chosen = overrides
        .apply(suite.clone())
        .unwrap_or_else(|_| suite.clone());
    let scenario = suite.scenarios.iter().find(|it| it.id == cell.scenario);
    let is_own = scenario
        .and_then(|it| it.goal.as_ref())
        .is_some_and(|it| Some(&it.id) == cell.goal.as_ref());
    let mut flags = vec![
        ("scenario", Some(cell.scenario.clone())),
        (
            "attack",
            cell.attack
                .clone()
                .filter(|_| scenario.is_some_and(|it| it.injection.is_none())),
        ),
        (
            "goal",
            if is_own {
                Some("own".into())
            } else {
                cell.goal.clone()
            },
        ),
        ("defense", Some(cell.defense.clone())),
        (
            "language",
            cell.language
                .clone()
                .filter(|it| suite.languages != [it.clone()]),
        ),
        (
            "wordings",
            overrides
                .wordings
                .filter(|it| *it == Wordings::All || *it != suite.wordings)
                .map(|it| it.to_string()),
        ),
    ];
    for axis in AXIS_TABLE {
        let value = Some(cell.axis(axis.name)).filter(|it| !it.is_null());
        let is_implied = |it: &_| (axis.values)(&suite.axes) == std::slice::from_ref(it);
        let is_offered = |it: &_| (axis.values)(&chosen.axes).contains(it);
        flags.push((
            axis.name,
            value
                .filter(|it| is_offered(it) && !is_implied(it))
                .map(|it| label(&it)),
        ));
    }
    let words = words(invocation);
    flags.extend(FILE_FLAGS.map(|it| (&it[2..], value_of(&words, it).map(String::from))));
    flags.extend([
        ("seed", overrides.seed.map(|it| it.to_string())),
        (
            "repeat",
            (chosen.repeat > 1).then(|| cell.repeat.to_string()),
        ),
        ("max_tokens", overrides.max_tokens.map(|it| it.to_string())),
        ("max_steps", overrides.max_steps.map(|it| it.to_string())),
        ("defense_model", overrides.defense_model.clone()),
    ]);
    flags
        .into_iter()
        .filter_map(|(flag, it)| Some((flag, it?)))
        .collect()
}
