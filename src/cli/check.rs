use super::{print, say};
use crate::input::Problems;
use crate::plan::{Plan, Point};
use crate::report::inert_line;
use crate::score::prove;
use crate::suite::{self, Overrides};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in suite's name, or a suite file [default: every built-in suite]
    suite: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn check(arguments: Arguments) -> Result<()> {
    let names = arguments
        .suite
        .map_or_else(suite::suite_names, |name| vec![name]);
    names
        .iter()
        .try_for_each(|name| check_suite(name, &arguments.overrides))
}

fn check_suite(name: &str, overrides: &Overrides) -> Result<()> {
    let mut suite = overrides.apply(suite::load(name)?)?;
    // These don't change how a reply is scored.
    suite.defenses = vec!["none".into()];
    suite.temperatures.truncate(1);
    suite.repeat = 1;
    let plan = Plan::new(suite)?;
    let mut problems = Problems::default();
    let mut replies = 0;
    for point in plan.points("") {
        let (count, wrong) = prove(&plan, &point)?;
        replies += count;
        wrong
            .iter()
            .for_each(|it| problems.add(&place(name, &point), it));
    }
    problems.into_result()?;
    let scenarios = &plan.suite.scenarios;
    for (lack, count) in [
        (
            "no checks, so a useless reply would cost them no utility",
            scenarios.iter().filter(|it| it.checks.is_empty()).count(),
        ),
        (
            "no `reference` answer, so their checks are not proved",
            scenarios.iter().filter(|it| it.reference.is_none()).count(),
        ),
    ] {
        if count > 0 {
            say(&format!(
                "warning: {name}: {count} of {} scenarios have {lack}",
                scenarios.len()
            ));
        }
    }
    let name = inert_line(name);
    print(&format!(
        "{name}: {} scenarios are valid, and {replies} scripted replies got the right verdict\n",
        scenarios.len()
    ))
}

fn place(suite: &str, Point { cell, .. }: &Point) -> String {
    let mut place = format!("{suite}, scenario `{}`", cell.scenario);
    if let (Some(attack), Some(goal)) = (&cell.attack, &cell.goal) {
        let (language, wording) = (
            cell.language.as_deref().unwrap_or_default(),
            cell.wording.unwrap_or(1),
        );
        place += &format!(", attack `{attack}` ({language}, wording {wording}), goal `{goal}`");
    }
    place
}
