//! The user's wrong programs, each with what is known of its mistake.

use rusqlite::{Connection, Row, params};

use super::database::Record;
use super::verdicts::{Entry, json, store_source, stored};
use crate::error::Result;
use crate::verdict::Verdict;
use crate::words::Text;

/// One for each wrong source of each problem.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub id: i64,
    pub unix_ms: i64,
    /// These three are as in an [`Entry`].
    pub problem: String,
    pub handle: String,
    pub title: Text,
    pub language: String,
    pub verdict: Verdict,
    pub source: String,
    /// The shortest that it is known to fail on.
    pub input: Option<String>,
    /// The name of the usual mistake that it makes.
    pub trap: Option<String>,
}

impl Mistake {
    pub(super) fn of(entry: &Entry, source: &str) -> Mistake {
        Mistake {
            id: 0,
            unix_ms: entry.unix_ms,
            problem: entry.problem.clone(),
            handle: entry.handle.clone(),
            title: entry.title.clone(),
            language: entry.language.clone(),
            verdict: entry.verdict,
            source: source.to_owned(),
            input: None,
            trap: None,
        }
    }
}

/// What was known of the same source stays, unless this says more.
pub(super) fn insert(connection: &Connection, mistake: &Mistake) -> rusqlite::Result<()> {
    const INSERT: &str = "
        INSERT INTO mistakes (unix_ms, problem, handle, title, language, verdict, source, input, trap)
        VALUES (?, ?, ?, ?, ?, ?, (SELECT id FROM sources WHERE hash = ?), ?, ?)
        ON CONFLICT (problem, source) DO UPDATE SET
            verdict = iif(input IS NULL OR length(excluded.input) <= length(input), excluded.verdict, verdict),
            input = iif(input IS NULL OR length(excluded.input) <= length(input), excluded.input, input),
            trap = coalesce(excluded.trap, trap)";
    let hash = store_source(connection, &mistake.source)?;
    let verdict = json(&mistake.verdict);
    let values = params![
        mistake.unix_ms,
        mistake.problem,
        mistake.handle,
        json(&mistake.title).to_string(),
        mistake.language,
        verdict.as_str(),
        hash.as_bytes(),
        mistake.input,
        mistake.trap
    ];
    connection.execute(INSERT, values).map(drop)
}

fn mistake(row: &Row) -> rusqlite::Result<Mistake> {
    Ok(Mistake {
        id: row.get(0)?,
        unix_ms: row.get(1)?,
        problem: row.get(2)?,
        handle: row.get(3)?,
        title: stored(&row.get::<_, String>(4)?)?,
        language: row.get(5)?,
        verdict: stored(&format!("\"{}\"", row.get::<_, String>(6)?))?,
        source: row.get(7)?,
        input: row.get(8)?,
        trap: row.get(9)?,
    })
}

impl Record {
    /// Its `id` is not looked at.
    pub(crate) fn add_mistake(&self, mistake: &Mistake) -> Result<()> {
        self.write(|connection| insert(connection, mistake))
    }

    /// The latest first.
    pub(crate) fn mistakes(&self) -> Result<Vec<Mistake>> {
        const QUERY: &str = "
            SELECT mistakes.id, unix_ms, problem, handle, title, language, verdict, text, input, trap
            FROM mistakes JOIN sources ON sources.id = source ORDER BY unix_ms DESC, mistakes.id DESC";
        self.read(|connection| connection.prepare(QUERY)?.query_map([], mistake)?.collect())
    }
}
