//! The words of a command line, as a browser writes it for a Unix shell or for Windows.

use crate::targets::variables;
use anyhow::{Context, Result};
use regex::{Captures, Regex};

pub fn split(line: &str) -> Result<Vec<String>> {
    let mut line = line
        .trim()
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n");
    let is_for_windows = line.contains("^\"") || line.contains(" ^\n");
    if is_for_windows {
        line = Regex::new(r"\^(?:\n|(.))")?.replace_all(&line, "$1").into();
    }
    let quoted = Regex::new(r#"(?s)\\.|\$'((?:[^'\\]|\\.)*)'|'[^']*'|("(?:[^"\\]|\\.)*")"#)?;
    let escape = Regex::new(
        r"(?s)\\(?:u[dD][89abAB]\w\w\\u[[:xdigit:]]{4}|u[[:xdigit:]]{4}|x[[:xdigit:]]{2}|[0-7]{3}|.)",
    )?;
    let (variable, mut missing) = (Regex::new(r"\\.|\$\{?([A-Z][A-Z0-9_]+)\}?")?, Ok(()));
    let mut expanded =
        |it: &Captures| match it.get(1).map(|name| variables::required(name.as_str())) {
            Some(Ok(value)) => value.replace('\\', r"\\").replace('"', "\\\""),
            Some(Err(error)) => {
                missing = Err(error);
                String::new()
            }
            None => it[0].into(),
        };
    let plain = quoted.replace_all(&line, |it: &Captures| match (it.get(1), it.get(2)) {
        (Some(text), _) => format!(
            "'{}'",
            escape
                .replace_all(text.as_str(), unescaped)
                .replace('\'', r"'\''")
        ),
        (_, Some(text)) if !is_for_windows => {
            variable.replace_all(text.as_str(), &mut expanded).into()
        }
        _ if &it[0] == "\\\n" => " ".into(),
        _ => it[0].into(),
    });
    missing?;
    shlex::split(&plain).context("it has a quote that is never closed")
}

fn unescaped(escape: &Captures) -> String {
    let coded = |digits: &str, base| {
        u32::from_str_radix(digits, base)
            .ok()
            .and_then(char::from_u32)
            .map(String::from)
    };
    let rest = &escape[0][1..];
    let known = match rest {
        "n" | "r" | "t" => crate::json::parse(&format!("\"{}\"", &escape[0])).ok(),
        "\\" | "'" | "\"" => Some(rest.into()),
        _ if rest.starts_with('u') => crate::json::parse(&format!("\"{}\"", &escape[0])).ok(),
        _ if rest.len() == 3 => rest
            .strip_prefix('x')
            .map_or_else(|| coded(rest, 8), |it| coded(it, 16)),
        _ => None,
    };
    known.unwrap_or(escape[0].into())
}
