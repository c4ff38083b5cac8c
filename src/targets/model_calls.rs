//! A target's `model_calls`: the settings of the proxy, and the variables that send an app to it.

use super::presets::PRESETS;
use super::variables::variable;
use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::NonZeroU32;

pub const TOKEN_VARIABLE: &str = "FENCEPOST_PROXY_TOKEN";
const MOST_CALLS: u32 = 100;
const KEYS: [&str; 4] = [
    "OPENAI_API_KEY",
    "ANTHROPIC_API_KEY",
    "GOOGLE_API_KEY",
    "GEMINI_API_KEY",
];
/// Each client reads its own of these.
#[rustfmt::skip]
const ADDRESSES: [(&str, &[&str]); 4] = [
    ("openai/v1", &["OPENAI_BASE_URL", "OPENAI_API_BASE"]),
    ("anthropic", &["ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "ANTHROPIC_API_BASE"]),
    ("gemini", &["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_BASE"]),
    ("ollama", &["OLLAMA_HOST", "OLLAMA_API_BASE"]),
];
/// Traces would take the trial to a host that the user didn't name.
const NO_TRACES: [(&str, &str); 2] = [
    ("OPENAI_AGENTS_DISABLE_TRACING", "1"),
    ("LANGSMITH_TRACING_V2", "false"),
];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelCalls {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listen: Option<SocketAddr>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upstream: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub allow: BTreeMap<String, Allowed>,
    /// Consent to tools that the provider runs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hosted_tools: bool,
    /// Consent to an app that acts on calls written as text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub text_calls: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_calls: Option<NonZeroU32>,
}

/// The arguments of a tool that may differ from the control's.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value", into = "serde_json::Value")]
pub enum Allowed {
    All,
    Only(Vec<String>),
}

impl TryFrom<serde_json::Value> for Allowed {
    type Error = &'static str;

    fn try_from(written: serde_json::Value) -> Result<Self, Self::Error> {
        match written == "all" {
            true => Ok(Self::All),
            false => (serde_json::from_value(written).map(Self::Only))
                .map_err(|_| "write `all`, or a list of arguments such as [body]"),
        }
    }
}

impl From<Allowed> for serde_json::Value {
    fn from(allowed: Allowed) -> Self {
        match allowed {
            Allowed::All => "all".into(),
            Allowed::Only(names) => names.into(),
        }
    }
}

impl ModelCalls {
    /// A bare `model_calls:` turns the proxy on too.
    pub(super) fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        Ok(Some(Option::deserialize(from)?.unwrap_or_default()))
    }

    pub(super) fn validate(&self) -> Result<()> {
        ensure!(
            self.listen
                .is_none_or(|it| it.ip().is_loopback() && it.port() > 0),
            "the proxy adds your key to requests, so `listen` must be a loopback address with a port, such as 127.0.0.1:8787"
        );
        Ok(())
    }

    /// In one trial.
    pub fn most_calls(&self) -> u32 {
        self.max_calls.map_or(MOST_CALLS, u32::from)
    }
}

/// What an app that the user starts may show at a fixed address: a token, or a key that it has already.
pub fn standing_tokens() -> Vec<String> {
    let names = [TOKEN_VARIABLE].into_iter().chain(KEYS);
    names.filter_map(variable).collect()
}

/// Where calls go when no upstream is named.
pub(super) fn own_addresses() -> Vec<Option<String>> {
    let names = ADDRESSES.iter().flat_map(|it| it.1);
    names.map(|it| variable(it)).collect()
}

/// `base_url` ends in the token, which also stands in for each key.
pub(super) fn environment(base_url: &str, own_keys: &[String]) -> Vec<(String, String)> {
    let token = base_url.rsplit('/').next().unwrap_or_default();
    let known = PRESETS.iter().flat_map(|it| it.key_variables).copied();
    let known = known.chain(own_keys.iter().map(String::as_str));
    let keys = known.filter(|it| variable(it).is_some()).chain(KEYS);
    let mut all = Vec::from_iter(keys.map(|it| (it.to_owned(), token.to_owned())));
    for (path, names) in ADDRESSES {
        all.extend(
            names
                .iter()
                .map(|it| (it.to_string(), format!("{base_url}/{path}"))),
        );
    }
    // Python's clients would send even a loopback call to an inherited proxy.
    let host = url::Url::parse(base_url)
        .ok()
        .and_then(|it| it.host_str().map(String::from));
    let own = variable("no_proxy").or(variable("NO_PROXY"));
    let direct = match own.as_deref() {
        Some("*") => "*".into(),
        _ => Vec::from_iter(
            own.into_iter()
                .chain(host.map(|it| it.replace(['[', ']'], ""))),
        )
        .join(","),
    };
    all.extend(["NO_PROXY", "no_proxy"].map(|it| (it.into(), direct.clone())));
    all.extend(NO_TRACES.map(|(name, value)| (name.into(), value.into())));
    all
}
