//! Borrowed references that disagree. Each was accepted, so none of them is taken to be the wrong one.

use super::checker::Checker;
use super::programs::Jury;
use crate::error::Result;
use crate::run::Ending;
use crate::threads::lock;
use crate::words::problem as say;

/// How a program's output stands to the answers of the borrowed references that differ from the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dispute {
    /// There are no such answers.
    None,
    /// The output is one of them.
    Joined,
    Apart,
}

impl Jury<'_> {
    /// The answers of the other borrowed references that differ from this one. The report is told of each.
    pub(crate) fn dissent(&self, input: &[u8], expected: &[u8]) -> Result<Vec<Vec<u8>>> {
        let mut answers = Vec::new();
        if !self.problem.is_borrowing() {
            return Ok(answers);
        }
        let key = blake3::hash(input);
        if let Some(known) = lock(&self.dissents).get(&key) {
            return Ok(known.clone());
        }
        for other in self.other_references()? {
            let run = self.run(&other.program, other.request(input))?;
            if run.ending == Ending::Clean
                && !Checker::new(self).accepts(input, expected, &run.output)?
            {
                self.aside(say::lenders_disagree(
                    &self.reference_program()?.program.source.name,
                    &other.program.source.name,
                ));
                answers.push(run.output);
            }
        }
        lock(&self.dissents).insert(key, answers.clone());
        Ok(answers)
    }

    pub(crate) fn dispute(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Dispute> {
        let answers = self.dissent(input, expected)?;
        for answer in &answers {
            if Checker::new(self).accepts(input, answer, output)? {
                return Ok(Dispute::Joined);
            }
        }
        Ok(if answers.is_empty() {
            Dispute::None
        } else {
            Dispute::Apart
        })
    }
}
