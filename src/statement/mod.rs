//! A statement's text: from a learner's README or from Markdown, to safe HTML or plain words.

mod document;
pub(crate) mod html;
mod limits;
mod mathematics;
mod pictures;
mod prose;
mod readme;
mod saved;

pub(crate) use document::{Document, column_values};
pub(crate) use html::{Element, Node};
pub(crate) use limits::limits;
pub(crate) use prose::{Prose, for_page, of_statement};
pub(crate) use readme::{Readme, heading, with_plain_lines};
pub(crate) use saved::{as_markdown, boj_samples, from_latex};
