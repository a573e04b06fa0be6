//! The record of verdicts and drafts: `record.sqlite3` in the user's data. See docs/study.md.
//!
//! Each change is one transaction under SQLite's rollback journal, and so is a migration. Several banryes can
//! write at once, and one that is killed leaves the record as it was.

mod database;
mod drafts;
mod mistakes;
mod verdicts;

pub(crate) use database::{Record, now_ms};
pub(crate) use drafts::Draft;
pub(crate) use mistakes::Mistake;
pub(crate) use verdicts::{Author, Entry, Standing};
