//! Other tools' formats, one file each, and the collections that the user has added.

mod archive;
mod collection;
mod companion;
mod draft;
mod index;
mod kattis;
mod kattis_export;
pub(crate) mod library;
mod listen;
mod oj;

use std::path::Path;

pub(crate) use draft::{Draft, NewFolder};
pub(crate) use index::Listing;
pub(crate) use listen::Listener;

use crate::input::{line_and_column, read_file, strip_marks};
use crate::judge::Progress;
use crate::problem::{Jury, Problem};
use crate::words::{Error, ErrorKind, Result, Text, foreign, input::at, interop as say};

/// The most megabytes of one file that is imported, and of all of them.
const MOST_FILE_MB: u64 = 64;
const MOST_TOTAL_MB: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Oj,
    Kattis,
}

fn malformed(reason: Text) -> Error {
    Error::new(ErrorKind::Problem, reason)
}

/// Reads a problem in any of the formats, which it tells apart by their contents.
pub(crate) fn import(path: &Path) -> Result<Draft> {
    let name = path.canonicalize().map_err(Error::at(path))?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let is_zip = || {
        let mut magic = [0; 2];
        std::fs::File::open(path)
            .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut magic))
            .is_ok()
            && &magic == b"PK"
    };
    let draft = if path.join("problem.yaml").is_file() {
        archive::folder(path).and_then(|files| kattis::read(&stem, files))
    } else if path.is_dir() {
        oj::read(&name)
    } else if path.is_file() && is_zip() {
        archive::zip(path).and_then(|files| kattis::read(&stem, files))
    } else {
        companion::read(&read_file(path, companion::MOST_MB)?).map(|(draft, _)| draft)
    };
    draft.map_err(|error| error.within(path.display()))
}

/// Writes a problem's tests, and for Kattis all else, to a new folder. Returns the number of tests,
/// and what the user should know of the result.
pub(crate) fn export(
    problem: &Problem,
    format: Format,
    folder: &Path,
    replace: bool,
    progress: Progress,
) -> Result<(usize, Vec<Text>)> {
    problem.check_judgeable()?;
    let (jury, mut target) = (Jury::new(problem), NewFolder::begin(folder, replace)?);
    let mut tests = crate::judge::test_set(&jury, progress)?.tests;
    tests.retain(|test| test.has_answer(problem));
    let mut notes = match format {
        Format::Oj => oj::write(&jury, &tests, &mut target)?,
        Format::Kattis => kattis_export::write(&jury, &tests, &mut target)?,
    };
    notes.extend(target.finish()?);
    Ok((tests.len(), notes))
}

/// Parses a YAML file, which may be empty.
fn read_yaml<T: serde::de::DeserializeOwned + Default>(bytes: &[u8]) -> Result<T> {
    let text = strip_marks(bytes);
    serde_yaml_ng::from_slice::<Option<T>>(&text).map(Option::unwrap_or_default).map_err(|error| {
        let (line, column) = error
            .location()
            .map_or_else(|| line_and_column(&text, 0), |place| (place.line(), place.column()));
        malformed(at(line, column, say::bad_yaml(foreign(&error.to_string()))))
    })
}
