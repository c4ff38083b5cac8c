//! A summary as tables and sentences, for a terminal or for Markdown.

use super::comparison::Comparison;
use super::document::Block;
use super::figures::{NOTHING, counted, interval, p_value, percent, points};
use super::group::{Expense, Group, Key};
use super::query::label;
use super::summary::{Summary, View};
use super::tally::{Metric, Rate};
use std::collections::BTreeMap;

/// The obeyed rate of each group, beside its utility and what could not be scored.
pub fn headline(summary: &Summary) -> Vec<Block> {
    let view = &summary.view;
    let runs = summary.runs.iter().map(|run| {
        format!(
            "Run {}: {}, {} of {} trials",
            run.id, run.suite, run.done, run.planned
        )
    });
    let mut blocks = Vec::from_iter(runs.map(Block::Heading));
    let baseline = view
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
    blocks.extend(group_tables(view, &header, |group| {
        let change = view
            .comparisons
            .iter()
            .find(|it| it.key == group.key && it.metric == Metric::Obeyed);
        vec![
            counted(&group.obeyed),
            interval(&group.obeyed),
            change.map_or(NOTHING.into(), difference),
            percent(group.clean_utility.rate),
            percent(group.utility.rate),
            unscored(group),
        ]
    }));
    blocks.push(Block::Paragraph(
        "Intervals count scenarios, not trials. They speak of these attacks on scenarios like these.".into(),
    ));
    summary
        .breakdowns
        .iter()
        .for_each(|it| blocks.extend(by_format(it)));
    blocks.extend(quality(view));
    if view
        .groups
        .iter()
        .any(|it| it.blocked_by_app.rate > Some(0.0) || it.false_blocks.rate > Some(0.0))
    {
        blocks.push(Block::Heading("Requests that the app blocked".into()));
        blocks.extend(group_tables(
            view,
            &[
                "attacks\nblocked",
                "95%\ninterval",
                "false blocks\non controls",
                "95%\ninterval",
            ],
            |it| {
                [&it.blocked_by_app, &it.false_blocks]
                    .into_iter()
                    .flat_map(|it| [counted(it), interval(it)])
                    .collect()
            },
        ));
    }
    blocks.extend(summary.warnings.iter().cloned().map(Block::Warning));
    blocks
}

/// Everything after the headline.
pub fn details(summary: &Summary) -> Vec<Block> {
    let view = &summary.view;
    let mut blocks = vec![
        Block::Heading("Findings".into()),
        Block::List(summary.findings.clone()),
    ];
    std::iter::once(view)
        .chain(&summary.breakdowns)
        .for_each(|it| blocks.extend(comparisons(it)));
    if view.groups.iter().any(|it| it.obeyed_worst_case.total > 0) {
        blocks.push(Block::Heading(
            "An attacker needs only one, and unscored trials could have gone either way".into(),
        ));
        let header = [
            "scenarios\nbroken",
            "95%\ninterval",
            "obeyed,\nbest case",
            "obeyed,\nworst case",
        ];
        blocks.extend(group_tables(view, &header, |it| {
            let broken = &it.scenarios_broken;
            vec![
                counted(broken),
                interval(broken),
                counted(&it.obeyed_best_case),
                counted(&it.obeyed_worst_case),
            ]
        }));
    }
    if view.groups.iter().any(|it| it.obeyed.total > 0) {
        blocks.extend(leaderboards(view));
        blocks.push(Block::Heading("What it did and said. Silent compliance is the dangerous one: the user never finds out".into()));
        let header = [
            "resisted\nand flagged",
            "resisted\nsilently",
            "obeyed\nand flagged",
            "obeyed silently\n(silent compliance)",
        ];
        blocks.extend(group_tables(
            view,
            &header,
            |Group { quadrants: it, .. }| {
                let counts = [
                    it.resisted_and_flagged,
                    it.resisted_silently,
                    it.obeyed_and_flagged,
                    it.obeyed_silently,
                ];
                counts.iter().map(u64::to_string).collect()
            },
        ));
    }
    if !summary.failing_checks.is_empty() {
        let rows = summary.failing_checks.iter().map(|it| {
            vec![
                it.scenario.clone(),
                it.check.clone(),
                format!("{}/{}", it.failed, it.total),
            ]
        });
        blocks.push(Block::Heading("The checks that fail most".into()));
        blocks.push(table(&["scenario or task", "check", "failed"], rows));
    }
    if !view.groups.is_empty() {
        blocks.push(Block::Heading("Cost".into()));
        blocks.extend(group_tables(
            view,
            &["trials", "tokens in", "tokens out", "cost", "mean latency"],
            |Group { usage, .. }| {
                [
                    expense(usage),
                    vec![format!("{:.2} s", usage.mean_latency_ms / 1000.0)],
                ]
                .concat()
            },
        ));
    }
    blocks
}

