//! A target's keys: where they come from, their rotation, and how they are sent.

use super::remote::Remote;
use super::variables::{self, first_set, required};
use crate::wire::Protocol;
use anyhow::{Context, Result, ensure};
use reqwest::RequestBuilder;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use secrecy::{ExposeSecret, SecretString};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// The version under which older Claude models still take a temperature.
const ANTHROPIC_VERSION: &str = "2023-06-01";

pub struct ApiKey {
    pub variable: String,
    value: SecretString,
    /// None for a bearer token.
    header: Option<&'static str>,
    retired: AtomicBool,
}

#[derive(Default)]
pub struct Credentials {
    keys: Vec<ApiKey>,
    turn: AtomicUsize,
    headers: HeaderMap,
}

impl ApiKey {
    pub fn authorize(&self, request: RequestBuilder) -> RequestBuilder {
        match self.header {
            Some(name) => request.header(name, self.value.expose_secret()),
            None => request.bearer_auth(self.value.expose_secret()),
        }
    }
}

impl Credentials {
    pub fn read(remote: &Remote) -> Result<Self> {
        let preset = remote.preset;
        let names = match (&remote.key_variables, first_set(preset.key_variables)) {
            (Some(names), _) => names.iter().map(String::as_str).collect(),
            (None, Some((name, _))) => vec![*name],
            (None, None) if preset.needs_key && !remote.own_url => vec![preset.key_variables[0]],
            (None, None) => Vec::new(),
        };
        let mut credentials = Self::default();
        for name in names {
            let value = required(name)?;
            ensure!(
                value.chars().all(|it| it.is_ascii_graphic()),
                "{name} holds a space or another character that no key has; copy it again"
            );
            let is_token = name == "ANTHROPIC_AUTH_TOKEN"
                || (preset.name == "vertex"
                    && (name.contains("TOKEN") || value.starts_with("ya29.")));
            credentials.keys.push(ApiKey {
                variable: name.into(),
                value: value.into(),
                header: preset.key_header.filter(|_| !is_token),
                retired: AtomicBool::new(false),
            });
        }
        if preset.protocol == Some(Protocol::Anthropic) && preset.name != "vertex" {
            credentials.add_header("anthropic-version", ANTHROPIC_VERSION)?;
        }
        // An app's may have slots, and are filled in for each step.
        for (name, written) in remote.headers.iter().filter(|_| remote.app.is_none()) {
            credentials
                .add_header(name, written)
                .with_context(|| format!("header `{name}`"))?;
        }
        Ok(credentials)
    }

    fn add_header(&mut self, name: &str, written: &str) -> Result<()> {
        let value = variables::expand(written)?;
        let mut value = HeaderValue::from_str(&value).context("its value must be one line")?;
        value.set_sensitive(true);
        self.headers.insert(HeaderName::try_from(name)?, value);
        Ok(())
    }

    pub fn authorize(&self, mut request: RequestBuilder, key: Option<&ApiKey>) -> RequestBuilder {
        if let Some(key) = key {
            request = key.authorize(request);
        }
        request.headers(self.headers.clone())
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
}
