//! Other tools' formats, one file each, and the collections that the user has added.

mod archive;
mod collection;
mod companion;
mod draft;
mod formats;
mod html;
mod index;
mod kattis;
mod kattis_export;
mod kattis_programs;
mod kattis_settings;
mod listen;
mod new_folder;
mod oj;
mod programmers;
mod registry;
mod swea;
mod testcase;

pub use collection::Collection;
pub(crate) use draft::Draft;
pub use formats::Format;
pub(crate) use formats::{export, import};
pub(crate) use listen::Listener;
pub(crate) use registry::Registry;
pub(crate) use testcase::open_folder;
