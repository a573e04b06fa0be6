//! What the program does on each input: whether it passes, and which points it reaches.

use std::collections::HashSet;
use std::time::Duration;

use super::clock::Clock;
use super::inquiry::Inquiry;
use super::observer::{Observation, is_right, spread};
use crate::control::Cutoff;
use crate::error::Result;
use crate::jury::{Case, Jury};
use crate::run::Limits;
use crate::source::instrument::{Counter, Counts};
use crate::verdict::Verdict;
use crate::words::{Text, why as say};

const MOST_FAILING: usize = 40;
const MOST_PASSING: usize = 120;
/// A crash takes a new process to count, so only so many are.
const MOST_CRASHES: usize = 10;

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

/// How the steps of a run are counted.
struct Counting<'a> {
    jury: &'a Jury<'a>,
    /// None if the program cannot be built with probes.
    counter: Option<Counter<'a>>,
    /// How many steps a run may take.
    fuel: u64,
    never_ends: bool,
}

impl Samples {
    /// Counts the program's steps on some of the observed inputs, for so long. Building its probes is not counted.
    pub(super) fn of(
        inquiry: &Inquiry,
        observations: &[Observation],
        time: Duration,
    ) -> Result<Samples> {
        let counted = inquiry.submission.counted()?;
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
        let counter = counted.map(|counted| Counter::new(counted, limits, jury.cancel()));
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

        let counting = Counting {
            jury,
            counter,
            fuel,
            never_ends,
        };
        samples.add_observed(counting, observations, Clock::start(time))?;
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

    fn add_observed(
        &mut self,
        counting: Counting,
        observations: &[Observation],
        clock: Clock,
    ) -> Result<()> {
        let Counting {
            jury,
            mut counter,
            fuel,
            never_ends,
        } = counting;
        let is_late = || clock.is_up();
        let cutoff = Cutoff::when(&is_late);
        let mut crashes = 0;
        for observation in chosen(observations)
            .into_iter()
            .take_while(|_| !clock.is_up())
        {
            let case = observation.case.clone();
            let passes = observation.passes;
            let mut counts = counter
                .as_mut()
                .map(|counter| counter.warm(&case.input, fuel, cutoff))
                .transpose()?
                .flatten();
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
                self.passing.push(sample);
            } else {
                self.failing.push(sample);
            }
        }
        Ok(())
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
        /// Nobody compares longer inputs by eye.
        const LONGEST: usize = 1 << 12;
        if failing.len() > LONGEST {
            return Ok(None);
        }
        let mut near: Vec<&Case> = self.passing.iter().map(|sample| &sample.case).collect();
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

/// The shortest failing ones and the passing ones most like the first failure, and others of every size. The two kinds take turns.
fn chosen(observations: &[Observation]) -> Vec<&Observation> {
    let (mut passing, mut failing): (Vec<_>, Vec<_>) =
        observations[1..].iter().partition(|it| it.passes);
    failing.sort_by_key(|it| it.case.input.len());
    passing.sort_by_cached_key(|it| distance(&observations[0].case.input, &it.case.input));
    let [failing, passing] =
        [(failing, MOST_FAILING), (passing, MOST_PASSING)].map(|(mut first, most)| {
            let others = first.split_off(first.len().min(most / 3));
            in_turns(first, spread(others, most), 1)
        });
    in_turns(failing, passing, MOST_PASSING / MOST_FAILING)
}

/// One of the first, so many of the second, and so on.
fn in_turns<Item: Copy>(first: Vec<Item>, second: Vec<Item>, count: usize) -> Vec<Item> {
    let mut second = second.into_iter();
    let mut all = Vec::new();
    for item in first {
        all.push(item);
        all.extend(second.by_ref().take(count));
    }
    all.extend(second);
    all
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
