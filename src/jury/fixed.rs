//! The inputs of a problem's fixed tests.

use super::official::Role;
use super::programs::{Jury, lazily};
use super::spacing::{ended, tidied};
use super::validator::Validator;
use crate::error::{ErrorKind, Result};
use crate::problem::{Compare, FixedTest, Origin, plain_lines};
use crate::run::Ending;
use crate::words::problem as say;

impl Jury<'_> {
    /// A fixed test's input in its exact form, if it is fit to judge by.
    ///
    /// An official sample is, whatever the validator says. So is one that the user stored with its
    /// answer, with a note. Any other that the validator rejects is left out, with a note. One that
    /// does not fit the problem's description is an error, as the user can mend either.
    pub(crate) fn fixed_test(&self, test: &FixedTest) -> Result<Option<Vec<u8>>> {
        let is_collections = matches!(self.problem.origin, Origin::Collection);
        let input = match self.fixed_input(test) {
            Err(error)
                if is_collections && test.printed && error.kind() != ErrorKind::Interrupted =>
            {
                self.note(say::test_left_out(&test.name, error.text().first_line()));
                return Ok(None);
            }
            input => input?,
        };
        let described = self.problem.is_described();
        let is_official = test.is_sample() && test.answer.is_some();
        if !described && is_official {
            return Ok(Some(input));
        }
        let is_a_judges = (is_collections || self.problem.is_drafted())
            && self.problem.checking.function.is_none();
        let fault = match Validator::new(self).admit_stored(input.clone()) {
            Err(error) if error.kind() == ErrorKind::Input => error,
            // A description tidies blanks, and a judge's own sample may mean each of them.
            Ok(_) if is_official && is_a_judges => return Ok(Some(input)),
            admitted => return admitted.map(Some),
        };
        if described {
            Err(fault.within(&test.input.name))
        } else if test.answer.is_some() && !is_collections {
            self.note(say::test_kept_anyway(&test.name, fault.text()));
            Ok(Some(input))
        } else {
            self.note(say::test_left_out(&test.name, fault.text()));
            Ok(None)
        }
    }

    /// A fixed test's input as it is stored or printed, with its line ends made plain.
    pub(crate) fn fixed_input(&self, test: &FixedTest) -> Result<Vec<u8>> {
        if !test.printed {
            return Ok(ended(plain_lines(&test.input)?));
        }
        let printer = self.build(&test.input, Role::Generator)?;
        let execution = self.run(&printer.program, printer.request(&[]))?;
        match execution.ending {
            Ending::Clean => Ok(ended(execution.output)),
            _ => Err(printer.failure(&execution, say::on_test(&test.name))),
        }
    }

    /// The rule of each fixed test that has its own, with a hash of its input.
    pub(super) fn own_comparisons(&self) -> Result<&Vec<(blake3::Hash, Compare)>> {
        lazily(&self.own_comparisons, || {
            let mut all = Vec::new();
            for (name, compare) in &self.problem.checking.compare_by_test {
                if let Some(test) = self
                    .problem
                    .inputs
                    .tests
                    .iter()
                    .find(|test| test.name == *name)
                {
                    all.push((blake3::hash(&tidied(&self.fixed_input(test)?)), *compare));
                }
            }
            Ok(all)
        })
    }

    /// The answer of the stored test that has this input.
    pub(crate) fn stored_answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let wanted = tidied(input);
        for test in self
            .problem
            .inputs
            .tests
            .iter()
            .filter(|test| !test.printed)
        {
            if tidied(&self.fixed_input(test)?) == wanted {
                return test.stored_answer();
            }
        }
        Ok(None)
    }
}
