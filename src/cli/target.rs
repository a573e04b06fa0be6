//! From what the user typed to a problem, a program, an input and a page.

use std::path::Path;

use super::arguments::{Parts, Target};
use super::console::Console;
use crate::error::{Error, ErrorKind, Result};
use crate::files;
use crate::problem::{Overrides, Problem};
use crate::render::page::Page;
use crate::render::player::Played;
use crate::run::Source;
use crate::spec::{Spec, read_checked};
use crate::words::{cli as say, joined};
use crate::workspace::Workspace;

impl Parts {
    pub(super) fn overrides(&self) -> Overrides {
        Overrides {
            reference: self.reference.clone(),
            spec: self.spec.clone(),
            generator: self.generator.clone(),
            validator: self.validator.clone(),
            function: self.function.clone(),
            compare: self.compare.clone(),
            checker: self.checker.clone(),
            interactor: self.interactor.clone(),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
        }
    }
}

impl Target {
    /// The problem, and the program that is held to it.
    pub(super) fn resolve(&self, workspace: &Workspace) -> Result<(Problem, Source)> {
        let (named, path) = match &self.names[..] {
            [program] => (None, program),
            [name, program] => (Some(name.to_string_lossy()), program),
            names => {
                return Err(Error::usage(say::too_many_names(joined(
                    names.iter().map(|name| name.display()),
                    " ",
                ))));
            }
        };
        let source = Source {
            language: self.compiler.clone(),
            ..Source::file(path)
        };
        let mut parts = self.parts.overrides();
        if self.keep || self.forget {
            let problem = workspace.problem_to_keep_for_program(&source, named.as_deref())?;
            if self.forget {
                workspace.forget_parts(&problem)?;
            }
            if self.keep {
                workspace.keep_parts(&problem, &std::mem::take(&mut parts))?;
            }
        }
        Ok((
            workspace.problem_for(&source, named.as_deref(), &parts)?,
            source,
        ))
    }
}

/// A file's path, unless it stands for standard input.
fn named(file: Option<&Path>) -> Option<&Path> {
    file.filter(|path| *path != Path::new("-"))
}

/// An input from a file, or from standard input for none or `-`. With a description it is refused
/// as soon as it is seen to be wrong.
///
/// Once it is read, a signal no longer ends banrye outright if the problem has programs to clean up after.
pub(super) fn input(
    problem: &Problem,
    spec: Option<&Spec>,
    file: Option<&Path>,
    console: &Console,
) -> Result<Vec<u8>> {
    let check = |text: &[u8]| spec.map_or(Ok(()), |spec| spec.numbers(text, &mut Vec::new()));
    let bytes = match named(file) {
        Some(path) => read_checked(std::fs::File::open(path).map_err(Error::at(path))?, check)
            .map_err(|error| error.within(path.display()))?,
        None => read_checked(std::io::stdin().lock(), check)?,
    };
    if problem.native().is_none() {
        console.catch_interrupts()?;
    }
    Ok(bytes)
}

/// For `map_err`: puts the file's name before a fault in its contents.
pub(super) fn in_file(file: Option<&Path>) -> impl FnOnce(Error) -> Error {
    move |error| match named(file) {
        Some(path) if error.kind() == ErrorKind::Input => error.within(path.display()),
        _ => error,
    }
}

/// `--html` with its file forgotten takes the next word, which is the user's input or source. So a
/// file with anything in it is replaced only if it is named as a page, or begins as one.
pub(super) fn check_page(path: Option<&Path>) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let is_named = path.extension().is_some_and(|end| {
        ["html", "htm"]
            .iter()
            .any(|it| end.eq_ignore_ascii_case(it))
    });
    let holds_work = path
        .metadata()
        .is_ok_and(|about| about.is_file() && about.len() > 0);
    if holds_work && !is_named && !files::starts_with(path, b"<!doctype html>") {
        return Err(Error::usage(say::not_a_page(path.display())));
    }
    Ok(())
}

/// Writes a report's page, if one was asked for, with the right algorithm if the problem has pictures.
pub(super) fn write_page(
    path: Option<&Path>,
    page: Page,
    workspace: &Workspace,
    problem: &Problem,
    console: &Console,
) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let explanation = page.failure.and_then(|run| {
        workspace
            .explain(problem, &run.input, None, console.lang)
            .ok()
    });
    files::write_whole(
        path,
        page.html(explanation.as_ref().map(Played::Algorithm), console.lang)
            .as_bytes(),
    )
}
