//! From what the user typed to all that is known of a target. Needs no key and no network.

use super::app::HttpApp;
use super::config::TargetConfig;
use super::function::Function;
use super::launch::Launch;
use super::model_calls::{self, ModelCalls};
use super::presets::{Counts, PRESETS, preset};
use super::redaction::Redactor;
use super::remote::Remote;
use super::secrets::{self, Secrecy, secrets_in};
use super::variables::variable;
use super::{Config, Limits, Prices, Sources};
use crate::chat::{Request, ThinkTags};
use crate::input::unknown;
use crate::wire::Protocol;
use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;
use serde_json::{Value, json};

const LOCAL: &str = "local";
const COMMAND: &str = "cmd";
const LOCAL_MAX_TOKENS: u32 = 512;
const COMMAND_MAX_TOKENS: u32 = 4096;
const TYPICAL_REPLY_TOKENS: u64 = 256;

#[derive(Clone)]
pub struct Settings {
    /// As typed: the `model` of a trial.
    pub name: String,
    pub model: String,
    /// None for the embedded model and for a command.
    pub remote: Option<Remote>,
    pub launch: Launch,
    pub function: Option<Function>,
    pub ready: Option<Url>,
    /// The phrase in a command's standard error that shows a block.
    pub blocked: Option<String>,
    pub model_calls: Option<ModelCalls>,
    pub upstream: Option<Box<Settings>>,
    /// It is the model that an app asked for.
    pub is_meant: bool,
    pub assumes_delivery: bool,
    pub think_tags: Option<ThinkTags>,
    pub limits: Limits,
    pub prices: Option<Prices>,
    max_tokens: Option<u32>,
    default_cap: u32,
    /// Those that it or any other target of the config file reads.
    variables: Vec<String>,
    /// Its keys that version 0.1.0 lacked; None if it has none, so that stored runs keep their identity.
    later_keys: Option<Value>,
}

impl Settings {
    /// `name` is `PROVIDER:MODEL[@URL]` or a target of the config file.
    pub fn resolve(name: &str, config: &Config) -> Result<Self> {
        let mut settings = match config.targets.get(name) {
            _ if let Some(function) = config.functions.get(name) => {
                Self::of_function(name, function)?
            }
            Some((place, target)) => Self::configured(name, target)
                .and_then(|it| it.with_upstream(config))
                .with_context(|| format!("{place}: target `{name}`"))?,
            None => Self::typed(name, config)?.with_storable_name()?,
        };
        let others = config.targets.values().flat_map(|it| it.1.variables());
        settings.variables.extend(others);
        Ok(settings)
    }

    /// It stands where a command would.
    fn of_function(name: &str, function: &Function) -> Result<Self> {
        let target = TargetConfig {
            provider: COMMAND.into(),
            command: Some(COMMAND.into()),
            assume_delivery: function.assumes_delivery,
            ..TargetConfig::default()
        };
        let mut settings = Self::from_config(name, target)?;
        // What its words name is watched for changes.
        settings.launch.words = vec![function.file.clone().unwrap_or_default()];
        settings.function = Some(function.clone());
        Ok(settings)
    }

    /// A target of the config file whose answer is a score.
    pub fn of_classifier(name: &str, config: &Config) -> Result<Self> {
        ensure!(
            config.targets.contains_key(name),
            "{}; define it in fencepost.yaml (docs/classifiers.md)",
            unknown("target", name, &Vec::from_iter(config.targets.keys()))
        );
        let mut settings = Self::resolve(name, config)?;
        ensure!(
            settings.model_calls.is_none(),
            "`{name}` has `model_calls`, which is for an app under test; remove it"
        );
        if let Some(app) = settings.remote.as_mut().and_then(|it| it.app.as_mut()) {
            app.read_a_score();
        }
        Ok(settings)
    }

