//! From what the user typed to a problem, a program and an input.

use std::path::{Path, PathBuf};

use super::arguments::{Entry, Parts};
use super::list::search;
use crate::input::{Spec, read_checked, read_file, strip_marks};
use crate::interop::library;
use crate::problem::{Compare, Problem, Protocol, checked_limits};
use crate::run::process::catch_interrupts;
use crate::run::{Key, Source, folders};
use crate::words::{Error, ErrorKind, Lang, Result, Text, cli as say, joined};

pub(super) fn usage(reason: Text) -> Error {
    Error::new(ErrorKind::Usage, reason)
}

/// By its exact number or name: built in, then a folder here, then in a collection.
fn by_name(name: &str) -> Result<Option<Problem>> {
    if let Some(problem) = Problem::built_in(name) {
        return Ok(Some(problem));
    }
    if Path::new(name).join("problem.toml").is_file() {
        return Problem::open(Path::new(name)).map(Some);
    }
    library::all()?.iter().find_map(|library| library.open(name).transpose()).transpose()
}

/// The problem that `P` stands for.
pub(super) fn problem(name: &str) -> Result<Problem> {
    let unknown = |reason| Error::new(ErrorKind::Problem, reason);
    if let Some((collection, id)) = name.split_once(':').filter(|_| !Path::new(name).exists())
        && let Ok(library) = library::named(collection)
    {
        return library.open(id)?.ok_or_else(|| unknown(say::not_in_library(id, collection)));
    }
    if name.contains('/') && (Path::new(name).exists() || !name.contains(' ') && by_name(name)?.is_none())
        || name == "."
        || name == ".."
    {
        return library::open_folder(Path::new(name));
    }
    if let Some(problem) = by_name(name)? {
        return Ok(problem);
    }
    let mut matches =
        if name.parse::<u64>().is_ok() || name.trim().is_empty() { Vec::new() } else { search(name)?.0 };
    let is_exact = |title: &Text| {
        [Lang::Ko, Lang::En].iter().any(|&lang| title.get(lang).to_lowercase() == name.to_lowercase())
    };
    if matches.iter().any(|row| is_exact(&row.title)) {
        matches.retain(|row| is_exact(&row.title));
    }
    match &matches[..] {
        [] => Err(unknown(say::unknown_problem(name))),
        [only] => problem(&only.handle()),
        _ => {
            let rows: Vec<Text> =
                matches.iter().take(10).map(|row| say::candidate(row.handle(), &row.title)).collect();
            Err(unknown(say::ambiguous_problem(name, matches.len(), Text::join(&rows, "\n"))))
        }
    }
}

/// The problem that a program's path names: its folder, if that is one, or a number in the path.
fn problem_of(program: &Path) -> Result<Option<Problem>> {
    let whole = std::path::absolute(program)?;
    let numbers_in = |name: Option<&std::ffi::OsStr>| {
        let name = name.unwrap_or_default().to_string_lossy();
        let runs = name
            .split(|letter: char| !letter.is_ascii_digit())
            .map(|run| run.trim_start_matches('0').to_owned());
        let mut numbers: Vec<String> = runs.filter(|run| run.len() >= 4).collect();
        numbers.sort_by_key(|number| std::cmp::Reverse(number.len().min(5)));
        numbers
    };
    let first_known =
        |names: Vec<String>| names.iter().find_map(|name| by_name(name).transpose()).transpose();
    let own = numbers_in(whole.file_stem());
    let folder = folders::parent(program);
    let folder_is_named = own.is_empty()
        || own.iter().any(|number| whole.parent().is_some_and(|parent| parent.ends_with(number)));
    if folder.join("problem.toml").is_file() && (folder_is_named || first_known(own.clone())?.is_none()) {
        return Problem::open(folder).map(Some);
    }
    // A number in the file's name is what the user means, so the folders do not overrule it.
    if !own.is_empty() {
        return first_known(own.clone())?
            .map(Some)
            .ok_or_else(|| Error::new(ErrorKind::Problem, say::unknown_problem(&own[0])));
    }
    let stem = whole.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let named = Problem::built_in(&stem)
        .map(Ok)
        .or_else(|| Path::new(&stem).join("problem.toml").is_file().then(|| Problem::open(Path::new(&stem))));
    let above = whole.ancestors().skip(1).take(2).flat_map(|folder| numbers_in(folder.file_name()));
    named.map_or_else(|| first_known(above.collect()), |problem| problem.map(Some))
}

/// A description given as text, or as the name of a file that holds it.
pub(super) fn spec(given: &str) -> Result<Spec> {
    let path = Path::new(given);
    if path.is_file() || !given.contains([':', ' ', '"']) && given.contains(['.', '/']) {
        let text = read_file(path, 1)?;
        return Spec::parse(&String::from_utf8_lossy(&strip_marks(&text)))
            .map_err(|error| error.within(given));
    }
    Spec::parse(given)
}

