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
use crate::source::outline::{Outline, Place, Point, ancestors, descendants, dialect};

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
    /// Whether that is all of several, with the one that was asked about among them.
    pub is_certain: bool,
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
        let points = points.into_iter().map(|point| &outline.points[point]);
        let telling = points.filter(|point| !only_reports(outline, point));
        for line in BTreeSet::from_iter(telling.map(|point| point.line)) {
            *mended.entry(line).or_default() += 1;
        }
    }
    if tried < FEWEST_INPUTS.min(samples.failing.len()) {
        return Ok(Vec::new());
    }
    let has_the_first = samples
        .failing
        .first()
        .is_some_and(|it| tests_in(outline, it).is_some());
    let turns = mended.into_iter().map(|(line, count)| WrongTurn {
        line,
        share: count as f64 / tried as f64,
        is_certain: count == tried && tried >= FEWEST_INPUTS && has_the_first,
    });
    Ok(turns.filter(|turn| turn.share >= LEAST_SHARE).collect())
}

/// Whether a condition only chooses what to print by a result from elsewhere, as `if ok` does. With two possible answers, a flip of that mends any program.
fn only_reports<'t>(outline: &Outline<'t>, condition: &Point<'t>) -> bool {
    let parts = descendants(condition.node);
    let calls_own_function = parts.iter().any(|&part| {
        let callee = outline.callee_name(part);
        outline.functions.iter().any(|it| it.name == callee)
    });
    let operators = parts.iter().filter(|&&it| dialect::is_binary(it)).count();
    let mut names = outline.names_in(condition.node);
    names.retain(|name| outline.variable(condition, name).is_some());
    let statement = ancestors(condition.node).find(|it| it.kind().ends_with("_statement"));
    statement.is_some_and(|it| it.kind() == "if_statement" && outline.has_printing(it))
        && operators <= 1
        && (names.len() == 1 || calls_own_function)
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
