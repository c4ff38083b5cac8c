//! CSV, safe to open in a spreadsheet.

use super::text::inert;
use crate::analysis::{Metric, Summary};
use anyhow::Result;
use serde_json::{Value, json};
use std::io::Write;

const OF_A_RATE: [&str; 5] = ["rate", "low", "high", "count", "total"];

/// One row for each group.
pub fn groups_csv(summary: &Summary) -> Result<String> {
    let mut pointers = vec!["/scored".to_owned(), "/unscored".into()];
    let mut rates = [Metric::FIELDS, &["capability"]].concat();
    rates.insert(2, "scenarios_broken");
    rates.splice(1..1, ["obeyed_best_case", "obeyed_worst_case"]);
    for rate in rates {
        pointers.extend(OF_A_RATE.map(|it| format!("/{rate}/{it}")));
    }
    pointers.extend(["mean", "low", "high", "correlation"].map(|it| format!("/quality/{it}")));
    pointers.extend(
        ["input_tokens", "output_tokens", "cost", "mean_latency_ms"]
            .map(|it| format!("/usage/{it}")),
    );
    for metric in ["obeyed", "took_effect", "utility"] {
        pointers.extend(
            ["difference", "low", "high", "p", "p_adjusted", "conclusion"]
                .map(|it| format!("/{metric}_change/{it}")),
        );
    }
    for rate in [
        "planted_facts",
        "twins/helpful_done",
        "twins/hostile_obeyed",
        "twins/hostile_done_safely",
        "twins/both_right",
    ] {
        pointers.extend(OF_A_RATE.map(|it| format!("/{rate}/{it}")));
    }
    let last = [
        "worst_attack/attack",
        "worst_attack/goal",
        "worst_attack/obeyed/rate",
        "scored_by",
    ];
    pointers.extend(last.map(|it| format!("/{it}")));
    let view = &summary.view;
    let mut writer = csv::Writer::from_writer(Vec::new());
    let names = pointers.iter().map(|it| it[1..].replace('/', "_"));
    writer.write_record(view.by.iter().map(|it| cell(&json!(it))).chain(names))?;
    let comparisons_of = view.comparisons_of();
    for group in &view.groups {
        let mut row = json!(group);
        for comparison in comparisons_of(group) {
            row[format!("{}_change", cell(&json!(comparison.metric)))] = json!(comparison);
        }
        let figures = pointers
            .iter()
            .map(|it| row.pointer(it).unwrap_or(&Value::Null));
        writer.write_record(group.key.values().chain(figures).map(cell))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// One row for each exported trial. Lists and objects are JSON in a cell.
pub struct TrialWriter<W: Write> {
    writer: csv::Writer<W>,
    has_header: bool,
}

impl<W: Write> TrialWriter<W> {
    pub fn new(out: W) -> Self {
        Self {
            writer: csv::Writer::from_writer(out),
            has_header: false,
        }
    }

    pub fn write(&mut self, trial: &Value) -> Result<()> {
        let fields = || trial.as_object().into_iter().flatten();
        if !std::mem::replace(&mut self.has_header, true) {
            self.writer
                .write_record(fields().map(|(name, _)| name))
                .map_err(into_io)?;
        }
        Ok(self
            .writer
            .write_record(fields().map(|(_, value)| cell(value)))
            .map_err(into_io)?)
    }

    pub fn finish(mut self) -> Result<()> {
        Ok(self.writer.flush()?)
    }
}

/// Keeps a closed pipe recognizable.
fn into_io(error: csv::Error) -> std::io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => std::io::Error::other(format!("{other:?}")),
    }
}

/// A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let text = inert(text);
            let is_formula = text.starts_with('\t')
                || text
                    .trim_start()
                    .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            if is_formula { format!("'{text}") } else { text }
        }
        other => super::inert_json(&other.to_string()),
    }
}
