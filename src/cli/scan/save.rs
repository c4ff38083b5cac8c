//! `--save`: the files with which `run` repeats a scan.

use super::arguments::App;
use crate::cli::shell::quoted;
use crate::scan::config_text;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

const SUITE: &str = "suite.yaml";
const CONFIG: &str = "fencepost.yaml";

pub struct Folder<'a> {
    path: &'a Path,
    app: &'a App,
}

impl<'a> Folder<'a> {
    /// Refuses now what would fail after the clean runs.
    pub fn new(path: &'a Path, app: &'a App) -> Result<Self> {
        let config = app.typed.as_ref().map(|_| CONFIG);
        for file in [SUITE].into_iter().chain(config).map(|it| path.join(it)) {
            ensure!(
                file.symlink_metadata().is_err(),
                "{} exists; give --save a new folder, or `fencepost run` what is there",
                file.display()
            );
        }
        std::fs::create_dir_all(path)
            .with_context(|| format!("--save: can't make {}", path.display()))?;
        Ok(Self { path, app })
    }

    /// Returns the arguments of `run`. `given` is the scan's own --config.
    pub fn write(&self, suite: &str, given: Option<&Path>) -> Result<String> {
        let write = |name: &str, text: &str| {
            let file = self.path.join(name);
            std::fs::write(&file, text)
                .with_context(|| format!("can't write {}", file.display()))?;
            anyhow::Ok(file)
        };
        let (
            App {
                name,
                config,
                typed,
            },
            suite,
        ) = (self.app, write(SUITE, suite)?);
        let mut file = given.map(PathBuf::from);
        if let Some((command, model_calls)) = typed {
            let upstream = model_calls
                .upstream
                .as_deref()
                .and_then(|it| Some((it, config.as_written(it)?)));
            file = Some(write(
                CONFIG,
                &config_text(name, command, &self.way_back()?, model_calls, upstream),
            )?);
        }
        let word = |path: &Path| quoted(&path.to_string_lossy());
        let config = file
            .map(|it| format!(" --config {}", word(&it)))
            .unwrap_or_default();
        Ok(format!("run {} -m {}{config}", word(&suite), quoted(name)))
    }

    /// From this folder to the working folder.
    fn way_back(&self) -> Result<PathBuf> {
        let (from, to) = (self.path.canonicalize()?, Path::new(".").canonicalize()?);
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let up = from.iter().skip(shared).map(|_| "..".as_ref());
        let way = PathBuf::from_iter(up.chain(to.iter().skip(shared)));
        Ok(if way.as_os_str().is_empty() {
            ".".into()
        } else {
            way
        })
    }
}
