//! Which of a problem's references is used: the first that builds here and passes its trials.

use std::time::Duration;

use super::case::Case;
use super::checker::Checker;
use super::official::{MOST_OUTPUT, Official, Role};
use super::programs::{Jury, lazily};
use super::supply::Supply;
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::Style;
use crate::run::{Ending, Limits, Request};
use crate::verdict::Verdict;
use crate::words::problem as say;

impl Jury<'_> {
    /// The first reference that builds here and gives the answers of the samples.
    pub(crate) fn reference_program(&self) -> Result<&Official> {
        lazily(&self.reference, || {
            let mut faults = Vec::new();
            let outvoted = self.outvoted()?;
            for source in self
                .problem
                .references()
                .iter()
                .filter(|it| !outvoted.contains(&it.name))
            {
                let built = self
                    .build(source, Role::Reference)
                    .and_then(|built| self.try_on_samples(built));
                match built.and_then(|built| self.check_that_it_prints(built)) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
                    Err(error) => faults.push(error),
                    Ok(reference) => {
                        for fault in faults {
                            self.note(say::program_left_out(fault.text().first_line()));
                        }
                        if self.problem.is_borrowing() {
                            self.note(say::reference_is_borrowed(&source.name));
                        }
                        return Ok(reference);
                    }
                }
            }
            Err(faults
                .into_iter()
                .next()
                .unwrap_or_else(|| Error::problem(say::no_reference(self.problem.id()))))
        })
    }

    /// Why no reference could be used, if that has been found out.
    pub(crate) fn reference_fault(&self) -> Option<&Error> {
        let fault = self.reference.get()?.as_ref().err();
        fault.filter(|fault| matches!(fault.kind(), ErrorKind::Reference | ErrorKind::Toolchain))
    }

    /// A user's reference that prints nothing would accept any program that prints nothing. An empty
    /// answer may be right for some inputs, so it gets many to print something for.
    fn check_that_it_prints(&self, reference: Official) -> Result<Official> {
        const DRAWS: u64 = 60;
        let problem = self.problem;
        let tests = &problem.inputs.tests;
        let was_tried = problem.as_built_in().is_none()
            && tests
                .iter()
                .any(|test| test.is_sample() && test.answer.is_some());
        if was_tried || !problem.reference_may_be_slow() {
            return Ok(reference);
        }
        let mut supply = Supply::new(self);
        let style = |seed| {
            if seed <= 2 && problem.is_described() {
                Style::Small
            } else {
                Style::Mixed
            }
        };
        let draws = if problem.can_draw() { DRAWS } else { 0 };
        let drawn = (1..=draws).map(|seed| Ok(supply.for_seed(seed, style(seed))?.input));
        let mut silent = false;
        for input in drawn.chain(tests.iter().map(|test| self.fixed_input(test))) {
            let limits = Limits {
                time: Duration::from_secs(1),
                ..reference.limits
            };
            let execution = self.run(
                &reference.program,
                Request::new(&input?, limits, MOST_OUTPUT),
            )?;
            silent = execution.ending == Ending::Clean && execution.output.trim_ascii().is_empty();
            if !silent {
                break;
            }
        }
        if silent {
            Err(Role::Reference.error(say::reference_is_silent(&reference.program.source.name)))
        } else {
            Ok(reference)
        }
    }

    /// An accepted program may count on something that this machine lacks, and there may be no sample to show it.
    fn check_that_it_runs(&self, reference: &Official) -> Result<()> {
        /// Some of a draft's inputs may be forbidden ones.
        const DRAFTED_TRIES: u64 = 8;
        let is_drafted = self.problem.is_drafted();
        if is_drafted && self.problem.has_sample() {
            return Ok(());
        }
        let mut fault = None;
        for seed in 1..=if is_drafted { DRAFTED_TRIES } else { 1 } {
            let Ok(Case { input, .. }) = Supply::new(self).for_seed(seed, Style::Mixed) else {
                return Ok(());
            };
            let execution = self.run(&reference.program, reference.request(&input))?;
            if !matches!(execution.ending, Ending::Crashed(_)) {
                return Ok(());
            }
            fault.get_or_insert_with(|| reference.failure_on(&execution, &input));
        }
        match fault {
            Some(fault) if is_drafted => Err(Role::Reference.error(
                crate::words::describe::crashes_on_every_draft(DRAFTED_TRIES, fault.text()),
            )),
            fault => fault.map_or(Ok(()), Err),
        }
    }

    pub(super) fn try_on_samples(&self, reference: Official) -> Result<Official> {
        // A user's reference for a built-in problem is taken at its word.
        if self.problem.as_built_in().is_some() {
            return Ok(reference);
        }
        if self.problem.is_borrowing() {
            self.check_that_it_runs(&reference)?;
        }
        for test in self
            .problem
            .inputs
            .tests
            .iter()
            .filter(|test| test.is_sample())
        {
            let Some(answer) = test.stored_answer()? else {
                continue;
            };
            let input = self.fixed_input(test)?;
            let execution = self.run(&reference.program, reference.request(&input))?;
            if execution.ending != Ending::Clean {
                return Err(reference.failure(&execution, say::on_test(&test.name)));
            }
            let judgement = Checker::new(self).check(&input, &answer, &execution.output)?;
            if judgement.verdict == Verdict::WrongAnswer {
                let name = &reference.program.source.name;
                let reason = judgement.reason.unwrap_or_default();
                return Err(
                    Role::Reference.error(say::reference_fails_sample(name, &test.name, reason))
                );
            }
        }
        Ok(reference)
    }

    /// Builds all of the problem's programs side by side.
    pub(crate) fn assemble(&self) -> Result<()> {
        if self.problem.programs().next().is_none() {
            return Ok(());
        }
        std::thread::scope(|scope| {
            scope.spawn(|| self.generator_programs().is_ok());
            scope.spawn(|| {
                self.screener().is_ok_and(|it| it.is_some()) || self.validator_program().is_ok()
            });
            scope.spawn(|| self.reader().is_ok());
            scope.spawn(|| self.checker_program().is_ok());
            if self.problem.references().is_empty() {
                Ok(())
            } else {
                self.reference_program().map(drop)
            }
        })?;
        self.generator_programs()?;
        if self.screener()?.is_none() {
            self.validator_program()?;
        }
        self.checker_program().map(drop)
    }
}
