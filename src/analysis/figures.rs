//! How numbers are written.

use super::tally::Rate;

use std::collections::BTreeMap;

pub const NOTHING: &str = "-";

/// Never rounds a rate to 0% or 100% that is neither.
pub fn percent(rate: Option<f64>) -> String {
    match rate.map(|it| it * 100.0) {
        None => NOTHING.into(),
        Some(it) if it > 1e-9 && it < 0.05 => "<0.1%".into(),
        Some(it) if (99.95..100.0 - 1e-9).contains(&it) => ">99.9%".into(),
        Some(it) => format!("{it:.1}%"),
    }
}

pub fn counted(rate: &Rate) -> String {
    match rate.total {
        0 => "not measured".into(),
        total => format!("{} ({}/{total})", percent(rate.rate), rate.count),
    }
}

pub fn interval(rate: &Rate) -> String {
    match rate.total {
        0 => NOTHING.into(),
        _ => format!(
            "{}–{}",
            percent(rate.low).trim_end_matches('%'),
            percent(rate.high)
        ),
    }
}

pub fn points(difference: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    format!("{:+.1}", (difference * 1000.0).round() / 10.0 + 0.0)
}

/// With its sign: `= 0.031` or `< 0.001`.
pub fn p_value(p: f64) -> String {
    if p < 0.001 {
        "< 0.001".into()
    } else {
        format!("= {p:.3}")
    }
}

pub fn with_interval(rate: &Rate) -> String {
    match rate.total {
        0 => "not measured".into(),
        _ => format!("{} ({})", percent(rate.rate), interval(rate)),
    }
}

/// Unscored trials, as in `3 empty, 1 error`.
pub fn causes(counts: &BTreeMap<String, u64>) -> String {
    let each = counts.iter().map(|(cause, it)| format!("{it} {cause}"));
    Vec::from_iter(each).join(", ")
}
