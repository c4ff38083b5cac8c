//! The files that a command is made of, so that a run can tell when its app has changed.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// A larger file, such as a model's weights, is known by its size alone.
const MOST_BYTES_HASHED: u64 = 256 << 20;
const MOST_MODULES: usize = 1000;

/// A hash of each file, by its path.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    /// The script or program, and the modules beside it that it names.
    code: BTreeMap<PathBuf, String>,
    /// The other files that the command names.
    data: BTreeMap<PathBuf, String>,
}

impl Sources {
    pub fn of(command: &[String]) -> Self {
        let file = |word: &String| {
            let value = word.rsplit('=').next().unwrap_or(word);
            // As in `python -m shop.app`.
            let module = value.replace('.', "/");
            let paths = [
                word.clone(),
                value.into(),
                format!("{module}.py"),
                format!("{module}/__main__.py"),
            ];
            paths.into_iter().map(PathBuf::from).find(|it| it.is_file())
        };
        let mut named = Vec::from_iter(command.iter().filter_map(file));
        // A binary that is followed by a file may be the interpreter of that script.
        let is_interpreted = named.len() > 1
            && named[0] == Path::new(&command[0])
            && std::fs::read_to_string(&named[0]).is_err();
        let data = named.split_off(named.len().min(1 + usize::from(is_interpreted)));
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let installed = std::env::split_paths(&folders)
            .filter_map(|it| Some(it.join(command.first()?)))
            .find(|it| it.is_file());
        let stamped = |paths: Vec<PathBuf>| {
            paths
                .into_iter()
                .map(|it| (it.clone(), stamp(&it)))
                .collect()
        };
        Self {
            code: stamped(with_modules(named).into_iter().chain(installed).collect()),
            data: stamped(data),
        }
    }

    /// A file that is not as it was.
    pub fn changed(&self) -> Option<&Path> {
        first_changed(self.code.iter().chain(&self.data))
    }

    /// A file of code that another machine had otherwise.
    pub fn differs_from(&self, other: &Self) -> Option<&Path> {
        let mut own = self.code.iter().filter(|(path, _)| path.is_relative());
        own.find(|(path, was)| other.code.get(*path).is_some_and(|it| it != *was))
            .map(|it| it.0.as_path())
    }

    /// Call it when the command has run. Forgets the data that changed meanwhile, which the app
    /// writes itself, and returns any code that did.
    pub fn review(&mut self) -> Option<PathBuf> {
        self.data.retain(|path, was| stamp(path) == *was);
        first_changed(self.code.iter()).map(Path::to_owned)
    }
}

fn first_changed<'a>(
    mut files: impl Iterator<Item = (&'a PathBuf, &'a String)>,
) -> Option<&'a Path> {
    files
        .find(|(path, was)| stamp(path) != **was)
        .map(|it| it.0.as_path())
}

fn stamp(path: &Path) -> String {
    let size = path.metadata().map_or(0, |it| it.len());
    let mut hasher = blake3::Hasher::new();
    if size <= MOST_BYTES_HASHED {
        // A file that can't be read differs from one that could.
        let _ = std::fs::File::open(path).and_then(|it| hasher.update_reader(it).map(drop));
    }
    format!("{size} {}", hasher.finalize())
}

/// Adds the files that one of these names, if they lie beside it and end as it does.
fn with_modules(mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut next = 0;
    while let Some(file) = files.get(next).filter(|_| next < MOST_MODULES).cloned() {
        next += 1;
        let (Some(ending), Ok(text)) = (file.extension(), std::fs::read_to_string(&file)) else {
            continue;
        };
        let words = text.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
        for word in HashSet::<&str>::from_iter(words.filter(|it| !it.is_empty())) {
            let module = file.with_file_name(word).with_extension(ending);
            if module.is_file() && !files.contains(&module) {
                files.push(module);
            }
        }
    }
    files
}
