//! Other tools' formats, one file each, and the collections that the user has added.

mod archive;
mod collection;
mod companion;
mod draft;
mod formats;
mod html;
pub(crate) mod hub;
mod index;
mod kattis;
mod kattis_export;
mod kattis_programs;
mod kattis_settings;
mod new_folder;
mod oj;
mod programmers;
mod prose;
mod readme;
mod registry;
mod swea;
mod testcase;

pub use collection::Collection;
pub(crate) use companion::{MOST_MB as COMPANION_MB, read as read_companion};
pub(crate) use draft::Draft;
pub use formats::Format;
pub(crate) use formats::{export, import};
pub(crate) use prose::{Prose, of_statement};
pub(crate) use registry::Registry;
pub(crate) use testcase::{holds_a_problem, open_folder};
