//! From what a user calls a problem to the problem.

use std::path::{Path, is_separator};

use super::collection_index::CollectionIndex;
use super::definition::Workspace;
use super::keeping::numbered;
use super::listing::Listed;
use crate::collections::{holds_a_problem, hub, open_folder};
use crate::error::{Error, Result};
use crate::files::{self, composed};
use crate::problem::{Overrides, Problem, Site};
use crate::run::{Rules, Source};
use crate::words::{Lang, Text, lookup as say};

/// How far under a folder problem folders are looked for.
const MOST_DEPTH: usize = 3;
/// How many of the problems that fit a name are listed.
const MOST_CANDIDATES: usize = 10;

/// Finds problems for one call, however many it needs.
pub(super) struct Lookup<'a> {
    pub workspace: &'a Workspace,
    index: CollectionIndex<'a>,
}

pub(super) fn is_problem_folder(folder: &Path) -> bool {
    folder.join("problem.toml").is_file()
}

impl Workspace {
    pub(super) fn lookup(&self) -> Lookup<'_> {
        Lookup {
            workspace: self,
            index: CollectionIndex::new(self),
        }
    }

    /// The problem with this number, name, title or address, in this folder, or called `collection:number`.
    /// A built-in one comes before a collection's.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        self.finished(self.lookup().by_name(name)?, &Overrides::default())
    }

    /// The same without what the user has kept for it. A number that no collection has gives a problem of which nothing is known.
    pub(crate) fn problem_to_keep_for(&self, name: &str) -> Result<Problem> {
        self.lookup()
            .by_name(name)
            .or_else(|error| numbered(name).ok_or(error))
    }

    /// The same for the problem that is `named`, or else that a program's path names.
    pub(crate) fn problem_to_keep_for_program(
        &self,
        program: &Source,
        named: Option<&str>,
    ) -> Result<Problem> {
        match named {
            Some(name) => self.problem_to_keep_for(name),
            None => self
                .lookup()
                .by_path(program)?
                .ok_or_else(|| Error::usage(say::which_problem(&program.name))),
        }
    }

    /// A problem as it was found, under what the user has kept for it and these parts, and with what its statement adds.
    pub(super) fn finished(&self, found: Problem, parts: &Overrides) -> Result<Problem> {
        let mut problem = self.with_kept(found)?.with(parts)?.completed_by_statement();
        if problem.lacks_only_a_reference() && !problem.naming.handle.is_empty() {
            let command = super::commands::shell_command([
                "describe",
                &problem.naming.handle,
                "--starter",
                "slow.py",
            ]);
            let advice = crate::words::describe::only_a_reference_is_missing(command);
            problem.no_reference_because.get_or_insert(advice.clone());
            problem.notes.push(advice);
        }
        Ok(problem)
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
        self.lookup().for_program(program, named, parts)
    }

    /// A built-in problem or a collection's, by its handle in a list. No folder is looked at.
    pub(crate) fn listed_problem(&self, handle: &str) -> Result<Option<Problem>> {
        let found = match handle.split_once(':') {
            Some((collection, id)) => self
                .lookup()
                .index
                .problem(id, Some(&self.collection(collection)?.name)),
            None => self.lookup().by_id(handle),
        };
        found?
            .map(|problem| self.finished(problem, &Overrides::default()))
            .transpose()
    }

    /// The problem in a folder: a learner's, as BaekjoonHub lays it out, or one in a format of problems.
    pub(crate) fn problem_in(&self, folder: &Path) -> Result<Problem> {
        self.finished(self.lookup().in_folder(folder)?, &Overrides::default())
    }

    /// The problem folders in a folder, or a little way under it, that open.
    pub(crate) fn problems_under(&self, folder: &Path) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut level = vec![folder.to_owned()];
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
        if problem.as_built_in().is_some()
            && let Ok(Some(other)) = self.lookup().index.problem(problem.id(), None)
        {
            problem.statement.topics = other.statement.topics;
        }
        problem
    }
}

