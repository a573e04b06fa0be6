//! Scoring edits in rounds, so that most are dropped after a few runs.

use std::ops::Range;

use super::building::Trials;
use super::score::Score;
use crate::control::Cutoff;
use crate::diagnose::clock::Clock;
use crate::diagnose::observer::is_right;
use crate::diagnose::samples::Sample;
use crate::error::Result;
use crate::source::instrument::{Runs, Variants};
use crate::source::outline::Dialect;

/// Each round tries the edits that still promise something on these failing and passing samples. The first two take `first` failing ones.
fn rounds(first: usize) -> [(Range<usize>, Range<usize>); 5] {
    [
        (0..1, 0..0),
        (1..first, 0..0),
        (0..0, 0..4),
        (first..10, 4..16),
        (10..usize::MAX, 16..usize::MAX),
    ]
}

/// A score from fewer whole rounds says too little to be kept.
const FEWEST_ROUNDS: usize = 3;

/// A run of more steps takes milliseconds, so that thousands of edits can each be tried on only one input.
const HEAVY_RUN: u64 = 200_000;

impl Trials<'_, '_> {
    /// Enough for a right program on a sample, and little for an endless one.
    pub(super) fn fuel(&self, sample: &Sample) -> u64 {
        let (least, times) = if self.outline.dialect == Dialect::Python {
            (4000, 3)
        } else {
            (40_000, 6)
        };
        least + times * sample.steps()
    }

    /// The scores of those that got through the first three rounds in time.
    pub(super) fn go_through_rounds(
        &self,
        runs: &mut Runs,
        group: &[usize],
        [failing, passing]: &[Vec<&Sample>; 2],
        clock: Clock,
    ) -> Result<Vec<(usize, Score)>> {
        let mut scored = Vec::from_iter(group.iter().map(|&edit| (edit, Score::default())));
        let mut alive: Vec<&mut (usize, Score)> = scored.iter_mut().collect();
        let is_heavy = failing
            .first()
            .is_some_and(|sample| sample.steps() > HEAVY_RUN);
        let rounds = rounds(if is_heavy { 1 } else { 3 });
        for (round, (of_failing, of_passing)) in rounds.into_iter().enumerate() {
            alive.retain(|(_, score)| score.goes_on_to(round));
            let samples = Vec::from_iter(
                part(failing, of_failing)
                    .map(|sample| (true, sample))
                    .chain(part(passing, of_passing).map(|sample| (false, sample))),
            );
            if !self.play_round(runs, &mut alive, &samples, clock)? {
                return Ok(if round < FEWEST_ROUNDS {
                    Vec::new()
                } else {
                    scored
                });
            }
        }
        for (_, score) in alive {
            score.is_complete = true;
        }
        Ok(scored)
    }

    /// Scores each edit on each sample, which comes with whether it was failing. False if the time ran out first.
    fn play_round(
        &self,
        runs: &mut Runs,
        edits: &mut [&mut (usize, Score)],
        samples: &[(bool, &Sample)],
        clock: Clock,
    ) -> Result<bool> {
        let mut asked = Vec::new();
        for &&mut (edit, _) in edits.iter() {
            for (_, sample) in samples {
                if self.may_matter(&self.edits[edit], sample) {
                    let argument = Variants::argument(Some(edit), self.fuel(sample));
                    asked.push((argument, &sample.case.input[..]));
                }
            }
        }
        let outputs = runs.each(asked, Cutoff::when(&|| clock.is_up()))?;
        let mut outputs = (0..outputs.len()).map(|index| outputs.get(index));
        for (edit, score) in edits {
            for &(was_failing, sample) in samples {
                let passes = if self.may_matter(&self.edits[*edit], sample) {
                    let Some(output) = outputs.next() else {
                        return Ok(false);
                    };
                    score.has_crashed |= output.is_none();
                    is_right(self.inquiry.submission.jury, &sample.case, output)?
                } else {
                    score.out_of_reach += usize::from(!was_failing);
                    !was_failing
                };
                score.count(was_failing, passes, sample.is_sure);
            }
        }
        Ok(true)
    }
}

/// As many of the range's samples as there are.
fn part<'s>(samples: &[&'s Sample], range: Range<usize>) -> impl Iterator<Item = &'s Sample> {
    samples.iter().take(range.end).skip(range.start).copied()
}
