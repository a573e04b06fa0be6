//! Past submissions.

use std::path::Path;

use serde::Deserialize;

use super::message::Message;
use super::site::Site;
use crate::error::{Error, Result};
use crate::record::Entry;
use crate::render::site::{Submission, Submissions};
use crate::words::{Lang, web as say};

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
    fn row<'a>(&self, entry: &'a Entry, source: Option<String>, lang: Lang) -> Submission<'a> {
        Submission::new(entry, self.reachable(&entry.handle), source, lang)
    }

    /// The page's handle for one in the record, if the page can reach that problem.
    pub(super) fn reachable(&self, handle: &str) -> Option<String> {
        match Path::new(handle) {
            folder if folder.is_absolute() => self.handle_of_folder(folder),
            _ => Some(handle.to_owned()).filter(|handle| !handle.is_empty()),
        }
    }

    pub(super) fn submissions(
        &self,
        Stretch { problem, before }: Stretch,
        lang: Lang,
    ) -> Result<Message> {
        let entries = self.workspace.record().entries(
            problem.as_deref(),
            before.unwrap_or(i64::MAX),
            PAGE + 1,
        )?;
        let rows = entries
            .iter()
            .take(PAGE as usize)
            .map(|entry| self.row(entry, None, lang));
        Ok(Message::of(Submissions {
            submissions: rows.collect(),
            more: entries.len() > PAGE as usize,
        }))
    }

    pub(super) fn submission(&self, Numbered { id }: Numbered, lang: Lang) -> Result<Message> {
        let (entry, source) = self
            .workspace
            .record()
            .entry(id)?
            .ok_or_else(|| Error::usage(say::no_submission(id)))?;
        Ok(Message::of(self.row(&entry, Some(source), lang)))
    }
}
