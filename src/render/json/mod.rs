//! The JSON of docs/commands.md: one struct for each message, in one language. Fields may be added, but never changed.

mod commands;
mod drafts;
mod problems;
mod reports;

pub(crate) use commands::{
    Comparison, Doctor, Exported, Failure, Generated, Imports, Libraries, PlainText,
    ReferenceSteps, Removed, Serving, Solution, Solved, Surveys, Validity,
};
pub(crate) use drafts::{Described, Forgotten, Started};
pub(crate) use problems::{ListedProblem, ProblemList, ShownProblem};
pub(crate) use reports::{Checked, Diagnosed, Found, Judged, Ran, Table};

use crate::words::{Lang, Text};

pub(crate) fn texts(texts: &[Text], lang: Lang) -> Vec<&str> {
    texts.iter().map(|text| text.get(lang)).collect()
}

fn text(text: Option<&Text>, lang: Lang) -> Option<&str> {
    text.map(|text| text.get(lang))
}

/// A message on one line.
pub(crate) fn line(message: &impl serde::Serialize) -> String {
    // Writing fails only for a map whose keys are not strings, and no message has one.
    serde_json::to_string(message).unwrap_or_default() + "\n"
}
