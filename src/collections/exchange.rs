//! Choosing the format to read or to write.

use std::path::Path;

use super::programmers;
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::files;
use crate::files::{read_file, read_text};
use crate::formats::{Draft, NewFolder, archive, companion, kattis, oj, swea};
use crate::judge::test_set;
use crate::jury::Jury;
use crate::problem::Task;
use crate::words::{Text, interop as say};

const MOST_README_MB: u64 = 16;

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
    let name = dunce::canonicalize(path).map_err(Error::at(path))?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let readme = if path.is_dir() {
        path.join("README.md")
    } else {
        path.to_owned()
    };
    let is_markdown = readme
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("md"));
    let draft = if path.join("problem.yaml").is_file() {
        archive::folder(path).and_then(|files| kattis::read(&stem, files))
    } else if oj::holds_tests(&name) {
        oj::read(&name)
    } else if let inputs @ [_, ..] = &swea::inputs(&name)[..] {
        swea::read(inputs)
    } else if is_markdown && readme.is_file() {
        let text = read_text(&readme, MOST_README_MB)?;
        if programmers::is_readme(&text) {
            programmers::read(&text)
        } else {
            Err(Error::problem(say::readme_has_no_samples()))
        }
    } else if path.is_dir() {
        files::names(path).and(Err(Error::problem(say::unknown_folder())))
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
    jury.problem.require(Task::Export)?;
    let mut target = NewFolder::begin(folder, replace, &jury.control.cancel)?;
    let mut tests = test_set(jury)?;
    tests.retain(|test| test.has_answer(jury.problem));
    let mut notes = match format {
        Format::Oj => oj::write(jury, &tests, &mut target)?,
        Format::Kattis => kattis::write(jury, &tests, &mut target)?,
    };
    if !jury.problem.checking.compare_by_test.is_empty() {
        notes.push(say::one_comparison());
    }
    notes.extend(jury.notes());
    notes.extend(target.finish()?);
    Ok((tests.len(), notes))
}
