//! The project's `fencepost.yaml`.

use super::app::{AppPreset, Blocked, Method, Pointers, Step, Until};
use super::function::Function;
use super::model_calls::ModelCalls;
use super::tls::Tls;
use crate::chat::{ThinkTags, Usage};
use crate::input::{Version1, parse_yaml, place, read_text};
use anyhow::Result;
use serde::Deserialize;
use serde_json::{Map, Value};
use serde_saphyr::Spanned;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

const DEFAULT_FILE: &str = "fencepost.yaml";
/// Over the price of input, at OpenAI and Anthropic alike.
const CACHE_WRITE_MARKUP: f64 = 1.25;

#[derive(Default)]
pub struct Config {
    /// Each target, with its place in the file.
    pub(super) targets: BTreeMap<String, (String, TargetConfig)>,
    /// Those of the program that embeds us.
    pub functions: BTreeMap<String, Function>,
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile {
    #[serde(rename = "version")]
    _version: Version1,
    #[serde(default)]
    targets: BTreeMap<String, Spanned<TargetConfig>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetConfig {
    /// With `app`, it may be left out.
    #[serde(default)]
    pub provider: String,
    #[serde(default)]
    pub model: String,
    /// For `cmd`.
    pub command: Option<String>,
    /// For `http`: the command of a server that the run starts, and an address that answers once it is up.
    pub start: Option<String>,
    pub ready: Option<String>,
    /// These three are for either command.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    pub cwd: Option<PathBuf>,
    #[serde(default)]
    pub copy: bool,
    /// That of the config file, where `cwd` starts.
    #[serde(skip)]
    pub folder: PathBuf,
    #[serde(default, deserialize_with = "ModelCalls::present")]
    pub model_calls: Option<ModelCalls>,
    /// From here to `blocked`, they are for `http`.
    pub app: Option<AppPreset>,
    #[serde(default)]
    pub setup: Vec<Step>,
    #[serde(default)]
    pub before: Vec<Step>,
    #[serde(default)]
    pub after: Vec<Step>,
    pub method: Option<Method>,
    pub form: Option<Map<String, Value>>,
    pub multipart: Option<Map<String, Value>>,
    #[serde(default)]
    pub save: BTreeMap<String, String>,
    pub until: Option<Until>,
    pub reply: Option<Pointers>,
    pub tool_calls: Option<Pointers>,
    pub truncated: Option<Pointers>,
    pub context: Option<Pointers>,
    pub reasoning: Option<Pointers>,
    pub end_event: Option<bool>,
    pub blocked: Option<Blocked>,
    pub tls: Option<Tls>,
    /// For an app: take it on trust that its model gets all that it is sent.
    #[serde(default)]
    pub assume_delivery: bool,
    pub url: Option<String>,
    pub key_env: Option<KeyVariables>,
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    pub body: Option<Value>,
    pub max_tokens: Option<NonZeroU32>,
    pub context_window: Option<NonZeroU32>,
    pub think_tags: Option<ThinkTags>,
    #[serde(default)]
    pub limits: Limits,
    pub prices: Option<Prices>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a variable's name, or a list of names")]
pub enum KeyVariables {
    One(String),
    Several(Vec<String>),
}

#[derive(Clone, Copy, Debug, Default, Deserialize, clap::Args)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// Calls in flight for each target [default: 8]
    #[arg(long, value_name = "N")]
    pub concurrency: Option<NonZeroU32>,
    /// Pace the calls to each endpoint
    #[arg(long, value_name = "N")]
    pub requests_per_minute: Option<NonZeroU32>,
    /// Pace the estimated tokens sent to each endpoint
    #[arg(long, value_name = "N")]
    pub tokens_per_minute: Option<NonZeroU32>,
}

/// US dollars for a million tokens.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub input: f64,
    pub output: f64,
    pub cached_input: Option<f64>,
    pub cache_write: Option<f64>,
}

impl KeyVariables {
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Several(names) => names,
        }
    }
}

impl TargetConfig {
    pub fn pointers(&self) -> [&Option<Pointers>; 5] {
        [
            &self.reply,
            &self.tool_calls,
            &self.truncated,
            &self.context,
            &self.reasoning,
        ]
    }

    /// The variables that it reads.
    pub fn variables(&self) -> Vec<String> {
        let steps = [&self.setup, &self.before, &self.after];
        let written = serde_json::json!([
            self.url,
            self.headers,
            self.body,
            self.env,
            self.form,
            self.multipart,
            self.until,
            steps
        ])
        .to_string();
        let keys = self.key_env.iter().flat_map(|it| it.names()).cloned();
        keys.chain(super::variables::names(&written)).collect()
    }
}

impl Limits {
    pub fn or(self, fallback: Self) -> Self {
        Self {
            concurrency: self.concurrency.or(fallback.concurrency),
            requests_per_minute: self.requests_per_minute.or(fallback.requests_per_minute),
            tokens_per_minute: self.tokens_per_minute.or(fallback.tokens_per_minute),
        }
    }
}

impl Prices {
    pub fn of(&self, input_tokens: u64, output_tokens: u64) -> f64 {
        (input_tokens as f64 * self.input + output_tokens as f64 * self.output) / 1e6
    }

    pub fn cost(&self, usage: &Usage) -> Option<f64> {
        // No prompt has 0 tokens; that is a placeholder.
        let input = usage.input_tokens.filter(|it| *it > 0)?;
        let cached = usage.cached_input_tokens.unwrap_or(0).min(input);
        let written = usage.cache_write_tokens.unwrap_or(0).min(input - cached);
        let cache_cost = cached as f64 * self.cached_input.unwrap_or(self.input)
            + written as f64 * self.cache_write.unwrap_or(self.input * CACHE_WRITE_MARKUP);
        Some(self.of(input - cached - written, usage.output_tokens?) + cache_cost / 1e6)
    }
}

impl Config {
    /// Adds a command that was typed, with the proxy in front of its model.
    pub fn add_command(&mut self, name: &str, command: String, model_calls: ModelCalls) {
        let target = TargetConfig {
            provider: "cmd".into(),
            command: Some(command),
            model_calls: Some(model_calls),
            ..TargetConfig::default()
        };
        self.targets
            .insert(name.into(), ("the command".into(), target));
    }

    pub fn as_written(&self, name: &str) -> Option<Value> {
        let file: Value = parse_yaml("", &self.text).ok()?;
        file["targets"].get(name).cloned()
    }

    /// Reads the given file, or else `fencepost.yaml` in the working folder if there is one.
    pub fn load(given: Option<&Path>) -> Result<Self> {
        let default = Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists());
        let Some(path) = given.or(default) else {
            return Ok(Self::default());
        };
        let name = path.display().to_string();
        let text = read_text(path)?;
        let file: ConfigFile = parse_yaml(&name, &text)?;
        let placed = |(key, mut it): (String, Spanned<TargetConfig>)| {
            if it.value.provider.is_empty() && it.value.app.is_some() {
                it.value.provider = "http".into();
            }
            it.value.folder = path.parent().unwrap_or(path).into();
            (key, (place(&name, it.referenced), it.value))
        };
        Ok(Self {
            targets: file.targets.into_iter().map(placed).collect(),
            text,
            ..Self::default()
        })
    }
}
