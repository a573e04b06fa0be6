//! From what a user calls a problem to the problem.

use std::ffi::OsStr;
use std::path::Path;

use super::definition::Workspace;
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::files;
use crate::interop::open_folder;
use crate::problem::{Overrides, Problem, built_in};
use crate::run::Source;
use crate::words::{Lang, Text, lookup as say};

/// A problem in a list.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// Its number, or its place in its collection.
    pub id: String,
    /// Its title.
    pub title: Text,
    /// A built-in problem's short name.
    pub name: Option<&'static str>,
    /// Its collection, unless it is built in.
    pub collection: Option<String>,
}

impl Listed {
    /// The name by which [`Workspace::problem`] gives exactly this one.
    pub fn handle(&self) -> String {
        match &self.collection {
            Some(collection) => format!("{collection}:{}", self.id),
            None => self.id.clone(),
        }
    }
}

/// What [`Workspace::list`] found.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct ProblemList {
    /// The built-in ones first, and then each collection's.
    pub problems: Vec<Listed>,
    /// Why each collection or folder that did not open was left out.
    pub skipped: Vec<Text>,
}

impl Workspace {
    /// The problems whose number starts with the query, or whose title holds it.
    pub fn list(&self, query: &str) -> Result<ProblemList> {
        let listed = |(name, problem): (&'static str, Problem)| Listed {
            id: problem.naming.id,
            title: problem.naming.title,
            name: Some(name),
            collection: None,
        };
        let mut list = ProblemList {
            problems: built_in().map(listed).collect(),
            skipped: Vec::new(),
        };
        for collection in self.collections()? {
            let listings = collection.listings(&self.folders().cache, &CancelToken::new());
            for listing in listings
                .map_err(|error| list.skipped.push(error.text().clone()))
                .unwrap_or_default()
            {
                let id = listing.id().to_owned();
                match listing.title {
                    Ok(title) => list.problems.push(Listed {
                        id,
                        title,
                        name: None,
                        collection: Some(collection.name.clone()),
                    }),
                    Err(error) => list.skipped.push(error.text().clone()),
                }
            }
        }
        let plain = |text: &str| text.replace(' ', "").to_lowercase();
        let query = plain(query);
        list.problems.retain(|problem| {
            let names = [
                problem.title.get(Lang::Ko),
                problem.title.get(Lang::En),
                problem.name.unwrap_or_default(),
            ];
            problem.id.starts_with(&query)
                || names.into_iter().any(|name| plain(name).contains(&query))
        });
        Ok(list)
    }

    /// The problem with this number, name or title, in this folder, or called `collection:number`.
    /// A built-in one comes before a collection's.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let path = Path::new(name);
        if let Some((collection, id)) = name.split_once(':').filter(|_| !path.exists())
            && let Ok(found) = self.collection(collection)
        {
            return found
                .open(id)?
                .ok_or_else(|| Error::problem(say::not_in_library(id, collection)));
        }
        if [".", ".."].contains(&name) || name.contains('/') && path.exists() {
            return open_folder(path);
        }
        match self.by_exact_name(name)? {
            Some(problem) => Ok(problem),
            // A title may hold a slash, but then it has spaces too. This says that the folder is missing.
            None if name.contains('/') && !name.contains(' ') => open_folder(path),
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
        self.collections()?
            .iter()
            .find_map(|collection| collection.open(name).transpose())
            .transpose()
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
