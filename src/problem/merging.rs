//! Making one problem of what several collections have, and keeping a program from being its own reference.

use std::borrow::Cow;

use super::definition::Problem;
use super::parts::{Answers, Judged};
use crate::run::{Rules, Source};
use crate::words::problem as say;

/// More accepted programs than this are not asked whether they agree.
const MOST_BORROWED: usize = 4;
/// The extensions of the languages, from the fastest to build and run.
const FASTEST_FIRST: [&str; 7] = ["c", "cc", "cpp", "rs", "java", "js", "py"];

impl Problem {
    /// The first part that has inputs of its own gives those, the limits and the checking. The others fill in
    /// what it lacks. None if there is no part.
    pub(crate) fn merged(mut parts: Vec<Problem>) -> Option<Problem> {
        let leader = parts
            .iter()
            .position(Problem::has_inputs)
            .or_else(|| parts.iter().position(|part| part.statement.states_limits));
        let mut problem = (!parts.is_empty()).then(|| parts.remove(leader.unwrap_or(0)))?;
        // A bare number is BOJ's only in a collection that says so.
        let is_same = |part: &Problem| {
            part.naming.key.contains('/')
                || [part, &problem]
                    .iter()
                    .all(|it| it.limits.rules == Rules::Boj)
        };
        parts.retain(is_same);
        for part in parts {
            if !problem.has_reference() && problem.checking.function.is_none() {
                problem.answers = part.answers;
            }
            problem.statement.complete(part.statement);
            problem.accepted.extend(part.accepted);
        }
        let is_ambiguous =
            problem.checking.judged != Judged::ByOutput && problem.checking.checker.is_none();
        if !problem.has_reference() && !is_ambiguous {
            let speed = |source: &Source| {
                FASTEST_FIRST
                    .iter()
                    .position(|end| source.name.rsplit('.').next() == Some(end))
                    .unwrap_or(usize::MAX)
            };
            problem.accepted.sort_by_key(speed);
            problem.borrow(problem.accepted.clone());
        }
        Some(problem)
    }

    fn has_inputs(&self) -> bool {
        self.can_draw() || self.can_validate() || !self.inputs.tests.is_empty()
    }

    fn borrow(&mut self, mut candidates: Vec<Source>) {
        candidates.truncate(MOST_BORROWED);
        self.answers = Answers::from_references(candidates, false);
        if let Answers::Reference { is_borrowed, .. } = &mut self.answers {
            *is_borrowed = true;
        }
    }

    /// Whether its references are other learners' accepted programs, which a judge's tests may have let through.
    pub(crate) fn is_borrowing(&self) -> bool {
        matches!(
            self.answers,
            Answers::Reference {
                is_borrowed: true,
                ..
            }
        )
    }

    /// The problem without this program, or a copy of it, among its borrowed references.
    pub(crate) fn for_program(&self, program: &Source) -> Cow<'_, Problem> {
        if !self.is_borrowing() {
            return Cow::Borrowed(self);
        }
        let bare = |source: &Source| {
            source
                .text()
                .ok()
                .map(|text| text.split_whitespace().collect::<String>())
        };
        let (own, mut problem) = (bare(program), self.clone());
        problem.borrow(
            self.accepted
                .iter()
                .filter(|source| bare(source) != own)
                .cloned()
                .collect(),
        );
        if self.inputs.tests.iter().all(|test| test.answer.is_some())
            && !self.can_draw()
            && !self.can_validate()
        {
            problem.answers = Answers::Stored;
        } else if !problem.has_reference() {
            problem.no_reference_because = Some(say::only_reference_is_itself(self.id()));
        }
        Cow::Owned(problem)
    }
}
