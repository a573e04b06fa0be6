//! Keeping what the reader types.

use serde::Deserialize;
use serde_json::{Value, json};

use super::site::Site;
use crate::error::Result;
use crate::record::Draft;
use crate::words::Lang;

/// How many versions the page gets at a time.
const PAGE: u32 = 30;

#[derive(Deserialize)]
pub(super) struct Field {
    field: String,
    before: Option<i64>,
}

impl Site {
    pub(super) fn drafts(&self, Field { field, before }: Field, _: Lang) -> Result<Value> {
        let drafts = self
            .workspace
            .record()
            .drafts(&field, before.unwrap_or(i64::MAX), PAGE)?;
        Ok(json!({"more": drafts.len() == PAGE as usize, "drafts": drafts}))
    }

    pub(super) fn save_draft(&self, draft: Draft, _: Lang) -> Result<Value> {
        self.workspace
            .record()
            .save_draft(&draft)
            .map(|()| json!({}))
    }
}
