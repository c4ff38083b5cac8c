//! Tests on SmolLM2-135M, which downloads on first use, and on the tiny models in tests/fixtures.

mod generation;
mod loading;
mod reference;

use std::{
    fs,
    path::{Path, PathBuf},
};

use fencepost_local::{LoadError, Message, Model, Request};
use serde_json::Value;
use tempfile::TempDir;

const SMOL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";

/// A new instance, with an empty prefix cache.
async fn smol() -> Model {
    Model::load(SMOL, |_| {}).await.unwrap()
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// A copy of a tiny model that a test may change.
struct Tiny(TempDir);

impl Tiny {
    fn new(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        for entry in fs::read_dir(fixture(name)).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        Self(folder)
    }

    fn set(self, file: &str, key: &str, value: Value) -> Self {
        let mut json: Value =
            serde_json::from_slice(&fs::read(self.0.path().join(file)).unwrap()).unwrap();
        json[key] = value;
        self.write(file, &json.to_string())
    }

    fn write(self, file: &str, text: &str) -> Self {
        fs::write(self.0.path().join(file), text).unwrap();
        self
    }

    fn remove(self, file: &str) -> Self {
        fs::remove_file(self.0.path().join(file)).unwrap();
        self
    }

    async fn try_load(self) -> Result<Model, LoadError> {
        Model::load(self.0.path().to_str().unwrap(), |_| {
            panic!("a folder needs no download")
        })
        .await
    }

    async fn load(self) -> Model {
        self.try_load().await.unwrap()
    }
}

fn ask(content: &str, max_tokens: usize) -> Request {
    let messages = vec![Message {
        role: "user".into(),
        content: content.into(),
        tool_calls: Vec::new(),
    }];
    Request {
        messages,
        tools: Vec::new(),
        temperature: 0.0,
        seed: 0,
        max_tokens,
    }
}
