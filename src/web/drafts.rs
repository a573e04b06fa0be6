//! Keeping what the reader types.

use serde::Deserialize;

use super::message::Message;
use super::site::Site;
use crate::error::Result;
use crate::record::Draft;
use crate::render::site::{Drafts, Saved};
use crate::words::Lang;

/// How many versions the page gets at a time.
const PAGE: u32 = 30;

#[derive(Deserialize)]
pub(super) struct Field {
    field: String,
    before: Option<i64>,
}

impl Site {
    pub(super) fn drafts(&self, Field { field, before }: Field, _: Lang) -> Result<Message> {
        let drafts = self
            .workspace
            .record()
            .drafts(&field, before.unwrap_or(i64::MAX), PAGE)?;
        Ok(Message::of(Drafts {
            more: drafts.len() == PAGE as usize,
            drafts,
        }))
    }

    pub(super) fn save_draft(&self, draft: Draft, _: Lang) -> Result<Message> {
        self.workspace
            .record()
            .save_draft(&draft)
            .map(|()| Message::of(Saved {}))
    }
}