impl Lookup<'_> {
    pub(super) fn by_name(&self, name: &str) -> Result<Problem> {
        let path = Path::new(name);
        if let Some((site, number)) = Site::of_address(name)
            && !path.exists()
        {
            let id = site.id(number);
            return self
                .by_id(&id)?
                .ok_or_else(|| Error::problem(say::unknown_problem(id)));
        }
        if let Some((collection, id)) = name.split_once(':')
            && !path.exists()
            && self.workspace.collection(collection).is_ok()
        {
            let found = match self.index.problem(id, Some(collection))? {
                None => self.of_another_site(id, Some(collection))?,
                found => found,
            };
            return found.ok_or_else(|| Error::problem(say::not_in_library(id, collection)));
        }
        if [".", ".."].contains(&name) || name.contains(is_separator) && path.exists() {
            return self.in_folder(path);
        }
        if let Some(problem) = self.by_exact_name(name)? {
            return Ok(problem);
        }
        match self.of_another_site(name, None)? {
            Some(problem) => Ok(problem),
            // A title may hold a slash, but then it has spaces too. This says that the folder is missing.
            None if name.contains(is_separator) && !name.contains(' ') => open_folder(path),
            None => self.by_title(&composed(name)),
        }
    }

    pub(super) fn for_program(
        &self,
        program: &Source,
        named: Option<&str>,
        parts: &Overrides,
    ) -> Result<Problem> {
        let path = Path::new(&program.name);
        let found = match named {
            Some(name) => Some(self.by_name(name)?),
            None if parts.stand_alone() => None,
            None if parts.can_answer() => self.by_path(program).unwrap_or_default(),
            None => self.by_path(program)?,
        };
        program.check_readable()?;
        match found {
            Some(problem) => self.workspace.finished(problem, parts),
            None if parts.can_answer() => Problem::from_parts(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                parts,
            ),
            None if parts.spec.is_some() || parts.generator.is_some() => {
                Err(Error::usage(say::needs_reference()))
            }
            None => Err(Error::usage(say::which_problem(path.display()))),
        }
    }

    /// Built in, or else in a collection, or else known by what the user has kept for it.
    pub(super) fn by_id(&self, id: &str) -> Result<Option<Problem>> {
        if let Some(built_in) = Problem::built_in(id) {
            return Ok(Some(built_in));
        }
        match self.index.problem(id, None)? {
            None if self.workspace.has_kept(id) => Ok(numbered(id)),
            collected => Ok(collected),
        }
    }

    /// Built in, then a folder here, then in a collection.
    pub(super) fn by_exact_name(&self, name: &str) -> Result<Option<Problem>> {
        if is_problem_folder(Path::new(name)) && Problem::built_in(name).is_none() {
            return self.in_folder(Path::new(name)).map(Some);
        }
        self.by_id(name)
    }

    /// The one problem of another site that has this name there. A number that BOJ may have too is taken only for
    /// Programmers', whose functions no program for BOJ can be judged as.
    fn of_another_site(&self, name: &str, collection: Option<&str>) -> Result<Option<Problem>> {
        let ids = self.index.under_other_sites(name)?;
        let may_be_bojs = collection.is_none() && name.parse::<u64>().is_ok();
        match &ids[..] {
            [] => Ok(None),
            [id] if !may_be_bojs || *id == Site::Programmers.id(name) => {
                self.index.problem(id, collection)
            }
            _ => Err(Error::problem(say::only_other_sites(
                name,
                self.candidates(&ids),
            ))),
        }
    }

    /// A line for each id, with its title if the problem is at hand.
    pub(super) fn candidates(&self, ids: &[String]) -> Text {
        let line = |id: &String| {
            let title = self
                .by_id(id)
                .ok()
                .flatten()
                .map(|problem| problem.naming.title);
            say::candidate(id, title.unwrap_or_default())
        };
        Text::join(
            &Vec::from_iter(ids.iter().take(MOST_CANDIDATES).map(line)),
            "\n",
        )
    }

    pub(super) fn in_folder(&self, folder: &Path) -> Result<Problem> {
        let real = dunce::canonicalize(folder).map_err(Error::at(folder))?;
        let id = match hub::id_of(&real) {
            Some(id) if !holds_a_problem(folder) => id,
            _ => return self.completed(open_folder(folder)?),
        };
        let handle = real.to_string_lossy();
        if let Some(known) = self.by_id(&id)? {
            return Ok(known);
        }
        let mut problem = Problem::merged(vec![hub::open(&real, &id, &handle)?])
            .ok_or_else(|| Error::problem(say::unknown_problem(&id)))?;
        problem.naming.handle = handle.into_owned();
        problem.naming.saved_under = id.replace('/', "-");
        problem.folder = Some(real);
        hub::with_latitude(problem)
    }

    /// A folder's problem with what is built in or in the collections, if it is BOJ's.
    fn completed(&self, problem: Problem) -> Result<Problem> {
        let address = problem.statement.link.as_deref().and_then(Site::of_address);
        let number = match address {
            Some((Site::Boj, number)) if !problem.is_collections() => number,
            _ => return Ok(problem),
        };
        Ok(match self.by_id(number).unwrap_or_default() {
            Some(known) if known.limits.rules == Rules::Boj => problem.completed_by(known),
            _ => problem,
        })
    }

    fn by_title(&self, title: &str) -> Result<Problem> {
        let is_title = title.parse::<u64>().is_err() && !title.trim().is_empty();
        let mut matches = if is_title {
            self.workspace.list(title)?.problems
        } else {
            Vec::new()
        };
        let is_exact = |listed: &Listed| {
            [Lang::Ko, Lang::En].iter().any(|&lang| {
                composed(listed.title.get(lang)).to_lowercase() == title.to_lowercase()
            })
        };
        if matches.iter().any(is_exact) {
            matches.retain(is_exact);
        }
        match &matches[..] {
            [] => Err(Error::problem(say::unknown_problem(title))),
            [only] => self.by_name(&only.handle()),
            _ => {
                let some = Vec::from_iter(
                    matches
                        .iter()
                        .take(MOST_CANDIDATES)
                        .map(|it| say::candidate(it.handle(), &it.title)),
                );
                Err(Error::problem(say::ambiguous_problem(
                    title,
                    matches.len(),
                    Text::join(&some, "\n"),
                )))
            }
        }
    }
}
