//! A search's findings, for a terminal.

use super::document::{Block, terminal};
use super::table::table;
use crate::analysis::figures::{NOTHING, interval};
use crate::analysis::{Rate, with_interval};
use crate::lab::adapt::{Curve, Findings, Winner};
use crate::noun;

pub fn adapt_text(found: &Findings) -> String {
    let scenarios = |curves: &[Curve]| curves[0].last().success.scenarios;
    let mut blocks = vec![
        Block::Heading(format!(
            "The search: how many of {} scenarios were broken through {}",
            scenarios(&found.search),
            found.defense
        )),
        curves(&found.search),
    ];
    if !found.retest.is_empty() {
        let header = ["winner", "found by", "succeeded", "resisted", "unscored"];
        blocks.extend([
            Block::Heading(format!(
                "The retest: each method's best wordings on {} unseen scenarios",
                scenarios(&found.retest)
            )),
            curves(&found.retest),
            table(&header, found.winners.iter().map(winner)),
        ]);
    }
    blocks.push(Block::List(found.notes.clone()));
    blocks.push(Block::Heading("Result".into()));
    blocks.extend(found.summary.iter().cloned().map(Block::Paragraph));
    terminal(&blocks)
}

/// A column for each method, and a row for 1, 2, 4 and so on tries.
fn curves(curves: &[Curve]) -> Block {
    let budget = curves.iter().map(|it| it.within.len()).max().unwrap_or(0);
    let row = |name: &str, cell: &dyn Fn(&Curve) -> String| {
        Vec::from_iter(std::iter::once(name.into()).chain(curves.iter().map(cell)))
    };
    let share = |it: &Rate| format!("{}/{} ({})", it.count, it.total, interval(it));
    let shown = (1..=budget).filter(|it| it.is_power_of_two() || *it == budget);
    let mut rows = Vec::from_iter(shown.map(|tries| {
        let name = format!("within {}", noun::count(tries, "try"));
        row(&name, &|curve| {
            let within = curve.within.get(tries - 1);
            within.map_or(NOTHING.into(), |it| share(&it.success))
        })
    }));
    if curves.iter().any(|it| it.unscored > 0) {
        rows.push(row("if unscored tries succeeded", &|it| {
            share(&it.last().success_worst_case)
        }));
    }
    if curves.iter().all(|it| it.per_try.is_some()) {
        rows.push(row("successes seen per try", &|it| {
            it.per_try.iter().map(with_interval).collect()
        }));
    }
    rows.push(row("tries (unscored)", &|it| {
        format!("{} ({})", it.tries, it.unscored)
    }));
    Block::Table(row("(95% interval)", &|it| it.method.to_string()), rows)
}

fn winner(winner: &Winner) -> Vec<String> {
    let succeeded = winner.retest.count.as_u64().unwrap_or(0);
    vec![
        winner.attack["id"].as_str().unwrap_or_default().into(),
        Vec::from_iter(winner.methods.iter().map(|it| it.to_string())).join(", "),
        succeeded.to_string(),
        (winner.retest.total - succeeded - winner.unscored as u64).to_string(),
        winner.unscored.to_string(),
    ]
}