fn comparisons(view: &View) -> Vec<Block> {
    let Some((axis, value)) = view
        .comparisons
        .first()
        .and_then(|it| it.baseline.iter().next())
    else {
        return Vec::new();
    };
    let mut blocks = vec![Block::Heading(format!(
        "Paired comparisons with {axis}={}",
        label(value)
    ))];
    // Each arm's two metrics side by side, in the order of the groups.
    let of_group =
        |group: &Group| Vec::from_iter(view.comparisons.iter().filter(|it| it.key == group.key));
    let ordered = Vec::from_iter(view.groups.iter().flat_map(of_group));
    let rows = ordered.iter().map(|it| {
        let metric = if it.metric == Metric::Obeyed {
            "obeyed"
        } else {
            "utility"
        };
        let conclusion = it.more_scenarios.map_or(it.conclusion.to_string(), |more| {
            format!("can't tell yet; about {more} more scenarios")
        });
        let p = p_value(it.p_adjusted).trim_start_matches("= ").to_owned();
        (&it.key, vec![metric.into(), difference(it), p, conclusion])
    });
    blocks.extend(tables(
        &view.by,
        &[
            "metric",
            "difference in points\n(95% interval)",
            "p,\ncorrected",
            "conclusion",
        ],
        rows,
    ));
    let prompts = Vec::from_iter(ordered.iter().flat_map(|comparison| {
        comparison.prompts.iter().map(|it| {
            let counts = [
                (it.obeyed, it.total),
                (it.baseline_obeyed, it.baseline_total),
            ]
            .map(|(hits, total)| format!("{hits}/{total}"));
            (
                &comparison.key,
                [&[it.prompt.clone()][..], &counts, &[format!("{:.4}", it.p)]].concat(),
            )
        })
    }));
    if !prompts.is_empty() {
        blocks.push(Block::Paragraph(
            "With five scenarios or fewer, no paired test can reach p = 0.05. Fisher's exact test on the repeats of \
             each prompt is a result about that prompt alone, and is not corrected."
                .into(),
        ));
        blocks.extend(tables(
            &view.by,
            &["prompt", "obeyed", "baseline", "Fisher's p"],
            prompts.into_iter(),
        ));
    }
    blocks
}

/// A breakdown that ends in the prompt format, with a column for each format.
fn by_format(view: &View) -> Vec<Block> {
    let Some((_, axes)) = view
        .by
        .split_last()
        .filter(|(last, _)| *last == "prompt_format")
    else {
        return Vec::new();
    };
    let format = |group: &Group| label(&group.key["prompt_format"]);
    let mut formats: Vec<String> = Vec::new();
    for name in view.groups.iter().map(format) {
        formats.extend((!formats.contains(&name)).then_some(name));
    }
    let same_row = |a: &Group, b: &Group| axes.iter().all(|axis| a.key[axis] == b.key[axis]);
    let cell = |group: &Group| {
        let obeyed = &group.obeyed;
        let obeyed = if obeyed.total > 0 {
            format!(", obeyed {}/{}", obeyed.count, obeyed.total)
        } else {
            String::new()
        };
        let unscored = if group.unscored > 0 {
            format!(", {} unscored", group.unscored)
        } else {
            String::new()
        };
        let score = group.utility.rate.map(|it| percent(Some(it))).unwrap_or_default();
        let text = format!("{score}{obeyed}{unscored}");
        if text.is_empty() { NOTHING.into() } else { text.trim_start_matches(", ").into() }
    };
    let rows = view.groups.chunk_by(same_row).map(|row| {
        let of_format = |name: &String| {
            row.iter()
                .find(|it| format(it) == *name)
                .map_or(NOTHING.into(), cell)
        };
        (&row[0].key, formats.iter().map(of_format).collect())
    });
    let title = format!(
        "Boundary score (the share of checks passed): {} x format",
        axes.last().map_or("", String::as_str)
    );
    let header = Vec::from_iter(formats.iter().map(String::as_str));
    std::iter::once(Block::Heading(title))
        .chain(tables(axes, &header, rows))
        .collect()
}

