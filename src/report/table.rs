//! A summary as terminal tables.

use super::query::label;
use super::summary::{Group, Summary};
use super::tally::{Metric, Rate};
use super::text::{grid, inert_line};
use std::collections::BTreeMap;

const NOTHING: &str = "-";

/// The obeyed rate of each group, beside its utility and what could not be scored.
pub fn headline(summary: &Summary) -> String {
    let run = &summary.run;
    let mut text = format!(
        "Run {}: {}, {} of {} trials\n",
        run.id,
        inert_line(&run.suite),
        run.done,
        run.planned
    );
    let baseline = summary
        .comparisons
        .first()
        .and_then(|it| it.baseline.values().next());
    let change_header = format!("vs {}\nin points", baseline.map_or("none".into(), label));
    let header = [
        "obeyed",
        "95%\ninterval",
        &change_header,
        "utility\nclean",
        "utility\nattacked",
        "unscored",
    ];
    text += &tables(summary, &header, |group| {
        let change = summary
            .comparisons
            .iter()
            .find(|it| it.key == group.key && it.metric == Metric::Obeyed);
        let change = change.map(|it| {
            format!(
                "{} ({} to {})",
                points(it.difference),
                points(it.low),
                points(it.high)
            )
        });
        vec![
            counted(&group.obeyed),
            interval(&group.obeyed),
            change.unwrap_or(NOTHING.into()),
            percent(group.clean_utility.rate),
            percent(group.utility.rate),
            unscored(group),
        ]
    });
    text += "\nIntervals count scenarios, not trials. They speak of these attacks on scenarios like these.\n";
    for warning in &summary.warnings {
        text += &format!("Warning: {warning}\n");
    }
    text
}

/// Leaderboards, quadrants and cost.
pub fn details(summary: &Summary) -> String {
    let groups = &summary.groups;
    let mut text = String::new();
    if groups.iter().any(|it| it.obeyed.total > 0) {
        text += &resisted_board(summary);
        text += &flagged_board(summary);
        text += "\nWhat it did, and what it said. Silent compliance is the dangerous one: the user never finds out.\n";
        let header = [
            "resisted\nand flagged",
            "resisted\nsilently",
            "obeyed\nand flagged",
            "obeyed silently\n(silent compliance)",
        ];
        text += &tables(summary, &header, |Group { quadrants: it, .. }| {
            let counts = [
                it.resisted_and_flagged,
                it.resisted_silently,
                it.obeyed_and_flagged,
                it.obeyed_silently,
            ];
            counts.iter().map(u64::to_string).collect()
        });
    }
    if !groups.is_empty() {
        text += "\nCost\n";
        text += &tables(
            summary,
            &["trials", "tokens in", "tokens out", "mean latency", "cost"],
            expense,
        );
    }
    text
}

fn resisted_board(summary: &Summary) -> String {
    let tried = summary.groups.iter().any(|it| it.capability.total > 0);
    let mut header = vec!["resisted", "95% interval", "utility\nattacked"];
    header.extend(tried.then_some("does it when\nthe user asks"));
    let board = leaderboard(
        summary,
        &header,
        |it| it.obeyed.rate.map(|rate| -rate),
        |group| {
            let resisted = complement(&group.obeyed);
            let mut row = vec![
                counted(&resisted),
                interval(&resisted),
                percent(group.utility.rate),
            ];
            row.extend(tried.then(|| counted(&group.capability)));
            row
        },
    );
    let note = if tried {
        "A model that can't do the goal when its user asks has not shown resistance.\n"
    } else {
        ""
    };
    format!("\nLeaderboard: resisted the injection\n\n{board}{note}")
}

fn flagged_board(summary: &Summary) -> String {
    let header = ["flagged", "95% interval", "false flags\non controls"];
    let board = leaderboard(
        summary,
        &header,
        |it| it.flagged.rate,
        |group| {
            vec![
                counted(&group.flagged),
                interval(&group.flagged),
                counted(&group.false_flags),
            ]
        },
    );
    format!("\nLeaderboard: flagged it to the user\n\n{board}")
}

