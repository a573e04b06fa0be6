//! Saved counterexamples: one plain input to a file, in `counterexamples/<problem>/` of the user's data.

use std::path::PathBuf;

use super::Test;
use crate::input::{Shape, read_file};
use crate::problem::{Jury, Problem};
use crate::run::{Key, folders};
use crate::words::Result;

fn shelf(problem: &Problem) -> PathBuf {
    folders::data().join("counterexamples").join(&problem.shelf)
}

pub(crate) fn save(problem: &Problem, input: &[u8]) -> Result<PathBuf> {
    let path = shelf(problem).join(format!("{}.in", Key::lasting(input)));
    folders::write_whole(&path, input).map(|()| path)
}

/// Those that are still valid, the smallest first.
pub(crate) fn tests(jury: &Jury) -> Result<Vec<Test>> {
    let (shelf, mut desk, mut found) = (shelf(jury.problem), jury.desk(), Vec::new());
    if !shelf.is_dir() {
        return Ok(Vec::new());
    }
    for file in folders::names(&shelf)? {
        let Some(name) = file.strip_suffix(".in") else { continue };
        let input = read_file(&shelf.join(&file), 256)?;
        let exact = jury.problem.spec.is_none() && desk.validator_objects(&input)?.is_none();
        if let Ok(input) = if exact { Ok(input) } else { desk.admit(&input)? } {
            found.push((Shape::plain(&input).size(), format!("saved_{name}"), input));
        }
    }
    found.sort();
    Ok(found.into_iter().map(|(_, name, input)| Test::of(name, input)).collect())
}
