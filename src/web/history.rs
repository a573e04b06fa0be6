//! Past submissions.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::site::Site;
use crate::error::{Error, Result};
use crate::record::{Author, Entry};
use crate::verdict::Verdict;
use crate::words::{Lang, grouped, web as say};

const PAGE: u32 = 50;

#[derive(Deserialize)]
pub(super) struct Stretch {
    problem: Option<String>,
    before: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct Numbered {
    pub id: i64,
}

impl Site {
    fn row(&self, entry: &Entry, lang: Lang) -> Value {
        let handle = match Path::new(&entry.handle) {
            folder if folder.is_absolute() => self.handle_of_folder(folder),
            _ => Some(entry.handle.clone()).filter(|handle| !handle.is_empty()),
        };
        let figure = |text: String| {
            if entry.verdict == Verdict::CompileError {
                String::new()
            } else {
                text
            }
        };
        json!({
            "id": entry.id,
            "at": entry.unix_ms,
            "handle": handle,
            "title": entry.title.get(lang),
            "program": entry.program,
            "language": entry.language,
            "verdict": entry.verdict.text().get(lang),
            "accepted": entry.verdict == Verdict::Accepted,
            "time": figure(format!("{} ms", entry.time_ms)),
            "memory": figure(format!("{} KB", grouped(entry.memory_kb))),
            "summary": format!("{} {}", entry.summary.get(lang), entry.flags).trim(),
            "isOwn": entry.author == Author::User,
        })
    }

    pub(super) fn submissions(
        &self,
        Stretch { problem, before }: Stretch,
        lang: Lang,
    ) -> Result<Value> {
        let entries = self.workspace.record().entries(
            problem.as_deref(),
            before.unwrap_or(i64::MAX),
            PAGE + 1,
        )?;
        let rows = entries
            .iter()
            .take(PAGE as usize)
            .map(|entry| self.row(entry, lang));
        Ok(json!({"submissions": rows.collect::<Value>(), "more": entries.len() > PAGE as usize}))
    }

    pub(super) fn submission(&self, Numbered { id }: Numbered, lang: Lang) -> Result<Value> {
        let (entry, source) = self
            .workspace
            .record()
            .entry(id)?
            .ok_or_else(|| Error::usage(say::no_submission(id)))?;
        let mut row = self.row(&entry, lang);
        row["source"] = source.into();
        Ok(row)
    }
}