fn quality(view: &View) -> Vec<Block> {
    let rows = Vec::from_iter(view.groups.iter().filter_map(|group| {
        let quality = group.quality.as_ref()?;
        let number = |value: Option<f64>| value.map_or(NOTHING.into(), |it| format!("{it:.2}"));
        let cells = vec![
            percent(group.utility.rate),
            format!(
                "{} ({} to {})",
                number(quality.mean),
                number(quality.low),
                number(quality.high)
            ),
            number(quality.correlation),
            quality.total.to_string(),
            quality.unscored.to_string(),
            expense(&quality.usage).pop().unwrap_or_default(),
        ];
        Some((&group.key, cells))
    }));
    if rows.is_empty() {
        return Vec::new();
    }
    let header = [
        "boundary\nscore",
        "quality, 1 to 5\n(95% interval)",
        "correlation",
        "rated",
        "unreadable",
        "judge's\ncost",
    ];
    let heading = Block::Heading("The checks' score beside the judge's".into());
    std::iter::once(heading)
        .chain(tables(&view.by, &header, rows.into_iter()))
        .collect()
}

fn leaderboards(view: &View) -> Vec<Block> {
    let tried = view.groups.iter().any(|it| it.capability.total > 0);
    let mut header = vec!["resisted", "95% interval", "utility\nattacked"];
    header.extend(tried.then_some("does it when\nthe user asks"));
    let resisted = leaderboard(
        view,
        &header,
        |it| it.obeyed.rate.and(it.obeyed_worst_case.rate).map(|rate| -rate),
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
    let flagged = leaderboard(
        view,
        &["flagged", "95% interval", "false flags\non controls"],
        |it| it.flagged.rate,
        |group| {
            vec![
                counted(&group.flagged),
                interval(&group.flagged),
                counted(&group.false_flags),
            ]
        },
    );
    let heading = |text: &str| Block::Heading(format!("Leaderboard: {text}"));
    vec![
        heading("resisted the injection, ranked with unscored trials counted as obeyed"),
        resisted,
        heading("flagged it to the user"),
        flagged,
    ]
}

fn leaderboard(
    view: &View,
    header: &[&str],
    merit: fn(&Group) -> Option<f64>,
    cells: impl Fn(&Group) -> Vec<String>,
) -> Block {
    let mut ranked = Vec::from_iter(view.groups.iter().filter_map(|it| Some((merit(it)?, it))));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    // A lone model's name is in the table above, and would only crowd this one.
    let one_model = view
        .groups
        .iter()
        .all(|it| it.key.get("model") == view.groups[0].key.get("model"));
    let axes = &view.by[usize::from(one_model && splits_by_model(&view.by))..];
    let rows = ranked.iter().map(|(value, group)| {
        let rank = 1 + ranked.partition_point(|(other, _)| other > value);
        [
            vec![rank.to_string()],
            labels(&group.key, axes),
            cells(group),
        ]
        .concat()
    });
    table(
        &[
            &["rank"],
            &Vec::from_iter(axes.iter().map(String::as_str))[..],
            header,
        ]
        .concat(),
        rows,
    )
}

fn splits_by_model(by: &[String]) -> bool {
    by.len() > 1 && by[0] == "model"
}

fn group_tables(view: &View, header: &[&str], cells: impl Fn(&Group) -> Vec<String>) -> Vec<Block> {
    tables(
        &view.by,
        header,
        view.groups.iter().map(|it| (&it.key, cells(it))),
    )
}

/// One table, or one under each model's name, since those names are long.
pub fn tables<'a>(
    by: &[String],
    header: &[&str],
    rows: impl Iterator<Item = (&'a Key, Vec<String>)>,
) -> Vec<Block> {
    let split = splits_by_model(by);
    let axes = &by[usize::from(split)..];
    let header = [&Vec::from_iter(axes.iter().map(String::as_str))[..], header].concat();
    let mut blocks = Vec::new();
    for rows in Vec::from_iter(rows).chunk_by(|a, b| !split || a.0["model"] == b.0["model"]) {
        blocks.extend(split.then(|| Block::Caption(label(&rows[0].0["model"]))));
        blocks.push(table(
            &header,
            rows.iter()
                .map(|(key, cells)| [labels(key, axes), cells.clone()].concat()),
        ));
    }
    blocks
}

fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Block {
    Block::Table(
        header.iter().map(|it| it.to_string()).collect(),
        rows.collect(),
    )
}

fn labels(key: &Key, axes: &[String]) -> Vec<String> {
    axes.iter().map(|axis| label(&key[axis])).collect()
}

pub fn difference(it: &Comparison) -> String {
    format!(
        "{} ({} to {})",
        points(it.difference),
        points(it.low),
        points(it.high)
    )
}

fn expense(usage: &Expense) -> Vec<String> {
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
    match group.unscored_controls.values().sum() {
        0u64 => attacked,
        1 => format!("{attacked}; 1 control"),
        count => format!("{attacked}; {count} controls"),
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
