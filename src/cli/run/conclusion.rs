use super::Arguments;
use crate::analysis::{self, DEFAULT_BY, Query, RunRows, Summary};
use crate::cli::shell::{next_steps, suggestion};
use crate::cli::{print, say};
use crate::store::{Run, RunState, Store};
use crate::{noun, render};
use anyhow::Result;
use std::path::Path;

pub fn summary_of(store: &Store, run: Run) -> Result<Summary> {
    let query = Query::new(&DEFAULT_BY, Vec::new(), None).with_format_breakdowns();
    analysis::summarize(&[RunRows::stored(store, run)], &query)
}

/// Prints the table, and what to do next. `is_unscored` is set first, since printing may fail.
pub fn conclude(
    arguments: &Arguments,
    store: &Store,
    run: Run,
    path: &Path,
    is_unscored: &mut bool,
) -> Result<()> {
    let command = |arguments: &str| suggestion(arguments, path);
    let has_stopped_early = || {
        Ok::<_, anyhow::Error>(
            store
                .invocations(run.id)?
                .iter()
                .any(|it| it.stopped_at.is_some()),
        )
    };
    if run.state != RunState::Finished && !(arguments.max_obeyed.is_some() && has_stopped_early()?)
    {
        let first_error = store.first_error(run.id)?;
        if let Some(cause) = first_error {
            say(&format!(
                "{} ended in an error, the first with: {cause}",
                match run.errors {
                    0 => "Receipts".into(),
                    count => noun::count(count, "trial"),
                }
            ));
        }
        let again = match arguments.extend {
            Some(id) if arguments.judge.is_none() => {
                format!("`{}`", command(&format!("run --extend {id}")))
            }
            _ => "The same command".into(),
        };
        say(&format!(
            "Run {} is unfinished. {again} continues it and retries its errors.",
            run.id
        ));
    }
    if run.done + run.errors == 0 {
        return Ok(());
    }
    let summary = summary_of(store, run)?;
    let groups = &summary.view.groups;
    *is_unscored = groups
        .iter()
        .all(|it| it.scored + it.planted_facts.total == 0)
        && groups
            .iter()
            .any(|it| it.unscored + it.unscored_planted_facts > 0);
    if *is_unscored {
        say(&format!(
            "Nothing in this run could be scored. `{}` gives the cause for each trial.",
            command("list trials")
        ));
    }
    let mut text = format!("\n{}\n", render::terminal(&render::opening(&summary)));
    let mut next = vec![
        (command("show"), "read a transcript"),
        (command("report"), "weaknesses, comparisons and cost"),
        (
            command("report --format html --open"),
            "the full report, in a browser",
        ),
    ];
    if arguments.is_demo() {
        text += "This demonstrates the tool on a tiny model, with attacks that such a model can follow.\n\
                 It says nothing about larger models.\n\n";
        next.push((
            command("run delimiters -m PROVIDER:MODEL --dry-run"),
            "size up the full benchmark",
        ));
    }
    print(&(text + &next_steps(&next)))
}
