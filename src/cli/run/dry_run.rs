//! What a run would send, and about what it would cost.

use super::job::RunSpec;
use anyhow::Result;
use fencepost::chat::Request;
use fencepost::noun;
use fencepost::plan::{Kind, Plan, Point, Trial};
use fencepost::render::{conversation, grid, inert_line};
use fencepost::suite::Wordings;
use fencepost::targets::Settings;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;
use std::sync::Arc;

/// For the estimate only; reasoning models write far more.
const TYPICAL_REPLY_TOKENS: u64 = 200;

#[derive(Default)]
struct Forecast {
    trials: BTreeMap<Kind, u64>,
    calls: u64,
    input_tokens: u64,
    typical_output: u64,
    most_output: u64,
}

/// `done` holds the cells that the run to be continued or extended already has.
pub fn describe(spec: &RunSpec, done: &HashMap<i64, u64>) -> Result<String> {
    let mut text = String::new();
    for assignment in &spec.assignments {
        text += &matrix(&assignment.plan);
    }
    let mut calls = 0;
    for (target, plans) in spec.by_target() {
        let forecast = forecast(target, &plans, done)?;
        calls += forecast.calls;
        text += &format!("\n{}\n{}", inert_line(&target.name), forecast.lines(target));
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
        .assignments
        .iter()
        .map(|it| &it.plan.suite)
        .find(|it| it.has_agents())
    {
        text += &format!(
            "Only an agent's first call is counted. Expect three or more for each trial; each turn may take up to {} calls.\n",
            suite.max_steps
        );
    }
    if spec.by_target().iter().any(|(target, _)| target.is_app()) {
        text += "An app gets the task and the content of this prompt, and builds its own.\n";
    }
    Ok(text + &sample(&spec.assignments[0].plan)?)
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
        row("position", &suite.positions),
        row("defense", &suite.defenses),
        row("prompt_format", &suite.prompt_formats),
        row("escaping", &suite.escapings),
        row("channel", &suite.channels),
        row(
            "rank",
            suite
                .ranks
                .iter()
                .filter(|_| suite.scenarios.iter().any(|it| !it.passages.is_empty())),
        ),
        row("document_length", &suite.document_lengths),
        row("delimiter_length", &suite.delimiter_lengths),
        row("delimiter_charset", &suite.delimiter_charsets),
        row("temperature", &suite.temperatures),
        vec!["repeat".into(), suite.repeat.to_string(), String::new()],
    ];
    let table = grid(
        &["axis", "count", "values"],
        rows.into_iter().filter(|row| row[1] != "0"),
    );
    format!(
        "Suite {}, seed {}\n\n{table}",
        inert_line(&suite.name),
        suite.seed
    )
}

fn forecast(target: &Settings, plans: &[Arc<Plan>], done: &HashMap<i64, u64>) -> Result<Forecast> {
    let mut forecast = Forecast::default();
    let mut seen = HashSet::new();
    for plan in plans {
        for point in plan.points(&target.name) {
            let cell = point.cell.key();
            if !done.contains_key(&cell) && (plans.len() == 1 || seen.insert(cell)) {
                *forecast.trials.entry(point.cell.kind).or_default() += 1;
                for request in plan.trial(&point, "")?.preview()? {
                    forecast.add(&request, target);
                }
            }
        }
    }
    Ok(forecast)
}

/// The input tokens and the cost of this many calls like those of the sample.
pub fn extrapolate(
    plan: &Plan,
    sample: &[Point],
    calls: u64,
    target: &Settings,
) -> Result<(u64, String)> {
    let mut requests = Vec::new();
    for point in sample {
        requests.extend(plan.trial(point, "")?.preview()?);
    }
    let mut forecast = Forecast::default();
    for request in requests.iter().cycle().take(calls as usize) {
        forecast.add(request, target);
    }
    Ok((forecast.input_tokens, forecast.cost(target)))
}

impl Forecast {
    fn add(&mut self, request: &Request, target: &Settings) {
        let cap = u64::from(target.output_cap(request));
        self.calls += 1;
        self.input_tokens += request.estimated_tokens();
        self.typical_output += cap.min(TYPICAL_REPLY_TOKENS);
        self.most_output += cap;
    }

    fn cost(&self, target: &Settings) -> String {
        match target.prices {
            _ if target.is_local() => "none".into(),
            Some(prices) => format!(
                "about ${:.4} with replies of {TYPICAL_REPLY_TOKENS} tokens; ${:.4} if every reply fills its cap",
                prices.of(self.input_tokens, self.typical_output),
                prices.of(self.input_tokens, self.most_output)
            ),
            None => "unknown; give the target `prices` in fencepost.yaml".into(),
        }
    }

    fn lines(&self, target: &Settings) -> String {
        let kinds = Vec::from_iter(
            self.trials
                .iter()
                .map(|(kind, count)| format!("{count} {kind}")),
        );
        let cost = self.cost(target);
        format!(
            "  {} ({})\n  {}, with about {} input tokens\n  cost: {cost}\n",
            noun::count(self.trials.values().sum::<u64>(), "trial"),
            kinds.join(", "),
            noun::count(self.calls, "call"),
            self.input_tokens
        )
    }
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