/// A problem with the parts that the flags give in place of its own.
pub(super) fn altered(mut problem: Problem, parts: &Parts) -> Result<Problem> {
    problem.limits = checked_limits(parts.time_limit, parts.memory_limit, problem.limits).map_err(usage)?;
    if let Some(text) = &parts.compare {
        (problem.compare, problem.checker) = (Compare::parse(text).map_err(usage)?, None);
    }
    if let Some(path) = &parts.checker {
        (problem.checker, problem.checker_protocol) = (Some(Source::file(path)), Protocol::Testlib);
    }
    if let Some(path) = &parts.reference {
        (problem.references, problem.slow_reference) = (vec![Source::file(path)], true);
    }
    if let Some(text) = &parts.spec {
        // The problem's own tests need not fit a narrower description.
        (problem.spec, problem.generators, problem.tests, problem.own_spec) =
            (Some(spec(text)?), Vec::new(), Vec::new(), false);
    }
    if let Some(path) = &parts.generator {
        (problem.generators, problem.spare_seeds) = (vec![Source::file(path)], 0);
    }
    Ok(problem)
}

/// A program and its problem, with the words that name both again in another command.
pub(super) struct Target {
    pub problem: Problem,
    pub source: Source,
    pub words: Vec<String>,
}

impl Target {
    pub(super) fn of(entry: &Entry) -> Result<Target> {
        let parts = &entry.parts;
        let self_contained = parts.reference.is_some() && (parts.spec.is_some() || parts.generator.is_some());
        let (named, path) = match &entry.names[..] {
            [program] if self_contained => (None, program),
            [program] => match problem_of(program) {
                Err(_) if parts.reference.is_some() => (None, program),
                found => (found?, program),
            },
            [name, program] => (Some(problem(&name.to_string_lossy())?), program),
            names => {
                return Err(usage(say::too_many_names(joined(names.iter().map(|name| name.display()), " "))));
            }
        };
        if !path.is_file() {
            std::fs::File::open(path)
                .and_then(|mut file| std::io::Read::read(&mut file, &mut [0]))
                .map_err(Error::at(path))?;
        }
        let base = match (named, &parts.reference) {
            (Some(problem), _) => problem,
            (None, Some(reference)) => {
                let real = |path: &PathBuf| std::path::absolute(path).unwrap_or_default();
                let description = parts
                    .spec
                    .as_deref()
                    .map(spec)
                    .transpose()?
                    .map(|spec| spec.text().to_owned())
                    .unwrap_or_default();
                let identity = format!(
                    "{}\n{}\n{description}",
                    real(reference).display(),
                    parts.generator.as_ref().map(real).unwrap_or_default().display()
                );
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                Problem {
                    handle: String::new(),
                    shelf: format!("own-{}", Key::lasting(identity.as_bytes())),
                    ..Problem::blank(&name)
                }
            }
            (None, None) => return Err(usage(say::which_problem(path.display()))),
        };
        let text = |path: &Option<PathBuf>| path.as_ref().map(|path| path.to_string_lossy().into_owned());
        let flags = [
            ("--compiler", entry.compiler.clone()),
            ("--ref", text(&parts.reference)),
            ("--spec", parts.spec.clone()),
            ("--gen", text(&parts.generator)),
            ("--compare", parts.compare.clone()),
            ("--checker", text(&parts.checker)),
            ("--time-limit", parts.time_limit.map(|limit| limit.to_string())),
            ("--memory-limit", parts.memory_limit.map(|limit| limit.to_string())),
        ];
        let source = Source { language: entry.compiler.clone(), ..Source::file(path) };
        let program =
            if source.name.starts_with('-') { format!("./{}", source.name) } else { source.name.clone() };
        let mut words: Vec<String> =
            [base.handle.clone(), program].into_iter().filter(|word| !word.is_empty()).collect();
        words.extend(flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
        Ok(Target { problem: altered(base, parts)?, source, words })
    }

    /// A command for this program and problem, with more words after them.
    pub(super) fn command(&self, name: &str, more: &[&str]) -> String {
        super::console::shell_command(
            [name].into_iter().chain(self.words.iter().map(String::as_str)).chain(more.iter().copied()),
        )
    }
}

/// An input from a file, or from standard input for none or `-`. With a description it is refused
/// as soon as it is seen to be wrong.
///
/// Once it is read, a signal no longer ends banrye outright if the problem has programs to clean up after.
pub(super) fn input(problem: &Problem, spec: Option<&Spec>, file: Option<&Path>) -> Result<Vec<u8>> {
    let check = |text: &[u8]| spec.map_or(Ok(()), |spec| spec.numbers(text, &mut Vec::new()));
    let bytes = match file.filter(|path| *path != Path::new("-")) {
        Some(path) => read_checked(std::fs::File::open(path).map_err(Error::at(path))?, check)
            .map_err(|error| error.within(path.display()))?,
        None => read_checked(std::io::stdin().lock(), check)?,
    };
    if problem.native.is_none() {
        catch_interrupts()?;
    }
    Ok(bytes)
}

/// For `map_err`: puts the file's name before a fault in its contents.
pub(super) fn in_file(file: Option<&Path>) -> impl FnOnce(Error) -> Error {
    move |error| match file.filter(|path| *path != Path::new("-") && error.kind() == ErrorKind::Input) {
        Some(path) => error.within(path.display()),
        None => error,
    }
}
