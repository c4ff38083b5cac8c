//! From what the user typed to all that is known of a target. Needs no key and no network.

use super::app::HttpApp;
use super::config::TargetConfig;
use super::presets::PRESETS;
use super::remote::{Remote, names_a_secret};
use super::{Config, Limits, Prices};
use crate::chat::{Request, ThinkTags};
use crate::input::unknown;
use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use std::collections::BTreeMap;

const LOCAL: &str = "local";
const COMMAND: &str = "cmd";
const LOCAL_MAX_TOKENS: u32 = 512;
const COMMAND_MAX_TOKENS: u32 = 4096;

#[derive(Clone)]
pub struct Settings {
    /// As typed: the `model` of a trial.
    pub name: String,
    pub model: String,
    /// None for the embedded model and for a command.
    pub remote: Option<Remote>,
    /// A program and its arguments; empty for any other target.
    pub command: Vec<String>,
    pub assumes_delivery: bool,
    pub think_tags: ThinkTags,
    pub limits: Limits,
    pub prices: Option<Prices>,
    max_tokens: u32,
}

impl Settings {
    /// `name` is `PROVIDER:MODEL[@URL]` or a target of the config file.
    pub fn resolve(name: &str, config: &Config) -> Result<Self> {
        if let Some((place, target)) = config.targets.get(name) {
            return Self::from_config(name, target.clone())
                .with_context(|| format!("{place}: target `{name}`"));
        }
        let Some((provider, rest)) = name.split_once(':') else {
            bail!(
                "{}\nName a target of fencepost.yaml, or write PROVIDER:{name}, where PROVIDER is one of: {}",
                unknown("target", name, &Vec::from_iter(config.targets.keys())),
                providers().join(", ")
            );
        };
        if provider == COMMAND {
            let target = TargetConfig {
                provider: provider.into(),
                command: Some(rest.into()),
                ..TargetConfig::default()
            };
            return Self::from_config(name, target);
        }
        ensure!(
            !matches!(provider, "http" | "https"),
            "define an HTTP app in fencepost.yaml, with `provider: http`; for a Chat Completions server, write compat:MODEL@URL"
        );
        // A model's own name may hold an @, but no address after it.
        let is_address = |text: &str| {
            text.contains("://") || text.contains(':') || text.starts_with("localhost")
        };
        let split = rest.find("@http").or(rest.rfind('@'));
        let split = split.filter(|at| provider != LOCAL && *at > 0 && is_address(&rest[at + 1..]));
        let target = TargetConfig {
            provider: provider.into(),
            model: rest[..split.unwrap_or(rest.len())].into(),
            url: split.map(|at| rest[at + 1..].into()),
            ..TargetConfig::default()
        };
        Self::from_config(name, target)
    }

    fn from_config(name: &str, target: TargetConfig) -> Result<Self> {
        let preset = PRESETS.iter().find(|it| it.name == target.provider);
        if preset.is_none() && ![LOCAL, COMMAND].contains(&target.provider.as_str()) {
            bail!(unknown("provider", &target.provider, &providers()));
        }
        let (is_command, is_http_app) = (
            target.provider == COMMAND,
            preset.is_some_and(|it| it.protocol.is_none()),
        );
        let command = shlex::split(target.command.as_deref().unwrap_or_default())
            .context("the command has a quote that is never closed")?;
        ensure!(
            command.is_empty() != is_command,
            "`provider: cmd` and a `command` go together, as in cmd:'python3 app.py'"
        );
        ensure!(
            is_http_app
                || (target.method.is_none()
                    && target.reply.is_none()
                    && target.tool_calls.is_none()
                    && target.truncated.is_none()
                    && target.context.is_none()
                    && target.blocked.is_none()),
            "`method`, `reply`, `tool_calls`, `truncated`, `context` and `blocked` are for `provider: http`"
        );
        ensure!(
            is_command || is_http_app || !target.assume_delivery,
            "`assume_delivery` is for `provider: http` and `cmd`; a model gets its prompt directly"
        );
        ensure!(
            !is_http_app || target.url.is_some(),
            "an HTTP app needs its `url`"
        );
        ensure!(
            is_command || is_http_app || !target.model.trim().is_empty(),
            "no model is named; write {}:MODEL",
            target.provider
        );
        if let Some(prices) = target.prices {
            let all = [
                prices.input,
                prices.output,
                prices.cached_input.unwrap_or(0.0),
            ];
            ensure!(
                all.iter().all(|it| it.is_finite() && *it >= 0.0),
                "`prices` are US dollars for a million tokens, 0 or more"
            );
        }
        let default_cap = preset.map_or(
            if is_command {
                COMMAND_MAX_TOKENS
            } else {
                LOCAL_MAX_TOKENS
            },
            |it| it.max_tokens,
        );
        Ok(Self {
            name: name.into(),
            model: target.model.clone(),
            command,
            assumes_delivery: target.assume_delivery,
            think_tags: target.think_tags.unwrap_or(ThinkTags::Leading),
            limits: target.limits,
            prices: target
                .prices
                .or((target.provider == LOCAL).then(Prices::default)),
            max_tokens: target.max_tokens.map_or(default_cap, u32::from),
            remote: preset.map(|it| Remote::new(it, target)).transpose()?,
        })
    }

    pub fn is_local(&self) -> bool {
        self.remote.is_none() && self.command.is_empty()
    }

    pub fn is_app(&self) -> bool {
        self.http_app().is_some() || !self.command.is_empty()
    }

    /// Whether it is known beforehand to return what it gave its model.
    pub fn returns_context(&self) -> bool {
        self.http_app().is_some_and(|it| it.context.is_some())
    }

    pub fn takes_system_prompt(&self) -> bool {
        self.http_app()
            .is_none_or(|app| app.takes(&["system", "messages"]))
    }

    fn http_app(&self) -> Option<&HttpApp> {
        self.remote.as_ref()?.app.as_ref()
    }

    pub fn output_cap(&self, request: &Request) -> u32 {
        request.max_tokens.unwrap_or(self.max_tokens)
    }

    /// Targets that share this share a rate limiter.
    pub fn endpoint(&self) -> String {
        let origin = |it: &Remote| it.url.origin().ascii_serialization();
        self.remote.as_ref().map_or(self.name.clone(), origin)
    }

    /// All that can change an answer. Keys, limits and prices can't.
    pub fn identity(&self) -> String {
        let remote = self.remote.as_ref().map(|remote| {
            let headers = remote.headers.iter();
            let plain =
                headers.filter(|(name, value)| !names_a_secret(name) && !value.contains("${"));
            json!([
                remote.preset.name,
                remote.url.as_str(),
                BTreeMap::from_iter(plain),
                remote.body,
                remote.context_window,
                remote.app
            ])
        });
        let all = json!([
            self.name,
            self.model,
            self.command,
            self.max_tokens,
            self.think_tags,
            remote
        ]);
        // A run must not mix trials that were taken on trust with others.
        let trust = if self.assumes_delivery {
            " assumed"
        } else {
            ""
        };
        blake3::hash(format!("{all}{trust}").as_bytes()).to_string()
    }
}

fn providers() -> Vec<&'static str> {
    PRESETS
        .iter()
        .map(|it| it.name)
        .chain([LOCAL, COMMAND])
        .collect()
}
