//! Running the program on many small inputs, to see which it passes and what it prints.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::inquiry::Inquiry;
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::jury::{Case, Checker, InputOrigin, Jury, Supply, Wanted};
use crate::run::{Ending, Limits};
use crate::source::instrument::Runs;
use crate::spec::{Random, Size};

/// A run of a small input is given up after this long.
pub(super) const PATIENCE: Duration = Duration::from_millis(400);
/// A program that is known to hang on a small input would otherwise take all the time.
const PATIENCE_WITH_HANGS: Duration = Duration::from_millis(100);
/// So many inputs run between two looks at the clock.
const BATCH: usize = 16;

pub(super) struct Observation {
    pub case: Case,
    /// None if the program did not end cleanly.
    pub output: Option<Vec<u8>>,
    pub passes: bool,
}

impl Observation {
    /// Whether its input was made without a look at another.
    pub(super) fn is_independent(&self) -> bool {
        self.case.origin != InputOrigin::Edited
    }
}

/// Whether an output is right. A checker may choke on what an edited program prints.
pub(super) fn is_right(jury: &Jury, case: &Case, output: Option<&[u8]>) -> Result<bool> {
    let (Some(expected), Some(output)) = (&case.expected, output) else {
        return Ok(output.is_some());
    };
    match Checker::new(jury).accepts(&case.input, expected, output) {
        Err(error) if error.kind() == ErrorKind::Checker => Ok(false),
        accepts => accepts,
    }
}

pub(super) struct Observer<'a> {
    inquiry: &'a Inquiry<'a>,
    supply: Supply<'a>,
    random: Random,
    /// Every input so far, so that a new one is really new.
    seen: HashSet<Vec<u8>>,
    runs: Option<Runs>,
    patience: Duration,
    /// Inputs whose numbers add up to this are passed over, as the program was slow on one.
    too_large: u128,
}

impl<'a> Observer<'a> {
    pub(super) fn new(inquiry: &'a Inquiry<'a>) -> Self {
        let submission = inquiry.submission;
        let patience = if inquiry.hangs() {
            PATIENCE_WITH_HANGS
        } else {
            PATIENCE
        };
        let limits = Limits {
            time: patience,
            ..submission.limits
        };
        Observer {
            inquiry,
            supply: Supply::new(submission.jury),
            random: Random::new(inquiry.seed),
            seen: HashSet::from([inquiry.failure.case.input.clone()]),
            runs: submission
                .warm
                .as_ref()
                .map(|warm| Runs::new(warm, limits, submission.jury.cancel()).without_argument()),
            patience,
            too_large: u128::MAX,
        }
    }

    pub(super) fn on_stored_tests(&mut self, clock: Clock) -> Result<Vec<Observation>> {
        let mut cases = self
            .supply
            .short_stored_tests(Cutoff::when(&|| clock.is_up()))?;
        cases.retain(|case| self.seen.insert(case.input.clone()));
        self.observe(cases, clock)
    }

    /// Half of the time goes to making them.
    pub(super) fn on_new_inputs(
        &mut self,
        wanted: Wanted,
        clock: Clock,
    ) -> Result<Vec<Observation>> {
        let making = clock.share(50);
        let cases = self.supply.small_inputs(
            wanted,
            &mut self.seen,
            &mut self.random,
            Cutoff::when(&|| making.is_up()),
        )?;
        self.observe(cases, Clock::start(clock.left().max(making.length())))
    }

    /// A run that may only have been slow shows nothing, and is left out.
    pub(super) fn observe(
        &mut self,
        mut cases: Vec<Case>,
        clock: Clock,
    ) -> Result<Vec<Observation>> {
        let jury = self.inquiry.submission.jury;
        let mut observations = Vec::new();
        // If the time ends early, the smallest inputs, which are often the only ones that differ, have been seen.
        let mut lengths = Vec::from_iter(cases.iter().map(|case| Size::of_text(&case.input)));
        lengths.sort_unstable();
        cases.sort_by_cached_key(|case| {
            lengths
                .get(BATCH)
                .is_some_and(|&small| Size::of_text(&case.input) >= small)
        });
        while !cases.is_empty() && !clock.is_up() {
            let mut batch: Vec<Case> = cases.drain(..BATCH.min(cases.len())).collect();
            batch.retain(|case| Size::of_text(&case.input).sum < self.too_large);
            let (outputs, was_slow) = self.timed(&batch, clock)?;
            for (case, output) in batch.into_iter().zip(outputs) {
                if output.is_none() && was_slow && self.timed(std::slice::from_ref(&case), clock)?.1
                {
                    self.too_large = self.too_large.min(Size::of_text(&case.input).sum);
                    continue;
                }
                let passes = is_right(jury, &case, output.as_deref())?;
                observations.push(Observation {
                    case,
                    output,
                    passes,
                });
            }
        }
        Ok(observations)
    }

    /// The outputs, and whether a run among them may have been stopped for being slow.
    fn timed(&mut self, batch: &[Case], clock: Clock) -> Result<(Vec<Option<Vec<u8>>>, bool)> {
        let started = Instant::now();
        let outputs = self.run(batch, clock)?;
        let was_slow = started.elapsed() >= self.patience || outputs.len() < batch.len();
        Ok((outputs, was_slow && !self.inquiry.hangs()))
    }

    /// The outputs, up to where the time ends.
    fn run(&mut self, batch: &[Case], clock: Clock) -> Result<Vec<Option<Vec<u8>>>> {
        let is_late = || clock.is_up();
        let cutoff = Cutoff::when(&is_late);
        if let Some(runs) = &mut self.runs {
            let outputs = runs.each(
                batch.iter().map(|case| (String::new(), &case.input[..])),
                cutoff,
            )?;
            return Ok((0..outputs.len())
                .map(|index| outputs.get(index).map(<[u8]>::to_vec))
                .collect());
        }
        let mut outputs = Vec::new();
        for case in batch {
            let Some(outcome) =
                self.inquiry
                    .submission
                    .run_cold(case.clone(), Duration::ZERO, cutoff)?
            else {
                break;
            };
            outputs.push(
                (outcome.execution.ending == Ending::Clean).then_some(outcome.execution.output),
            );
        }
        Ok(outputs)
    }

    /// Whether runs in new processes agree with a failing and a passing one of these. A warm run may differ.
    pub(super) fn are_confirmed(&self, observations: &[Observation]) -> Result<bool> {
        let submission = self.inquiry.submission;
        for passes in [true, false] {
            let Some(observation) = observations.iter().find(|it| it.passes == passes) else {
                continue;
            };
            let clock = Clock::start(2 * PATIENCE);
            let outcome = submission.run_cold(
                observation.case.clone(),
                Duration::ZERO,
                Cutoff::when(&|| clock.is_up()),
            )?;
            if outcome.is_some_and(|outcome| outcome.passed() != passes) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// At most so many of the items, evenly spaced.
pub(super) fn spread<Item>(items: Vec<Item>, most: usize) -> Vec<Item> {
    let step = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(step).collect()
}
