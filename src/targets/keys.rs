//! A target's keys: their rotation, and keeping them out of everything that is stored or shown.

use super::remote::{Remote, names_a_secret};
use anyhow::{Context, Result, bail};
use regex::Regex;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use secrecy::{ExposeSecret, SecretString};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

const REDACTED: &str = "[redacted]";

pub struct ApiKey {
    pub variable: String,
    pub value: SecretString,
    retired: AtomicBool,
}

#[derive(Default)]
pub struct Credentials {
    keys: Vec<ApiKey>,
    turn: AtomicUsize,
    pub headers: HeaderMap,
    secrets: Vec<SecretString>,
}

fn variable(name: &str) -> Option<String> {
    let value = std::env::var(name).ok()?;
    Some(value.trim().to_owned()).filter(|it| !it.is_empty())
}

fn required(name: &str) -> Result<String> {
    variable(name).with_context(|| format!("{name} is not set; export it, or put it in .env"))
}

impl Credentials {
    pub fn read(remote: &Remote) -> Result<Self> {
        let preset = remote.preset;
        let names = match &remote.key_variables {
            Some(names) => names.iter().map(String::as_str).collect(),
            None => match preset
                .key_variables
                .iter()
                .find(|it| variable(it).is_some())
            {
                Some(name) => vec![*name],
                None if preset.needs_key && !remote.own_url => vec![preset.key_variables[0]],
                None => Vec::new(),
            },
        };
        let mut credentials = Self::default();
        for name in names {
            let value = required(name)?;
            if !value.chars().all(|it| it.is_ascii_graphic()) {
                bail!("{name} holds a space or another character that no key has; copy it again");
            }
            credentials.secrets.push(value.as_str().into());
            credentials.keys.push(ApiKey {
                variable: name.into(),
                value: value.into(),
                retired: AtomicBool::new(false),
            });
        }
        for (name, written) in &remote.headers {
            credentials
                .add_header(name, written)
                .with_context(|| format!("header `{name}`"))?;
        }
        // One key may be the start of another.
        let longest_first = |it: &SecretString| std::cmp::Reverse(it.expose_secret().len());
        credentials.secrets.sort_by_key(longest_first);
        Ok(credentials)
    }

    /// For blanking only: the values of variables whose names suggest a secret.
    pub fn of_environment() -> Self {
        let variables =
            std::env::vars_os().filter(|(name, _)| names_a_secret(&name.to_string_lossy()));
        Self {
            secrets: variables
                .map(|(_, value)| value.to_string_lossy().trim().into())
                .collect(),
            ..Self::default()
        }
    }

    fn add_header(&mut self, name: &str, written: &str) -> Result<()> {
        static PLACEHOLDER: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\$\{(\w+)\}").expect("a valid pattern"));
        let mut value = written.to_owned();
        for placeholder in PLACEHOLDER.captures_iter(written) {
            let secret = required(&placeholder[1])?;
            value = value.replace(&placeholder[0], &secret);
            self.secrets.push(secret.into());
        }
        if names_a_secret(name) {
            self.secrets
                .extend(value.split(' ').next_back().map(SecretString::from));
        }
        let mut value = HeaderValue::from_str(&value).context("its value must be one line")?;
        value.set_sensitive(true);
        self.headers.insert(HeaderName::try_from(name)?, value);
        Ok(())
    }

    /// The next key in turn that still works, or any if none does.
    pub fn next_key(&self) -> Option<&ApiKey> {
        let turn = self.turn.fetch_add(1, Relaxed);
        let working = Vec::from_iter(self.keys.iter().filter(|key| !key.retired.load(Relaxed)));
        working
            .get(turn % working.len().max(1))
            .copied()
            .or(self.keys.first())
    }

    /// Stops using a key. Returns whether another is left.
    pub fn retire(&self, key: &ApiKey) -> bool {
        key.retired.store(true, Relaxed);
        self.keys.iter().any(|key| !key.retired.load(Relaxed))
    }

    /// Blanks out every secret of `min_length` or more.
    pub fn redact(&self, text: String, min_length: usize) -> String {
        let secrets = self.secrets.iter().map(ExposeSecret::expose_secret);
        secrets
            .filter(|it| it.len() >= min_length)
            .fold(text, |text, secret| {
                if text.contains(secret) {
                    text.replace(secret, REDACTED)
                } else {
                    text
                }
            })
    }

    pub fn has_secrets(&self) -> bool {
        !self.secrets.is_empty()
    }
}
