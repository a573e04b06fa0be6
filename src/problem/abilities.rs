//! What can be done with a problem. Every command asks here, and nowhere else.

use super::compare::Compare;
use super::definition::Problem;
use super::parts::{Answers, Certainty, FixedTest, Judged, Origin, Protocol, Referee};
use crate::error::{Error, ErrorKind, Result};
use crate::spec::Spec;
use crate::words::{Text, problem as say};

/// Something that may be asked of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Give a verdict on its tests, or check an output.
    Judge,
    Export,
    /// Run a program on one given input.
    Run,
    Search,
    Validate,
    Generate,
}

impl Problem {
    /// An error that says what is missing, unless the task can be done truly.
    pub(crate) fn require(&self, task: Task) -> Result<()> {
        self.lack(task)
            .map_or(Ok(()), |reason| Err(Error::problem(reason)))
    }

    pub(crate) fn can(&self, task: Task) -> bool {
        self.lack(task).is_none()
    }

    fn lack(&self, task: Task) -> Option<Text> {
        let id = self.id();
        let has_answers =
            self.has_reference() || self.inputs.tests.iter().any(|test| test.answer.is_some());
        let may_draw = self.can_draw() || self.drawing_validator().is_some();
        let has_inputs = may_draw || !self.inputs.tests.is_empty();
        let has_unanswered_inputs = self.can_draw()
            || may_draw && self.has_reference()
            || self.inputs.tests.iter().any(|test| test.answer.is_none());
        match task {
            Task::Validate => (!self.can_validate()).then(|| say::cannot_validate(id)),
            Task::Generate => (!may_draw).then(|| say::cannot_generate(id)),
            _ if self.checking.judged == Judged::Interactively && !self.is_interactive() => {
                Some(say::interactive(id))
            }
            _ if self.is_interactive() && self.checking.checker.is_some() => {
                Some(say::interactor_and_checker(id))
            }
            _ if self.lacks_special_judge() => Some(say::needs_checker(id)),
            Task::Run => None,
            Task::Export if self.checking.function.is_some() => {
                Some(crate::words::call::cannot_export(id))
            }
            // With no reference there are still crashes and broken limits to find.
            Task::Search if has_unanswered_inputs => None,
            _ if !has_answers => Some(
                self.no_reference_because
                    .clone()
                    .unwrap_or_else(|| say::nothing_to_judge_by(id)),
            ),
            _ if !has_inputs
                && (self.statement.readme.is_some() || self.statement.page.is_some()) =>
            {
                Some(say::no_inputs_but_a_statement(id))
            }
            _ if !has_inputs => Some(say::no_inputs(id)),
            Task::Search if !self.has_reference() && !self.accepted.is_empty() => {
                Some(say::no_description(id))
            }
            Task::Search if !self.has_reference() => Some(say::no_reference(id)),
            Task::Search | Task::Judge | Task::Export => None,
        }
    }

    #[inline]
    pub(crate) fn is_interactive(&self) -> bool {
        self.checking.interactor.is_some()
    }

    pub(crate) fn is_drafted(&self) -> bool {
        self.inputs.drafted.is_some()
    }

    pub(crate) fn has_sample(&self) -> bool {
        self.inputs.tests.iter().any(FixedTest::is_sample)
    }

    /// Whether its description is a draft that may allow other inputs than the statement does.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.certainty() != Certainty::Sure
    }

    /// That of its draft. Any other description is sure.
    pub(crate) fn certainty(&self) -> Certainty {
        let drafted = self.inputs.drafted.as_ref();
        drafted.map_or(Certainty::Sure, |it| it.certainty)
    }

    /// An interactor takes the place of a reference, and a checker does where there is none.
    pub(super) fn let_referee_answer(&mut self) {
        if self.is_interactive() {
            let references = self.references().to_vec();
            self.accepted.splice(..0, references);
            self.answers = Answers::Checked;
        } else if self.checking.checker.is_some() && !self.has_reference() && self.can_draw() {
            self.answers = Answers::Checked;
        }
    }

    /// The problem as it was before a description was drafted for it.
    pub(crate) fn without_draft(&self) -> Option<Problem> {
        self.inputs.drafted.as_ref()?;
        let mut problem = self.clone();
        (problem.inputs.spec, problem.inputs.drafted) = (None, None);
        Some(problem)
    }

    fn lacks_special_judge(&self) -> bool {
        let checking = &self.checking;
        checking.judged == Judged::BySpecialJudge
            && checking.checker.is_none()
            && checking.compare == Compare::BOJ
    }

    /// Whether it has a judge's own hidden tests, which are its limits.
    pub(crate) fn has_judges_data(&self) -> bool {
        self.inputs.tests.iter().any(FixedTest::is_secret)
    }

    /// Whether any valid input can be given its answer.
    pub(crate) fn has_reference(&self) -> bool {
        !matches!(self.answers, Answers::Stored)
    }

    /// Whether the reference may be a brute force that cannot do the largest inputs.
    pub(crate) fn reference_may_be_slow(&self) -> bool {
        matches!(
            self.answers,
            Answers::Reference {
                may_be_slow: true,
                ..
            }
        )
    }

    /// The problem with only its stored answers, if those may stand in for a reference that failed so.
    ///
    /// A reference that the user can mend stays an error, unless the stored tests are all there is.
    pub(crate) fn without_reference(&self, fault: &Error) -> Option<Problem> {
        let tests = &self.inputs.tests;
        let chosen_by_flag = self.naming.flags.iter().any(|flag| flag == "--ref");
        let cannot_mend = matches!(self.origin, Origin::Collection)
            || matches!(self.answers, Answers::Checked)
            || fault.kind() == ErrorKind::Toolchain;
        let not_needed = !self.can_draw() && tests.iter().all(|test| test.answer.is_some());
        if chosen_by_flag
            || tests.iter().all(|test| test.answer.is_none())
            || !(cannot_mend || not_needed)
        {
            return None;
        }
        let mut problem = Problem {
            answers: Answers::Stored,
            ..self.clone()
        };
        problem
            .notes
            .push(say::reference_unused(fault.text().first_line()));
        Some(problem)
    }

    /// The validator, if inputs may be made from it: no description says more, and it may use testlib.
    pub(crate) fn drawing_validator(&self) -> Option<&Referee> {
        let is_cpp = |referee: &Referee| {
            [".cpp", ".cc", ".cxx"]
                .iter()
                .any(|end| referee.source.file_name().ends_with(end))
        };
        let is_testlibs = |referee: &&Referee| {
            referee.protocol == Protocol::Testlib && referee.arguments.is_empty() && is_cpp(referee)
        };
        if self.is_described() {
            return None;
        }
        self.inputs.validator.as_ref().filter(is_testlibs)
    }

    /// The description of the inputs that the judge allows.
    #[inline]
    pub(crate) fn description(&self) -> Option<&Spec> {
        self.inputs.spec.as_ref()
    }

    #[inline]
    pub(crate) fn is_described(&self) -> bool {
        self.inputs.spec.is_some()
    }

    /// Whether a description or a generator makes random inputs.
    pub(crate) fn can_draw(&self) -> bool {
        self.inputs.spec.is_some() || !self.inputs.generators.is_empty()
    }

    /// Whether a made-up input can be told to be valid, which shrinking needs.
    pub(crate) fn can_validate(&self) -> bool {
        self.inputs.spec.is_some() || self.inputs.validator.is_some()
    }
}
