//! A problem's own programs, each built when it is first needed.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::{Desk, Problem, Verdict};
use crate::run::{
    Built, Cold, Ending, Execution, Flavor, Limits, Program, Request, Source, WarmProgram, Workshop,
};
use crate::words::{Error, ErrorKind, Result, Text, problem as say};

/// The most that one of a problem's own programs may print.
pub(super) const MOST_OUTPUT: usize = 256 << 20;

/// A reference, a generator, a validator or a checker, ready to run.
pub(crate) struct Official {
    pub program: Program,
    pub warm: Option<Arc<WarmProgram>>,
    pub(super) role: ErrorKind,
}

type Lazy<T> = OnceLock<Result<T>>;

pub(crate) struct Jury<'a> {
    pub problem: &'a Problem,
    /// Whether its programs may run warm.
    pub warm: bool,
    workshop: Lazy<Workshop>,
    reference: Lazy<Official>,
    generators: Lazy<Vec<Official>>,
    validator: Lazy<Official>,
    checker: Lazy<Official>,
}

fn lazily<T>(cell: &Lazy<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(Error::clone)
}

fn role_name(role: ErrorKind) -> Text {
    match role {
        ErrorKind::Reference => say::the_reference(),
        ErrorKind::Generator => say::the_generator(),
        ErrorKind::Validator => say::the_validator(),
        _ => say::the_checker(),
    }
}

impl Official {
    /// The error for a run of this program that did not end cleanly. `on` says what it was given.
    pub(super) fn failure(&self, execution: &Execution, on: Text) -> Error {
        let how = match &execution.ending {
            Ending::Crashed(crash) => Text::verbatim(format_args!(
                "{}{}",
                crash.kind,
                execution.code.map_or(String::new(), |code| format!(", exit {code}"))
            )),
            Ending::OutOfMemory => Verdict::MemoryLimitExceeded.text(),
            Ending::TooMuchOutput => Verdict::OutputLimitExceeded.text(),
            _ => Verdict::TimeLimitExceeded.text(),
        };
        let errors =
            String::from_utf8_lossy(&execution.errors[execution.errors.len().saturating_sub(1200)..]);
        let failed = say::official_failed(role_name(self.role), &self.program.source.name, how, on);
        Error::new(
            self.role,
            Text::join(
                [&failed, &Text::verbatim(errors.trim_end())],
                if errors.trim().is_empty() { "" } else { "\n" },
            ),
        )
    }
}

impl<'a> Jury<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Jury<'a> {
        let (workshop, reference, generators, validator, checker) = Default::default();
        Jury { problem, warm: true, workshop, reference, generators, validator, checker }
    }

    /// One thread's place to work.
    pub(crate) fn desk(&self) -> Desk<'_> {
        Desk::new(self)
    }

    pub(crate) fn workshop(&self) -> Result<&Workshop> {
        lazily(&self.workshop, Workshop::open)
    }

    /// Generous limits: these programs are not on trial.
    pub(super) fn limits(&self, program: &Program) -> Limits {
        let Limits { time, memory_mb } = program.language.limits(self.problem.limits);
        Limits { time: (3 * time).max(Duration::from_secs(10)), memory_mb: (2 * memory_mb).max(2048) }
    }

    fn build(&self, source: &Source, role: ErrorKind) -> Result<Official> {
        let (workshop, flavor) =
            (self.workshop()?, if role == ErrorKind::Reference { Flavor::Reference } else { Flavor::Quick });
        // One build serves warm and cold runs alike.
        if role != ErrorKind::Checker
            && let Some(warm) = workshop.warm(source, flavor)?
        {
            return Ok(Official { program: warm.program.clone(), warm: self.warm.then_some(warm), role });
        }
        match workshop.build(source, flavor)? {
            Built::Ready(program) => Ok(Official { program, warm: None, role }),
            Built::Refused(messages) => {
                Err(Error::new(role, say::official_does_not_compile(role_name(role), &source.name, messages)))
            }
        }
    }

    /// The first reference that builds here and gives the answers that the problem's tests state.
    pub(crate) fn reference(&self) -> Result<&Official> {
        lazily(&self.reference, || {
            let mut first_fault = None;
            for source in &self.problem.references {
                match self.build(source, ErrorKind::Reference).and_then(|official| self.examine(official)) {
                    Err(error) if error.kind() != ErrorKind::Interrupted => {
                        _ = first_fault.get_or_insert(error)
                    }
                    outcome => return outcome,
                }
            }
            Err(first_fault
                .unwrap_or_else(|| Error::new(ErrorKind::Problem, say::no_reference(&self.problem.id))))
        })
    }

    fn examine(&self, reference: Official) -> Result<Official> {
        let (mut cold, mut desk) = (Cold::default(), self.desk());
        for test in self.problem.tests.iter().filter(|test| test.is_sample() && self.problem.native.is_none())
        {
            let Some(answer) = &test.answer else { continue };
            let input = desk.fixed_input(test)?;
            let execution = cold.run(
                &reference.program,
                Request::new(&input, self.limits(&reference.program), MOST_OUTPUT),
            )?;
            if execution.ending != Ending::Clean {
                return Err(reference.failure(&execution, say::on_test(&test.name)));
            }
            let judgement = desk.check(&input, &answer.text()?, &execution.output)?;
            if judgement.verdict == Verdict::WrongAnswer {
                let reason = say::reference_fails_sample(
                    &reference.program.source.name,
                    &test.name,
                    judgement.reason.unwrap_or_default(),
                );
                return Err(Error::new(ErrorKind::Reference, reason));
            }
        }
        Ok(reference)
    }

    /// Those that build. It is an error only if none does.
    pub(crate) fn generators(&self) -> Result<&[Official]> {
        let all = lazily(&self.generators, || {
            let (built, faults): (Vec<_>, Vec<_>) = self
                .problem
                .generators
                .iter()
                .map(|source| self.build(source, ErrorKind::Generator))
                .partition(Result::is_ok);
            crate::run::process::check_interrupt()?;
            if built.is_empty() { faults } else { built }.into_iter().collect()
        });
        all.map(Vec::as_slice)
    }

    /// A program that prints one fixed input.
    pub(super) fn printer(&self, source: &Source) -> Result<Official> {
        self.build(source, ErrorKind::Generator)
    }

    pub(crate) fn validator(&self) -> Result<Option<&Official>> {
        self.problem
            .validator
            .as_ref()
            .map(|source| lazily(&self.validator, || self.build(source, ErrorKind::Validator)))
            .transpose()
    }

    pub(crate) fn checker(&self) -> Result<Option<&Official>> {
        self.problem
            .checker
            .as_ref()
            .map(|source| lazily(&self.checker, || self.build(source, ErrorKind::Checker)))
            .transpose()
    }

    /// Builds all of its programs side by side.
    pub(crate) fn assemble(&self) -> Result<()> {
        let problem = self.problem;
        if problem.references.is_empty() && problem.generators.is_empty() && problem.validator.is_none() {
            return self.checker().map(drop);
        }
        std::thread::scope(|scope| {
            scope.spawn(|| self.generators().is_ok());
            scope.spawn(|| self.validator().is_ok());
            scope.spawn(|| self.checker().is_ok());
            if problem.references.is_empty() { Ok(()) } else { self.reference().map(drop) }
        })?;
        self.generators().and(self.validator()).and(self.checker()).map(drop)
    }
}
