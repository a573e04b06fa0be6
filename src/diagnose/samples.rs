//! What the program does on each input: whether it passes, and which points it reaches.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::inquiry::Inquiry;
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::jury::{Case, Checker, Jury, Supply};
use crate::run::Limits;
use crate::source::instrument::{Counted, Counter, Counts, Runs};
use crate::verdict::Verdict;
use crate::words::{Text, why as say};

const MOST_FAILING: usize = 40;
const MOST_PASSING: usize = 120;
/// A crash takes a new process to count, so only so many are.
const MOST_CRASHES: usize = 10;
/// A run of a small input is given up after this long.
pub(super) const PATIENCE: Duration = Duration::from_millis(400);

pub(super) struct Sample {
    pub case: Case,
    pub is_sure: bool,
    /// None if the instrumented program does not pass or fail as the real one does.
    pub counts: Option<Counts>,
}

#[derive(Default)]
pub(super) struct Samples {
    /// The one that was asked about comes first, and then the shortest.
    pub failing: Vec<Sample>,
    /// Those that go different ways through the program come first.
    pub passing: Vec<Sample>,
    /// Why no failing one has counts, if none has.
    pub trouble: Option<Text>,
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

impl Sample {
    /// The counts are kept only if the build with probes did as the program does: it passed or failed alike, and ran
    /// out of steps only if the program `never_ends`.
    fn new(
        jury: &Jury,
        case: Case,
        passes: bool,
        counts: Option<Counts>,
        never_ends: bool,
    ) -> Result<Sample> {
        let counts = match counts {
            Some(counts)
                if (never_ends || !counts.ran_dry)
                    && is_right(jury, &case, counts.output.as_deref())? == passes =>
            {
                Some(counts)
            }
            _ => None,
        };
        Ok(Sample {
            is_sure: !case.origin.may_be_forbidden(jury.problem),
            case,
            counts,
        })
    }
    /// About how many points its run reached, or at most twice that.
    pub(super) fn steps(&self) -> u64 {
        self.counts
            .as_ref()
            .filter(|counts| !counts.ran_dry)
            .map_or(0, steps)
    }

    pub(super) fn reaches(&self, point: usize) -> bool {
        self.counts
            .as_ref()
            .is_some_and(|counts| counts.levels[point] > 0)
    }
}

fn steps(counts: &Counts) -> u64 {
    counts
        .levels
        .iter()
        .map(|&level| (1 << level.min(40)) - 1)
        .sum()
}

impl Samples {
    /// The samples that this much time gives, and how long they took. Building the program's probes is not counted.
    pub(super) fn gather(inquiry: &Inquiry, time: Duration) -> Result<(Samples, Duration)> {
        let ((inputs, making_time), counted) = std::thread::scope(|scope| {
            let counted = scope.spawn(|| inquiry.submission.counted());
            let started = Instant::now();
            let clock = Clock::start(time / 2);
            let is_late = || clock.is_up();
            let inputs = Supply::new(inquiry.submission.jury).small_inputs_round(
                &inquiry.failure.case.input,
                inquiry.seed,
                Cutoff::when(&is_late),
            );
            ((inputs, started.elapsed()), crate::threads::join(counted))
        });
        let started = Instant::now();
        let samples = Samples::of(
            inquiry,
            inputs?,
            counted?,
            time.saturating_sub(making_time).max(time / 3),
        )?;
        Ok((samples, making_time + started.elapsed()))
    }

    fn of(
        inquiry: &Inquiry,
        inputs: Vec<Case>,
        counted: Option<&Counted>,
        time: Duration,
    ) -> Result<Samples> {
        let submission = inquiry.submission;
        let failure = inquiry.failure;
        let jury = submission.jury;
        let never_ends = matches!(
            failure.verdict(),
            Verdict::TimeLimitExceeded
                | Verdict::MemoryLimitExceeded
                | Verdict::OutputLimitExceeded
        );
        let limits = Limits {
            time: submission.limits.time.min(Duration::from_secs(2)),
            ..submission.limits
        };
        let mut counter = counted.map(|counted| Counter::new(counted, limits, jury.cancel()));
        let usual_fuel = counted.map_or(0, |counted| counted.usual_fuel);

        let first_fuel = if never_ends {
            usual_fuel / 4
        } else {
            4 * usual_fuel
        };
        let own = match &counter {
            Some(counter) => counter.cold(&failure.case.input, first_fuel, Cutoff::NEVER)?,
            None => None,
        };
        let is_too_long = !never_ends && own.as_ref().is_some_and(|counts| counts.ran_dry);
        let first = Sample {
            is_sure: true,
            ..Sample::new(jury, failure.case.clone(), false, own, never_ends)?
        };
        let fuel = (8 * first.steps()).clamp(usual_fuel / 16, 4 * usual_fuel);
        let mut samples = Samples {
            failing: vec![first],
            ..Samples::default()
        };

        let clock = Clock::start(time);
        let is_late = || clock.is_up();
        let cutoff = Cutoff::when(&is_late);
        let mut real = submission.warm.as_ref().map(|warm| {
            Runs::new(
                warm,
                Limits {
                    time: PATIENCE,
                    ..limits
                },
                jury.cancel(),
            )
            .without_argument()
        });
        let mut crashes = 0;
        for case in inputs.into_iter().take_while(|_| !clock.is_up()) {
            if samples.failing.len() >= MOST_FAILING && samples.passing.len() >= MOST_PASSING {
                break;
            }

            let mut counts = counter
                .as_mut()
                .map(|counter| counter.warm(&case.input, fuel, cutoff))
                .transpose()?
                .flatten();
            let passes = match &mut real {
                // It is known to be endless on one input, and waiting for it on each would take all the time.
                _ if counts.as_ref().is_some_and(|counts| counts.ran_dry) && never_ends => false,
                Some(real) => match real.each([(String::new(), &case.input[..])], cutoff)? {
                    outputs if outputs.len() == 0 => break,
                    outputs => is_right(jury, &case, outputs.get(0))?,
                },
                None => submission
                    .run_cold(case.clone(), limits.time, cutoff)?
                    .is_some_and(|outcome| outcome.passed()),
            };
            if let Some(counter) = counter.as_ref()
                && counts.is_none()
                && !passes
                && crashes < MOST_CRASHES
            {
                counts = counter.cold(&case.input, fuel, cutoff)?;
                crashes += 1;
            }
            let sample = Sample::new(jury, case, passes, counts, never_ends)?;
            if passes {
                samples.passing.push(sample);
            } else {
                samples.failing.push(sample);
            }
        }
        samples.trouble = samples
            .failing
            .iter()
            .all(|sample| sample.counts.is_none())
            .then(|| match counted {
                None => say::cannot_instrument(),
                Some(_) if is_too_long => say::too_long_to_follow(),
                Some(_) => say::behaves_differently(),
            });
        samples.put_in_order(&failure.case.input);
        Ok(samples)
    }

