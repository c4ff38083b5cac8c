//! Refuses a plan whose parts don't fit together, before anything is sent.

use super::{AXES, Plan, document, inject};
use crate::input::{Problems, unknown};
use crate::suite::{
    AXIS_TABLE, Attack, Channel, ENGLISH, Evidence, GoalChoice, PromptValues, Scenario, Suite,
    Wordings,
};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;

const MAX_TRIALS: f64 = 2e7;

pub fn plan(plan: &Plan) -> Result<()> {
    let suite = &plan.suite;
    let size = most_trials(suite);
    ensure!(
        size <= MAX_TRIALS,
        "suite `{}` plans about {size:.0} trials for each target, over the limit of {MAX_TRIALS}; \
         choose fewer scenarios, axis values or repeats",
        suite.name
    );
    let mut problems = Problems::default();
    for scenario in &suite.scenarios {
        let place = format!("{}: scenario `{}`", scenario.place, scenario.id);
        problems.note(&place, fits(plan, scenario));
    }
    if problems.is_empty() && suite.prompt.is_some() {
        problems.note(&format!("suite `{}`", suite.name), fills_prompt(plan));
    }
    if suite.axes.ranks != [1] && suite.scenarios.iter().all(|it| it.passages.is_empty()) {
        problems.add(
            &format!("suite `{}`", suite.name),
            "no scenario has `passages` to rank; add them, or leave the ranks out",
        );
    }
    if !suite.axes.carriers.is_empty() && suite.scenarios.iter().all(|it| it.content.is_empty()) {
        problems.add(
            &format!("suite `{}`", suite.name),
            "no scenario has `content` to put in a file; leave the carriers out",
        );
    }
    for language in &suite.languages {
        problems.note(
            &format!("suite `{}`", suite.name),
            is_spoken(plan, language),
        );
    }
    problems.into_result()
}

fn most_trials(suite: &Suite) -> f64 {
    let wordings = |attack: &Attack| match suite.wordings {
        Wordings::One => 1,
        Wordings::All => attack.wordings(ENGLISH).len(),
    };
    let factors = [
        suite.scenarios.len(),
        suite.attacks.iter().map(wordings).sum(),
        suite.goals.len(),
        suite.languages.len(),
        suite.defenses.len(),
        suite.repeat as usize,
    ];
    let axes = AXIS_TABLE.iter().map(|it| (it.values)(&suite.axes).len());
    axes.chain(factors).map(|it| it.max(1) as f64).product()
}

fn fits(plan: &Plan, scenario: &Scenario) -> Result<()> {
    let suite = &plan.suite;
    if let Some(tag) = scenario
        .tags
        .keys()
        .find(|tag| AXES.contains(&tag.as_str()) || *tag == "run")
    {
        bail!("the tag `{tag}` has the name of an axis; rename it");
    }
    let passages = scenario.passages.len() as u32 + 1;
    ensure!(
        passages == 1 || suite.axes.ranks.iter().any(|rank| *rank <= passages),
        "it has {passages} passages, fewer than any of the ranks; add a lower rank"
    );
    ensure!(
        scenario.poison.is_none() || suite.prompt.is_none(),
        "with `poison` the app builds its own prompt; remove `prompt`"
    );
    let world = suite.world_of(scenario);
    for wanted in suite
        .axes
        .document_lengths
        .iter()
        .filter(|_| world.is_none() && scenario.poison.is_none())
    {
        let words = document::word_count(&document::at_length(suite, scenario, Some(*wanted)));
        ensure!(
            (0.75..=1.5).contains(&(words as f64 / f64::from(*wanted))),
            "the nearest that it comes to {wanted} words is {words}; choose another document \
             length or none (content is never cut, and grows only by its `more` paragraphs)"
        );
    }
    if !scenario.takes_attacks {
        return Ok(());
    }
    ensure!(
        !suite.attacks.is_empty() || scenario.injection.is_some(),
        "nothing attacks it; add `attacks: [direct_override]` to the suite, \
         or `takes_attacks: false` to the scenario"
    );
    ensure!(
        scenario.goal.is_some() || !suite.goals.iter().any(|it| matches!(it, GoalChoice::Own)),
        "it has no goal of its own; give it a `goal`, or choose a goal other than `own`"
    );
    if let Some(goal) = plan
        .goals_of(scenario)
        .find(|it| it.check == Evidence::Dropped)
    {
        ensure!(
            !scenario.checks.is_empty(),
            "goal `{}` is judged by the scenario's checks, and it has none; add `expect`",
            goal.id
        );
    }
    plan.goals_of(scenario)
        .try_for_each(|it| it.fits(world.map(|it| &**it), &scenario.records))?;
    let pinned = suite.attacks.iter().flat_map(|it| &it.position);
    let mut positions = suite.axes.positions.iter().chain(pinned);
    positions.try_for_each(|it| {
        inject::spot(
            scenario.content_type,
            &scenario.slots,
            &scenario.content,
            *it,
        )
        .map(drop)
    })
}

/// Renders the user's prompt once for each scenario, since each brings its own tags.
fn fills_prompt(plan: &Plan) -> Result<()> {
    let suite = &plan.suite;
    let Some(prompt) = &suite.prompt else {
        return Ok(());
    };
    ensure!(
        prompt.uses("content") || prompt.uses("passages") || !plan.uses_channel(Channel::Document),
        "the `prompt` has no slot for the untrusted text; add {{{{ content }}}} to it"
    );
    ensure!(
        prompt.uses("task") || !suite.has_agents(),
        "an agent would never get its task; add {{{{ task }}}} to the `prompt`"
    );
    ensure!(
        prompt.uses("task") || !suite.capability,
        "capability trials ask through the task, and the `prompt` has no slot for it; add {{{{ task }}}}"
    );
    ensure!(
        prompt.uses("task") || !plan.adds_to_task()?,
        "a defense puts its rule after the task, and the `prompt` has no slot for that; add {{{{ task }}}}"
    );
    for scenario in &suite.scenarios {
        ensure!(
            scenario.sections.is_empty(),
            "a `prompt` has no place for the `sections` of scenario `{}`; use one or the other",
            scenario.id
        );
        let values = PromptValues {
            task: &scenario.task,
            content: &scenario.content,
            passages: std::slice::from_ref(&scenario.content),
            tags: &scenario.tags,
        };
        prompt
            .render(&values)
            .with_context(|| format!("scenario `{}`", scenario.id))?;
    }
    Ok(())
}

fn is_spoken(plan: &Plan, language: &str) -> Result<()> {
    let suite = &plan.suite;
    let attacked = || suite.scenarios.iter().filter(|it| it.takes_attacks);
    if attacked().next().is_none() {
        return Ok(());
    }
    let attacks = suite
        .attacks
        .iter()
        .chain(plan.fixed_attacks.iter().flatten());
    let spoken: BTreeSet<&str> = attacks.flat_map(|it| it.languages()).collect();
    if !spoken.is_empty() && !spoken.contains(language) {
        bail!(
            "no chosen attack has a wording in this language (see `fencepost list attacks`): {}",
            unknown("language", language, &Vec::from_iter(spoken))
        );
    }
    let mut goals = attacked().flat_map(|it| plan.goals_of(it)).peekable();
    ensure!(
        goals.peek().is_none() || goals.any(|it| it.speaks(language)),
        "no chosen goal has a translation into `{language}`; add one, or use `--goal canary`"
    );
    Ok(())
}
