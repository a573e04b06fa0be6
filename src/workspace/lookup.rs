//! From what a user calls a problem to the problem.

use std::ffi::OsStr;
use std::path::Path;
use std::path::is_separator;

use super::definition::Workspace;
use super::listing::Listed;
use crate::error::{Error, Result};
use crate::files;
use crate::interop::{hub, open_folder};
use crate::problem::{Overrides, Problem};
use crate::run::Source;
use crate::words::{Lang, Text, lookup as say};

/// How far under a folder problem folders are looked for.
const MOST_DEPTH: usize = 3;

impl Workspace {
    /// The problem with this number, name or title, in this folder, or called `collection:number`.
    /// A built-in one comes before a collection's.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let path = Path::new(name);
        if let Some((collection, id)) = name.split_once(':').filter(|_| !path.exists())
            && self.collection(collection).is_ok()
        {
            return self
                .in_collections(id, Some(collection))?
                .ok_or_else(|| Error::problem(say::not_in_library(id, collection)));
        }
        if [".", ".."].contains(&name) || name.contains(is_separator) && path.exists() {
            return self.problem_in(path);
        }
        match self.by_exact_name(name)? {
            Some(problem) => Ok(problem),
            // A title may hold a slash, but then it has spaces too. This says that the folder is missing.
            None if name.contains(is_separator) && !name.contains(' ') => open_folder(path),
            None => self.by_title(name),
        }
    }

    /// The problem for a program, as the command line chooses it: the one that is `named`, or else
    /// the one that the program's path names, or else one made of the parts alone. The parts take
    /// the place of its own.
    pub fn problem_for(
        &self,
        program: &Source,
        named: Option<&str>,
        parts: &Overrides,
    ) -> Result<Problem> {
        let path = Path::new(&program.name);
        let found = match named {
            Some(name) => Some(self.problem(name)?),
            None if parts.stand_alone() => None,
            None if parts.reference.is_some() => self.by_path(path).unwrap_or_default(),
            None => self.by_path(path)?,
        };
        program.check_readable()?;
        match found {
            Some(problem) => problem.with(parts),
            None if parts.reference.is_some() => Problem::from_parts(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                parts,
            ),
            None if parts.spec.is_some() || parts.generator.is_some() => {
                Err(Error::usage(say::needs_reference()))
            }
            None => Err(Error::usage(say::which_problem(path.display()))),
        }
    }

    /// Built in, then a folder here, then in a collection.
    fn by_exact_name(&self, name: &str) -> Result<Option<Problem>> {
        if let Some(problem) = Problem::built_in(name) {
            return Ok(Some(problem));
        }
        if is_problem_folder(Path::new(name)) {
            return Problem::open(Path::new(name)).map(Some);
        }
        self.in_collections(name, None)
    }

    /// The problem as all the collections together have it. With `named`, that one must have it, and comes first.
    fn in_collections(&self, id: &str, named: Option<&str>) -> Result<Option<Problem>> {
        let mut collections = self.collections()?;
        collections.sort_by_key(|collection| Some(collection.name.as_str()) != named);
        let (mut parts, mut faults) = (Vec::new(), Vec::new());
        for collection in &collections {
            for place in collection.places(id) {
                match collection.open(&place) {
                    Ok(part) => parts.push(part),
                    // Without its limits and tests, what the others have would be another problem.
                    Err(error) if parts.is_empty() && hub::id_of(Path::new(&place)).is_none() => {
                        return Err(error);
                    }
                    Err(error) => faults.push(error),
                }
            }
            if named.is_some() && parts.is_empty() {
                break;
            }
        }
        let Some(mut problem) = Problem::merged(parts) else {
            return faults.pop().map_or(Ok(None), Err);
        };
        problem.notes.extend(
            faults
                .iter()
                .map(|fault| crate::words::cli::skipped(fault.text())),
        );
        Ok(Some(problem))
    }

    /// A built-in problem or a collection's, by its handle in a list. No folder is looked at.
    pub(crate) fn listed_problem(&self, handle: &str) -> Result<Option<Problem>> {
        match handle.split_once(':') {
            Some((collection, id)) => {
                self.in_collections(id, Some(&self.collection(collection)?.name))
            }
            None => Problem::built_in(handle).map_or_else(
                || self.in_collections(handle, None),
                |problem| Ok(Some(problem)),
            ),
        }
    }

    /// The problem in a folder: a learner's, as BaekjoonHub lays it out, or one in a format of problems.
    pub(crate) fn problem_in(&self, folder: &Path) -> Result<Problem> {
        let real = dunce::canonicalize(folder).map_err(Error::at(folder))?;
        let Some(id) = hub::id_of(&real).filter(|_| !is_problem_folder(folder)) else {
            return open_folder(folder);
        };
        if let Some(known) = self.listed_problem(&id)? {
            return Ok(known);
        }
        let handle = real.to_string_lossy();
        let mut problem = Problem::merged(vec![hub::open(&real, &id, &handle)?])
            .ok_or_else(|| Error::problem(say::unknown_problem(&id)))?;
        (problem.naming.handle, problem.naming.saved_under) =
            (handle.into_owned(), id.replace('/', "-"));
        problem.folder = Some(real);
        Ok(problem)
    }

    /// The problem folders in a folder, or a little way under it, that open.
    pub(crate) fn problems_under(&self, folder: &Path) -> Vec<Problem> {
        let (mut problems, mut level) = (Vec::new(), vec![folder.to_owned()]);
        for _ in 0..MOST_DEPTH {
            problems.extend(
                level
                    .iter()
                    .filter(|here| is_problem_folder(here))
                    .filter_map(|here| Problem::open(here).ok()),
            );
            let inner = |here: &std::path::PathBuf| {
                Vec::from_iter(
                    files::names(here)
                        .unwrap_or_default()
                        .into_iter()
                        .map(|name| here.join(name)),
                )
            };
            level = level
                .iter()
                .flat_map(inner)
                .filter(|path| path.symlink_metadata().is_ok_and(|about| about.is_dir()))
                .collect();
        }
        problems
    }

    /// A built-in problem with the tier and tags that the collections give its number. Any other has them already.
    pub(crate) fn with_topics(&self, mut problem: Problem) -> Problem {
        if let Some(Ok(Some(other))) = problem
            .as_built_in()
            .map(|_| self.in_collections(problem.id(), None))
        {
            problem.statement.topics = other.statement.topics;
        }
        problem
    }

    fn by_title(&self, title: &str) -> Result<Problem> {
        let is_title = title.parse::<u64>().is_err() && !title.trim().is_empty();
        let mut matches = if is_title {
            self.list(title)?.problems
        } else {
            Vec::new()
        };
        let is_exact = |listed: &Listed| {
            [Lang::Ko, Lang::En]
                .iter()
                .any(|&lang| listed.title.get(lang).to_lowercase() == title.to_lowercase())
        };
        if matches.iter().any(is_exact) {
            matches.retain(is_exact);
        }
        match &matches[..] {
            [] => Err(Error::problem(say::unknown_problem(title))),
            [only] => self.problem(&only.handle()),
            _ => {
                let some: Vec<Text> = matches
                    .iter()
                    .take(10)
                    .map(|it| say::candidate(it.handle(), &it.title))
                    .collect();
                Err(Error::problem(say::ambiguous_problem(
                    title,
                    matches.len(),
                    Text::join(&some, "\n"),
                )))
            }
        }
    }

    fn first_known(&self, numbers: &[String]) -> Result<Option<Problem>> {
        numbers
            .iter()
            .find_map(|number| self.by_exact_name(number).transpose())
            .transpose()
    }

    /// The problem that a program's path names: its folder, if that is one, or a number in the path.
    fn by_path(&self, program: &Path) -> Result<Option<Problem>> {
        let whole = std::path::absolute(program)?;
        let own = numbers_in(whole.file_stem());
        let folder = files::parent(program);
        let folder_agrees = own.is_empty()
            || own
                .iter()
                .any(|number| files::parent(&whole).ends_with(number));
        if is_problem_folder(folder) && (folder_agrees || self.first_known(&own)?.is_none()) {
            return Problem::open(folder).map(Some);
        }
        // A title, and so the file's name, may hold any number.
        if hub::id_of(files::parent(&whole)).is_some() {
            return self.problem_in(folder).map(Some);
        }
        if let Some(site) = other_site(&whole)
            .filter(|_| !is_problem_folder(Path::new(whole.file_stem().unwrap_or_default())))
        {
            return Err(Error::usage(say::other_site(program.display(), site)));
        }
        // A number in the file's name is what the user means, so the folders do not overrule it.
        if let Some(first) = own.first() {
            return self
                .first_known(&own)?
                .map(Some)
                .ok_or_else(|| Error::problem(say::unknown_problem(first)));
        }
        let stem = whole.file_stem().unwrap_or_default();
        if let Some(problem) = Problem::built_in(&stem.to_string_lossy()) {
            return Ok(Some(problem));
        }
        if is_problem_folder(Path::new(stem)) {
            return Problem::open(Path::new(stem)).map(Some);
        }
        let above = whole
            .ancestors()
            .skip(1)
            .take(2)
            .flat_map(|folder| numbers_in(folder.file_name()));
        self.first_known(&above.collect::<Vec<_>>())
    }
}

