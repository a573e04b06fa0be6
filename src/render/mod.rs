//! Reports as text, JSON and HTML. A renderer decides nothing: it shows what the report holds.

mod drawing;
mod excerpt;
pub(crate) mod json;
pub(crate) mod page;
pub(crate) mod problem;
pub(crate) mod sheet;
pub(crate) mod table;
pub(crate) mod text;
mod texts;
pub(crate) mod why_page;
