//! One repository in the Hugging Face cache, in the layout of Python's huggingface_hub.

use std::fs::{self, File, TryLockError};
use std::io::{Result, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

pub struct Cache {
    folder: PathBuf,
    locks: PathBuf,
    commit: String,
}

impl Cache {
    pub fn new(root: &Path, repository: &str) -> Self {
        let name = format!("models--{}", repository.replace('/', "--"));
        let commit = fs::read_to_string(root.join(&name).join("refs/main")).unwrap_or_default();
        Self {
            folder: root.join(&name),
            locks: root.join(".locks").join(name),
            commit: commit.trim().into(),
        }
    }

    pub fn snapshot(&self) -> PathBuf {
        self.folder.join("snapshots").join(&self.commit)
    }

    pub fn set_commit(&mut self, commit: &str) -> Result<()> {
        self.commit = commit.into();
        let [blobs, refs] = ["blobs", "refs"].map(|it| self.folder.join(it));
        for folder in [&blobs, &refs, &self.locks, &self.snapshot()] {
            fs::create_dir_all(folder)?;
        }
        let mut draft = self.draft("main")?;
        draft.write_all(commit.as_bytes())?;
        Ok(draft.into_temp_path().persist(refs.join("main"))?)
    }

    /// Waits for another process's download of a blob, and clears what a killed one left.
    pub async fn lock(&self, etag: &str) -> Result<File> {
        let lock = File::create(self.locks.join(format!("{etag}.lock")))?;
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        for entry in fs::read_dir(self.folder.join("blobs"))?.flatten() {
            let name = entry.file_name().into_string().unwrap_or_default();
            if name.starts_with(&format!("{etag}.")) && name.ends_with(".incomplete") {
                _ = fs::remove_file(entry.path());
            }
        }
        Ok(lock)
    }

    /// Each writer has its own, because some file systems ignore locks.
    pub fn draft(&self, name: &str) -> Result<NamedTempFile> {
        Builder::new()
            .prefix(&format!("{name}."))
            .suffix(".incomplete")
            .make_in(self.folder.join("blobs"), |path| File::create_new(path))
    }

    /// Links `path` to a blob that another commit has brought.
    pub fn reuse(&self, etag: &str, path: &Path) -> bool {
        self.folder.join("blobs").join(etag).is_file() && link(etag, path)
    }

    /// Where no link can be made, the file itself goes into the snapshot.
    pub fn keep(&self, draft: NamedTempFile, etag: &str, path: &Path) -> Result<()> {
        let blob = self.folder.join("blobs").join(etag);
        let target = if link(etag, path) { &blob } else { path };
        Ok(draft.into_temp_path().persist(target)?)
    }
}

#[expect(deprecated, reason = "its successors are each for one platform")]
fn link(etag: &str, path: &Path) -> bool {
    fs::soft_link(PathBuf::from_iter(["..", "..", "blobs", etag]), path).is_ok()
}

/// Whether `name` is one path component that stays inside its folder.
pub fn is_plain_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    !name.is_empty() && !name.starts_with(['-', '.']) && name.chars().all(is_plain)
}
