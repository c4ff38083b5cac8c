use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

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

    pub fn open(&self, store: &Path) -> Result<BufWriter<Box<dyn Write>>> {
        Ok(BufWriter::new(match &self.output {
            Some(path) => Box::new(write_file(path, store)?),
            None => Box::new(std::io::stdout().lock()),
        }))
    }
}

pub fn write_file(path: &Path, store: &Path) -> Result<File> {
    ensure!(
        !store.exists() || path.canonicalize().ok() != store.canonicalize().ok(),
        "writing {} would destroy the store; name another file",
        path.display()
    );
    File::create(path).with_context(|| format!("can't write {}", path.display()))
}
