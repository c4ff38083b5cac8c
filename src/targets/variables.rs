//! `${NAME}` in a target's address, headers and body. Trial text never comes here.

use anyhow::{Context, Result};
use regex::Regex;
use std::sync::LazyLock;

/// `$${NAME}` stands for the text `${NAME}`.
static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\$?)\$\{(\w+)\}").expect("a valid pattern"));

pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var(name).ok()?;
    Some(value.trim().to_owned()).filter(|it| !it.is_empty())
}

pub fn required(name: &str) -> Result<String> {
    variable(name).with_context(|| format!("{name} is not set; export it, or put it in .env"))
}

/// The first of these that is set, with its value.
pub fn first_set<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> Option<(T, String)> {
    names
        .into_iter()
        .find_map(|name| variable(name.as_ref()).map(|value| (name, value)))
}

pub fn names(written: &str) -> impl Iterator<Item = String> {
    let each = PLACEHOLDER
        .captures_iter(written)
        .filter(|it| it[1].is_empty());
    each.map(|it| it[2].to_owned())
}

pub fn expand(written: &str) -> Result<String> {
    expand_with(written, |_, value| value)
}

/// A value in the query, or before an `@`, is percent-encoded.
pub fn expand_address(written: &str) -> Result<String> {
    expand_with(written, |at, value| {
        let is_user = written[..at].matches('/').count() == 2
            && written[at..]
                .split('/')
                .next()
                .is_some_and(|it| it.contains('@'));
        if !is_user && !written[..at].contains('?') {
            return value;
        }
        percent_encoded(&value)
    })
}

pub fn percent_encoded(value: &str) -> String {
    String::from_iter(url::form_urlencoded::byte_serialize(value.as_bytes())).replace('+', "%20")
}

pub fn expand_with(written: &str, encode: impl Fn(usize, String) -> String) -> Result<String> {
    let (mut expanded, mut from) = (String::new(), 0);
    for placeholder in PLACEHOLDER.captures_iter(written) {
        let whole = placeholder.get_match();
        expanded += &written[from..whole.start()];
        expanded += &match placeholder[1].is_empty() {
            true => encode(whole.start(), required(&placeholder[2])?),
            false => whole.as_str()[1..].into(),
        };
        from = whole.end();
    }
    Ok(expanded + &written[from..])
}
