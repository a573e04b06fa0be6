//! The problem that a program's path names. Where the path leaves a doubt, the user is asked.

use std::path::Path;

use super::lookup::{Lookup, is_problem_folder};

use crate::collections::hub;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::path_hints::{Judge, Number, PathHints};
use crate::problem::{Problem, Site};
use crate::run::Source;
use crate::source::call::lacks_entry_point;
use crate::words::lookup as say;

impl Lookup<'_> {
    /// Its folder, if that is a problem's, or else a number in the path. None if the path names nothing.
    pub(super) fn by_path(&self, program: &Source) -> Result<Option<Problem>> {
        let path = Path::new(&program.name);
        let whole = std::path::absolute(path)?;
        let folder = files::parent(path);
        let hints = PathHints::of(&whole);
        if is_problem_folder(folder) && !self.names_another(&hints.own, files::parent(&whole))? {
            return self.in_folder(folder).map(Some);
        }
        // A title, and so the file's name, may hold any number.
        if hub::id_of_program(&whole).is_some() {
            return self.in_folder(folder).map(Some);
        }
        let stem = Path::new(whole.file_stem().unwrap_or_default());
        let is_bojs = matches!(hints.judge, Judge::Unnamed | Judge::Known(Site::Boj));
        let built_in = if is_bojs {
            Problem::built_in(&stem.to_string_lossy())
        } else {
            None
        };
        if built_in.is_some() {
            return Ok(built_in);
        }
        if is_problem_folder(stem) {
            return self.in_folder(stem).map(Some);
        }
        // A number in the file's name is what the user means, so the folders do not overrule it.
        let numbers = if hints.own.is_empty() {
            &hints.above
        } else {
            &hints.own
        };
        let Some(number) = self.only_number(numbers, hints.judge, path)? else {
            return match hints.judge {
                Judge::Other(site) => Err(Error::usage(say::other_site(path.display(), site))),
                _ => Ok(None),
            };
        };
        match self.by_number(number, hints.judge, program)? {
            None if !hints.own.is_empty() => Err(Error::problem(say::unknown_problem(number))),
            found => Ok(found),
        }
    }

    /// Whether a file's numbers name a problem that is at hand, and not the folder that the file is in.
    fn names_another(&self, numbers: &[Number], folder: &Path) -> Result<bool> {
        if numbers
            .iter()
            .any(|number| folder.ends_with(&number.digits))
        {
            return Ok(false);
        }
        for number in numbers {
            if self.by_exact_name(&number.digits)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The number that is the problem's. One that may be a date gives way, unless it is a problem at hand too.
    fn only_number<'n>(
        &self,
        numbers: &'n [Number],
        judge: Judge,
        path: &Path,
    ) -> Result<Option<&'n str>> {
        let id_of = |number: &Number| match judge {
            Judge::Known(site) => site.id(&number.digits),
            _ => number.digits.clone(),
        };
        let has_a_sure_one = numbers.iter().any(|number| !number.may_be_a_date);
        let mut left = Vec::new();
        for number in numbers {
            if !(has_a_sure_one && number.may_be_a_date) || self.by_id(&id_of(number))?.is_some() {
                left.push(number);
            }
        }
        match left[..] {
            [] => Ok(None),
            [only] => Ok(Some(&only.digits)),
            _ => Err(self.in_doubt(path, &Vec::from_iter(left.into_iter().map(id_of)))),
        }
    }

    fn by_number(&self, number: &str, judge: Judge, program: &Source) -> Result<Option<Problem>> {
        let path = Path::new(&program.name);
        let of_other_site = |site| Error::usage(say::other_site(path.display(), site));
        let on = |site: Site, name| match self.by_id(&site.id(number))? {
            Some(problem) => Ok(Some(problem)),
            // `import` names a folder so.
            None if is_problem_folder(Path::new(number)) && site == Site::Programmers => {
                self.in_folder(Path::new(number)).map(Some)
            }
            None => Err(of_other_site(name)),
        };
        match judge {
            Judge::Other(site) => Err(of_other_site(site)),
            Judge::Known(Site::Boj) => self.by_exact_name(number),
            Judge::Known(Site::Swea) => on(Site::Swea, "swea"),
            Judge::Known(Site::Programmers) => on(Site::Programmers, "programmers"),
            Judge::Either if self.is_a_function(program) => on(Site::Programmers, "programmers"),
            Judge::Either => self.by_exact_name(number),
            Judge::Unnamed => match self.by_exact_name(number)? {
                Some(problem)
                    if problem.checking.function.is_some() || !self.is_a_function(program) =>
                {
                    Ok(Some(problem))
                }
                bojs => Ok(self.by_id(&Site::Programmers.id(number))?.or(bojs)),
            },
        }
    }

    /// Whether it has a `solution` and nothing that calls it, as Programmers asks and BOJ does not.
    fn is_a_function(&self, program: &Source) -> bool {
        let language = self
            .workspace
            .setup
            .settings()
            .and_then(|settings| settings.language_of(program));
        matches!((program.text(), language), (Ok(text), Ok(language)) if lacks_entry_point(&text, &language))
    }

    fn in_doubt(&self, path: &Path, ids: &[String]) -> Error {
        Error::usage(say::several_numbers(path.display(), self.candidates(ids)))
    }
}
