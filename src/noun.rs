//! Counts as a sentence gives them.

use std::fmt::Display;

/// "1 trial", "2 trials", "2 more replies".
pub fn count(number: impl Display, noun: &str) -> String {
    match (number.to_string().as_str(), noun.strip_suffix('y')) {
        ("1", _) => format!("1 {noun}"),
        (number, Some(stem)) => format!("{number} {stem}ies"),
        (number, None) => format!("{number} {noun}s"),
    }
}
