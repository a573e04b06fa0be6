//! The inputs of a problem's fixed tests.

use super::official::Role;
use super::programs::Jury;
use super::spacing::{ended, tidied};
use super::validator::Validator;
use crate::error::{ErrorKind, Result};
use crate::problem::FixedTest;
use crate::run::Ending;
use crate::words::problem as say;

impl Jury<'_> {
    /// A fixed test's input in its exact form, if it is fit to judge by.
    ///
    /// An official sample is, whatever the validator says. A collection's other tests are passed
    /// over when they are invalid; in the user's own folder that is an error, as they can mend it.
    pub(crate) fn fixed_test(&self, test: &FixedTest) -> Result<Option<Vec<u8>>> {
        let input = self.fixed_input(test)?;
        let described = self.problem.inputs.spec.is_some();
        if !described && test.is_sample() && test.answer.is_some() {
            return Ok(Some(input));
        }
        match Validator::new(self).admit_stored(input) {
            Err(error) if error.kind() == ErrorKind::Input && described => {
                Err(error.within(&test.input.name))
            }
            Err(error) if error.kind() == ErrorKind::Input => Ok(None),
            admitted => admitted.map(Some),
        }
    }

    /// A fixed test's input as it is stored or printed, with its line ends made plain.
    pub(crate) fn fixed_input(&self, test: &FixedTest) -> Result<Vec<u8>> {
        if !test.printed {
            return Ok(ended(test.input.text()?.replace('\r', "").into_bytes()));
        }
        let printer = self.build(&test.input, Role::Generator)?;
        let execution = self.cold.run(&printer.program, printer.request(&[]))?;
        match execution.ending {
            Ending::Clean => Ok(ended(execution.output)),
            _ => Err(printer.failure(&execution, say::on_test(&test.name))),
        }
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
