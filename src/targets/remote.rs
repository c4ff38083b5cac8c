//! Where a target that speaks HTTP is, and what goes with each request.

use super::app::HttpApp;
use super::config::{KeyVariables, TargetConfig};
use super::presets::Preset;
use crate::wire::{self, Protocol};
use anyhow::{Context, Result, anyhow, ensure};
use reqwest::Url;
use serde_json::Value;
use std::collections::BTreeMap;

const AZURE_VERSION: &str = "2025-04-01-preview";
const OLLAMA_PORT: &str = "11434";

#[derive(Clone)]
pub struct Remote {
    pub preset: &'static Preset,
    pub url: Url,
    /// The user chose the address, so the server there may not want a key.
    pub own_url: bool,
    /// None leaves it to the preset.
    pub key_variables: Option<Vec<String>>,
    pub headers: BTreeMap<String, String>,
    pub body: Value,
    pub context_window: Option<u32>,
    pub app: Option<HttpApp>,
}

impl Remote {
    pub fn new(preset: &'static Preset, mut target: TargetConfig) -> Result<Self> {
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
        let app = (preset.protocol.is_none()).then(|| HttpApp {
            method: target.method.unwrap_or_default(),
            body: std::mem::take(&mut target.body),
            reply: target.reply,
            tool_calls: target.tool_calls,
            truncated: target.truncated,
            context: target.context,
            blocked: target.blocked.unwrap_or_default(),
        });
        let body = Value::Object(target.body);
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
            url: endpoint(preset, base_url(preset, base)?, &target.model),
            app: app.map(HttpApp::validated).transpose()?,
            own_url: target.url.is_some(),
            key_variables,
            headers: target.headers,
            body,
            context_window: target.context_window.map(u32::from),
        })
    }
}

/// No message repeats the address, which may hold a password.
fn base_url(preset: &Preset, written: &str) -> Result<Url> {
    let written = match preset.protocol == Some(Protocol::Ollama) && !written.contains("://") {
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

/// The address to post to. `base` may stop anywhere from the host to the full path.
fn endpoint(preset: &Preset, mut base: Url, model: &str) -> Url {
    let Some(protocol) = preset.protocol else {
        return base;
    };
    let path = base.path().trim_end_matches('/');
    let without = |ends: &[&str]| {
        let stem = ends.iter().find_map(|end| path.strip_suffix(end));
        stem.unwrap_or(path).to_owned()
    };
    let azure = preset.name == "azure" && !path.ends_with("/v1");
    let path = match protocol {
        Protocol::Chat if azure && !path.contains("/deployments/") => {
            format!(
                "{}/openai/deployments/{model}/chat/completions",
                without(&["/openai"])
            )
        }
        Protocol::Chat => without(&["/chat/completions"]) + "/chat/completions",
        Protocol::Responses => without(&["/responses"]) + "/responses",
        Protocol::Anthropic => without(&["/v1/messages", "/v1"]) + "/v1/messages",
        Protocol::Ollama => without(&["/api/chat", "/api", "/v1"]) + "/api/chat",
        Protocol::Gemini => {
            let version = if path.is_empty() { "/v1beta" } else { path };
            format!(
                "{version}/models/{}:generateContent",
                model.trim_start_matches("models/")
            )
        }
    };
    base.set_path(&path);
    if azure && base.query().is_none() {
        let version = std::env::var("OPENAI_API_VERSION").unwrap_or(AZURE_VERSION.into());
        base.query_pairs_mut().append_pair("api-version", &version);
    }
    base
}

pub fn names_a_secret(name: &str) -> bool {
    let name = name.to_lowercase();
    ["auth", "key", "token", "secret", "password", "cookie"]
        .iter()
        .any(|word| name.contains(word))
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
