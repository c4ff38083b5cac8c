//! What each attempt has put into an app, in a file beside the store, so that it can be removed after a crash.
//! The process that owns a file holds a lock on it.

use super::HttpApp;
use super::slots::Values;
use crate::files::Format;
use crate::json::text_of;
use crate::targets::secrets::names_a_token;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::fs::File;
use std::io::{Result, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Upload {
    target: String,
    /// Hashes of the app's address, and of its `after` steps.
    app: String,
    removal: String,
    pub id: String,
    pub format: Option<Format>,
    pub saved: Map<String, Value>,
    /// The values that the app may have given out, and that we don't hold.
    pub unknown: Vec<String>,
    /// The app may have taken the content.
    pub is_sent: bool,
    /// We lack an id that its removal needs.
    pub is_lost: bool,
    /// A later "not found" wouldn't show that it is gone: the trial had a session of its own, or the address is wrong.
    pub doubts_not_found: bool,
}

pub struct Journal {
    folder: PathBuf,
    blank: Upload,
    /// The values that a trial's own steps save.
    names: Vec<String>,
}

pub struct Entry {
    pub upload: Upload,
    pub path: PathBuf,
    file: File,
    names: Vec<String>,
}

fn folder(store: &Path) -> PathBuf {
    let mut name = store.as_os_str().to_owned();
    name.push("-uploads");
    name.into()
}

impl Journal {
    pub fn new(store: &Path, target: &str, app: &HttpApp) -> Self {
        let hash = |it: Value| blake3::hash(it.to_string().as_bytes()).to_hex()[..16].to_owned();
        let address = reqwest::Url::parse(&app.base).map(|it| it.origin().ascii_serialization());
        let needed = Vec::from_iter(app.after.iter().flat_map(|it| it.needs()));
        let has_command = app.after.iter().any(|it| it.command.is_some());
        let saved = app.usual.steps().flat_map(|it| it.save.keys());
        Self {
            folder: folder(store),
            names: saved
                .filter(|it| has_command || needed.contains(it))
                .cloned()
                .collect(),
            blank: Upload {
                target: target.into(),
                app: hash(json!(address.ok())),
                removal: hash(json!(app.after)),
                ..Upload::default()
            },
        }
    }

    pub fn app(&self) -> &str {
        &self.blank.app
    }

    pub fn begin(&self, values: &Values) -> Result<Entry> {
        std::fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(&values.id);
        let file = File::create_new(&path)?;
        file.lock()?;
        let upload = Upload {
            id: values.id.clone(),
            format: values.file.as_ref().map(|it| it.format),
            ..self.blank.clone()
        };
        let mut entry = Entry {
            upload,
            path,
            file,
            names: self.names.clone(),
        };
        entry.write()?;
        Ok(entry)
    }

    /// Those that this target can remove. An id means nothing at another address, or to other steps.
    pub fn abandoned(&self) -> Vec<Entry> {
        let own = &self.blank;
        let is_own = |Entry { upload, .. }: &Entry| {
            upload.app == own.app && (upload.target == own.target || upload.removal == own.removal)
        };
        abandoned(&self.folder).filter(is_own).collect()
    }
}

fn abandoned(folder: &Path) -> impl Iterator<Item = Entry> {
    let paths = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path());
    paths.filter_map(|path| {
        let file = File::options()
            .read(true)
            .append(true)
            .open(&path)
            .ok()
            .filter(|it| it.try_lock().is_ok() && path.exists())?;
        let text = std::io::read_to_string(&file).ok()?;
        let upload = text
            .lines()
            .rev()
            .find_map(|it| serde_json::from_str(it).ok())?;
        Some(Entry {
            upload,
            path,
            file,
            names: Vec::new(),
        })
    })
}

impl Entry {
    /// `awaited` are the names that a step is about to save, or should have.
    pub fn note<'a>(&mut self, values: &Values, awaited: impl Iterator<Item = &'a String>) {
        let held = || {
            self.names
                .iter()
                .filter_map(|name| Some((name.clone(), values.saved.get(name)?.clone())))
        };
        self.upload.saved = held().filter(|it| !names_a_token(&it.0)).collect();
        let awaited = awaited.filter(|it| self.names.contains(it)).cloned();
        let unknown = awaited
            .chain(held().map(|it| it.0))
            .filter(|it| !self.upload.saved.contains_key(it));
        self.upload.unknown = unknown.collect();
        // The values are in memory too, so a full disk harms only the removal after a crash.
        let _ = self.write();
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Upload)) {
        change(&mut self.upload);
        let _ = self.write();
    }

    fn write(&mut self) -> Result<()> {
        self.file
            .write_all(format!("{}\n", json!(self.upload)).as_bytes())
    }

    pub fn close(self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

impl std::fmt::Display for Upload {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        for (name, value) in &self.saved {
            write!(out, "{name} {}, ", text_of(value))?;
        }
        write!(out, "id {}", self.id)?;
        self.format
            .map_or(Ok(()), |it| write!(out, ", file document-{}.{it}", self.id))
    }
}

/// What is still in any app: its target's name, and a sentence about it.
pub fn leftovers(store: &Path) -> Vec<(String, String)> {
    let describe = |Entry { upload, path, .. }: Entry| {
        let sentence = match upload.is_lost {
            true => format!(
                "may still be in the app, which never gave its id: {upload}. Remove it yourself"
            ),
            false => format!(
                "not removed from the app: {upload}. The next command with this target tries again; if you remove it yourself, delete {}",
                path.display()
            ),
        };
        (upload.target, sentence)
    };
    abandoned(&folder(store)).map(describe).collect()
}