    fn put_in_order(&mut self, failing: &[u8]) {
        self.failing[1..].sort_by_key(|sample| {
            (
                sample.counts.is_none(),
                sample.steps().max(1).ilog10().max(3),
                sample.case.input.len(),
            )
        });
        self.passing.sort_by_cached_key(|sample| {
            (
                sample.counts.is_none(),
                sample.steps().max(1).ilog10().max(3),
                distance(failing, &sample.case.input),
            )
        });
        for (samples, most) in [
            (&mut self.failing, MOST_FAILING),
            (&mut self.passing, MOST_PASSING),
        ] {
            let mut ways = HashSet::new();
            let is_new = |sample: &Sample| {
                sample.counts.as_ref().is_none_or(|counts| {
                    ways.insert(
                        counts
                            .levels
                            .iter()
                            .map(|&level| level.min(2))
                            .collect::<Vec<_>>(),
                    )
                })
            };
            let (new, others): (Vec<_>, Vec<_>) =
                std::mem::take(samples).into_iter().partition(is_new);
            samples.extend(new.into_iter().chain(others).take(most));
        }
    }

    /// The passing input that is most like the failing one, as a run in a new process confirms.
    pub(super) fn nearest_passing(&self, inquiry: &Inquiry) -> Result<Option<Case>> {
        let submission = inquiry.submission;
        let failing = &inquiry.failure.case.input;
        let mut near: Vec<&Case> = self
            .passing
            .iter()
            .map(|sample| &sample.case)
            .filter(|_| failing.len() <= 1 << 12)
            .collect();
        near.sort_by_cached_key(|case| distance(failing, &case.input));
        for &case in near.iter().take(3) {
            if submission
                .run_cold(case.clone(), submission.limits.time, Cutoff::NEVER)?
                .is_some_and(|outcome| outcome.passed())
            {
                return Ok(Some(case.clone()));
            }
        }
        Ok(None)
    }
}

/// How many tokens differ between two inputs, once their common ends are set aside; and by how much.
fn distance(first: &[u8], second: &[u8]) -> (usize, u128) {
    const MOST: usize = 2000;
    let tokens = |text| {
        <[u8]>::split(text, u8::is_ascii_whitespace)
            .filter(|token| !token.is_empty())
            .take(MOST)
            .collect::<Vec<_>>()
    };
    let mut first = tokens(first);
    let mut second = tokens(second);
    while first.last().is_some() && first.last() == second.last() {
        _ = (first.pop(), second.pop());
    }
    let gap = |(a, b): (&&[u8], &&[u8])| {
        let number = |token: &[u8]| str::from_utf8(token).ok()?.parse::<i64>().ok();
        let letters = a.iter().zip(*b).filter(|(a, b)| a != b).count() + a.len().abs_diff(b.len());
        number(a)
            .zip(number(b))
            .map_or(letters as u128, |(a, b)| a.abs_diff(b).into())
    };
    let gaps: Vec<u128> = first
        .iter()
        .zip(&second)
        .filter(|(a, b)| a != b)
        .map(gap)
        .collect();
    (
        gaps.len() + first.len().abs_diff(second.len()),
        gaps.iter().sum(),
    )
}

/// How many of the samples with counts reach a point, and how many there are.
pub(super) fn reaching(samples: &[Sample], point: usize) -> (usize, usize) {
    let counted = samples.iter().filter(|sample| sample.counts.is_some());
    (
        counted
            .clone()
            .filter(|sample| sample.reaches(point))
            .count(),
        counted.count(),
    )
}

/// Ochiai's measure of how well reaching a point goes with failing, as if there were as many passing
/// inputs as failing ones.
pub(super) fn suspicion(samples: &Samples, point: usize) -> f64 {
    let [failing, passing] = [&samples.failing, &samples.passing]
        .map(|kind| reaching(kind, point))
        .map(|(reached, all)| reached as f64 / all.max(1) as f64);
    if failing > 0.0 {
        failing / (failing + passing).sqrt()
    } else {
        0.0
    }
}
