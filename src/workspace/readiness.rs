//! How well each problem of a list can be judged.

use super::definition::Workspace;
use crate::control::CancelToken;
use crate::problem::{Certainty, Problem, Task, author_of};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Readiness {
    Judgeable,
    SamplesOnly,
    Unjudgeable,
}

impl Readiness {
    fn of(problem: &Problem) -> Readiness {
        let mut authors = problem.references().iter().map(author_of);
        let first = authors.next();
        let is_trusted = match problem.certainty() {
            Certainty::Sure => true,
            Certainty::Doubtful => authors.any(|other| Some(other) != first),
            Certainty::MissesARule => false,
        };
        let makes_tests = problem.has_reference()
            && is_trusted
            && (problem.can_draw() || problem.drawing_validator().is_some());
        let has_tests =
            problem.inputs.tests.iter().any(|test| {
                !test.is_sample() && (test.answer.is_some() || problem.has_reference())
            });
        if !problem.can(Task::Judge) {
            Readiness::Unjudgeable
        } else if makes_tests || has_tests {
            Readiness::Judgeable
        } else if problem.inputs.tests.is_empty() {
            Readiness::Unjudgeable
        } else {
            Readiness::SamplesOnly
        }
    }

    /// Drafting from a statement is slow, so it is left out where it cannot change the answer.
    fn with_statement(problem: Problem) -> Readiness {
        let has_no_answers = !problem.has_reference() && problem.inputs.tests.is_empty();
        match Readiness::of(&problem) {
            Readiness::Judgeable => Readiness::Judgeable,
            _ if has_no_answers => Readiness::Unjudgeable,
            _ => Readiness::of(&problem.completed_by_statement()),
        }
    }
}

impl Workspace {
    /// Tells of each problem in turn, by its id, until it is cancelled. An id that begins with `./` is a folder under `root`.
    pub(crate) fn survey_readiness(
        &self,
        ids: impl Iterator<Item = String>,
        root: &std::path::Path,
        cancel: &CancelToken,
        mut tell: impl FnMut(&str, Readiness),
    ) {
        let lookup = self.lookup();
        for id in ids.take_while(|_| !cancel.is_cancelled()) {
            let id = id.as_str();
            let found = if id.starts_with("./") {
                lookup.in_folder(&root.join(id)).map(Some)
            } else {
                lookup.by_id(id)
            };
            let problem = found.ok().flatten().and_then(|it| self.with_kept(it).ok());
            let readiness = problem.map_or(Readiness::Unjudgeable, Readiness::with_statement);
            tell(id, readiness);
        }
    }
}
