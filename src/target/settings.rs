//! From what the user typed to all that is known of a target. Needs no key and no network.

use super::app::HttpApp;
use super::config::{KeyVariables, TargetConfig};
use super::keys::names_a_secret;
use super::presets::{PRESETS, Preset, Protocol};
use super::{Config, Limits, Prices, ThinkTags, wire};
use crate::chat::Request;
use crate::input::unknown;
use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::Url;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

const LOCAL: &str = "local";
const COMMAND: &str = "cmd";
const LOCAL_MAX_TOKENS: u32 = 512;
const COMMAND_MAX_TOKENS: u32 = 4096;
const OLLAMA_PORT: &str = "11434";

#[derive(Clone)]
pub struct Settings {
    /// As typed: the `model` of a trial.
    pub name: String,
    pub model: String,
    /// None for the embedded model and for a command.
    pub remote: Option<Remote>,
    /// A program and its arguments; empty for any other target.
    pub command: Vec<String>,
    pub think_tags: ThinkTags,
    pub limits: Limits,
    pub prices: Option<Prices>,
    max_tokens: u32,
}

#[derive(Clone)]
pub struct Remote {
    pub preset: &'static Preset,
    pub url: Url,
    /// The user chose the address, so the server there may not want a key.
    pub own_url: bool,
    /// None leaves it to the preset.
    pub key_variables: Option<Vec<String>>,
    pub headers: BTreeMap<String, String>,
    pub body: Map<String, Value>,
    pub context_window: Option<u32>,
    pub app: Option<HttpApp>,
}

impl Settings {
    /// `name` is `PROVIDER:MODEL[@URL]` or a target of the config file.
    pub fn resolve(name: &str, config: &Config) -> Result<Self> {
        if let Some((place, target)) = config.targets.get(name) {
            return Self::from_config(name, target.clone())
                .with_context(|| format!("{place}: target `{name}`"));
        }
        let Some((provider, rest)) = name.split_once(':') else {
            let mut valid = Vec::from_iter(config.targets.keys().cloned());
            valid.extend(providers().iter().map(|it| format!("{it}:MODEL")));
            bail!("--model: {}", unknown("target", name, &valid));
        };
        if provider == COMMAND {
            let target = TargetConfig {
                provider: provider.into(),
                command: Some(rest.into()),
                ..TargetConfig::default()
            };
            return Self::from_config(name, target).context("--model");
        }
        ensure!(
            !matches!(provider, "http" | "https"),
            "--model: define an HTTP app in fencepost.yaml, with `provider: http`; for a Chat Completions server, write compat:MODEL@URL"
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
        Self::from_config(name, target).context("--model")
    }

    fn from_config(name: &str, target: TargetConfig) -> Result<Self> {
        let preset = PRESETS.iter().find(|it| it.name == target.provider);
        if preset.is_none() && ![LOCAL, COMMAND].contains(&target.provider.as_str()) {
            bail!(unknown("provider", &target.provider, &providers()));
        }
        let (is_command, is_http_app) = (
            target.provider == COMMAND,
            preset.is_some_and(|it| it.protocol == Protocol::App),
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
                    && target.blocked.is_none()),
            "`method`, `reply`, `tool_calls`, `truncated` and `blocked` are for `provider: http`"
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
        blake3::hash(all.to_string().as_bytes()).to_string()
    }
}

impl Remote {
    fn new(preset: &'static Preset, mut target: TargetConfig) -> Result<Self> {
        let from_variable = preset
            .url_variable
            .and_then(|name| std::env::var(name).ok());
        let base = target
            .url
            .as_deref()
            .or(from_variable.as_deref().filter(|it| !it.is_empty()));
        let base = base.or(preset.url).ok_or_else(|| {
            anyhow!(
                "`{0}` needs the server's address: {0}:MODEL@http://127.0.0.1:8080/v1{1}",
                preset.name,
                preset
                    .url_variable
                    .map_or(String::new(), |it| format!(", or set {it}"))
            )
        })?;
        let key_variables = target.key_env.map(|written| match written {
            KeyVariables::One(name) => vec![name],
            KeyVariables::Several(names) => names,
        });
        let is_name = |text: &String| {
            text.chars()
                .all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_')
                || std::env::var_os(text).is_some()
        };
        ensure!(
            key_variables.iter().flatten().all(is_name),
            "`key_env` takes the name of an environment variable, such as MY_API_KEY, not the key"
        );
        let app = (preset.protocol == Protocol::App).then(|| HttpApp {
            method: target.method.unwrap_or_default(),
            body: std::mem::take(&mut target.body),
            reply: target.reply,
            tool_calls: target.tool_calls,
            truncated: target.truncated,
            blocked: target.blocked.unwrap_or_default(),
        });
        let body = Value::Object(target.body.clone());
        for field in wire::OWN_FIELDS {
            ensure!(
                body.pointer(&format!("/{field}")).is_none(),
                "`body` can't set `{}`, which fencepost sets itself (see --temperature, and \
                 `max_tokens` beside `body`); remove it",
                field.replace('/', ".")
            );
        }
        Ok(Self {
            preset,
            url: wire::url(preset, base_url(preset, base)?, &target.model),
            app: app.map(HttpApp::validated).transpose()?,
            own_url: target.url.is_some(),
            key_variables,
            headers: target.headers,
            body: target.body,
            context_window: target.context_window.map(u32::from),
        })
    }
}

fn providers() -> Vec<&'static str> {
    PRESETS
        .iter()
        .map(|it| it.name)
        .chain([LOCAL, COMMAND])
        .collect()
}

/// No message repeats the address, which may hold a password.
fn base_url(preset: &Preset, written: &str) -> Result<Url> {
    let written = match preset.protocol == Protocol::Ollama && !written.contains("://") {
        true => ollama_address(written),
        false => written.into(),
    };
    let url = Url::parse(&written).ok();
    let url = url.filter(|it| matches!(it.scheme(), "http" | "https"));
    let url = url.context("the address is not a URL; write it as http://HOST:PORT/v1")?;
    ensure!(
        url.username().is_empty()
            && url.password().is_none()
            && !url.query_pairs().any(|(name, _)| names_a_secret(&name)),
        "the address holds a credential, and addresses are stored with results; define the \
         target in fencepost.yaml with `key_env` or `headers`"
    );
    Ok(url)
}

/// OLLAMA_HOST customarily has no scheme, and may lack the host or the port.
fn ollama_address(written: &str) -> String {
    let (authority, path) = written.split_once('/').unwrap_or((written, ""));
    let (host, port) = authority
        .rsplit_once(':')
        .filter(|_| !authority.ends_with(']'))
        .unwrap_or((authority, OLLAMA_PORT));
    let host = if host.is_empty() { "127.0.0.1" } else { host };
    format!("http://{host}:{port}/{path}")
}

#[cfg(test)]
mod tests {
    use super::ollama_address;

    #[test]
    fn a_bare_ollama_host_is_read_as_its_own_client_reads_it() {
        for (written, address) in [
            ("gpu.example", "http://gpu.example:11434/"),
            ("gpu.example/llm", "http://gpu.example:11434/llm"),
            ("gpu.example:80", "http://gpu.example:80/"),
            (":5678", "http://127.0.0.1:5678/"),
            ("[::1]", "http://[::1]:11434/"),
            ("[::1]:5678/llm", "http://[::1]:5678/llm"),
        ] {
            assert_eq!(ollama_address(written), address);
        }
    }
}
