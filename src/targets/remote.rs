//! Where a target that speaks HTTP is, and what goes with each request.

use super::address;
use super::app::HttpApp;
use super::config::TargetConfig;
use super::presets::{AZURE_CHAT, Preset};
use super::secrets::{self, Secrecy, names_a_secret, secrets_in};
use super::tls::Tls;
use super::variables::{self, first_set, variable};
use crate::chat::{Relayed, folded};
use crate::wire::{self, Protocol};
use anyhow::{Context, Result, ensure};
use reqwest::Url;
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Remote {
    pub preset: &'static Preset,
    pub url: Url,
    /// The variable that gave the address.
    pub url_variable: Option<&'static str>,
    /// The user chose the address, so the server there may not want a key.
    pub own_url: bool,
    /// None leaves it to the preset.
    pub key_variables: Option<Vec<String>>,
    pub headers: BTreeMap<String, String>,
    /// As written, with its variables.
    pub body: Value,
    pub context_window: Option<u32>,
    pub app: Option<HttpApp>,
    pub tls: Tls,
    /// All of it that can change an answer.
    pub identity: Value,
}

impl Remote {
    pub fn new(mut preset: &'static Preset, target: TargetConfig) -> Result<Self> {
        let from_variable = first_set(preset.url_variables).filter(|_| target.url.is_none());
        let (url_variable, from_variable) = from_variable.map(|(name, it)| (*name, it)).unzip();
        let written = match (&target.url, from_variable) {
            (Some(written), _) => {
                ensure_no_credential(written)?;
                variables::expand_address(written)?
            }
            (None, Some(address)) => address,
            (None, None) => address::of_preset(preset)?,
        };
        let mut base = address::parse(preset, &written).context(url_variable.unwrap_or("`url`"))?;
        let mut app = None;
        if preset.protocol.is_none() {
            base = address::parse(
                preset,
                app.insert(HttpApp::new(target.clone(), &written)?).url(),
            )?;
        }
        let is_azure = preset.name.starts_with("azure");
        // Such an address is one of Chat Completions.
        if is_azure
            && ["/deployments/", "/chat/completions"]
                .iter()
                .any(|it| written.contains(it))
        {
            preset = &AZURE_CHAT;
        }
        let takes_version =
            url_variable.is_some() || matches!(preset.name, "azure" | "bedrock" | "vertex");
        let versioned = match takes_version && !written.contains("/responses") {
            true => address::with_version(preset, base.clone()),
            false => base.clone(),
        };
        let mut url = address::endpoint(preset, versioned, &target.model)?;
        if preset.name == "azure" && url.path().contains("/v1/") {
            let kept = Vec::from_iter(base.query_pairs().filter(|it| it.0 != "api-version"));
            url.set_query(None);
            if !kept.is_empty() {
                url.query_pairs_mut().extend_pairs(kept);
            }
        }
        let key_variables = target.key_env.as_ref().map(|it| it.names().to_vec());
        let is_name = |text: &String| {
            text.chars()
                .all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_')
                || std::env::var_os(text).is_some()
        };
        ensure!(
            key_variables.iter().flatten().all(is_name),
            "`key_env` takes the name of an environment variable, such as MY_API_KEY, not the key"
        );
        let body = target.body.clone().unwrap_or(json!({}));
        let mut in_use = format!("{:?}{body}", target.url);
        let steps = json!([target.form, target.multipart, target.before, target.after]);
        in_use += &steps.to_string();
        let body = if app.is_some() { json!({}) } else { body };
        for field in wire::OWN_FIELDS {
            ensure!(
                body.pointer(&format!("/{field}")).is_none(),
                "`body` can't set `{}`, which fencepost sets itself (see --temperature, and \
                 `max_tokens` beside `body`); remove it",
                field.replace('/', ".")
            );
        }
        // A deployment is one target on either protocol, so that a run may go on in the other.
        let (provider, place) = match is_azure {
            true => (
                "azure",
                address::endpoint(&AZURE_CHAT, base, &target.model)?,
            ),
            false => (preset.name, url.clone()),
        };
        let is_plain =
            |(name, value): &(&String, &String)| !names_a_secret(name) && !value.contains("${");
        let mut identity = vec![
            json!(provider),
            json!(
                target
                    .url
                    .as_deref()
                    .filter(|it| it.contains("${"))
                    .unwrap_or(place.as_str())
            ),
            json!(BTreeMap::from_iter(target.headers.iter().filter(is_plain))),
            body.clone(),
            json!(target.context_window),
            json!(app.as_ref().map(HttpApp::identity)),
        ];
        // A new key changes no answer. A new host or model may.
        let settings = variables::names(&in_use).filter_map(|name| {
            let value = variable(&name)?;
            let keys = secrets_in(&name, &value, Secrecy::Likely);
            Some(json!(
                keys.iter().fold(value, |rest, it| rest.replace(it, ""))
            ))
        });
        identity.extend(settings);
        Ok(Self {
            preset,
            url,
            url_variable,
            app,
            tls: target.tls.unwrap_or_default().under(&target.folder),
            // Azure has no address of its own, and always wants a key.
            own_url: target.url.is_some()
                || (url_variable.is_some()
                    && !is_azure
                    && preset.protocol != Some(Protocol::Ollama)),
            key_variables,
            headers: target.headers,
            body,
            context_window: target.context_window.map(u32::from),
            identity: identity.into(),
        })
    }

