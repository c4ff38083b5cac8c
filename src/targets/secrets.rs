//! Tells credentials from settings, by their names and their looks.

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::Url;
use serde_json::Value;
use std::path::Path;

/// A shorter value is a setting or a stand-in, such as "ollama".
pub const SHORTEST: usize = 8;
/// No name or word has this many letters and digits in a row, in both cases.
const RANDOM_RUN: usize = 20;
#[rustfmt::skip]
const SURE_WORDS: &[&str] = &[
    "password", "passwd", "passphrase", "secret", "token", "apikey", "authorization", "cookie",
    "credential", "credentials", "jwt",
];
const KEY_PREFIXES: &[&str] = &["sk-", "sk_", "xai-", "gsk_", "ghp_", "hf_"];
const FILE_ENDINGS: &[&str] = &[".json", ".pem", ".txt", ".key", ".yaml", ".env"];
const LIKELY_WORDS: &[&str] = &["key", "keys", "pass", "auth", "sig", "signature"];
/// `KEY_FILE` says where a key is, and is none.
#[rustfmt::skip]
const POINTER_WORDS: &[&str] = &[
    "file", "path", "dir", "host", "url", "name", "sock", "env", "type", "model",
];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Secrecy {
    No,
    /// Enough to blank it.
    Likely,
    /// Enough to refuse it.
    Sure,
}

fn has_letter_and_digit(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_alphabetic())
        && text.contains(|it: char| it.is_ascii_digit())
}

pub fn is_key_like(value: &str) -> bool {
    value.len() >= SHORTEST && has_letter_and_digit(value)
}

fn looks_random(value: &str) -> bool {
    let kinds = [char::is_uppercase, char::is_lowercase, char::is_numeric];
    // The words of a long name are mostly in lower case.
    let is_mixed = |run: &str| run.matches(char::is_lowercase).count() * 10 < run.len() * 7;
    let is_random = |run: &str| is_mixed(run) && kinds.iter().all(|it| run.contains(it));
    let has_prefix = KEY_PREFIXES.iter().any(|it| value.starts_with(it));
    let mut runs = value.split(|it: char| !it.is_ascii_alphanumeric() && it != '+');
    !value.contains(char::is_whitespace)
        && runs.any(|run| run.len() >= RANDOM_RUN && (has_prefix || is_random(run)))
}

/// `name` is that of a variable, a field, a flag or a query's parameter, and may be empty.
pub fn secrecy(name: &str, value: &str) -> Secrecy {
    let name = name.to_lowercase().replace(['-', '.'], "_");
    let name = name.replace("api_key", "apikey");
    let words = Vec::from_iter(
        name.split(|it: char| !it.is_alphabetic())
            .filter(|it| !it.is_empty())
            .map(|it| {
                if matches!(it, "pwd" | "pat") {
                    "password"
                } else {
                    it
                }
            }),
    );
    let is = |word: &str, kinds: &[&str]| kinds.iter().any(|it| word.ends_with(it));
    let last = words.last().copied().unwrap_or_default();
    // Azure Functions call their key `code`.
    let is_named = name == "code"
        || words
            .iter()
            .any(|it| is(it, SURE_WORDS) || is(it, LIKELY_WORDS));
    if value.len() < SHORTEST
        || value.contains("${")
        || value.contains("{{")
        || FILE_ENDINGS.iter().any(|it| value.ends_with(it))
        || Path::new(value).exists()
    {
        Secrecy::No
    } else if looks_random(value) {
        Secrecy::Sure
    } else if POINTER_WORDS.contains(&last) {
        Secrecy::No
    } else if (is(last, SURE_WORDS) && !value.starts_with('<'))
        || (is_named && value.len() >= 2 * SHORTEST && is_key_like(value))
    {
        Secrecy::Sure
    } else if is(last, LIKELY_WORDS) || (is_named && is_key_like(value)) {
        Secrecy::Likely
    } else {
        Secrecy::No
    }
}

