//! Reports as text, JSON and HTML. A renderer decides nothing: it shows what the report holds.

mod drawing;
mod excerpt;
pub(super) mod json;
pub(super) mod page;
pub(super) mod sheet;
pub(super) mod text;
mod texts;
pub(super) mod why_page;
