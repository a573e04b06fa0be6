//! Borrowed references that disagree. Each was accepted, so one is taken to be wrong only if others outvote it.

use std::collections::HashSet;

use super::case::Case;
use super::checker::Checker;
use super::programs::{Jury, lazily};
use super::supply::Supply;
use crate::error::Result;
use crate::inputs::Style;
use crate::problem::{Judged, author_of};
use crate::run::{Ending, Execution};
use crate::threads::{lock, side_by_side};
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

/// The small inputs on which the references vote.
const BALLOTS: u64 = 12;

impl Jury<'_> {
    /// The names of the borrowed references whose answer to some small input differs from that of most others.
    ///
    /// There is no vote where a problem may have several right answers, or its inputs may be invalid.
    pub(super) fn outvoted(&self) -> Result<&[String]> {
        let problem = self.problem;
        let has_one_answer = match problem.checking.judged {
            Judged::Unstated(latitude) => problem.checking.function.is_some() && !latitude.anything,
            judged => judged == Judged::ByOutput,
        };
        if !problem.is_borrowing()
            || problem.references().len() < 3
            || !has_one_answer
            || problem.is_in_doubt()
        {
            return Ok(&[]);
        }
        let outvoted = lazily(&self.outvoted, || {
            let voters = self.fit_to_testify(problem.references().iter())?;
            let mut outvoted = Vec::new();
            // A validator's own inputs would need a reference to be made.
            let ballots = if problem.can_draw() { BALLOTS } else { 0 };
            for case in
                (1..=ballots).map_while(|seed| Supply::new(self).for_seed(seed, Style::Small).ok())
            {
                let runs = side_by_side(&voters, |voter| {
                    self.run(&voter.program, voter.request(&case.input))
                })
                .into_iter()
                .collect::<Result<Vec<_>>>()?;
                let agree = |a: &Execution, b: &Execution| {
                    a.ending == Ending::Clean
                        && b.ending == Ending::Clean
                        && matches!(
                            Checker::new(self).accepts(&case.input, &a.output, &b.output),
                            Ok(true)
                        )
                };
                let Some(winner) = runs.iter().find(|run| {
                    2 * runs.iter().filter(|other| agree(run, other)).count() > runs.len()
                }) else {
                    continue;
                };
                for (voter, _) in voters
                    .iter()
                    .zip(&runs)
                    .filter(|(_, run)| run.ending == Ending::Clean && !agree(winner, run))
                {
                    outvoted.push(voter.program.source.name.clone());
                }
            }
            outvoted.sort();
            outvoted.dedup();
            // If each loses somewhere, nobody is left to trust more.
            if outvoted.len() == voters.len() {
                outvoted.clear();
            }
            outvoted
                .iter()
                .for_each(|name| self.note(say::lender_is_outvoted(name)));
            Ok(outvoted)
        });
        outvoted.map(Vec::as_slice)
    }

    /// How many authors have an accepted program that gives the case its answer.
    pub(super) fn authors_who_agree(&self, case: &Case) -> Result<usize> {
        if !self.problem.is_borrowing() {
            return Ok(0);
        }
        let Some(expected) = &case.expected else {
            return Ok(0);
        };
        let mut authors = HashSet::from([author_of(&self.reference_program()?.program.source)]);
        for other in self.other_references()? {
            let (run, _) = self.run_witness(other, &case.input)?;
            if run.ending == Ending::Clean
                && Checker::new(self).accepts(&case.input, expected, &run.output)?
            {
                authors.insert(author_of(&other.program.source));
            }
        }
        Ok(authors.len())
    }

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
