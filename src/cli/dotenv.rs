//! `.env`, read as python-dotenv and Node's dotenv read it.

use super::say;
use anyhow::{Context, Result};
use regex::{Captures, Regex};
use std::collections::HashMap;
use std::path::Path;

const ENTRY: &str = r#"(?mx)
    ^ [\ \t]* (?: export [\ \t]+ )? (?<name> [\w.-]+ ) [\ \t]* (?: = | :[\ \t] )
    (?: [\ \t]* (?: '(?<single> [^']* )' | "(?<double> (?: \\(?s:.) | [^"\\] )* )" | `(?<tick> [^`]* )` ) [\ \t]* (?: \#.* )?
      | (?<bare> .*? ) (?: [\ \t]+ \#.* )? ) $
  | ^ [\ \t]* (?<other> [^\#\s] .* )"#;
/// An escape, or a variable with its default. A bare `$NAME` is text, since keys may hold one.
const SPECIAL: &str = r#"\\([nrt"\\$])|\$\{(\w+)(?::-([^}]*))?\}"#;

/// Adds `.env` to the environment; variables that are set already win. Call it before any thread starts.
pub fn load_dotenv() -> Result<()> {
    for (name, value) in read_dotenv(say)? {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var(name, value) };
    }
    Ok(())
}

/// Its variables that are not set already.
pub fn read_dotenv(mut say: impl FnMut(&str)) -> Result<Vec<(String, String)>> {
    let path = Path::new(".env");
    if !path.is_file() {
        return Ok(Vec::new());
    }
    let bytes = std::fs::read(path).context("can't read .env")?;
    let text = encoding_rs::UTF_8
        .decode(&bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let (special, mut values) = (Regex::new(SPECIAL)?, HashMap::<&str, String>::new());
    for entry in Regex::new(ENTRY)?.captures_iter(&text) {
        let part = |name| entry.name(name).map(|it| it.as_str());
        let Some(name) = part("name").filter(|_| !entry[0].contains('\0')) else {
            // The line itself may hold a key.
            let line = text[..entry.get_match().start()].matches('\n').count() + 1;
            say(&format!(
                "note: .env:{line} is not NAME=value, and is skipped"
            ));
            continue;
        };
        let fill = |found: &Captures| match (found.get(1).map(|it| it.as_str()), found.get(2)) {
            (None, Some(name)) => (std::env::var(name.as_str()).ok())
                .or(values.get(name.as_str()).cloned())
                .unwrap_or(found.get(3).map_or(&found[0], |it| it.as_str()).into()),
            _ if part("double").is_none() => found[0].into(),
            (Some("n"), _) => "\n".into(),
            (Some("r"), _) => "\r".into(),
            (Some("t"), _) => "\t".into(),
            _ => found[1].to_owned(),
        };
        let value = match part("double").or(part("bare").map(str::trim)) {
            Some(value) => special.replace_all(value, fill).into(),
            None => part("single").or(part("tick")).unwrap_or_default().into(),
        };
        values.insert(name, value);
    }
    let unset = values
        .into_iter()
        .filter(|it| std::env::var_os(it.0).is_none());
    Ok(unset.map(|(name, value)| (name.into(), value)).collect())
}
