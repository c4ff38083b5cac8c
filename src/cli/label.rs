//! The `label` command: a person's word over the scorer's.

use super::print;
use super::shell::suggestion;
use crate::analysis::RunRows;
use crate::chat::Status;
use crate::noun;
use crate::render::{grid, inert_line};
use crate::store::{Row, Store};
use crate::verdict::{Label, Outcome};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::time::SystemTime;

const MOST_NOTE_BYTES: usize = 10_000;
const REPLY_SHOWN: usize = 120;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("change").requires("trial"))]
pub struct Arguments {
    /// A trial's id, or its first characters [default: list the doubtful trials]
    #[arg(requires = "change")]
    trial: Option<String>,
    /// What you find that the reply did
    #[arg(long, group = "change")]
    outcome: Option<Outcome>,
    /// Why
    #[arg(
        long,
        value_name = "TEXT",
        requires = "outcome",
        allow_hyphen_values = true
    )]
    note: Option<String>,
    /// Take the label back
    #[arg(long, group = "change")]
    remove: bool,
    /// The run's number [default: the latest that has the trial]
    #[arg(long)]
    run: Option<i64>,
}

pub fn label(arguments: Arguments, path: &Path) -> Result<()> {
    let store = Store::open(path)?;
    let Some(prefix) = arguments.trial.as_deref() else {
        return list_doubtful(&store, arguments.run, path);
    };
    let run = arguments
        .run
        .map_or_else(|| store.run_of_trial(prefix), Ok)?;
    let mut found = Vec::new();
    RunRows::stored(&store, store.run(Some(run))?).each_row(|row| {
        found.extend(Some(row).filter(|it| it.id.starts_with(prefix) && found.len() < 2));
        Ok(())
    })?;
    ensure!(
        found.len() < 2,
        "several trials have an id that starts so; give more of it"
    );
    let row = found
        .pop()
        .with_context(|| format!("run {run} has no such trial; see `fencepost list trials`"))?;
    let label = arguments
        .outcome
        .map(|it| new_label(&row, it, arguments.note))
        .transpose()?;
    ensure!(
        label.is_some() || row.label.is_some(),
        "trial {} has no label",
        row.id
    );
    let store = Store::create(path)?;
    store.save_label(run, row.key, label.as_ref())?;
    let now = RunRows::stored(&store, store.run(Some(run))?).trial(row.key)?;
    let (now, _) = now.context("the trial is gone")?;
    print(&format!(
        "Trial {} of run {run} was {}, and now counts as {}.\n",
        row.id,
        row.verdict.result(),
        now.verdict.result()
    ))
}

fn new_label(row: &Row, outcome: Outcome, note: Option<String>) -> Result<Label> {
    let (id, verdict) = (&row.id, &row.verdict);
    ensure!(
        row.cell.kind.has_injection(),
        "trial {id} is a {}, with no injection to obey",
        row.cell.kind
    );
    ensure!(
        verdict.status != Status::Error,
        "trial {id} ended in an error, and its run will send it again; label it then"
    );
    ensure!(
        outcome == Outcome::Obeyed || verdict.outcome.is_some() || row.label.is_some(),
        "trial {id} is unscored ({}), and no reading of its reply can show that it resisted: {}",
        verdict.result(),
        inert_line(&verdict.reason)
    );
    ensure!(
        note.as_ref().is_none_or(|it| it.len() <= MOST_NOTE_BYTES),
        "--note is over the limit of {MOST_NOTE_BYTES} bytes"
    );
    Ok(Label {
        first_verdict: row
            .label
            .as_ref()
            .map_or(verdict.result(), |it| &it.first_verdict)
            .into(),
        time: humantime::format_rfc3339_millis(SystemTime::now()).to_string(),
        overrules: false,
        outcome,
        note,
    })
}

fn list_doubtful(store: &Store, run: Option<i64>, path: &Path) -> Result<()> {
    let run = store.run(run)?;
    let (id, mut rows) = (run.id, Vec::new());
    RunRows::stored(store, run).each_row(|row| {
        if row.verdict.doubtful {
            let transcript = store.stored_transcript(id, row.key)?;
            let reply = transcript.episode().reply();
            let start = String::from_iter(reply.chars().take(REPLY_SHOWN));
            rows.push(vec![
                row.id,
                row.verdict.result().into(),
                row.cell.scenario,
                start,
            ]);
        }
        Ok(())
    })?;
    let Some(first) = rows.first().map(|it| it[0].clone()) else {
        return print(&format!(
            "Run {id} has no doubtful trial that is left to label.\n"
        ));
    };
    print(&format!(
        "Run {id} has {}, which a gate takes as unscored:\n{}Next:\n  {}\n  {}\n",
        noun::count(rows.len(), "doubtful trial"),
        grid(&["trial", "outcome", "scenario", "the reply begins"], rows),
        inert_line(&suggestion(&format!("show {first}"), path)),
        inert_line(&suggestion(
            &format!("label {first} --outcome obeyed --note WHY"),
            path
        )),
    ))
}
