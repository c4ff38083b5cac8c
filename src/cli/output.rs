//! Where a command's result goes. A file is written whole or not at all.

use crate::render::{self, Block};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::Serialize;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Json,
    #[value(alias = "md")]
    Markdown,
}

impl Format {
    pub fn write(self, result: &impl Serialize, blocks: &[Block]) -> Result<String> {
        Ok(match self {
            Self::Table => render::terminal(blocks),
            Self::Markdown => render::markdown(blocks),
            Self::Json => render::inert_json(&serde_json::to_string_pretty(result)?) + "\n",
        })
    }
}

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Destination {
    /// The format that was asked for, or else the one that the file's name ends in.
    pub fn format<F: ValueEnum>(&self, asked: Option<F>) -> Option<F> {
        asked.or_else(|| F::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok())
    }

    pub fn write(&self, store: &Path, text: &str) -> Result<()> {
        self.fill(store, |out| Ok(out.write_all(text.as_bytes())?))
    }

    pub fn fill(
        &self,
        store: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let buffered = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            fill(&mut out)?;
            Ok(out.flush()?)
        };
        let Some(path) = &self.output else {
            return buffered(&mut std::io::stdout().lock());
        };
        let real = path.canonicalize().unwrap_or(path.clone());
        let failure = || format!("can't write {}", path.display());
        ensure!(
            store.canonicalize().ok().as_ref() != Some(&real),
            "writing {} would destroy the store; name another file",
            path.display()
        );
        let existing = fs::metadata(path).ok();
        // A device or a pipe can't be replaced, nor can the file that the shell opened for us.
        if existing.as_ref().is_some_and(|it| !it.is_file())
            || path.starts_with("/dev/fd")
            || path == "/dev/stdout"
        {
            // As text, so that a closed pipe is an error here, and not a reader that has seen enough.
            let written = buffered(&mut File::create(path).with_context(failure)?);
            return written.map_err(|error| anyhow::anyhow!("{}: {error:#}", failure()));
        }
        let mut draft = tempfile::Builder::new()
            .make_in(real.with_file_name("."), |it| File::create_new(it))
            .with_context(failure)?;
        if let Some(existing) = existing {
            // Renaming would get past a file's own protection.
            File::options()
                .write(true)
                .open(path)
                .with_context(failure)?;
            draft.as_file().set_permissions(existing.permissions())?;
        }
        buffered(draft.as_file_mut())
            .with_context(|| format!("{} is unchanged", path.display()))?;
        draft.as_file().sync_all().with_context(failure)?;
        draft.persist(real).map(drop).with_context(failure)
    }
}
