//! The record of verdicts: `record.sqlite3` in the user's data. See docs/study.md.
//!
//! Each verdict is one transaction under SQLite's rollback journal, so several banryes can write at once,
//! and one that is killed leaves the record as it was.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, TransactionBehavior, params};

use crate::error::{Error, ErrorKind, Result};
use crate::verdict::Verdict;
use crate::words::{Text, study as say};

/// How long another banrye's write is waited for.
const PATIENCE: Duration = Duration::from_secs(5);

/// Each entry takes the schema from its index, which `user_version` holds, to the next.
const MIGRATIONS: [&str; 1] = ["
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
"];

const COLUMNS: &str = "id, unix_ms, problem, handle, title, flags, program, language, verdict, time_ms, memory_kb, summary";

/// One verdict, without its source.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub id: i64,
    pub unix_ms: i64,
    /// The same for a problem whichever collection it came from.
    pub problem: String,
    /// What opens the problem again. Empty for one that was made of flags.
    pub handle: String,
    pub title: Text,
    /// Those that changed the problem. With any, a verdict does not count toward progress.
    pub flags: String,
    pub program: String,
    pub language: String,
    pub verdict: Verdict,
    /// The most of any test.
    pub time_ms: i64,
    pub memory_kb: i64,
    pub summary: Text,
}

/// How far the user is with a problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    #[default]
    New,
    Tried,
    Solved,
}

pub(crate) struct Record(PathBuf);

pub(crate) fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_millis() as i64
}

fn stored<T: serde::de::DeserializeOwned>(json: &str) -> rusqlite::Result<T> {
    serde_json::from_str(json).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(0, rusqlite::types::Type::Text, error.into())
    })
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get(0)?,
        unix_ms: row.get(1)?,
        problem: row.get(2)?,
        handle: row.get(3)?,
        title: stored(&row.get::<_, String>(4)?)?,
        flags: row.get(5)?,
        program: row.get(6)?,
        language: row.get(7)?,
        verdict: stored(&format!("\"{}\"", row.get::<_, String>(8)?))?,
        time_ms: row.get(9)?,
        memory_kb: row.get(10)?,
        summary: stored(&row.get::<_, String>(11)?)?,
    })
}

impl Record {
    pub(crate) fn in_folder(data: &Path) -> Record {
        Record(data.join("record.sqlite3"))
    }

    /// Changes whenever a verdict is added.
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
    fn read<T: Default>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        if self.0.exists() {
            self.with(false, work)
        } else {
            Ok(T::default())
        }
    }

    /// The entry's `id` is not looked at.
    pub(crate) fn add(&self, entry: &Entry, source: &str) -> Result<()> {
        let folder = crate::files::parent(&self.0);
        std::fs::create_dir_all(folder).map_err(Error::at(folder))?;
        let hash = blake3::hash(source.as_bytes());
        let [title, summary] =
            [&entry.title, &entry.summary].map(|text| serde_json::json!(text).to_string());
        let verdict = serde_json::json!(entry.verdict);
        self.with(true, |connection| {
            connection.execute("INSERT OR IGNORE INTO sources (hash, text) VALUES (?, ?)", params![hash.as_bytes(), source])?;
            let Entry { unix_ms, problem, handle, flags, program, language, time_ms, memory_kb, .. } = entry;
            let values = params![unix_ms, problem, handle, title, flags, program, language, verdict.as_str(), time_ms, memory_kb, summary, hash.as_bytes()];
            let insert = format!("INSERT INTO verdicts ({COLUMNS}, source) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM sources WHERE hash = ?))");
            connection.execute(&insert, values).map(drop)
        })
    }

    /// That of each problem that has been tried.
    pub(crate) fn standings(&self) -> Result<HashMap<String, Standing>> {
        self.read(|connection| {
            let mut query = connection.prepare("SELECT problem, max(verdict = 'AC') FROM verdicts WHERE flags = '' GROUP BY problem")?;
            let rows = query.query_map([], |row| Ok((row.get(0)?, if row.get(1)? { Standing::Solved } else { Standing::Tried })))?;
            rows.collect()
        })
    }

    /// Up to `most` entries before the one with this id, the latest first; of one problem, or of all.
    pub(crate) fn entries(
        &self,
        problem: Option<&str>,
        before: i64,
        most: u32,
    ) -> Result<Vec<Entry>> {
        let of_problem = if problem.is_some() {
            "problem = ?1"
        } else {
            "?1 IS NULL"
        };
        self.read(|connection| {
            let mut query = connection.prepare(&format!("SELECT {COLUMNS} FROM verdicts WHERE {of_problem} AND id < ?2 ORDER BY id DESC LIMIT ?3"))?;
            let rows = query.query_map(params![problem, before, most], entry)?;
            rows.collect()
        })
    }

    /// An entry, and its source.
    pub(crate) fn entry(&self, id: i64) -> Result<Option<(Entry, String)>> {
        let query = format!(
            "SELECT {COLUMNS}, (SELECT text FROM sources WHERE id = source) FROM verdicts WHERE id = ?"
        );
        self.read(|connection| {
            connection
                .query_row(&query, [id], |row| Ok((entry(row)?, row.get(12)?)))
                .optional()
        })
    }
}