    /// Those that are written into it, and its provider's.
    pub fn secrets(&self) -> Vec<String> {
        let body = self
            .app
            .as_ref()
            .map_or(self.body.clone(), HttpApp::written);
        let in_headers = self.headers.iter().flat_map(|(name, value)| {
            let key = value
                .split(' ')
                .next_back()
                .filter(|_| names_a_secret(name));
            secrets_in(name, value, Secrecy::Likely)
                .into_iter()
                .chain(key.map(String::from))
        });
        (self
            .preset
            .key_variables
            .iter()
            .filter_map(|it| variable(it)))
        .chain(secrets_in("", self.url.as_str(), Secrecy::Likely))
        .chain(secrets::in_json("", &body, Secrecy::Likely))
        .chain(in_headers.filter(|it| !it.contains("${") && !it.contains("}}")))
        .collect()
    }

    /// Where an app's own request goes: its path stands in for that of our requests.
    pub fn url_for(&self, relayed: &Relayed) -> Url {
        let (mut url, own) = (self.url.clone(), self.url.path());
        let end = match self.preset.protocol {
            Some(Protocol::Gemini) => "/models/",
            Some(Protocol::Responses) => "/responses",
            Some(Protocol::Anthropic) => "/messages",
            Some(Protocol::Ollama) => "/api/chat",
            Some(Protocol::Chat) | None => "/chat/completions",
        };
        url.set_path(&format!(
            "{}{}",
            &own[..own.rfind(end).unwrap_or(own.len())],
            relayed.path
        ));
        let queries = [self.url.query().unwrap_or_default(), &relayed.query];
        let query = Vec::from_iter(queries.into_iter().filter(|it| !it.is_empty())).join("&");
        url.set_query(Some(&query[..]).filter(|it| !it.is_empty()));
        url
    }

    /// With no password and no query. Its path may still hold a key.
    pub fn address(&self) -> String {
        format!(
            "{}{}",
            self.url.origin().ascii_serialization(),
            self.url
                .path()
                .replace("%7B%7B", "{{")
                .replace("%7D%7D", "}}")
                .replace("{{%20", "{{ ")
                .replace("%20}}", " }}")
        )
    }

    /// Some providers take a temperature, and don't use it.
    pub fn may_ignore_temperature(&self, model: &str) -> bool {
        match self.preset.name {
            "deepseek" => self.body["thinking"]["type"] != "disabled",
            "openrouter" => self.body["provider"]["require_parameters"] != true,
            _ => {
                self.preset.protocol == Some(Protocol::Gemini)
                    && !model.contains("gemini-2")
                    && !model.contains("gemma")
            }
        }
    }
}

/// `${NAME}` may stand anywhere in it.
pub fn ensure_no_credential(written: &str) -> Result<()> {
    let Ok(url) = Url::parse(written) else {
        return Ok(());
    };
    let is_written_out = |value: &str| !["${", "$%7B", "{{"].iter().any(|it| value.contains(it));
    let is_key = |name: &str| {
        [
            "key",
            "apikey",
            "token",
            "accesstoken",
            "secret",
            "password",
        ]
        .contains(&folded(name).as_str())
    };
    let user = url
        .password()
        .or(Some(url.username()).filter(|it| !it.is_empty()));
    ensure!(
        !user.is_some_and(is_written_out)
            && !url
                .query_pairs()
                .any(|(name, value)| is_key(&name) && is_written_out(&value)),
        "the address holds a credential, and addresses are stored with results; write ${{NAME}} \
         in its place, or use `key_env` or `headers` in fencepost.yaml"
    );
    Ok(())
}
