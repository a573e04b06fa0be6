//! Opening the record, and bringing its schema up to date.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::error::{Error, ErrorKind, Result};
use crate::words::study as say;

/// How long another banrye's write is waited for.
const PATIENCE: Duration = Duration::from_secs(5);

/// Each entry takes the schema from its index, which `user_version` holds, to the next.
const MIGRATIONS: [&str; 3] = [
    "
    CREATE TABLE sources (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, text TEXT NOT NULL);
    CREATE TABLE verdicts (
        id INTEGER PRIMARY KEY,
        unix_ms INTEGER NOT NULL,
        problem TEXT NOT NULL,
        handle TEXT NOT NULL,
        title TEXT NOT NULL,
        flags TEXT NOT NULL,
        program TEXT NOT NULL,
        language TEXT NOT NULL,
        verdict TEXT NOT NULL,
        time_ms INTEGER NOT NULL,
        memory_kb INTEGER NOT NULL,
        summary TEXT NOT NULL,
        source INTEGER NOT NULL REFERENCES sources
    );
    CREATE INDEX by_problem ON verdicts (problem, flags, verdict);
",
    "
    ALTER TABLE verdicts ADD COLUMN author TEXT NOT NULL DEFAULT 'user';
    ALTER TABLE verdicts ADD COLUMN samples_only INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX by_source ON verdicts (source, problem);
    CREATE TABLE breaks (
        problem TEXT NOT NULL,
        source INTEGER NOT NULL REFERENCES sources,
        after_verdict INTEGER NOT NULL,
        PRIMARY KEY (problem, source)
    );
    CREATE TABLE drafts (
        version TEXT PRIMARY KEY,
        field TEXT NOT NULL,
        unix_ms INTEGER NOT NULL,
        language TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX by_field ON drafts (field, unix_ms);
",
    "
    CREATE TABLE mistakes (
        id INTEGER PRIMARY KEY,
        unix_ms INTEGER NOT NULL,
        problem TEXT NOT NULL,
        handle TEXT NOT NULL,
        title TEXT NOT NULL,
        language TEXT NOT NULL,
        verdict TEXT NOT NULL,
        source INTEGER NOT NULL REFERENCES sources,
        input TEXT,
        trap TEXT,
        UNIQUE (problem, source)
    );
    INSERT OR REPLACE INTO mistakes (unix_ms, problem, handle, title, language, verdict, source)
        SELECT unix_ms, problem, handle, title, language, verdict, source FROM verdicts
        WHERE author = 'user' AND flags = '' AND verdict NOT IN ('AC', 'CE') ORDER BY id;
",
];

pub(crate) struct Record(PathBuf);

pub(crate) fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_millis() as i64
}

impl Record {
    pub(crate) fn in_folder(data: &Path) -> Record {
        Record(data.join("record.sqlite3"))
    }

    /// Changes whenever something is added.
    pub(crate) fn stamp(&self) -> Option<(SystemTime, u64)> {
        self.0
            .metadata()
            .ok()
            .and_then(|about| Some((about.modified().ok()?, about.len())))
    }

    /// Does the work in one transaction, on the latest schema.
    fn with<T>(
        &self,
        writes: bool,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let attempt = || {
            let mut connection = Connection::open_with_flags(
                &self.0,
                OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI,
            )?;
            connection.busy_timeout(PATIENCE)?;
            let version_in = |connection: &Connection| {
                connection
                    .pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))
                    .map(|version| version as usize)
            };
            let is_behind = version_in(&connection)? < MIGRATIONS.len();
            let transaction = connection.transaction_with_behavior(if writes || is_behind {
                TransactionBehavior::Immediate
            } else {
                TransactionBehavior::Deferred
            })?;
            let Some(due) = MIGRATIONS.get(version_in(&transaction)?..) else {
                return Ok(None);
            };
            if !due.is_empty() {
                transaction.execute_batch(&due.concat())?;
                transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            }
            let done = work(&transaction)?;
            transaction.commit().map(|()| Some(done))
        };
        let failed = |reason| Error::new(ErrorKind::Io, reason).within(self.0.display());
        attempt()
            .map_err(|error: rusqlite::Error| failed(say::record_unusable(error)))?
            .ok_or_else(|| failed(say::record_is_newer()))
    }

    /// The same for a record that may not exist yet, and then holds nothing.
    pub(super) fn read<T: Default>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        if self.0.exists() {
            self.with(false, work)
        } else {
            Ok(T::default())
        }
    }

    /// The same for work that changes it.
    pub(super) fn write(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<()> {
        let folder = crate::files::parent(&self.0);
        std::fs::create_dir_all(folder).map_err(Error::at(folder))?;
        self.with(true, work)
    }
}
