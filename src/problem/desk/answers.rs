//! Right answers, from native code or the reference.

use std::io::Write;

use super::{Desk, on_input, tidied};
use crate::problem::Native;
use crate::problem::jury::MOST_OUTPUT;
use crate::run::process::Watch;
use crate::run::{Answers, Ending, Texts};
use crate::words::{Error, ErrorKind, Result, problem as say};

/// A buffer that refuses to grow past the most that an answer may be.
struct Bounded<'a>(&'a mut Vec<u8>);

impl Write for Bounded<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_OUTPUT { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl<'a> Desk<'a> {
    fn natively(&mut self, native: &dyn Native, input: &[u8]) -> Result<()> {
        let spec = self.problem.solve_spec.as_ref();
        self.problem.read(spec, input, &mut self.numbers).map_err(|fault| fault.locate(input))?;
        self.scratch.clear();
        let solved = native.solve(native.methods()[0].name, &self.numbers, &mut Bounded(&mut self.scratch));
        solved.map_err(|_| Error::new(ErrorKind::Input, say::answer_too_long(MOST_OUTPUT >> 20)))
    }

    pub(super) fn native_reference(&self) -> Option<&'static dyn Native> {
        self.problem.native.filter(|_| self.problem.references.is_empty())
    }

    /// The right answer; or the error, if the reference is too slow for this input.
    fn try_answer(&mut self, input: &[u8]) -> Result<Result<Vec<u8>>> {
        if let Some(native) = self.native_reference() {
            return self.natively(native, input).map(|()| Ok(std::mem::take(&mut self.scratch)));
        }
        let reference = self.jury.reference()?;
        let execution = self.run(reference, input, &[])?;
        match execution.ending {
            Ending::Clean => Ok(Ok(execution.output)),
            Ending::Crashed(_) => Err(reference.failure(&execution, on_input(input))),
            _ => Ok(Err(reference.failure(&execution, on_input(input)))),
        }
    }

    /// The right answer, unless the reference is too slow for this input.
    pub(crate) fn answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        self.try_answer(input).map(Result::ok)
    }

    /// For a problem with no reference, the answer of the stored test that has this input.
    pub(crate) fn stated_answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let problem = self.problem;
        for test in problem.tests.iter().filter(|test| !problem.has_reference() && !test.printed) {
            if tidied(&self.fixed_input(test)?) == tidied(input) {
                return test.answer.as_ref().map(|answer| answer.text()).transpose();
            }
        }
        Ok(None)
    }

    pub(crate) fn required_answer(&mut self, input: &[u8]) -> Result<Vec<u8>> {
        self.try_answer(input)?
    }

    /// Appends the answers to some more of the inputs. It stops after one that is too slow, which has none.
    pub(crate) fn answer_more(&mut self, inputs: &Texts, answers: &mut Answers, watch: Watch) -> Result<()> {
        if let Some(native) = self.native_reference() {
            let before = answers.bytes();
            while answers.len() < inputs.len() && answers.bytes() - before < 1 << 20 {
                self.natively(native, inputs.get(answers.len()))?;
                answers.push(Some(&self.scratch));
            }
            return Ok(());
        }
        let (reference, first, started) = (self.jury.reference()?, answers.len(), std::time::Instant::now());
        self.advance(reference, inputs, answers, watch)?;
        if let Some(index) = (first..answers.len()).find(|&index| answers.get(index).is_none()) {
            let hung = reference.warm.is_some()
                && index + 1 == answers.len()
                && self.patience.is_some_and(|most| started.elapsed() > most);
            answers.truncate(index);
            let answer = if hung { None } else { self.answer(inputs.get(index))? };
            answers.push(answer.as_deref());
        }
        Ok(())
    }
}
