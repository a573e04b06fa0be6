//! The conditions at which a failing run takes its wrong turn.
//!
//! If the answer comes out right when one test of a condition goes the other way, that condition decided wrongly, or on a wrong
//! value. This shows a missed case too, for which no small edit is the cure.

use std::collections::{BTreeMap, BTreeSet};

use super::clock::Clock;
use super::inquiry::Inquiry;
use super::observer::{PATIENCE, is_right};
use super::samples::{Sample, Samples};
use crate::control::Cutoff;
use crate::error::Result;
use crate::run::Limits;
use crate::source::instrument::Counter;
use crate::source::outline::{Outline, Place};

const MOST_INPUTS: usize = 10;
/// Each test costs a run, so an input with more is passed over.
const MOST_TESTS: u64 = 1000;
const BATCH: u64 = 32;
/// A condition counts if a flip of it mends this share of the inputs.
const LEAST_SHARE: f64 = 0.7;
/// On fewer inputs it may do so by chance, unless the program fails on no more.
const FEWEST_INPUTS: usize = 3;
/// A flip may make a run longer, by this factor and so many steps.
const FUEL_FACTOR: u64 = 4;
const SPARE_FUEL: u64 = 2000;

pub(super) struct WrongTurn {
    pub line: usize,
    /// Of the failing inputs that were tried, the share that one flip here mends.
    pub share: f64,
}

pub(super) fn wrong_turns(
    inquiry: &Inquiry,
    outline: &Outline,
    samples: &Samples,
    clock: Clock,
) -> Result<Vec<WrongTurn>> {
    let submission = inquiry.submission;
    let Some(counted) = submission.counted()? else {
        return Ok(Vec::new());
    };
    let limits = Limits {
        time: PATIENCE,
        ..submission.limits
    };
    let mut counter = Counter::new(counted, limits, submission.jury.cancel()).of_flips();
    let short = samples
        .failing
        .iter()
        .filter_map(|sample| Some((sample, tests_in(outline, sample)?)));
    let mut mended = BTreeMap::<usize, usize>::new();
    let mut tried = 0;
    for (sample, tests) in short.take(MOST_INPUTS) {
        let Some(points) = mending_points(inquiry, &mut counter, sample, tests, clock)? else {
            break;
        };
        tried += 1;
        for line in BTreeSet::from_iter(points.into_iter().map(|point| outline.points[point].line))
        {
            *mended.entry(line).or_default() += 1;
        }
    }
    if tried < FEWEST_INPUTS.min(samples.failing.len()) {
        return Ok(Vec::new());
    }
    let turns = mended.into_iter().map(|(line, count)| WrongTurn {
        line,
        share: count as f64 / tried as f64,
    });
    Ok(turns.filter(|turn| turn.share >= LEAST_SHARE).collect())
}

/// At least as many as the tests that a run makes. None if that is unknown or too many.
fn tests_in(outline: &Outline, sample: &Sample) -> Option<u64> {
    let counts = sample.counts.as_ref().filter(|counts| !counts.ran_dry)?;
    let conditions = outline
        .points
        .iter()
        .zip(&counts.levels)
        .filter(|(point, _)| point.place == Place::Condition);
    let tests = conditions.map(|(_, &level)| (1 << level.min(40)) - 1).sum();
    (tests <= MOST_TESTS).then_some(tests)
}

/// The conditions of which one flipped test gives the right output. None if the time ends first.
fn mending_points(
    inquiry: &Inquiry,
    counter: &mut Counter,
    sample: &Sample,
    tests: u64,
    clock: Clock,
) -> Result<Option<BTreeSet<usize>>> {
    let fuel = SPARE_FUEL + FUEL_FACTOR * sample.steps();
    let mut points = BTreeSet::new();
    for first in (1..=tests).step_by(BATCH as usize) {
        let batch = first..(first + BATCH).min(tests + 1);
        let runs = counter.flipped(
            &sample.case.input,
            batch,
            fuel,
            Cutoff::when(&|| clock.is_up()),
        )?;
        if clock.is_up() {
            return Ok(None);
        }
        for run in runs {
            let Some(point) = run.point else {
                return Ok(Some(points));
            };
            if !points.contains(&point)
                && is_right(inquiry.submission.jury, &sample.case, run.output.as_deref())?
            {
                points.insert(point);
            }
        }
    }
    Ok(Some(points))
}
