//! Finds one file of a model: in a folder, in the Hugging Face cache or on the hub.

use std::{error::Error, iter::successors, path::PathBuf};

use crate::{LoadError, hub::Hub};

pub enum Source<'a> {
    /// The model's name and its folder, which may be a snapshot in the cache.
    Folder(&'a str, PathBuf),
    Hub(&'a str, Box<Hub>),
}

impl Source<'_> {
    pub fn name(&self) -> &str {
        let (Self::Folder(name, _) | Self::Hub(name, _)) = self;
        name
    }

    pub async fn require(&self, file: &str) -> Result<PathBuf, LoadError> {
        let missing = || LoadError::missing(self.name(), file);
        self.find(file).await?.ok_or_else(missing)
    }

    pub async fn find(&self, file: &str) -> Result<Option<PathBuf>, LoadError> {
        match self {
            Self::Folder(_, folder) => Ok(Some(folder.join(file)).filter(|path| path.is_file())),
            Self::Hub(name, hub) => hub.fetch(file).await.map_err(|it| failed(name, file, &*it)),
        }
    }
}

pub fn failed(model: &str, file: &str, error: &(dyn Error + 'static)) -> LoadError {
    // The outer errors say little, and may quote a signed URL.
    let cause = successors(Some(error), |&it| it.source()).last();
    match error.downcast_ref().and_then(reqwest::Error::status) {
        Some(_) => LoadError::NoRepository(model.into()),
        None => LoadError::Download {
            model: model.into(),
            file: file.into(),
            reason: cause.unwrap_or(error).to_string(),
        },
    }
}
