//! Inputs that have broken a program before.
//!
//! `find` saves each counterexample as a plain input, in `counterexamples/<problem>/` of the user's
//! data. `judge` leaves its last failing input in the cache, for `find` to start from.

use std::path::{Path, PathBuf};

use super::outcome::Case;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{self, lasting_name, read_file};
use crate::folders::Folders;
use crate::input::Shape;
use crate::problem::{Jury, Problem, Validator};
use crate::words::judge as say;

const MOST_MB: u64 = 256;

pub(crate) fn folder_of(problem: &Problem, folders: &Folders) -> PathBuf {
    folders
        .data
        .join("counterexamples")
        .join(crate::platform::legal_name(&problem.naming.saved_under))
}

fn folder(jury: &Jury) -> PathBuf {
    folder_of(jury.problem, &jury.builder.setup.folders)
}

pub(crate) fn save(jury: &Jury, input: &[u8]) -> Result<PathBuf> {
    let path = folder(jury).join(format!("{}.in", lasting_name(input)));
    files::write_whole(&path, input).map_err(|error| error.movable_by("XDG_DATA_HOME"))?;
    Ok(path)
}

/// The saved counterexamples, the smallest first, with no answers yet. One that is no longer valid is
/// left out, with a note.
pub(crate) fn cases(jury: &Jury) -> Result<Vec<Case>> {
    let folder = folder(jury);
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut cases = Vec::new();
    for file in files::names(&folder)? {
        let Some(name) = file.strip_suffix(".in") else {
            continue;
        };
        let path = folder.join(&file);
        match read(jury, &path, name) {
            Err(error) if error.kind() == ErrorKind::Input => {
                jury.aside(say::saved_left_out(path.display(), error.text()))
            }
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

/// A file that banrye saved is named by a hash of its bytes. The user's own may have any name.
fn read(jury: &Jury, path: &Path, name: &str) -> Result<Vec<u8>> {
    let input = read_file(path, MOST_MB)?;
    let hash = lasting_name(&input);
    let is_ours = name.len() == hash.len() && name.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_ours && name != hash && !jury.problem.can_validate() {
        return Err(Error::new(ErrorKind::Input, say::saved_is_damaged()));
    }
    Validator::new(jury).admit_stored(input)
}

/// The file that names the last failing input. It is for one problem and one program's path.
fn pointer(jury: &Jury, program: &Path) -> PathBuf {
    let subject = format!(
        "{}\n{:?}\n{program:?}",
        jury.problem.naming.saved_under, jury.problem.naming.flags
    );
    jury.builder
        .setup
        .folders
        .cache
        .join("failures")
        .join(lasting_name(subject.as_bytes()))
}

/// Keeps the input that `judge` has just seen a program fail on, and gives the file that holds it.
pub(crate) fn keep_failure(
    jury: &Jury,
    program: &Path,
    test: &str,
    input: &[u8],
) -> Result<PathBuf> {
    let name = crate::platform::legal_name(&format!("{test}.in"));
    let file = jury
        .builder
        .setup
        .cache()?
        .file(&name, input)?
        .folder
        .join(name);
    let note = format!("{}{}", lasting_name(input), file.display());
    // Without it `find` only starts further from the failure.
    _ = files::write_whole(&pointer(jury, program), note.as_bytes());
    Ok(file)
}

pub(crate) fn forget_failure(jury: &Jury, program: &Path) {
    _ = std::fs::remove_file(pointer(jury, program));
}

/// That input, if the cache still has it whole and it is still valid.
pub(crate) fn last_failure(jury: &Jury, program: &Path) -> Option<Case> {
    let note = std::fs::read_to_string(pointer(jury, program)).ok()?;
    let (hash, file) = note.split_at_checked(lasting_name(b"").len())?;
    let input = read_file(Path::new(file), MOST_MB)
        .ok()
        .filter(|input| lasting_name(input) == hash)?;
    let input = Validator::new(jury).admit_stored(input).ok()?;
    let expected = if jury.problem.has_reference() {
        None
    } else {
        jury.stored_answer(&input).ok()?
    };
    Some(Case {
        name: String::new(),
        input,
        expected,
    })
}
