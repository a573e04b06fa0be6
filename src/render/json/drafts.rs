//! What `describe` prints.

use std::path::Path;

use serde::Serialize;

use crate::describe::Draft;
use crate::words::Lang;

#[derive(Serialize)]
pub(crate) struct Described<'a> {
    spec: &'a str,
    doubts: Vec<String>,
    tolerance: Option<f64>,
    several_answers: bool,
    /// A string, as it may be more than a double holds.
    greatest_answer: Option<String>,
}

impl<'a> Described<'a> {
    pub(crate) fn new(draft: &'a Draft, lang: Lang) -> Self {
        Described {
            spec: draft.spec.text(),
            doubts: draft
                .doubts
                .iter()
                .map(|it| it.text().get(lang).to_owned())
                .collect(),
            tolerance: draft.output.tolerance,
            several_answers: draft.output.is_free,
            greatest_answer: draft.output.most.map(|it| it.to_string()),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Forgotten {
    pub forgotten: bool,
}

#[derive(Serialize)]
pub(crate) struct Started<'a> {
    pub file: &'a Path,
}