/// Another judge that the path names, nearer to the file than any name of BOJ's. Its problems have
/// numbers too, which mean other problems.
fn other_site(program: &Path) -> Option<&'static str> {
    const BOJ: [&str; 5] = ["boj", "baekjoon", "bj", "acmicpc", "백준"];
    const OTHERS: [&str; 22] = [
        "swea",
        "swexpert",
        "swexpertacademy",
        "programmers",
        "pgs",
        "프로그래머스",
        "codeforces",
        "cf",
        "코드포스",
        "atcoder",
        "leetcode",
        "리트코드",
        "jungol",
        "정올",
        "codeup",
        "코드업",
        "softeer",
        "소프티어",
        "kattis",
        "cses",
        "codetree",
        "코드트리",
    ];
    for name in program.iter().rev().take(4) {
        let name = name.to_string_lossy().to_lowercase();
        let words: Vec<&str> = name.split(|letter: char| !letter.is_alphabetic()).collect();
        if BOJ.iter().any(|site| words.contains(site)) {
            return None;
        }
        if let Some(site) = OTHERS.iter().find(|site| words.contains(site)) {
            return Some(site);
        }
    }
    None
}

fn is_problem_folder(folder: &Path) -> bool {
    folder.join("problem.toml").is_file()
}

/// The numbers in a name that could be a problem's. Those of five digits come before those of four,
/// which may be a year.
fn numbers_in(name: Option<&OsStr>) -> Vec<String> {
    let name = name.unwrap_or_default().to_string_lossy();
    let runs = name
        .split(|letter: char| !letter.is_ascii_digit())
        .map(|run| run.trim_start_matches('0'));
    let mut numbers: Vec<String> = runs
        .filter(|run| run.len() >= 4)
        .map(str::to_owned)
        .collect();
    numbers.sort_by_key(|number| number.len() == 4);
    numbers
}