/// The credentials in a value that is known by this name: itself, or parts of an address, of
/// JSON or of a connection string.
pub fn secrets_in(name: &str, value: &str, least: Secrecy) -> Vec<String> {
    let value = value.trim();
    if let Some(url) = Url::parse(value).ok().filter(Url::has_host) {
        return in_address(&url, least);
    } else if let Ok(json @ Value::Object(_)) = serde_json::from_str(value) {
        return in_json(name, &json, least);
    }
    let basic = value.strip_prefix("Basic ");
    let key = value.strip_prefix("Bearer ").or(basic).unwrap_or(value);
    let login = basic.and_then(|it| String::from_utf8(STANDARD.decode(it).ok()?).ok());
    let login = login
        .as_deref()
        .or(["-u", "--user"].contains(&name).then_some(value));
    let password = login.and_then(|it| it.split_once(':')).map(|it| it.1);
    let pairs = value.split(';').filter_map(|it| it.split_once('='));
    let pairs = pairs.filter(|it| {
        it.0.trim()
            .chars()
            .all(|it| it.is_alphanumeric() || "_-".contains(it))
    });
    let named = pairs
        .chain(password.map(|it| ("password", it)))
        .chain([(name, key)]);
    named
        .filter(|(name, value)| secrecy(name, value) >= least)
        .map(|it| it.1.into())
        .collect()
}

fn in_address(url: &Url, least: Secrecy) -> Vec<String> {
    let unnamed = url
        .path()
        .split('/')
        .chain(url.fragment())
        .map(|it| ("".into(), it.into()));
    // With no password, the user's name is the key, as in a DSN.
    let user = Some(url.username()).filter(|it| url.password().is_none() && is_key_like(it));
    let parts = unnamed
        .chain(url.query_pairs())
        .chain(user.map(|it| ("key".into(), it.into())));
    let parts = parts.filter(|(name, value)| secrecy(name, value) >= least);
    let password = url.password().filter(|it| !it.contains("$%7B"));
    let password = password.map(|it| super::escapes::unescaped(it).0);
    parts.map(|it| it.1.into_owned()).chain(password).collect()
}

/// The credentials among a command's arguments.
pub fn in_arguments(words: &[String], least: Secrecy) -> Vec<String> {
    let each = words.windows(2).flat_map(|pair| {
        let flag = Some(pair[0].as_str()).filter(|it| it.starts_with('-') && !it.contains('='));
        // As in `--key=VALUE`, `KEY=VALUE` and a header for curl.
        let own = [pair[1].split_once('='), pair[1].split_once(": ")]
            .into_iter()
            .flatten();
        let is_name = |it: &(&str, &str)| !it.0.contains([' ', '\n', '/']) && !it.1.contains('\n');
        let whole = (flag.unwrap_or_default(), pair[1].as_str());
        let whole = Some(whole).filter(|it| !it.1.starts_with("--"));
        let named = own.filter(is_name).chain(whole);
        named.flat_map(move |(name, value)| secrets_in(name, value, least))
    });
    each.collect()
}

/// A command inherits the environment and may print it, and a server may know it.
pub fn in_environment() -> Vec<String> {
    let each = std::env::vars_os().flat_map(|(name, value)| {
        secrets_in(
            &name.to_string_lossy(),
            &value.to_string_lossy(),
            Secrecy::Likely,
        )
    });
    each.filter(|it| it.len() >= SHORTEST).collect()
}

/// A field is known by the names of those around it too.
pub fn in_json(name: &str, json: &Value, least: Secrecy) -> Vec<String> {
    match json {
        Value::String(text) => secrets_in(name, text, least),
        Value::Array(items) => items
            .iter()
            .flat_map(|it| in_json(name, it, least))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, it)| in_json(&format!("{name}_{key}"), it, least))
            .collect(),
        _ => Vec::new(),
    }
}

/// For the name of a header, whatever its value.
pub fn names_a_secret(name: &str) -> bool {
    let name = name.to_lowercase();
    let words = ["auth", "key", "token", "secret", "password", "cookie"];
    words.iter().any(|word| name.contains(word))
}

/// For the name of a value that an app gave out. An upload's `key` is only its id.
pub fn names_a_token(name: &str) -> bool {
    let name = crate::chat::folded(name);
    SURE_WORDS
        .iter()
        .chain(&["auth", "csrf", "bearer"])
        .any(|word| name.contains(word))
}

/// A credential, and each cookie's value in it.
pub fn with_parts(secret: &str) -> Vec<String> {
    let values = secret
        .split(';')
        .filter_map(|it| it.split_once('='))
        .map(|it| it.1.trim());
    values
        .filter(|it| it.len() >= SHORTEST)
        .chain([secret])
        .map(String::from)
        .collect()
}
