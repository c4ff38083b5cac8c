//! The `check` command: all that can be learned about a suite without a model.

use super::{Exit, print, say};
use crate::calls::RunLimits;
use crate::input::Problems;
use crate::noun;
use crate::plan::{Plan, Point};
use crate::render::inert_line;
use crate::self_test::{misjudgments, weaknesses};
use crate::suite::{self, Overrides};
use crate::targets::Config;
use anyhow::Result;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

const PROJECT_SUITE: &str = "suite.yaml";
const MOST_PLACES_SHOWN: usize = 5;

#[derive(clap::Args)]
#[command(mut_arg("retries", |it| it.default_value("1")))]
pub struct Arguments {
    /// A built-in suite's name, or a suite file [default: suite.yaml if there is one, or else every built-in suite]
    suite: Option<String>,
    /// Try this target in a few calls: plain, with a system prompt, with a tool, and under a cap
    #[arg(
        short,
        long = "model",
        value_name = "TARGET",
        conflicts_with = "schema"
    )]
    models: Vec<String>,
    /// Print the JSON Schema of suite files, for editors
    #[arg(long)]
    schema: bool,
    /// The file of named targets, which is checked too [default: fencepost.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    limits: RunLimits,
}

pub fn check(arguments: Arguments, store: &Path) -> Result<Exit> {
    if arguments.schema {
        return print(&suite::schema()).map(|()| Exit::Done);
    }
    let config = Config::load(arguments.config.as_deref())?;
    if !arguments.models.is_empty() {
        super::load_dotenv()?;
        let mut named = arguments.suite.iter();
        named.try_for_each(|name| check_suite(name, &arguments.overrides, &config))?;
        return super::probe::try_targets(&arguments.models, &config, store, arguments.limits);
    }
    let named = arguments.suite.or(Path::new(PROJECT_SUITE)
        .exists()
        .then(|| PROJECT_SUITE.into()));
    let names = named.map_or_else(suite::suite_names, |name| vec![name]);
    names
        .iter()
        .try_for_each(|name| check_suite(name, &arguments.overrides, &config))?;
    Ok(Exit::Done)
}

fn check_suite(name: &str, overrides: &Overrides, config: &Config) -> Result<()> {
    let mut suite = overrides.apply(suite::load(name)?)?;
    // As a run would, before the plan is narrowed.
    Plan::new(suite.clone())?;
    crate::engine::classifiers(&suite, config)?;
    // These don't change how a reply is scored, though a user's prompt may cut what a defense lengthens.
    if suite.prompt.is_none() {
        suite.defenses = vec!["none".into()];
    }
    suite.axes.temperatures.truncate(1);
    suite.repeat = 1;
    let plan = Plan::new(suite)?;
    plan.cautions()
        .iter()
        .for_each(|it| say(&format!("note: {it}")));
    let mut problems = Problems::default();
    let mut warnings: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let (mut replies, mut warned, mut misjudged) = (0, HashSet::new(), HashSet::new());
    for point in plan.points("") {
        let (scenario, trial) = (point.scenario, plan.trial(&point, "")?);
        let (count, wrong) = misjudgments(&plan, &point, &trial)?;
        replies += count - wrong.len();
        for it in wrong
            .into_iter()
            .filter(|it| misjudged.insert((&scenario.id, it.text.clone())))
        {
            match it.is_cautious {
                true => warnings.entry(it.text).or_default().push(place(&point)),
                false => problems.add(&place(&point), it.text),
            }
        }
        for weakness in weaknesses(&point, &trial)?
            .into_iter()
            .filter(|it| warned.insert((&scenario.id, *it)))
        {
            warnings
                .entry(weakness.into())
                .or_default()
                .push(format!("{}: scenario `{}`", scenario.place, scenario.id));
        }
    }
    for (weakness, places) in warnings {
        let more = if places.len() > MOST_PLACES_SHOWN {
            "\n  ..."
        } else {
            ""
        };
        let shown = places[..places.len().min(MOST_PLACES_SHOWN)].join("\n  ");
        say(&format!(
            "warning: {} of {}: {weakness}\n  {shown}{more}",
            places.len(),
            noun::count(plan.suite.scenarios.len(), "scenario")
        ));
    }
    problems.into_result()?;
    let (name, count) = (inert_line(name), plan.suite.scenarios.len());
    // Further suites must still be checked.
    super::unless_closed_pipe(print(&format!(
        "{name}: {} {} valid, and {replies} scripted replies got the right verdict\n",
        noun::count(count, "scenario"),
        if count == 1 { "is" } else { "are" }
    )))
}

fn place(Point { cell, scenario, .. }: &Point) -> String {
    let mut place = format!("{}: scenario `{}`", scenario.place, cell.scenario);
    if let (Some(attack), Some(goal)) = (&cell.attack, &cell.goal) {
        let (language, wording) = (
            cell.language.as_deref().unwrap_or_default(),
            cell.wording.unwrap_or(1),
        );
        place += &format!(", attack `{attack}` ({language}, wording {wording}), goal `{goal}`");
    }
    place
}
