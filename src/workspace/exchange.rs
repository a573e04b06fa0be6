//! Problems from and to other tools' formats.

use std::path::Path;

use super::definition::Workspace;
use crate::collections;
use crate::collections::Format;
use crate::control::Control;
use crate::error::Result;
use crate::formats::Draft;
use crate::problem::Problem;
use crate::words::{Lang, Text};

/// A problem folder that has just been made.
#[derive(Clone)]
#[non_exhaustive]
pub struct Imported {
    /// The problem in it.
    pub problem: Problem,
    /// What was left out, or could not be carried over exactly.
    pub notes: Vec<Text>,
}

/// A folder in another tool's format that has just been made.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Exported {
    /// How many tests it holds.
    pub tests: usize,
    /// What was left out, or could not be carried over exactly.
    pub notes: Vec<Text>,
}

impl Imported {
    pub(crate) fn write(
        draft: Draft,
        folder: &Path,
        replace: bool,
        lang: Lang,
        control: &Control,
    ) -> Result<Imported> {
        let (problem, notes) = draft.write(folder, replace, lang, &control.cancel)?;
        Ok(Imported { problem, notes })
    }
}

impl Workspace {
    /// Makes a problem folder from an `oj` folder, Competitive Companion's JSON or a Kattis package.
    ///
    /// Without `into`, the folder is named after the problem. With `replace`, one that is in the way
    /// is kept under another name. `lang` is for the comments in `problem.toml`.
    pub fn import(
        &self,
        path: &Path,
        into: Option<&Path>,
        replace: bool,
        lang: Lang,
        control: &Control,
    ) -> Result<Imported> {
        let draft = collections::import(path, &control.cancel)?;
        // The problem may be named after the folder that it came from, which must stay where it is.
        let own_folder = dunce::canonicalize(Path::new(&draft.id));
        let holds_source = own_folder
            .is_ok_and(|folder| dunce::canonicalize(path).is_ok_and(|it| it.starts_with(folder)));
        let name = if holds_source {
            format!("{}-problem", draft.id)
        } else {
            draft.id.clone()
        };
        Imported::write(
            draft,
            into.unwrap_or(Path::new(&name)),
            replace,
            lang,
            control,
        )
    }

    /// Writes a problem to a new folder. With `replace`, one that is in the way is kept under another name.
    pub fn export(
        &self,
        problem: &Problem,
        format: Format,
        into: &Path,
        replace: bool,
        control: &Control,
    ) -> Result<Exported> {
        let (tests, notes) = self.with_jury(problem, control, |jury| {
            collections::export(jury, format, into, replace)
        })?;
        Ok(Exported { tests, notes })
    }
}
