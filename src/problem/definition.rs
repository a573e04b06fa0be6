//! The [`Problem`] type.

use std::path::{Path, PathBuf};

use super::compare::Compare;
use super::parts::{
    Answers, BuiltIn, Checking, Inputs, Judged, Mistake, Naming, Origin, Statement,
};
use crate::run::{Limits, Source};
use crate::words::Text;

/// A problem: built in, read from a folder, or found in a collection by a
/// [`Workspace`](crate::Workspace).
///
/// ```
/// let problem = banrye::Problem::built_in("2661").unwrap();
/// let mut answer = Vec::new();
/// problem.solve(b"7\r\n", None, &mut answer)?;
/// assert_eq!(answer, b"1213121\n");
/// assert!(problem.validate(b"81\n").is_err());
/// # Ok::<(), banrye::Error>(())
/// ```
#[derive(Clone)]
pub struct Problem {
    pub(crate) naming: Naming,
    pub(crate) origin: Origin,
    pub(crate) statement: Statement,
    pub(crate) limits: Limits,
    pub(crate) inputs: Inputs,
    pub(crate) answers: Answers,
    pub(crate) checking: Checking,
    pub(crate) mistakes: Vec<Mistake>,
    /// Learners' programs that its judge accepted.
    pub(crate) accepted: Vec<Source>,
    /// Why it has no reference, if it would have had one.
    pub(crate) no_reference_because: Option<Text>,
    /// Its folder with no link in the path, unless it is built in or was found in a collection.
    pub(crate) folder: Option<PathBuf>,
    /// What was passed over in reading it, for every report on it to tell.
    pub(crate) notes: Vec<Text>,
}

impl Problem {
    /// A problem of which nothing is known yet.
    pub(crate) fn blank(id: &str) -> Problem {
        Problem {
            naming: Naming {
                is_altered: false,
                id: id.to_owned(),
                title: Text::verbatim(id),
                handle: id.to_owned(),
                flags: Vec::new(),
                saved_under: id.to_owned(),
                key: id.to_owned(),
            },
            origin: Origin::Own,
            statement: Statement::default(),
            limits: Limits::USUAL,
            inputs: Inputs::default(),
            answers: Answers::Stored,
            checking: Checking {
                judged: Judged::ByOutput,
                compare: Compare::BOJ,
                compare_by_test: Vec::new(),
                checker: None,
                interactor: None,
                promised_most: None,
                function: None,
            },
            mistakes: Vec::new(),
            accepted: Vec::new(),
            no_reference_because: None,
            folder: None,
            notes: Vec::new(),
        }
    }

    /// Its number, or its folder's name.
    pub fn id(&self) -> &str {
        &self.naming.id
    }

    /// Its title.
    pub fn title(&self) -> &Text {
        &self.naming.title
    }

    pub(crate) fn is_collections(&self) -> bool {
        matches!(self.origin, Origin::Collection)
    }

    pub(crate) fn as_built_in(&self) -> Option<&BuiltIn> {
        if let Origin::BuiltIn(built_in) = &self.origin {
            Some(built_in)
        } else {
            None
        }
    }

    /// The programs that may be its reference.
    pub(crate) fn references(&self) -> &[Source] {
        if let Answers::Reference { candidates, .. } = &self.answers {
            candidates
        } else {
            &[]
        }
    }

    /// The right programs that there is a source of.
    pub(crate) fn solutions(&self) -> &[Source] {
        match self.as_built_in() {
            Some(built_in) if self.references().is_empty() => built_in.exported_solution.as_slice(),
            _ => self.references(),
        }
    }

    /// The files and folders that it is read from.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let tests = self
            .inputs
            .tests
            .iter()
            .flat_map(|test| std::iter::once(&test.input).chain(&test.answer));
        let mut paths: Vec<PathBuf> = self
            .programs()
            .chain(tests)
            .filter_map(|source| source.path.clone())
            .collect();
        match self.origin {
            Origin::Own if !self.naming.handle.is_empty() => paths.extend(
                ["problem.toml", "tests"].map(|name| Path::new(&self.naming.handle).join(name)),
            ),
            Origin::Collection => paths.extend(
                paths
                    .first()
                    .and_then(|path| path.parent())
                    .map(Path::to_owned),
            ),
            _ => {}
        }
        paths
    }

    /// Its references, generators, validator, checker and interactor.
    pub(crate) fn programs(&self) -> impl Iterator<Item = &Source> {
        let referees = self
            .inputs
            .validator
            .iter()
            .chain(&self.checking.checker)
            .chain(&self.checking.interactor);
        self.references()
            .iter()
            .chain(&self.inputs.generators)
            .chain(referees.map(|referee| &referee.source))
    }
}