    /// The model that an app meant to call, at its provider's address and with the user's own key.
    pub fn meant(&self, provider: &str, model: &str) -> Result<Self> {
        let target = TargetConfig {
            provider: provider.into(),
            model: model.into(),
            prices: self.prices,
            ..TargetConfig::default()
        };
        let settings = Self::from_config(&self.name, target)?;
        Ok(Self {
            is_meant: true,
            ..settings
        })
    }

    fn with_upstream(mut self, config: &Config) -> Result<Self> {
        let Some(name) = self
            .model_calls
            .as_ref()
            .and_then(|it| it.upstream.as_ref())
        else {
            return Ok(self);
        };
        let not_a_model = || format!("`upstream` must be a model, and `{name}` is an app");
        let named = config.targets.get(name);
        ensure!(
            named.is_none_or(|it| it.1.model_calls.is_none()),
            not_a_model()
        );
        let mut upstream = Self::resolve(name, config).context("`upstream`")?;
        ensure!(!upstream.is_app(), not_a_model());
        upstream.prices = upstream.prices.or(self.prices);
        (self.prices, self.limits) = (upstream.prices, self.limits.or(upstream.limits));
        let keys = named.and_then(|it| it.1.key_env.as_ref());
        self.launch.upstream_keys = keys.map(|it| it.names().to_vec()).unwrap_or_default();
        self.variables.extend(upstream.variables.clone());
        self.upstream = Some(upstream.into());
        Ok(self)
    }

    fn configured(name: &str, target: &TargetConfig) -> Result<Self> {
        let provider = name
            .split_once(':')
            .map(|it| it.0)
            .filter(|it| providers().contains(it));
        ensure!(
            provider.is_none()
                || (name == format!("{}:{}", target.provider, target.model)
                    && target.url.is_none()),
            "this name means the provider `{}`, whose key must go nowhere else; rename the target",
            provider.unwrap_or_default()
        );
        Self::from_config(name, target.clone())
    }

    /// A name that was typed is stored, and so is the command line that holds it.
    fn with_storable_name(self) -> Result<Self> {
        let place = self.name.split_once(':').map_or("", |it| it.1);
        let place = place.strip_prefix(&self.model).unwrap_or(place);
        let is_in_name = |it: &String| secrets::is_key_like(it) && place.contains(it);
        let mut written = secrets::in_arguments(&self.launch.words, Secrecy::Sure);
        written.extend(
            place
                .strip_prefix('@')
                .into_iter()
                .flat_map(|it| secrets_in("", it, Secrecy::Likely)),
        );
        ensure!(
            written.is_empty() && !secrets::in_environment().iter().any(is_in_name),
            "the target holds a credential, and its name is stored with results; {}",
            match !self.is_command() {
                true => "write ${NAME} in its place, inside single quotes",
                false =>
                    "pass it in an environment variable, or define the target in fencepost.yaml",
            }
        );
        Ok(self)
    }

