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
        kinds: &[Vec<&Sample>; 2],
        clock: Clock,
    ) -> Result<Vec<(usize, Score)>> {
        let mut scores = vec![Score::default(); group.len()];
        let mut alive: Vec<usize> = (0..group.len()).collect();
        let is_late = || clock.is_up();
        let is_heavy = kinds[0]
            .first()
            .is_some_and(|sample| sample.steps() > HEAVY_RUN);
        for (round, (failing, passing)) in
            rounds(if is_heavy { 1 } else { 3 }).into_iter().enumerate()
        {
            alive.retain(|&at| scores[at].goes_on_to(round));
            let part = |kind: usize, range: Range<usize>| {
                kinds[kind]
                    .iter()
                    .take(range.end)
                    .skip(range.start)
                    .map(move |&sample| (kind == 0, sample))
            };
            let samples: Vec<_> = part(0, failing).chain(part(1, passing)).collect();
            let pairs = || {
                alive
                    .iter()
                    .flat_map(|&at| samples.iter().map(move |&sample| (at, sample)))
            };
            let is_run =
                |at: usize, sample: &Sample| self.may_matter(&self.edits[group[at]], sample);
            let asked =
                pairs()
                    .filter(|&(at, (_, sample))| is_run(at, sample))
                    .map(|(at, (_, sample))| {
                        (
                            Variants::argument(Some(group[at]), self.fuel(sample)),
                            &sample.case.input[..],
                        )
                    });
            let outputs = runs.each(asked, Cutoff::when(&is_late))?;
            let mut next = 0;
            for (at, (was_failing, sample)) in pairs() {
                let passes = match is_run(at, sample) {
                    false => {
                        scores[at].out_of_reach += usize::from(!was_failing);
                        !was_failing
                    }
                    true if next == outputs.len() => {
                        let scored = group.iter().copied().zip(scores);
                        return Ok(if round > 2 {
                            scored.collect()
                        } else {
                            Vec::new()
                        });
                    }
                    true => {
                        next += 1;
                        scores[at].has_crashed |= outputs.get(next - 1).is_none();
                        is_right(
                            self.inquiry.submission.jury,
                            &sample.case,
                            outputs.get(next - 1),
                        )?
                    }
                };
                scores[at].count(was_failing, passes, sample.is_sure);
            }
        }
        alive
            .into_iter()
            .for_each(|at| scores[at].is_complete = true);
        Ok(group.iter().copied().zip(scores).collect())
    }
}
