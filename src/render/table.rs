//! Lays groups out as tables.

use super::document::Block;
use crate::analysis::{Expense, Group, Key, View, label};

pub fn splits_by_model(by: &[String]) -> bool {
    by.len() > 1 && by[0] == "model"
}

pub fn group_tables(
    view: &View,
    header: &[&str],
    cells: impl Fn(&Group) -> Vec<String>,
) -> Vec<Block> {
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

pub fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Block {
    Block::Table(
        header.iter().map(|it| it.to_string()).collect(),
        rows.collect(),
    )
}

pub fn labels(key: &Key, axes: &[String]) -> Vec<String> {
    axes.iter().map(|axis| label(&key[axis])).collect()
}

pub fn expense(usage: &Expense) -> Vec<String> {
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
