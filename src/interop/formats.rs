//! Choosing the format to read or to write.

use std::path::Path;

use super::draft::Draft;
use super::new_folder::NewFolder;
use super::{archive, companion, kattis, kattis_export, oj};
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::files::{self, read_file};
use crate::judge::test_set;
use crate::problem::{Jury, Task};
use crate::words::Text;

/// A format that a problem can be exported to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// The test folder of online-judge-tools.
    #[value(help = None::<&str>)]
    Oj,
    /// A Kattis problem package.
    #[value(help = None::<&str>)]
    Kattis,
}

/// Reads a problem in any of the formats, which it tells apart by their contents.
pub(crate) fn import(path: &Path, cancel: &CancelToken) -> Result<Draft> {
    let name = path.canonicalize().map_err(Error::at(path))?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let draft = if path.join("problem.yaml").is_file() {
        archive::folder(path).and_then(|files| kattis::read(&stem, files))
    } else if path.is_dir() {
        oj::read(&name)
    } else if path.is_file() && files::starts_with(path, b"PK") {
        archive::zip(path, cancel).and_then(|files| kattis::read(&stem, files))
    } else {
        companion::read(&read_file(path, companion::MOST_MB)?).map(|(draft, _)| draft)
    };
    draft.map_err(|error| error.within(path.display()))
}

/// Writes a problem's tests, and for Kattis all else, to a new folder. Returns the number of tests,
/// and what the user should know of the result.
pub(crate) fn export(
    jury: &Jury,
    format: Format,
    folder: &Path,
    replace: bool,
) -> Result<(usize, Vec<Text>)> {
    jury.problem.require(Task::Judge)?;
    let mut target = NewFolder::begin(folder, replace, &jury.control.cancel)?;
    let mut tests = test_set(jury)?;
    tests.retain(|test| test.has_answer(jury.problem));
    let mut notes = match format {
        Format::Oj => oj::write(jury, &tests, &mut target)?,
        Format::Kattis => kattis_export::write(jury, &tests, &mut target)?,
    };
    notes.extend(jury.notes());
    notes.extend(target.finish()?);
    Ok((tests.len(), notes))
}
