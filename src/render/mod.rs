//! Reports as text, JSON and HTML. A renderer decides nothing: it shows what the report holds.

mod compile_error;
pub(crate) mod doctor;
mod drawing;
mod excerpt;
pub(crate) mod explanation;
pub(crate) mod group;
pub(crate) mod json;
pub(crate) mod page;
pub(crate) mod player;
pub(crate) mod problem;
pub(crate) mod sheet;
pub(crate) mod site;
pub(crate) mod steps;
pub(crate) mod table;
pub(crate) mod text;
mod texts;
pub(crate) mod why_page;
pub(crate) mod why_text;
pub(crate) mod wording;
