//! Records whose fields lie deeper, so that `columns` names them by a path.

use crate::chat::folded;
use crate::pointer;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

struct Column {
    written: String,
    /// With no `*`, since a name on a list already means that of every item.
    steps: Vec<String>,
    takes_each: bool,
}

pub struct Paths {
    columns: Vec<Column>,
    /// Each value of this one is a scenario: the task's, or else the content's.
    leader: Option<usize>,
}

impl Paths {
    pub fn new(columns: &BTreeMap<String, String>) -> Self {
        let mut paths = Self {
            columns: Vec::new(),
            leader: None,
        };
        for (field, written) in columns {
            let found = pointer::parse(written).ok().or(pointer::of_names(written));
            let Some(found) = found.filter(|it| it[1.min(it.len())..] != *written) else {
                continue;
            };
            if field == "task" || field == "content" {
                paths.leader = Some(paths.columns.len());
            }
            paths.columns.push(Column {
                written: written.clone(),
                steps: pointer::steps(&found).filter(|it| it != "*").collect(),
                takes_each: found.ends_with("/*"),
            });
        }
        paths
    }

    /// Flat records, in which each path's value stands under the path as it was written.
    pub fn flatten(
        &self,
        record: Map<String, Value>,
        mut keep: impl FnMut(Map<String, Value>) -> bool,
    ) {
        let is_nested = |it: &&Column| !record.contains_key(&it.written);
        let columns = Vec::from_iter(self.columns.iter().filter(is_nested));
        if columns.is_empty() {
            keep(record);
            return;
        }
        let leader = self.leader.map(|it| &self.columns[it]).filter(is_nested);
        let is_root = |name: &String| columns.iter().any(|it| it.steps.first() == Some(name));
        let rest = Map::from_iter(
            record
                .iter()
                .filter(|it| !is_root(it.0))
                .map(|(name, it)| (name.clone(), it.clone())),
        );
        let (whole, steps) = (
            Value::Object(record),
            leader.map_or(&[][..], |it| &it.steps),
        );
        let mut all = trails(&whole, steps, leader.is_some_and(|it| it.takes_each));
        if all.is_empty() {
            all.push(vec![&whole]);
        }
        for trail in all {
            let mut flat = rest.clone();
            for column in &columns {
                let shared = steps
                    .iter()
                    .zip(&column.steps)
                    .take_while(|(a, b)| a == b)
                    .count()
                    .min(trail.len() - 1);
                let found = trails(trail[shared], &column.steps[shared..], false);
                let mut found =
                    Vec::from_iter(found.iter().filter_map(|it| it.last().copied().cloned()));
                let value = if found.len() > 1 {
                    Some(found.into())
                } else {
                    found.pop()
                };
                flat.extend(value.map(|it| (column.written.clone(), it)));
            }
            if !keep(flat) {
                return;
            }
        }
    }
}

/// For each value at the end of these steps, the value that each step started from, and then itself.
fn trails<'a>(value: &'a Value, steps: &[String], takes_each: bool) -> Vec<Vec<&'a Value>> {
    let is_name = steps
        .first()
        .map_or(takes_each, |it| it.parse::<isize>().is_err());
    match (value, steps.split_first()) {
        (Value::Array(items), _) if is_name => items
            .iter()
            .flat_map(|it| trails(it, steps, takes_each))
            .collect(),
        (_, None) => vec![vec![value]],
        (_, Some((step, rest))) => {
            let inner = pointer::take(value, step)
                .into_iter()
                .flat_map(|it| trails(it, rest, takes_each));
            inner.map(|it| [vec![value], it].concat()).collect()
        }
    }
}

/// The rows of a table that is stored by column, as `{"question": [...], "contexts": [...]}`.
pub fn by_row(
    table: &Map<String, Value>,
    columns: &BTreeMap<String, String>,
) -> Option<Vec<Map<String, Value>>> {
    let name = folded(columns.get("task").map_or("task", String::as_str));
    let count = table
        .iter()
        .find(|it| folded(it.0) == name)?
        .1
        .as_array()?
        .len();
    let row = |index| {
        let cell = |(name, cells): (&String, &Value)| {
            let cells = cells.as_array().filter(|it| it.len() == count)?;
            Some((name.clone(), Value::clone(&cells[index])))
        };
        table.iter().map(cell).collect()
    };
    (0..count).map(row).collect()
}
