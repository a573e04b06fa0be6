//! Borrowed references that disagree. Each was accepted, so none of them is taken to be the wrong one.

use super::checker::Checker;
use super::programs::Jury;
use crate::error::Result;
use crate::run::Ending;
use crate::words::problem as say;

impl Jury<'_> {
    /// The answers of the other borrowed references that differ from this one. The report is told of each.
    pub(crate) fn dissent(&self, input: &[u8], expected: &[u8]) -> Result<Vec<Vec<u8>>> {
        let mut answers = Vec::new();
        if !self.problem.is_borrowing() {
            return Ok(answers);
        }
        for other in self.other_references()? {
            let run = self.cold.run(&other.program, other.request(input))?;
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
        Ok(answers)
    }

    /// Whether an output is one of those answers. None if there are none.
    pub(crate) fn sides_with_dissent(
        &self,
        input: &[u8],
        expected: &[u8],
        output: &[u8],
    ) -> Result<Option<bool>> {
        let agreements = self
            .dissent(input, expected)?
            .into_iter()
            .map(|answer| Checker::new(self).accepts(input, &answer, output));
        Ok(agreements.collect::<Result<Vec<bool>>>()?.into_iter().max())
    }
}
