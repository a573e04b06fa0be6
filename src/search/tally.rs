//! Counting the batches of a sweep, which end in any order.
//!
//! Only an unbroken run of them from the start is counted, so that the counts do not depend on how
//! many threads there are.

use std::collections::BTreeMap;

use super::batch::Batch;
use super::worker::{BatchEnd, Examined};
use crate::inputs::Enumerator;
use crate::judge::Outcome;

#[derive(Default)]
pub(super) struct Tally {
    /// Every place before this has been counted, and has passed.
    pub frontier: u64,
    pub runs: u64,
    pub enumerated: u64,
    /// Whether an enumerated input was passed over before the frontier.
    gaps: bool,
    /// Whether the batch at the frontier has ended without passing, so that it moves no more.
    stuck: bool,
    /// Batches past the frontier, by their first place, each with the place after it.
    ahead: BTreeMap<u64, (u64, Examined)>,
    /// By their batch's first place, each with the enumerator as it was just after that input.
    failures: BTreeMap<u64, (Box<Outcome>, Option<Enumerator>)>,
}

impl Tally {
    pub(super) fn add(&mut self, batch: &Batch, mut examined: Examined) {
        examined.end = match examined.end {
            BatchEnd::Failed(slot, outcome) => {
                self.failures
                    .insert(batch.places.start, (outcome, batch.enumerator_after(slot)));
                BatchEnd::Unfinished
            }
            end => end,
        };
        self.ahead
            .insert(batch.places.start, (batch.places.end, examined));
        while !self.stuck
            && let Some((end, examined)) = self.ahead.remove(&self.frontier)
        {
            self.runs += examined.runs;
            if !self.gaps {
                self.enumerated += examined.enumerated;
            }
            self.gaps |= examined.gaps;
            match examined.end {
                BatchEnd::Passed => self.frontier = end,
                _ => self.stuck = true,
            }
        }
    }

    /// Whether every batch has passed, with no enumerated input left out.
    pub(super) fn is_unbroken(&self) -> bool {
        !self.gaps && !self.stuck && self.ahead.is_empty()
    }

    /// The failure at the lowest place; and the enumerator after it, if all before it have passed.
    pub(super) fn first_failure(&mut self) -> Option<(Box<Outcome>, Option<Enumerator>)> {
        let (place, (outcome, enumerator)) = self.failures.pop_first()?;
        let all_before_passed = self.frontier == place && !self.gaps;
        Some((outcome, if all_before_passed { enumerator } else { None }))
    }
}
