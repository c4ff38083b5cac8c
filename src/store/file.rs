//! Opening a store, and bringing it up to date.

use super::{Store, format1};
use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::Url;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// "FPST": tells our files from other SQLite databases.
const APPLICATION_ID: i32 = 0x4650_5354;

/// Step N takes a store from format N to N + 1. A released step never changes.
const MIGRATIONS: &[fn(&Connection) -> Result<()>] = &[
    |it| Ok(it.execute_batch(include_str!("format-1.sql"))?),
    format1::migrate,
    |it| Ok(it.execute_batch(include_str!("format-3.sql"))?),
];
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
#[error("the store {} was deleted or replaced during the run, and its results with it; run the command again", .0.display())]
pub struct StoreGone(PathBuf);

impl Store {
    /// Leaves it in its format, and takes one that can't be written.
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(
            path.exists(),
            "there are no results at {}; start with `fencepost run`, or name a store with --store",
            path.display()
        );
        let open = || {
            let store = Self::new(Connection::open(path)?, path)?;
            // Asked first, since a query would leave a read-only log beside it.
            let writable =
                (!store.connection.is_readonly(MAIN_DB)?).then(|| format(&store.connection));
            match writable {
                Some(Ok(0)) => Self::create(path),
                Some(Ok(_)) => store.for_writing(),
                _ => Self::read_only(path)?.context("it is empty"),
            }
        };
        open().with_context(|| format!("can't open the store {}", path.display()))
    }

    /// For a run: makes the store if there is none, and migrates one of an older format.
    pub fn create(path: &Path) -> Result<Self> {
        let open = || -> Result<Self> {
            path.parent().map(make_folder).transpose()?;
            let store = Self::new(Connection::open(path)?, path)?;
            ensure!(
                !store.connection.is_readonly(MAIN_DB)?,
                "it is read-only; copy it, or name another with --store"
            );
            store.migrate()?;
            store.for_writing()
        };
        open().with_context(|| format!("can't open the store {}", path.display()))
    }

    /// Makes no file beside it. None for a file that a run had only begun to make.
    pub(super) fn read_only(path: &Path) -> Result<Option<Self>> {
        let path = path.canonicalize()?;
        ensure!(!path.is_dir(), "it is a folder; name a store in it");
        let has = |ending: &str| beside(&path, ending).exists();
        let mut uri = Url::from_file_path(&path).map_err(|()| anyhow!("its path is not valid"))?;
        // Without both of these there is no writer. The index of a lone log is then built in memory.
        let has_lone_log = cfg!(unix) && has("-wal") && !has("-shm");
        uri.set_query(
            (!has("-wal"))
                .then_some("immutable=1")
                .or(has_lone_log.then_some("vfs=unix-none")),
        );
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let store = Self::new(Connection::open_with_flags(uri.as_str(), flags)?, &path)?;
        if has_lone_log {
            store
                .connection
                .pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        }
        Ok((format(&store.connection)? > 0).then_some(store))
    }

    fn new(connection: Connection, path: &Path) -> Result<Self> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        Ok(Self {
            connection,
            path: path.canonicalize()?,
            file: file_id(path.metadata()?),
            packers: Default::default(),
        })
    }

    fn for_writing(self) -> Result<Self> {
        // With a write-ahead log, this survives the process's death at any moment.
        self.connection
            .pragma_update(None, "synchronous", "NORMAL")?;
        Ok(self)
    }

    /// Writes to a file that has been deleted still succeed.
    pub fn ensure_present(&self) -> Result<()> {
        let is_present = self
            .path
            .metadata()
            .is_ok_and(|it| file_id(it) == self.file);
        ensure!(is_present, StoreGone(self.path.clone()));
        Ok(())
    }

    /// In one transaction, so that it happens whole or not at all.
    fn migrate(&self) -> Result<()> {
        if format(&self.connection)? == MIGRATIONS.len() {
            return Ok(());
        }
        // A trial takes about 2 KB, which would leave much of a smaller page empty.
        self.connection.pragma_update(None, "page_size", 8192)?;
        self.use_write_ahead_log()?;
        let transaction = self.write()?;
        // Another process may have got here first.
        for step in &MIGRATIONS[format(&transaction)?..] {
            step(&transaction)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        Ok(transaction.commit()?)
    }

    /// SQLite doesn't apply the busy timeout to this switch.
    fn use_write_ahead_log(&self) -> Result<()> {
        for _ in 0..100 {
            match self.connection.pragma_update(None, "journal_mode", "WAL") {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                    std::thread::sleep(Duration::from_millis(50));
                }
                done => return Ok(done?),
            }
        }
        bail!("another process keeps it locked")
    }
}

pub fn beside(store: &Path, ending: &str) -> PathBuf {
    let mut path = store.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// Elsewhere an open file can't be deleted.
fn file_id(_file: Metadata) -> u64 {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::ino(&_file);
    #[cfg(not(unix))]
    0
}

/// The format of the file; 0 if it is new.
fn format(connection: &Connection) -> Result<usize> {
    let (application, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    ensure!(
        application == APPLICATION_ID || (tables == 0 && version == 0),
        "it is another program's database; name another file with --store"
    );
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it has format {version}, from a newer release; upgrade fencepost"
    );
    Ok(version as usize)
}

/// A store holds real documents and tool results, so a folder that is made for it stays out of git.
fn make_folder(folder: &Path) -> std::io::Result<()> {
    if folder.ends_with(".fencepost") && !folder.exists() {
        std::fs::create_dir_all(folder)?;
        std::fs::write(folder.join(".gitignore"), "*\n!policy-*.yaml\n")?;
    }
    std::fs::create_dir_all(folder)
}
