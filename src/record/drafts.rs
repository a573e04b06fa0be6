//! What has been typed into the page. A stretch of typing is one version, and no version is ever deleted.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::database::Record;
use crate::error::Result;

/// One version of what a field holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct Draft {
    /// A name that the page makes up for it, and under which it goes on saving it.
    pub version: String,
    /// Such as `draft 1260` or `input 1260`.
    pub field: String,
    /// When it was last changed.
    #[serde(rename = "at")]
    pub unix_ms: i64,
    pub language: String,
    pub text: String,
}

impl Record {
    /// Adds a version or brings it up to date. A save that arrives after a later one changes nothing.
    pub(crate) fn save_draft(&self, draft: &Draft) -> Result<()> {
        const UPSERT: &str = "
            INSERT INTO drafts VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET unix_ms = ?3, language = ?4, text = ?5 WHERE unix_ms < ?3";
        let values = params![
            draft.version,
            draft.field,
            draft.unix_ms,
            draft.language,
            draft.text
        ];
        self.write(|connection| connection.execute(UPSERT, values).map(drop))
    }

    /// Up to `most` of a field's versions from before a time, the latest first. Of equal texts only the latest is given.
    pub(crate) fn drafts(&self, field: &str, before_ms: i64, most: u32) -> Result<Vec<Draft>> {
        const QUERY: &str = "
            SELECT version, field, max(unix_ms) AS latest, language, text FROM drafts
            WHERE field = ? GROUP BY text HAVING latest < ? ORDER BY latest DESC LIMIT ?";
        let draft = |row: &Row| {
            Ok(Draft {
                version: row.get(0)?,
                field: row.get(1)?,
                unix_ms: row.get(2)?,
                language: row.get(3)?,
                text: row.get(4)?,
            })
        };
        self.read(|connection| {
            connection
                .prepare(QUERY)?
                .query_map(params![field, before_ms, most], draft)?
                .collect()
        })
    }
}
