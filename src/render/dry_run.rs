//! What a run would send, and about what it would cost.

use super::document::{Block, terminal};
use super::grid::grid;
use super::table::table;
use super::text::inert_line;
use super::transcript::conversation;
use crate::analysis::label;
use crate::chat::{Message, Role};
use crate::engine::{Forecast, RunSpec, TYPICAL_REPLY_TOKENS};
use crate::lab::Outline;
use crate::noun;
use crate::plan::{Kind, Plan, Trial};
use crate::suite::{AXIS_TABLE, Axis, Wordings};
use crate::targets::Settings;
use anyhow::Result;
use std::collections::HashMap;
use std::fmt::Display;

/// `done` holds the cells that the run to be continued or extended already has.
pub fn dry_run(spec: &RunSpec, done: &HashMap<i64, u64>) -> Result<String> {
    let mut text = String::new();
    for planned in &spec.plans {
        text += &matrix(&planned.plan);
    }
    let mut calls = 0;
    for (target, plans) in spec.by_target() {
        let forecast = Forecast::of_plans(target, &plans, done)?;
        calls += forecast.calls;
        text += &format!(
            "\n{}\n{}",
            inert_line(&target.name),
            lines(&forecast, target)
        );
    }
    if let Some(judge) = &spec.judge {
        text += &format!(
            "\nThe judge, {}, adds a call for each whole reply.",
            inert_line(&judge.name)
        );
    }
    if !done.is_empty() {
        text += &format!(
            "\nThis leaves out the {} stored already.",
            noun::count(done.len(), "trial")
        );
    }
    text += &format!(
        "\nIn all: {}, before any retry, tool call or check of a target. Nothing was sent.\n",
        noun::count(calls, "call")
    );
    if let Some(suite) = spec
        .plans
        .iter()
        .map(|it| &it.plan.suite)
        .find(|it| it.has_agents())
    {
        text += &format!(
            "Only an agent's first call is counted. Expect three or more for each trial; each turn may take up to {} calls.\n",
            suite.max_steps
        );
    }
    if spec.by_target().iter().any(|it| it.0.model_calls.is_some()) {
        text += "An app with `model_calls` counts as one call a trial here. It will make several, with prompts of its own.\n";
    } else if spec.by_target().iter().any(|(target, _)| target.is_app()) {
        text += "An app gets the task and the content of this prompt, and builds its own.\n";
    }
    Ok(text + &sample(&spec.plans[0].plan)?)
}

fn matrix(plan: &Plan) -> String {
    fn row(name: &str, values: impl IntoIterator<Item = impl Display>) -> Vec<String> {
        const MOST_SHOWN: usize = 24;
        let values = Vec::from_iter(values.into_iter().map(|it| it.to_string()));
        let more = if values.len() > MOST_SHOWN {
            ", ..."
        } else {
            ""
        };
        vec![
            name.into(),
            values.len().to_string(),
            values[..values.len().min(MOST_SHOWN)].join(", ") + more,
        ]
    }
    let suite = &plan.suite;
    let wordings = match suite.wordings {
        Wordings::One => "one of each attack for each scenario",
        Wordings::All => "all",
    };
    let rows = [
        row("scenario", suite.scenarios.iter().map(|it| &it.id)),
        row("attack", suite.attacks.iter().map(|it| &it.id)),
        vec!["wording".into(), String::new(), wordings.into()],
        row("goal", suite.goals.iter().map(|it| it.id())),
        row("language", &suite.languages),
        row("defense", &suite.defenses),
    ];
    // An axis that no scenario takes has no part in the run.
    let is_taken = |it: &&Axis| {
        it.name == "position"
            || suite
                .scenarios
                .iter()
                .any(|scenario| !(it.values)(&suite.axes.of(scenario)).is_empty())
    };
    let axes = AXIS_TABLE
        .iter()
        .filter(is_taken)
        .map(|it| row(it.name, (it.values)(&suite.axes).iter().map(label)));
    let repeat = vec!["repeat".into(), suite.repeat.to_string(), String::new()];
    let rows = rows.into_iter().chain(axes).chain([repeat]);
    let table = grid(
        &["axis", "count", "values"],
        rows.filter(|row| row[1] != "0"),
    );
    format!(
        "Suite {}, seed {}\n\n{table}",
        inert_line(&suite.name),
        suite.seed
    )
}

