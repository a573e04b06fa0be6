//! Small valid inputs with their answers: the problem's own, new ones, and ones like a failing one.

use std::collections::HashSet;
use std::time::Duration;

use super::sources::Supply;
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::inputs::{Style, neighbours};
use crate::jury::case::{Case, InputOrigin};
use crate::jury::reference::Reference;
use crate::run::{Outputs, Texts};
use crate::spec::Random;

const LONGEST_STORED: usize = 1 << 16;
const LONGEST_MADE: usize = 1 << 12;
const DRAWS: u32 = 240;
const ENUMERATOR_STEPS: usize = 60;
/// The greatest size in an input from the validator.
const SMALL_SIZE: i128 = 9;
/// An input that takes the reference longer is too slow to try thousands of edits on.
const PATIENCE: Duration = Duration::from_millis(300);

impl Supply<'_> {
    /// Each has an answer, and none is the failing one. Stored tests come first.
    pub(crate) fn small_inputs_round(
        &mut self,
        failing: &[u8],
        seed: u64,
        cutoff: Cutoff,
    ) -> Result<Vec<Case>> {
        let problem = self.jury.problem;
        let mut seen = HashSet::from([failing.to_vec()]);
        let mut stored = Vec::new();
        for test in problem.inputs.tests.iter().filter(|test| !test.printed) {
            stored.extend(self.stored(test)?);
        }
        stored.retain(|case| case.input.len() <= LONGEST_STORED && seen.insert(case.input.clone()));
        let (mut cases, mut unanswered): (Vec<_>, Vec<_>) =
            stored.into_iter().partition(|case| case.expected.is_some());
        if !problem.has_reference() {
            return Ok(cases);
        }

        let mut random = Random::new(seed);
        let mut made = Vec::new();
        if problem.can_validate() && failing.len() <= LONGEST_MADE {
            let edited = neighbours(failing, &mut random);
            made.extend(
                edited
                    .into_iter()
                    .map(|input| Case::new(input, InputOrigin::Edited)),
            );
        }
        made.extend(self.small_draws(&mut random, cutoff)?);
        made.retain(|case| case.input.len() <= LONGEST_MADE && seen.insert(case.input.clone()));
        random.shuffle(&mut made);
        unanswered.extend(self.those_valid(made, cutoff)?);
        cases.extend(self.answered_soon(unanswered, cutoff)?);
        Ok(cases)
    }

    /// They are not yet validated.
    fn small_draws(&mut self, random: &mut Random, cutoff: Cutoff) -> Result<Vec<Case>> {
        let jury = self.jury;
        let mut cases = self.next_enumerated(&mut self.enumerator(), ENUMERATOR_STEPS);
        if jury.problem.is_described() {
            for number in 0..DRAWS {
                // Lengths grow steadily, while values go round from tiny to a few hundred.
                let style = Style::Within {
                    length: 2 + number / 16,
                    bits: 2 + number % 7 + number / 60,
                };
                let mut text = Vec::new();
                if jury
                    .problem
                    .attempt(random, style, &mut text, jury.cancel())
                {
                    cases.push(Case::new(text, InputOrigin::Description));
                }
            }
        } else if jury.problem.can_draw() {
            let seeds: Vec<u64> = (0..DRAWS).map(|_| random.seed()).collect();
            cases.extend(self.generated_cases(&seeds, cutoff)?);
        } else {
            for _ in 0..DRAWS {
                if cutoff.reached() {
                    break;
                }
                cases.extend(self.by_any_recipe(SMALL_SIZE, random)?);
            }
        }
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
                Err(error) if error.kind() == ErrorKind::Reference => answers.push(None),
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
