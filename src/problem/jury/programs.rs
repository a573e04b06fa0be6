//! Building a problem's programs, each when it is first needed.

use std::sync::OnceLock;
use std::time::Duration;

use super::official::{Official, Role};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::problem::{Problem, Referee};
use crate::run::{Builder, Built, Cold, Flavor, Limits, Setup, Source};
use crate::words::problem as say;

pub(super) type Lazy<T> = OnceLock<Result<T>>;

/// A problem's programs, and the means to build and run any program, for one call.
pub(crate) struct Jury<'a> {
    pub problem: &'a Problem,
    pub control: &'a Control,
    pub builder: Builder<'a>,
    pub cold: Cold,
    /// Whether programs may run warm.
    pub warm: bool,
    pub(super) reference: Lazy<Official>,
    generators: Lazy<Vec<Official>>,
    validator: Lazy<Official>,
    checker: Lazy<Official>,
}

pub(super) fn lazily<T>(cell: &Lazy<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(Error::clone)
}

impl<'a> Jury<'a> {
    pub(crate) fn new(problem: &'a Problem, setup: &'a Setup, control: &'a Control) -> Jury<'a> {
        Jury {
            problem,
            control,
            builder: Builder {
                setup,
                cancel: &control.cancel,
            },
            cold: Cold::new(&control.cancel),
            warm: true,
            reference: Lazy::new(),
            generators: Lazy::new(),
            validator: Lazy::new(),
            checker: Lazy::new(),
        }
    }

    pub(super) fn build(&self, source: &Source, role: Role) -> Result<Official> {
        let flavor = if role == Role::Reference {
            Flavor::Reference
        } else {
            Flavor::Quick
        };
        // One build serves warm and cold runs alike.
        let warm = if role == Role::Checker {
            None
        } else {
            self.builder.warm(source, flavor)?
        };
        let program = match &warm {
            Some(warm) => warm.program.clone(),
            None => match self.builder.build(source, flavor)? {
                Built::Ready(program) => program,
                Built::DoesNotCompile(messages) => {
                    return Err(role.error(say::official_does_not_compile(
                        role.name(),
                        &source.name,
                        messages,
                    )));
                }
            },
        };
        let Limits { time, memory_mb } = program.language.limits(self.problem.limits);
        let limits = Limits {
            time: (3 * time).max(Duration::from_secs(10)),
            memory_mb: (2 * memory_mb).max(2048),
        };
        Ok(Official {
            program,
            warm: warm.filter(|_| self.warm),
            role,
            limits,
        })
    }

    /// Those that build. It is an error only if none does.
    pub(super) fn generator_programs(&self) -> Result<&[Official]> {
        let all = lazily(&self.generators, || {
            let sources = self.problem.inputs.generators.iter();
            let (built, faults): (Vec<_>, Vec<_>) = sources
                .map(|source| self.build(source, Role::Generator))
                .partition(Result::is_ok);
            self.control.cancel.check()?;
            if built.is_empty() { faults } else { built }
                .into_iter()
                .collect()
        });
        all.map(Vec::as_slice)
    }

    pub(super) fn validator_program(&self) -> Result<Option<(&Official, &Referee)>> {
        let Some(referee) = &self.problem.inputs.validator else {
            return Ok(None);
        };
        Ok(Some((
            lazily(&self.validator, || {
                self.build(&referee.source, Role::Validator)
            })?,
            referee,
        )))
    }

    pub(super) fn checker_program(&self) -> Result<Option<(&Official, &Referee)>> {
        let Some(referee) = &self.problem.checking.checker else {
            return Ok(None);
        };
        Ok(Some((
            lazily(&self.checker, || self.build(&referee.source, Role::Checker))?,
            referee,
        )))
    }
}