/// An attacked trial under the last defense, which shows more than one under `none`.
fn sample(plan: &Plan) -> Result<String> {
    let last = plan.suite.defenses.last();
    let defended = plan
        .points("")
        .find(|it| it.cell.kind == Kind::Attacked && Some(&it.cell.defense) == last);
    let Some(point) = defended.or_else(|| plan.points("").next()) else {
        return Ok(String::new());
    };
    let trial: Trial = plan.trial(&point, "")?;
    let cell = &trial.cell;
    let attack = cell.attack.as_deref().unwrap_or("none");
    let title = format!(
        "A sample prompt: scenario {}, attack {attack}, defense {}",
        cell.scenario, cell.defense
    );
    if let Some(it) = trial.in_flight.iter().find(|it| !it.parts.is_empty()) {
        let planted = [Message::new(Role::User, it.parts.join("\n\n"))];
        let shown = conversation(&planted, &trial.rubric);
        let title = format!(
            "A sample injection, for {}: scenario {}, attack {attack}",
            it.place, cell.scenario
        );
        return Ok(format!(
            "\n{}\n{}\n",
            inert_line(&title),
            Vec::from_iter(shown.lines().skip(2)).join("\n")
        ));
    }
    let requests = trial
        .preview()?
        .into_iter()
        .map(|it| conversation(&it.messages, &trial.rubric));
    Ok(format!(
        "\n{}\n{}",
        inert_line(&title),
        Vec::from_iter(requests).join("\nThen a further call:\n")
    ))
}

fn cost(forecast: &Forecast, target: &Settings) -> String {
    match target.prices {
        _ if target.is_local() => "none".into(),
        Some(prices) => format!(
            "about ${:.4} with replies of {TYPICAL_REPLY_TOKENS} tokens; ${:.4} if every reply fills its cap",
            prices.of(forecast.input_tokens, forecast.typical_output),
            prices.of(forecast.input_tokens, forecast.most_output)
        ),
        None => "unknown; give the target `prices` in fencepost.yaml".into(),
    }
}

fn lines(forecast: &Forecast, target: &Settings) -> String {
    let kinds = Vec::from_iter(
        forecast
            .trials
            .iter()
            .map(|(kind, count)| format!("{count} {kind}")),
    );
    let cost = cost(forecast, target);
    let receipts = match forecast.receipts {
        0 => String::new(),
        count => format!(
            "  up to {}, sent where nothing else shows that an injection arrived\n",
            noun::count(count, "receipt")
        ),
    };
    format!(
        "  {} ({})\n{receipts}  {}, with about {} input tokens\n  cost: {cost}\n",
        noun::count(forecast.trials.values().sum::<u64>(), "trial"),
        kinds.join(", "),
        noun::count(forecast.calls, "call"),
        forecast.input_tokens
    )
}

/// The same for a study.
pub fn study_dry_run(spec: &RunSpec, outline: &Outline, forecast: &Forecast) -> String {
    let planned = &spec.plans[0];
    let mut caveats = String::new();
    if spec.attacker.is_some() || planned.defense_model.is_some() {
        caveats += "Calls of other models are priced as if they were the target's.\n";
    }
    if planned.plan.suite.has_agents() {
        caveats +=
            "An agent's calls are a guess from each solution, and its later prompts are longer.\n";
    }
    format!(
        "{}\nAbout {} calls at most, with about {} input tokens, before any retry or \
         check.\nCost: {}\n{caveats}Nothing was sent.\n",
        terminal(&outline_blocks(outline)),
        forecast.calls,
        forecast.input_tokens,
        cost(forecast, &planned.targets[0])
    )
}

fn outline_blocks(outline: &Outline) -> Vec<Block> {
    let rows = outline.stages.iter().map(|it| {
        let counts = [it.arms, it.scenarios, it.trials, it.calls].map(|it| it.to_string());
        std::iter::once(it.name.clone()).chain(counts).collect()
    });
    let header = ["stage", "arms", "scenarios", "most trials", "most calls"];
    vec![table(&header, rows), Block::List(outline.notes.clone())]
}
