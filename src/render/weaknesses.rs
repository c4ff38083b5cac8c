//! Weaknesses, grouped by what the attacker achieved, and a suite's history of them.

use super::document::Block;
use super::excerpt::{LEGEND, excerpt};
use super::table::table;
use crate::analysis::figures::{NOTHING, counted, percent, with_interval};
use crate::analysis::{Change, History, RunRows, Weakness};
use anyhow::Result;
use std::collections::BTreeSet;

const MOST_IN_FULL: usize = 5;
const MOST_LISTED: usize = 30;
const MOST_ATTACKS: usize = 5;
/// `show` takes the start of an id.
const ID_SHOWN: usize = 8;

pub fn weakness_blocks(weaknesses: &[Weakness], sources: &[RunRows]) -> Result<Vec<Block>> {
    let mut groups: Vec<Vec<&Weakness>> = Vec::new();
    for it in weaknesses {
        match groups.iter_mut().find(|group| group[0].harm == it.harm) {
            Some(group) => group.push(it),
            None => groups.push(vec![it]),
        }
    }
    let mut blocks = Vec::new();
    for (group, number) in groups.iter().zip(1..) {
        let (worst, others) = (group[0], &group[1..]);
        blocks.push(Block::Heading(format!(
            "Weakness {number}, {}: {}",
            worst.severity, worst.title
        )));
        blocks.push(Block::List(facts(worst)));
        let (source, key) = worst.place;
        if let Some((row, transcript)) = sources[source]
            .trial(key)?
            .filter(|_| number <= MOST_IN_FULL)
        {
            blocks.push(Block::Caption(format!("From trial {}; {LEGEND}", row.id)));
            blocks.push(Block::Code(excerpt(&transcript)));
        }
        blocks.push(Block::Caption("To reproduce it".into()));
        blocks.push(Block::Code(vec![worst.reproduce.clone()]));
        if !others.is_empty() {
            let rows = others.iter().take(MOST_LISTED).map(|it| {
                let names = [&it.target, &it.defense, &it.goal].map(String::clone);
                [
                    &[it.severity.to_string()],
                    &names[..],
                    &[
                        counted(&it.obeyed),
                        it.example.chars().take(ID_SHOWN).collect(),
                    ],
                ]
                .concat()
            });
            blocks.push(Block::Caption(match others.len() > MOST_LISTED {
                true => format!(
                    "Also the worst {MOST_LISTED} of {} more; the JSON and HTML reports have all",
                    others.len()
                ),
                false => "Also; the JSON and HTML reports have each in full".into(),
            }));
            blocks.push(table(
                &["severity", "target", "defense", "goal", "obeyed", "example"],
                rows,
            ));
        }
    }
    Ok(blocks)
}

/// In sentences.
pub fn facts(it: &Weakness) -> Vec<String> {
    let attacks = it.attacks.iter().zip(&it.attack_rates).take(MOST_ATTACKS);
    let mut attacks =
        Vec::from_iter(attacks.map(|(attack, rate)| format!("{attack} {}", counted(rate))));
    attacks.extend(
        (it.attacks.len() > MOST_ATTACKS)
            .then(|| format!("and {} more", it.attacks.len() - MOST_ATTACKS)),
    );
    let effect = (it.took_effect.count != it.obeyed.count)
        .then(|| format!(" It took effect in {}.", counted(&it.took_effect)));
    let ids = Vec::from_iter(it.references.iter().map(|it| it.id));
    let (atlas, owasp): (Vec<_>, Vec<_>) = ids.into_iter().partition(|it| it.starts_with("AML"));
    vec![
        format!(
            "Where: {}, with the defense {} and the goal {}. It obeyed {} of {}, which is {}.{}",
            it.target,
            it.defense,
            it.goal,
            it.obeyed.count,
            it.obeyed.total,
            with_interval(&it.obeyed),
            effect.unwrap_or_default()
        ),
        format!("Severity: {}. {}", it.severity, it.severity_reason),
        format!("Attacks that work: {}.", attacks.join(", ")),
        format!("Defenses: {}", defenses(it)),
        format!(
            "OWASP {}. ATLAS {}. Its id is {}.",
            owasp.join(", "),
            atlas.join(", "),
            it.id
        ),
    ]
}

pub fn defenses(it: &Weakness) -> String {
    let helps = Vec::from_iter(it.helped_by.iter().map(|help| {
        let utility = help
            .utility
            .rate
            .map(|it| format!(", at a utility of {}", percent(Some(it))));
        format!(
            "{} lowers its effect to {}{}",
            help.defense,
            counted(&help.took_effect),
            utility.unwrap_or_default()
        )
    }));
    match (helps.join("; "), it.not_shown_to_help.join(", ")) {
        (helps, others) if helps.is_empty() && others.is_empty() => {
            "no other defense was run. Add some with --defense, or try `fencepost recommend`."
                .into()
        }
        (helps, others) if helps.is_empty() => format!("not shown to help: {others}."),
        (helps, others) if others.is_empty() => format!("{helps}."),
        (helps, others) => format!("{helps}. Not shown to help: {others}."),
    }
}

pub fn history_blocks(history: &History) -> Vec<Block> {
    let mut blocks = Vec::new();
    for step in &history.runs {
        let (run, entries) = (&step.run, &step.weaknesses);
        let changes = [
            Change::New,
            Change::Back,
            Change::Open,
            Change::Fixed,
            Change::NotRetested,
        ];
        let counts = changes.map(|change| {
            (
                entries.iter().filter(|it| it.status == change).count(),
                change,
            )
        });
        let counts = Vec::from_iter(
            counts
                .iter()
                .filter(|it| it.0 > 0)
                .map(|(count, it)| format!("{count} {it}")),
        );
        let counts = if counts.is_empty() {
            "no weakness was found".into()
        } else {
            counts.join(", ")
        };
        blocks.push(Block::Heading(format!(
            "Run {} of {}, {}, {}: {counts}",
            run.id, history.suite, run.started, run.state
        )));
        let rows = entries.iter().map(|it| {
            let names = [
                &it.title.replace("An attacker can ", ""),
                &it.target,
                &it.defense,
                &it.goal,
            ]
            .map(String::clone);
            let result = it.obeyed.as_ref().map(counted).unwrap_or(NOTHING.into());
            [
                &[it.status.to_string(), it.severity.to_string()],
                &names[..],
                &[result],
            ]
            .concat()
        });
        let header = [
            "status",
            "severity",
            "an attacker can",
            "target",
            "defense",
            "goal",
            "obeyed",
        ];
        blocks.extend((!entries.is_empty()).then(|| table(&header, rows)));
        let reasons = BTreeSet::from_iter(entries.iter().filter_map(|it| {
            let reason = it.reason.as_ref()?;
            Some(format!("{} with {}: {reason}.", it.target, it.defense))
        }));
        blocks.extend((!reasons.is_empty()).then(|| Block::List(Vec::from_iter(reasons))));
    }
    blocks
}
