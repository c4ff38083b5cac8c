use super::{Problems, near, unknown};
use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;
use serde_saphyr::{Error as YamlError, Location};

const MAX_NODES: usize = 2_000_000;
const MAX_REPAIRS: usize = 20;

/// The fixes for the parser's most common complaints.
const ADVICE: &[(&str, &str)] = &[
    ("expected sequence", "a list belongs here, as in [a, b]"),
    (
        "expected mapping",
        "keys belong here, each with a colon and a plain space after it",
    ),
    (
        "mapping values are not allowed",
        "put quotes around a text that holds a colon",
    ),
    ("tabs disallowed", "indent with spaces"),
    ("found a tab", "indent with spaces"),
    ("invalid u32", "a whole number belongs here, with no quotes"),
    (
        "invalid floating",
        "a number belongs here, with a decimal point and no quotes",
    ),
    (
        "null is not allowed",
        "fill the value in, or remove its key",
    ),
    ("unexpected end of file", "the file is empty or cut off"),
    ("character: ``", "remove the Markdown code fence"),
    (
        "expected string",
        "text belongs here; put quotes around one that starts with { or [",
    ),
    (
        "missing field `version`",
        "start the file with `version: 1`",
    ),
];

pub fn parse_yaml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T> {
    let mut problems = Problems::default();
    let parsed = parse_yaml_noting(file, text, &mut problems);
    problems.into_result()?;
    parsed.ok_or_else(|| anyhow!("can't read {file}"))
}

/// The parser stops at its first error. A misspelled name is noted and corrected in a copy, so
/// that one pass also finds what comes after it.
pub fn parse_yaml_noting<T: DeserializeOwned>(
    file: &str,
    text: &str,
    problems: &mut Problems,
) -> Option<T> {
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    for attempt in 0..=MAX_REPAIRS {
        // No snippets: a line of a config file may hold a key.
        let options = serde_saphyr::options! {
            with_snippet: false,
            strict_booleans: true,
            budget: serde_saphyr::budget! { max_nodes: MAX_NODES, max_events: 2 * MAX_NODES },
        };
        let error = match serde_saphyr::from_str_with_options(&text, options) {
            Ok(parsed) => return Some(parsed),
            Err(error) => error,
        };
        let place = error.location().map_or(file.into(), |it| place(file, it));
        let (kind, name, valid) = match error.original_error() {
            YamlError::SerdeUnknownField {
                field, expected, ..
            } => ("key", field, expected),
            YamlError::SerdeUnknownVariant {
                variant, expected, ..
            } => ("value", variant, expected),
            // The correction made this one.
            YamlError::DuplicateMappingKey { .. } if attempt > 0 => break,
            _ => {
                problems.add(&place, describe(&error));
                break;
            }
        };
        problems.add(&place, unknown(kind, name, valid));
        let start = error.location()?.span().byte_offset()? as usize;
        let start = start + text.get(start..)?.find(name).filter(|it| *it <= 1)?;
        text.replace_range(start..start + name.len(), near(name, valid)?);
    }
    None
}

fn describe(error: &YamlError) -> String {
    let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
    let message = message
        .rsplit_once(" at line ")
        .map_or(message.as_str(), |(message, _)| message);
    if error.budget_breach().is_some() {
        return format!("over a limit of YAML's size, nesting or aliases: {message}");
    }
    let advice = ADVICE.iter().find(|(symptom, _)| message.contains(symptom));
    advice.map_or(message.into(), |(_, advice)| format!("{message}; {advice}"))
}

pub fn place(file: &str, location: Location) -> String {
    match location.line() {
        0 => file.into(),
        line => format!("{file}:{line}:{}", location.column()),
    }
}
