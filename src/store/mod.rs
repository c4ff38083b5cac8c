//! The SQLite file that holds runs. No other module speaks SQL.

mod codec;
mod imports;
mod merge;
mod provenance;
mod ratings;
mod recorder;
mod runs;
mod shards;
mod studies;
mod transcripts;
mod trials;

pub use imports::Import;
pub use merge::Coverage;
pub use ratings::Judgment;
pub use recorder::Recorder;
pub use runs::{Invocation, Run, RunLock, RunState, TargetIdentity};
pub use shards::{ShardSet, ShardSets};
pub use trials::Row;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// "FPST": tells our files from other SQLite databases.
const APPLICATION_ID: i32 = 0x4650_5354;
/// Step N takes a store from format N to N + 1. A released step never changes.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql")];
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Store {
    connection: Connection,
    path: PathBuf,
    /// By dictionary, the latest first.
    packers: std::cell::RefCell<Vec<(i64, codec::Packer)>>,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(
            path.exists(),
            "there are no results at {}; start with `fencepost run`, or name a store with --store",
            path.display()
        );
        Self::create(path)
    }

    /// Opens the store, making it first if there is none.
    pub fn create(path: &Path) -> Result<Self> {
        let open = || -> Result<Self> {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            let connection = Connection::open(path)?;
            connection.busy_timeout(BUSY_TIMEOUT)?;
            let mut store = Self {
                connection,
                path: path.canonicalize()?,
                packers: Default::default(),
            };
            store.migrate()?;
            // With a write-ahead log, this survives the process's death at any moment.
            store
                .connection
                .pragma_update(None, "synchronous", "NORMAL")?;
            Ok(store)
        };
        open().with_context(|| format!("can't open the store {}", path.display()))
    }

    fn migrate(&mut self) -> Result<()> {
        if format(&self.connection)? == MIGRATIONS.len() {
            return Ok(());
        }
        // A trial takes about 2 KB, which would leave much of a smaller page empty.
        self.connection.pragma_update(None, "page_size", 8192)?;
        self.use_write_ahead_log()?;
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another process may have got here first.
        for step in &MIGRATIONS[format(&transaction)?..] {
            transaction.execute_batch(step)?;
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
