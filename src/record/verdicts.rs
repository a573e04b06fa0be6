//! Verdicts, and the progress that follows from them.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::database::Record;
use super::mistakes::Mistake;
use crate::error::Result;
use crate::verdict::Verdict;
use crate::words::Text;

const COLUMNS: &str = "id, unix_ms, problem, handle, title, flags, program, language, verdict, time_ms, memory_kb, summary, author, samples_only";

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
    pub author: Author,
    /// Whether it passed nothing but samples.
    pub samples_only: bool,
}

/// Whose program a verdict is on. Only the user's own count toward progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Author {
    User,
    Other,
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

pub(super) fn stored<T: serde::de::DeserializeOwned>(json: &str) -> rusqlite::Result<T> {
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
        author: stored(&format!("\"{}\"", row.get::<_, String>(12)?))?,
        samples_only: row.get(13)?,
    })
}

pub(super) fn json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// Keeps a source, unless it is there already, and gives the hash that it is found by.
pub(super) fn store_source(
    connection: &Connection,
    source: &str,
) -> rusqlite::Result<blake3::Hash> {
    let hash = blake3::hash(source.as_bytes());
    connection.execute(
        "INSERT OR IGNORE INTO sources (hash, text) VALUES (?, ?)",
        params![hash.as_bytes(), source],
    )?;
    Ok(hash)
}

fn insert(connection: &Connection, entry: &Entry, source: &str) -> rusqlite::Result<()> {
    let hash = store_source(connection, source)?;
    let [title, summary] = [&entry.title, &entry.summary].map(|text| json(text).to_string());
    let verdict = json(&entry.verdict);
    let author = json(&entry.author);
    let insert = format!(
        "INSERT INTO verdicts ({COLUMNS}, source) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM sources WHERE hash = ?))"
    );
    let values = params![
        entry.unix_ms,
        entry.problem,
        entry.handle,
        title,
        entry.flags,
        entry.program,
        entry.language,
        verdict.as_str(),
        entry.time_ms,
        entry.memory_kb,
        summary,
        author.as_str(),
        entry.samples_only,
        hash.as_bytes()
    ];
    connection.execute(&insert, values)?;
    let is_wrong = !matches!(entry.verdict, Verdict::Accepted | Verdict::CompileError);
    if is_wrong && entry.author == Author::User && entry.flags.is_empty() {
        super::mistakes::insert(connection, &Mistake::of(entry, source))?;
    }
    Ok(())
}

impl Record {
    /// The entry's `id` is not looked at.
    pub(crate) fn add(&self, entry: &Entry, source: &str) -> Result<()> {
        self.write(|connection| insert(connection, entry, source))
    }

    /// Adds verdicts of the past, each with its date in ISO 8601 and its source, but for those that it has by their `program`.
    /// Returns how many were new.
    pub(crate) fn add_past(&self, past: &[(Entry, String, String)]) -> Result<usize> {
        let mut added = 0;
        self.write(|connection| {
            let known: HashSet<String> = connection
                .prepare("SELECT DISTINCT program FROM verdicts")?
                .query_map([], |row| row.get(0))?
                .collect::<rusqlite::Result<_>>()?;
            for (entry, date, source) in past
                .iter()
                .filter(|(entry, ..)| !known.contains(&entry.program))
            {
                let unix_ms = connection.query_row(
                    "SELECT coalesce(unixepoch(?), 0) * 1000",
                    [date],
                    |row| row.get(0),
                )?;
                insert(
                    connection,
                    &Entry {
                        unix_ms,
                        ..entry.clone()
                    },
                    source,
                )?;
                added += 1;
            }
            Ok(())
        })?;
        Ok(added)
    }

    /// Notes that a search has broken this source, so that its verdicts so far no longer solve the problem.
    pub(crate) fn add_break(&self, problem: &str, source: &str) -> Result<()> {
        let hash = blake3::hash(source.as_bytes());
        let judged = "FROM verdicts WHERE problem = ?1 AND source = (SELECT id FROM sources WHERE hash = ?2)";
        let values = params![problem, hash.as_bytes()];
        let ever_passed = format!("SELECT EXISTS (SELECT 1 {judged} AND verdict = 'AC')");
        if !self.read(|connection| connection.query_row(&ever_passed, values, |row| row.get(0)))? {
            return Ok(());
        }
        let insert =
            format!("INSERT OR REPLACE INTO breaks SELECT problem, source, max(id) {judged}");
        self.write(|connection| connection.execute(&insert, values).map(drop))
    }

    /// That of each problem that the user has tried. It is solved by a program of theirs that passed more than the
    /// samples, and has not failed since.
    pub(crate) fn standings(&self) -> Result<HashMap<String, Standing>> {
        const QUERY: &str = "
            SELECT problem, max(
                verdict = 'AC' AND NOT samples_only
                AND NOT EXISTS (
                    SELECT 1 FROM breaks
                    WHERE problem = own.problem AND source = own.source AND after_verdict >= own.id
                )
                AND NOT EXISTS (
                    SELECT 1 FROM verdicts INDEXED BY by_source
                    WHERE source = own.source AND problem = own.problem AND language = own.language
                        AND flags = '' AND verdict != 'AC' AND id > own.id
                )
            )
            FROM verdicts AS own WHERE flags = '' AND author = 'user' GROUP BY problem";
        let standing = |row: &Row| {
            Ok((
                row.get(0)?,
                if row.get(1)? {
                    Standing::Solved
                } else {
                    Standing::Tried
                },
            ))
        };
        self.read(|connection| {
            connection
                .prepare(QUERY)?
                .query_map([], standing)?
                .collect()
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
            let mut query = connection.prepare(&format!("SELECT {COLUMNS} FROM verdicts WHERE {of_problem} AND (unix_ms, id) < (coalesce((SELECT unix_ms FROM verdicts WHERE id = ?2), ?2), ?2) ORDER BY unix_ms DESC, id DESC LIMIT ?3"))?;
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
                .query_row(&query, [id], |row| Ok((entry(row)?, row.get(14)?)))
                .optional()
        })
    }
}
