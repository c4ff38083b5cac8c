//! Gathers a model's files, smallest first, so that a model that can't run costs no large download.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokenizers::Tokenizer;

use crate::cache::{Cache, is_plain_name};
use crate::chat::{self, Chat};
use crate::hub::{Hub, OnProgress};
use crate::source::{self, Source};
use crate::{LoadError, blocking::blocking, config::Config, settings};

const WEIGHTS: &str = "model.safetensors";
const SHARD_INDEX: &str = "model.safetensors.index.json";

pub struct ModelFiles {
    pub config: Config,
    pub chat: Chat,
    pub weights: Vec<PathBuf>,
}

impl ModelFiles {
    pub async fn gather(name: &str, progress: OnProgress) -> Result<Self, LoadError> {
        if Path::new(name).is_dir() {
            return Self::read(&Source::Folder(name, name.into())).await;
        }
        if name.split('/').count() != 2 || !name.split('/').all(is_plain_name) {
            return Err(LoadError::NoFolder(name.into()));
        }
        let cache = Cache::new(&settings::cache(), name);
        let offline = settings::is_on("HF_HUB_OFFLINE");
        // The weights download last. So if the cache has them, an optional file that it lacks
        // doesn't exist, and the hub needn't be asked.
        match Self::read(&Source::Folder(name, cache.snapshot())).await {
            Err(LoadError::MissingFile { model, file }) if offline => {
                Err(LoadError::Offline { model, file })
            }
            Err(LoadError::MissingFile { .. } | LoadError::NoChatTemplate(_)) if !offline => {
                let hub = Hub::open(name, cache, progress).await;
                let hub = hub.map_err(|it| source::failed(name, "config.json", &*it))?;
                Self::read(&Source::Hub(name, hub)).await
            }
            cached => cached,
        }
    }

    async fn read(source: &Source<'_>) -> Result<Self, LoadError> {
        let config_path = source.require("config.json").await?;
        let model_config: Value = read_json(&config_path)?;
        let config = Config::parse(&model_config, &config_path)?;

        let generation_config = optional_json(source, "generation_config.json").await?;
        let tokenizer_config = optional_json(source, "tokenizer_config.json").await?;
        let tokenizer_path = source.require("tokenizer.json").await?;
        let template = match source.find("chat_template.jinja").await? {
            Some(path) => read_text(&path)?,
            None => chat::embedded_template(&tokenizer_config)
                .ok_or_else(|| LoadError::NoChatTemplate(source.name().into()))?
                .to_owned(),
        };
        let chat = blocking(move || {
            let tokenizer = Tokenizer::from_file(&tokenizer_path)
                .map_err(|error| LoadError::invalid(&tokenizer_path, error))?;
            let configs = [&generation_config, &model_config];
            Chat::new(tokenizer, template, &tokenizer_config, configs)
        })
        .await?;

        let weights = weight_files(source).await?;
        Ok(Self {
            config,
            chat,
            weights,
        })
    }
}

async fn weight_files(source: &Source<'_>) -> Result<Vec<PathBuf>, LoadError> {
    #[derive(Deserialize)]
    struct Index {
        weight_map: BTreeMap<String, String>,
    }

    if let Some(path) = source.find(WEIGHTS).await? {
        return Ok(vec![path]);
    }
    let index_path = source
        .find(SHARD_INDEX)
        .await?
        .ok_or_else(|| LoadError::missing(source.name(), WEIGHTS))?;
    let index: Index = read_json(&index_path)?;
    let shards: BTreeSet<String> = index.weight_map.into_values().collect();
    if shards.is_empty() || !shards.iter().all(|shard| is_plain_name(shard)) {
        let reason = "weight_map must name files in the model's own folder";
        return Err(LoadError::invalid(&index_path, reason));
    }
    let mut paths = Vec::new();
    for shard in &shards {
        paths.push(source.require(shard).await?);
    }
    Ok(paths)
}

async fn optional_json(source: &Source<'_>, file: &str) -> Result<Value, LoadError> {
    let path = source.find(file).await?;
    path.map_or(Ok(Value::Null), |path| read_json(&path))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, LoadError> {
    serde_json::from_str(&read_text(path)?).map_err(|error| LoadError::invalid(path, error))
}

fn read_text(path: &Path) -> Result<String, LoadError> {
    fs::read_to_string(path).map_err(|error| LoadError::invalid(path, error))
}
