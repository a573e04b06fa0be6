//! Saved counterexamples: one plain input to a file, in `counterexamples/<problem>/` of the user's data.

use std::path::PathBuf;

use super::outcome::Case;
use crate::error::{ErrorKind, Result};
use crate::files::{self, lasting_name, read_file};
use crate::input::Shape;
use crate::problem::{Jury, Validator};

fn folder(jury: &Jury) -> PathBuf {
    jury.builder
        .setup
        .folders
        .data
        .join("counterexamples")
        .join(&jury.problem.naming.saved_under)
}

pub(crate) fn save(jury: &Jury, input: &[u8]) -> Result<PathBuf> {
    let path = folder(jury).join(format!("{}.in", lasting_name(input)));
    files::write_whole(&path, input).map(|()| path)
}

/// Those that are still valid, the smallest first. They have no answers yet.
pub(crate) fn cases(jury: &Jury) -> Result<Vec<Case>> {
    let folder = folder(jury);
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut validator = Validator::new(jury);
    let mut cases = Vec::new();
    for file in files::names(&folder)? {
        let Some(name) = file.strip_suffix(".in") else {
            continue;
        };
        match validator.admit_stored(read_file(&folder.join(&file), 256)?) {
            Err(error) if error.kind() == ErrorKind::Input => {}
            input => cases.push(Case {
                name: format!("saved_{name}"),
                input: input?,
                expected: None,
            }),
        }
    }
    cases.sort_by_cached_key(|case| Shape::plain(&case.input).size());
    Ok(cases)
}
