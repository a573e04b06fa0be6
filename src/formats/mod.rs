//! Other tools' formats for a problem, one file or folder each.

pub(crate) mod archive;
pub(crate) mod companion;
mod draft;
pub(crate) mod kattis;
mod new_folder;
pub(crate) mod oj;
pub(crate) mod swea;

pub(crate) use draft::Draft;
pub(crate) use new_folder::{NewFolder, plain_name};
