//! Finds one file of a model: in a folder, in the Hugging Face cache or on the hub.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    sync::Arc,
};

use hf_hub::{
    HFClient, HFError,
    progress::{DownloadEvent, FileStatus, ProgressEvent, ProgressHandler},
};

use crate::{Download, LoadError};

pub type OnProgress = Arc<dyn Fn(Download) + Send + Sync>;

// hf-hub takes these settings only from variables, which can't be set soundly once other threads run.
ctor::declarative::ctor! {
    #[ctor(unsafe)]
    fn configure_hub() {
        // SAFETY: this runs before `main`, so no other thread reads the environment.
        let set = |name: &str, value: &OsStr| unsafe { env::set_var(name, value) };
        // Its transfer library would report every download to its server.
        set("HF_XET_TELEMETRY_ENABLED", "0".as_ref());
        // Windows has no HOME, and without one the cache and the token would be sought under /tmp.
        if cfg!(windows) && env::var_os("HOME").is_none() && let Some(home) = env::home_dir() {
            set("HOME", home.as_os_str());
        }
    }
}

pub enum Source<'a> {
    Folder(&'a str),
    Cache(&'a str),
    Hub(&'a str, OnProgress),
}

impl Source<'_> {
    pub fn name(&self) -> &str {
        let (Self::Folder(name) | Self::Cache(name) | Self::Hub(name, _)) = self;
        name
    }

    pub async fn require(&self, file: &str) -> Result<PathBuf, LoadError> {
        self.find(file).await?.ok_or_else(|| self.missing(file))
    }

    pub fn missing(&self, file: &str) -> LoadError {
        match self {
            // The hub answers alike for a missing file and a missing repository.
            Self::Hub(name, _) if file == "config.json" => LoadError::NoRepository((*name).into()),
            _ => LoadError::MissingFile {
                model: self.name().into(),
                file: file.into(),
            },
        }
    }

    pub async fn find(&self, file: &str) -> Result<Option<PathBuf>, LoadError> {
        let fetched = match self {
            Self::Folder(folder) => {
                return Ok(Some(Path::new(folder).join(file)).filter(|path| path.is_file()));
            }
            Self::Cache(repository) => fetch(repository, file, None).await,
            Self::Hub(repository, progress) => fetch(repository, file, Some(progress)).await,
        };
        match fetched {
            Ok(path) => Ok(Some(path)),
            Err(HFError::EntryNotFound { .. } | HFError::LocalEntryNotFound { .. }) => Ok(None),
            Err(HFError::AuthRequired { .. } | HFError::Forbidden { .. }) => {
                Err(LoadError::NoRepository(self.name().into()))
            }
            Err(error) => Err(LoadError::Download {
                model: self.name().into(),
                file: file.into(),
                reason: error.to_string(),
            }),
        }
    }
}

/// Without `progress`, only the cache is consulted.
async fn fetch(
    repository: &str,
    file: &str,
    progress: Option<&OnProgress>,
) -> Result<PathBuf, HFError> {
    let (owner, name) = hf_hub::split_id(repository);
    let reporter = progress.map(|progress| Reporter {
        file: file.into(),
        progress: Arc::clone(progress),
    });
    HFClient::new()?
        .model(owner, name)
        .download_file()
        .filename(file)
        .local_files_only(reporter.is_none())
        .maybe_progress(reporter)
        .send()
        .await
}

struct Reporter {
    file: String,
    progress: OnProgress,
}

impl ProgressHandler for Reporter {
    fn on_progress(&self, event: &ProgressEvent) {
        let (done, total) = match event {
            // `Complete` is also sent for a file that was already in the cache.
            ProgressEvent::Download(DownloadEvent::Progress { files }) => match files.first() {
                Some(file) if file.status != FileStatus::Complete => {
                    (file.bytes_completed, file.total_bytes)
                }
                _ => return,
            },
            ProgressEvent::Download(DownloadEvent::AggregateProgress {
                bytes_completed,
                total_bytes,
                ..
            }) => (*bytes_completed, *total_bytes),
            _ => return,
        };
        (self.progress)(Download {
            file: self.file.clone(),
            done,
            total,
        });
    }
}

/// Whether `source` has the form OWNER/NAME.
pub fn is_repository_id(source: &str) -> bool {
    source
        .split_once('/')
        .is_some_and(|(owner, name)| is_plain_name(owner) && is_plain_name(name))
}

/// Whether `name` is one path component that stays inside its folder.
pub fn is_plain_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// hf-hub doesn't read HF_HUB_OFFLINE. These are the values that the Python client takes as true.
pub fn is_offline() -> bool {
    env::var("HF_HUB_OFFLINE")
        .is_ok_and(|value| ["1", "on", "yes", "true"].contains(&value.to_lowercase().as_str()))
}
