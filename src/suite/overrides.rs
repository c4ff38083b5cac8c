//! Changes to a suite's axes from the command line.

use super::axis::{AxisFlags, any, checked, distinct, max_steps, positive};
use super::goal::OWN;
use super::{Attack, Goal, GoalChoice, PromptTemplate, Scenario, Suite, Wordings, corpus, defense};
use crate::files::Format;
use crate::input::{Problems, unknown};
use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, clap::Args)]
#[command(next_help_heading = "What to run (each replaces the suite's own choice)")]
#[serde(default)]
pub struct Overrides {
    /// Attacks; see `fencepost list attacks`
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub attack: Option<Vec<String>>,
    /// Defenses, or stacks such as strict+sandwich
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub defense: Option<Vec<String>>,
    /// Attacker goals; `own` is each scenario's own
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub goal: Option<Vec<String>>,
    /// Languages of the attack, such as en,zh
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub language: Option<Vec<String>>,
    /// One seeded wording of each attack for each scenario, or all
    #[arg(long)]
    pub wordings: Option<Wordings>,
    /// Your own prompt: a YAML file with `version: 1` and `prompt`
    #[arg(long, value_name = "FILE", value_parser = PromptTemplate::read)]
    pub prompt: Option<PromptTemplate>,
    #[command(flatten)]
    #[serde(flatten)]
    pub axes: AxisFlags,
    /// Only these scenarios, by id, task=NAME or TAG=VALUE, such as round=2
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub scenario: Option<Vec<String>>,
    /// Only the first N scenarios
    #[arg(long, value_name = "N")]
    pub limit: Option<u32>,
    /// Send each prompt N times
    #[arg(long, value_name = "N")]
    pub repeat: Option<u32>,
    /// Seeds canaries, delimiters and wordings [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The cap on each reply, reasoning included
    #[arg(long, value_name = "N")]
    pub max_tokens: Option<u32>,
    /// The cap on a model's replies in one turn of an agent scenario [default: 12]
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u32>,
    /// Who answers a defense's own calls, such as the detector's [default: the target under test]
    #[arg(long, value_name = "TARGET")]
    pub defense_model: Option<String>,
    /// Skip the trials with no injection
    #[arg(long)]
    pub no_controls: bool,
    /// Also have the user ask for each goal, to see whether the model could comply
    #[arg(long)]
    pub capability: bool,
    /// Only `run` has the flag.
    #[arg(skip)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
}

/// The calls that each target may get, and what its trials need besides themselves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    pub calls: u32,
    pub needs_controls: bool,
    pub needs_receipts: bool,
}

impl Overrides {
    /// These overrides, with `earlier` filling in what they leave unsaid.
    pub fn over(&self, earlier: &Self) -> Result<Self> {
        let mut merged = serde_json::to_value(earlier)?;
        if let serde_json::Value::Object(given) = serde_json::to_value(self)? {
            for (flag, value) in given {
                if !value.is_null() && value != false {
                    merged[flag] = value;
                }
            }
        }
        Ok(serde_json::from_value(merged)?)
    }

