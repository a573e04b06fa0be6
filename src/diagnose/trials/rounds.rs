//! Scoring edits in rounds, so that most are dropped after a few runs.

use std::ops::Range;

use super::Trials;
use crate::control::Cutoff;
use crate::diagnose::inquiry::Clock;
use crate::diagnose::samples::{Sample, is_right};
use crate::error::Result;
use crate::instrument::{Runs, Variants};
use crate::outline::Dialect;

/// Each round tries the edits that still promise something on these failing and passing samples.
const ROUNDS: [(Range<usize>, Range<usize>); 4] = [
    (0..3, 0..0),
    (0..0, 0..4),
    (3..10, 4..16),
    (10..usize::MAX, 16..usize::MAX),
];

/// What one edit did.
#[derive(Clone, Default)]
pub(in crate::diagnose) struct Score {
    /// The failing samples that it was tried on.
    pub failing: usize,
    /// How many of those it mended.
    pub mended: usize,
    /// The passing samples that it was tried on.
    pub passing: usize,
    pub broken: usize,
    /// Whether it has failed on an input that is surely valid.
    pub is_refuted: bool,
    /// Whether it has been through all the rounds.
    pub is_complete: bool,
}

impl Score {
    pub(in crate::diagnose) fn mended_share(&self) -> f64 {
        self.mended as f64 / self.failing.max(1) as f64
    }

    pub(in crate::diagnose) fn kept_share(&self) -> f64 {
        1.0 - self.broken as f64 / self.passing.max(1) as f64
    }

    fn goes_on_to(&self, round: usize) -> bool {
        match round {
            0 => true,
            1 => self.mended != 0,
            2 => self.mended != 0 && self.broken <= 2,
            _ => self.mended_share() >= 0.3 && self.kept_share() >= 0.9,
        }
    }
}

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

    /// The scores of those that got through the first two rounds in time.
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
        for (round, (failing, passing)) in ROUNDS.into_iter().enumerate() {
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
            let (outputs, mut next) = (runs.each(asked, Cutoff::when(&is_late))?, 0);
            for (at, (was_failing, sample)) in pairs() {
                let passes = match is_run(at, sample) {
                    false => !was_failing,
                    true if next == outputs.len() => {
                        return Ok(group
                            .iter()
                            .copied()
                            .zip(scores)
                            .filter(|_| round > 1)
                            .collect());
                    }
                    true => {
                        next += 1;
                        is_right(
                            self.inquiry.submission.jury,
                            &sample.case,
                            outputs.get(next - 1),
                        )?
                    }
                };
                let score = &mut scores[at];
                score.is_refuted |= !passes && sample.is_sure;
                if was_failing {
                    score.failing += 1;
                    score.mended += usize::from(passes);
                } else {
                    score.passing += 1;
                    score.broken += usize::from(!passes);
                }
            }
        }
        alive
            .into_iter()
            .for_each(|at| scores[at].is_complete = true);
        Ok(group.iter().copied().zip(scores).collect())
    }
}