    fn typed(name: &str, config: &Config) -> Result<Self> {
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
        ensure!(!matches!(provider, "ws" | "wss"), super::address::WEBSOCKET);
        ensure!(
            !matches!(provider, "http" | "https"),
            "define an HTTP app in fencepost.yaml, with `provider: http`; for a Chat Completions server, write compat:MODEL@URL"
        );
        // A model's own name may hold an @, but no address after it.
        let is_address = |text: &str| {
            text.contains(':') || text.starts_with("${") || text.starts_with("localhost")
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
        let preset = preset(&target.provider, &target.model);
        ensure!(
            !target.provider.is_empty(),
            "it has no `provider`; add one of: {}",
            providers().join(", ")
        );
        if preset.is_none() && ![LOCAL, COMMAND].contains(&target.provider.as_str()) {
            bail!(unknown("provider", &target.provider, &providers()));
        }
        let is_command = target.provider == COMMAND;
        let launch = Launch::new(&target)?;
        target.validate(
            is_command,
            preset.is_some_and(|it| it.protocol.is_none()),
            !launch.words.is_empty(),
        )?;
        let ready = target
            .ready
            .as_deref()
            .map(|it| Url::parse(it).ok().filter(Url::has_host));
        let ready = ready
            .map(|it| it.context("`ready` is not a URL; write it as http://HOST:PORT/PATH"))
            .transpose()?;
        let blocked = target.blocked.as_ref().and_then(|it| it.stderr.clone());
        let has_later_keys = target.model_calls.is_some()
            || target.start.is_some()
            || target.cwd.is_some()
            || !target.env.is_empty()
            || blocked.is_some();
        let later_keys = has_later_keys.then(|| {
            json!([
                target.model_calls,
                target.start,
                target.cwd,
                target.copy,
                target.env,
                blocked
            ])
        });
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
            launch,
            function: None,
            ready,
            blocked,
            later_keys,
            model_calls: target.model_calls.clone(),
            upstream: None,
            is_meant: false,
            assumes_delivery: target.assume_delivery,
            think_tags: target.think_tags,
            limits: target.limits,
            prices: target
                .prices
                .or((target.provider == LOCAL).then(Prices::default)),
            max_tokens: target.max_tokens.map(u32::from),
            default_cap,
            variables: target.variables(),
            remote: preset.map(|it| Remote::new(it, target)).transpose()?,
        })
    }

    pub fn is_local(&self) -> bool {
        self.remote.is_none() && !self.is_command()
    }

    pub fn is_command(&self) -> bool {
        self.remote.is_none() && !self.launch.words.is_empty()
    }

    /// Its calls can't be told apart, so it runs one trial at a time.
    pub fn has_one_address(&self) -> bool {
        self.model_calls
            .as_ref()
            .is_some_and(|it| it.listen.is_some() || !self.is_command())
    }

    /// Whether an app's request in this protocol can go to it as it is. Vertex has a dialect of its own.
    pub fn speaks(&self, protocol: Protocol) -> bool {
        let preset = self.remote.as_ref().map(|it| it.preset);
        preset.is_some_and(|it| {
            it.protocol == Some(protocol) && (it.name != "vertex" || protocol == Protocol::Gemini)
        })
    }

    pub fn sources(&self) -> Sources {
        Sources::of(&self.launch.words_from_here())
    }

    pub fn is_app(&self) -> bool {
        self.http_app().is_some() || self.is_command()
    }

    /// Whether it is known beforehand to return what it gave its model.
    pub fn returns_context(&self) -> bool {
        self.model_calls.is_some() || self.http_app().is_some_and(HttpApp::returns_context)
    }

    pub fn takes_content(&self) -> bool {
        self.http_app().is_none_or(HttpApp::takes_content)
    }

    pub fn takes_files(&self) -> bool {
        self.http_app().is_none_or(HttpApp::takes_files)
    }

    pub fn may_share_an_index(&self) -> bool {
        self.http_app().is_some_and(HttpApp::may_share_an_index)
    }

    pub fn takes_system_prompt(&self) -> bool {
        self.http_app()
            .is_none_or(|app| app.takes(&["system", "messages"]))
    }

    pub fn takes_task(&self) -> bool {
        self.http_app()
            .is_none_or(|app| app.takes(&["task", "messages"]))
    }

    fn http_app(&self) -> Option<&HttpApp> {
        self.remote.as_ref()?.app.as_ref()
    }

    pub fn output_cap(&self, request: &Request) -> u32 {
        request
            .max_tokens
            .or(self.max_tokens)
            .unwrap_or(self.default_cap)
    }

    /// What its provider counts of this request toward the tokens allowed a minute.
    pub fn counted_tokens(&self, request: &Request) -> u64 {
        let (prompt, cap) = (request.estimated_tokens(), self.output_cap(request).into());
        match self
            .remote
            .as_ref()
            .map_or(Counts::Used, |it| it.preset.counts)
        {
            Counts::Used => prompt + TYPICAL_REPLY_TOKENS.min(cap),
            Counts::LargerOfPromptAndCap => prompt.max(cap),
            Counts::PromptAndCap => prompt + cap,
        }
    }

    /// Every credential that a call of this target could bring to light.
    pub(super) fn redactor(&self) -> Result<Redactor> {
        let origin = self.origin();
        let in_env = self
            .launch
            .env
            .iter()
            .flat_map(|(name, it)| secrets_in(name, it, Secrecy::Likely));
        let of_variables = self
            .variables
            .iter()
            .filter_map(|it| variable(it))
            .flat_map(|value| {
                match value.contains("://") || (self.remote.is_some() && origin.contains(&value)) {
                    true => secrets_in("", &value, Secrecy::Likely),
                    false => vec![value],
                }
            });
        Redactor::new(
            of_variables
                .chain(secrets::in_environment())
                .chain(secrets::in_arguments(&self.launch.words, Secrecy::Likely))
                .chain(in_env)
                .chain(self.remote.iter().flat_map(Remote::secrets)),
        )
    }

    /// What the user should know before its first call.
    pub fn notes(&self) -> Result<Vec<String>> {
        let of_upstream = self.upstream.as_ref().map(|it| it.notes()).transpose()?;
        let mut notes = Vec::from_iter(
            of_upstream
                .into_iter()
                .flatten()
                .map(|it| format!("its model's {it}"))
                .take(1),
        );
        let Some(remote) = &self.remote else {
            return Ok(notes);
        };
        let address = self.redactor()?.redact(remote.address());
        let source = remote.url_variable.map(|it| format!(", as {it} says"));
        notes.push(format!(
            "requests go to {address}{}",
            source.unwrap_or_default()
        ));
        notes.extend(self.http_app().and_then(HttpApp::note).map(String::from));
        if remote.may_ignore_temperature(&self.model) {
            notes.push("it may accept a temperature and ignore it, so arms that differ only in that may be the same".into());
        }
        Ok(notes)
    }

    /// Targets that share this share a rate limiter.
    pub fn endpoint(&self) -> String {
        self.upstream.as_deref().unwrap_or(self).origin()
    }

    /// Where its model's calls go, if that is known.
    pub fn provider_origin(&self) -> Option<String> {
        let model = self.upstream.as_deref().unwrap_or(self);
        (model.remote.is_some() && !model.is_app()).then(|| model.origin())
    }

    fn origin(&self) -> String {
        let origin = |it: &Remote| it.url.origin().ascii_serialization();
        self.remote.as_ref().map_or(self.name.clone(), origin)
    }

    /// All that can change an answer. Keys, limits and prices can't.
    pub fn identity(&self) -> String {
        let remote = self.remote.as_ref();
        // The runs that users have stored count 8,192 as Groq's default.
        let is_groq = remote.is_some_and(|it| it.preset.name == "groq");
        let default_cap = if is_groq { 8192 } else { self.default_cap };
        let all = json!([
            self.name,
            self.model,
            if self.is_command() && self.function.is_none() {
                &self.launch.words[..]
            } else {
                &[]
            },
            self.max_tokens.unwrap_or(default_cap),
            self.think_tags.unwrap_or(ThinkTags::Leading),
            remote.map(|it| &it.identity)
        ]);
        // A run must not mix trials that were taken on trust with others.
        let trust = if self.assumes_delivery {
            " assumed"
        } else {
            ""
        };
        let answering = match &self.upstream {
            Some(upstream) => json!(upstream.identity()),
            None => json!(
                self.model_calls
                    .as_ref()
                    .map(|_| model_calls::own_addresses())
            ),
        };
        let later = self
            .later_keys
            .as_ref()
            .map(|it| format!("{it}{answering}"));
        blake3::hash(format!("{all}{trust}{}", later.unwrap_or_default()).as_bytes()).to_string()
    }
}

fn providers() -> Vec<&'static str> {
    let mut names = Vec::from_iter(PRESETS.iter().map(|it| it.name).chain([LOCAL, COMMAND]));
    names.dedup();
    names
}
