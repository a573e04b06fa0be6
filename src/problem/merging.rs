//! Making one problem of what several collections have, and keeping a program from being its own reference.

use std::borrow::Cow;

use super::definition::Problem;
use super::parts::{Answers, FixedTest, Judged};
use crate::run::{Rules, Source};
use crate::words::{Text, problem as say};

/// More accepted programs than this are not asked whether they agree.
const MOST_BORROWED: usize = 4;
/// The extensions of the languages, from the fastest to build and run.
const FASTEST_FIRST: [&str; 7] = ["c", "cc", "cpp", "rs", "java", "js", "py"];

/// Whose an accepted program is, as far as can be told: the collection that its name begins with.
pub(crate) fn author_of(accepted: &Source) -> &str {
    accepted.name.split(':').next().unwrap_or_default()
}

/// Every author's first program, and then every author's second.
fn taking_turns(programs: Vec<Source>) -> Vec<Source> {
    let turn = |at: usize| {
        programs[..at]
            .iter()
            .filter(|it| author_of(it) == author_of(&programs[at]))
            .count()
    };
    let mut order = Vec::from_iter(0..programs.len());
    order.sort_by_cached_key(|&at| turn(at));
    order.into_iter().map(|at| programs[at].clone()).collect()
}

impl Problem {
    /// The first part that has inputs and limits of its own gives those and the checking. The others fill in
    /// what it lacks. None if there is no part.
    pub(crate) fn merged(mut parts: Vec<Problem>) -> Option<Problem> {
        let lack = |part: &Problem| {
            (
                !part.statement.states_limits,
                part.statement.page.is_some(),
                !part.has_inputs(),
            )
        };
        let leader = (0..parts.len()).min_by_key(|&index| lack(&parts[index]))?;
        let mut problem = parts.remove(leader);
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
            if !problem.inputs.tests.iter().any(FixedTest::is_sample) {
                problem
                    .inputs
                    .tests
                    .extend(part.inputs.tests.into_iter().filter(FixedTest::is_sample));
            }
            if problem.naming.title == Text::verbatim(problem.id()) {
                problem.naming.title = part.naming.title;
            }
            problem.limits.gives_extra_time &= part.limits.gives_extra_time;
            problem.statement.complete(part.statement);
            problem.accepted.extend(part.accepted);
        }
        let is_ambiguous = matches!(
            problem.checking.judged,
            Judged::BySpecialJudge | Judged::Interactively
        ) && problem.checking.checker.is_none();
        if !problem.has_reference() && !is_ambiguous {
            let speed = |source: &Source| {
                FASTEST_FIRST
                    .iter()
                    .position(|end| source.name.rsplit('.').next() == Some(end))
                    .unwrap_or(usize::MAX)
            };
            problem.accepted.sort_by_key(speed);
            problem.accepted = taking_turns(problem.accepted);
            problem.borrow(problem.accepted.clone());
        }
        Some(problem)
    }

    /// A folder of BOJ's problem, with what it lacks from the collections' problem of that number.
    pub(crate) fn completed_by(mut self, known: Problem) -> Problem {
        if matches!(self.checking.judged, Judged::Unstated(_)) {
            self.checking = known.checking.clone();
        }
        self.statement.complete(known.statement.clone());
        if self.has_reference() || self.can_draw() || self.can_validate() {
            return self;
        }
        let mut tests = self.inputs.tests;
        let is_new = |test: &FixedTest| tests.iter().all(|own| own.name != test.name);
        let theirs = Vec::from_iter(
            known
                .inputs
                .tests
                .iter()
                .filter(|test| is_new(test))
                .cloned(),
        );
        tests.extend(theirs);
        self.inputs = known.inputs;
        self.inputs.tests = tests;
        Problem {
            origin: known.origin,
            answers: known.answers,
            accepted: known.accepted,
            ..self
        }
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

    /// The problem as this program is judged on it. Neither it nor a copy of it is a reference or a witness, and the
    /// statement has its say on extra time.
    pub(crate) fn for_program(&self, program: &Source) -> Cow<'_, Problem> {
        let mut problem = Cow::Borrowed(self);
        if self.statement.says("추가 시간 없음") {
            problem.to_mut().limits.gives_extra_time = false;
        }
        if self.accepted.is_empty() || self.is_interactive() {
            return problem;
        }
        let bare = |source: &Source| {
            source
                .text()
                .ok()
                .map(|text| text.split_whitespace().collect::<String>())
        };
        let own = bare(program);
        let mut problem = problem.into_owned();
        problem.accepted.retain(|source| bare(source) != own);
        if !self.is_borrowing() {
            return Cow::Owned(problem);
        }
        problem.borrow(problem.accepted.clone());
        if !problem.has_reference()
            && let Some(undrafted) = problem.without_draft()
        {
            problem = undrafted;
        }
        if !problem.has_reference() && self.has_inputs() {
            problem.no_reference_because = Some(say::only_reference_is_itself(self.id()));
        }
        // Nothing would be asked of a reference.
        let tests = &self.inputs.tests;
        if !tests.is_empty()
            && tests.iter().all(|test| test.answer.is_some())
            && !self.can_draw()
            && !self.can_validate()
        {
            problem.answers = Answers::Stored;
        }
        Cow::Owned(problem)
    }
}