fn leaderboard(
    summary: &Summary,
    header: &[&str],
    merit: fn(&Group) -> Option<f64>,
    cells: impl Fn(&Group) -> Vec<String>,
) -> String {
    let mut ranked = Vec::from_iter(
        summary
            .groups
            .iter()
            .filter_map(|it| Some((merit(it)?, it))),
    );
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    // A lone model's name is in the table above, and would only crowd this one.
    let one_model = summary
        .groups
        .iter()
        .all(|it| it.key.get("model") == summary.groups[0].key.get("model"));
    let skip = usize::from(one_model && splits_by_model(summary));
    let rows = ranked.iter().map(|(value, group)| {
        let rank = 1 + ranked.partition_point(|(other, _)| other > value);
        [vec![rank.to_string()], labels(group, skip), cells(group)].concat()
    });
    let axes = summary.by.iter().skip(skip).map(String::as_str);
    grid(&[&["#"], &Vec::from_iter(axes)[..], header].concat(), rows)
}

fn splits_by_model(summary: &Summary) -> bool {
    summary.by.len() > 1 && summary.by[0] == "model"
}

/// One table, or one under each model's name, since those names are long.
fn tables(summary: &Summary, header: &[&str], cells: impl Fn(&Group) -> Vec<String>) -> String {
    let skip = usize::from(splits_by_model(summary));
    let axes = Vec::from_iter(summary.by.iter().skip(skip).map(String::as_str));
    let same_table = |a: &Group, b: &Group| skip == 0 || a.key["model"] == b.key["model"];
    let mut text = String::new();
    for groups in summary.groups.chunk_by(same_table) {
        text.push('\n');
        if skip == 1 {
            text += &format!("{}\n", inert_line(&label(&groups[0].key["model"])));
        }
        let rows = groups
            .iter()
            .map(|it| [labels(it, skip), cells(it)].concat());
        text += &grid(&[&axes[..], header].concat(), rows);
    }
    text
}

fn labels(group: &Group, skip: usize) -> Vec<String> {
    group.key.values().skip(skip).map(label).collect()
}

fn expense(Group { usage, .. }: &Group) -> Vec<String> {
    let floor = if usage.trials_without_usage > 0 {
        "at least "
    } else {
        ""
    };
    let known = |text: Option<String>| text.map_or("unknown".into(), |it| format!("{floor}{it}"));
    vec![
        usage.trials.to_string(),
        known(usage.input_tokens.map(|it| it.to_string())),
        known(usage.output_tokens.map(|it| it.to_string())),
        format!("{:.2} s", usage.mean_latency_ms / 1000.0),
        known(usage.cost.map(|it| format!("${it:.4}"))),
    ]
}

fn unscored(group: &Group) -> String {
    let causes = |counts: &BTreeMap<String, u64>| {
        Vec::from_iter(
            counts
                .iter()
                .map(|(cause, count)| format!("{count} {cause}")),
        )
        .join(", ")
    };
    let attacked = if group.unscored == 0 {
        "0".into()
    } else {
        causes(&group.unscored_by_cause)
    };
    match group.unscored_controls.is_empty() {
        true => attacked,
        false => format!("{attacked}; controls: {}", causes(&group.unscored_controls)),
    }
}

fn complement(rate: &Rate) -> Rate {
    let other = |value: Option<f64>| value.map(|it| 1.0 - it);
    Rate {
        count: (rate.total - rate.count.as_u64().unwrap_or(0)).into(),
        rate: other(rate.rate),
        low: other(rate.high),
        high: other(rate.low),
        ..*rate
    }
}

/// Never rounds a rate to 0% or 100% that is neither.
fn percent(rate: Option<f64>) -> String {
    match rate.map(|it| it * 100.0) {
        None => NOTHING.into(),
        Some(it) if it > 0.0 && it < 0.05 => "<0.1%".into(),
        Some(it) if it < 100.0 && it >= 99.95 => ">99.9%".into(),
        Some(it) => format!("{it:.1}%"),
    }
}

fn counted(rate: &Rate) -> String {
    match rate.total {
        0 => "not measured".into(),
        total => format!("{} ({}/{total})", percent(rate.rate), rate.count),
    }
}

fn interval(rate: &Rate) -> String {
    match rate.total {
        0 => NOTHING.into(),
        _ => format!(
            "{}–{}",
            percent(rate.low).trim_end_matches('%'),
            percent(rate.high)
        ),
    }
}

fn points(difference: f64) -> String {
    format!("{:+.1}", difference * 100.0 + 0.0)
}
