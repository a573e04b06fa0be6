//! The collections that the user has added, and importing and exporting single problems.

mod accepted;
pub(crate) mod backup;
mod collection;
mod exchange;
mod git;
pub(crate) mod hub;
mod index;
mod programmers;
mod registry;
mod testcase;

pub use collection::Collection;
pub use exchange::Format;
pub(crate) use exchange::{export, import};
pub(crate) use registry::Registry;
pub(crate) use testcase::{holds_a_problem, open_folder};
