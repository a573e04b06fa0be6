//! Inputs that have broken a program before.
//!
//! `find` saves each counterexample as a plain input, in `counterexamples/<problem>/` of the user's
//! data, with a file beside it that says what made it. `judge` leaves its last failing input in the cache,
//! for `find` to start from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorKind, Result};
use crate::files::{self, lasting_name, read_file, read_toml};
use crate::folders::Folders;
use crate::jury::{Case, InputOrigin, Jury, Validator};
use crate::problem::Problem;
use crate::spec::{Shape, Spec};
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

/// The contents of `<name>.toml`, beside `<name>.in`.
#[derive(Default, Serialize, Deserialize)]
struct Origins {
    format: u32,
    /// One input may have been found under several sets of flags.
    origins: Vec<Origin>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Origin {
    /// `description`, `generator`, `validator` or `stored`. None for an input that the user gave.
    made_by: Option<String>,
    /// A hash of the description, the generators and the validator that the problem had.
    rules: String,
    /// Whether a flag gave any of those, so that they may not be the problem's own.
    by_flag: bool,
    /// For a function, whose input is saved as a call: the same input as its description writes it.
    described: Option<String>,
}

fn rules_of(problem: &Problem) -> Result<String> {
    let inputs = &problem.inputs;
    let function = problem
        .checking
        .function
        .as_ref()
        .map_or("", |function| function.name());
    let mut rules = format!(
        "{function}\n{}",
        problem.description().map_or("", Spec::text)
    );
    for source in inputs
        .generators
        .iter()
        .chain(inputs.validator.iter().map(|validator| &validator.source))
    {
        rules += &format!("\n{}", lasting_name(&source.bytes()?));
    }
    Ok(lasting_name(rules.as_bytes()))
}

/// Those of the input at this path. There are none for one that an earlier banrye or the user put there.
fn origins_of(input: &Path) -> Result<Vec<Origin>> {
    let path = input.with_extension("toml");
    if !path.exists() {
        return Ok(Vec::new());
    }
    Ok(read_toml::<Origins>(&read_file(&path, MOST_MB)?, ErrorKind::Input)?.origins)
}

/// Saves an input, or for a function the `call` that it stands for, and gives the file.
pub(crate) fn save(
    jury: &Jury,
    input: &[u8],
    call: Option<&[u8]>,
    made_by: Option<&str>,
) -> Result<PathBuf> {
    let saved = call.unwrap_or(input);
    let path = folder(jury).join(format!("{}.in", lasting_name(saved)));
    let origin = Origin {
        made_by: made_by.map(str::to_owned),
        rules: rules_of(jury.problem)?,
        by_flag: jury.problem.has_inputs_by_flag(),
        described: (saved != input).then(|| String::from_utf8_lossy(input).into_owned()),
    };
    let write = |path: &Path, bytes: &[u8]| {
        files::write_whole(path, bytes).map_err(|error| error.movable_by("XDG_DATA_HOME"))
    };
    let mut origins = origins_of(&path).unwrap_or_default();
    // One that was there with no origin stays so, or it would stop counting for the problem's own rules.
    if origins.is_empty() && path.exists() {
        origins.push(Origin::UNKNOWN);
    }
    if !origins.contains(&origin) {
        origins.push(origin);
    }
    // The origin comes first, so that a kill leaves no input without one.
    let text = toml::to_string(&Origins { format: 1, origins }).map_err(std::io::Error::other)?;
    write(&path.with_extension("toml"), text.as_bytes())?;
    write(&path, saved)?;
    Ok(path)
}

impl Origin {
    const UNKNOWN: Origin = Origin {
        made_by: None,
        rules: String::new(),
        by_flag: false,
        described: None,
    };
}

/// The saved counterexamples that count for the problem as it is now, the smallest first, with no answers yet.
/// One that is not known to be valid is left out, with a note.
pub(crate) fn cases(jury: &Jury) -> Result<Vec<Case>> {
    let folder = folder(jury);
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let rules = rules_of(jury.problem)?;
    let mut cases = Vec::new();
    for file in files::names(&folder)? {
        let Some(name) = file.strip_suffix(".in") else {
            continue;
        };
        let path = folder.join(&file);
        match read(jury, &path, name, &rules) {
            Err(error) if error.kind() == ErrorKind::Input => {
                jury.aside(say::saved_left_out(path.display(), error.text()))
            }
            input => {
                cases.extend(input?.map(|input| {
                    Case::new(input, InputOrigin::Stored).named(format!("saved_{name}"))
                }))
            }
        }
    }
    cases.sort_by_cached_key(|case| Shape::plain(&case.input).size());
    Ok(cases)
}

/// None if it was found under flags that make another problem. A file that banrye saved is named by a hash of its
/// bytes, and the user's own may have any name.
fn read(jury: &Jury, path: &Path, name: &str, rules: &str) -> Result<Option<Vec<u8>>> {
    let problem = jury.problem;
    let mut origins = origins_of(path)?;
    if origins.is_empty() {
        origins.push(Origin::UNKNOWN);
    }
    let made_by_these = origins
        .iter()
        .find(|origin| origin.rules == rules && origin.made_by.is_some());
    let Some(origin) = made_by_these.or(origins
        .iter()
        .find(|origin| origin.rules == rules || !origin.by_flag))
    else {
        return Ok(None);
    };
    let saved = read_file(path, MOST_MB)?;
    let is_whole = lasting_name(&saved) == name;
    let input = match &origin.described {
        Some(described) if is_whole && problem.is_described() => described.clone().into_bytes(),
        _ => saved,
    };
    // No description has a say in a call.
    let is_call = problem
        .checking
        .function
        .as_ref()
        .is_some_and(|function| function.is_called_by(&input));
    let is_checked = problem.can_validate() && !is_call;
    match made_by_these {
        None if !is_checked => Err(Error::new(ErrorKind::Input, say::saved_is_unproven())),
        Some(_) if !is_whole && !is_checked => {
            Err(Error::new(ErrorKind::Input, say::saved_is_damaged()))
        }
        _ => Validator::new(jury).admit_stored(input).map(Some),
    }
}

/// The file that names the last failing input. It is for one problem with one set of rules, and one program's path.
fn pointer(jury: &Jury, program: &Path) -> PathBuf {
    let subject = format!(
        "{}\n{:?}\n{program:?}",
        jury.problem.naming.saved_under,
        rules_of(jury.problem).ok()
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
    Some(Case::new(input, InputOrigin::Stored).answered(expected))
}
