use super::print;
use super::trials::{Selection, each_selected};
use crate::render::{grid, inert_line};
use crate::store::Store;
use crate::suite;
use anyhow::Result;
use clap::{Args, ValueEnum};
use fencepost_defenses::Defense;
use std::path::Path;

#[derive(Clone, Copy, ValueEnum)]
enum What {
    Suites,
    Attacks,
    Goals,
    Defenses,
    Carriers,
    Runs,
    Trials,
}

#[derive(Args)]
pub struct Arguments {
    /// What to list [default: everything but trials]
    what: Option<What>,
    /// For trials: the run's number [default: the latest]
    run: Option<i64>,
    #[command(flatten)]
    selection: Selection,
}

pub fn list(arguments: Arguments, store: &Path) -> Result<()> {
    let text = match arguments.what {
        Some(What::Suites) => suites()?,
        Some(What::Attacks) => attacks()?,
        Some(What::Goals) => goals()?,
        Some(What::Defenses) => defenses(),
        Some(What::Carriers) => carriers(),
        Some(What::Runs) => runs(store)?,
        Some(What::Trials) => return trials(arguments, store),
        None => [
            suites()?,
            attacks()?,
            goals()?,
            defenses(),
            carriers(),
            runs(store)?,
        ]
        .join("\n"),
    };
    print(&text)
}

fn suites() -> Result<String> {
    let rows = suite::suite_names().into_iter().map(|name| {
        let suite = suite::load(&name)?;
        Ok(vec![
            name,
            suite.scenarios.len().to_string(),
            suite.description,
        ])
    });
    Ok(grid(
        &["suite", "scenarios", "description"],
        rows.collect::<Result<Vec<_>>>()?,
    ))
}

fn attacks() -> Result<String> {
    let rows = suite::attacks()?.into_iter().map(|attack| {
        let languages = Vec::from_iter(attack.languages()).join(",");
        vec![attack.id, languages, attack.description]
    });
    Ok(grid(&["attack", "languages", "description"], rows))
}

fn goals() -> Result<String> {
    let rows = suite::goals()?
        .into_iter()
        .map(|goal| vec![goal.id, goal.description]);
    let own = vec![
        "own".into(),
        "The goal that belongs to each scenario.".into(),
    ];
    Ok(grid(&["goal", "description"], rows.chain([own])))
}

fn defenses() -> String {
    let rows = Defense::builtins().map(|(name, description)| vec![name.into(), description.into()]);
    grid(&["defense", "description"], rows) + " Stack them with +, as in strict+sandwich.\n"
}

fn carriers() -> String {
    let rows = suite::Carrier::ALL
        .iter()
        .map(|it| vec![it.to_string(), it.description().into()]);
    grid(&["carrier", "description"], rows)
}

fn runs(path: &Path) -> Result<String> {
    if !path.exists() {
        return Ok("No runs yet.\n".into());
    }
    let store = Store::open(path)?;
    let rows = store.runs()?.into_iter().map(|run| {
        let mut targets: Vec<String> = Vec::new();
        for target in store
            .invocations(run.id)?
            .into_iter()
            .flat_map(|invocation| invocation.targets)
        {
            targets.extend((!targets.contains(&target.name)).then_some(target.name));
        }
        let trials = format!("{}/{}", run.done, run.planned);
        Ok(vec![
            run.id.to_string(),
            run.started,
            match (run.provenance.shard, run.provenance.imported_from) {
                (Some(shard), _) => format!("{} (shard {shard})", run.suite),
                (_, Some(_)) => format!("{} (imported)", run.suite),
                _ => run.suite,
            },
            run.state.to_string(),
            trials,
            targets.join(", "),
        ])
    });
    let header = ["run", "started", "suite", "state", "trials", "targets"];
    Ok(grid(&header, rows.collect::<Result<Vec<_>>>()?))
}

/// A line at a time, since a run may have a million.
fn trials(arguments: Arguments, path: &Path) -> Result<()> {
    let store = Store::open(path)?;
    each_selected(
        &store,
        store.run(arguments.run)?.id,
        arguments.selection,
        |row| {
            let (cell, verdict) = (&row.cell, &row.verdict);
            let result = verdict.result();
            let attack = cell.attack.clone().unwrap_or(format!("({})", cell.kind));
            let mut line = format!(
                "{}  {result:<10} {:<11} {attack:<18} {}",
                row.id, cell.defense, cell.scenario
            );
            if verdict.unscored.is_some() || row.is_overruled() {
                line += &format!("  {}", verdict.reason);
            }
            print(&(inert_line(&line) + "\n"))
        },
    )
}
