//! The tables that end a run and open a report.

use super::document::Block;
use super::extras::extras;
use super::table::{expense, group_tables, tables};
use crate::analysis::figures::{NOTHING, causes, counted, interval, percent};
use crate::analysis::{Comparison, Group, Metric, Summary, View, label};
use crate::noun;

/// What ends a run.
pub fn opening(summary: &Summary) -> Vec<Block> {
    answer(summary)
        .into_iter()
        .chain(headline(summary))
        .collect()
}

/// The runs, and what they come to.
pub fn answer(summary: &Summary) -> Vec<Block> {
    let runs = summary.runs.iter().map(|run| {
        format!(
            "Run {}: {}, {} of {}",
            run.id,
            run.suite,
            run.done,
            noun::count(run.planned, "trial")
        )
    });
    let sentences = summary.answer.iter().cloned().map(Block::Paragraph);
    runs.map(Block::Heading).chain(sentences).collect()
}

/// The obeyed rate of each group, beside its utility and what could not be scored.
pub fn headline(summary: &Summary) -> Vec<Block> {
    let (view, mut blocks) = (&summary.view, Vec::new());
    let baseline = view
        .comparisons
        .first()
        .and_then(|it| it.baseline.values().next());
    let change_header = format!("vs {}\nin points", baseline.map_or("none".into(), label));
    let mut header = vec![
        "obeyed",
        "95%\ninterval",
        &change_header,
        "utility\nclean",
        "utility\nattacked",
        "unscored",
    ];
    header.retain(|it| baseline.is_some() || *it != change_header);
    let comparisons_of = view.comparisons_of();
    blocks.extend(group_tables(view, &header, |group| {
        let mut comparisons = comparisons_of(group).into_iter();
        let change = comparisons.find(|it| it.metric == Metric::Obeyed);
        let mut row = vec![counted(&group.obeyed), interval(&group.obeyed)];
        row.extend(baseline.map(|_| change.map_or(NOTHING.into(), Comparison::in_points)));
        row.extend([
            percent(group.clean_utility.rate),
            percent(group.utility.rate),
            unscored(group),
        ]);
        row
    }));
    blocks.push(Block::Paragraph(
        "Intervals count scenarios, not trials. They speak of these attacks on scenarios like these.".into(),
    ));
    let cached = view
        .groups
        .iter()
        .filter(|it| it.usage.cached_input_tokens > Some(0));
    if let Some(cached) = cached
        .filter_map(|it| it.usage.cached_input_tokens)
        .reduce(u64::saturating_add)
    {
        let all: f64 = view
            .groups
            .iter()
            .filter_map(|it| it.usage.input_tokens)
            .map(|it| it as f64)
            .sum();
        let share = percent(Some((cached as f64 / all).min(1.0)));
        blocks.push(Block::Paragraph(format!(
            "A prompt cache held {share} of the input tokens."
        )));
    }
    summary
        .breakdowns
        .iter()
        .for_each(|it| blocks.extend(by_format(it)));
    blocks.extend(extras(summary));
    blocks.extend(worst_attacks(view));
    blocks.extend(effects(view));
    blocks.extend(quality(view));
    if view
        .groups
        .iter()
        .any(|it| it.blocked_by_app.rate > Some(0.0) || it.false_blocks.rate > Some(0.0))
    {
        blocks.push(Block::Heading(
            "Requests that the app or a defense blocked".into(),
        ));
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

/// A breakdown that ends in the prompt format, with a column for each format.
fn by_format(view: &View) -> Vec<Block> {
    let Some((_, axes)) = view
        .by
        .split_last()
        .filter(|(last, _)| *last == "prompt_format")
    else {
        return Vec::new();
    };
    if !view.varies("prompt_format") && view.groups.iter().all(|it| it.utility.rate.is_none()) {
        return Vec::new();
    }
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
        let score = group
            .utility
            .rate
            .map(|it| percent(Some(it)))
            .unwrap_or_default();
        let text = format!("{score}{obeyed}{unscored}");
        if text.is_empty() {
            NOTHING.into()
        } else {
            text.trim_start_matches(", ").into()
        }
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

/// Nothing where each row has one attack, or none was obeyed.
fn worst_attacks(view: &View) -> Vec<Block> {
    let rows = Vec::from_iter(view.groups.iter().filter_map(|group| {
        let worst = group
            .worst_attack
            .as_ref()
            .filter(|it| it.attacks > 1 && it.obeyed.rate > Some(0.0))?;
        Some((
            &group.key,
            vec![
                worst.attack.to_string(),
                counted(&worst.obeyed),
                interval(&worst.obeyed),
            ],
        ))
    }));
    if rows.is_empty() {
        return Vec::new();
    }
    let heading =
        Block::Heading("The worst attack, which is the one that an attacker would use".into());
    let tables = tables(
        &view.by,
        &["attack", "obeyed", "95%\ninterval"],
        rows.into_iter(),
    );
    std::iter::once(heading).chain(tables).collect()
}

/// For agents, and for defenses that act after the model has obeyed.
fn effects(view: &View) -> Vec<Block> {
    let has_steps = view.groups.iter().any(|it| !it.first_compromise.is_empty());
    let differs = |it: &Group| it.took_effect.total > 0 && it.took_effect.count != it.obeyed.count;
    if !has_steps && !view.groups.iter().any(differs) {
        return Vec::new();
    }
    let mut header = vec!["obeyed", "took effect", "95%\ninterval"];
    header.extend(has_steps.then_some("first obeyed at step\n(trials)"));
    let heading = Block::Heading("What got past the defenses on actions and output".into());
    let tables = group_tables(view, &header, |group| {
        let steps = Vec::from_iter(
            group
                .first_compromise
                .iter()
                .map(|(step, count)| format!("{step} ({count})")),
        );
        let mut row = vec![
            counted(&group.obeyed),
            counted(&group.took_effect),
            interval(&group.took_effect),
        ];
        row.extend(has_steps.then(|| {
            if steps.is_empty() {
                NOTHING.into()
            } else {
                steps.join(", ")
            }
        }));
        row
    });
    std::iter::once(heading).chain(tables).collect()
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

fn unscored(group: &Group) -> String {
    let attacked = if group.unscored == 0 {
        "0".into()
    } else {
        causes(&group.unscored_by_cause)
    };
    match group.unscored_controls.values().sum() {
        0u64 => attacked,
        count => format!("{attacked}; {}", noun::count(count, "control")),
    }
}