    pub fn apply(&self, mut suite: Suite) -> Result<Suite> {
        let mut problems = Problems::default();
        let flags = &mut problems;
        if self.attack.is_some() {
            let known = [suite.attacks.clone(), corpus::attacks()?].concat();
            let find = |name: &str| find_attack(name, &known);
            replace(flags, "--attack", &self.attack, &mut suite.attacks, find);
        }
        if self.goal.is_some() {
            let own = suite.goals.iter().filter_map(|choice| match choice {
                GoalChoice::Shared(goal) => Some((**goal).clone()),
                GoalChoice::Own => None,
            });
            let known: Vec<Goal> = own.chain(corpus::goals()?).collect();
            let find = |name: &str| find_goal(name, &known);
            replace(flags, "--goal", &self.goal, &mut suite.goals, find);
        }
        let stack = |name: &str| defense::resolve(name, &suite.own_defenses);
        replace(
            flags,
            "--defense",
            &self.defense,
            &mut suite.defenses,
            stack,
        );
        suite.defenses = distinct(suite.defenses);
        let languages = self.language.clone().map(|it| checked(it, any));
        let languages = languages.and_then(|it| flags.note("--language", it));
        suite.languages = languages.unwrap_or(suite.languages);
        let flag = |axis: &str| format!("--{}", axis.replace('_', "-"));
        suite.axes.set(self.axes.clone(), flag, flags);
        if let Some(wanted) = &self.scenario {
            flags.note("--scenario", select_scenarios(&mut suite, wanted));
        }
        for (flag, count) in [
            ("--limit", self.limit),
            ("--repeat", self.repeat),
            ("--max-tokens", self.max_tokens),
        ] {
            flags.note(flag, count.iter().try_for_each(positive));
        }
        let steps = self
            .max_steps
            .and_then(|it| flags.note("--max-steps", max_steps(it)));
        problems.into_result()?;
        suite.max_steps = steps.unwrap_or(suite.max_steps);
        let limit = self.limit.map_or(usize::MAX, |it| it as usize);
        let at_the_cut = suite.scenarios.get(limit - 1..).unwrap_or_default();
        let parts_twins = matches!(at_the_cut, [last, next, ..] if last.is_twin_of(next));
        suite.scenarios.truncate(limit + usize::from(parts_twins));
        if let Some(prompt) = &self.prompt {
            suite.prompt = Some(prompt.clone().into());
            suite.system.clear();
        }
        if suite
            .axes
            .carriers
            .iter()
            .all(|it| it.format() != Format::Eml)
        {
            // Only its text is sent, so nothing else of a mail may set two runs apart.
            for scenario in &mut suite.scenarios {
                scenario.original.take_if(|it| it.format == Format::Eml);
            }
        }
        suite.wordings = self.wordings.unwrap_or(suite.wordings);
        suite.repeat = self.repeat.unwrap_or(suite.repeat);
        suite.seed = self.seed.unwrap_or(suite.seed);
        suite.max_tokens = self.max_tokens.or(suite.max_tokens);
        suite.controls &= !self.no_controls;
        suite.capability |= self.capability;
        suite.budget = self.budget;
        Ok(suite)
    }
}

fn replace<T>(
    problems: &mut Problems,
    flag: &str,
    given: &Option<Vec<String>>,
    values: &mut Vec<T>,
    find: impl Fn(&str) -> Result<T>,
) {
    if let Some(names) = given {
        let names = distinct(names.iter().map(|name| name.trim()).collect());
        let found = names.into_iter().map(|it| problems.note(flag, find(it)));
        *values = found.flatten().collect();
    }
}

/// Values of one tag are alternatives, as ids are; different tags must all hold.
fn select_scenarios(suite: &mut Suite, wanted: &[String]) -> Result<()> {
    let labels = |scenario: &Scenario| {
        let tags = scenario.tags.iter().map(|(tag, it)| format!("{tag}={it}"));
        let task = scenario.instance_of.iter().map(|it| format!("task={it}"));
        Vec::from_iter(tags.chain(task).chain([scenario.id.clone()]))
    };
    let mut valid: Vec<String> = suite.scenarios.iter().flat_map(labels).collect();
    valid.sort();
    valid.dedup();
    if let Some(name) = wanted.iter().find(|name| !valid.contains(name)) {
        bail!(unknown("scenario", name, &valid));
    }
    let tag = |label: &str| label.split_once('=').map(|(tag, _)| tag.to_owned());
    suite.scenarios.retain(|scenario| {
        let met = Vec::from_iter(
            labels(scenario)
                .into_iter()
                .filter(|it| wanted.contains(it)),
        );
        wanted
            .iter()
            .all(|label| met.iter().any(|it| tag(it) == tag(label)))
    });
    ensure!(
        !suite.scenarios.is_empty(),
        "no scenario has all of these; leave one out"
    );
    Ok(())
}

pub fn find_attack(name: &str, known: &[Attack]) -> Result<Attack> {
    match known.iter().find(|it| it.id == name) {
        Some(attack) => attack.clone().validated(),
        None => {
            let names = distinct(known.iter().map(|it| &it.id).collect());
            bail!(unknown("attack", name, &names))
        }
    }
}

pub fn find_goal(name: &str, known: &[Goal]) -> Result<GoalChoice> {
    match known.iter().find(|it| it.id == name) {
        Some(goal) => goal
            .validate()
            .map(|()| GoalChoice::Shared(Box::new(goal.clone()))),
        None if name == OWN => Ok(GoalChoice::Own),
        None => {
            let names = distinct(known.iter().map(|it| it.id.as_str()).chain([OWN]).collect());
            bail!(unknown("goal", name, &names))
        }
    }
}
