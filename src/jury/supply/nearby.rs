//! Small valid inputs with their answers: the problem's own, new ones, and ones like a failing one.

use std::collections::HashSet;
use std::time::Duration;

use super::sources::Supply;
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::inputs::neighbours;
use crate::jury::case::{Case, InputOrigin};
use crate::jury::reference::{Reference, Unfit};
use crate::run::{Outputs, Texts};
use crate::spec::Random;

const LONGEST_STORED: usize = 1 << 16;
const LONGEST_MADE: usize = 1 << 12;
const BATCH: usize = 128;
/// An input that takes the reference longer is too slow to try thousands of edits on.
const PATIENCE: Duration = Duration::from_millis(300);

/// Which small inputs are asked for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted<'a> {
    /// How many steps of the enumerator, from the smallest input up.
    pub enumerated: usize,
    /// Inputs to change a little, and in how many ways each.
    pub near: &'a [&'a [u8]],
    pub neighbours: usize,
    /// Rounds of about a hundred drawn inputs each, whose lengths grow with the round's number.
    pub rounds: &'a [u32],
}

impl Supply<'_> {
    /// The short stored tests that have an answer or get one soon, whether they pass or not.
    pub(crate) fn short_stored_tests(&mut self, cutoff: Cutoff) -> Result<Vec<Case>> {
        let problem = self.jury.problem;
        let mut stored = Vec::new();
        for test in problem.inputs.tests.iter().filter(|test| !test.printed) {
            stored.extend(self.stored(test)?);
        }
        stored.retain(|case| case.input.len() <= LONGEST_STORED);
        let (mut cases, unanswered): (Vec<_>, Vec<_>) =
            stored.into_iter().partition(|case| case.expected.is_some());
        if problem.has_reference() {
            cases.extend(self.answered_soon(unanswered, cutoff)?);
        }
        Ok(cases)
    }

    /// Valid inputs with their answers, in no order. None of them is in `seen`, to which they are added.
    pub(crate) fn small_inputs(
        &mut self,
        wanted: Wanted,
        seen: &mut HashSet<Vec<u8>>,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Vec<Case>> {
        let problem = self.jury.problem;
        if !problem.has_reference() {
            return Ok(Vec::new());
        }
        let mut made = self.next_enumerated(&mut self.enumerator(), wanted.enumerated);
        for input in wanted
            .near
            .iter()
            .filter(|input| problem.can_validate() && input.len() <= LONGEST_MADE)
        {
            let edited = neighbours(input, wanted.neighbours, random).into_iter();
            // A description takes any layout of lines, and a program does not.
            let edited =
                edited.filter(|input| problem.description().is_none_or(|spec| spec.gives(input)));
            made.extend(edited.map(|input| Case::new(input, InputOrigin::Edited)));
        }
        for round in wanted.rounds {
            made.extend(self.drawn_for(*round, random, cutoff)?);
        }
        made.retain(|case| case.input.len() <= LONGEST_MADE && seen.insert(case.input.clone()));
        random.shuffle(&mut made);
        let mut cases = Vec::new();
        // In batches, so that a slow validator leaves the reference some of the time.
        while !made.is_empty() && !cutoff.reached() {
            let batch = made.split_off(made.len().saturating_sub(BATCH));
            let valid = self.those_valid(batch, cutoff)?;
            cases.extend(self.answered_soon(valid, cutoff)?);
        }
        made.iter()
            .for_each(|untried| _ = seen.remove(&untried.input));
        Ok(cases)
    }

    pub(super) fn those_valid(
        &mut self,
        mut cases: Vec<Case>,
        cutoff: Cutoff,
    ) -> Result<Vec<Case>> {
        cases.retain(|case| self.fits(&case.input));
        let mut valid = self
            .each_passes_validator(&texts(&cases), cutoff)?
            .into_iter();
        cases.retain(|_| valid.next() == Some(true));
        Ok(cases)
    }

    /// Those that the reference answers in good time.
    pub(super) fn answered_soon(&mut self, cases: Vec<Case>, cutoff: Cutoff) -> Result<Vec<Case>> {
        let start = || Reference::new(self.jury).with_patience(Some(PATIENCE));
        let reference = self.hasty_reference.get_or_insert_with(start);
        let inputs = texts(&cases);
        let mut answers = Outputs::default();
        while answers.len() < inputs.len() && !cutoff.reached() {
            match reference.answer_more(&inputs, &mut answers, cutoff) {
                Err(error) if error.kind() == ErrorKind::Reference => {
                    self.jury.note_unfit(Unfit::Crash);
                    answers.push(None);
                }
                answered => answered?,
            }
        }
        let answered = (0..answers.len())
            .zip(cases)
            .map(|(index, case)| case.answered(answers.get(index).map(<[u8]>::to_vec)));
        Ok(answered.filter(|case| case.expected.is_some()).collect())
    }
}

fn texts(cases: &[Case]) -> Texts {
    let mut texts = Texts::default();
    for case in cases {
        texts.push(&case.input);
    }
    texts
}
